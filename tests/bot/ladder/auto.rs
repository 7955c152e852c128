//! Auto, and the buttons that lead from one level to the next.

use serde_json::json;

use crate::{fake::*, game::against_the_bot::my_turn};

/// Has Dark, against the bot, win with the next move.
pub async fn win(discord: &FakeDiscord, board: &Message) -> Message {
    let id = board.game_number();
    discord
        .database
        .run(&format!("UPDATE games SET moves = 'e6f6c4c5c6d6g6g7' WHERE id = {id}"))
        .await;
    discord.slash(ANN, "move", json!({"square": "h8", "game": id})).await
}

async fn lose(discord: &FakeDiscord, board: &Message) -> Message {
    my_turn(discord, &discord.tap(ANN, board, "f5").await).await;
    discord.slash(ANN, "resign", json!({})).await
}

#[tokio::test]
async fn auto_starts_at_the_bottom_follows_results_and_survives_a_restart() {
    let mut discord = FakeDiscord::with_bot().await;
    let first = discord.slash(ANN, "play", json!({})).await.saying("🐣 Chick");
    let end = win(&discord, &first)
        .await
        .saying("A first win against 🐣 Chick!")
        .saying("Next opponent: **🐞 Ladybird**");
    discord.kill_and_restart_bot().await;

    let second = discord.tap(ANN, &end, "Rematch").await.saying("Dark · 🐞 Ladybird");
    let second = my_turn(&discord, &second).await;
    my_turn(&discord, &discord.tap(ANN, &second, second.move_buttons()[0]).await).await;
    discord.slash(ANN, "resign", json!({})).await.saying("Next opponent: **🐌 Snail (Beginner)**");

    discord
        .slash(ANN, "stats", json!({}))
        .await
        .saying("Beaten without help: 1 of 18** · 🐣 Chick")
        .saying("Against the bot: 1 won · 1 lost");
    discord.slash(ANN, "play", json!({"level": "Auto"})).await.saying("Snail");
    discord.slash(BEN, "play", json!({})).await.saying("Chick");
}

#[tokio::test]
async fn a_helped_win_a_handicap_and_a_named_level_move_nobody() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({})).await;
    discord.tap(ANN, &discord.tap(ANN, &board, "Hint").await, "Show the hint").await;
    win(&discord, &board).await.saying("doesn't count");

    let board = discord.slash(ANN, "play", json!({"start": "Handicap: I get 1 corner"})).await;
    lose(&discord, &board).await.saying("doesn't count");
    win(&discord, &discord.slash(ANN, "play", json!({"level": "Hard"})).await).await;
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM ladder_places").await, 0);
}

#[tokio::test]
async fn a_named_level_offers_the_next_after_a_win_and_the_one_below_after_a_loss() {
    let discord = FakeDiscord::with_bot().await;
    let play = async |level| discord.slash(ANN, "play", json!({"level": level})).await;
    let lost = lose(&discord, &play("Medium").await).await;
    assert_eq!(lost.labels()[..2], ["Rematch", "Try Easy"]);
    let lost = lose(&discord, &play("Beginner").await).await;
    assert!(!lost.labels().iter().any(|label| label.starts_with("Try")));

    let won = win(&discord, &play("Medium").await).await;
    discord.tap(BEN, &won, "Try Hard").await.whispering("not playing");
    let next = discord.tap(ANN, &won, "Try Hard").await.saying("Dark · 🦊 Fox (Hard)");
    assert!(!next.says("Series"));
}

#[tokio::test]
async fn the_rung_is_exported_and_deleted_with_the_rest() {
    let discord = FakeDiscord::with_bot().await;
    win(&discord, &discord.slash(ANN, "play", json!({})).await).await;
    let export = discord.slash(ANN, "privacy export", json!({})).await.file.unwrap();
    let export: serde_json::Value = serde_json::from_slice(&export).unwrap();
    assert_eq!(export["ladder"]["rung"], 3);

    discord.tap(ANN, &discord.slash(ANN, "privacy delete", json!({})).await, "Delete").await;
    discord.slash(ANN, "play", json!({})).await.saying("Chick");
}

#[tokio::test]
async fn only_the_first_win_against_an_opponent_is_celebrated_and_auto_has_no_series() {
    let discord = FakeDiscord::with_bot().await;
    let play = async |level| discord.slash(ANN, "play", json!({"level": level})).await;
    win(&discord, &play("Easy").await).await.saying("A first win against 🐸 Frog!");
    discord
        .database
        .run(&format!(
            "INSERT INTO ladder_places (user_id, rung, stride, run) VALUES ({}, 4, 1, 0)",
            ANN.id
        ))
        .await;
    let again = win(&discord, &play("Auto").await.saying("Frog")).await;
    assert!(!again.says("first win"));
    assert!(!discord.tap(ANN, &again, "Rematch").await.says("Series"));
    discord
        .slash(ANN, "stats", json!({}))
        .await
        .saying("1 of 18")
        .saying("in a row against the bot: **2**");
}
