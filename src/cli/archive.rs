//! `outflank archive`: adds files of games to the archive that the analysis board counts.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;

use super::settings;
use crate::{
    club::archive::{ArchivedGame, actions::importing},
    db::Database,
    reversi::notation::{self, Record},
};

/// The largest file that is read. It bounds the memory that an import takes.
const MOST_MEGABYTES: usize = 48;

#[derive(clap::Args)]
pub struct Args {
    /// Files of games: WTHOR, PGN, GGF, lists of moves, or any other form that the bot reads
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(Args { files }: &Args) -> Result<()> {
    settings::load_file()?;
    let database = Database::open(&settings::database_url()).await?;
    let mut failed = 0;
    for file in files {
        if let Err(error) = add(&database, file).await {
            eprintln!("{}: not added: {error:#}", file.display());
            failed += 1;
        }
    }
    database.close().await;
    ensure!(failed == 0, "{failed} of {} files could not be added", files.len());
    Ok(())
}

async fn add(database: &Database, file: &Path) -> Result<()> {
    let name = file.display();
    let records = records_in(file)?;
    let found = records.len();
    let mut games = Vec::new();
    for (number, record) in (1..).zip(records) {
        match playable(record) {
            Ok(game) => games.push(game),
            Err(error) => eprintln!("{name}: game {number} is skipped: {error}"),
        }
    }
    let readable = games.len();
    ensure!(readable > 0, "it has no game that can be read");

    eprintln!("{name}: adding {readable} games");
    let moves = games.iter().map(|archived| archived.game.moves().len() - archived.dealt);
    let bar = ProgressBar::new(moves.sum::<usize>() as u64);
    let added = importing::import(database, games, |moves| bar.inc(moves)).await;
    bar.finish_and_clear();
    let added = added?;
    println!(
        "{name}: {added} added, {} already there, {} skipped",
        readable - added,
        found - readable
    );
    Ok(())
}

fn records_in(file: &Path) -> Result<Vec<Record>> {
    let most_bytes = MOST_MEGABYTES << 20;
    let mut bytes = Vec::new();
    let opened = File::open(file).context("cannot open it")?;
    opened.take(most_bytes as u64 + 1).read_to_end(&mut bytes).context("cannot read it")?;
    ensure!(
        bytes.len() <= most_bytes,
        "it is over {MOST_MEGABYTES} MB; split it into several files"
    );
    Ok(notation::read_unbounded(&bytes)?)
}

fn playable(record: Record) -> Result<ArchivedGame> {
    let game = record.game?;
    ensure!(game.moves().len() > record.dealt, "it has no moves");
    Ok(ArchivedGame { game, dealt: record.dealt })
}
