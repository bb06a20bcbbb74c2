//! What the name in a turn means. A declared name always wins; other spellings are read only if
//! they have one reading.

use crate::base::diagnostic::Diagnostic;
use crate::base::source::{Span, Spanned};
use crate::base::text::{alternatives, quoted};
use crate::formats::puzzle::syntax::{Alg, Item, Term};
use crate::model::{Direction, Motion, MoveId, Puzzle, Spelling};

/// No name in a run of moves without blanks is longer than this, with its count.
const LONGEST_IN_A_RUN: usize = 24;
const METRICS: [&str; 12] = [
    "", "f", "q", "h", "s", "e", "htm", "qtm", "stm", "ftm", "etm", "moves",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning<'p> {
    Move(MoveId),
    State(&'p Motion),
    /// Whichever piece of a grid can slide this way.
    Slide(Direction),
}

/// Each with its power.
pub type Meanings<'p> = Vec<(Meaning<'p>, i64)>;

/// The move and power that a turn means. A name may itself end in digits or a prime, so the longest
/// declared name wins; failing all else, `y` is the inverse of a move declared as `y'`.
pub fn declared(puzzle: &Puzzle, name: &str, power: i64) -> Option<(MoveId, i64)> {
    if let Some((from, to)) = name
        .split_once('>')
        .filter(|_| !puzzle.conditions.slides.is_empty())
    {
        let backwards = || Some((puzzle.move_named(&format!("{to}>{from}"))?, -power));
        return puzzle
            .move_named(name)
            .map(|id| (id, power))
            .or_else(backwards);
    }
    let primed = |name: &str| puzzle.move_named(&format!("{name}'"));
    if let Some(id) = (power == -1).then(|| primed(name)).flatten() {
        return Some((id, 1));
    }
    let mut splits =
        with_counts(name).filter_map(|(stem, count)| Some((stem, count.checked_mul(power)?)));
    let direct = splits
        .clone()
        .find_map(|(base, power)| Some((puzzle.move_named(base)?, power)));
    direct.or_else(|| splits.find_map(|(base, power)| Some((primed(base)?, -power))))
}

/// The ways to part a name into a stem and a count, the longest stem first.
fn with_counts(name: &str) -> impl Iterator<Item = (&str, i64)> + Clone {
    let longest_count = name
        .bytes()
        .rev()
        .take(19)
        .take_while(u8::is_ascii_digit)
        .count();
    (0..=longest_count).filter_map(|digits| {
        let (stem, count) = name.split_at(name.len() - digits);
        Some((stem, if digits == 0 { 1 } else { count.parse().ok()? }))
    })
}

pub fn resolve<'p>(
    puzzle: &'p Puzzle,
    name: &str,
    item: &Item,
) -> Result<Meanings<'p>, Diagnostic> {
    if let Some(meanings) = one_turn(puzzle, name, item.power) {
        return Ok(meanings);
    }
    match readings_of_run(puzzle, name, item.power)[..] {
        [ref only] if old_wide(puzzle, name).is_none() => Ok(only.clone()),
        [] => Err(unknown(puzzle, name, item.span)),
        _ => Err(Diagnostic::error(
            "ambiguous-moves",
            format!("{} can be read as moves in more than one way", quoted(name)),
        )
        .at(item.span, "which moves are these?")
        .help("put a space between moves")),
    }
}

/// What a name means as a single turn, which may be of several layers.
pub fn one_turn<'p>(puzzle: &'p Puzzle, name: &str, power: i64) -> Option<Meanings<'p>> {
    if let Some((id, power)) = declared(puzzle, name, power) {
        return Some(vec![(Meaning::Move(id), power)]);
    }
    with_counts(name).find_map(|(stem, count)| {
        let power = count.checked_mul(power)?;
        if let Some(motion) = puzzle.notation.states.get(stem) {
            return Some(vec![(Meaning::State(motion), power)]);
        } else if let Some(way) = Direction::ALL
            .into_iter()
            .find(|way| way.name == stem && !puzzle.conditions.grid.is_empty())
        {
            return Some(vec![(Meaning::Slide(way), power)]);
        }
        let spelling = puzzle
            .notation
            .spellings
            .get(stem)
            .cloned()
            .or_else(|| layered(puzzle, stem))?;
        let turn = |(name, own): &(String, i64)| {
            let (id, own) = declared(puzzle, name, *own)?;
            Some((Meaning::Move(id), own.checked_mul(power)?))
        };
        spelling.iter().map(turn).collect()
    })
}

/// The layers of `2R`, `Rw`, `r`, `3Rw`, `3r`, `2-3Rw` or `2-3R`.
fn layered(puzzle: &Puzzle, name: &str) -> Option<Spelling> {
    let (numbers, side) = name.split_at(name.find(|c: char| !c.is_ascii_digit() && c != '-')?);
    let sides = puzzle.notation.axes.iter().flat_map(|axis| {
        [
            (Some(&axis.near), axis, false),
            (axis.far.as_ref(), axis, true),
        ]
    });
    let (axis, is_far, is_wide) = sides.into_iter().find_map(|(own, axis, is_far)| {
        let own = own?;
        let is_wide =
            side != own && (side.strip_suffix('w') == Some(own) || side == own.to_lowercase());
        (is_wide || side == own).then_some((axis, is_far, is_wide))
    })?;
    let (first, last): (usize, usize) = match numbers.split_once('-') {
        Some((first, last)) => (first.parse().ok()?, last.parse().ok()?),
        None if numbers.is_empty() => (1, if is_wide { 2 } else { 1 }),
        None => numbers
            .parse()
            .ok()
            .map(|last| (if is_wide { 1 } else { last }, last))?,
    };
    let count = axis.layers.len();
    let layer = |depth: usize| {
        let (name, power) = &axis.layers[if is_far { count - depth } else { depth - 1 }];
        (name.clone(), if is_far { -power } else { *power })
    };
    (1 <= first && first <= last && last <= count).then(|| (first..=last).map(layer).collect())
}

/// `Rw` for `Rr`, and `Rw2` for `R2r2`: an older notation, in which `r` is the inner slice.
fn old_wide(puzzle: &Puzzle, name: &str) -> Option<String> {
    let (outer, inner) = name.split_at_checked(name.len() / 2)?;
    let side = outer.trim_end_matches(|c: char| c.is_ascii_digit());
    let wide = format!("{side}w");
    let is_pair = outer != inner && outer.to_lowercase() == inner;
    (is_pair && layered(puzzle, &wide).is_some() && puzzle.move_named(inner).is_none())
        .then(|| wide + &outer[side.len()..])
}

/// The wide move that a bracket such as `(Rr)` or `(R'r')` stands for.
pub fn bracketed_wide<'a>(puzzle: &Puzzle, inside: &Alg<'a>) -> Option<Alg<'a>> {
    let (name, first) = match &inside.0[..] {
        [
            only @ Item {
                term: Term::Turn(name),
                power: 1,
                ..
            },
        ] if declared(puzzle, name, 1).is_none() => (old_wide(puzzle, name)?, only),
        [
            first @ Item {
                term: Term::Turn(outer),
                ..
            },
            second @ Item {
                term: Term::Turn(inner),
                ..
            },
        ] if first.span.end == second.span.start && first.power == second.power => {
            (old_wide(puzzle, &format!("{outer}{inner}"))?, first)
        }
        _ => return None,
    };
    Some(Alg(vec![Item {
        term: Term::Turn(name.into()),
        ..first.clone()
    }]))
}

/// The items of a whole alg, less a last bracket that gives its length, such as `(21f)`.
pub fn without_length<'i, 'a>(puzzle: &Puzzle, alg: &'i Alg<'a>) -> &'i [Item<'a>] {
    let Some((
        Item {
            term: Term::Group(Alg(inside)),
            power: 1,
            ..
        },
        moves,
    )) = alg.0.split_last()
    else {
        return &alg.0;
    };
    let word = |item: &'i Item| match &item.term {
        Term::Turn(name) if item.power == 1 && one_turn(puzzle, name, 1).is_none() => Some(&**name),
        _ => None,
    };
    let text: String = inside
        .iter()
        .map(word)
        .collect::<Option<_>>()
        .unwrap_or_default();
    let metric = text
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .to_lowercase();
    if metric.len() < text.len() && METRICS.contains(&&*metric) {
        moves
    } else {
        &alg.0
    }
}

/// At most two readings of moves without blanks, such as `RUR` or `Ri`. The power belongs to the
/// last move.
fn readings_of_run<'p>(puzzle: &'p Puzzle, run: &str, power: i64) -> Vec<Meanings<'p>> {
    const LONGEST_RUN: usize = 10_000;
    if run.len() > LONGEST_RUN {
        return Vec::new();
    }
    // For each start, at most two ways to go on: the next turn, where it ends, and which way goes
    // on from there.
    let mut ways: Vec<Vec<(Meanings, usize, usize)>> = vec![Vec::new(); run.len() + 1];
    ways[run.len()].push(Default::default());
    for start in (0..run.len()).rev() {
        for end in start + 1..=run.len().min(start + LONGEST_IN_A_RUN) {
            let Some(word) = run.get(start..end).filter(|_| !ways[end].is_empty()) else {
                continue;
            };
            let Some(turn) = turn_in_a_run(puzzle, word, if end == run.len() { power } else { 1 })
            else {
                continue;
            };
            for way in 0..ways[end].len().min(2 - ways[start].len()) {
                ways[start].push((turn.clone(), end, way));
            }
        }
    }
    let reading = |first: usize| {
        let steps = std::iter::successors(Some(&ways[0][first]), |&&(_, end, way)| {
            (end < run.len()).then(|| &ways[end][way])
        });
        steps.flat_map(|(turn, ..)| turn.iter().copied()).collect()
    };
    (0..ways[0].len()).map(reading).collect()
}

fn turn_in_a_run<'p>(puzzle: &'p Puzzle, word: &str, power: i64) -> Option<Meanings<'p>> {
    // In `R2U` the 2 is a count, unless the puzzle itself has a move `2U`.
    if word.starts_with(|c: char| c.is_ascii_digit()) && declared(puzzle, word, power).is_none() {
        return None;
    }
    let inverted = || one_turn(puzzle, word.strip_suffix('i').filter(|_| power == 1)?, -1);
    let turn = one_turn(puzzle, word, power).or_else(inverted)?;
    turn.iter()
        .all(|(meaning, _)| !matches!(meaning, Meaning::State(_)))
        .then_some(turn)
}

fn unknown(puzzle: &Puzzle, name: &str, span: Span) -> Diagnostic {
    /// A name this short that differs by one letter, or by case, is another move and no slip.
    const LONGEST_UNGUESSED: usize = 3;
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    if name.contains('>') && !puzzle.conditions.slides.is_empty() {
        return Diagnostic::error(
            "unknown-move",
            format!("there is no slide {}", quoted(name)),
        )
        .at(span, "not two neighbours on a track")
        .help("write the place that the piece leaves, `>`, and the place of the gap");
    } else if puzzle.move_named(stem).is_some() {
        return Diagnostic::limit(i64::MAX, "for a power").at(span, "too large");
    }
    let known = puzzle.moves().iter().map(|each| each.name.as_str());
    let error = Diagnostic::unknown(
        "unknown-move",
        "move",
        Spanned { value: name, span },
        known.clone(),
    );
    if !puzzle.conditions.grid.is_empty() && puzzle.moves().len() == puzzle.conditions.slides.len()
    {
        return error
            .help("a piece slides `U`, `D`, `L` or `R`, or from place to place, like `1>2`");
    }
    match stem.chars().count() <= LONGEST_UNGUESSED && !puzzle.moves().is_empty() {
        true => error.help(format!("use {}", alternatives(known.map(quoted), 8))),
        false => error,
    }
}
