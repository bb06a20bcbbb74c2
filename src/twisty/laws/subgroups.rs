//! The last laws: wherever the moves reach less than blocks and equations allow, says on which
//! parts and how much.

use typed_index_collections::TiVec;

use super::guide::Guide;
use super::matching::Matching;
use super::part::Part;
use super::projection::{Projection, with_quantities};
use super::rule::{Restriction, Rule, Subgroup};
use crate::algebra::count::Count;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::twisty::reduce::{QuantityId, Reduction};

/// With more parts than this, no smallest set of partners is sought beyond a single one.
const MOST_PARTNERS_TRIED: usize = 12;

/// The group modulo the cores of the full clusters. `None` if that is abelian, when the equations
/// say everything.
pub fn quotient(reduction: &Reduction, budget: &Budget) -> Result<Option<Projection>, Stop> {
    let not_full = reduction.not_full();
    if not_full.is_empty() {
        return Ok(None);
    }
    let moduli: TiVec<QuantityId, u32> = reduction
        .quantities
        .iter()
        .map(|quantity| quantity.modulus)
        .collect();
    let parts = with_quantities(reduction, &not_full, &moduli, budget)?;
    Projection::new(reduction, parts, budget).map(Some)
}

/// The laws that part `at` of the quotient still needs, given the parts before it.
pub fn laws(
    reduction: &Reduction,
    quotient: &Projection,
    at: usize,
    budget: &Budget,
) -> Result<Vec<Restriction>, Stop> {
    let (part, reached) = (quotient.parts[at], &quotient.reached[at]);
    let mut factor = quotient.allowed[at].clone() / reached;
    let mut laws = Vec::new();
    // A part that others dictate needs no law of its own.
    if matches!(part, Part::Cluster(_)) && !factor.is_one() && !reached.is_one() {
        laws = own_laws(reduction, part, (at == 0).then_some(quotient), budget)?;
        factor = laws.iter().fold(factor, |left, law| left / &law.factor);
    }
    if factor.is_one() {
        return Ok(laws);
    }
    let matching = Matching::find(reduction, quotient, at, &factor, budget)?;
    let (scope, order) = match &matching {
        Some(matching) => {
            let pair = vec![Part::Cluster(matching.leader.cluster), part];
            let order = match at {
                1 => quotient.reached[..=at].iter().product(),
                _ => Projection::new(reduction, pair.clone(), budget)?
                    .chain
                    .order(),
            };
            (pair, order)
        }
        None => smallest_scope(reduction, quotient, at, budget)?,
    };
    let subgroup = Subgroup {
        guide: Guide::new(reduction, scope.clone(), &order, budget)?,
        scope,
        order,
        reached: reached.clone(),
        matching,
    };
    laws.push(restriction(factor, subgroup));
    Ok(laws)
}

fn restriction(factor: Count, subgroup: Subgroup) -> Restriction {
    Restriction {
        factor,
        rule: Rule::Subgroup(Box::new(subgroup)),
    }
}

/// What restricts a cluster's arrangements, and then its twists. `known` is a projection that
/// starts with the cluster.
fn own_laws(
    reduction: &Reduction,
    part: Part,
    known: Option<&Projection>,
    budget: &Budget,
) -> Result<Vec<Restriction>, Stop> {
    let first_part =
        |projection: &Projection| (projection.allowed[0].clone(), projection.reached[0].clone());
    let alone = |part| {
        Projection::new(reduction, vec![part], budget).map(|projection| first_part(&projection))
    };
    let cluster = part.cluster(reduction);
    let (allowed, order) = known.map_or_else(|| alone(part), |known| Ok(first_part(known)))?;
    if allowed == order {
        return Ok(Vec::new());
    }
    // The subject comes last in `parts`, after what is given of the same cluster.
    let law = |factor, parts: &[Part], order: Count, reached| {
        let subgroup = Subgroup {
            scope: parts[parts.len() - 1..].to_vec(),
            guide: Guide::new(reduction, parts.to_vec(), &order, budget)?,
            order,
            reached,
            matching: None,
        };
        Ok::<_, Stop>(restriction(factor, subgroup))
    };
    let (places, own) = (Part::Places(cluster), &reduction.clusters[cluster]);
    if !own.has_twists() || own.turning.is_some() {
        let whole = if own.has_twists() { part } else { places };
        return Ok(vec![law(allowed / &order, &[whole], order.clone(), order)?]);
    }
    let (allowed_places, arrangements) = alone(places)?;
    let of_places = allowed_places / &arrangements;
    let of_twists = allowed / &order / &of_places;
    let patterns = order.clone() / &arrangements;
    let mut laws = Vec::new();
    if !of_places.is_one() {
        laws.push(law(
            of_places,
            &[places],
            arrangements.clone(),
            arrangements,
        )?);
    }
    if !of_twists.is_one() {
        laws.push(law(of_twists, &[places, part], order, patterns)?);
    }
    Ok(laws)
}

/// Few earlier parts that restrict part `at` as much as they all do, then that part; and the
/// group's order on them.
fn smallest_scope(
    reduction: &Reduction,
    quotient: &Projection,
    at: usize,
    budget: &Budget,
) -> Result<(Vec<Part>, Count), Stop> {
    let mut best = (
        quotient.parts[..=at].to_vec(),
        quotient.reached[..=at].iter().product(),
    );
    let attempt = |scope: Vec<Part>| {
        let projection = Projection::new(reduction, scope, budget)?;
        let suffices = projection.reached.last() == Some(&quotient.reached[at]);
        Ok(suffices.then(|| (projection.parts, projection.chain.order())))
    };
    if at == 1 {
        return Ok(best);
    }
    for &partner in &quotient.parts[..at] {
        if let Some(pair) = attempt(vec![partner, quotient.parts[at]])? {
            return Ok(pair);
        }
    }
    for dropped in (0..at).rev().filter(|_| at <= MOST_PARTNERS_TRIED) {
        if best.0.len() > 3 {
            best = attempt([&best.0[..dropped], &best.0[dropped + 1..]].concat())?.unwrap_or(best);
        }
    }
    Ok(best)
}
