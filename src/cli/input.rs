//! The `GAME` argument.

use std::{
    fs::File,
    io::{Read, stdin},
    path::Path,
};

use anyhow::{Context, anyhow, bail};

use crate::reversi::{Game, notation};

/// A game, and which one if the text holds many.
#[derive(clap::Args)]
pub struct GameArgs {
    /// Moves such as f5d6c3, a board and side, PGN, GGF or SGF: as text, a file's path, or - for
    /// standard input
    #[arg(allow_hyphen_values = true)]
    game: String,
    /// Which game to take from a file that holds many, counting from 1
    #[arg(long, value_name = "N")]
    pick: Option<std::num::NonZeroUsize>,
}

impl GameArgs {
    pub fn read(&self) -> anyhow::Result<Game> {
        let mut records = notation::read(&text(&self.game)?)?;
        let count = records.len();
        match self.pick {
            None if count > 1 => {
                bail!("there are {count} games in it; choose one with --pick 1 to --pick {count}")
            }
            Some(pick) if pick.get() > count => {
                bail!("there is no game {pick}; the last is {count}")
            }
            pick => Ok(records.swap_remove(pick.map_or(0, |pick| pick.get() - 1)).game?),
        }
    }
}

/// Reads one game given as text, as a file's path, or as `-` for standard input.
pub fn game(argument: &str) -> anyhow::Result<Game> {
    Ok(text(argument)?.parse()?)
}

fn text(argument: &str) -> anyhow::Result<String> {
    let path = Path::new(argument);
    let source: Box<dyn Read> = if argument == "-" {
        Box::new(stdin())
    } else if path.exists() {
        Box::new(File::open(path).with_context(|| format!("cannot open {argument}"))?)
    } else if looks_like_a_file_name(path) {
        return Err(anyhow!("there is no file called {argument}"));
    } else {
        return Ok(argument.to_owned());
    };
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the reader to refuse it.
    source
        .take(notation::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {argument}"))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn looks_like_a_file_name(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["txt", "pgn", "ggf", "sgf", "obf"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}
