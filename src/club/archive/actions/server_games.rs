//! Keeping the counts of a server's own games in step with their results.

use anyhow::Result;
use itertools::Itertools;

use crate::{
    club::{
        Place,
        archive::{
            rules::{MoveKey, Results},
            store::{
                continuations::{self, CountedIn},
                counted_games,
            },
        },
        game::{self, StoredGame},
    },
    db::{Database, Transaction, Unprompted},
    reversi::Position,
};

/// Later moves are not counted. Two of a server's games hardly ever reach the same position after
/// these, and each move makes the database larger.
const MOVES_COUNTED: usize = 30;
/// How many older games one transaction counts.
const PAGE: i64 = 10;

/// Counts a game that has ended, or corrects its count if its result has changed.
pub async fn count(tx: &mut Transaction, stored: &StoredGame) -> Result<()> {
    let game = &stored.state;
    let is_countable = !game.terms().is_private && game.game().start() == Position::START;
    let Some(server) = stored.venue.shared().and_then(Place::server).filter(|_| is_countable)
    else {
        return Ok(());
    };
    let counted =
        if game.has_result() { Results::of_one(game.winner()) } else { Results::default() };
    let change = counted.plus(-1, counted_games::get(tx, game.id()).await?);
    if change == Results::default() {
        return Ok(());
    }
    let chosen = game.game().turns().take(MOVES_COUNTED).skip(game.dealt());
    let changes = chosen.map(|turn| (MoveKey::of(turn.before, turn.square), change)).collect_vec();
    continuations::add(tx, CountedIn::Server(server), &changes).await?;
    counted_games::save(tx, game.id(), counted).await
}

/// Counts a few of the games that ended before the archive was made.
pub async fn count_older(db: &Database) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    let waiting = counted_games::take_waiting(&mut tx, PAGE).await?;
    if !waiting.is_empty() {
        for game in game::store::several(&mut tx, &waiting).await? {
            count(&mut tx, &game).await?;
        }
    }
    tx.commit().await?;
    db.give_way().await;
    Ok(())
}
