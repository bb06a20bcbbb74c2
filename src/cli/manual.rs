//! `invariant completions` and `invariant man`, both made from the definition of the arguments.

use super::ending::Finished;
use super::output::print_plain;
use crate::{Error, Status};

#[derive(clap::Args)]
pub struct Completions {
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
pub struct Man {
    /// Print the page of this command instead
    command: Option<String>,
}

pub fn completions(arguments: &Completions, mut program: clap::Command) -> Finished {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut program, "invariant", &mut script);
    print_plain(&String::from_utf8_lossy(&script), Status::Fine)
}

pub fn man(arguments: &Man, program: clap::Command) -> Finished {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let command = match &arguments.command {
        None => &program,
        Some(name) => program.find_subcommand(name).ok_or_else(|| {
            let known: Vec<&str> = program
                .get_subcommands()
                .map(clap::Command::get_name)
                .collect();
            let error = Error::new(
                "man",
                "unknown-command",
                format!("there is no command `{name}`"),
            );
            error.with_help(format!("use one of {}", known.join(", ")))
        })?,
    };
    let mut page = Vec::new();
    clap_mangen::Man::new(command.clone())
        .render(&mut page)
        .expect("writing to memory cannot fail");
    print_plain(&String::from_utf8_lossy(&page), Status::Fine)
}
