//! Looks up the names in claims.

use rustc_hash::FxHashMap;

use super::arithmetic::Scope;
use super::assembly;
use super::places::PlaceNames;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::formats::puzzle::syntax::ast::PlaceRef;
use crate::formats::puzzle::syntax::{Name, ast};
use crate::model::{Claim, Document, KindId, Subject, TwistyClaim};

pub fn claims(
    written: &[ast::Claim],
    document: &Document,
    scope: &Scope,
    diagnostics: &mut Diagnostics,
) -> Vec<Claim> {
    let puzzle = &document.puzzle;
    let kinds = Names::new(puzzle.kinds().iter().map(|kind| kind.name.as_str()));
    let states = Names::new(document.states.iter().map(|state| state.name.as_str()));
    let moves = puzzle.moves().iter().map(|each| each.name.as_str());
    let kind = |name| kinds.find("unknown-kind", "kind", name).map(KindId::new);
    let mut places = None;
    let mut claims = Vec::new();
    for claim in written {
        if diagnostics.is_full() {
            break;
        }
        let twisty = match &claim.subject {
            ast::Subject::Assembly(about) => {
                let subject = diagnostics.keep(assembly::claim(about, &document.assemblies, scope));
                claims
                    .extend(subject.map(|subject| with_subject(claim, Subject::Assembly(subject))));
                continue;
            }
            ast::Subject::Sum(name, modulus) => kind(*name).and_then(|kind| {
                let modulus =
                    scope.evaluate_within(modulus, 1..=u32::MAX.into(), "a modulus")? as u32;
                Ok(TwistyClaim::Sum { kind, modulus })
            }),
            ast::Subject::Unambiguous(name) => kind(*name).map(TwistyClaim::Unambiguous),
            ast::Subject::Ambiguous(range @ PlaceRef::Range(..), _) => Err(Diagnostic::error(
                "bad-place",
                "this claim is about one place",
            )
            .at(range.span(), "a range")
            .help("write one claim for each place")),
            ast::Subject::Ambiguous(place, name) => {
                let places = places.get_or_insert_with(|| PlaceNames::new(puzzle, scope));
                let Some(slot) = places.slots(&[*place], diagnostics).pop() else {
                    continue;
                };
                (puzzle.move_named(name.value))
                    .map(|under| TwistyClaim::Ambiguous {
                        place: slot.value.place,
                        under,
                    })
                    .ok_or_else(|| {
                        Diagnostic::unknown("unknown-move", "move", *name, moves.clone())
                    })
            }
            ast::Subject::Order(count) | ast::Subject::States(count)
                if puzzle.places().is_empty() =>
            {
                Err(
                    Diagnostic::error("no-places", "this claim needs a puzzle with `pieces`")
                        .at(count.span, "there is nothing to count")
                        .help("for an assembly, write `expect arrangements NAME = …`"),
                )
            }
            ast::Subject::Order(count) => scope.evaluate(count).map(TwistyClaim::Order),
            ast::Subject::States(count) => scope.evaluate(count).map(TwistyClaim::States),
            &ast::Subject::Reachable(name, wanted) => states
                .find("unknown-state", "state", name)
                .map(|state| TwistyClaim::Reachable { state, wanted }),
        };
        claims.extend(
            diagnostics
                .keep(twisty)
                .map(|twisty| with_subject(claim, Subject::Twisty(twisty))),
        );
    }
    claims
}

fn with_subject(written: &ast::Claim, subject: Subject) -> Claim {
    Claim {
        text: written.text.clone(),
        span: written.span,
        negated: written.negated,
        subject,
    }
}

struct Names<'a> {
    in_order: Vec<&'a str>,
    index: FxHashMap<&'a str, usize>,
}

impl<'a> Names<'a> {
    fn new(names: impl Iterator<Item = &'a str>) -> Self {
        let in_order: Vec<&str> = names.collect();
        Self {
            index: in_order.iter().copied().zip(0..).collect(),
            in_order,
        }
    }

    fn find(&self, code: &'static str, noun: &str, name: Name) -> Result<usize, Diagnostic> {
        let unknown = || Diagnostic::unknown(code, noun, name, self.in_order.iter().copied());
        self.index.get(name.value).copied().ok_or_else(unknown)
    }
}
