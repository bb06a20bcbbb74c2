//! The equations and tests that laws give as data, evaluated as their documentation says and by
//! nothing of the engine's.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};

use invariant::{Budget, Law, LawTest, LawType, Measure, Term, Verdict};

use crate::dice::for_all;
use crate::laws::load;
use crate::oracles::{PlainChain, reachable};
use crate::samples::{Element, Sample, is_odd, plain_rows};

/// The number of its kind, and its own.
type Place = (usize, usize);
type Figure = BTreeSet<BTreeSet<Place>>;

fn place(name: &str) -> Place {
    let (kind, at) = name[1..].split_once('_').unwrap();
    (kind.parse().unwrap(), at.parse().unwrap())
}

struct Reader<'a> {
    sample: &'a Sample,
    orbits: &'a [Vec<Place>],
    state: &'a Element,
}

impl Reader<'_> {
    fn image(&self, (kind, at): Place) -> Place {
        (kind, self.state[kind][at].0)
    }

    fn twist(&self, (kind, at): Place) -> usize {
        self.state[kind][at].1
    }

    /// The group and the position in it of the piece from `home`.
    fn find(&self, groups: &[Vec<String>], home: &str) -> Option<(usize, usize)> {
        let image = self.image(place(home));
        groups.iter().enumerate().find_map(|(number, group)| {
            Some((number, group.iter().position(|name| place(name) == image)?))
        })
    }

    /// What the pieces from one group read as, where they lie.
    fn reading(&self, groups: &[Vec<String>], group: &[String]) -> Option<Vec<u32>> {
        let mut reading = vec![0; group.len()];
        for (home, position) in group.iter().zip(0..) {
            reading[self.find(groups, home)?.1] = position;
        }
        Some(reading)
    }

    fn value(&self, term: &Term) -> Option<usize> {
        let orbit = &self.orbits[term.orbit];
        let targets = |groups: &[Vec<String>]| -> Option<Vec<(usize, usize)>> {
            groups
                .iter()
                .map(|group| self.find(groups, &group[0]))
                .collect()
        };
        Some(match &term.measure {
            Measure::Twist { step } => {
                orbit.iter().map(|&at| self.twist(at)).sum::<usize>() / *step as usize
            }
            Measure::Parity => is_odd(&plain_rows(orbit.iter().map(|&at| self.image(at).1))).into(),
            Measure::GroupParity { groups } => is_odd(&targets(groups)?).into(),
            Measure::Shift { groups } => targets(groups)?[0].0,
            Measure::Pairing { groups } => {
                let mut pair: Vec<usize> = targets(groups)?[..2].iter().map(|to| to.0).collect();
                pair.sort_unstable();
                match pair[..] {
                    [0, 1] | [2, 3] => 0,
                    [0, 2] | [1, 3] => 1,
                    _ => 2,
                }
            }
            Measure::Turn { groups } => targets(groups)?.iter().map(|to| to.1).sum(),
            Measure::Reading {
                groups,
                readings,
                values,
            } => {
                let value = |group: &Vec<String>| {
                    let reading = self.reading(groups, group)?;
                    Some(values[readings.iter().position(|each| *each == reading)?] as usize)
                };
                groups.iter().map(value).sum::<Option<usize>>()?
            }
            other => panic!("{other:?}"),
        })
    }

    /// For each figure, the one that its pieces lie on.
    fn figures_moved(&self, figures: &[Vec<Vec<String>>]) -> Option<Vec<usize>> {
        let mapped = |figure: &Vec<Vec<String>>, map: &dyn Fn(Place) -> Place| -> Figure {
            let cell = |cell: &Vec<String>| cell.iter().map(|name| map(place(name))).collect();
            figure.iter().map(cell).collect()
        };
        let homes: Vec<Figure> = figures.iter().map(|each| mapped(each, &|at| at)).collect();
        let images = figures
            .iter()
            .map(|each| mapped(each, &|at| self.image(at)));
        images
            .map(|image| homes.iter().position(|home| *home == image))
            .collect()
    }

    /// `None` if the law's data does not decide.
    fn passes(&self, law: &Law) -> Option<bool> {
        if let Some(equation) = &law.equation {
            let weighted = |term: &Term| Some(term.weight as usize * self.value(term)?);
            let total: Option<usize> = equation.terms.iter().map(weighted).sum();
            return Some(
                total.is_some_and(|total| total.is_multiple_of(equation.modulus as usize)),
            );
        }
        Some(match law.test.as_ref()? {
            LawTest::Marks {
                step,
                places,
                marks,
            } => {
                let marks: HashMap<Place, &u32> =
                    places.iter().map(|name| place(name)).zip(marks).collect();
                marks.iter().all(|(&home, &&mark)| {
                    let slot = (self.twist(home) as u32 + mark) % step;
                    marks.get(&self.image(home)) == Some(&&slot)
                })
            }
            LawTest::Readings { groups, readings } => groups.iter().all(|group| {
                self.reading(groups, group)
                    .is_some_and(|each| readings.contains(&each))
            }),
            LawTest::Figures { figures } => self.figures_moved(figures).is_some(),
            LawTest::Matches { figures, partners } => {
                self.figures_moved(figures) == self.figures_moved(partners)
            }
            _ => return None,
        })
    }

    fn is_home(&self, at: Place) -> bool {
        self.image(at) == at && self.twist(at).is_multiple_of(self.sample.kinds[at.0].fold)
    }
}

fn laws_and_orbits(sample: &Sample) -> (Vec<Law>, Vec<Vec<Place>>) {
    let puzzle = load(sample);
    let analysis = puzzle.analyse(&Budget::default());
    let orbits = analysis.orbits();
    let places = orbits
        .iter()
        .map(|orbit| orbit.places.iter().map(|name| place(name)).collect());
    (analysis.laws(), places.collect())
}

/// The name of an enum's variant.
fn variant(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}").split(' ').next().unwrap().to_owned()
}

#[test]
fn the_data_of_the_laws_accepts_just_the_group() {
    let met = RefCell::new(BTreeSet::new());
    for_all(900, |dice| {
        let (sample, budget) = (&Sample::varied(dice, 9), Budget::default());
        let ((laws, orbits), chain) = (laws_and_orbits(sample), PlainChain::new(sample));
        let puzzle = load(sample);
        let analysis = puzzle.analyse(&budget);
        for state in (0..10).map(|_| sample.tampered(dice)) {
            let reader = Reader {
                sample,
                orbits: &orbits,
                state: &state,
            };
            let broken: Vec<usize> =
                match analysis.judge(&puzzle.state(&sample.cycles(&state)).unwrap(), &budget) {
                    Verdict::Unreachable(broken) => broken.iter().map(|each| each.law).collect(),
                    _ => Vec::new(),
                };
            // A law has a meaning only while those before it hold. Where one has no data, the
            // verdict stands in for it.
            let holds = |at: usize| reader.passes(&laws[at]).unwrap_or(!broken.contains(&at));
            let first_broken = (0..laws.len()).find(|&at| !holds(at));
            let context = format!("{}{}", sample.text(), sample.cycles(&state));
            assert_eq!(
                first_broken.is_none(),
                chain.contains(sample.on_slots(&state)),
                "{context}"
            );
            assert_eq!(first_broken, broken.first().copied(), "{context}");
        }
        for law in &laws {
            let is_linear = matches!(
                law.law_type,
                LawType::Sum | LawType::Parity | LawType::Linear
            );
            assert_eq!(law.equation.is_some(), is_linear);
            let terms = law.equation.iter().flat_map(|equation| &equation.terms);
            met.borrow_mut()
                .extend(terms.map(|term| variant(&term.measure)));
            met.borrow_mut().extend(law.test.as_ref().map(variant));
        }
    });
    assert_eq!(
        met.borrow().len(),
        12,
        "every measure and test should be met: {met:?}"
    );
}

#[test]
fn figures_pass_just_the_arrangements_reached_and_forcing_pieces_force() {
    for_all(500, |dice| {
        let sample = &Sample::varied(dice, 7);
        let (Some(group), (laws, orbits)) = (reachable(sample, 3000), laws_and_orbits(sample))
        else {
            return;
        };
        for law in &laws {
            match &law.test {
                Some(LawTest::Figures { figures }) => {
                    let first = place(&figures[0][0][0]);
                    let orbit = orbits.iter().find(|orbit| orbit.contains(&first)).unwrap();
                    // Stickers in rigid groups have laws of their own within those.
                    let is_grouped = laws.iter().any(|each| each.law_type == LawType::Blocks);
                    if !is_grouped {
                        assert_figures_exact(sample, &group, orbit, law);
                    }
                }
                Some(LawTest::Forced {
                    orbit,
                    given,
                    pieces,
                    places_given,
                    places_only: false,
                }) => {
                    for state in &group {
                        let reader = Reader {
                            sample,
                            orbits: &orbits,
                            state,
                        };
                        let known = given.iter().flat_map(|&at| orbits[at].clone());
                        let mut known = known.chain(pieces.iter().map(|name| place(name)));
                        let are_placed = orbits[*orbit].iter().all(|&at| reader.image(at) == at);
                        if known.all(|at| reader.is_home(at)) && (are_placed || !places_given) {
                            assert!(
                                orbits[*orbit].iter().all(|&at| reader.is_home(at)),
                                "{}",
                                sample.text()
                            );
                        }
                    }
                }
                _ => {}
            }
        }
    });
}

/// Tries every arrangement of up to six places, and a share of those of more.
fn assert_figures_exact(sample: &Sample, group: &[Element], orbit: &[Place], law: &Law) {
    let kind = orbit[0].0;
    let arrangement =
        |state: &Element| -> Vec<usize> { orbit.iter().map(|at| state[kind][at.1].0).collect() };
    let reached: HashSet<Vec<usize>> = group.iter().map(arrangement).collect();
    let stride = if orbit.len() > 6 { 101 } else { 1 };
    for mut code in (0..(1..=orbit.len()).product::<usize>()).step_by(stride) {
        let mut state = sample.identity();
        for last in 1..orbit.len() {
            state[kind].swap(orbit[last].1, orbit[code % (last + 1)].1);
            code /= last + 1;
        }
        let reader = Reader {
            sample,
            orbits: &[],
            state: &state,
        };
        assert_eq!(
            reader.passes(law),
            Some(reached.contains(&arrangement(&state))),
            "{}",
            sample.text()
        );
    }
}

#[test]
fn a_broken_law_on_turns_or_a_subgroup_gets_a_witness_and_a_repair() {
    for_all(500, |dice| {
        let (sample, budget) = (Sample::varied(dice, 8), Budget::default());
        let puzzle = load(&sample);
        let analysis = puzzle.analyse(&budget);
        let laws = analysis.laws();
        for state in (0..8).map(|_| sample.cycles(&sample.tampered(dice))) {
            let Verdict::Unreachable(broken) =
                analysis.judge(&puzzle.state(&state).unwrap(), &budget)
            else {
                continue;
            };
            let (first, context) = (&broken[0], format!("{}{state}", sample.text()));
            if laws[first.law].test.is_some() {
                assert!(!first.found.contains("pattern outside"), "{context}");
                assert!(first.repair.is_some(), "{context}");
            }
        }
    });
}

#[test]
fn a_subgroup_law_on_very_many_slots_has_no_test() {
    let twists: String = (1..=60).map(|place| format!("({place})+")).collect();
    let file = format!(
        "pieces dial fold 97 {{ 1..60 }} move ring = (1..60) move swap = (1 2) move all = {twists}"
    );
    let report = crate::program::check(file + " expect order = 97 * 60!", &["--json"]).json();
    assert_eq!(report["claims"][0]["holds"], true);
    assert_eq!(report["laws"][0]["type"], "subgroup");
    assert!(report["laws"][0]["test"].is_null());
}
