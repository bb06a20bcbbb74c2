//! Move sequences, for a person: the solutions of `solve`, and the twists of `explain`.

use super::style::{FAINT, HEADING, Page, UNSURE, mark, painted};
use super::verdicts::reasons;
use crate::base::stop::Stop;
use crate::base::text::{counted, listed, printable};
use crate::check::Judged;
use crate::formats::puzzle::MoveList;
use crate::twisty::{Analysis, FewTwists, Verdict, Witness};
use crate::wording::{Names, remark_text};

fn solved_in(alg: &MoveList) -> String {
    let (moves, rotations) = (alg.length - alg.rotations, alg.rotations);
    match (moves, rotations) {
        (0, _) => "solved already, but held another way".to_owned(),
        (_, 0) => format!("solved in {}", counted(moves, "move")),
        _ => format!(
            "solved in {}, after {}",
            counted(moves, "move"),
            counted(rotations, "rotation")
        ),
    }
}

/// `solutions` has an entry for each verdict, which is `None` unless the state is reachable.
pub fn solutions(
    analysis: &Analysis,
    verdicts: &[Judged],
    solutions: &[Option<Result<MoveList, Stop>>],
) -> String {
    let mut page = Page::default();
    for (judged, solution) in verdicts.iter().zip(solutions) {
        let mut headline = |holds, what: &str| {
            page.line(format!(
                "{} {}: {what}",
                mark(holds),
                printable(&judged.state.name)
            ))
        };
        match (&judged.verdict, solution) {
            (_, Some(Ok(alg))) if alg.length == 0 => headline(Some(true), "solved already"),
            (_, Some(Ok(alg))) => {
                headline(Some(true), &solved_in(alg));
                // One line, so that it can be copied or piped whole.
                page.line(format!("  {}", printable(&alg.text)));
            }
            (_, Some(Err(why))) => {
                headline(None, &format!("reachable, but no moves were found: {why}"))
            }
            (Verdict::Undecided(why), None) => headline(None, &format!("undecided: {why}")),
            (_, None) => {
                headline(Some(false), "unreachable");
                page.append(&reasons(analysis, &judged.faults));
            }
        }
        if let Some(remark) = &judged.remark {
            page.paragraph("      ", &printable(&remark_text(analysis.puzzle, remark)));
        }
    }
    page.finish()
}

/// `left_out` counts the orbits that were not examined.
pub fn twists(analysis: &Analysis, found: &[FewTwists], left_out: usize) -> String {
    let mut page = Page::default();
    page.line(painted(
        HEADING,
        "The fewest pieces that can be twisted, with all else left as it is",
    ));
    if found.is_empty() {
        page.line("None: no piece in question can sit in a place in more than one way.");
    }
    for FewTwists {
        orbit: id,
        one,
        two,
    } in found
    {
        let orbit = &analysis.orbits.list[*id];
        let law = match orbit.sum_modulus {
            1 => "no sum law".to_owned(),
            modulus => format!("sum kept mod {modulus}"),
        };
        page.heading(&printable(&format!(
            "Of {} (fold {}, {law})",
            Names::of(analysis).pieces(&[*id]),
            orbit.fold
        )));
        let culprit = if orbit.sum_modulus == orbit.fold {
            "the sum law forbids it"
        } else {
            "the other laws forbid it"
        };
        witness(
            &mut page,
            analysis,
            one,
            &format!("No sequence twists one piece alone: {culprit}."),
        );
        if let Some(two) = two {
            witness(
                &mut page,
                analysis,
                two,
                "No sequence twists just two pieces.",
            );
        }
    }
    if left_out > 0 {
        page.line(painted(
            FAINT,
            format!(
                "\n… and {}; pick one with --orbit.",
                counted(left_out, "more orbit")
            ),
        ));
    }
    page.finish()
}

fn witness(
    page: &mut Page,
    analysis: &Analysis,
    found: &Result<Option<Witness>, Stop>,
    denial: &str,
) {
    match found {
        Ok(None) => page.line(format!("  {} {denial}", mark(Some(false)))),
        Err(why) => page.line(format!(
            "  {} {}",
            mark(None),
            painted(UNSURE, format!("Undecided: {why}."))
        )),
        Ok(Some(Witness { twists, moves })) => {
            let moves = MoveList::spell(analysis.puzzle, moves);
            let twists = twists.iter().map(|&(place, twist)| {
                let (name, fold) = (
                    printable(&analysis.puzzle.place(place).name),
                    analysis.puzzle.fold(place),
                );
                if 2 * twist > fold {
                    format!("{name} by -{}", fold - twist)
                } else {
                    format!("{name} by +{twist}")
                }
            });
            page.line(format!(
                "  {} To twist just {}, in {}:",
                mark(Some(true)),
                listed(twists, 2),
                counted(moves.length, "move")
            ));
            page.line(format!("    {}", printable(&moves.text)));
        }
    }
}
