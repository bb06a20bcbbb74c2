//! The report of `check`, for a person.

use super::style::{FAINT, HEADING, Page, UNSURE, WIDTH, mark, painted};
use super::verdicts::verdict_list;
use super::{assembly, orbits};
use crate::base::stop::Stop;
use crate::base::text::{counted, listed, printable};
use crate::check::Outcome;
use crate::twisty::{Analysis, Factored, Odds};
use crate::wording::{Names, claim_found, claim_wanted, families, formula};

/// Lines of laws shown before the rest are counted.
const MOST_LAWS: usize = 40;

#[derive(Clone, Copy)]
pub struct Heading<'a> {
    pub file_name: &'a str,
    /// If so, the file is named even when the puzzle has a title.
    pub is_one_of_several: bool,
}

pub fn report(heading: Heading, outcome: &Outcome, verbose: bool) -> String {
    let (document, analysis) = (outcome.document, &outcome.analysis);
    let mut page = Page::default();
    let title = match &document.title {
        Some(title) if heading.is_one_of_several => format!("{title} ({})", heading.file_name),
        Some(title) => title.clone(),
        None => heading.file_name.to_owned(),
    };
    page.line(painted(HEADING, printable(&title)));
    if !document.puzzle.places().is_empty() {
        summary(&mut page, analysis);
        orbits::table(&mut page, analysis, verbose);
        orbits::orientation(&mut page, analysis, verbose);
        if verbose {
            orbits::m_orbit_list(&mut page, analysis.puzzle);
        }
        laws(&mut page, analysis, verbose);
        counts(&mut page, analysis);
    }
    verdict_list(&mut page, analysis, &outcome.verdicts);
    page.append(&assembly::text(
        &document.assemblies,
        &outcome.assemblies,
        verbose,
    ));
    claims(&mut page, outcome, verbose);
    page.finish()
}

fn summary(page: &mut Page, analysis: &Analysis) {
    const NAMED: usize = 12;
    let (puzzle, count) = (analysis.puzzle, analysis.puzzle.generators().count());
    let names = listed(puzzle.generators().map(|(_, each)| &each.name), NAMED);
    let (pieces, moves) = (
        counted(puzzle.places().len(), "piece"),
        counted(count, "move"),
    );
    let text = format!(
        "{pieces}, {moves}{}{names}",
        if count == 0 { "" } else { ": " }
    );
    page.paragraph("", &printable(&text));
}

fn laws(page: &mut Page, analysis: &Analysis, verbose: bool) {
    page.heading("Laws");
    let families = families(Names::of(analysis), &analysis.laws.list, !verbose);
    let shown = if verbose {
        families.len()
    } else {
        families.len().min(MOST_LAWS)
    };
    let factors: Vec<String> = families[..shown]
        .iter()
        .map(|family| family.factor.brief())
        .collect();
    let factor_width = factors.iter().map(String::len).max().unwrap_or(0);
    let numbers: Vec<String> = families[..shown]
        .iter()
        .map(|family| family.numbers())
        .collect();
    let number_width = numbers
        .iter()
        .map(|number| number.chars().count())
        .max()
        .unwrap_or(0);
    for ((family, factor), number) in families.iter().zip(factors).zip(numbers) {
        let lead = format!(
            "  {number:>number_width$}. {} ",
            painted(FAINT, format!("÷ {factor:<factor_width$} "))
        );
        page.paragraph(&lead, &printable(&family.text));
    }
    if shown < families.len() {
        let more = counted(
            families[shown..]
                .iter()
                .map(|family| family.members.len())
                .sum(),
            "more law",
        );
        page.line(painted(
            FAINT,
            format!("  … and {more}; --verbose lists them all."),
        ));
    }
    match analysis.laws.completeness {
        Ok(()) if analysis.puzzle.bandaging.is_some() => {
            let text = "The bandaging is ignored here, and may well add laws of its own.";
            page.paragraph("  ", &painted(UNSURE, text));
        }
        Ok(()) if families.is_empty() => {
            page.line("  None: the moves reach every way of putting the puzzle together.")
        }
        Ok(()) => page.line(painted(
            FAINT,
            "  There are no others: these factors take the reassemblies down to the order.",
        )),
        Err(why) => page.paragraph(
            "  ",
            &painted(
                UNSURE,
                format!("Whether there are others is undecided: {why}."),
            ),
        ),
    }
}

fn counts(page: &mut Page, analysis: &Analysis) {
    page.heading("Counts");
    page.paragraph(
        "  reassemblies  ",
        &analysis.counts.configurations.on_screen(),
    );
    let bound = if analysis.puzzle.bandaging.is_some() {
        "at most "
    } else {
        ""
    };
    let mut line = |lead: &str, tally: &Result<Factored, Stop>| match tally {
        Ok(factored @ Factored { count, .. }) => {
            let number = format!("{bound}{}", count.on_screen());
            let Some(formula) = formula(factored).filter(|formula| *formula != count.brief())
            else {
                return page.paragraph(lead, &number);
            };
            if lead.len() + number.len() + formula.chars().count() + 3 <= WIDTH {
                page.line(format!("{lead}{number} = {formula}"));
            } else {
                page.paragraph(lead, &number);
                page.paragraph(&format!("{}= ", " ".repeat(lead.len())), &formula);
            }
        }
        Err(why) => page.paragraph(lead, &painted(UNSURE, format!("undecided: {why}"))),
    };
    if analysis.puzzle.has_look_alikes() {
        line("  order         ", &analysis.counts.order);
        line("  states        ", &analysis.counts.states);
    } else {
        line("  order, states ", &analysis.counts.order);
    }
    if let Some(text) = analysis.odds().and_then(|odds| chances(&odds, bound)) {
        page.paragraph("  ", &text);
    }
}

/// `bound` is "at most " if the count of states is only that.
fn chances(odds: &Odds, bound: &str) -> Option<String> {
    let Odds {
        with_fixed_pieces_kept: kept,
        of_all,
    } = odds;
    let first = match kept.is_one() {
        true if !bound.is_empty() => return None,
        true => "Every reassembly can be solved".to_owned(),
        false => format!(
            "A random reassembly can be solved with a chance of {bound}1 in {}",
            kept.brief()
        ),
    };
    Some(match kept == of_all {
        true => first + ".",
        false => format!(
            "{first}, if the pieces that never leave their places stay where they are, and \
             untwisted unless a move twists them. With those loose too, which counts each way to \
             hold the puzzle apart, the chance is {bound}1 in {}.",
            of_all.brief()
        ),
    })
}

fn claims(page: &mut Page, outcome: &Outcome, verbose: bool) {
    if outcome.claims.is_empty() {
        return;
    }
    page.heading("Claims");
    for (claim, tested) in &outcome.claims {
        page.paragraph(
            &format!("  {} ", mark(tested.holds)),
            &printable(&claim.text),
        );
        let (wanted, found) = (
            claim_wanted(outcome.document, claim),
            claim_found(outcome.document, tested),
        );
        let detail = match tested.holds {
            Some(true) if !verbose => continue,
            Some(_) => format!("wanted {wanted}, found {found}"),
            None => format!("wanted {wanted}, but that is undecided: {found}"),
        };
        page.paragraph("      ", &printable(&detail));
    }
}
