//! How to read a file.

use super::diagnostic::Input;
use super::error::Error;
use crate::formats::puzzle::read_setting;
use crate::formats::{Format, load};

/// Choices for [`Puzzle::load_with`](crate::Puzzle::load_with).
///
/// ```
/// let options = invariant::LoadOptions::default().set("n=4")?;
/// let text = "let n = 3  pieces bead { 1..n }  move turn = (1..n)";
/// assert_eq!(invariant::Puzzle::load_with("ring.puzzle", text, &options)?.places().count(), 4);
/// # Ok::<(), invariant::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct LoadOptions(pub(super) load::Options);

impl LoadOptions {
    /// Reads this format, instead of telling it from the contents.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.0.format = Some(format);
        self
    }

    /// Reads this one of the groups of a GAP file.
    #[must_use]
    pub fn group(mut self, name: &str) -> Self {
        self.0.gap_group = Some(name.to_owned());
        self
    }

    /// Gives a `let` name another value, written as `NAME=VALUE`.
    pub fn set(mut self, assignment: &str) -> Result<Self, Error> {
        let input = Input::argument("set", assignment);
        let setting = read_setting(input.text()).map_err(|error| Error::of(&input, error))?;
        self.0.settings.push(setting);
        Ok(self)
    }
}
