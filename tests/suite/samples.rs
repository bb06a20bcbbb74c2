//! Seeded random puzzles, rich in ties between orbits, and a plain model of them on which to check
//! the engine.

use std::fmt::Write;

use crate::dice::Dice;

/// For each place of one kind, where its piece goes and the twist that it gains.
pub type Rows = Vec<(usize, usize)>;
/// Rows for each kind.
pub type Element = Vec<Rows>;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub class: usize,
    pub offset: usize,
    pub visible: usize,
}

#[derive(Clone, Debug)]
pub struct Kind {
    pub fold: usize,
    pub looks: Vec<Look>,
    /// One for each move.
    pub moves: Vec<Rows>,
}

#[derive(Clone, Debug)]
pub struct Sample {
    pub kinds: Vec<Kind>,
}

pub fn is_odd(rows: &Rows) -> bool {
    (0..rows.len())
        .flat_map(|a| (0..a).map(move |b| (a, b)))
        .filter(|&(a, b)| rows[a].0 < rows[b].0)
        .count()
        % 2
        == 1
}

impl Kind {
    /// A kind of up to about `largest` places, often derived from an earlier one.
    fn random(dice: &mut Dice, earlier: &[Kind], moves: usize, largest: usize) -> Self {
        let parent = (!earlier.is_empty() && dice.below(2) == 0).then(|| dice.pick(earlier));
        let mut kind = match (parent, dice.below(5)) {
            (Some(parent), 0) if parent.looks.len() <= 5 => parent.on_pairs(),
            (Some(parent), 1) if parent.looks.len() * parent.fold <= 2 * largest => {
                parent.as_stickers()
            }
            (Some(parent), 2) => parent,
            (Some(parent), _) => parent.retwisted(dice),
            (None, _) => Self::untwisted(dice, moves, largest).retwisted(dice),
        };
        kind = kind.rewritten(&dice.order(kind.looks.len()), dice);
        kind.looks = (0..kind.looks.len())
            .map(|class| Look {
                class,
                offset: 0,
                visible: kind.fold,
            })
            .collect();
        kind
    }

    fn of(fold: usize, moves: Vec<Rows>) -> Self {
        Self {
            fold,
            looks: vec![
                Look {
                    class: 0,
                    offset: 0,
                    visible: fold
                };
                moves[0].len()
            ],
            moves,
        }
    }

    fn untwisted(dice: &mut Dice, moves: usize, largest: usize) -> Self {
        let (size, style) = (
            1 + dice.below(largest).max(dice.below(largest)),
            dice.below(7),
        );
        let block = (2..size)
            .find(|block| size % block == 0 && dice.below(3) > 0)
            .unwrap_or(1);
        let mut draw = || {
            let (outer, shift) = (dice.order(size / block), dice.below(size));
            let mut rows: Rows = match style {
                0 => outer
                    .into_iter()
                    .flat_map(|to| {
                        dice.order(block)
                            .into_iter()
                            .map(move |at| (to * block + at, 0))
                    })
                    .collect(),
                1 => (0..size)
                    .map(|from| {
                        (
                            if shift % 2 == 0 {
                                from + shift
                            } else {
                                size + shift - from
                            } % size,
                            0,
                        )
                    })
                    .collect(),
                2 => (0..size).map(|from| ((from + shift) % size, 0)).collect(),
                3 => dice
                    .order(shift + 1)
                    .into_iter()
                    .chain(shift + 1..size)
                    .map(|to| (to, 0))
                    .collect(),
                _ => dice.order(size).into_iter().map(|to| (to, 0)).collect(),
            };
            if style == 4 && is_odd(&rows) {
                rows.swap(0, 1);
            }
            rows
        };
        Self::of(1, (0..moves).map(|_| draw()).collect())
    }

    /// The same permutations with new twists: free, of sum 0, uniform, by parity, in steps, or a
    /// multiple of the old.
    fn retwisted(&self, dice: &mut Dice) -> Self {
        let (fold, style) = (dice.pick(&[1, 1, 2, 2, 3, 4, 6]), dice.below(7));
        let twisted = self.moves.iter().map(|old| {
            let uniform = dice.below(fold);
            let mut twist = |old_twist: usize| match style {
                0 => uniform,
                1 => usize::from(is_odd(old)) * (fold / 2),
                2 => 2 * dice.below(fold),
                3 => old_twist,
                _ => dice.below(fold),
            };
            let mut rows: Rows = old
                .iter()
                .map(|&(to, old_twist)| (to, twist(old_twist) % fold))
                .collect();
            if style >= 5 {
                rows[0].1 = (fold - rows[1..].iter().map(|row| row.1).sum::<usize>() % fold) % fold;
            }
            rows
        });
        Self::of(fold, twisted.collect())
    }

    /// Two kinds of four places, whose moves differ only by double swaps.
    fn paired_alike(dice: &mut Dice, moves: usize) -> Vec<Self> {
        let first: Vec<Rows> = (0..moves).map(|_| plain_rows(dice.order(4))).collect();
        let second = first.iter().map(|rows| {
            let swaps = dice.below(4);
            plain_rows(rows.iter().map(|row| row.0 ^ swaps))
        });
        let second = Self::of(1, second.collect());
        let second = if dice.below(3) == 0 {
            second.retwisted(dice)
        } else {
            second
        };
        vec![Self::of(1, first), second]
    }

    /// The stickers of a few pieces that turn in a random group, and perhaps the pieces themselves.
    fn stickers(dice: &mut Dice, moves: usize) -> Vec<Self> {
        let (pieces, size) = (2 + dice.below(4), 3 + dice.below(2));
        let turns = [dice.order(size), dice.order(size)];
        let outer: Vec<Vec<usize>> = (0..moves).map(|_| dice.order(pieces)).collect();
        let inner = outer.iter().map(|order| {
            plain_rows(order.iter().flat_map(|&to| {
                let (first, second) = (dice.pick(&turns), dice.pick(&turns));
                let is_single = dice.below(2) == 0;
                first
                    .into_iter()
                    .map(move |at| to * size + if is_single { at } else { second[at] })
            }))
        });
        let mut kinds = vec![Self::of(1, inner.collect())];
        if dice.below(3) == 0 {
            kinds.push(Self::of(1, outer.into_iter().map(plain_rows).collect()));
        }
        kinds
    }

    /// Random maps x -> (ax + b) / (cx + d) modulo 5 or 7, with the prime for infinity.
    fn projective_line(dice: &mut Dice, moves: usize) -> Self {
        let prime = dice.pick(&[5, 7]);
        let quotient = |above: usize, below: usize| {
            (0..prime).find(|x| !below.is_multiple_of(prime) && x * below % prime == above % prime)
        };
        let mut draw = || {
            let [a, b, c, d] = [(); 4].map(|()| dice.below(prime));
            if a * d % prime == b * c % prime {
                return plain_rows((1..prime).chain([0, prime]));
            }
            let finite = (0..prime).map(|x| quotient(a * x + b, c * x + d));
            plain_rows(
                finite
                    .chain([quotient(a, c)])
                    .map(|image| image.unwrap_or(prime)),
            )
        };
        let line = Self::of(1, (0..moves).map(|_| draw()).collect());
        if dice.below(3) == 0 {
            line.retwisted(dice)
        } else {
            line
        }
    }

    fn on_pairs(&self) -> Self {
        let size = self.looks.len().max(2);
        let pairs: Vec<(usize, usize)> = (0..size)
            .flat_map(|a| (0..a).map(move |b| (a, b)))
            .collect();
        let image = |rows: &Rows, &(a, b): &(usize, usize)| {
            let [a, b] = [a, b].map(|place| rows.get(place).map_or(place, |row| row.0));
            (
                pairs
                    .iter()
                    .position(|&pair| pair == (a.max(b), a.min(b)))
                    .unwrap(),
                0,
            )
        };
        Self::of(
            1,
            self.moves
                .iter()
                .map(|rows| pairs.iter().map(|pair| image(rows, pair)).collect())
                .collect(),
        )
    }

    fn as_stickers(&self) -> Self {
        Self::of(
            1,
            self.moves
                .iter()
                .map(|rows| slots(rows, self.fold).map(|to| (to, 0)).collect())
                .collect(),
        )
    }

    /// The same kind with its places renumbered and other reference slots.
    pub fn rewritten(&self, renumbering: &[usize], dice: &mut Dice) -> Self {
        let shifts: Vec<usize> = renumbering.iter().map(|_| dice.below(self.fold)).collect();
        let mut new = self.clone();
        for (from, &new_from) in renumbering.iter().enumerate() {
            let look = self.looks[from];
            new.looks[new_from] = Look {
                offset: (look.offset + shifts[from]) % look.visible,
                ..look
            };
            for (old, rows) in self.moves.iter().zip(&mut new.moves) {
                let (to, twist) = old[from];
                rows[new_from] = (
                    renumbering[to],
                    (twist + shifts[to] + self.fold - shifts[from]) % self.fold,
                );
            }
        }
        new
    }
}

pub fn plain_rows(images: impl IntoIterator<Item = usize>) -> Rows {
    images.into_iter().map(|to| (to, 0)).collect()
}

fn slots(rows: &Rows, fold: usize) -> impl Iterator<Item = usize> {
    rows.iter()
        .flat_map(move |&(to, twist)| (0..fold).map(move |slot| to * fold + (slot + twist) % fold))
}

impl Sample {
    pub fn random(dice: &mut Dice, largest: usize) -> Self {
        let (mut kinds, moves) = (Vec::new(), 1 + dice.below(3).max(dice.below(3)));
        for _ in 0..=dice.below(3) {
            kinds.push(Kind::random(dice, &kinds, moves, largest));
        }
        Self { kinds }
    }

    /// Either sort of puzzle.
    pub fn varied(dice: &mut Dice, largest: usize) -> Self {
        match dice.below(3) {
            2 => Self::with_quotients(dice),
            _ => Self::random(dice, largest),
        }
    }

    /// Puzzles with a tie through a shared quotient, or with stickers whose pieces turn in a group
    /// that need not be cyclic. Few of the [`Self::random`] ones have either.
    pub fn with_quotients(dice: &mut Dice) -> Self {
        let moves = 2 + dice.below(2);
        let kinds = match dice.below(3) {
            0 => Kind::paired_alike(dice, moves),
            1 => Kind::stickers(dice, moves),
            _ => vec![Kind::projective_line(dice, moves)],
        };
        let distinct = |kind: Kind| {
            let mut kind = kind.rewritten(&dice.order(kind.looks.len()), dice);
            for (class, look) in kind.looks.iter_mut().enumerate() {
                *look = Look {
                    class,
                    offset: 0,
                    visible: kind.fold,
                };
            }
            kind
        };
        Self {
            kinds: kinds.into_iter().map(distinct).collect(),
        }
    }

    /// Makes some pieces look alike, and hides some twists.
    pub fn disguised(mut self, dice: &mut Dice) -> Self {
        for kind in &mut self.kinds {
            let divisors: Vec<usize> = (1..=kind.fold)
                .filter(|divisor| kind.fold % divisor == 0)
                .collect();
            let (merging, hiding) = (dice.below(4), dice.below(3));
            for place in 0..kind.looks.len() {
                if place > 0 && dice.below(4) < merging {
                    let like = kind.looks[dice.below(place)];
                    kind.looks[place] = Look {
                        offset: dice.below(like.visible),
                        ..like
                    };
                } else if dice.below(4) < hiding {
                    kind.looks[place].visible = dice.pick(&divisors);
                }
            }
        }
        self
    }

    pub fn moves(&self) -> Vec<Element> {
        (0..self.kinds[0].moves.len())
            .map(|at| {
                self.kinds
                    .iter()
                    .map(|kind| kind.moves[at].clone())
                    .collect()
            })
            .collect()
    }

    pub fn identity(&self) -> Element {
        self.kinds
            .iter()
            .map(|kind| (0..kind.looks.len()).map(|place| (place, 0)).collect())
            .collect()
    }

    pub fn product(&self, first: &Element, second: &Element) -> Element {
        let kinds = self.kinds.iter().zip(first).zip(second);
        kinds
            .map(|((kind, a), b)| {
                a.iter()
                    .map(|&(via, twist)| (b[via].0, (twist + b[via].1) % kind.fold))
                    .collect()
            })
            .collect()
    }

    pub fn scramble(&self, dice: &mut Dice) -> Element {
        let moves = self.moves();
        (0..30 + dice.below(2)).fold(self.identity(), |state, _| {
            self.product(&state, &dice.pick(&moves))
        })
    }

    /// A scramble, usually with a few swaps, twists or 3-cycles on top, so that it lies near the
    /// laws' edge.
    pub fn tampered(&self, dice: &mut Dice) -> Element {
        let mut state = self.scramble(dice);
        for _ in 0..dice.below(4) {
            let at = dice.below(state.len());
            let (rows, fold) = (&mut state[at], self.kinds[at].fold);
            let (a, b, twist) = (
                dice.below(rows.len()),
                dice.below(rows.len()),
                dice.below(fold),
            );
            match dice.below(3) {
                0 => rows.swap(a, b),
                1 => rows[a].1 = (rows[a].1 + twist) % fold,
                _ => {
                    rows[a].1 = (rows[a].1 + twist) % fold;
                    rows[b].1 = (rows[b].1 + fold - twist) % fold;
                }
            }
        }
        state
    }

    /// For each place, the class of its piece and the twist that shows.
    pub fn look_of(&self, state: &Element) -> Vec<Vec<(usize, usize)>> {
        let kinds = self.kinds.iter().zip(state).map(|(kind, rows)| {
            let mut seen = vec![(0, 0); rows.len()];
            kind.looks
                .iter()
                .zip(rows)
                .for_each(|(look, &(to, twist))| {
                    seen[to] = (look.class, (look.offset + twist) % look.visible)
                });
            seen
        });
        kinds.collect()
    }

    /// The element as one permutation of all slots.
    pub fn on_slots(&self, element: &Element) -> Vec<usize> {
        let mut images = Vec::new();
        for (kind, rows) in self.kinds.iter().zip(element) {
            let start = images.len();
            images.extend(slots(rows, kind.fold).map(|slot| start + slot));
        }
        images
    }

    pub fn cycles(&self, element: &Element) -> String {
        let mut text = "()".to_owned();
        for (number, (kind, rows)) in self.kinds.iter().zip(element).enumerate() {
            let mut seen = vec![false; rows.len()];
            for start in 0..rows.len() {
                let (mut place, mut slot, mut names) = (start, 0, Vec::new());
                while !std::mem::replace(&mut seen[place], true) {
                    names.push(format!("k{number}_{place}.{slot}"));
                    (place, slot) = (rows[place].0, (slot + rows[place].1) % kind.fold);
                }
                if !names.is_empty() {
                    write!(text, " ({})+{slot}", names.join(" ")).unwrap();
                }
            }
        }
        text
    }

    /// A `.puzzle` file whose moves are called A, B and C.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for (number, kind) in self.kinds.iter().enumerate() {
            let last = kind.looks.len() - 1;
            writeln!(
                text,
                "pieces k{number} fold {} {{ k{number}_0..k{number}_{last} }}",
                kind.fold
            )
            .unwrap();
            for (place, look) in kind.looks.iter().enumerate() {
                let first = kind
                    .looks
                    .iter()
                    .position(|other| other.class == look.class)
                    .unwrap();
                if first != place {
                    let offsets = (kind.looks[first].offset, look.offset);
                    writeln!(
                        text,
                        "identical {{ k{number}_{first}.{} k{number}_{place}.{} }}",
                        offsets.0, offsets.1
                    )
                    .unwrap();
                } else if look.visible < kind.fold {
                    writeln!(
                        text,
                        "unoriented {{ k{number}_{place} }} mod {}",
                        look.visible
                    )
                    .unwrap();
                }
            }
        }
        ('A'..).zip(self.moves()).for_each(|(name, each)| {
            writeln!(text, "move {name} = {}", self.cycles(&each)).unwrap()
        });
        text
    }

    /// Plays a flat alg in the moves of [`Self::text`].
    pub fn play(&self, state: &Element, alg: &str) -> Element {
        let moves = self.moves();
        alg.split_whitespace().fold(state.clone(), |state, turn| {
            let mut once = moves[usize::from(turn.as_bytes()[0] - b'A')].clone();
            if turn.ends_with('\'') {
                for (kind, rows) in self.kinds.iter().zip(&mut once) {
                    rows.clone()
                        .into_iter()
                        .enumerate()
                        .for_each(|(from, (to, twist))| {
                            rows[to] = (from, (kind.fold - twist) % kind.fold)
                        });
                }
            }
            (0..turn[1..].trim_end_matches('\'').parse().unwrap_or(1))
                .fold(state, |state, _| self.product(&state, &once))
        })
    }
}
