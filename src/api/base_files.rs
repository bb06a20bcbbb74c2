//! Files that start from other files.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::options::LoadOptions;

impl LoadOptions {
    /// Lets a `from` statement name a file, which `open` reads or says with `None` is not there.
    /// Its path is relative to that of the file that names it. Otherwise only built-in puzzles can
    /// be named.
    #[must_use]
    pub fn files(
        mut self,
        open: impl Fn(&Path) -> io::Result<Option<Vec<u8>>> + Send + Sync + 'static,
    ) -> Self {
        self.0.open = Some(Arc::new(open));
        self
    }
}
