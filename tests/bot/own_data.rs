use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Executor, Row};

use crate::{fake::*, ratings::beat};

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
async fn tables_with(database: &Database, text: &str) -> Vec<String> {
    let schema = include_str!("../../migrations/0001_initial.sql");
    let (mut connection, mut found) = (database.connect().await, Vec::new());
    for table in schema.split("CREATE TABLE ").skip(1).map(|rest| rest.split(' ').next().unwrap()) {
        let rows =
            connection.fetch_all(AssertSqlSafe(format!("SELECT * FROM {table}"))).await.unwrap();
        let cell = |row: &sqlx::any::AnyRow, column| {
            row.try_get::<i64, _>(column).map(|number| number.to_string()).or(row.try_get(column))
        };
        if rows.iter().any(|row| {
            (0..row.len()).any(|column| cell(row, column).is_ok_and(|cell| cell.contains(text)))
        }) {
            found.push(table.to_owned());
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
    assert_eq!(
        tables_with(&discord.database, &id).await,
        ["players", "games", "challenges", "ratings", "tournaments", "entrants"]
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
