//! `invariant draw`.

use std::path::{Path, PathBuf};

use super::destination::deliver;
use super::explain::read_move;
use super::input::{Loaded, Reading};
use super::limits::Limits;
use super::output::{refuse, reject, tell};
use super::states::States;
use super::{Failure, Finished};
use crate::analysis::Analysis;
use crate::assembly::{self, Solution};
use crate::check::{Outcome, Status};
use crate::diagnostic::Diagnostic;
use crate::model::assembly::{Assemblies, Assembly};
use crate::model::{Document, Move, NamedState, Puzzle};
use crate::picture::{Net, graph};
use crate::report::drawing::{self, AssemblyView};
use crate::source::{Source, Spanned};

#[derive(clap::Args)]
pub struct Arguments {
    /// A puzzle file in any format; - is standard input
    file: PathBuf,
    /// What to draw [default: whatever suits the file and the options]
    #[arg(value_name = "PICTURE")]
    subject: Option<Subject>,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// For `moves`: draw this move or alg instead of every generator
    #[arg(long = "move", value_name = "MOVE")]
    chosen: Vec<String>,
    /// Draw this assembly instead of the first
    #[arg(long, value_name = "NAME")]
    assembly: Option<String>,
    #[command(flatten)]
    states: States,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Subject {
    /// Each state with its verdict, and the pieces that break a law
    States,
    /// The solved puzzle, with the names of its places
    Net,
    /// M-orbits as rings of places, with their twists
    Moves,
    /// How the laws lead from all reassemblies to the reachable states
    Laws,
    /// The orbit graph, as DOT for Graphviz
    Graph,
    /// The solids of the assemblies
    Solids,
    /// One arrangement of an assembly, from two opposite corners
    Arrangement,
    /// One arrangement of an assembly, layer by layer
    Layers,
    /// The weights that prove an assembly impossible
    #[value(alias = "coloring")]
    Colouring,
    /// An arrangement if there is one, and else the colouring.
    #[value(skip)]
    Assembly,
}

impl Subject {
    fn needs_assembly(self) -> bool {
        matches!(self, Self::Arrangement | Self::Layers | Self::Colouring | Self::Assembly)
    }
}

pub fn run(arguments: &Arguments) -> Finished {
    let mut loaded = arguments.reading.load(&arguments.file)?;
    let asked = arguments.states.read(&mut loaded)?;
    let subject = arguments.subject.unwrap_or_else(|| arguments.likeliest(&loaded.document, asked.is_some()));
    let refused = |error| refuse(loaded.source.name(), error);
    arguments.check_fit(subject, &loaded.document, asked.is_some()).map_err(refused)?;
    let puzzle = &loaded.document.puzzle;
    let (text, status) = match subject {
        Subject::States => arguments.draw_states(loaded, asked.as_deref()),
        Subject::Net => (drawing::net(puzzle).map_err(refused)?.file(), Status::Fine),
        Subject::Moves => (drawing::moves(puzzle, &arguments.moves(puzzle)?).file(), Status::Fine),
        Subject::Laws => {
            let analysis = arguments.limits.within(loaded.started, |budget| Analysis::new(puzzle, budget));
            (drawing::laws(&analysis).file(), Status::Fine)
        }
        Subject::Graph => (graph::dot(puzzle), Status::Fine),
        Subject::Solids => (drawing::solids(&loaded.document.assemblies).file(), Status::Fine),
        _ => match arguments.draw_assembly(loaded, subject)? {
            Some(text) => (text, Status::Fine),
            None => return Ok(Status::Undecided),
        },
    };
    let inputs: Vec<&Path> = arguments.states.files().chain([&*arguments.file]).collect();
    deliver(arguments.output.as_deref(), &text, &inputs, status)
}

impl Arguments {
    fn writes_any_of(&self, extensions: &[&str]) -> bool {
        let own = self.output.as_deref().and_then(Path::extension);
        own.is_some_and(|own| extensions.iter().any(|each| own.eq_ignore_ascii_case(each)))
    }

    fn likeliest(&self, document: &Document, has_asked_states: bool) -> Subject {
        let (puzzle, model) = (&document.puzzle, &document.assemblies);
        let candidates = [
            (self.writes_any_of(&["dot", "gv"]), Subject::Graph),
            (!self.chosen.is_empty(), Subject::Moves),
            (self.assembly.is_some(), Subject::Assembly),
            (has_asked_states || !document.states.is_empty(), Subject::States),
            (Net::new(puzzle).is_some(), Subject::Net),
            (!puzzle.places().is_empty(), Subject::Moves),
            (!model.assemblies.is_empty(), Subject::Assembly),
        ];
        candidates
            .into_iter()
            .find_map(|(suits, subject)| suits.then_some(subject))
            .unwrap_or(Subject::Solids)
    }

    /// Refuses a picture that the file cannot give, and an option that the picture would ignore.
    fn check_fit(
        &self,
        subject: Subject,
        document: &Document,
        has_asked_states: bool,
    ) -> Result<(), Diagnostic> {
        let (model, is_graph) = (&document.assemblies, subject == Subject::Graph);
        let is_twisty = subject != Subject::Solids && !subject.needs_assembly();
        let has_no_states = !has_asked_states && document.states.is_empty();
        let lacks = [
            (
                is_twisty && document.puzzle.places().is_empty(),
                "`pieces`",
                "ask for `solids`, `arrangement` or `layers`",
            ),
            (
                subject == Subject::States && has_no_states,
                "`state`",
                "name one with --state, --alg or --facelets",
            ),
            (subject == Subject::Solids && model.solids.is_empty(), "`solid`", "ask for `moves` or `laws`"),
            (
                subject.needs_assembly() && model.assemblies.is_empty(),
                "`assembly`",
                "ask for another picture",
            ),
        ];
        if let Some((_, what, help)) = lacks.into_iter().find(|lack| lack.0) {
            return Err(Diagnostic::error("no-picture", format!("the file has no {what} to draw")).help(help));
        }
        let misplaced = [
            (!self.chosen.is_empty() && subject != Subject::Moves, "--move applies only to `moves`"),
            (
                has_asked_states && subject != Subject::States,
                "the options that name states apply only to `states`",
            ),
            (
                self.assembly.is_some() && !subject.needs_assembly(),
                "--assembly applies only to a picture of an assembly",
            ),
        ];
        if let Some((_, message)) = misplaced.into_iter().find(|option| option.0) {
            return Err(
                Diagnostic::error("misplaced-option", message).help("leave it out, or ask for that picture")
            );
        }
        let (format, other, converter) =
            if is_graph { ("DOT", "svg", "dot") } else { ("SVG", "dot", "rsvg-convert") };
        if self.writes_any_of(&["png", "jpg", "jpeg", "gif", "webp", "pdf", other]) {
            let help = format!("write to a .{} file; `{converter}` can convert it", format.to_lowercase());
            return Err(Diagnostic::error("wrong-extension", format!("this picture is written as {format}"))
                .help(help));
        }
        Ok(())
    }

    fn moves(&self, puzzle: &Puzzle) -> Result<Vec<Move>, Failure> {
        match self.chosen.is_empty() {
            true => Ok(puzzle.generators().map(|(_, each)| each.clone()).collect()),
            false => self.chosen.iter().map(|text| read_move(puzzle, text)).collect(),
        }
    }

    fn draw_states(&self, loaded: Loaded, asked: Option<&[NamedState]>) -> (String, Status) {
        let document = Document { claims: Vec::new(), assemblies: Assemblies::default(), ..loaded.document };
        let outcome = self.limits.within(loaded.started, |budget| Outcome::new(&document, asked, budget));
        (drawing::states(&outcome.analysis, &outcome.verdicts).file(), outcome.status)
    }

    /// `None` if the search gave up, which has then been said.
    fn draw_assembly(&self, loaded: Loaded, subject: Subject) -> Result<Option<String>, Failure> {
        let all = loaded.document.assemblies;
        let model = Assemblies { assemblies: vec![self.chosen_assembly(&all)?.clone()], ..all };
        let solutions = self.limits.within(loaded.started, |budget| assembly::solve(&model, budget));
        if let Solution::Undecided(why) = solutions[0] {
            tell(&format!("note: nothing was drawn, as the assembly is undecided: {why}\n"));
            return Ok(None);
        }
        let view = match subject {
            Subject::Arrangement => Some(AssemblyView::Outside),
            Subject::Layers => Some(AssemblyView::Layers),
            Subject::Colouring => Some(AssemblyView::Colouring),
            _ => None,
        };
        let picture = drawing::assembly(&model, &model.assemblies[0], &solutions[0], view);
        Ok(Some(picture.map_err(|error| refuse(loaded.source.name(), error))?.file()))
    }

    fn chosen_assembly<'a>(&self, model: &'a Assemblies) -> Result<&'a Assembly, Failure> {
        let Some(name) = &self.assembly else { return Ok(&model.assemblies[0]) };
        model.assemblies.iter().find(|each| each.name == *name).ok_or_else(|| {
            let (option, known) =
                (Source::new("--assembly", name), model.assemblies.iter().map(|each| &*each.name));
            let name = Spanned { value: option.text(), span: option.span_of(option.text()) };
            reject(&option, Diagnostic::unknown("unknown-assembly", "assembly", name, known))
        })
    }
}
