//! Declares kinds and their places.

use rustc_hash::FxHashMap;

use super::arithmetic::Scope;
use super::ranges::NameRange;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::limits;
use crate::base::source::{Span, Spanned};
use crate::base::text::{counted, quoted};
use crate::formats::puzzle::syntax::Name;
use crate::formats::puzzle::syntax::ast::{Pieces, PlaceRef};
use crate::model::Puzzle;

/// Adds to the kinds that `puzzle` has, which stand at `inherited`.
pub fn declare(
    mut puzzle: Puzzle,
    inherited: Span,
    statements: &[Pieces],
    scope: &Scope,
    diagnostics: &mut Diagnostics,
) -> Puzzle {
    let names: Vec<String> = puzzle
        .kinds()
        .iter()
        .map(|kind| kind.name.clone())
        .collect();
    let mut kinds: FxHashMap<&str, Span> = names
        .iter()
        .map(|name| (name.as_str(), inherited))
        .collect();
    let mut spans = vec![inherited; puzzle.places().len()];
    for pieces in statements {
        if diagnostics.is_full() {
            break;
        }
        match kinds.insert(pieces.name.value, pieces.name.span) {
            Some(first) => diagnostics.push(Diagnostic::duplicate("kind", pieces.name, first)),
            None => drop(diagnostics.keep(declare_kind(&mut puzzle, pieces, scope, &mut spans))),
        }
    }
    let mut seen = FxHashMap::with_capacity_and_hasher(spans.len(), Default::default());
    for (place, &span) in puzzle.places().iter().zip(&spans) {
        let name = Spanned {
            value: place.name.as_str(),
            span,
        };
        if let Some(first) = seen
            .insert(name.value, span)
            .filter(|_| !diagnostics.is_full())
        {
            diagnostics.push(
                Diagnostic::duplicate("place", name, first)
                    .help("place names are unique across kinds"),
            );
        }
    }
    puzzle
}

/// Appends to `spans` where each new place is declared.
fn declare_kind(
    puzzle: &mut Puzzle,
    pieces: &Pieces,
    scope: &Scope,
    spans: &mut Vec<Span>,
) -> Result<(), Diagnostic> {
    let fold = match &pieces.fold {
        Some(fold) => scope
            .evaluate_within(fold, 1..=limits::FOLD.into(), "the fold")
            .map_err(|error| {
                error.help(
                "the fold is the number of ways a piece can sit in a place; leave it out if there \
                 is one",
            )
            })?,
        None => 1,
    };
    // Each name, with the index of the entry that declares it.
    let mut names: Vec<(String, usize)> = Vec::new();
    for (entry, (place, slots)) in pieces.places.iter().enumerate() {
        match *place {
            PlaceRef::Whole(name) => names.push((name.value.to_owned(), entry)),
            PlaceRef::Range(first, last) => {
                let range = NameRange::new(first, last, scope)?;
                if puzzle.places().len() + names.len() + range.size() > limits::PLACES {
                    return Err(
                        Diagnostic::limit(limits::PLACES, "places").at(place.span(), "too many")
                    );
                }
                names.extend(range.names().map(|name| (name, entry)));
            }
            PlaceRef::Slot(..) => {
                return Err(
                    Diagnostic::error("bad-place", "a place's name cannot hold a dot")
                        .at(place.span(), "this names a slot")
                        .help("name the slots in square brackets, like `a[north east south west]`"),
                );
            }
        }
        if let Some(slots) = slots {
            check_slot_names(slots, fold as usize)?;
        }
    }
    if names.is_empty() {
        return Err(Diagnostic::error(
            "no-places",
            format!("the kind {} has no places", quoted(pieces.name.value)),
        )
        .at(pieces.name.span, "empty")
        .help("list them between the braces, like `{ A B C }` or `{ 1..20 }`"));
    }
    let kind = puzzle
        .add_kind(
            pieces.name.value.to_owned(),
            fold as u32,
            names.len(),
            |at| std::mem::take(&mut names[at].0),
        )
        .map_err(|error| error.at(pieces.name.span, "in this kind"))?;
    let mut slot_bytes = 0;
    for (id, (_, entry)) in puzzle.kind(kind).places().zip(names) {
        let (place, slots) = &pieces.places[entry];
        spans.push(place.span());
        let slots = slots.iter().flat_map(|slots| &slots.value);
        slot_bytes += slots.clone().map(|name| name.value.len()).sum::<usize>();
        if slot_bytes > limits::FILE_BYTES {
            return Err(Diagnostic::limit(limits::FILE_BYTES, "bytes of slot names")
                .at(place.span(), "too many"));
        }
        puzzle.place_mut(id).slot_names = slots.map(|name| name.value.to_owned()).collect();
    }
    Ok(())
}

fn check_slot_names(slots: &Spanned<Vec<Name>>, fold: usize) -> Result<(), Diagnostic> {
    if slots.value.len() != fold {
        let message = format!(
            "this place names {}, but its fold is {fold}",
            counted(slots.value.len(), "slot")
        );
        return Err(Diagnostic::error("slot-count", message)
            .at(slots.span, format!("wanted {}", counted(fold, "name")))
            .help("name every slot, clockwise from the reference slot, or change the `fold`"));
    }
    let mut seen = FxHashMap::default();
    let repeat = slots
        .value
        .iter()
        .find_map(|name| Some((*name, seen.insert(name.value, name.span)?)));
    repeat.map_or(Ok(()), |(name, first)| {
        Err(Diagnostic::duplicate("slot", name, first))
    })
}
