//! The command line: one file per subcommand.

mod gtp;
mod input;
mod perft;
mod solve;

use std::{ffi::OsString, io, process::ExitCode};

use clap::{Parser, Subcommand};

/// A Discord bot for playing Reversi. With no command, runs the bot.
#[derive(Parser)]
#[command(name = "outflank", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Find a perfect move and the final score
    Solve(solve::Args),
    /// Speak the Go Text Protocol, for match runners and GUIs
    Gtp(gtp::Args),
    /// Count the move paths from the start, to check the move generator
    Perft(perft::Args),
}

/// Runs a command line, and returns its exit status.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let outcome = match Cli::parse_from(args).command {
        Command::Solve(args) => solve::run(&args),
        Command::Gtp(args) => gtp::run(&args),
        Command::Perft(args) => perft::run(&args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has seen all that it wants.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("outflank: {error:#}");
            ExitCode::FAILURE
        }
    }
}
