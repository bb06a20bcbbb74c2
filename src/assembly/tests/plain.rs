//! The definitions of the language, applied as directly as can be to the first assembly of a model.

use super::*;
use crate::model::assembly::{CubeSymmetry, Isometry};

pub type Laid = BTreeSet<Body>;

/// Every way to lay a solid in the region.
fn placements(solid: &Solid, assembly: &Assembly) -> Laid {
    let anchored = |turn| {
        assembly
            .region
            .cells()
            .iter()
            .map(move |&at| Isometry::anchored(turn, solid.body.cells(), at))
    };
    let bodies = CubeSymmetry::rotations(assembly.flat)
        .flat_map(anchored)
        .map(|motion| solid.body.moved(motion));
    bodies
        .filter(|body| body.cells().all(|cell| assembly.region.contains(cell)))
        .collect()
}

fn satisfies(model: &Assemblies, put: &Put, body: &Body) -> bool {
    let flat = model.assemblies[0].flat;
    put.is_met_by(body, Cell::default())
        && body.canonical(flat) == model.solids[put.solid].body.canonical(flat)
}

pub fn arrangements(model: &Assemblies) -> BTreeSet<Laid> {
    let (assembly, mut stock, mut all) = (&model.assemblies[0], BTreeMap::new(), BTreeSet::new());
    for solid in &model.solids {
        *stock.entry(placements(solid, assembly)).or_insert(0) += solid.copies;
    }
    let (bodies, mut copies): (Vec<_>, Vec<_>) = stock.into_iter().unzip();
    extend(
        assembly,
        &bodies,
        &mut copies,
        &mut Vec::new(),
        &mut |laid| {
            let label = |&face: &CellFace| laid.iter().find_map(|body| body.label(face));
            let differ = |faces: &BTreeSet<CellFace>| {
                faces.iter().map(label).collect::<BTreeSet<_>>().len() == faces.len()
            };
            if assembly.different.iter().all(differ)
                && assembly
                    .puts
                    .iter()
                    .all(|put| laid.iter().any(|body| satisfies(model, put, body)))
            {
                all.insert(laid.iter().map(|&body| body.clone()).collect());
            }
        },
    );
    all
}

fn extend<'a>(
    assembly: &Assembly,
    bodies: &'a [Laid],
    copies: &mut [usize],
    laid: &mut Vec<&'a Body>,
    found: &mut dyn FnMut(&[&Body]),
) {
    let is_free = |laid: &[&Body], cell| laid.iter().all(|body| !body.contains(cell));
    let Some(&first) = assembly
        .region
        .cells()
        .iter()
        .find(|&&cell| is_free(laid, cell))
    else {
        return found(laid);
    };
    for (kind, body) in bodies
        .iter()
        .enumerate()
        .flat_map(|(kind, all)| all.iter().map(move |body| (kind, body)))
    {
        let suits = |(face, label): (CellFace, Label)| {
            let met = laid.iter().find_map(|other| other.label(face.across()));
            met.is_none_or(|met| assembly.touching.allows(label, met))
                && assembly.shown(face).is_none_or(|shown| shown == label)
        };
        if copies[kind] > 0
            && body.contains(first)
            && body.cells().all(|cell| is_free(laid, cell))
            && body.faces().all(suits)
        {
            copies[kind] -= 1;
            laid.push(body);
            extend(assembly, bodies, copies, laid, found);
            laid.pop();
            copies[kind] += 1;
        }
    }
}

/// Strikes out the images of one arrangement after another.
pub fn classes(model: &Assemblies, all: &BTreeSet<Laid>, up_to: UpTo) -> usize {
    let (assembly, cells) = (&model.assemblies[0], model.assemblies[0].region.cells());
    let satisfying = |put: &Put| -> Laid {
        placements(&model.solids[put.solid], assembly)
            .into_iter()
            .filter(|body| satisfies(model, put, body))
            .collect()
    };
    let puts: Vec<Laid> = assembly.puts.iter().map(satisfying).collect();
    let image =
        |laid: &Laid, motion| -> Laid { laid.iter().map(|body| body.moved(motion)).collect() };
    let keeps_rules = |&motion: &Isometry| {
        let keeps = |faces: &BTreeSet<CellFace>| {
            faces.len() < 2 || faces.iter().all(|&face| faces.contains(&motion.face(face)))
        };
        cells
            .iter()
            .all(|&cell| assembly.region.contains(motion.cell(cell)))
            && assembly
                .region
                .outer_faces()
                .all(|face| assembly.shown(face) == assembly.shown(motion.face(face)))
            && assembly.different.iter().all(keeps)
            && puts.iter().all(|put| puts.contains(&image(put, motion)))
    };
    let turns = CubeSymmetry::with_reflections(assembly.flat)
        .filter(|turn| up_to == UpTo::Reflection || turn.is_rotation());
    let group: Vec<_> = turns
        .map(|turn| Isometry::anchored(turn, cells.iter().copied(), cells[0]))
        .filter(keeps_rules)
        .collect();
    let (mut left, mut classes) = (all.clone(), 0);
    while let Some(laid) = left.pop_first() {
        classes += 1;
        for &motion in &group {
            left.remove(&image(&laid, motion));
        }
    }
    classes
}

pub fn check_colouring(model: &Assemblies, colouring: &Colouring) {
    let weights: BTreeMap<Cell, u32> = colouring.weights.iter().copied().collect();
    let mut total = 0;
    for &(solid, each) in &colouring.solids {
        total += each * model.solids[solid].copies as u32;
        for body in placements(&model.solids[solid], &model.assemblies[0])
            .iter()
            .filter(|_| !colouring.uses_rules)
        {
            assert_eq!(
                body.cells().map(|cell| weights[&cell]).sum::<u32>() % colouring.modulus,
                each
            );
        }
    }
    assert_ne!(
        weights.values().sum::<u32>() % colouring.modulus,
        total % colouring.modulus
    );
}
