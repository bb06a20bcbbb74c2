//! Reads twsearch `.tws` and ksolve+ `.def` definitions. One grew from the other, so each dialect
//! takes the other's keywords too.

use rustc_hash::{FxHashMap, FxHashSet};

use super::bandages::Bandages;
use super::comments::commented_names;
use super::dialect::{Dialect, KEYWORDS};
use super::scanner::{Block, BlockReader, Scanner, Word};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::limits;
use crate::base::source::{Source, Span, Spanned};
use crate::base::text::{closest, quoted};
use crate::formats::naming::{name_places, unused_name};
use crate::formats::puzzle::{MoveDefinition, Part};
use crate::formats::rows::shadows::Lookup;
use crate::formats::rows::{Convention, check_derived, parse_turns, role_by_name, shadows};
use crate::model::{Document, Motion, Puzzle, Role};

struct Reader<'a, 'd> {
    source: &'a Source,
    dialect: Dialect,
    scanner: Scanner<'a>,
    blocks: BlockReader<'a>,
    diagnostics: &'d mut Diagnostics,
    title: Option<String>,
    puzzle: Puzzle,
    set_spans: Vec<Span>,
    solved: Option<Span>,
    /// Each move, with the sequence that it stands for if it is derived.
    moves: Vec<(MoveDefinition<'a>, Option<Word<'a>>)>,
    undefined: Vec<Word<'a>>,
    bandages: Bandages<'a>,
    stored: usize,
    warned: FxHashSet<&'a str>,
}

pub fn read_tws(source: &Source, dialect: Dialect, diagnostics: &mut Diagnostics) -> Document {
    let mut reader = Reader {
        source,
        dialect,
        scanner: Scanner::new(source.text(), &KEYWORDS),
        blocks: BlockReader::default(),
        diagnostics,
        title: None,
        puzzle: Puzzle::default(),
        set_spans: Vec::new(),
        solved: None,
        moves: Vec::new(),
        undefined: Vec::new(),
        bandages: Bandages::default(),
        stored: 0,
        warned: FxHashSet::default(),
    };
    while let Some(keyword) = reader
        .scanner
        .word()
        .filter(|_| !reader.diagnostics.is_full())
    {
        if let Err(error) = reader.statement(keyword) {
            // Every later block would repeat an error about a set or about the whole file.
            let is_fatal =
                keyword.value == "Set" || matches!(error.code, "wrong-base" | "wrong-file");
            reader.diagnostics.push(error);
            if is_fatal {
                break;
            }
            reader.scanner.recover();
        }
    }
    reader.finish()
}

impl<'a> Reader<'a, '_> {
    fn statement(&mut self, keyword: Word<'a>) -> Result<(), Diagnostic> {
        match keyword.value {
            "Name" => {
                self.title = Some(self.scanner.rest_of_line().value.to_owned())
                    .filter(|name| !name.is_empty());
            }
            "Set" => self.set(keyword)?,
            "Solved" | "StartState" => self.solved_state(keyword)?,
            "Move" | "MoveTransformation" => self.move_by_rows(keyword)?,
            "MoveSequence" | "MoveAlias" => {
                let name = self.scanner.argument(keyword, "a name", "T R U R'")?;
                let sequence = self.scanner.rest_of_line();
                let role = (keyword.value == "MoveAlias").then_some(Role::Alias);
                self.derive(name, role, sequence)?;
            }
            "MoveCombinations" => self.combinations(keyword)?,
            "UndefineMoves" => {
                let body = self.scanner.body(keyword)?.value;
                let names = uncommented_lines(body).flat_map(str::split_whitespace);
                self.undefined
                    .extend(names.map(|name| word_of(self.source, name)));
            }
            "Illegal" => self
                .bandages
                .statements
                .push((keyword, self.scanner.rest_of_line())),
            "Block" => self
                .bandages
                .statements
                .push((keyword, self.scanner.body(keyword)?)),
            "ReplaceMoves" => {
                self.scanner.rest_of_line();
                if self.warned.insert(keyword.value) {
                    let warning =
                        Diagnostic::warning("skipped-keyword", "`ReplaceMoves` is skipped");
                    self.diagnostics
                        .push(warning.at(keyword.span, "this only rewrites printed solutions"));
                }
            }
            "SwizzleSet" => drop(self.scanner.rest_of_line()),
            "ForbiddenGroups" => {
                self.scanner.body(keyword)?;
                let warning =
                    Diagnostic::warning("skipped-keyword", "`ForbiddenGroups` is skipped")
                        .at(keyword.span, "these moves may follow each other here");
                let help = "ksolve+ never plays them in a row, so it may reach fewer states than \
                    are counted here";
                self.diagnostics.push(warning.help(help));
            }
            "Ignore" | "ForbiddenPairs" | "Multiplicators" | "ParallelMoves" | "MoveLimits"
            | "PruningTables" => drop(self.scanner.body(keyword)?),
            _ => self.unknown(keyword)?,
        }
        Ok(())
    }

    fn unknown(&mut self, word: Word) -> Result<(), Diagnostic> {
        let wrong_file = |message: &str, help: &str| {
            Err(Diagnostic::error("wrong-file", message)
                .at(word.span, "not a keyword of a definition")
                .help(help))
        };
        if word.value == "BeginMoves" {
            return wrong_file(
                "`BeginMoves` belongs to a dialect of ksolve whose `Move` rows count from 0, \
                 which cannot be read",
                "remove the `Begin…` and `End…` sections' markers, and add 1 to every row of \
                 pieces",
            );
        } else if word.value.starts_with("Scramble") || word.value == "CPOS" {
            return wrong_file(
                "this is a scramble, not part of a puzzle's definition",
                "load the definition first, and then the scrambles",
            )
            .map_err(|error: Diagnostic| {
                error.flag_help(
                    "give the definition as the file, and the scrambles with `--scrambles`",
                )
            });
        }
        let error = self.scanner.unknown_keyword(word);
        self.scanner.rest_of_line();
        // ksolve+ only warns. That is safe for a single line, but a block or a misspelling could
        // hold a move.
        if self.dialect == Dialect::Twsearch
            || closest(word.value, KEYWORDS).is_some()
            || !self.scanner.is_at_statement()
        {
            return Err(error);
        }
        let warning = Diagnostic::warning(
            "unknown-keyword",
            format!("{} is not a keyword", quoted(word.value)),
        );
        self.diagnostics.push(
            warning
                .at(word.span, "this line is skipped")
                .help("a comment starts with `#`"),
        );
        Ok(())
    }

    fn set(&mut self, keyword: Word) -> Result<(), Diagnostic> {
        let mut argument = || {
            self.scanner
                .argument(keyword, "a name, a size and a modulus", "CORNERS 8 3")
        };
        let (name, size, fold) = (argument()?, argument()?, argument()?);
        if let Some(earlier) = self.blocks.declare(name.value) {
            return Err(Diagnostic::duplicate(
                "set",
                name,
                self.set_spans[earlier.index()],
            ));
        }
        let (places, slots) = (positive(size, "size")?, positive(fold, "modulus")?);
        (self
            .puzzle
            .add_kind(name.value.to_owned(), slots, places as usize, |_| {
                String::new()
            }))
        .map_err(|error| error.at(size.span.to(fold.span), "in this set"))?;
        self.set_spans.push(name.span);
        Ok(())
    }

    fn block(&self, opener: Word<'a>) -> Block<'a> {
        let (is_old, is_ksolve) = (
            matches!(opener.value, "Solved" | "Move"),
            self.dialect == Dialect::Ksolve,
        );
        let convention = Convention {
            base: is_old.into(),
            twists_by_source: is_old,
            reduces_twists: is_ksolve,
        };
        Block {
            opener,
            convention,
            is_lax: is_ksolve,
        }
    }

    fn solved_state(&mut self, keyword: Word<'a>) -> Result<(), Diagnostic> {
        if let Some(first) = self.solved.replace(keyword.span) {
            return Err(
                Diagnostic::error("duplicate-name", "the solved state is given twice")
                    .at(keyword.span, "given again here")
                    .at(first, "first given here")
                    .help("keep one; other states go in a file of scrambles")
                    .flag_help("keep one; other states go in a file for `--scrambles`"),
            );
        }
        let block = self.block(keyword);
        while let Some(rows) = self
            .blocks
            .next_rows(&mut self.scanner, &self.puzzle, block)?
        {
            rows.set_solved(&mut self.puzzle)?;
        }
        Ok(())
    }

    fn move_by_rows(&mut self, keyword: Word<'a>) -> Result<(), Diagnostic> {
        let name = self.scanner.argument(keyword, "a name", "R")?;
        let block = self.block(keyword);
        let (mut steps, mut sites, mut taken) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(rows) = self
            .blocks
            .next_rows(&mut self.scanner, &self.puzzle, block)?
        {
            let before = steps.len();
            rows.append_steps(&self.puzzle, &mut steps, &mut taken)?;
            self.bandages
                .note_idle_twists(name.value, &rows, &self.puzzle);
            sites.extend(steps.get(before).map(|step| (step.from, rows.site())));
        }
        self.stored += steps.len();
        if self.stored > limits::STORED_STEPS {
            let error = Diagnostic::limit(
                limits::STORED_STEPS,
                "pieces displaced by all the moves of a file",
            );
            return Err(error.at(name.span, "too much to store"));
        }
        let parts = vec![Part::Motion(Motion::new(steps))];
        self.add(
            MoveDefinition {
                parts,
                sites,
                ..self.definition(name, None)
            },
            None,
        )
    }

    fn combinations(&mut self, keyword: Word) -> Result<(), Diagnostic> {
        for line in uncommented_lines(self.scanner.body(keyword)?.value) {
            let parts = line
                .split_once('=')
                .map(|(name, sequence)| (name.trim(), sequence.trim()));
            let Some((name, sequence)) =
                parts.filter(|(name, _)| name.split_whitespace().count() == 1)
            else {
                return Err(
                    Diagnostic::error("syntax", "expected a name, `=` and some moves")
                        .at(self.source.span_of(line), "not a combination")
                        .help("write it like `F = x U x'`"),
                );
            };
            self.derive(
                word_of(self.source, name),
                None,
                word_of(self.source, sequence),
            )?;
        }
        Ok(())
    }

    fn derive(
        &mut self,
        name: Word,
        role: Option<Role>,
        sequence: Word<'a>,
    ) -> Result<(), Diagnostic> {
        if uncommented_lines(sequence.value).next().is_none() {
            return Err(Diagnostic::error(
                "syntax",
                format!("{} stands for no moves", quoted(name.value)),
            )
            .at(name.span, "nothing follows")
            .help("list the moves on the same line"));
        }
        self.add(self.definition(name, role), Some(sequence))
    }

    fn definition(&self, name: Word, role: Option<Role>) -> MoveDefinition<'a> {
        let role = role.unwrap_or_else(|| match self.dialect {
            Dialect::Twsearch => role_by_name(name.value),
            Dialect::Ksolve => Role::Generator,
        });
        MoveDefinition {
            name: name.value.to_owned(),
            span: name.span,
            role,
            parts: Vec::new(),
            sites: Vec::new(),
        }
    }

    fn add(
        &mut self,
        definition: MoveDefinition<'a>,
        sequence: Option<Word<'a>>,
    ) -> Result<(), Diagnostic> {
        if self.moves.len() == limits::MOVES {
            return Err(
                Diagnostic::limit(limits::MOVES, "moves").at(definition.span, "one too many")
            );
        }
        self.moves.push((definition, sequence));
        Ok(())
    }

    fn finish(mut self) -> Document {
        if let Some(warning) = self.blocks.warning.take() {
            self.diagnostics.push(warning);
        }
        if self.puzzle.kinds().is_empty() && !self.diagnostics.has_errors() {
            let error = Diagnostic::error("empty", "the puzzle is empty: it has no `Set`");
            self.diagnostics
                .push(error.help("declare the pieces first, like `Set CORNERS 8 3`"));
        }
        self.diagnostics.keep(check_derived(
            self.moves.iter().filter_map(|each| Some(each.1?.span)),
        ));
        if self.diagnostics.has_errors() {
            return Document::default();
        }
        let definitions = self.definitions();
        shadows::define(
            &mut self.puzzle,
            definitions,
            Lookup::FirstDefined,
            self.diagnostics,
        );
        for name in self.undefined {
            let known = self.puzzle.moves().iter().map(|each| each.name.as_str());
            match self.puzzle.move_named(name.value) {
                Some(id) if role_by_name(name.value) == Role::Rotation => {
                    self.puzzle.set_role(id, Role::Rotation)
                }
                Some(id) => self.puzzle.set_role(id, Role::Alias),
                None if self.diagnostics.is_full() => break,
                None => {
                    self.diagnostics
                        .push(Diagnostic::unknown("unknown-move", "move", name, known))
                }
            }
        }
        self.bandages.apply(&mut self.puzzle, self.diagnostics);
        let commented = commented_names(self.source.text(), &self.puzzle);
        name_places(&mut self.puzzle, commented);
        Document {
            title: self.title,
            puzzle: self.puzzle,
            ..Document::default()
        }
    }

    /// Parses the sequences, now that every name is known. twsearch lets moves share a name, so
    /// later ones get a name of their own.
    fn definitions(&mut self) -> Vec<MoveDefinition<'a>> {
        let mut first_spans = FxHashMap::default();
        for (definition, _) in &self.moves {
            first_spans
                .entry(definition.name.clone())
                .or_insert(definition.span);
        }
        let mut definitions = Vec::with_capacity(self.moves.len());
        for (mut definition, sequence) in std::mem::take(&mut self.moves) {
            let (first, span) = (first_spans[&definition.name], definition.span);
            if first != span && self.dialect == Dialect::Twsearch {
                // The last `_` keeps the number from being read as a power.
                let numbered = format!("{}_{}_", definition.name, definitions.len() + 1);
                let name = unused_name(numbered, |name| first_spans.contains_key(name));
                let message = format!("two moves are called {}", quoted(&definition.name));
                let warning = Diagnostic::warning("repeated-move", message)
                    .at(span, format!("this one goes by {}", quoted(&name)));
                self.diagnostics.push(warning.at(first, "the first"));
                first_spans.insert(name.clone(), span);
                definition.name = name;
            }
            let alg = sequence.map(|text| parse_turns(text, |name| first_spans.contains_key(name)));
            definition.parts.extend(
                alg.and_then(|alg| self.diagnostics.keep(alg))
                    .map(Part::Alg),
            );
            definitions.push(definition);
        }
        definitions
    }
}

fn word_of<'a>(source: &Source, value: &'a str) -> Word<'a> {
    Spanned {
        value,
        span: source.span_of(value),
    }
}

fn uncommented_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter_map(|line| line.split('#').next())
        .map(str::trim)
        .filter(|line| !line.is_empty())
}

/// Numbers too large for the type become its maximum, which is past every limit.
fn positive(word: Word, what: &str) -> Result<u32, Diagnostic> {
    let is_number = word.value.bytes().all(|byte| byte.is_ascii_digit());
    is_number
        .then(|| word.value.parse().unwrap_or(u32::MAX))
        .filter(|&number| number > 0)
        .ok_or_else(|| {
            Diagnostic::error(
                "syntax",
                format!("{} cannot be the {what} of a set", quoted(word.value)),
            )
            .at(word.span, "expected a whole number from 1")
            .help("write it like `Set CORNERS 8 3`; pieces that cannot twist have modulus 1")
        })
}
