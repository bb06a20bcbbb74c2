//! Laws as a reader needs them: plain data, in terms of the puzzle's own orbits and places.

use super::law_type::LawType;
use super::rule::{Rule, Subgroup};
use super::term::{Aspect, Pieces, Term, Value, frames};
use super::test::{Figure, Test, matches};
use crate::algebra::count::Count;
use crate::algebra::group::Perm;
use crate::model::PlaceId;
use crate::twisty::orbits::{OrbitId, Orbits};
use crate::twisty::reduce::{Cluster, Reduction, SlotMap};

#[derive(Clone, Debug)]
pub enum Statement {
    /// These orbits, of one kind, are single places.
    StayPut(Vec<OrbitId>),
    /// The other orbits of one kind do not mix.
    Apart(Vec<OrbitId>),
    /// These orbits, of one kind, allow equally few orientations.
    Orientation(Vec<OrbitId>),
    /// The pieces of an orbit travel in rings that keep their cyclic order.
    Grouped {
        orbit: OrbitId,
        rings: Vec<Vec<PlaceId>>,
    },
    /// One orbit moves in step with another. Each pair is a place of the follower and one of the
    /// leader.
    Locked {
        follower: OrbitId,
        leader: OrbitId,
        with_twists: bool,
        pairs: Vec<(PlaceId, PlaceId)>,
    },
    Blocks {
        pieces: Pieces,
        blocks: Vec<Vec<PlaceId>>,
    },
    /// Each group shows one of these readings, as [`Value::Readings`] defines them.
    Turns {
        orbit: OrbitId,
        groups: Vec<Vec<PlaceId>>,
        readings: Vec<Perm>,
    },
    /// Two orbits permute some figures alike. Each match is a figure of the leader and one of the
    /// follower.
    Matched {
        follower: OrbitId,
        leader: OrbitId,
        matches: Vec<(Figure, Figure)>,
    },
    /// The terms add up to a multiple of the modulus. The first is the one that the others
    /// determine.
    Equation { terms: Vec<Term>, modulus: u32 },
    /// Once `given` is fixed, `subject` has only `reached` values left. On them all the group has
    /// order `order`.
    Subgroup {
        subject: Aspect,
        given: Vec<Aspect>,
        reached: Count,
        order: Count,
        test: Test,
    },
}

impl Statement {
    pub(in crate::twisty) fn new(rule: &Rule, orbits: &Orbits, reduction: &Reduction) -> Self {
        match rule {
            Rule::StayPut(ids) => Self::StayPut(ids.clone()),
            Rule::Apart(ids) => Self::Apart(ids.clone()),
            Rule::Orientation(ids) => Self::Orientation(ids.clone()),
            Rule::Grouped(slot_map) => {
                let twisting = &slot_map.twistings[0];
                let rings = twisting.members[0].slots.chunks(twisting.fold as usize);
                let rings = rings.map(|ring| ring.iter().map(|slot| slot.place).collect());
                Self::Grouped {
                    orbit: twisting.orbit(),
                    rings: rings.collect(),
                }
            }
            Rule::Locked(slot_map) => locked(slot_map, orbits),
            &Rule::Blocks { cluster, level } => blocks(&reduction.clusters[cluster], level),
            &Rule::Turns(cluster) => turns(&reduction.clusters[cluster]),
            Rule::Equation(equation) => {
                let term = |&(quantity, coefficient)| Term::new(reduction, quantity, coefficient);
                Self::Equation {
                    terms: equation.terms.iter().map(term).collect(),
                    modulus: equation.modulus,
                }
            }
            Rule::Subgroup(own) => subgroup(own, reduction),
        }
    }

    /// The name of the group on the pieces concerned, where it is proved.
    pub fn group(&self) -> Option<&str> {
        match self {
            Self::Subgroup { test, .. } => test.name.as_deref(),
            _ => None,
        }
    }

    pub fn law_type(&self) -> LawType {
        match self {
            Self::StayPut(_) | Self::Apart(_) => LawType::Orbit,
            Self::Orientation(_) | Self::Turns { .. } => LawType::Orientation,
            Self::Grouped { .. } | Self::Blocks { .. } => LawType::Blocks,
            Self::Locked { .. } | Self::Matched { .. } => LawType::Locked,
            Self::Equation { terms, .. } => match &terms[..] {
                [
                    Term {
                        value: Value::Sum | Value::Readings(_),
                        ..
                    },
                ] => LawType::Sum,
                _ if terms.iter().all(|term| term.value.is_parity()) => LawType::Parity,
                _ => LawType::Linear,
            },
            Self::Subgroup { given, reached, .. } if !given.is_empty() && reached.is_one() => {
                LawType::Locked
            }
            Self::Subgroup { .. } => LawType::Subgroup,
        }
    }

    /// The orbits that it is about, its main subject first.
    pub fn orbits(&self) -> Vec<OrbitId> {
        match self {
            Self::StayPut(ids) | Self::Apart(ids) | Self::Orientation(ids) => ids.clone(),
            Self::Grouped { orbit, .. } | Self::Turns { orbit, .. } => vec![*orbit],
            Self::Locked {
                follower, leader, ..
            }
            | Self::Matched {
                follower, leader, ..
            } => vec![*follower, *leader],
            Self::Blocks { pieces, .. } => vec![pieces.orbit],
            Self::Equation { terms, .. } => terms.iter().map(|term| term.pieces.orbit).collect(),
            Self::Subgroup { subject, given, .. } => std::iter::once(subject)
                .chain(given.iter().rev())
                .map(|aspect| aspect.pieces().orbit)
                .collect(),
        }
    }
}

fn locked(slot_map: &SlotMap, orbits: &Orbits) -> Statement {
    let first = &slot_map.twistings[0];
    let last = &slot_map.twistings[slot_map.twistings.len() - 1];
    let follower = &last.members[last.members.len() - 1];
    let pair = |at: u32| {
        (
            follower.slots[(at * last.fold) as usize].place,
            first.place(at),
        )
    };
    Statement::Locked {
        follower: follower.orbit,
        leader: first.orbit(),
        with_twists: slot_map.twistings.len() == 1 && orbits.list[follower.orbit].orientations > 1,
        pairs: (0..slot_map.size as u32).map(pair).collect(),
    }
}

fn blocks(cluster: &Cluster, level: usize) -> Statement {
    let leader = cluster.leader();
    let members = cluster.tower[level].members().into_iter();
    let (pieces, blocks) = match &cluster.turning {
        Some(turning) if turning.level == level => {
            (Pieces::loose(cluster), frames(cluster, turning))
        }
        Some(_) => (
            Pieces::loose(cluster),
            members.map(|block| leader.places(&block)).collect(),
        ),
        None => {
            let places = |block: Vec<u32>| block.into_iter().map(|at| leader.place(at)).collect();
            (Pieces::of(cluster, 0), members.map(places).collect())
        }
    };
    Statement::Blocks { pieces, blocks }
}

fn turns(cluster: &Cluster) -> Statement {
    let turning = cluster.turning.as_ref().expect("the law is about turns");
    Statement::Turns {
        orbit: cluster.leader().orbit(),
        groups: frames(cluster, turning),
        // A reading is the inverse of a turn, so the two form the same set.
        readings: turning.frames.turns.elements.clone(),
    }
}

fn subgroup(subgroup: &Subgroup, reduction: &Reduction) -> Statement {
    let aspect = |&part| Aspect::new(reduction, part);
    let mut given: Vec<Aspect> = subgroup.scope.iter().map(aspect).collect();
    let subject = given.pop().expect("a law has a subject");
    match &subgroup.matching {
        Some(matching) => Statement::Matched {
            follower: subject.pieces().orbit,
            leader: given[0].pieces().orbit,
            matches: matches(reduction, matching),
        },
        None => Statement::Subgroup {
            subject,
            given,
            reached: subgroup.reached.clone(),
            order: subgroup.order.clone(),
            test: subgroup
                .guide
                .as_ref()
                .map(|guide| Test::new(reduction, guide))
                .unwrap_or_default(),
        },
    }
}
