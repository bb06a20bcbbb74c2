//! The built-in puzzles.

use super::diagnostic::Input;
use super::error::Error;
use crate::formats::catalogue;
use crate::formats::catalogue::Entry;

/// The puzzles that are built in.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Catalogue;

impl Catalogue {
    /// All of them.
    pub fn entries() -> &'static [Entry] {
        catalogue::ENTRIES
    }

    /// `name` may end in `.puzzle`.
    pub fn find(name: &str) -> Option<&'static Entry> {
        catalogue::find(name)
    }

    /// The name that `typed` is most likely a slip for.
    pub fn likeliest(typed: &str) -> Option<&'static str> {
        catalogue::likeliest(typed)
    }

    /// A file to start from: a built-in one or, for the name `cube`, the cube with `size` layers.
    pub fn file(name: &str, size: Option<usize>) -> Result<String, Error> {
        let file = catalogue::file(name, size).map(String::from);
        file.map_err(|error| Error::of(&Input::named("invariant new"), error))
    }
}
