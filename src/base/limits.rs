//! The limits that every input format shares. `docs/language.md` lists them for users.

/// Bytes in one input file.
pub const FILE_BYTES: usize = 128 << 20;
/// Bytes in one statement or alg, or in all the derived moves of a foreign file. Parsing takes a
/// hundred times as much memory.
pub const STATEMENT_BYTES: usize = 16 << 20;
/// Words and signs in one `.puzzle` file.
pub const WORDS: usize = 20_000_000;
/// Places in one puzzle. A 200x200x200 cube has 237,608.
pub const PLACES: usize = 1_000_000;
/// Slots of one place.
pub const FOLD: u32 = 10_000;
/// Slots in one puzzle.
pub const SLOTS: usize = 10_000_000;
/// Moves in one puzzle.
pub const MOVES: usize = 100_000;
/// States in one file of scrambles.
pub const STATES: usize = 2_000_000;
/// Pieces displaced, summed over all the moves, or all the states, of one file.
pub const STORED_STEPS: usize = 20_000_000;
/// Pieces displaced while the algs of one file are played.
pub const ALG_STEPS: usize = 500_000_000;
/// Brackets inside one another, in an alg or an expression.
pub const NESTING: usize = 100;
/// Bits in any number that an expression computes: a little over 600,000 digits.
pub const NUMBER_BITS: u64 = 2_000_000;
/// Bits in all the numbers that the expressions of one file compute.
pub const NUMBER_WORK_BITS: u64 = 40_000_000;
/// Errors collected before a reader gives up.
pub const ERRORS: usize = 100;
/// Moves in one solution.
pub const SOLUTION_MOVES: usize = 20_000_000;
/// Seconds of search for one file, unless `--timeout` says otherwise.
pub const DEFAULT_SECONDS: u64 = 60;
/// Mebibytes for the tables of one search, unless `--memory` says otherwise.
pub const DEFAULT_MEMORY_MIB: usize = 1024;
/// Cells in all the solids, regions and rules of one file, and copies of one solid.
pub const CELLS: usize = 1_100_000;
/// Cells in one solid.
pub const SOLID_CELLS: usize = 10_000;
/// The size of a coordinate, and the length of a box.
pub const COORDINATE: i32 = 1_000_000;
/// Solids in one file.
pub const SOLIDS: usize = 10_000;
/// Assemblies in one file.
pub const ASSEMBLIES: usize = 1_000;
/// Faces in one `different`.
pub const DIFFERENT_FACES: usize = 256;
