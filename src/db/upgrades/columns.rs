//! The step of migration 0002 that is not plain SQL: it fills the new tables from the old.

use std::hash::{DefaultHasher, Hasher};

use anyhow::{Context, Result};
use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Executor, query, query_as};

use crate::db::{address::Backend, values::Values};

const PAGE: i64 = 200;

const JSON_OR_NULL: &str = "
    CREATE FUNCTION pg_temp.json_or_null(source TEXT) RETURNS JSONB LANGUAGE plpgsql IMMUTABLE STRICT
    AS 'BEGIN RETURN source::JSONB; EXCEPTION WHEN OTHERS THEN RETURN NULL; END'";

pub async fn run(connection: &mut AnyConnection, backend: Backend) -> Result<()> {
    let mut foreign_keys = Vec::new();
    if backend == Backend::Postgres {
        connection.execute(JSON_OR_NULL).await?;
        foreign_keys = drop_foreign_keys(connection).await?;
    }
    for step in in_dialect(include_str!("columns.sql"), backend).split("\n\n").skip(1) {
        let what = step.lines().next().unwrap_or_default().trim_start_matches("-- ");
        tracing::info!("migrating: copying {what}");
        let copied = connection.execute(AssertSqlSafe(step.to_owned())).await;
        copied.with_context(|| format!("cannot copy {what}"))?;
    }
    copy_rounds(connection).await?;
    copy_uploads(connection).await?;
    copy_pulses(connection).await?;
    keep_nonces(connection).await?;
    connection.execute("DROP TABLE old_subjects").await?;
    for restore in foreign_keys {
        connection.execute(AssertSqlSafe(restore)).await?;
    }
    if backend == Backend::Postgres {
        connection.execute("DROP FUNCTION pg_temp.json_or_null").await?;
    }
    Ok(())
}

fn in_dialect(sql: &str, backend: Backend) -> String {
    let (json_of, once) = match backend {
        Backend::Sqlite => ("CASE WHEN json_valid($1) THEN $1 END", "LIMIT -1 OFFSET 0"),
        Backend::Postgres => ("pg_temp.json_or_null($1)", "OFFSET 0"),
    };
    let call = regex_lite::Regex::new(r"json_of\((\w+)\)").expect("a valid pattern");
    call.replace_all(sql, json_of).replace("AS_ONCE", once)
}

/// Drops the foreign keys, because PostgreSQL checks a whole table many times faster than it checks
/// each row. Returns the statements that put the keys back.
async fn drop_foreign_keys(connection: &mut AnyConnection) -> Result<Vec<String>> {
    let keys: Vec<(String, String, String)> = query_as(
        "SELECT conrelid::regclass::TEXT, quote_ident(conname), pg_get_constraintdef(oid) FROM pg_constraint
         WHERE contype = 'f' AND confrelid IN ('players'::regclass, 'servers'::regclass, 'games'::regclass)",
    )
    .fetch_all(&mut *connection)
    .await?;
    let mut restore = Vec::new();
    for (table, name, definition) in keys {
        let drop = format!("ALTER TABLE {table} DROP CONSTRAINT {name}");
        connection.execute(AssertSqlSafe(drop)).await?;
        restore.push(format!("ALTER TABLE {table} ADD CONSTRAINT {name} {definition}"));
    }
    Ok(restore)
}

/// A list that cannot be read is logged, and counts as empty.
fn list(json: &str, what: &str, id: i64) -> Vec<Value> {
    serde_json::from_str(json).unwrap_or_else(|error| {
        tracing::warn!("{what} {id} is damaged, and is left out: {error}");
        Vec::new()
    })
}

async fn copy_rounds(connection: &mut AnyConnection) -> Result<()> {
    let tournaments: Vec<(i64,)> =
        query_as("SELECT id FROM tournaments").fetch_all(&mut *connection).await?;
    for (tournament,) in tournaments {
        let rounds: Vec<(i64, String)> =
            query_as("SELECT number, pairings FROM old_rounds WHERE tournament_id = $1")
                .bind(tournament)
                .fetch_all(&mut *connection)
                .await?;
        let mut rows = Vec::new();
        for (round, pairings) in rounds {
            for (board, pairing) in
                (0i64..).zip(list(&pairings, "a round of tournament", tournament))
            {
                let bye = pairing["bye"].as_i64();
                let paired = &pairing["match"];
                let discs = paired["verdict"]["discs"].as_i64();
                let verdict = match (bye, discs, paired["verdict"].as_str()) {
                    (Some(_), ..) => "bye",
                    (_, Some(_), _) => "scored",
                    (.., Some("pending")) => "pending",
                    _ => "struck",
                };
                rows.push(
                    Values::default()
                        .with("tournament_id", tournament)
                        .with("round", round)
                        .with("board", board)
                        .with("dark_seat", bye.or(paired["seats"]["dark"].as_i64()))
                        .with("light_seat", paired["seats"]["light"].as_i64())
                        .with("game_id", paired["game"].as_i64())
                        .with("verdict", verdict)
                        .with("dark_discs", discs),
                );
            }
        }
        for insert in Values::insert_all(rows, "pairings", "") {
            insert.execute(&mut *connection).await?;
        }
    }
    Ok(())
}

async fn copy_uploads(connection: &mut AnyConnection) -> Result<()> {
    let mut after = 0;
    loop {
        let uploads: Vec<(i64, String)> =
            query_as("SELECT id, games FROM old_uploads WHERE id > $1 ORDER BY id LIMIT $2")
                .bind(after)
                .bind(PAGE)
                .fetch_all(&mut *connection)
                .await?;
        let Some(&(last, _)) = uploads.last() else { return Ok(()) };
        after = last;
        for (upload, games) in uploads {
            let rows = (0i64..).zip(list(&games, "upload", upload)).map(|(number, game)| {
                Values::default()
                    .with("upload_id", upload)
                    .with("number", number)
                    .with("game", game.as_str().unwrap_or_default().to_owned())
            });
            for insert in Values::insert_all(rows.collect(), "uploaded_games", "") {
                insert.execute(&mut *connection).await?;
            }
        }
    }
}

/// Turns each old pulse into one heartbeat for each of its shards. A pulse was for a range of
/// shards, written like `0-3/8`.
async fn copy_pulses(connection: &mut AnyConnection) -> Result<()> {
    let pulses: Vec<(String, i64)> =
        query_as("SELECT shards, beat_at FROM old_pulses ORDER BY beat_at")
            .fetch_all(&mut *connection)
            .await?;
    for (shards, beat_at) in pulses {
        let numbers: Vec<i64> =
            shards.split(['-', '/']).filter_map(|part| part.parse().ok()).collect();
        let [first, last, count] = numbers[..] else { continue };
        for shard in first..=last {
            let heartbeat = Values::default()
                .with("shard", shard)
                .with("shard_count", count)
                .with("heard_at", beat_at);
            heartbeat.upsert("heartbeats", "shard, shard_count").execute(&mut *connection).await?;
        }
    }
    Ok(())
}

/// A post whose answer was lost just before the upgrade is found again only by the nonce that it
/// had: the standard hash of its kind's place in this list, its subject, its channel and `None`.
async fn keep_nonces(connection: &mut AnyConnection) -> Result<()> {
    const KINDS: [&str; 6] = ["game", "challenge", "offer", "notice", "review", "tournament"];
    let unposted: Vec<(i64, String, i64, i64)> = query_as(
        "SELECT id, kind, subject_id, channel_id FROM old_subjects WHERE message_id IS NULL",
    )
    .fetch_all(&mut *connection)
    .await?;
    for (id, kind, subject, channel) in unposted {
        let mut hasher = DefaultHasher::new();
        hasher.write_usize(KINDS.iter().position(|known| *known == kind).unwrap_or_default());
        hasher.write_i64(subject);
        hasher.write_i64(channel);
        hasher.write_usize(0);
        let nonce = format!("{:x}", hasher.finish());
        let keep = query("UPDATE messages SET nonce = $2 WHERE id = $1").bind(id).bind(nonce);
        keep.execute(&mut *connection).await?;
    }
    Ok(())
}
