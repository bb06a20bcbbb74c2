//! The objects from orbit names to rows in which KPuzzle writes moves and states, and files of such
//! states.

use rustc_hash::{FxHashMap, FxHashSet};

use super::json;
use super::json::{Json, Member, Object};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::limits;
use crate::base::source::Source;
use crate::base::text::{listed, quoted};
use crate::formats::rows::{Convention, Entry, Rows, StateBuilder, Wildcards, wrong_length};
use crate::model::{Kind, KindId, NamedState, Puzzle};

/// The keys of the three rows, in every layout that KPuzzle has had.
pub struct Keys {
    labels: &'static [&'static str],
    twists: &'static [&'static str],
    moduli: &'static [&'static str],
}

pub const STATE: Keys = Keys {
    labels: &["pieces", "permutation"],
    twists: &["orientation"],
    moduli: &["orientationMod"],
};
pub const MOVE: Keys = Keys {
    labels: &["permutation"],
    twists: &["orientationDelta", "orientation"],
    moduli: &[],
};

pub struct OrbitReader {
    kinds: FxHashMap<String, KindId>,
    rows: [Vec<Entry>; 3],
    /// The undeclared orbits that have drawn a warning.
    leftovers: FxHashSet<String>,
}

impl OrbitReader {
    pub fn new(puzzle: &Puzzle) -> Self {
        let kinds = puzzle
            .kinds()
            .iter()
            .map(|kind| kind.name.clone())
            .zip((0..).map(KindId))
            .collect();
        Self {
            kinds,
            rows: Default::default(),
            leftovers: FxHashSet::default(),
        }
    }

    /// People cut a puzzle down by taking an orbit out of `orbits` alone, and cubing.js then
    /// ignores its rows. They are skipped only beside all the declared orbits, as otherwise the
    /// name may be a slip.
    pub fn without_leftovers<'a, 'j>(
        &mut self,
        orbits: impl Iterator<Item = &'a Member<'j>>,
        diagnostics: &mut Diagnostics,
    ) -> Vec<&'a Member<'j>> {
        let (mut declared, others): (Vec<_>, Vec<_>) =
            orbits.partition(|orbit| self.kinds.contains_key(&*orbit.key.value));
        if declared.len() < self.kinds.len() {
            declared.splice(..0, others);
            return declared;
        }
        for orbit in others
            .into_iter()
            .filter(|orbit| self.leftovers.insert(orbit.key.value.to_string()))
        {
            let message = format!("the rows of {} are skipped", quoted(&orbit.key.value));
            let warning = Diagnostic::warning("undeclared-orbit", message)
                .at(orbit.key.span, "not in `orbits`");
            diagnostics.push(warning.help("declare the orbit if it is part of the puzzle"));
        }
        declared
    }

    pub fn rows(
        &mut self,
        puzzle: &Puzzle,
        orbit: &Member,
        keys: &Keys,
    ) -> Result<Rows<'_>, Diagnostic> {
        let known = puzzle.kinds().iter().map(|kind| kind.name.as_str());
        let unknown = || Diagnostic::unknown("unknown-set", "orbit", orbit.name(), known);
        let kind = self
            .kinds
            .get(&*orbit.key.value)
            .copied()
            .ok_or_else(unknown)?;
        let object = orbit.value.object()?;
        // A misspelt key would pass for a row of zeros.
        let all = [keys.labels, keys.twists, keys.moduli].concat();
        if let Some(other) = object.others(&all).find(|member| member.value.is_array()) {
            return Err(Diagnostic::unknown(
                "unknown-key",
                "row",
                other.name(),
                all.iter().copied(),
            ));
        }
        let given = [
            Some(object.need(keys.labels)?),
            object.get(keys.twists),
            object.get(keys.moduli),
        ];
        for (entries, row) in self.rows.iter_mut().zip(given) {
            entries.clear();
            row.map_or(Ok(()), |row| read_row(row, puzzle.kind(kind), entries))?;
        }
        let [labels, twists, moduli] = &self.rows;
        Ok(Rows {
            kind,
            labels,
            twists,
            moduli,
            convention: Convention::KPUZZLE,
        })
    }
}

fn read_row(row: Json, kind: &Kind, entries: &mut Vec<Entry>) -> Result<(), Diagnostic> {
    let items = row.array()?;
    if items.len() != kind.size {
        return Err(wrong_length(kind, items.len(), row.span()));
    }
    for item in items {
        entries.push(item.integer()?);
    }
    Ok(())
}

/// The members of a pattern that are orbits rather than notes such as `$schema`.
pub fn orbits<'a, 'j>(pattern: &'a Object<'j>) -> impl Iterator<Item = &'a Member<'j>> {
    pattern
        .members
        .iter()
        .filter(|member| member.value.is_object() || member.value.is_array())
}

/// Reads one pattern, a list of them, or several in a row.
pub fn read(source: &Source, puzzle: &Puzzle, diagnostics: &mut Diagnostics) -> Vec<NamedState> {
    let (mut reader, mut builder, mut states) = (
        OrbitReader::new(puzzle),
        StateBuilder::new(puzzle),
        Vec::new(),
    );
    for value in json::values(source) {
        let Some(value) = diagnostics.keep(value) else {
            break;
        };
        for pattern in value
            .array()
            .map_or_else(|_| vec![value], Iterator::collect)
        {
            if states.len() == limits::STATES {
                let error = Diagnostic::limit(limits::STATES, "states in one file");
                diagnostics.push(error.at(pattern.span(), "one too many"));
            }
            if diagnostics.is_full() {
                return states;
            }
            let name = format!("pattern {}", states.len() + 1);
            states.extend(diagnostics.keep(state(
                pattern,
                name,
                puzzle,
                &mut reader,
                &mut builder,
            )));
        }
    }
    states
}

fn state(
    pattern: Json,
    name: String,
    puzzle: &Puzzle,
    reader: &mut OrbitReader,
    builder: &mut StateBuilder,
) -> Result<NamedState, Diagnostic> {
    let outer = pattern.object()?;
    let name = outer
        .get(&["name"])
        .and_then(|name| name.string().ok())
        .map_or(name, |own| own.value.into());
    // `JSON.stringify` of a cubing.js pattern wraps the rows.
    let pattern = outer
        .get(&["patternData", "stateData"])
        .map_or(Ok(outer), Json::object)?;
    builder.begin();
    for orbit in orbits(&pattern) {
        builder.add(&reader.rows(puzzle, orbit, &STATE)?, Wildcards::Refused)?;
    }
    if orbits(&pattern).count() < puzzle.kinds().len() {
        let mut is_given = vec![false; puzzle.kinds().len()];
        orbits(&pattern).for_each(|orbit| is_given[reader.kinds[&*orbit.key.value].index()] = true);
        let missing = puzzle
            .kinds()
            .iter()
            .zip(is_given)
            .filter(|each| !each.1)
            .map(|(kind, _)| quoted(&kind.name));
        return Err(Diagnostic::error(
            "missing-key",
            format!("this pattern leaves out {}", listed(missing, 5)),
        )
        .at(pattern.span, "in this pattern")
        .help("a pattern has rows for every orbit"));
    }
    builder.finish(name, pattern.span)
}
