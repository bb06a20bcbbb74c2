//! Keeps the last file and its analysis, so that a move costs only a verdict.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use invariant::{Analysis, Budget, Error, Puzzle};

use crate::request::File;

type LazyAnalysis<'a> = OnceCell<Analysis<'a>>;

self_cell::self_cell!(
    struct Loaded {
        owner: Puzzle,
        #[not_covariant]
        dependent: LazyAnalysis,
    }
);

pub struct Session {
    file: File,
    loaded: Loaded,
}

thread_local! {
    static LAST: RefCell<Option<Rc<Session>>> = const { RefCell::new(None) };
}

impl Session {
    pub fn of(file: File) -> Result<Rc<Self>, Error> {
        let session = match LAST.take().filter(|last| last.file == file) {
            Some(last) => last,
            None => {
                let puzzle = Puzzle::load(&file.name, file.text.as_str())?;
                let loaded = Loaded::new(puzzle, |_| OnceCell::new());
                Rc::new(Self { file, loaded })
            }
        };
        LAST.set(Some(Rc::clone(&session)));
        Ok(session)
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.loaded.borrow_owner()
    }

    /// An analysis that ran out of time is kept too, but the worker that holds it is replaced.
    pub fn analysed<T>(
        &self,
        budget: &Budget,
        work: impl for<'a> FnOnce(&'a Puzzle, &Analysis<'a>) -> T,
    ) -> T {
        self.loaded.with_dependent(|puzzle, analysis| {
            work(puzzle, analysis.get_or_init(|| puzzle.analyse(budget)))
        })
    }
}
