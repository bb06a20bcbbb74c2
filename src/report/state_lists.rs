//! The output of `alg`, `random` and `cases`. The doc comments of the JSON become its schema's
//! descriptions.

use schemars::JsonSchema;
use serde::Serialize;

use super::style::{FAINT, HEADING, Page, mark, painted};
use crate::algebra::integers::on_screen;
use crate::base::text::{counted, printable};
use crate::check::AlgFinding;
use crate::formats::puzzle::CycleSpeller;
use crate::formats::spell_facelets;
use crate::model::{Board, Motion, NamedState, Puzzle, Stickers};
use crate::picture::terminal;
use crate::twisty::Case;
use crate::wording::Names;

/// Orbits that one alg's description lists.
const MOST_ORBITS: usize = 12;

/// One state.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "State")]
pub struct StateJson {
    /// As a `state` statement has them.
    pub cycles: String,
    /// One symbol for each sticker; null if the puzzle has no faces.
    pub facelets: Option<String>,
}

/// What `invariant alg --json` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Algs")]
pub struct AlgsJson<'a> {
    algs: Vec<AlgJson<'a>>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Alg")]
struct AlgJson<'a> {
    alg: &'a str,
    /// With the puzzle turned back.
    #[serde(flatten)]
    state: StateJson,
    /// How often it must be played to bring every piece home.
    order: String,
    /// Whether it leaves the puzzle looking solved, however that is held.
    solved: bool,
    /// The index of the first earlier alg with the same look.
    same_as: Option<usize>,
}

/// What `invariant random --json` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Random")]
pub struct RandomJson {
    random: Vec<StateJson>,
}

/// What `invariant cases --json` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Cases")]
pub struct CasesJson {
    /// How many there are, with the solved one.
    cases: String,
    /// The solved case comes first.
    list: Vec<CaseJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Case")]
struct CaseJson {
    /// One of its looks.
    #[serde(flatten)]
    state: StateJson,
    /// How many looks it has.
    looks: usize,
}

/// Spells the states of one puzzle.
pub struct StateSpeller<'a> {
    puzzle: &'a Puzzle,
    pub cycles: CycleSpeller<'a>,
    stickers: Stickers<'a>,
}

impl<'a> StateSpeller<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            cycles: CycleSpeller::new(puzzle),
            stickers: Stickers::new(puzzle),
        }
    }

    fn board(&self, motion: &Motion) -> Board {
        let mut board = Board::solved(self.puzzle);
        board.apply(motion);
        board
    }

    pub fn json(&self, motion: &Motion) -> StateJson {
        StateJson {
            cycles: self.cycles.spell(motion),
            facelets: spell_facelets(self.puzzle, &self.stickers, &self.board(motion)),
        }
    }

    fn net(&self, motion: &Motion) -> Option<String> {
        let board = self.board(motion);
        let symbols = spell_facelets(self.puzzle, &self.stickers, &board)?;
        terminal::net(
            &self.puzzle.faces,
            &symbols
                .chars()
                .zip(self.stickers.shown(&board))
                .collect::<Vec<_>>(),
        )
    }
}

impl<'a> AlgsJson<'a> {
    pub fn new(puzzle: &Puzzle, algs: &'a [NamedState], findings: &[AlgFinding]) -> Self {
        let speller = StateSpeller::new(puzzle);
        let algs = algs.iter().zip(findings).map(|(alg, finding)| AlgJson {
            alg: &alg.name,
            state: speller.json(&alg.state.displacement),
            order: finding.order.to_string(),
            solved: finding.is_solved,
            same_as: finding.same_as,
        });
        Self {
            algs: algs.collect(),
        }
    }
}

impl CasesJson {
    pub fn new(puzzle: &Puzzle, cases: &[Case]) -> Self {
        let speller = StateSpeller::new(puzzle);
        let list = cases.iter().map(|case| CaseJson {
            state: speller.json(&case.example),
            looks: case.size,
        });
        Self {
            cases: cases.len().to_string(),
            list: list.collect(),
        }
    }
}

/// The net is in colour, so it is drawn only on request.
pub fn algs_text(
    names: Names,
    algs: &[NamedState],
    findings: &[AlgFinding],
    has_nets: bool,
) -> String {
    let speller = StateSpeller::new(names.puzzle);
    let mut page = Page::default();
    for (at, (alg, finding)) in algs.iter().zip(findings).enumerate() {
        let number = if algs.len() > 1 {
            format!("{}. ", at + 1)
        } else {
            String::new()
        };
        let text = alg.name.split_whitespace().collect::<Vec<_>>().join(" ");
        page.line(format!(
            "{}{number}{}",
            if at == 0 { "" } else { "\n" },
            painted(HEADING, printable(&text))
        ));
        page.paragraph("  ", &summary(alg, finding));
        let labels: Vec<_> = finding
            .effects
            .iter()
            .take(MOST_ORBITS)
            .map(|effect| printable(names.orbit_label(effect.orbit)))
            .collect();
        let width = labels
            .iter()
            .map(|label| label.chars().count())
            .max()
            .unwrap_or(0);
        for (label, effect) in labels.iter().zip(&finding.effects) {
            let facts = effect.parity_and_sum.map(|(is_odd, sum)| {
                let fold = names.orbits.list[effect.orbit].fold;
                let sum = if fold > 1 {
                    format!(", sum {sum} mod {fold}")
                } else {
                    String::new()
                };
                format!(
                    "  {}",
                    painted(
                        FAINT,
                        format!("[{}{sum}]", if is_odd { "odd" } else { "even" })
                    )
                )
            });
            page.paragraph(
                &format!("  {label:width$}  "),
                &format!(
                    "{}{}",
                    printable(&speller.cycles.spell(&effect.cycles)),
                    facts.unwrap_or_default()
                ),
            );
        }
        if finding.effects.len() > MOST_ORBITS {
            page.line(format!(
                "  … and {}; --json gives every cycle.",
                counted(finding.effects.len() - MOST_ORBITS, "more orbit")
            ));
        }
        if let Some(net) = has_nets
            .then(|| speller.net(&alg.state.displacement))
            .flatten()
        {
            page.append(&format!("{}\n", net.trim_end_matches('\n')));
        }
    }
    page.finish()
}

fn summary(alg: &NamedState, finding: &AlgFinding) -> String {
    let mut text = format!("Order {}.", on_screen(&finding.order));
    if finding.is_solved {
        text += &format!(" {} It leaves the puzzle solved.", mark(Some(true)));
    }
    if let Some(first) = finding.same_as {
        text += &format!(" It does the same as alg {}.", first + 1);
    }
    if alg.hold.as_ref().is_some_and(|hold| !hold.is_identity()) {
        text += " It turns the puzzle in the hand, which is turned back here.";
    }
    text
}

/// Comments and `state` statements, so that it can be read back.
pub fn cases_text(puzzle: &Puzzle, cases: &[Case], most: usize) -> String {
    let speller = CycleSpeller::new(puzzle);
    let looks = counted(cases.iter().map(|case| case.size).sum(), "look");
    let mut text = format!(
        "# {}, with the solved one, among {looks}\n",
        counted(cases.len(), "case")
    );
    for (case, number) in cases.iter().take(most).zip(1..) {
        text += &format!(
            "state case{number} = {}  # {}\n",
            printable(&speller.spell(&case.example)),
            counted(case.size, "look")
        );
    }
    if cases.len() > most {
        text += &format!(
            "# … and {}; --all lists them.\n",
            counted(cases.len() - most, "more case")
        );
    }
    text
}
