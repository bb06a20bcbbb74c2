//! Reads KPuzzle definitions from cubing.js. Its keys were renamed one at a time, so each is looked
//! for under all its names.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::json;
use super::json::{Json, Member, Object};
use super::notation::supply_notation;
use super::patterns::{MOVE, OrbitReader, STATE, orbits};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::source::{Source, Spanned};
use crate::base::text::quoted;
use crate::formats::naming::name_places;
use crate::formats::puzzle::{MoveDefinition, Part, parse_alg};
use crate::formats::rows::shadows::Lookup;
use crate::formats::rows::{check_derived, role_by_name, shadows};
use crate::model::{Document, Motion, Puzzle};

const SOLVED: [&str; 3] = ["defaultPattern", "startStateData", "startPieces"];
const DERIVED: [&str; 2] = ["derivedMoves", "experimentalDerivedMoves"];
/// The other keys that are read, and those known to say nothing about states or moves.
const OTHERS: [&str; 6] = [
    "name",
    "orbits",
    "moves",
    "$schema",
    "experimentalPuzzleDescription",
    "svg",
];

pub fn read_kpuzzle(source: &Source, diagnostics: &mut Diagnostics) -> Document {
    let document = definition(source, diagnostics);
    diagnostics.keep(document).unwrap_or_default()
}

fn definition(source: &Source, diagnostics: &mut Diagnostics) -> Result<Document, Diagnostic> {
    let root = only_object(source)?;
    let known = [&SOLVED[..], &DERIVED, &OTHERS].concat();
    for member in root.others(&known) {
        let message = format!("the key {} is skipped", quoted(&member.key.value));
        diagnostics.push(
            Diagnostic::warning("unknown-key", message).at(member.key.span, "not a key of KPuzzle"),
        );
    }
    let mut puzzle = declare(root.need(&["orbits"])?)?;
    let mut reader = OrbitReader::new(&puzzle);
    let solved = root.need(&SOLVED)?.object()?;
    for orbit in reader.without_leftovers(orbits(&solved), diagnostics) {
        reader
            .rows(&puzzle, orbit, &STATE)?
            .set_solved(&mut puzzle)?;
    }
    let moves = root.need(&["moves"])?.object()?;
    let mut definitions = Vec::new();
    for member in &moves.members {
        if !diagnostics.is_full() {
            let definition = stored_move(member, &puzzle, &mut reader, diagnostics);
            definitions.extend(diagnostics.keep(definition));
        }
    }
    let derived = root.get(&DERIVED).map(Json::object).transpose()?;
    let algs = derived_algs(derived.as_ref(), &moves)?;
    check_derived(algs.iter().map(|(_, text)| text.span))?;
    for (member, text) in &algs {
        let alg = diagnostics.keep(parse_alg(&text.value, text.span));
        definitions.push(MoveDefinition {
            parts: alg.map(Part::Alg).into_iter().collect(),
            ..named(member)
        });
    }
    if !diagnostics.has_errors() {
        shadows::define(&mut puzzle, definitions, Lookup::PowerFirst, diagnostics);
        name_places(&mut puzzle, FxHashMap::default());
        supply_notation(&mut puzzle);
    }
    let title = root
        .get(&["name"])
        .map(Json::string)
        .transpose()?
        .map(|name| name.value.into_owned());
    Ok(Document {
        title,
        puzzle,
        ..Document::default()
    })
}

fn only_object(source: &Source) -> Result<Object<'_>, Diagnostic> {
    let mut values = json::values(source);
    let empty = || {
        Diagnostic::error("empty", "the file is empty")
            .help("a KPuzzle definition is a JSON object")
    };
    let root = values.next().ok_or_else(empty)??.object()?;
    if let Some(second) = values.next() {
        return Err(Diagnostic::error("syntax", "more follows the definition")
            .at(second?.span(), "a second value")
            .help("a file describes one puzzle"));
    }
    let has_pieces = |member: &Member| {
        member
            .value
            .object()
            .is_ok_and(|rows| rows.get(&["pieces"]).is_some())
    };
    if root.get(&["orbits"]).is_none() && root.members.iter().any(has_pieces) {
        return Err(Diagnostic::error(
            "wrong-file",
            "this is a pattern, not a puzzle's definition",
        )
        .at(root.span, "there are no `orbits`")
        .help("load the definition first, and then the pattern as a scramble")
        .flag_help("give the definition as the file, and the pattern with `--scrambles`"));
    }
    Ok(root)
}

fn declare(orbits: Json) -> Result<Puzzle, Diagnostic> {
    let (mut puzzle, mut seen) = (Puzzle::default(), FxHashMap::default());
    let mut add = |name: Spanned<Cow<str>>, orbit: Object| {
        if let Some(first) = seen.insert(name.value.to_string(), name.span) {
            return Err(Diagnostic::duplicate(
                "orbit",
                Spanned {
                    value: &name.value,
                    span: name.span,
                },
                first,
            ));
        }
        let size = positive(orbit.need(&["numPieces"])?)?;
        let fold = positive(orbit.need(&["numOrientations", "orientations"])?)?;
        let added = puzzle.add_kind(name.value.into_owned(), fold, size as usize, |_| {
            String::new()
        });
        added
            .map(drop)
            .map_err(|error| error.at(name.span, "in this orbit"))
    };
    if orbits.is_array() {
        for orbit in orbits.array()? {
            let orbit = orbit.object()?;
            add(orbit.need(&["orbitName"])?.string()?, orbit)?;
        }
    } else {
        for member in orbits.object()?.members {
            add(member.key, member.value.object()?)?;
        }
    }
    if puzzle.kinds().is_empty() {
        return Err(
            Diagnostic::error("empty", "the puzzle is empty: it has no orbits")
                .at(orbits.span(), "empty")
                .help(
                    "add one like `{\"orbitName\": \"CORNERS\", \"numPieces\": 8, \
                \"numOrientations\": 3}`",
                ),
        );
    }
    Ok(puzzle)
}

/// Numbers too large for the type become its maximum, which is past every limit.
fn positive(number: Json) -> Result<u32, Diagnostic> {
    match number.integer()?.value {
        value @ 1.. => Ok(u32::try_from(value).unwrap_or(u32::MAX)),
        _ => Err(Diagnostic::error("syntax", "this number must be 1 or more")
            .at(number.span(), "too small")
            .help("an orbit has at least one piece, and a piece at least one orientation")),
    }
}

fn named<'a>(member: &Member) -> MoveDefinition<'a> {
    let Spanned { value: name, span } = member.name();
    MoveDefinition {
        name: name.to_owned(),
        span,
        role: role_by_name(name),
        parts: Vec::new(),
        sites: Vec::new(),
    }
}

/// An orbit that is left out stays still.
fn stored_move<'a>(
    member: &Member,
    puzzle: &Puzzle,
    reader: &mut OrbitReader,
    diagnostics: &mut Diagnostics,
) -> Result<MoveDefinition<'a>, Diagnostic> {
    let (mut steps, mut sites, mut taken) = (Vec::new(), Vec::new(), Vec::new());
    let object = member.value.object()?;
    for orbit in reader.without_leftovers(object.members.iter(), diagnostics) {
        let (rows, before) = (reader.rows(puzzle, orbit, &MOVE)?, steps.len());
        rows.append_steps(puzzle, &mut steps, &mut taken)?;
        sites.extend(steps.get(before).map(|step| (step.from, rows.site())));
    }
    Ok(MoveDefinition {
        parts: vec![Part::Motion(Motion::new(steps))],
        sites,
        ..named(member)
    })
}

type DerivedAlg<'a, 'j> = (&'a Member<'j>, Spanned<Cow<'j, str>>);

/// A key that is in both tables means the stored move.
fn derived_algs<'a, 'j>(
    derived: Option<&'a Object<'j>>,
    moves: &Object,
) -> Result<Vec<DerivedAlg<'a, 'j>>, Diagnostic> {
    let stored: rustc_hash::FxHashSet<&str> = moves
        .members
        .iter()
        .map(|member| member.name().value)
        .collect();
    (derived.iter().flat_map(|derived| &derived.members))
        .filter(|member| !stored.contains(member.name().value))
        .map(|member| Ok((member, member.value.string()?)))
        .collect()
}
