//! Ranges of copies, optional cells and colours, mixed with all the other rules.

use super::*;
use crate::model::assembly::Colour;

fn random_copies(random: &mut Random) -> Copies {
    let least = random.below(3) as u64 / 2 + random.below(8) as u64 / 7;
    let most = *random.pick(&[1, 1, 2, 3, u64::MAX]);
    Copies {
        least,
        most: most.max(least),
    }
}

/// All of a region, one cell, or every other cell, so that some symmetry tends to remain.
fn random_part(random: &mut Random, region: &Region) -> BTreeSet<Cell> {
    let (one, sort) = (*random.pick(region.cells()), random.below(4));
    let belongs = |cell: &Cell| match sort {
        0 => *cell == one,
        1 => cell.0.iter().sum::<i32>() % 2 == 0,
        _ => true,
    };
    region.cells().iter().copied().filter(belongs).collect()
}

fn add_colours(random: &mut Random, model: &mut Assemblies) {
    let assembly = &mut model.assemblies[0];
    for colour in [Colour(1), Colour(2)] {
        let part = random_part(random, &assembly.region);
        assembly
            .colours
            .extend(part.into_iter().map(|cell| (cell, colour)));
    }
    let pairs = [(Colour(1), Colour(2)), (Colour(2), Colour(2))];
    assembly.matching = (random.below(3) == 0).then(|| pairs.into());
    for solid in &mut model.solids {
        solid.body = Body::new(solid.body.cubes().iter().map(|&cube| Cube {
            colour: Colour(random.below(7).saturating_sub(4) as u32),
            ..cube
        }));
    }
}

fn loosen(random: &mut Random, model: &mut Assemblies) {
    for solid in &mut model.solids {
        if random.below(2) == 0 {
            solid.copies = random_copies(random);
        }
    }
    let mut uses = model.declared();
    let assembly = &mut model.assemblies[0];
    if random.below(3) == 0 && uses.len() > assembly.puts.len().max(2) {
        uses.pop();
        assembly.uses = Some(uses);
    }
    if random.below(3) > 0 {
        assembly.optional = random_part(random, &assembly.region);
        if random.below(3) == 0 {
            assembly.empty = random_copies(random);
        }
    }
    if random.below(4) == 0 {
        add_colours(random, model);
    }
}

#[test]
fn every_rule_is_counted_and_listed_as_a_plain_search_does_it() {
    let (mut random, mut built) = (Random::new(9), 0);
    for _ in 0..300 {
        let region = random_region(&mut random, 9);
        let pieces = random_pieces(&mut random, &region);
        let rules = [
            Touching::Anything,
            Touching::Equal,
            pairs(&[(0, 0), (0, 1), (1, 2)]),
        ];
        let touching = random.pick(&rules).clone();
        let mut model = with_random_rules(&mut random, region, pieces, touching);
        loosen(&mut random, &mut model);
        built += usize::from(matches!(
            check_against_plain_search(&model),
            Some(Method::Search)
        ));
    }
    assert!(built > 150);
}

#[test]
fn mirror_images_merge_only_where_the_ranges_allow_both() {
    let mut random = Random::new(10);
    let shapes: [&[[i32; 3]]; 3] = [
        &[[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1]],
        &[[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, -1]],
        &[[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]],
    ];
    for _ in 0..40 {
        let solids = shapes.map(|cells| Solid {
            name: String::new(),
            copies: random_copies(&mut random),
            body: Body::new(cells.iter().map(|&at| Cube::blank(Cell(at)))),
        });
        let region = Region::new(Cell::in_box([3, 2, 2]));
        let assembly = Assembly {
            optional: random_part(&mut random, &region),
            region,
            ..Assembly::default()
        };
        check_against_plain_search(&Assemblies {
            solids: solids.into(),
            assemblies: vec![assembly],
            ..Assemblies::default()
        });
    }
}

/// Small problems never reach the sweep by themselves.
#[test]
fn the_sweep_allows_for_every_rule() {
    let (mut random, budget) = (Random::new(11), Budget::unlimited_time());
    for _ in 0..300 {
        let region = random_region(&mut random, 8);
        let pieces = random_pieces(&mut random, &region);
        let touching = random.pick(&[Touching::Anything, Touching::Equal]).clone();
        let mut model = with_random_rules(&mut random, region, pieces, touching);
        loosen(&mut random, &mut model);
        let assembly = &model.assemblies[0];
        let rules = Rules::new(&model, assembly, &budget).unwrap();
        let order = CellOrder::new(&assembly.region);
        let swept = Quotas::new(&rules).map_or(0u32.into(), |quotas| {
            let packing = packing::Packing::new(&rules, &quotas, &order, &budget).unwrap();
            crate::algebra::cover::count_by_sweep(&packing.problem, &budget).unwrap()
        });
        if swept < 1200u32.into() {
            assert_eq!(swept, plain::arrangements(&model).len().into(), "{model:?}");
        }
    }
}
