//! Reports on solids and assemblies: as text, as JSON, and as a `.puzzle` file.

mod arrangement;
mod grids;
mod json;
mod puzzle_file;
mod text;

pub use self::json::{ArrangementJson, AssemblyJson, json, solutions_json};
pub use self::puzzle_file::puzzle_file;
pub use self::text::{solutions_text, text};
