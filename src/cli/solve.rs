//! `outflank solve`: finds a perfect move and the final score of each position given.

use std::{
    io::{BufRead, BufReader, Write, stdin, stdout},
    num::NonZeroUsize,
    thread,
    time::Instant,
};

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Serialize;

use super::input;
use crate::{
    engine::{Cancel, solve_with_threads},
    reversi::{Game, Position},
};

/// With more empty squares than this, a solve is likely to take minutes or far longer.
const LONG_SOLVE: u8 = 28;

#[cfg(unix)]
const LOWEST_PRIORITY: i32 = 19;

#[derive(clap::Args)]
pub struct Args {
    /// A game or position, a file of any number of them, or - for standard input. Without it, each
    /// line of standard input is solved
    #[arg(allow_hyphen_values = true)]
    game: Option<String>,
    /// Solve only this game of a file, counting from 1
    #[arg(long, value_name = "N", requires = "game")]
    pick: Option<NonZeroUsize>,
    /// How many threads to search on, up to the number of cores. More than one run at the lowest
    /// priority
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

impl Args {
    fn threads(&self) -> NonZeroUsize {
        thread::available_parallelism().map_or(self.threads, |cores| cores.min(self.threads))
    }
}

#[derive(Serialize)]
struct Answer {
    r#move: Option<String>,
    score: i8,
    nodes: u64,
    seconds: f64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    // Several threads take only idle cores, so that a bot on this machine does not wait for them.
    #[cfg(unix)]
    if args.threads().get() > 1 {
        let _ = rustix::process::nice(LOWEST_PRIORITY);
    }
    let Some(game) = &args.game else { return solve_lines(args) };
    let records = input::records(game)?;
    if records.len() == 1 || args.pick.is_some() {
        return answer(input::choose(records, args.pick)?.game?.position(), args);
    }
    let mut unread = 0;
    for (number, record) in (1u64..).zip(records) {
        match record.game {
            Ok(game) => answer(game.position(), args)?,
            Err(error) => {
                eprintln!("outflank: game {number}: {error}");
                unread += 1;
            }
        }
    }
    ensure!(unread == 0, "{unread} of the games could not be read");
    Ok(())
}

fn solve_lines(args: &Args) -> anyhow::Result<()> {
    let mut unread = 0;
    // A byte order mark overrides UTF-8, so this reads UTF-16 too.
    let text = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(stdin());
    for (number, line) in (1u64..).zip(BufReader::new(text).lines()) {
        let line = line.context("cannot read standard input")?;
        if line.trim().is_empty() {
            continue;
        }
        match line.trim().parse::<Game>() {
            Ok(game) => answer(game.position(), args)?,
            Err(error) => {
                eprintln!("outflank: line {number}: {error}");
                unread += 1;
            }
        }
    }
    ensure!(unread == 0, "{unread} of the lines could not be read");
    Ok(())
}

fn answer(position: Position, args: &Args) -> anyhow::Result<()> {
    let empties = position.empties().len();
    if empties > LONG_SOLVE && position.turn().is_some() {
        eprintln!("outflank: solving {empties} empty squares may take very long; Ctrl-C stops it");
    }
    let start = Instant::now();
    let solution = solve_with_threads(position, args.threads(), &Cancel::default())
        .context("the search was cancelled")?;
    let score = solution.score;
    let nodes = solution.nodes;
    let seconds = start.elapsed().as_secs_f64();
    let line = if args.json {
        let r#move = solution.best.map(|square| square.to_string());
        serde_json::to_string(&Answer { r#move, score, nodes, seconds })?
    } else if let Some((color, square)) = position.turn().zip(solution.best) {
        format!("{square} {score:+} for {color} ({nodes} nodes in {seconds:.3} s)")
    } else {
        format!("The game is over: {score:+} for Dark")
    };
    Ok(writeln!(stdout(), "{line}")?)
}
