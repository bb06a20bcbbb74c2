//! Finds a short sequence that cycles three pieces of one unit and disturbs nothing else that its alphabet moves.
//!
//! Two sequences that have just one piece in common make one as their commutator. On most puzzles a move and a
//! conjugate of another will do. Otherwise commutators and powers shrink the sequences until two such turn up, as
//! in Babai, Beals and Seress, "On the diameter of the symmetric group: polynomial bounds", 2004.

use num_integer::Integer;

use super::word::{Alphabet, Turn, Word};
use crate::analysis::Analysis;
use crate::analysis::unit::UnitId;
use crate::budget::{Budget, Stopped};
use crate::model::{Motion, PlaceId};
use crate::random::Random;

pub const ROUNDS: usize = 12;
const TRIES: usize = 3000;
/// Sequences kept from one round to the next.
const POOL: usize = 24;
/// No search finds a commutator much shorter than this.
const SHORT_ENOUGH: usize = 8;
const LONGEST: usize = 100_000;

#[derive(Clone)]
struct Sequence {
    word: Word,
    motion: Motion,
}

/// `first`, and `second` carried by `setup`.
struct Pairing<'a> {
    first: &'a Sequence,
    second: &'a Sequence,
    setup: Word,
}

pub struct Cycler<'a> {
    analysis: &'a Analysis<'a>,
    alphabet: &'a Alphabet<'a>,
    /// For each place of the puzzle, its unit and its place there.
    owners: Vec<(UnitId, u32)>,
}

impl<'a> Cycler<'a> {
    pub fn new(analysis: &'a Analysis, alphabet: &'a Alphabet) -> Self {
        let mut owners = vec![(0, 0); analysis.puzzle.places().len()];
        for (id, unit) in analysis.structure.units.iter().enumerate() {
            for (dial, cover) in
                unit.sheet.dials.iter().flat_map(|dial| dial.covers.iter().map(move |cover| (dial, cover)))
            {
                cover
                    .slots
                    .iter()
                    .zip(0..)
                    .for_each(|(slot, at)| owners[slot.place.index()] = (id, at / dial.fold));
            }
        }
        Self { analysis, alphabet, owners }
    }

    /// For each place of the puzzle, whether it belongs to a unit that passes the test.
    pub fn places_in(&self, is_wanted: impl Fn(UnitId) -> bool) -> Vec<bool> {
        self.owners.iter().map(|&(unit, _)| is_wanted(unit)).collect()
    }

    pub fn find(&self, unit: UnitId, rounds: usize, budget: &Budget) -> Result<Option<Word>, Stopped> {
        let generators = self.analysis.structure.units[unit].moves.iter();
        let turns: Vec<Turn> =
            generators.flat_map(|&(number, _)| self.alphabet.powers_of(number)).copied().collect();
        let single = |&turn: &Turn| {
            let motion = self.alphabet.motion(turn).into_owned();
            budget.check().map(|()| Sequence { word: Word::from_iter([turn]), motion })
        };
        let mut singles = turns.iter().map(single).collect::<Result<Vec<Sequence>, _>>()?;
        singles.retain(|sequence| self.moves_pieces(unit, &sequence.motion));
        let (mut pool, mut random, mut best) =
            (Vec::<Sequence>::new(), Random::new(unit as u64), None::<Word>);
        for round in 0..rounds {
            let mut promising: Vec<(usize, Pairing)> = Vec::new();
            for attempt in 0..TRIES {
                if attempt % 8 == 0 {
                    budget.progress(
                        "looking for 3-cycles",
                        Some(unit as f64 / self.analysis.structure.units.len() as f64),
                    )?;
                }
                let [first, mut second] = [1, 2].map(|odds| match random.below(odds) {
                    0 if !pool.is_empty() => random.pick(&pool),
                    _ => random.pick(&singles),
                });
                // Among thousands of small moves, two that are picked blindly hardly ever meet.
                if singles.len() > TRIES && attempt % 64 == 0 {
                    let place = random.pick(first.motion.steps()).from;
                    let meeting: Vec<_> =
                        singles.iter().filter(|each| each.motion.position(place).is_some()).collect();
                    second = meeting.get(random.below(meeting.len())).copied().unwrap_or(second);
                }
                let setup = (0..random.below(3 + round)).map(|_| *random.pick(&turns)).collect();
                let pairing = Pairing { first, second, setup };
                if best.as_ref().is_some_and(|best| pairing.length() >= best.len())
                    || pairing.length() > LONGEST
                {
                    continue;
                }
                // Once enough pairings are known, a worse one is dropped as soon as it shows itself.
                let most = if best.is_some() {
                    0
                } else {
                    promising.get(4 * POOL - 1).map_or(usize::MAX, |worst| worst.0 - 1)
                };
                match self.overlap(unit, &pairing, most) {
                    Some(Overlap::OnePiece) => best = Some(pairing.commutator()),
                    Some(Overlap::Places(count)) => {
                        promising
                            .insert(promising.partition_point(|known| known.0 <= count), (count, pairing));
                        promising.truncate(4 * POOL);
                    }
                    None => {}
                }
                if best.as_ref().is_some_and(|best| best.len() <= SHORT_ENOUGH) {
                    break;
                }
            }
            if best.is_some() || round + 1 == rounds {
                break;
            }
            let commutator =
                |(_, pairing): &(usize, Pairing)| budget.check().map(|()| self.commutator(pairing));
            let mut next = promising.iter().map(commutator).collect::<Result<Vec<Sequence>, _>>()?;
            next.extend(self.powers(&turns, round, &mut random, budget)?);
            pool.extend(next.into_iter().filter(|sequence| self.moves_pieces(unit, &sequence.motion)));
            pool.sort_by_key(|sequence| {
                (
                    sequence.motion.steps().len() * (4 + sequence.word.len().ilog2() as usize),
                    sequence.word.len(),
                )
            });
            pool.dedup_by(|a, b| a.motion == b.motion);
            pool.truncate(POOL);
        }
        Ok(best)
    }

    fn moves_pieces(&self, unit: UnitId, motion: &Motion) -> bool {
        motion.steps().iter().any(|step| self.changes_place(unit, step.from, step.to))
    }

    fn changes_place(&self, unit: UnitId, from: PlaceId, to: PlaceId) -> bool {
        self.owners[from.index()].0 == unit && self.owners[from.index()] != self.owners[to.index()]
    }

    /// `None` if the two share more than `most` places, or move no piece of the unit in common.
    fn overlap(&self, unit: UnitId, pairing: &Pairing, most: usize) -> Option<Overlap> {
        let setup: Vec<_> = pairing.setup.turns().iter().map(|&turn| self.alphabet.motion(turn)).collect();
        let (mut shared, mut only, mut is_one_piece, mut meets_in_unit) = (0, None, true, false);
        for step in pairing.second.motion.steps() {
            let place = setup.iter().fold(step.from, |place, motion| motion.image(place).0);
            let Some(at) = pairing.first.motion.position(place) else { continue };
            shared += 1;
            is_one_piece &= *only.get_or_insert(self.owners[place.index()]) == self.owners[place.index()];
            meets_in_unit |= self.changes_place(unit, step.from, step.to)
                && self.changes_place(unit, place, pairing.first.motion.steps()[at].to);
            if shared > most && !is_one_piece {
                return None;
            }
        }
        meets_in_unit.then_some(if is_one_piece { Overlap::OnePiece } else { Overlap::Places(shared) })
    }

    fn commutator(&self, pairing: &Pairing) -> Sequence {
        let setup = self.alphabet.product(&pairing.setup);
        let (first, second) =
            (&pairing.first.motion, setup.inverse().then(&pairing.second.motion).then(&setup));
        Sequence {
            word: pairing.commutator(),
            motion: first.then(&second).then(&second.then(first).inverse()),
        }
    }

    /// Powers of random words that bring their longest cycles home.
    fn powers(
        &self,
        turns: &[Turn],
        round: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Vec<Sequence>, Stopped> {
        let longest = (16usize << (2 * round)).min(LONGEST / 8);
        let mut found: Vec<(usize, Word, Motion, usize)> = Vec::new();
        for _ in 0..40 * (round + 1) {
            budget.check()?;
            let word: Word = (0..=random.below(3 + round)).map(|_| *random.pick(turns)).collect();
            let motion = self.alphabet.product(&word);
            let mut laps: Vec<(usize, usize)> = (motion.cycles().iter())
                .map(|cycle| {
                    (
                        cycle.0.len(),
                        cycle.0.len() * (cycle.fold() / cycle.fold().gcd(&cycle.net_twist())) as usize,
                    )
                })
                .collect();
            laps.sort_unstable_by(|a, b| b.cmp(a));
            let left_by = |exponent: usize| {
                laps.iter().filter(|(_, lap)| !exponent.is_multiple_of(*lap)).map(|lap| lap.0).sum::<usize>()
            };
            let exponent = laps.iter().fold(1, |exponent: usize, (_, lap)| match exponent.lcm(lap) {
                larger if larger != exponent && larger * word.len() <= longest && left_by(larger) > 0 => {
                    larger
                }
                _ => exponent,
            });
            found.push((left_by(exponent), word, motion, exponent));
        }
        found.sort_by_key(|&(left, ..)| left);
        let raised =
            found.into_iter().filter(|&(left, ..)| left > 0).take(POOL).map(|(_, word, motion, exponent)| {
                Sequence {
                    word: (0..exponent).fold(Word::default(), |total, _| total.then(&word)),
                    motion: motion.pow(exponent as i64),
                }
            });
        Ok(raised.collect())
    }
}

enum Overlap {
    OnePiece,
    Places(usize),
}

impl Pairing<'_> {
    fn length(&self) -> usize {
        2 * (self.first.word.len() + self.second.word.len()) + 4 * self.setup.len()
    }

    fn commutator(&self) -> Word {
        let (first, second) = (&self.first.word, self.second.word.carried_by(&self.setup));
        first.clone().then(&second).then(&first.inverse()).then(&second.inverse())
    }
}
