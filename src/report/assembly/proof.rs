//! Why an assembly cannot be built, in words that suit the terminal, the page and the pictures.

use std::collections::BTreeMap;

use super::stock::{amount, counted_range};
use crate::assembly::{Colouring, Obstacle, Proof};
use crate::base::text::{grouped, listed, quoted};
use crate::model::assembly::{Assemblies, Assembly, Copies};

fn within_rules(proof: &Proof) -> &'static str {
    if proof.uses_rules {
        " within the rules"
    } else {
        ""
    }
}

/// A reason that needs no weights, as a clause.
pub fn obstacle(model: &Assemblies, assembly: &Assembly, proof: &Proof) -> Option<String> {
    let by_rules = within_rules(proof);
    Some(match proof.obstacle? {
        Obstacle::Volume => {
            let (size, cells) = (assembly.region.size(), model.volume(&model.stock(assembly)));
            let mut region = grouped(size);
            let may_stay = Copies {
                least: assembly.empty.least,
                most: assembly.empty.most.min(assembly.optional.len() as u64),
            };
            if may_stay.least > may_stay.most {
                return Some("too few cells may stay empty".to_owned());
            } else if may_stay.most > 0 {
                region += &format!(", of which {} may stay empty", amount(may_stay));
            }
            format!(
                "the pieces have {}, but the region has {region}",
                counted_range(cells, "cell")
            )
        }
        Obstacle::FitsNowhere(solid) => {
            format!(
                "{} fits nowhere{by_rules}",
                quoted(&model.solids[solid].name)
            )
        }
        Obstacle::Uncovered(cell) => format!("no piece can cover {cell}{by_rules}"),
    })
}

/// What the solids weigh, with those of one weight named together, and why that cannot be.
pub fn weighing(model: &Assemblies, proof: &Proof, colouring: &Colouring) -> String {
    let mut by_weight = BTreeMap::<u32, Vec<String>>::new();
    for &(solid, weight) in &colouring.solids {
        by_weight
            .entry(weight)
            .or_default()
            .push(quoted(&model.solids[solid].name));
    }
    let group = |(weight, names): (u32, Vec<String>)| match names.len() {
        1 => format!("{} weighs {weight}", names[0]),
        all => format!(
            "each of the {} solids {} weighs {weight}",
            grouped(all),
            listed(names, all)
        ),
    };
    let groups: Vec<String> = by_weight.into_iter().map(group).collect();
    let pause = if groups.len() > 1 { ";" } else { "," };
    format!(
        "Wherever it lies{}, {}{pause} so the pieces weigh {} in all, but the region weighs {}.",
        within_rules(proof),
        groups.join("; "),
        colouring.solids_weight,
        colouring.region_weight
    )
}

/// Paragraphs without markup. Unless there is a plain obstacle, they go with a picture of the
/// weights.
pub fn paragraphs(model: &Assemblies, assembly: &Assembly, proof: &Proof) -> Vec<String> {
    let paragraphs = match (obstacle(model, assembly, proof), &proof.colouring) {
        (Some(reason), _) => vec![format!("There is no arrangement: {reason}.")],
        (None, Some(colouring)) => vec![
            format!(
                "Give each cell a weight, and count mod {}.",
                colouring.modulus
            ),
            weighing(model, proof, colouring),
        ],
        (None, None) => Vec::new(),
    };
    paragraphs
        .iter()
        .map(|text| text.replace('`', ""))
        .collect()
}
