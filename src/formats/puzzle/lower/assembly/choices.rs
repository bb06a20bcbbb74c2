//! The rules that leave a choice: ranges of copies, the solids to use, optional cells and colours.

use std::collections::{BTreeMap, BTreeSet};

use super::cells::{Reader, outside};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::base::source::Span;
use crate::formats::puzzle::lower::arithmetic::Scope;
use crate::formats::puzzle::syntax::{Expr, Name, Operation, assembly as ast};
use crate::model::assembly::{Cell, Colour, Copies};

/// `what` names the number, as in "the number of copies".
pub fn range(written: &ast::Range, scope: &Scope, what: &str) -> Result<Copies, Diagnostic> {
    // Keywords are not reserved, so a `let any` goes first.
    let is_any = |expr: &Expr| match &expr.postfix[..] {
        [only] => matches!(only.value, Operation::Name(name)
            if name.eq_ignore_ascii_case("any") && scope.get(name).is_none()),
        _ => false,
    };
    let number = |expr| Ok(scope.evaluate_within(expr, 0..=limits::CELLS as i64, what)? as u64);
    let (least, most) = match (&written.first, &written.last) {
        (only, None) if is_any(only) => return Ok(Copies::ANY),
        (only, None) => return number(only).map(Copies::exactly),
        (first, Some(last)) if is_any(last) => (number(first)?, u64::MAX),
        (first, Some(last)) => (number(first)?, number(last)?),
    };
    if least > most {
        return Err(
            Diagnostic::error("bad-range", format!("the range {least}..{most} is empty"))
                .at(written.first.span, "this is the greater")
                .help("write the lesser number first"),
        );
    }
    Ok(Copies { least, most })
}

/// Cells that must belong to the solid or region that `noun` names.
pub fn part_of<'a>(
    reader: &mut Reader<'a>,
    shape: &ast::Shape<'a>,
    (noun, contains): (&str, &dyn Fn(Cell) -> bool),
) -> Result<BTreeMap<Cell, Span>, Diagnostic> {
    let listing = reader.shape_or_nothing(shape, "shape")?;
    let listing = listing.without_faces("this rule is about whole cells")?;
    match listing.cells.iter().find(|&(&cell, _)| !contains(cell)) {
        Some((&cell, &span)) => Err(outside(cell, span, noun)),
        None => Ok(listing.cells),
    }
}

/// Adds one `colour` to those that the cells have so far.
pub fn paint<'a>(
    reader: &mut Reader<'a>,
    written: &ast::Paint<'a>,
    whole: (&str, &dyn Fn(Cell) -> bool),
    colours: &mut BTreeMap<Cell, Colour>,
) -> Result<(), Diagnostic> {
    let colour = reader.colour(written.colour);
    for (cell, span) in part_of(reader, &written.shape, whole)? {
        if colours.insert(cell, colour).is_some() {
            return Err(Diagnostic::error(
                "listed-twice",
                format!("the cell {cell} has two colours"),
            )
            .at(span, "coloured again here")
            .help("take it out of one of them with `minus`"));
        }
    }
    Ok(())
}

pub fn matching<'a>(
    reader: &mut Reader<'a>,
    pairs: &[[Name<'a>; 2]],
) -> BTreeSet<(Colour, Colour)> {
    let pair = |&[piece, region]: &[_; 2]| (reader.colour(piece), reader.colour(region));
    pairs.iter().map(pair).collect()
}
