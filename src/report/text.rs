//! The report of `check`, for a person.

use rustc_hash::FxHashMap;

use super::style::{BAD, FAINT, HEADING, Page, UNSURE, WIDTH, mark, painted};
use super::{assembly, orbits};
use crate::analysis::{Analysis, Evidence, Fault, Odds, Tally, Verdict};
use crate::budget::Stopped;
use crate::check::{Judged, Outcome};
use crate::words::{counted, grouped, listed, printable};

/// Lines of laws, or of reasons for one state, shown before the rest are counted.
const MOST_LAWS: usize = 40;
const MOST_REASONS: usize = 6;
/// Names are padded to line up, unless they are longer than this.
const LONGEST_ALIGNED: usize = 28;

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
            orbits::m_orbits(&mut page, analysis.puzzle);
        }
        laws(&mut page, analysis, verbose);
        counts(&mut page, analysis);
    }
    verdicts(&mut page, analysis, &outcome.verdicts);
    page.append(&assembly::text(&document.assemblies, &outcome.assemblies, verbose));
    claims(&mut page, outcome, verbose);
    page.finish()
}

fn summary(page: &mut Page, analysis: &Analysis) {
    const NAMED: usize = 12;
    let (puzzle, count) = (analysis.puzzle, analysis.puzzle.generators().count());
    let names = listed(puzzle.generators().map(|(_, each)| &each.name), NAMED);
    let (pieces, moves) = (counted(puzzle.places().len(), "piece"), counted(count, "move"));
    let text = format!("{pieces}, {moves}{}{names}", if count == 0 { "" } else { ": " });
    page.paragraph("", &printable(&text));
}

fn laws(page: &mut Page, analysis: &Analysis, verbose: bool) {
    page.heading("Laws");
    let families = analysis.families(!verbose);
    let shown = if verbose { families.len() } else { families.len().min(MOST_LAWS) };
    let factors: Vec<String> = families[..shown].iter().map(|family| family.factor.brief()).collect();
    let factor_width = factors.iter().map(String::len).max().unwrap_or(0);
    let numbers: Vec<String> = families[..shown].iter().map(|family| family.numbers()).collect();
    let number_width = numbers.iter().map(|number| number.chars().count()).max().unwrap_or(0);
    for ((family, factor), number) in families.iter().zip(factors).zip(numbers) {
        let lead =
            format!("  {number:>number_width$}. {} ", painted(FAINT, format!("÷ {factor:<factor_width$} ")));
        page.paragraph(&lead, &printable(&family.text));
    }
    if shown < families.len() {
        let more = counted(families[shown..].iter().map(|family| family.members.len()).sum(), "more law");
        page.line(painted(FAINT, format!("  … and {more}; --verbose lists them all.")));
    }
    match analysis.completeness {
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
        Err(why) => {
            page.paragraph("  ", &painted(UNSURE, format!("Whether there are others is undecided: {why}.")))
        }
    }
}

fn counts(page: &mut Page, analysis: &Analysis) {
    page.heading("Counts");
    page.paragraph("  reassemblies  ", &analysis.configurations.on_screen());
    let bound = if analysis.puzzle.bandaging.is_some() { "at most " } else { "" };
    let mut line = |lead: &str, tally: &Result<Tally, Stopped>| match tally {
        Ok(Tally { count, formula }) => {
            let number = format!("{bound}{}", count.on_screen());
            let Some(formula) = formula.as_ref().filter(|formula| **formula != count.brief()) else {
                return page.paragraph(lead, &number);
            };
            if lead.len() + number.len() + formula.chars().count() + 3 <= WIDTH {
                page.line(format!("{lead}{number} = {formula}"));
            } else {
                page.paragraph(lead, &number);
                page.paragraph(&format!("{}= ", " ".repeat(lead.len())), formula);
            }
        }
        Err(why) => page.paragraph(lead, &painted(UNSURE, format!("undecided: {why}"))),
    };
    if analysis.puzzle.has_look_alikes() {
        line("  order         ", &analysis.order);
        line("  states        ", &analysis.states);
    } else {
        line("  order, states ", &analysis.order);
    }
    if let Some(text) = analysis.odds().and_then(|odds| chances(&odds, bound)) {
        page.paragraph("  ", &text);
    }
}

/// `bound` is "at most " if the count of states is only that.
fn chances(odds: &Odds, bound: &str) -> Option<String> {
    let Odds { with_fixed_pieces_kept: kept, of_all } = odds;
    let first = match kept.is_one() {
        true if !bound.is_empty() => return None,
        true => "Every reassembly can be solved".to_owned(),
        false => format!("A random reassembly can be solved with a chance of {bound}1 in {}", kept.brief()),
    };
    Some(match kept == of_all {
        true => first + ".",
        false => format!(
            "{first}, if the pieces that never leave their places stay where they are, and untwisted unless a move \
             twists them. With those loose too, which counts each way to hold the puzzle apart, the chance is \
             {bound}1 in {}.",
            of_all.brief()
        ),
    })
}

pub fn verdicts(page: &mut Page, analysis: &Analysis, verdicts: &[Judged]) {
    if verdicts.is_empty() {
        return;
    }
    page.heading("States");
    let lengths = verdicts.iter().map(|judged| judged.state.name.chars().count());
    let width = lengths.filter(|&length| length <= LONGEST_ALIGNED).max().unwrap_or(0);
    // Many states break the same laws in the same way.
    let mut explained = FxHashMap::<&[Fault], String>::default();
    for Judged { state, verdict, faults, has_rows_of_a_move } in verdicts {
        let lead = format!("  {} {:<width$}  ", mark(verdict.is_reachable()), printable(&state.name));
        match verdict {
            Verdict::Reachable => page.line(lead + "reachable"),
            Verdict::Undecided(why) => page.line(format!("{lead}undecided: {why}")),
            Verdict::Unreachable(_) => {
                page.line(lead + "unreachable");
                page.append(explained.entry(faults).or_insert_with(|| reasons(analysis, faults)));
            }
        }
        if *has_rows_of_a_move {
            page.paragraph("      ", super::ROWS_OF_A_MOVE);
        }
    }
    if verdicts.len() > MOST_LAWS / 4 {
        let count = |outcome| {
            grouped(verdicts.iter().filter(|judged| judged.verdict.is_reachable() == outcome).count())
        };
        page.line(format!(
            "  {} reachable, {} unreachable, {} undecided",
            count(Some(true)),
            count(Some(false)),
            count(None)
        ));
    }
}

/// Indented lines that say which laws are broken, and how.
pub fn reasons(analysis: &Analysis, faults: &[Fault]) -> String {
    let mut page = Page::default();
    let (joint, single): (Vec<&Fault>, Vec<&Fault>) =
        faults.iter().partition(|each| each.breach.evidence == Evidence::Jointly);
    let lead = |fault: &Fault| format!("      {} ", painted(BAD, format!("law {}:", fault.breach.law + 1)));
    for fault in single.iter().take(MOST_REASONS) {
        let text = format!("{} {}", analysis.law_text(fault.breach.law), analysis.reason(fault).finding());
        page.paragraph(&lead(fault), &printable(&text));
    }
    if !joint.is_empty() {
        page.line("      However the hidden twists and look-alike pieces are read, one of these is broken:");
        joint
            .iter()
            .take(MOST_REASONS)
            .for_each(|fault| page.paragraph(&lead(fault), &printable(&analysis.law_text(fault.breach.law))));
    }
    let left_out = single.len().saturating_sub(MOST_REASONS) + joint.len().saturating_sub(MOST_REASONS);
    if left_out > 0 {
        page.line(format!("      … and {}; --json lists them all.", counted(left_out, "more law")));
    }
    page.finish()
}

fn claims(page: &mut Page, outcome: &Outcome, verbose: bool) {
    if outcome.claims.is_empty() {
        return;
    }
    page.heading("Claims");
    for (claim, tested) in &outcome.claims {
        page.paragraph(&format!("  {} ", mark(tested.holds)), &printable(&claim.text));
        let detail = match tested.holds {
            Some(true) if !verbose => continue,
            Some(_) => format!("wanted {}, found {}", tested.wanted, tested.found),
            None => format!("wanted {}, but that is undecided: {}", tested.wanted, tested.found),
        };
        page.paragraph("      ", &printable(&detail));
    }
}
