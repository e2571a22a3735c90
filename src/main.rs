//! The command line: arguments in, one call, a report out.

mod cli;

fn main() -> std::process::ExitCode {
    cli::run()
}
