//! Games with a coach, and the warning that comes before other help.

use serde_json::json;

use crate::{coach::reviews::THROWN_AWAY, fake::*, game::against_the_bot::my_turn};

/// Starts a game with a coach, in which Dark is to move and only h7 wins.
async fn coached_ending(discord: &FakeDiscord) -> Message {
    discord.slash(ANN, "play", json!({"coach": true})).await.saying("with a coach");
    discord.database.run(&format!("UPDATE games SET moves = '{}'", &THROWN_AWAY[..114])).await;
    discord.slash(ANN, "board", json!({})).await
}

#[tokio::test]
async fn a_blunder_is_held_back_across_a_restart_until_it_is_played_anyway() {
    let mut discord = FakeDiscord::with_bot().await;
    let board = coached_ending(&discord).await;
    let asked = discord.tap(ANN, &board, "f8").await.saying("**f8** gives away the game");
    assert!(asked.move_buttons().contains(&"h7") && !asked.move_buttons().contains(&"f8"));
    discord.kill_and_restart_bot().await;
    discord.tap(ANN, &asked, "Play it anyway").await;
    assert!(discord.database.texts("SELECT moves FROM games").await[0].contains("h8f8"));
    assert_eq!(discord.database.number("SELECT helped FROM games").await, 1);
}

#[tokio::test]
async fn a_good_move_goes_through_and_leaves_the_game_unhelped() {
    let discord = FakeDiscord::with_bot().await;
    let board = coached_ending(&discord).await;
    assert!(!discord.tap(ANN, &board, "h7").await.says("gives away"));
    assert_eq!(discord.database.number("SELECT helped FROM games").await, 0);
}

#[tokio::test]
async fn three_losses_in_a_row_at_the_bottom_bring_the_offer_of_easier_games() {
    let discord = FakeDiscord::with_bot().await;
    let mut end = Message::default();
    for losses in 1..=3 {
        let board = discord.slash(ANN, "play", json!({})).await;
        my_turn(&discord, &discord.tap(ANN, &board, "f5").await).await;
        end = discord.slash(ANN, "resign", json!({})).await;
        assert_eq!(end.labels().contains(&"Play with a coach"), losses == 3);
    }
    assert!(end.labels().contains(&"Play with a free corner"));
    let coached = discord.tap(ANN, &end, "Play with a coach").await;
    coached
        .saying("Game #4")
        .saying(&format!("Dark · <@{}>", ANN.id))
        .saying("the game counts as helped");
}

#[tokio::test]
async fn the_first_hint_of_a_game_that_counts_asks_first() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({})).await;
    let question = discord.tap(ANN, &board, "Hint").await.whispering("will no longer count");
    assert_eq!(discord.database.number("SELECT helped FROM games").await, 0);
    discord.tap(ANN, &question, "Show the hint").await.whispering("💡 Play");
    assert_eq!(discord.database.number("SELECT helped FROM games").await, 1);
    discord.tap(ANN, &board, "Hint").await.whispering("💡 Play");
}
