//! The `invariant` command.

use std::alloc::System;

/// Counts the bytes in use, so that `--memory` holds for the whole process.
#[global_allocator]
static HEAP: cap::Cap<System> = cap::Cap::new(System, usize::MAX);

fn main() -> std::process::ExitCode {
    invariant::MEMORY_IN_USE.get_or_init(|| || HEAP.allocated());
    invariant::run_command_line()
}
