//! The placements that are worth giving to a search.

use super::quotas::Quotas;
use super::rules::{Placement, Rules};
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::Cell;

/// Those that the rules allow, in rising order. A box or a cage covers most of its cells wherever
/// it lies, and the placements of other pieces on those cells are left out.
pub fn placements(rules: &Rules, quotas: &Quotas, budget: &Budget) -> Result<Vec<Placement>, Stop> {
    let mut allowed = Vec::new();
    // For each kind that is needed, the cells that all its placements so far cover.
    let mut cores: Vec<Option<Vec<Cell>>> = vec![None; rules.kinds.len()];
    rules.for_each_placement(budget, |placement| {
        let quota = quotas.kinds[placement.kind as usize];
        if quota.most > 0 && rules.allow(placement) {
            allowed.push(placement);
            if quota.least > 0 {
                let core = &mut cores[placement.kind as usize];
                let core = core.get_or_insert_with(|| rules.cells(placement).collect());
                core.retain(|&cell| rules.pose(placement).contains(cell - placement.anchor));
            }
        }
        budget.afford(2 * size_of_val(&allowed[..]))
    })?;
    let region = &rules.assembly.region;
    let mut claims = vec![Claim::Free; region.size()];
    for (kind, core) in (0..).zip(&cores) {
        for at in core
            .iter()
            .flatten()
            .filter_map(|&cell| region.position(cell))
        {
            claims[at] = match claims[at] {
                Claim::Free => Claim::Kind(kind),
                _ => Claim::Contested,
            };
        }
    }
    if claims.iter().any(|&claim| claim != Claim::Free) {
        allowed.retain(|&placement| {
            let mut cells = rules
                .cells(placement)
                .filter_map(|cell| region.position(cell));
            cells.all(|at| [Claim::Free, Claim::Kind(placement.kind)].contains(&claims[at]))
        });
    }
    Ok(allowed)
}

/// Which kinds are sure to cover a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Free,
    Kind(u32),
    Contested,
}
