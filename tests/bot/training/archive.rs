//! `outflank archive`, and what the analysis board makes of it.

use std::{fs, process::Command};

use serde_json::json;

use crate::{WIPE_OUT, fake::*};

/// The same game as `WIPE_OUT`, mirrored.
const MIRRORED: &str = "f5f6d3e3f3f4f7g7h8";

/// Adds a file with this text, and returns all that the command printed.
fn archive(database: &Database, text: &str) -> String {
    fs::write(database.folder.path().join("games.txt"), text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_outflank"));
    command
        .args(["archive", "games.txt"])
        .current_dir(&database.folder)
        .env("DATABASE_URL", &database.url);
    let output = command.output().unwrap();
    String::from_utf8([output.stderr, output.stdout].concat()).unwrap()
}

async fn after_f5(discord: &FakeDiscord) -> Message {
    let start = discord.slash(ANN, "explore", json!({})).await;
    discord.tap(ANN, &start, "f5").await
}

#[tokio::test]
async fn a_game_counts_once_however_it_is_turned_and_a_bad_one_is_named() {
    let discord = FakeDiscord::with_bot().await;
    let games = format!("{WIPE_OUT}\nf5d6a1b2\n{MIRRORED}\nd3c5f6\n");
    let printed = archive(&discord.database, &games);
    assert!(printed.contains("game 2 is skipped"), "{printed}");
    assert!(printed.contains("2 added, 1 already there, 1 skipped"), "{printed}");
    assert!(archive(&discord.database, &games).contains("0 added, 3 already there"));
    after_f5(&discord).await.saying("**f6** 1 game, 0%").saying("**d6** 1 game");
}

#[tokio::test]
async fn an_interrupted_file_counts_for_nothing_and_can_be_added_again() {
    let discord = FakeDiscord::with_bot().await;
    archive(&discord.database, WIPE_OUT);
    // This is how a file stands until the last commit of its import.
    discord.database.run("UPDATE collections SET state = 'filling'").await;
    assert!(!after_f5(&discord).await.says("In the archive"));

    assert!(archive(&discord.database, WIPE_OUT).contains("1 added"));
    after_f5(&discord).await.saying("**f6** 1 game, 0%");
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM continuations").await, 9);
}

#[tokio::test]
async fn a_voided_game_leaves_its_servers_counts() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game_with(ANN, BEN, json!({"rated": true})).await;
    discord.tap_out(&board, WIPE_OUT).await;
    after_f5(&discord).await.saying("**f6** in 1 game");
    discord.slash(MODERATOR, "admin void", json!({"game": "1"})).await;
    assert!(!after_f5(&discord).await.says("Played on"));
}
