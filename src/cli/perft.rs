//! `outflank perft`: counts move paths, to check the move generator.

use std::io::{Write, stdout};

use crate::reversi::perft;

#[derive(clap::Args)]
pub struct Args {
    /// How many plies deep to count, up to 16; each one takes about ten times longer
    #[arg(value_parser = clap::value_parser!(u8).range(..=16))]
    depth: u8,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    Ok(writeln!(stdout(), "{}", perft(args.depth))?)
}
