//! The engine's speed and memory, beside a peer or a baseline in the same run.
//!
//! `cargo bench --no-default-features --bench engine -- --help`

mod analysing;
mod costs;
mod solving;
mod timing;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

/// The engine's speed and memory. With no command, runs `costs`.
#[derive(Parser)]
struct Args {
    #[command(subcommand)]
    benchmark: Option<Benchmark>,
    /// A shell command that does the same work with another engine
    #[arg(long, global = true)]
    peer: Option<String>,
    /// Cargo passes this to every benchmark
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Benchmark {
    /// The time and memory that each level and each effort takes
    Costs,
    /// Count the move paths to depth 11. The peer reads a depth on standard input
    Perft,
    /// Solve a file of positions, one to a line. The peer reads them on standard input, and starts
    /// a line of output with each score
    Solve { positions: PathBuf },
    /// Solve a file of positions on one thread and then on two, by the wall clock
    Threads { positions: PathBuf },
    /// Score the moves of positions whose exact values are known. A line has an id, a board, the side
    /// to move and every move's value, as in `a6:8,h7:-2`, with tabs between them. The first line is a
    /// heading. The peer is another build of Outflank
    Explore { positions: PathBuf },
    /// Review the games of a file, one to a line, or else 100 games of random moves. The peer is
    /// another build of Outflank
    Reviews { games: Option<PathBuf> },
    /// As `solve`, with fresh self-play endings of 12 to 22 empty squares
    Endings {
        /// How many endings of each length
        #[arg(long, default_value_t = 5)]
        each: u64,
    },
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let peer = args.peer.as_deref();
    match args.benchmark.unwrap_or(Benchmark::Costs) {
        Benchmark::Costs => costs::report(),
        Benchmark::Perft => perft(peer),
        Benchmark::Solve { positions } => solving::race(&solving::read(&positions)?, peer),
        Benchmark::Threads { positions } => solving::threads(&solving::read(&positions)?),
        Benchmark::Explore { positions } => analysing::explore(&positions, peer),
        Benchmark::Reviews { games } => analysing::reviews(games.as_deref(), peer),
        Benchmark::Endings { each } => solving::race(&solving::fresh_endings(each)?, peer),
    }
}

fn perft(peer: Option<&str>) -> anyhow::Result<()> {
    let ours = timing::run(&timing::outflank("perft 11"), "")?;
    println!("outflank: {} paths in {:.2} s", ours.output.trim(), ours.seconds);
    if let Some(peer) = peer {
        let start_up = timing::run(peer, "1\n")?.seconds;
        timing::print_ratio(ours.seconds, timing::run(peer, "11\n")?.seconds, start_up);
    }
    Ok(())
}
