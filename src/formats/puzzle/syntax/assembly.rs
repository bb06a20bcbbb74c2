//! The syntax trees of solids, assemblies and their claims.

use super::expr::Expr;
use super::grammar::Rule;
use super::tree::{Name, Node};
use crate::base::diagnostic::Diagnostic;
use crate::base::source::{Span, Spanned};

#[derive(Debug)]
pub enum AssemblyStatement<'a> {
    Solid {
        name: Name<'a>,
        copies: Option<Expr<'a>>,
        shape: Box<Shape<'a>>,
    },
    Assembly {
        name: Name<'a>,
        clauses: Vec<Spanned<Clause<'a>>>,
    },
}

/// One rule of an assembly. Its span is that of its keyword.
#[derive(Debug)]
pub enum Clause<'a> {
    Fill(Box<Shape<'a>>),
    TouchingAnything,
    TouchingEqual,
    TouchingPairs(Vec<[Name<'a>; 2]>),
    Show { partly: bool, cells: Cells<'a> },
    Different(Cells<'a>),
    TurnsFlat,
    Put(Name<'a>, Cells<'a>),
}

#[derive(Debug)]
pub struct Shape<'a> {
    pub whole: Whole<'a>,
    pub removed: Option<Cells<'a>>,
}

#[derive(Debug)]
pub enum Whole<'a> {
    Box(Spanned<[Expr<'a>; 3]>),
    Cells(Cells<'a>),
}

#[derive(Debug)]
pub struct Cells<'a> {
    pub listed: Vec<ListedCell<'a>>,
    /// The rows of each layer of a drawing, as written.
    pub layers: Vec<Vec<Spanned<&'a str>>>,
    pub span: Span,
}

#[derive(Debug)]
pub struct ListedCell<'a> {
    pub at: Spanned<[Expr<'a>; 3]>,
    pub marks: Vec<Mark<'a>>,
}

/// `+x=red`, or a bare `+x`.
#[derive(Debug)]
pub struct Mark<'a> {
    pub axis: usize,
    pub positive: bool,
    pub label: Option<Name<'a>>,
    pub span: Span,
}

#[derive(Debug)]
pub struct AssemblyClaim<'a> {
    pub assembly: Name<'a>,
    pub property: Property<'a>,
}

#[derive(Debug)]
pub enum Property<'a> {
    Arrangements {
        up_to_rotation: bool,
        up_to_reflection: bool,
        count: Expr<'a>,
    },
    Die {
        left: bool,
        label: Option<Name<'a>>,
    },
}

pub(super) fn statement<'a>(node: &Node<'a>) -> Result<AssemblyStatement<'a>, Diagnostic> {
    if let Some(solid) = node.find(Rule::solid) {
        let copies = solid
            .find(Rule::expr)
            .as_ref()
            .map(Expr::read)
            .transpose()?;
        return Ok(AssemblyStatement::Solid {
            name: solid.child(Rule::name).name(),
            copies,
            shape: shape(&solid)?,
        });
    }
    let assembly = node.child(Rule::assembly);
    let mut clauses = Vec::new();
    for child in assembly.children() {
        let (Some(value), Some(keyword)) = (clause(&child)?, child.children().next()) else {
            continue;
        };
        clauses.push(Spanned {
            value,
            span: keyword.span(),
        });
    }
    Ok(AssemblyStatement::Assembly {
        name: assembly.child(Rule::name).name(),
        clauses,
    })
}

fn clause<'a>(node: &Node<'a>) -> Result<Option<Clause<'a>>, Diagnostic> {
    let listed = || cells(&node.child(Rule::cells));
    Ok(Some(match node.rule() {
        Rule::fill => Clause::Fill(shape(node)?),
        Rule::touching if node.has(Rule::kw_equal) => Clause::TouchingEqual,
        Rule::touching if node.has(Rule::kw_anything) => Clause::TouchingAnything,
        Rule::touching => {
            let pair = |pair: Node<'a>| {
                Some([
                    pair.find(Rule::name)?.name(),
                    pair.children().last()?.name(),
                ])
            };
            Clause::TouchingPairs(node.all(Rule::label_pair).filter_map(pair).collect())
        }
        Rule::show => Clause::Show {
            partly: node.has(Rule::kw_partly),
            cells: listed()?,
        },
        Rule::different => Clause::Different(listed()?),
        Rule::turns_flat => Clause::TurnsFlat,
        Rule::put => Clause::Put(node.child(Rule::name).name(), listed()?),
        _ => return Ok(None),
    }))
}

fn shape<'a>(node: &Node<'a>) -> Result<Box<Shape<'a>>, Diagnostic> {
    let whole = match node.find(Rule::lengths) {
        Some(lengths) => Whole::Box(triple(&lengths)?),
        None => Whole::Cells(cells(&node.child(Rule::cells))?),
    };
    let removed = node
        .find(Rule::removed)
        .map(|removed| cells(&removed.child(Rule::cells)))
        .transpose()?;
    Ok(Box::new(Shape { whole, removed }))
}

fn cells<'a>(node: &Node<'a>) -> Result<Cells<'a>, Diagnostic> {
    let listed = node.all(Rule::cell).map(|cell| {
        Ok(ListedCell {
            at: triple(&cell)?,
            marks: cell.all(Rule::mark).map(|each| mark(&each)).collect(),
        })
    });
    let rows = |layer: Node<'a>| layer.all(Rule::string).map(|row| row.quoted()).collect();
    let layers = node.all(Rule::layer).map(rows).collect();
    Ok(Cells {
        listed: listed.collect::<Result<_, Diagnostic>>()?,
        layers,
        span: node.span(),
    })
}

fn triple<'a>(node: &Node<'a>) -> Result<Spanned<[Expr<'a>; 3]>, Diagnostic> {
    let mut parts = node.all(Rule::expr);
    let mut next = || Expr::read(&parts.next().expect("the grammar demands three numbers"));
    Ok(Spanned {
        value: [next()?, next()?, next()?],
        span: node.span().to(node.child(Rule::close_round).span()),
    })
}

fn mark<'a>(node: &Node<'a>) -> Mark<'a> {
    let (side, label) = (
        node.child(Rule::side),
        node.find(Rule::name).map(|name| name.name()),
    );
    let axis = usize::from(side.text().ends_with(['y', 'Y']))
        + 2 * usize::from(side.text().ends_with(['z', 'Z']));
    let span = label.map_or(side.span(), |label| side.span().to(label.span));
    Mark {
        axis,
        positive: side.text().starts_with('+'),
        label,
        span,
    }
}

pub(super) fn claim<'a>(node: &Node<'a>) -> Result<AssemblyClaim<'a>, Diagnostic> {
    let property = if node.has(Rule::kw_die) {
        Property::Die {
            left: node.has(Rule::kw_left),
            label: node.all(Rule::name).nth(1).map(|name| name.name()),
        }
    } else {
        Property::Arrangements {
            up_to_rotation: node.has(Rule::kw_rotation),
            up_to_reflection: node.has(Rule::kw_reflection),
            count: Expr::count_in(node)?,
        }
    };
    Ok(AssemblyClaim {
        assembly: node.child(Rule::name).name(),
        property,
    })
}
