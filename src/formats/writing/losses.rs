//! What a format cannot hold.

use std::fmt::Display;

use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::text::listed;

/// Collects what the output cannot say.
pub struct Losses<'a> {
    pub format: &'static str,
    pub diagnostics: &'a mut Diagnostics,
}

impl Losses<'_> {
    /// Unless there are no `items`, warns with the format's name and then `rest`, which is given
    /// their list.
    pub fn warn<T: Display>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        rest: impl FnOnce(String) -> String,
    ) {
        let list = listed(items, 6);
        if !list.is_empty() {
            self.diagnostics.push(Diagnostic::warning(
                "not-expressed",
                format!("{} {}", self.format, rest(list)),
            ));
        }
    }
}
