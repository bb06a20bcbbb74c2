//! Checks solids, assemblies and their claims, and builds their model.

mod cells;
mod puts;

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use self::cells::{Listing, Reader, outside};
use self::puts::Taken;
use super::arithmetic::Scope;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::limits;
use crate::base::source::{Span, Spanned};
use crate::base::text::{closest, quoted};
use crate::formats::puzzle::syntax::assembly as ast;
use crate::formats::puzzle::syntax::assembly::{AssemblyStatement, Clause};
use crate::formats::puzzle::syntax::{Expr, Name};
use crate::model::assembly::{
    Assemblies, Assembly, AssemblyClaim, Body, CellFace, Cube, Hand, Label, Property, Region, Show,
    Solid, Touching, UpTo,
};

pub fn assemblies(
    written: &[AssemblyStatement],
    scope: &Scope,
    diagnostics: &mut Diagnostics,
) -> Assemblies {
    let mut builder = Builder {
        reader: Reader::new(scope),
        scope,
        solids: Vec::new(),
        names: FxHashMap::default(),
    };
    let errors_before = diagnostics.errors.len();
    for statement in written {
        if let (
            AssemblyStatement::Solid {
                name,
                copies,
                shape,
            },
            false,
        ) = (statement, diagnostics.is_full())
        {
            diagnostics.keep(builder.solid(*name, copies.as_ref(), shape));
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
        solids: builder.solids,
        assemblies,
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

struct Builder<'a> {
    reader: Reader<'a>,
    scope: &'a Scope<'a>,
    solids: Vec<Solid>,
    names: FxHashMap<&'a str, (usize, Span)>,
}

impl<'a> Builder<'a> {
    fn solid(
        &mut self,
        name: Name<'a>,
        copies: Option<&Expr>,
        shape: &ast::Shape<'a>,
    ) -> Result<(), Diagnostic> {
        if let Some((_, first)) = self
            .names
            .insert(name.value, (self.solids.len(), name.span))
        {
            return Err(Diagnostic::duplicate("solid", name, first));
        } else if self.names.len() > limits::SOLIDS {
            return Err(Diagnostic::limit(limits::SOLIDS, "solids").at(name.span, "one too many"));
        }
        let most = limits::CELLS as i64;
        let copies = copies.map_or(Ok(1), |expr| {
            self.scope
                .evaluate_within(expr, 0..=most, "the number of copies")
        })?;
        let listing = self.reader.shape(shape, "solid")?;
        if listing.cells.len() > limits::SOLID_CELLS {
            return Err(Diagnostic::limit(limits::SOLID_CELLS, "cells in a solid")
                .at(listing.span, "too large"));
        }
        let labels = listing.surface_labels()?;
        let label = |face| labels.get(&face).copied().unwrap_or_default();
        let body = Body::new(listing.cells.keys().map(|&cell| Cube {
            cell,
            labels: CellFace::all_of(cell).map(label),
        }));
        self.solids.push(Solid {
            name: name.value.to_owned(),
            copies: copies as usize,
            body,
        });
        Ok(())
    }

    fn assembly(
        &mut self,
        name: Name,
        clauses: &[Spanned<Clause<'a>>],
        awaits_marks: bool,
        diagnostics: &mut Diagnostics,
    ) -> Option<Assembly> {
        diagnostics.keep(check_repeats(clauses))?;
        let region = diagnostics.keep(self.region(name, clauses))?;
        let flat = clauses
            .iter()
            .any(|clause| matches!(clause.value, Clause::TurnsFlat));
        let mut assembly = Assembly {
            name: name.value.to_owned(),
            region,
            flat,
            ..Assembly::default()
        };
        let mut taken = Taken::new(awaits_marks);
        for clause in clauses {
            if diagnostics.is_full() {
                return None;
            }
            diagnostics.keep(self.add_clause(&mut assembly, &clause.value, &mut taken));
        }
        Some(assembly)
    }

    fn region(
        &mut self,
        name: Name,
        clauses: &[Spanned<Clause<'a>>],
    ) -> Result<Region, Diagnostic> {
        for clause in clauses {
            if let Clause::Fill(shape) = &clause.value {
                let listing = self
                    .reader
                    .shape(shape, "region")?
                    .without_faces("labels on the outside go in `show`")?;
                return Ok(Region::new(listing.cells.into_keys()));
            }
        }
        Err(Diagnostic::error(
            "no-region",
            format!("the assembly {} has no region", quoted(name.value)),
        )
        .at(name.span, "nothing to fill")
        .help("add one, like `fill box(3, 3, 3)`"))
    }

    fn add_clause(
        &mut self,
        assembly: &mut Assembly,
        clause: &Clause<'a>,
        taken: &mut Taken,
    ) -> Result<(), Diagnostic> {
        match clause {
            Clause::Fill(_) | Clause::TurnsFlat | Clause::TouchingAnything => {}
            Clause::TouchingEqual => assembly.touching = Touching::Equal,
            Clause::TouchingPairs(pairs) => {
                let pairs = pairs
                    .iter()
                    .map(|pair| pair.map(|name| self.reader.label(name)));
                assembly.touching =
                    Touching::Pairs(pairs.map(|[a, b]| (a.min(b), a.max(b))).collect());
            }
            Clause::Show { partly, cells } => {
                let listing = self.faces(cells, &assembly.region)?;
                if let Some((face, mark)) = listing
                    .faces
                    .iter()
                    .find(|&(&face, _)| !assembly.region.is_outer(face))
                {
                    return Err(Diagnostic::error(
                        "inner-face",
                        format!("the face {face} is not on the outside"),
                    )
                    .at(
                        mark.span,
                        format!("hidden by the cell {}", face.across().cell),
                    )
                    .help(
                        "`show` is about outer faces; `touching` and `put` are about inner ones",
                    ));
                }
                assembly.show = Some(Show {
                    partly: *partly,
                    labels: listing.labels()?,
                });
            }
            Clause::Different(cells) => assembly
                .different
                .push(different(&self.faces(cells, &assembly.region)?)?),
            Clause::Put(name, cells) => {
                let known = self.solids.iter().map(|solid| solid.name.as_str());
                let unknown = || Diagnostic::unknown("unknown-solid", "solid", *name, known);
                let &(index, _) = self.names.get(name.value).ok_or_else(unknown)?;
                let put = taken.put(
                    (index, &self.solids[index]),
                    &self.reader.cells(cells, false)?,
                    assembly,
                )?;
                assembly.puts.push(put);
            }
        }
        Ok(())
    }

    /// A list of faces of the region's cells.
    fn faces(&mut self, cells: &ast::Cells<'a>, region: &Region) -> Result<Listing, Diagnostic> {
        let listing = self.reader.cells(cells, true)?;
        match listing
            .cells
            .iter()
            .find(|&(&cell, _)| !region.contains(cell))
        {
            Some((&cell, &span)) => Err(outside(cell, span, "region")),
            None => Ok(listing),
        }
    }
}

fn different(listing: &Listing) -> Result<BTreeSet<CellFace>, Diagnostic> {
    let fault = |span, label| {
        Diagnostic::error("bad-face", "`different` takes faces without labels")
            .at(span, label)
            .help("write it like `different { (0,0,0)[+z] (1,0,0)[+z] }`")
    };
    let is_bare = |cell| {
        !CellFace::all_of(cell)
            .iter()
            .any(|face| listing.faces.contains_key(face))
    };
    if let Some(mark) = listing.faces.values().find(|mark| mark.value.is_some()) {
        Err(fault(mark.span, "this face has a label"))
    } else if let Some((_, &span)) = listing.cells.iter().find(|&(&cell, _)| is_bare(cell)) {
        Err(fault(span, "this cell names no side"))
    } else if listing.faces.len() > limits::DIFFERENT_FACES {
        Err(
            Diagnostic::limit(limits::DIFFERENT_FACES, "faces in one `different`")
                .at(listing.span, "too many"),
        )
    } else {
        Ok(listing.faces.keys().copied().collect())
    }
}

/// Only `different` and `put` may come more than once.
fn check_repeats(clauses: &[Spanned<Clause>]) -> Result<(), Diagnostic> {
    let mut seen = FxHashMap::default();
    for clause in clauses {
        let keyword = match clause.value {
            Clause::Different(_) | Clause::Put(..) => continue,
            Clause::Fill(_) => "fill",
            Clause::Show { .. } => "show",
            Clause::TurnsFlat => "turns flat",
            Clause::TouchingAnything | Clause::TouchingEqual | Clause::TouchingPairs(_) => {
                "touching"
            }
        };
        if let Some(first) = seen.insert(keyword, clause.span) {
            return Err(Diagnostic::error(
                "listed-twice",
                format!("this assembly has `{keyword}` twice"),
            )
            .at(clause.span, "again here")
            .at(first, "first here")
            .help("join them into one"));
        }
    }
    Ok(())
}

pub fn claim(
    written: &ast::AssemblyClaim,
    model: &Assemblies,
    scope: &Scope,
) -> Result<AssemblyClaim, Diagnostic> {
    let names = model
        .assemblies
        .iter()
        .map(|assembly| assembly.name.as_str());
    let assembly = find(names, "unknown-assembly", "assembly", written.assembly)?;
    let property = match &written.property {
        ast::Property::Arrangements {
            up_to_rotation,
            up_to_reflection,
            count,
        } => {
            let up_to = up_to_rotation
                .then_some(UpTo::Rotation)
                .or(up_to_reflection.then_some(UpTo::Reflection));
            Property::Arrangements(up_to, scope.evaluate(count)?)
        }
        ast::Property::Die { left, label } => {
            let number = |name| {
                find(
                    model.labels.iter().map(String::as_str),
                    "unknown-label",
                    "label",
                    name,
                )
            };
            let label = label
                .map(number)
                .transpose()?
                .map(|number| Label(number as u32));
            Property::Die(if *left { Hand::Left } else { Hand::Right }, label)
        }
    };
    Ok(AssemblyClaim { assembly, property })
}

fn find<'a>(
    known: impl Iterator<Item = &'a str> + Clone,
    code: &'static str,
    noun: &str,
    name: Name,
) -> Result<usize, Diagnostic> {
    known
        .clone()
        .position(|each| each == name.value)
        .ok_or_else(|| Diagnostic::unknown(code, noun, name, known))
}
