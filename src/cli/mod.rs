//! The command line: the only part that prints, and that turns errors into exit codes.

mod advice;
mod choice;
mod commands;
mod console;
mod numbers;
mod values;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use bytesize::ByteSize;
use clap::{Args, Parser, ValueEnum};

use crate::{Error, Resources, Result};
use commands::Command;
use console::Console;

const MAX_THREADS: i64 = 1024;

/// Exact counts, proofs, solutions and pictures for the Toads and Frogs puzzle
#[derive(Parser)]
#[command(
    name = "frogswap",
    version,
    max_term_width = 110,
    after_help = "\
Examples:
  frogswap report                   the whole study, in reports/index.html
  frogswap count --n 1..10          one row a puzzle
  frogswap solve --n 3              a shortest solution

Exit status: 0 done, 1 the answer is no, 2 bad input, 3 a limit was reached, 130 interrupted."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    machine: Machine,
}

/// How the work is done. None of it changes a result.
#[derive(Args)]
#[command(next_help_heading = "Resources")]
struct Machine {
    /// Threads to use [default: one a core]
    #[arg(long, global = true, value_name = "K", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Stop rather than use more, as in 2GiB [default: four fifths of what is free]
    #[arg(long, global = true, value_name = "SIZE", value_parser = memory_size)]
    max_memory: Option<u64>,
    /// The inner loops of a search
    #[arg(long, global = true, value_enum, default_value_t = Kernel::Auto)]
    kernel: Kernel,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kernel {
    /// AVX2 where the processor has it
    Auto,
    /// No vector instructions beyond the platform's baseline
    Portable,
}

fn memory_size(text: &str) -> Result<u64, String> {
    let bytes = text.trim().parse::<ByteSize>().ok().map(|size| size.as_u64());
    bytes.filter(|&bytes| bytes > 0).ok_or_else(|| "give a size above 0 with its unit, as in 512MiB or 2GiB".into())
}

/// How a command that ran to its end came out.
enum Answer {
    Yes,
    /// No solution, no proof, or a certificate refused.
    No,
}

/// Runs the process's arguments as a `frogswap` command.
pub fn run_command_line() -> ExitCode {
    let cli = Cli::parse();
    let console = Console::new();
    let purpose = cli.command.purpose();
    let outcome = run(cli, &console);
    console.clear();
    match outcome {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            console.remark(format_args!("error: {}", advice::explain(&error, purpose)));
            ExitCode::from(exit_status(&error))
        }
    }
}

fn exit_status(error: &Error) -> u8 {
    match error {
        Error::Input(_) | Error::Invalid(_) | Error::File { .. } | Error::Output(_) | Error::Drawing(_) => 2,
        Error::TooLarge(_) | Error::Limit(_) | Error::MemoryLimit { .. } => 3,
        Error::Interrupted => 130,
        Error::Stopped { cause, .. } => exit_status(cause),
    }
}

fn run(Cli { command, machine }: Cli, console: &Console) -> Result<Answer> {
    let resources = machine.max_memory.map_or_else(Resources::default, Resources::with_max_memory);
    let mut resources = resources.observed_by(console.observer());
    resources.tuning.vector_kernel = machine.kernel == Kernel::Auto;
    watch_for_interrupt(&resources, command.has_work_to_keep());

    let pool = rayon::ThreadPoolBuilder::new().num_threads(machine.threads.map_or(0, usize::from)).build();
    let pool = pool.map_err(|error| Error::TooLarge(format!("cannot start the threads ({error}): lower --threads")))?;
    // Inside the pool, the thread that leads a search also works on it.
    pool.install(|| command.run(&resources, console))
}

/// The first Ctrl-C lets a command finish what it has, if it has anything. The next ends it at once.
fn watch_for_interrupt(resources: &Resources, wind_down: bool) {
    let resources = resources.clone();
    // Without a handler the signal still ends the process, so a failure here is no reason to stop.
    _ = ctrlc::set_handler(move || {
        if !wind_down || resources.check_stop().is_err() {
            std::process::exit(exit_status(&Error::Interrupted).into());
        }
        resources.stop();
    });
}

/// Flags that cannot be used as they were given.
fn misuse(message: impl Into<String>) -> Error {
    Error::Input(message.into())
}

fn stdout() -> io::BufWriter<io::StdoutLock<'static>> {
    io::BufWriter::with_capacity(1 << 16, io::stdout().lock())
}
