//! Checks solids, assemblies and their claims, and builds their model.

mod builder;
mod cells;
mod choices;
mod claims;
mod clauses;
mod puts;

use rustc_hash::FxHashMap;

use self::builder::Builder;
pub use self::claims::claim;
use super::arithmetic::Scope;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::limits;
use crate::base::source::Spanned;
use crate::base::text::{closest, quoted};
use crate::formats::puzzle::syntax::Name;
use crate::formats::puzzle::syntax::assembly::AssemblyStatement;
use crate::model::assembly::Assemblies;

pub fn assemblies(
    written: &[AssemblyStatement],
    base: Spanned<&Assemblies>,
    scope: &Scope,
    diagnostics: &mut Diagnostics,
) -> Assemblies {
    let mut builder = Builder::new(scope);
    let errors_before = diagnostics.errors.len();
    diagnostics.keep(builder.inherit(base));
    for statement in written {
        if let (AssemblyStatement::Solid(solid), false) = (statement, diagnostics.is_full()) {
            diagnostics.keep(builder.solid(solid));
        }
    }
    // Every `put` of a solid that could not be read would be an error too.
    if diagnostics.errors.len() > errors_before {
        return Assemblies::default();
    }
    let labels_on_solids = builder.reader.labels.len();
    // Blank solids are waiting for `design` to mark them.
    let awaits_marks = builder.solids.iter().all(|solid| solid.body.is_blank());
    let (mut assemblies, mut seen) = (Vec::new(), FxHashMap::default());
    for statement in written {
        if let (AssemblyStatement::Assembly { name, clauses }, false) =
            (statement, diagnostics.is_full())
        {
            if let Some(first) = seen.insert(name.value, name.span) {
                diagnostics.push(Diagnostic::duplicate("assembly", *name, first));
            } else if seen.len() > limits::ASSEMBLIES {
                diagnostics.push(
                    Diagnostic::limit(limits::ASSEMBLIES, "assemblies")
                        .at(name.span, "one too many"),
                );
            }
            assemblies.extend(builder.assembly(*name, clauses, awaits_marks, diagnostics));
        }
    }
    let (known, unknown) = builder.reader.labels.split_at(labels_on_solids);
    if !awaits_marks {
        unknown
            .iter()
            .take(limits::ERRORS)
            .for_each(|&label| diagnostics.push(on_no_solid(label, known)));
    }
    let labels = builder
        .reader
        .labels
        .iter()
        .map(|name| name.value.to_owned())
        .collect();
    Assemblies {
        labels,
        colours: builder
            .reader
            .colours
            .iter()
            .map(|&name| name.to_owned())
            .collect(),
        solids: builder.solids,
        assemblies,
        is_from_burrtools: false,
    }
}

fn on_no_solid(label: Name, known: &[Name]) -> Diagnostic {
    let help = match closest(label.value, known.iter().map(|name| name.value)) {
        Some(likely) => format!("did you mean {}?", quoted(likely)),
        None => "no face can ever match it".to_owned(),
    };
    Diagnostic::warning(
        "unused-label",
        format!("no solid has the label {}", quoted(label.value)),
    )
    .at(label.span, "first used here")
    .help(help)
}
