//! Adding a collection of games. It takes many short transactions, so that a running bot gets its
//! turns, and the collection counts only once the last has been committed.

use std::{collections::HashSet, time::Duration};

use anyhow::Result;
use itertools::Itertools;

use crate::{
    club::{
        CollectionId,
        archive::{
            rules::{ArchivedGame, stages},
            store::{
                collections,
                continuations::{self, CountedIn},
            },
        },
    },
    db::{Database, Transaction, Unprompted},
};

/// How many rows one transaction writes.
const PAGE: usize = 10_000;
/// The pause before each transaction. A bot in another process polls for SQLite's lock, at first every
/// 25 ms or less, so it cannot miss a pause of this length.
const PAUSE: Duration = Duration::from_millis(25);

/// Adds the games that the archive does not have yet, and returns how many those were. `progress` is
/// called with the number of moves that have just been counted.
pub async fn import(
    db: &Database,
    mut games: Vec<ArchivedGame>,
    progress: impl Fn(u64),
) -> Result<usize> {
    discard_unfinished(db).await?;
    let mut tx = begin(db).await?;
    let id = collections::begin(&mut tx).await?;
    tx.commit().await?;

    let fingerprints = games.iter().map(ArchivedGame::fingerprint).collect_vec();
    let mut new = HashSet::new();
    for page in fingerprints.iter().copied().sorted().dedup().collect_vec().chunks(PAGE) {
        let mut tx = next_step(db, id).await?;
        new.extend(collections::claim(&mut tx, id, page).await?);
        tx.commit().await?;
    }
    let mut fingerprints = fingerprints.iter();
    games.retain(|_| fingerprints.next().is_some_and(|fingerprint| new.remove(fingerprint)));
    if games.is_empty() {
        return discard_unfinished(db).await.map(|()| 0);
    }

    for stage in stages(&games) {
        for page in stage.chunks(PAGE) {
            let mut tx = next_step(db, id).await?;
            continuations::add(&mut tx, CountedIn::Collection(id), page).await?;
            tx.commit().await?;
            progress(page.iter().map(|(_, results)| results.games as u64).sum());
        }
    }
    let mut tx = next_step(db, id).await?;
    collections::finish(&mut tx, id).await?;
    tx.commit().await?;
    Ok(games.len())
}

async fn begin(db: &Database) -> Result<Transaction> {
    tokio::time::sleep(PAUSE).await;
    // A host runs this from the command line, so there is no caller.
    db.begin(Unprompted).await
}

async fn next_step(db: &Database, id: CollectionId) -> Result<Transaction> {
    let mut tx = begin(db).await?;
    collections::check_is_filling(&mut tx, id).await?;
    Ok(tx)
}

/// Deletes what interrupted imports have left.
async fn discard_unfinished(db: &Database) -> Result<()> {
    let mut tx = begin(db).await?;
    let abandoned = collections::abandon_unfinished(&mut tx).await?;
    tx.commit().await?;
    for id in abandoned {
        let mut is_gone = false;
        while !is_gone {
            let mut tx = begin(db).await?;
            is_gone = collections::delete_page(&mut tx, id, PAGE).await?;
            tx.commit().await?;
        }
    }
    Ok(())
}
