//! The list of laws, put together in the order of the argument.

use std::sync::Arc;

use typed_index_collections::TiSlice;
use typed_index_collections::{TiVec, ti_vec};

use super::projection::Projection;
use super::rule::{Equation, Restriction, Rule, Subgroup};
use super::statement::Statement;
use super::{confinement, equations, subgroups};
use crate::algebra::count::Count;
use crate::base::budget::Budget;
use crate::base::index::index_type;
use crate::base::stop::Stop;
use crate::twisty::orbits::{OrbitId, Orbits};
use crate::twisty::reduce::{ClusterId, MergeKind, QuantityId, Reduction};

index_type!(
    /// An index into [`Laws::list`].
    LawId
);

impl LawId {
    /// As reports number it.
    pub fn number(self) -> usize {
        self.index() + 1
    }
}

#[derive(Debug)]
pub struct Law {
    /// Of the configurations that the laws before it allow, it allows one in this many.
    pub factor: Count,
    pub statement: Statement,
    pub(in crate::twisty) rule: Rule,
}

#[derive(Debug)]
pub struct Laws {
    /// Every one is proved, even if the list is not complete.
    pub list: TiVec<LawId, Law>,
    /// Whether the list is proved complete.
    pub completeness: Result<(), Stop>,
    /// The group modulo the cores of its full clusters, if the equations do not say everything
    /// about that.
    pub(in crate::twisty) quotient: Option<Arc<Projection>>,
    pub(in crate::twisty) confinement_of: TiVec<OrbitId, Confinement>,
    /// The number of equations that each quantity is in.
    pub(in crate::twisty) equations_with: TiVec<QuantityId, u32>,
}

/// The laws, if any, that keep an orbit's pieces to its places and to some orientations.
#[derive(Clone, Copy, Debug, Default)]
pub struct Confinement {
    pub places: Option<LawId>,
    pub orientations: Option<LawId>,
}

impl Laws {
    pub fn new(orbits: &Orbits, reduction: &Reduction, budget: &Budget) -> Self {
        let mut found = confinement::laws(orbits);
        found.extend(of_merges(reduction));
        found.extend(of_blocks(reduction));
        found.extend(of_turns(reduction));
        found.extend(equations::of_single_quantities(reduction));
        let ties = equations::ties(reduction, budget).map(|ties| found.extend(ties));
        let quotient = reduction
            .completeness
            .and(ties)
            .and_then(|()| subgroups::quotient(reduction, budget));
        let quotient = quotient.and_then(|quotient| {
            let Some(quotient) = quotient else {
                return Ok(None);
            };
            for part in 0..quotient.parts.len() {
                found.extend(subgroups::laws(reduction, &quotient, part, budget)?);
            }
            Ok(Some(Arc::new(quotient)))
        });
        let law = |Restriction { factor, rule }| Law {
            factor,
            statement: Statement::new(&rule, orbits, reduction),
            rule,
        };
        let list: TiVec<LawId, Law> = found.into_iter().map(law).collect();
        Self {
            completeness: quotient.clone().map(drop),
            quotient: quotient.unwrap_or_default(),
            confinement_of: confinements(&list, orbits),
            equations_with: equation_counts(&list, reduction),
            list,
        }
    }

    pub(in crate::twisty) fn equations(&self) -> impl Iterator<Item = (LawId, &Equation)> {
        self.list
            .iter_enumerated()
            .filter_map(|(id, law)| match &law.rule {
                Rule::Equation(equation) => Some((id, equation)),
                _ => None,
            })
    }

    pub(in crate::twisty) fn subgroups(&self) -> impl Iterator<Item = (LawId, &Subgroup)> {
        self.list
            .iter_enumerated()
            .filter_map(|(id, law)| match &law.rule {
                Rule::Subgroup(subgroup) => Some((id, &**subgroup)),
                _ => None,
            })
    }

    /// The laws on the insides of clusters that concern no others than these.
    pub(in crate::twisty) fn within(
        &self,
        reduction: &Reduction,
        clusters: &[ClusterId],
    ) -> Vec<LawId> {
        let mut is_within: TiVec<ClusterId, bool> = ti_vec![false; reduction.clusters.len()];
        for &cluster in clusters {
            is_within[cluster] = true;
        }
        let concerns_only_these = |&id: &LawId| match &self.list[id].rule {
            Rule::Blocks { cluster, .. } | Rule::Turns(cluster) => is_within[*cluster],
            Rule::Equation(equation) => equation
                .terms
                .iter()
                .all(|&(id, _)| is_within[reduction.quantities[id].cluster]),
            Rule::Subgroup(subgroup) => subgroup
                .scope
                .iter()
                .all(|part| is_within[part.cluster(reduction)]),
            _ => false,
        };
        self.list.keys().filter(concerns_only_these).collect()
    }
}

fn of_merges(reduction: &Reduction) -> impl Iterator<Item = Restriction> {
    reduction.merges.iter().map(|merge| {
        let rule = match merge.kind {
            MergeKind::Grouped => Rule::Grouped(merge.slot_map.clone()),
            MergeKind::Locked => Rule::Locked(merge.slot_map.clone()),
        };
        Restriction {
            factor: merge.factor.clone(),
            rule,
        }
    })
}

fn of_blocks(reduction: &Reduction) -> impl Iterator<Item = Restriction> {
    reduction
        .clusters
        .iter_enumerated()
        .flat_map(|(id, cluster)| {
            (0..cluster.tower.len()).map(move |level| Restriction {
                factor: cluster.block_factor(level),
                rule: Rule::Blocks { cluster: id, level },
            })
        })
}

fn of_turns(reduction: &Reduction) -> impl Iterator<Item = Restriction> {
    let clusters = reduction.clusters.iter_enumerated();
    clusters.filter_map(|(id, cluster)| {
        let factor = cluster.turning.as_ref()?.factor();
        (!factor.is_one()).then_some(Restriction {
            factor,
            rule: Rule::Turns(id),
        })
    })
}

fn confinements(laws: &TiSlice<LawId, Law>, orbits: &Orbits) -> TiVec<OrbitId, Confinement> {
    let mut found: TiVec<OrbitId, _> = ti_vec![Confinement::default(); orbits.list.len()];
    for (id, law) in laws.iter_enumerated() {
        if let Rule::StayPut(own) | Rule::Apart(own) = &law.rule {
            for &orbit in own {
                found[orbit].places = Some(id);
            }
        } else if let Rule::Orientation(own) = &law.rule {
            for &orbit in own {
                found[orbit].orientations = Some(id);
            }
        }
    }
    found
}

fn equation_counts(laws: &TiSlice<LawId, Law>, reduction: &Reduction) -> TiVec<QuantityId, u32> {
    let mut counts: TiVec<QuantityId, u32> = ti_vec![0; reduction.quantities.len()];
    for law in laws {
        if let Rule::Equation(equation) = &law.rule {
            for &(quantity, _) in &equation.terms {
                counts[quantity] += 1;
            }
        }
    }
    counts
}
