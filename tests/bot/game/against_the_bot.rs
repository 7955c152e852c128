//! Games against the engine.

use serde_json::json;

use crate::fake::*;

/// Waits for the bot to finish thinking.
pub async fn my_turn(discord: &FakeDiscord, board: &Message) -> Message {
    discord.find(|message| message.id == board.id && !message.says("thinking")).await
}

/// Puts game 1 at `moves`, with the engine free to move if it is its turn.
async fn set_moves(discord: &FakeDiscord, moves: &str) {
    discord.database.until("NOT EXISTS (SELECT 1 FROM games WHERE think_at IS NOT NULL)").await;
    discord
        .database
        .run(&format!("UPDATE games SET moves = '{moves}', think_at = 0 WHERE id = 1"))
        .await;
}

#[tokio::test]
async fn your_move_shows_at_once_and_then_the_reply() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({})).await.saying("Light · 🐣 Chick");
    discord.fail("PATCH", Fault::RateLimit(0.5), 1);
    insta::assert_debug_snapshot!(discord.tap(ANN, &board, "f5").await);
    let replied = my_turn(&discord, &board).await.saying("Last moves: f5 **");
    assert_eq!(replied.to_move(), Some(ANN));
    assert!(replied.alt_text().contains("The move before: f5."));
}

#[tokio::test]
async fn a_whole_game_ends_in_a_result_and_a_rematch() {
    let discord = FakeDiscord::with_bot().await;
    let mut board = my_turn(
        &discord,
        &discord.slash(ANN, "play", json!({"level": "Medium", "color": "Light"})).await,
    )
    .await;
    while let Some(square) = board.move_buttons().first() {
        board = my_turn(&discord, &discord.tap(ANN, &board, square).await).await;
    }
    assert!(board.says("**wins") || board.says("draw"));
    discord.tap(ANN, &board, "Rematch").await.saying("Light · 🐧 Penguin (Medium)");
    discord.tap(ANN, &board, "Rematch").await.whispering("game #2");
}

#[tokio::test]
async fn every_level_answers() {
    let discord = FakeDiscord::with_bot().await;
    for level in ["Beginner", "Easy", "Medium", "Hard", "Expert", "Master"] {
        let board = discord
            .slash(ANN, "play", json!({"level": level, "color": "Light"}))
            .await
            .saying(level);
        assert_eq!(my_turn(&discord, &board).await.move_buttons().len(), 3);
    }
}

#[tokio::test]
async fn the_bot_passes_when_it_must() {
    let discord = FakeDiscord::with_bot().await;
    my_turn(&discord, &discord.slash(ANN, "play", json!({"color": "Light"})).await).await;
    discord.database.until("NOT EXISTS (SELECT 1 FROM games WHERE think_at IS NOT NULL)").await;
    discord.database.run("UPDATE games SET moves = 'f5f6d3g5h5h4g7'").await;
    let board = discord
        .slash(ANN, "move", json!({"square": "h6"}))
        .await
        .saying("Dark has no move and passes");
    assert_eq!(board.to_move(), Some(ANN));
}

#[tokio::test]
async fn the_bot_moves_again_when_you_must_pass() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({})).await;
    set_moves(&discord, crate::DARK_PASSES).await;
    discord.until_it_says(&board, "(pass)").await.saying("no move and pass");
}

#[tokio::test]
async fn the_bot_grants_an_undo_but_no_draw() {
    let discord = FakeDiscord::with_bot().await;
    let start = discord.slash(ANN, "play", json!({})).await;
    discord.slash(ANN, "undo", json!({})).await.whispering("no move to take back");
    let board = my_turn(&discord, &discord.tap(ANN, &start, "f5").await).await;
    discord.slash(ANN, "draw", json!({})).await.whispering("doesn't agree to draws");

    let question = discord.tap(ANN, &board, "Undo").await.whispering("will no longer count");
    assert_eq!(discord.tap(ANN, &question, "Undo anyway").await.alt_text(), start.alt_text());
    discord.tap(ANN, &question, "Undo anyway").await.whispering("out of date");
    discord.tap(ANN, &start, "f5").await.whispering("out of date");
}

#[tokio::test]
async fn up_to_hard_the_reply_is_not_due_until_your_move_has_stood_for_a_moment() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({"level": "Hard"})).await;
    my_turn(&discord, &discord.tap(ANN, &board, "f5").await).await;
    assert!(discord.database.number("SELECT moved_at - created_at FROM games").await >= 800);
}
