//! The rows of `continuations`.

use anyhow::Result;
use itertools::Itertools;
use sqlx::query;

use crate::{
    club::{
        CollectionId, GuildId,
        archive::rules::{Continuations, MoveKey, Results, keys_at},
        game::Sides,
    },
    db::{Query, Reader, Transaction, composed},
    reversi::Position,
};

/// Whose games a row counts. Both kinds share a column, since every server's id is above 2³².
#[derive(Clone, Copy)]
pub enum CountedIn {
    Collection(CollectionId),
    Server(GuildId),
}

/// Adds to the counts of these moves, none of which may come twice.
pub(in crate::club::archive) async fn add(
    tx: &mut Transaction,
    source: CountedIn,
    counts: &[(MoveKey, Results)],
) -> Result<()> {
    if counts.is_empty() {
        return Ok(());
    }
    let (CountedIn::Collection(CollectionId(source)) | CountedIn::Server(GuildId(source))) = source;
    // For so many rows, numbers that are written out are many times faster than bound ones.
    let rows = counts.iter().format_with(",", |(key, Results { games, won_by, draws }), write| {
        write(&format_args!(
            "({source},{},{games},{},{},{draws})",
            key.0, won_by.dark, won_by.light
        ))
    });
    let sql = format!(
        "INSERT INTO continuations (source, move_key, games, dark_wins, light_wins, draws) VALUES {rows}
         ON CONFLICT (source, move_key) DO UPDATE SET games = continuations.games + excluded.games,
         dark_wins = continuations.dark_wins + excluded.dark_wins, light_wins = continuations.light_wins + excluded.light_wins,
         draws = continuations.draws + excluded.draws"
    );
    tx.run(composed(sql).persistent(false)).await.map(drop)
}

/// The moves that were played at `position` in the collections that the host has added.
pub async fn in_collections(db: &mut Reader, position: Position) -> Result<Continuations> {
    let sums = query(
        "SELECT move_key, CAST(SUM(games) AS BIGINT), CAST(SUM(dark_wins) AS BIGINT), CAST(SUM(light_wins) AS BIGINT), CAST(SUM(draws) AS BIGINT)
         FROM continuations WHERE source IN (SELECT id FROM collections WHERE state = $1) AND move_key BETWEEN $2 AND $3 GROUP BY move_key",
    );
    read(db, sums.bind("whole"), position).await
}

/// The moves that were played at `position` in a server's public games.
pub async fn in_server(
    db: &mut Reader,
    server: GuildId,
    position: Position,
) -> Result<Continuations> {
    let counts = query(
        "SELECT move_key, games, dark_wins, light_wins, draws FROM continuations
         WHERE source = $1 AND move_key BETWEEN $2 AND $3 AND games > 0",
    );
    read(db, counts.bind(server), position).await
}

async fn read(db: &mut Reader, counts: Query, position: Position) -> Result<Continuations> {
    let squares = keys_at(position);
    let Some(keys) = squares.keys().next().map(|key| key.siblings()) else {
        return Ok(Continuations::new());
    };
    let rows: Vec<(i64, i64, i64, i64, i64)> =
        db.rows(counts.bind(*keys.start()).bind(*keys.end())).await?;
    let named = rows.into_iter().filter_map(|(key, games, dark, light, draws)| {
        Some((
            *squares.get(&MoveKey(key))?,
            Results { games, won_by: Sides { dark, light }, draws },
        ))
    });
    Ok(named.collect())
}
