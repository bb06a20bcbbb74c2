//! From permutations of points to pieces and moves.

use rustc_hash::{FxHashMap, FxHashSet};

use super::pieces::{Doubt, Pieces, find_pieces};
use super::tearing::{lone_tearer, tearing_warning};
use super::value::Permutation;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::limits;
use crate::base::source::Span;
use crate::base::text::{counted, listed};
use crate::formats::naming::{letters, name_places, unused_name};
use crate::formats::puzzle::{MoveDefinition, Part, define_moves};
use crate::model::{Kind, Motion, MoveId, Puzzle, Role, Slot, Step};

/// What PuzzleGeometry puts before a move's name, as GAP keeps names such as `E` for itself.
pub const MOVE_PREFIX: &str = "M_";

/// There must be a generator. The `others` become aliases.
pub fn from_points(
    generators: &[Permutation],
    others: &[Permutation],
    diagnostics: &mut Diagnostics,
) -> Result<Puzzle, Diagnostic> {
    let motions: Vec<&Motion> = generators
        .iter()
        .map(|generator| &*generator.motion)
        .collect();
    let points = moved_points(generators)?;
    let orbits = find_pieces(&points, &motions);
    let start = generators[0].span;
    let (mut puzzle, slots) = declare(&orbits).map_err(|error| error.at(start, "in this group"))?;
    warn_of_single_stickers(&orbits, start, diagnostics);
    let definitions = definitions(generators, others, &puzzle, &slots)?;
    define_moves(&mut puzzle, definitions, diagnostics);
    if let Some((culprit, pieces)) = lone_tearer(&points, &motions, &orbits) {
        diagnostics.push(tearing_warning(
            puzzle.move_at(MoveId::new(culprit)),
            &pieces,
        ));
    }
    let torn = others
        .iter()
        .filter(|each| lift(&each.motion, &puzzle, &slots).is_none());
    puzzle.torn = torn
        .filter_map(|each| Some(each.name?.to_owned()))
        .collect();
    if generators.iter().all(|generator| generator.name.is_some()) {
        name_places(&mut puzzle, FxHashMap::default());
        // Slots that had to be numbered are better known by their points.
        for (point, slot) in &slots {
            if let Some(name) = puzzle
                .place_mut(slot.place)
                .slot_names
                .get_mut(slot.index as usize)
            {
                *name = point.to_string();
            }
        }
    }
    puzzle.points = slots;
    Ok(puzzle)
}

/// Never empty.
fn moved_points(generators: &[Permutation]) -> Result<Vec<u32>, Diagnostic> {
    if let Some(extra) = generators.get(limits::MOVES) {
        return Err(Diagnostic::limit(limits::MOVES, "moves").at(extra.span, "one too many"));
    }
    let (mut points, mut stored) = (FxHashSet::default(), 0);
    for generator in generators {
        count_steps(&mut stored, generator)?;
        points.extend(generator.motion.steps().iter().map(|step| step.from.0));
        if points.len() > limits::PLACES {
            return Err(Diagnostic::limit(limits::PLACES, "points").at(generator.span, "too many"));
        }
    }
    if points.is_empty() {
        let error = Diagnostic::error("empty", "the puzzle is empty: no permutation moves a point");
        return Err(error.help("list the moves like `puzzle := Group((1,2,3), (3,4,5));`"));
    }
    let mut points: Vec<u32> = points.into_iter().collect();
    points.sort_unstable();
    Ok(points)
}

/// Variables can share one permutation, which each move must store for itself.
fn count_steps(stored: &mut usize, permutation: &Permutation) -> Result<(), Diagnostic> {
    *stored += permutation.motion.steps().len();
    if *stored > limits::STORED_STEPS {
        let error = Diagnostic::limit(
            limits::STORED_STEPS,
            "points displaced by all the moves of a file",
        );
        return Err(error.at(permutation.span, "too much to store"));
    }
    Ok(())
}

pub type Slots = FxHashMap<u32, Slot>;

/// One kind for each orbit of pieces, with places named after their points.
fn declare(orbits: &[Pieces]) -> Result<(Puzzle, Slots), Diagnostic> {
    const MOST_POINTS_IN_NAME: usize = 5;
    let noun = |orbit: &Pieces| match orbit.fold {
        1 => "sticker",
        fold if fold == orbit.points.len() => "dial",
        2 => "edge",
        _ => "corner",
    };
    let (mut totals, mut seen) = (
        FxHashMap::<_, usize>::default(),
        FxHashMap::<_, usize>::default(),
    );
    orbits
        .iter()
        .for_each(|orbit| *totals.entry(noun(orbit)).or_default() += 1);
    let (mut puzzle, mut slots) = (Puzzle::default(), Slots::default());
    for orbit in orbits {
        let (noun, fold) = (noun(orbit), orbit.fold);
        let number = seen
            .entry(noun)
            .and_modify(|count| *count += 1)
            .or_insert(1);
        let kind_name = if totals[noun] == 1 {
            noun.to_owned()
        } else {
            format!("{noun}{number}")
        };
        let shown = if fold > MOST_POINTS_IN_NAME { 1 } else { fold };
        let spelled = |at: usize, count| {
            orbit.points[at * fold..][..count]
                .iter()
                .map(u32::to_string)
                .collect::<Vec<_>>()
        };
        let kind = puzzle.add_kind(kind_name, fold as u32, orbit.points.len() / fold, |at| {
            spelled(at, shown).join("_")
        })?;
        for (at, (place, points)) in puzzle
            .kind(kind)
            .places()
            .zip(orbit.points.chunks(fold))
            .enumerate()
        {
            slots.extend(
                points
                    .iter()
                    .zip(0..)
                    .map(|(&point, index)| (point, Slot { place, index })),
            );
            if shown < fold {
                puzzle.place_mut(place).slot_names = spelled(at, fold);
            }
        }
    }
    Ok((puzzle, slots))
}

fn warn_of_single_stickers(orbits: &[Pieces], span: Span, diagnostics: &mut Diagnostics) {
    const MOST_WARNINGS: usize = 5;
    for (orbit, doubt) in orbits
        .iter()
        .filter_map(|orbit| Some((orbit, orbit.doubt?)))
        .take(MOST_WARNINGS)
    {
        let reason = match doubt {
            Doubt::NotCyclic(size) => {
                format!("they travel in groups of {size} that do not turn cyclically")
            }
            Doubt::TooLarge => "the search for their pieces is past its limit".to_owned(),
        };
        let (count, points) = (
            counted(orbit.points.len(), "sticker"),
            listed(&orbit.points, 6),
        );
        let warning = Diagnostic::warning(
            "single-stickers",
            format!("{count} stay single, as {reason}: {points}"),
        );
        let help = "counts and verdicts are not affected, but the laws speak of stickers rather \
            than pieces";
        diagnostics.push(warning.at(span, "in this group").help(help));
    }
}

/// What a permutation of points does to the pieces, unless it breaks one or moves a point that none
/// has.
pub fn lift(points: &Motion, puzzle: &Puzzle, slots: &Slots) -> Option<Motion> {
    let mut steps = Vec::with_capacity(points.steps().len());
    let mut last_kind: Option<&Kind> = None;
    for step in points.steps() {
        let (from, to) = (slots.get(&step.from.0)?, slots.get(&step.to.0)?);
        // Points in a row are mostly of one kind, which saves looking it up.
        let kind = last_kind
            .filter(|kind| kind.has(from.place))
            .unwrap_or_else(|| puzzle.kind_of(from.place));
        last_kind = Some(kind);
        let fold = kind.has(to.place).then_some(kind.fold)?;
        steps.push(Step {
            from: from.place,
            to: to.place,
            twist: (to.index + fold - from.index) % fold,
            fold,
        });
    }
    steps.sort_unstable_by_key(|step| step.from);
    let whole = |piece: &[Step]| {
        (piece.len() == piece[0].fold as usize && piece.iter().all(|step| *step == piece[0]))
            .then(|| piece[0])
    };
    steps
        .chunk_by(|a, b| a.from == b.from)
        .map(whole)
        .collect::<Option<_>>()
        .map(Motion::new)
}

/// The generators, and then as aliases the file's other permutations that keep the pieces whole.
fn definitions<'a>(
    generators: &[Permutation],
    variables: &[Permutation],
    puzzle: &Puzzle,
    slots: &Slots,
) -> Result<Vec<MoveDefinition<'a>>, Diagnostic> {
    let declared: FxHashSet<&str> = variables
        .iter()
        .chain(generators)
        .filter_map(|each| each.name)
        .collect();
    let short = |name: &str| {
        let short = name.trim_start_matches(MOVE_PREFIX);
        if short.is_empty() || declared.contains(short) {
            name
        } else {
            short
        }
        .to_owned()
    };
    let mut letters = (0..)
        .map(letters)
        .filter(|name| !declared.contains(name.as_str()));
    let (mut taken, mut definitions, mut stored) = (FxHashSet::default(), Vec::new(), 0);
    let mut define =
        |name: String, role, permutation: &Permutation, taken: &mut FxHashSet<String>| {
            count_steps(&mut stored, permutation)?;
            if let Some(motion) =
                lift(&permutation.motion, puzzle, slots).filter(|_| taken.insert(name.clone()))
            {
                let (span, parts) = (permutation.span, vec![Part::Motion(motion)]);
                definitions.push(MoveDefinition {
                    name,
                    span,
                    role,
                    parts,
                    sites: Vec::new(),
                });
            }
            Ok::<(), Diagnostic>(())
        };
    for generator in generators {
        let own = generator
            .name
            .map(short)
            .filter(|name| !taken.contains(name));
        let name = unused_name(own.or_else(|| letters.next()).unwrap_or_default(), |name| {
            taken.contains(name)
        });
        define(name, Role::Generator, generator, &mut taken)?;
    }
    for variable in variables {
        let own = variable.name.unwrap_or_default();
        for name in [short(own), own.to_owned()] {
            if !taken.contains(&name) {
                define(name, Role::Alias, variable, &mut taken)?;
            }
        }
    }
    Ok(definitions)
}
