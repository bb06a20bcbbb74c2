//! Solves one full cluster with 3-cycles, two pieces at a time, disturbing nothing else.
//!
//! A 3-cycle may be played at any earlier point of the solution, on the places where its pieces are
//! then. So each is inserted where it needs the fewest set-up moves, as in fewest-moves contests.

use num_integer::Integer;
use rustc_hash::FxHashMap;

use super::alphabet::Alphabet;
use super::setups::{Setups, Triple};
use super::word::{TOO_LONG, Turn, Word};
use crate::algebra::group::{Generator, Perm, Twisted};
use crate::base::budget::Budget;
use crate::base::limits;
use crate::base::stop::Stop;
use crate::twisty::looks::ClusterLooks;
use crate::twisty::reduce::Cluster;

/// How many moves back an insertion may go.
pub const LOOK_BACK: usize = 250;

/// Here a piece has one slot for each setting of all its twistings together.
pub struct Sorter<'a> {
    cluster: &'a Cluster,
    folds: Vec<u32>,
    piece_slots: u32,
    cycle: Word,
}

impl<'a> Sorter<'a> {
    /// `cycle` must cycle three pieces of the cluster and do nothing else.
    pub fn new(cluster: &'a Cluster, cycle: Word) -> Option<Self> {
        let folds = cluster.slot_map.folds();
        let slots = folds.iter().try_fold(cluster.size(), |slots, &fold| {
            slots.checked_mul(fold as usize)
        })?;
        (slots <= limits::SLOTS).then(|| Self {
            cluster,
            folds,
            piece_slots: (slots / cluster.size()) as u32,
            cycle,
        })
    }

    pub fn setups(&self, alphabet: &Alphabet, budget: &Budget) -> Result<Setups, Stop> {
        let turns = self
            .cluster
            .moves
            .iter()
            .flat_map(|&(number, _)| alphabet.powers_of(number));
        let mut on_slots = Vec::new();
        let mut bytes = 0;
        for &turn in turns {
            let perm = self.perm_of(turn);
            bytes += 6 * size_of_val(&perm.steps[..]);
            budget.afford(bytes).and(budget.check())?;
            on_slots.extend((!perm.steps.is_empty()).then_some((turn, perm)));
        }
        let mut known = Generator::default();
        for &turn in self.cycle.turns() {
            budget.check()?;
            known = known.then(&self.perm_of(turn));
        }
        let forwards = known
            .journeys()
            .map(|(first, second)| [first, second, known.image(second)])
            .collect();
        let degree = self.cluster.size() * self.piece_slots as usize;
        Setups::new(
            degree,
            on_slots,
            forwards,
            self.piece_slots as usize,
            budget,
        )
    }

    fn perm_of(&self, turn: Turn) -> Generator {
        let Some(generator) = self.cluster.generator(turn.generator) else {
            return Generator::default();
        };
        let steps = generator
            .steps
            .iter()
            .enumerate()
            .flat_map(|(at, &(from, to))| {
                let targets = self.targets(to, move |twisting| generator.twists_in(twisting)[at]);
                (from * self.piece_slots..).zip(targets)
            });
        Generator::untwisted(steps.collect()).pow(turn.power)
    }

    /// Where each slot of a piece goes, if the piece goes to `place` with these twists.
    fn targets(&self, place: u32, twist_on: impl Fn(usize) -> u32) -> impl Iterator<Item = u32> {
        let twistings = self.folds.iter().enumerate().rev();
        let twist = twistings.fold(0, |twist, (twisting, fold)| {
            twist * fold + twist_on(twisting)
        });
        (0..self.piece_slots).map(move |turn| self.turned(place * self.piece_slots + twist, turn))
    }

    fn on_slots(&self, element: &Twisted) -> Perm {
        let journeys = element.perm.images().iter().enumerate();
        journeys
            .flat_map(|(from, &to)| {
                self.targets(to, move |twisting| element.twists_in(twisting)[from])
            })
            .collect()
    }

    /// The slot `turn` further round the same piece, adding twisting by twisting.
    fn turned(&self, slot: u32, turn: u32) -> u32 {
        let (mut result, mut weight) = (slot - slot % self.piece_slots, 1);
        for &fold in &self.folds {
            result += (slot % self.piece_slots / weight + turn / weight) % fold * weight;
            weight *= fold;
        }
        result
    }

    /// Adds to `word` moves that undo the look of `element`, which is what `word` leaves. Its
    /// visible parity and sums must be 0.
    pub fn undo(
        &self,
        setups: &Setups,
        mut word: Word,
        mut element: Twisted,
        looks: Option<&ClusterLooks>,
        budget: &Budget,
    ) -> Result<Word, Stop> {
        if let Some(looks) = looks {
            make_even(&mut element, looks, &self.folds);
            (0..self.folds.len()).for_each(|twisting| {
                cancel_sum(&mut element, looks, twisting, self.folds[twisting])
            });
        }
        // For each slot, where the face in it belongs.
        let mut homes = self.on_slots(&element).inverse().images().to_vec();
        let mut undoings = FxHashMap::default();
        while let Some(triple) = self.next_cycle(setups, &homes) {
            budget.progress("writing out a solution", None)?;
            let (at, earlier) = self.best_insertion(setups, &word, triple, &mut undoings);
            let later = word.split_off(at);
            word.append(&setups.cycle(&self.cycle, earlier));
            word.append(&later);
            if word.len() > limits::SOLUTION_MOVES {
                return Err(TOO_LONG);
            }
            for turn in 0..self.piece_slots {
                let [a, b, c] = triple.map(|slot| self.turned(slot, turn) as usize);
                (homes[a], homes[b], homes[c]) = (homes[c], homes[a], homes[b]);
            }
        }
        Ok(word)
    }

    /// The point of `word` at which the pieces that end on `triple` are cheapest to cycle, and
    /// where they are then.
    fn best_insertion(
        &self,
        setups: &Setups,
        word: &Word,
        mut triple: Triple,
        undoings: &mut FxHashMap<Turn, Generator>,
    ) -> (usize, Triple) {
        let mut best = (word.len(), triple);
        for (at, &turn) in word.turns().iter().enumerate().rev().take(LOOK_BACK) {
            if setups.cost(best.1).is_none_or(|cost| cost == 0) {
                break;
            }
            let undoing = undoings
                .entry(turn)
                .or_insert_with(|| self.perm_of(turn.inverse()));
            triple = triple.map(|slot| undoing.image(slot));
            if setups.cost(triple) < setups.cost(best.1) {
                best = (at, triple);
            }
        }
        best
    }

    /// The cheapest cycle of those that bring the most pieces home; `None` once all are.
    fn next_cycle(&self, setups: &Setups, homes: &[u32]) -> Option<Triple> {
        let (place, home) = (
            |slot: u32| slot / self.piece_slots,
            |slot: u32| homes[slot as usize],
        );
        let all = (0..homes.len() as u32).step_by(self.piece_slots as usize);
        let wrong: Vec<u32> = all.clone().filter(|&slot| home(slot) != slot).collect();
        let away = wrong
            .iter()
            .copied()
            .filter(|&slot| place(home(slot)) != place(slot));
        let cheapest = |options: &mut dyn Iterator<Item = Triple>| {
            let first = options.next()?;
            Some(setups.cost(first).map_or(first, |_| {
                options
                    .chain([first])
                    .min_by_key(|&triple| setups.cost(triple))
                    .unwrap_or(first)
            }))
        };
        let mut double = away
            .clone()
            .map(|slot| [slot, home(slot), home(home(slot))])
            .filter(|&[a, _, c]| place(a) != place(c));
        // A swapped pair is mended with the help of another.
        let mut single = away.clone().flat_map(|slot| {
            let others = away
                .clone()
                .filter(move |&other| other != slot && place(other) != place(home(slot)));
            others.map(move |other| [slot, home(slot), other])
        });
        cheapest(&mut double)
            .or_else(|| cheapest(&mut single))
            .or_else(|| match wrong[..] {
                // Twisted pieces are first sent away, so that they can come home the right way
                // round.
                [a, b] => cheapest(
                    &mut all
                        .clone()
                        .filter(|&other| other != a && other != b)
                        .map(|other| [a, b, other]),
                ),
                [a, b, c, ..] => Some([a, b, c]),
                _ => None,
            })
    }
}

/// Exchanges the roles of two look-alike pieces if the permutation is odd.
fn make_even(element: &mut Twisted, looks: &ClusterLooks, folds: &[u32]) {
    let size = looks.classes.len();
    let pairs = looks
        .classes
        .iter()
        .zip(0..)
        .filter(|&(&first, place)| first != place);
    // Pieces that have to move anyway cost nothing more.
    let at_home = |place: u32| u8::from(element.perm[place] == place);
    let Some((&a, b)) = pairs
        .min_by_key(|&(&a, b)| at_home(a) + at_home(b))
        .filter(|_| element.perm.is_odd())
    else {
        return;
    };
    let (a, b, mut images) = (a as usize, b as usize, element.perm.images().to_vec());
    images.swap(a, b);
    element.perm = Perm::new(images);
    for (twisting, &fold) in folds.iter().enumerate() {
        let (twists, lead) = (
            &mut element.twists[twisting * size..],
            fold + looks.turns[b][twisting].0 - looks.turns[a][twisting].0,
        );
        (twists[a], twists[b]) = (
            (twists[b] + lead) % fold,
            (twists[a] + 2 * fold - lead) % fold,
        );
    }
}

/// Adds twists that do not show until the sum on the twisting is 0.
fn cancel_sum(element: &mut Twisted, looks: &ClusterLooks, twisting: usize, fold: u32) {
    let size = looks.classes.len();
    // What the pieces before each one can make up for between them.
    let mut earlier = vec![fold];
    looks
        .turns
        .iter()
        .for_each(|turns| earlier.push(earlier[earlier.len() - 1].gcd(&turns[twisting].1)));
    let mut sum = element.sum(twisting, fold);
    for place in (0..size).rev() {
        let mut hidden = (0..fold).step_by(looks.turns[place][twisting].1 as usize);
        let extra = hidden
            .find(|extra| (sum + extra).is_multiple_of(earlier[place]))
            .unwrap_or(0);
        element.twists[twisting * size + place] =
            (element.twists[twisting * size + place] + extra) % fold;
        sum = (sum + extra) % fold;
    }
}
