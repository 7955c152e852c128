//! A player's preferences, and exporting and deleting their data.

use std::process::Command;

use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Executor, Row};

use crate::{fake::*, rating::ratings::beat};

/// An id that cannot turn up in the database by chance.
const LEAVER: Person = Person::number(777_000_111_222_333);

#[tokio::test]
async fn preferences_change_a_live_board_at_once() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    let settings =
        discord.slash(BEN, "preferences", json!({})).await.whispering("High contrast: off");
    discord.tap(BEN, &settings, "High contrast").await;
    discord
        .tap(BEN, &settings, "Text board")
        .await
        .saying("High contrast: on")
        .saying("Text board: on");
    assert_ne!(discord.until_it_says(&board, "Row 4: Dark e4; Light d4.").await.file, board.file);
    discord.slash(BEN, "rules", json!({})).await.saying("Row 1: empty.");
}

/// The tables in which `text` appears.
pub async fn tables_with(database: &Database, text: &str) -> Vec<String> {
    let mut connection = database.connect().await;
    let mut found = Vec::new();
    for table in database.tables().await.into_iter().filter(|table| table != "_sqlx_migrations") {
        let rows =
            connection.fetch_all(AssertSqlSafe(format!("SELECT * FROM {table}"))).await.unwrap();
        let cell = |row: &sqlx::any::AnyRow, column| {
            row.try_get::<i64, _>(column).map(|number| number.to_string()).or(row.try_get(column))
        };
        if rows.iter().any(|row| {
            (0..row.len()).any(|column| cell(row, column).is_ok_and(|cell| cell.contains(text)))
        }) {
            found.push(table);
        }
    }
    found
}

#[tokio::test]
async fn a_player_can_export_everything_and_then_vanish_from_it() {
    let discord = FakeDiscord::with_bot().await;
    beat(&discord, LEAVER, BEN).await;
    let live = discord.tap_out(&discord.start_game(CAT, LEAVER).await, "f5d6").await;
    let challenge = discord.slash(ANN, "challenge", json!({"opponent": LEAVER.id})).await;
    discord
        .tap(
            LEAVER,
            &discord.slash(LEAVER, "tournament create", json!({"format": "Swiss"})).await,
            "Join",
        )
        .await;

    let export = discord.slash(LEAVER, "privacy export", json!({})).await.whispering("everything");
    let data: Value = serde_json::from_slice(&export.file.unwrap()).unwrap();
    assert_eq!(
        (&data["games"][0]["transcript"], &data["games"][1]["color"]),
        (&json!("f5d6"), &json!("light"))
    );
    assert_eq!(
        ["ratings", "challenges", "tournaments"].map(|key| data[key].as_array().unwrap().len()),
        [1, 3, 1]
    );
    let id = LEAVER.id.to_string();
    discord.database.until_all_is_shown().await;
    assert_eq!(
        tables_with(&discord.database, &id).await,
        ["challenges", "entrants", "games", "players", "ratings", "tournaments"]
    );

    let question = discord.slash(LEAVER, "privacy delete", json!({})).await;
    discord.tap(LEAVER, &question, "Delete").await.whispering("is deleted");
    assert!(tables_with(&discord.database, &id).await.is_empty());
    discord.until_it_says(&live, "Light · Anonymous").await.saying("Light resigned");
    discord.until_it_says(&challenge, "no longer open").await;
    discord.slash(BEN, "transcript", json!({})).await.saying("Anonymous").saying("`f5d6`");

    beat(&discord, CAT, BEN).await;
    discord.slash(MODERATOR, "admin void", json!({"game": "3"})).await;
    discord.slash(BEN, "stats", json!({})).await.saying("**1338**");
}

#[tokio::test]
async fn every_column_that_names_a_person_is_cleared_with_their_row() {
    const NAME_NOBODY: [&str; 18] = [
        "dm_channel_id",
        "search_id",
        "guild_id",
        "channel_id",
        "parent_id",
        "game_id",
        "tournament_id",
        "challenge_id",
        "offer_id",
        "review_id",
        "analysis_id",
        "upload_id",
        "discord_id",
        "replaces_id",
        "series_id",
        "server_id",
        "puzzle_channel_id",
        "id",
    ];
    let mut discord = FakeDiscord::listening(Database::sqlite()).await;
    discord.start_bot().await;
    let unguarded = discord.database.texts(
        "SELECT c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' AND c.name GLOB '*id'
         AND NOT EXISTS (SELECT 1 FROM pragma_foreign_key_list(t.name) AS k
                         WHERE k.\"from\" = c.name AND k.\"table\" = 'players' AND k.on_delete IN ('CASCADE', 'SET NULL'))",
    );
    let mut unguarded = unguarded.await;
    assert!(unguarded.contains(&"guild_id".to_owned()));
    unguarded.retain(|column| !NAME_NOBODY.contains(&column.as_str()));
    assert_eq!(unguarded, [""; 0]);
}

#[tokio::test]
async fn an_export_too_large_for_discord_is_compressed() {
    const GAMES: u64 = 15_000;
    let discord = FakeDiscord::with_bot().await;
    beat(&discord, ANN, BEN).await;
    let same = "guild_id, channel_id, shard_key, dark_id, light_id, start_kind, rated, moves, dealt, revision, helped, created_at, moved_at, ending, result, ended_at";
    discord
        .database
        .run(&format!(
            "{} INSERT INTO games (id, {same}) SELECT n, {same} FROM numbers, games",
            numbers(2, GAMES)
        ))
        .await;
    let export = discord.slash(ANN, "privacy export", json!({})).await.whispering("everything");
    assert_eq!(export.body["attachments"][0]["filename"], "outflank.json.gz");
    let file =
        std::io::BufReader::new(flate2::read::GzDecoder::new(&export.file.as_ref().unwrap()[..]));
    let data: Value = serde_json::from_reader(file).unwrap();
    assert_eq!(
        (data["games"].as_array().unwrap().len() as u64, &data["name"]),
        (GAMES, &json!("Ann"))
    );
}

/// Whether SQLite's file or its log has these bytes anywhere.
fn is_on_disk(database: &Database, bytes: &[u8]) -> bool {
    // Closing a file in this process would drop the locks of the test's own connections.
    ["outflank.db", "outflank.db-wal"].iter().any(|name| {
        let file = Command::new("cat").arg(database.folder.path().join(name)).output().unwrap();
        file.stdout.windows(bytes.len()).any(|window| window == bytes)
    })
}

async fn erase(discord: &FakeDiscord, who: Person) {
    let question = discord.slash(who, "privacy delete", json!({})).await;
    discord.tap(who, &question, "Delete").await.whispering("is deleted");
}

#[tokio::test]
async fn an_erasure_during_a_backup_stops_no_move_and_leaves_the_file_once_that_ends() {
    let mut discord = FakeDiscord::listening(Database::sqlite()).await;
    discord.start_bot().await;
    beat(&discord, LEAVER, BEN).await;
    let board = discord.start_game(ANN, BEN).await;
    let traces = [LEAVER.name().into_bytes(), LEAVER.id.to_be_bytes().to_vec()];
    let mut backup = discord.database.connect().await;
    backup.execute("BEGIN; SELECT COUNT(*) FROM games").await.unwrap();

    erase(&discord, LEAVER).await;
    discord.tap_out(&board, "f5d6c3").await.saying("d6 **c3**");
    assert!(traces.iter().all(|trace| is_on_disk(&discord.database, trace)));

    // What is still to do outlives a crash.
    discord.kill_and_restart_bot().await;
    backup.execute("COMMIT").await.unwrap();
    discord.database.until("NOT EXISTS (SELECT 1 FROM chores WHERE name = 'scrub')").await;
    assert!(!traces.iter().any(|trace| is_on_disk(&discord.database, trace)));
}

#[tokio::test]
async fn an_erasure_leaves_no_id_of_a_dm() {
    let discord = FakeDiscord::with_bot().await;
    let in_dm = LEAVER.in_dm();
    discord.slash(in_dm, "play", json!({})).await;
    discord.slash(in_dm, "resign", json!({})).await;
    let live = discord.slash(in_dm, "play", json!({})).await;
    discord.slash(LEAVER.at(GROUP), "play", json!({})).await;
    discord.tap(LEAVER, &discord.slash(LEAVER, "preferences", json!({})).await, "DM").await;
    let board = discord.tap_out(&discord.start_game(LEAVER, BEN).await, "f5d6").await;
    discord.tap(BEN, &board, "Draw").await;
    discord.database.until_all_is_shown().await;
    let channel = in_dm.channel.to_string();
    assert_eq!(tables_with(&discord.database, &channel).await, ["games", "messages", "players"]);

    erase(&discord, in_dm).await;
    discord.until_deleted(&live).await;
    discord.database.until("NOT EXISTS (SELECT 1 FROM chores WHERE name = 'scrub')").await;
    assert_eq!(tables_with(&discord.database, &channel).await, [""; 0]);
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM games").await, 1);
    discord.until_it_says(&board, "Dark resigned").await;
}
