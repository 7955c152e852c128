//! An analysis board that is posted in a channel.

use serde_json::json;

use crate::fake::*;

async fn posted(discord: &FakeDiscord, who: Person, moves: &str) -> Message {
    let private = discord.slash(who, "explore", json!({"game": moves})).await;
    discord.tap(who, &private, "Post").await
}

#[tokio::test]
async fn anyone_moves_on_a_posted_board_and_a_stale_tap_changes_nothing() {
    let discord = FakeDiscord::with_bot().await;
    let board = posted(&discord, ANN, "f5d6").await.saying("<@101> posted this");
    assert!(!board.private);
    let moved = discord.tap(BEN, &board, "c3").await.saying("<@102> changed the board last");
    discord.tap(CAT, &board, "c5").await;
    discord.find_text("Someone else moved first").await;
    assert_eq!(discord.current(&board).text(), moved.text());
    assert!(discord.pings().is_empty());
}

#[tokio::test]
async fn a_posted_board_shows_no_values_near_a_live_game_here_or_near_the_tappers_own() {
    let discord = FakeDiscord::with_bot().await;
    let live = "f5d6c3d3c4f4f6f3e6e7";
    discord.tap_out(&discord.start_game(ANN, BEN).await, live).await;
    posted(&discord, CAT, live).await.saying("I show no values");

    let elsewhere = posted(&discord, CAT.at(ELSEWHERE), live).await.saying("These are estimates");
    discord.tap(ANN.at(ELSEWHERE), &elsewhere, "Back").await.saying("I show no values");
}
