//! The `frogswap` command.

fn main() -> std::process::ExitCode {
    frogswap::run_command_line()
}
