//! The command line: one file per subcommand.

#[cfg(feature = "bot")]
mod archive;
#[cfg(feature = "bot")]
mod backup;
#[cfg(feature = "bot")]
mod check;
#[cfg(feature = "bot")]
mod copy_database;
#[cfg(feature = "bot")]
mod env_file;
mod explore;
mod gtp;
mod input;
#[cfg(feature = "bot")]
mod logging;
mod perft;
mod play;
mod review;
#[cfg(feature = "bot")]
mod serve;
#[cfg(feature = "bot")]
mod settings;
mod show;
mod solve;
mod terminal;

use std::{ffi::OsString, io, process::ExitCode};

use clap::{Parser, Subcommand};

/// A Discord bot for playing Reversi. With no command, runs the bot.
#[derive(Parser)]
#[command(name = "outflank", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot
    #[cfg(feature = "bot")]
    Serve,
    /// Check the settings, the database and the application against Discord; safe while the bot runs
    #[cfg(feature = "bot")]
    Check(check::Args),
    /// Play in the terminal; needs no token
    Play(play::Args),
    /// Print a game's position, or draw it
    Show(show::Args),
    /// Grade every move of a game
    Review(review::Args),
    /// Show every move's value and best line
    Explore(explore::Args),
    /// Find a perfect move and the final score
    Solve(solve::Args),
    /// Speak the Go Text Protocol, for match runners and GUIs
    Gtp(gtp::Args),
    /// Count the move paths from the start, to check the move generator
    Perft(perft::Args),
    /// Add files of games to the archive that the analysis board counts; safe while the bot runs
    #[cfg(feature = "bot")]
    Archive(archive::Args),
    /// Copy the SQLite database to a file, also while the bot runs
    #[cfg(feature = "bot")]
    Backup(backup::Args),
    /// Copy the SQLite database into an empty PostgreSQL one; stop the bot first
    #[cfg(feature = "bot")]
    CopyDatabase(copy_database::Args),
}

/// Runs a command line, and returns its exit status.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let outcome = match Cli::parse_from(args).command {
        #[cfg(feature = "bot")]
        None | Some(Command::Serve) => serve::run(),
        #[cfg(not(feature = "bot"))]
        None => Err(anyhow::anyhow!("this build has no bot; see --help")),
        #[cfg(feature = "bot")]
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Explore(args)) => explore::run(&args),
        Some(Command::Show(args)) => show::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Gtp(args)) => gtp::run(&args),
        Some(Command::Perft(args)) => perft::run(&args),
        #[cfg(feature = "bot")]
        Some(Command::Archive(args)) => archive::run(&args),
        #[cfg(feature = "bot")]
        Some(Command::Backup(args)) => backup::run(&args),
        #[cfg(feature = "bot")]
        Some(Command::CopyDatabase(args)) => copy_database::run(&args),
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
