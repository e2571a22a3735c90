//! `oddsmith completions` and `oddsmith man`, both made from the definition of the arguments.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use oddsmith_report::Format;

use super::{Cli, Failure, Outcome, Output, write_whole};

const NAME: &str = env!("CARGO_BIN_NAME");

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  oddsmith completions bash > ~/.local/share/bash-completion/completions/oddsmith
  oddsmith completions fish > ~/.config/fish/completions/oddsmith.fish")]
pub struct CompletionsArgs {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  oddsmith man penney odds | man -l -
  oddsmith man --into ~/.local/share/man/man1")]
pub struct ManArgs {
    /// The command to describe, such as `penney odds` [default: oddsmith itself]
    command: Vec<String>,
    /// Write its page, and those of all commands under it, into this folder
    #[arg(long, value_name = "DIR")]
    into: Option<PathBuf>,
}

pub fn completions(args: CompletionsArgs, out: &Output) -> Outcome {
    out.only("completions", &[Format::Text])?;
    // The generator panics if a write fails, so it is given memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), NAME, &mut script);
    out.stream(|out| out.write_all(&script))
}

pub fn man(args: ManArgs, out: &Output) -> Outcome {
    out.only("man", &[Format::Text])?;
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let mut command = &root;
    for word in &args.command {
        let unknown = || format!("`{}` has no command {word:?}", command.get_name());
        command = (command.find_subcommand(word)).ok_or_else(|| Failure::refused(unknown()))?;
    }
    match &args.into {
        None => out.stream(|out| page(command, out)),
        Some(folder) => {
            std::fs::create_dir_all(folder).map_err(|error| Failure::in_file(folder, error))?;
            write_pages(command, folder)
        }
    }
}

fn write_pages(command: &Command, folder: &Path) -> Outcome {
    let file = folder.join(Man::new(command.clone()).get_filename());
    write_whole(&file, |out| page(command, out))?;
    (command.get_subcommands()).try_for_each(|command| write_pages(command, folder))
}

fn page(command: &Command, out: &mut dyn Write) -> io::Result<()> {
    let source = concat!(env!("CARGO_BIN_NAME"), " ", env!("CARGO_PKG_VERSION"));
    Man::new(command.clone()).source(source).render(out)
}
