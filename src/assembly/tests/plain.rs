//! The definitions of the language, applied as directly as can be to the first assembly of a model.

use super::*;
use crate::model::assembly::Isometry;

pub type Laid = BTreeSet<Body>;

/// Every way to lay a solid in the region.
fn placements(solid: &Solid, assembly: &Assembly) -> Laid {
    let anchored = |turn| {
        let cells = assembly.region.cells().iter();
        cells.map(move |&at| Isometry::anchored(turn, solid.body.cells(), at))
    };
    let motions = assembly.turns.rotations().flat_map(anchored);
    motions
        .map(|motion| solid.body.moved(motion))
        .filter(|body| body.cells().all(|cell| assembly.region.contains(cell)))
        .collect()
}

fn satisfies(model: &Assemblies, put: &Put, body: &Body) -> bool {
    let turns = model.assemblies[0].turns;
    put.is_met_by(body, Cell::default())
        && body.canonical(turns) == model.solids[put.solid].body.canonical(turns)
}

pub fn arrangements(model: &Assemblies) -> BTreeSet<Laid> {
    let (assembly, mut by_look) = (&model.assemblies[0], BTreeMap::new());
    for (solid, copies) in model.stock(assembly) {
        let look = model.solids[solid].body.canonical(assembly.turns);
        let bodies = placements(&model.solids[solid], assembly);
        let (_, sum) = by_look.entry(look).or_insert((bodies, Copies::NONE));
        *sum = sum.plus(copies);
    }
    let stock: Vec<(Laid, Copies)> = by_look.into_values().collect();
    let mut all = BTreeSet::new();
    extend(
        assembly,
        &stock,
        assembly.region.cells(),
        &mut Vec::new(),
        &mut |laid| {
            let used = |bodies: &Laid| laid.iter().filter(|body| bodies.contains(body)).count();
            let filled: usize = laid.iter().map(|body| body.size()).sum();
            let label = |&face: &CellFace| laid.iter().find_map(|body| body.label(face));
            let differ = |faces: &BTreeSet<CellFace>| {
                let labels: Vec<Label> = faces.iter().filter_map(label).collect();
                BTreeSet::from_iter(&labels).len() == labels.len()
            };
            let is_met = |put| laid.iter().any(|body| satisfies(model, put, body));
            if stock
                .iter()
                .all(|(bodies, copies)| copies.contains(used(bodies) as u64))
                && assembly
                    .empty
                    .contains((assembly.region.size() - filled) as u64)
                && assembly.different.iter().all(differ)
                && assembly.puts.iter().all(is_met)
            {
                all.insert(laid.iter().map(|&body| body.clone()).collect());
            }
        },
    );
    all
}

/// Leaves the first of the `cells` empty, or lays a piece that starts there.
fn extend<'a>(
    assembly: &Assembly,
    stock: &'a [(Laid, Copies)],
    cells: &[Cell],
    laid: &mut Vec<&'a Body>,
    found: &mut dyn FnMut(&[&Body]),
) {
    let is_free = |laid: &[&Body], cell| laid.iter().all(|body| !body.contains(cell));
    let Some((&first, rest)) = cells.split_first() else {
        return found(laid);
    };
    if !is_free(laid, first) || assembly.optional.contains(&first) {
        extend(assembly, stock, rest, laid, found);
    }
    let under = |cell| assembly.colours.get(&cell).copied().unwrap_or_default();
    for (bodies, copies) in stock {
        let used = laid.iter().filter(|body| bodies.contains(body)).count() as u64;
        for body in bodies.iter().filter(|body| body.cubes()[0].cell == first) {
            let suits = |(face, label): (CellFace, Label)| {
                let met = laid.iter().find_map(|other| other.label(face.across()));
                met.is_none_or(|met| assembly.touching.allows(label, met))
                    && assembly.shown(face).is_none_or(|shown| shown == label)
            };
            let fits = |cube: &Cube| {
                is_free(laid, cube.cell) && assembly.suits(cube.colour, under(cube.cell))
            };
            if used < copies.most && body.cubes().iter().all(fits) && body.faces().all(suits) {
                laid.push(body);
                extend(assembly, stock, rest, laid, found);
                laid.pop();
            }
        }
    }
}

/// The classes that `all` meet, by striking out the images of one arrangement after another.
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
    let sort = |cell| {
        (
            assembly.optional.contains(&cell),
            assembly.colours.get(&cell),
        )
    };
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
            && cells
                .iter()
                .all(|&cell| sort(cell) == sort(motion.cell(cell)))
            && assembly.different.iter().all(keeps)
            && puts.iter().all(|put| puts.contains(&image(put, motion)))
    };
    let turns = assembly
        .turns
        .with_reflections()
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

pub fn check_colouring(model: &Assemblies, colouring: &Colouring, uses_rules: bool) {
    let assembly = &model.assemblies[0];
    let weights: BTreeMap<Cell, u32> = colouring.weights.iter().copied().collect();
    let is_put = |cell| assembly.puts.iter().any(|put| put.cells.contains(cell));
    assert!(
        assembly
            .optional
            .iter()
            .all(|cell| weights[cell] == 0 || is_put(cell))
    );
    let mut total = 0;
    for (&(solid, each), (_, copies)) in colouring.solids.iter().zip(model.stock(assembly)) {
        assert!(each == 0 || copies.exact().is_some());
        total += each * copies.least as u32;
        for body in placements(&model.solids[solid], assembly)
            .iter()
            .filter(|_| !uses_rules)
        {
            let weight: u32 = body.cells().map(|cell| weights[&cell]).sum();
            assert_eq!(weight % colouring.modulus, each);
        }
    }
    assert_ne!(
        weights.values().sum::<u32>() % colouring.modulus,
        total % colouring.modulus
    );
}
