//! Reads the `GAME` argument, which several subcommands take.

use std::{
    fs::File,
    io::{Read, stdin},
    num::NonZeroUsize,
    path::Path,
};

use anyhow::{Context, anyhow, bail};

use crate::reversi::{
    Game, Opening,
    notation::{self, Record},
};

/// A game, and which one if the text holds many.
#[derive(clap::Args)]
pub struct GameArgs {
    /// Moves such as f5d6c3, a board and side, PGN, GGF, SGF, JSON or WTHOR: as text, a file's
    /// path, or - for standard input. Or an opening's name
    #[arg(allow_hyphen_values = true)]
    game: String,
    /// Which game to take from a file that holds many, counting from 1
    #[arg(long, value_name = "N")]
    pick: Option<NonZeroUsize>,
}

impl GameArgs {
    /// The game, and how many of its first moves were dealt.
    pub fn read(&self) -> anyhow::Result<(Game, usize)> {
        if let Some(opening) = Opening::named(&self.game)
            && !Path::new(&self.game).exists()
        {
            return Ok((opening.game(), 0));
        }
        let record = choose(records(&self.game)?, self.pick)?;
        Ok((record.game?, record.dealt))
    }
}

/// Reads the games given as text, as a file's path, or as `-` for standard input.
pub fn records(argument: &str) -> anyhow::Result<Vec<Record>> {
    Ok(notation::read(&bytes(argument)?)?)
}

/// The record that `--pick` names, or the only one.
pub fn choose(mut records: Vec<Record>, pick: Option<NonZeroUsize>) -> anyhow::Result<Record> {
    let count = records.len();
    match pick {
        None if count > 1 => {
            bail!("there are {count} games in it; choose one with --pick 1 to --pick {count}")
        }
        Some(pick) if pick.get() > count => bail!("there is no game {pick}; the last is {count}"),
        pick => Ok(records.swap_remove(pick.map_or(0, |pick| pick.get() - 1))),
    }
}

fn bytes(argument: &str) -> anyhow::Result<Vec<u8>> {
    let path = Path::new(argument);
    let source: Box<dyn Read> = if argument == "-" {
        Box::new(stdin())
    } else if path.exists() {
        Box::new(File::open(path).with_context(|| format!("cannot open {argument}"))?)
    } else if looks_like_a_file_name(path) {
        return Err(anyhow!("there is no file called {argument}"));
    } else {
        return Ok(argument.into());
    };
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the reader to refuse it.
    source
        .take(notation::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {argument}"))?;
    Ok(bytes)
}

fn looks_like_a_file_name(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let known = ["txt", "pgn", "ggf", "sgf", "obf", "wtb", "json", "csv"];
    known.iter().any(|known| extension.eq_ignore_ascii_case(known))
        && !path.to_string_lossy().contains("://")
}
