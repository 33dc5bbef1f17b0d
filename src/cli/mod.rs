//! The command line: the only part that prints, and that turns errors into exit codes.

mod advice;
mod choice;
mod commands;
mod conjectures;
mod console;
mod destination;
mod help;
mod machine;
mod numbers;
mod out_file;
mod parts;
mod portion;
mod running;
mod shortfalls;
mod signals;
mod sources;
mod values;
mod variants;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

use crate::Error;
use crate::error::InputFault;
use commands::Command;
use console::Console;
use machine::MachineFlags;
use signals::Signals;

/// Exact counts, proofs, solutions and pictures for the Toads and Frogs puzzle
///
/// The puzzle is to turn AAA_BBB into BBB_AAA. The A pieces move right, and the B pieces move left. A piece slides
/// into the gap, or jumps into it over one piece of the other colour.
#[derive(Parser)]
#[command(
    name = "frogswap",
    version,
    max_term_width = 110,
    help_template = help::LAYOUT,
    mut_subcommands = |command| command.help_template(help::LAYOUT),
    before_help = "\
Examples:
  frogswap report            Run the default study, and write reports/index.html
  frogswap count --n 1..10   Count the puzzles with 1 to 10 pieces a side
  frogswap solve --n 3       Print a shortest solution
  frogswap count --help      Explain a command and all its flags",
    after_help = "\
Exit status:
  0    Done
  1    The answer is no: no solution, no proof, a failed --expect or a refused certificate
  2    Bad input
  3    A limit was reached, so a part of the answer is missing
  130  Interrupted"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    machine: MachineFlags,
}

/// How a command that ran to its end came out.
enum Answer {
    Yes,
    /// No solution, no proof, or a certificate refused.
    No,
    /// A limit has left a part of the answer open. The text says which, and what to do about it.
    Incomplete(String),
}

impl Answer {
    /// The answer of a command whose work met a limit, with the ways out that it finds. Other errors are passed on.
    fn of_limit(error: Error, own_ways_out: impl FnOnce() -> Vec<String>) -> crate::Result<Self> {
        if exit_status(&error) != LIMIT_REACHED {
            return Err(error);
        }
        Ok(Self::Incomplete(advice::explain_with(&error, own_ways_out())))
    }
}

const LIMIT_REACHED: u8 = 3;

/// Runs the process's arguments as a `frogswap` command.
pub fn run_command_line() -> ExitCode {
    let Cli { command, machine } = Cli::parse();
    let console = Console::new();
    let resources = machine.resources().observed_by(console.observer());
    let signals = Signals::watch(command.has_work_to_keep().then(|| resources.clone()), console.clone());
    let outcome = machine.run(&resources, || command.run(&resources, &console));
    console.clear();
    let status = match outcome {
        Ok(Answer::Yes) => 0,
        Ok(Answer::No) => 1,
        Ok(Answer::Incomplete(message)) => {
            console.remark(format_args!("error: {message}"));
            LIMIT_REACHED
        }
        Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => 0,
        Err(error) => {
            console.remark(format_args!("error: {}", advice::explain(&error)));
            exit_status(&error)
        }
    };
    signals.obey();
    ExitCode::from(status)
}

fn exit_status(error: &Error) -> u8 {
    match error {
        Error::Invalid(_) | Error::File { .. } | Error::Output(_) | Error::Drawing(_) => 2,
        Error::Limit(_) | Error::MemoryLimit { .. } => LIMIT_REACHED,
        Error::Interrupted => 130,
        Error::Stopped { cause, .. } => exit_status(cause),
    }
}

/// Flags that cannot be used as they were given.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Misuse(String);

impl InputFault for Misuse {}

fn misuse(message: impl Into<String>) -> Error {
    Misuse(message.into()).into()
}

fn stdout() -> io::BufWriter<io::StdoutLock<'static>> {
    io::BufWriter::with_capacity(1 << 16, io::stdout().lock())
}
