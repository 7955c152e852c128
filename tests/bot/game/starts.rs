//! Balanced starts, short games and handicaps.

use serde_json::json;

use crate::{coach::reviews::details, fake::*, game::against_the_bot::my_turn};

#[tokio::test]
async fn a_balanced_start_deals_eight_moves_that_are_neither_undone_nor_graded() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game_with(ANN, BEN, json!({"start": "Balanced"})).await;
    discord.slash(ANN, "transcript", json!({})).await.saying("8 moves");
    discord.slash(ANN, "undo", json!({})).await.whispering("no move to take back");
    discord.tap(ANN, &board, board.move_buttons()[0]).await;
    discord.slash(BEN, "resign", json!({})).await.saying("No result");

    let review = details(&discord, ANN, &discord.slash(ANN, "review", json!({})).await).await;
    let only_step = discord.tap(ANN, &review, "Step through").await.saying("Move 9");
    let mut labels = only_step.labels();
    // The opening is dealt at random, so the move may or may not be a mistake with a line of its own.
    labels.retain(|label| !label.starts_with("After"));
    assert_eq!(labels, ["Explore", "Play on from here", "Post", "Details"]);
}

#[tokio::test]
async fn a_handicap_gives_corners_to_the_same_player_in_a_rematch() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({"start": "Handicap: I get 2 corners"})).await;
    assert!(board.alt_text().contains("Dark, 4: a1 e4 d5 h8."));
    my_turn(&discord, &discord.tap(ANN, &board, "f5").await).await;
    let end = discord.slash(ANN, "resign", json!({})).await;
    assert!(discord.tap(ANN, &end, "Rematch").await.alt_text().contains("Light, 4: a1 d4 e5 h8."));

    let given =
        discord.start_game_with(BEN, CAT, json!({"start": "Handicap: I give 1 corner"})).await;
    assert!(given.alt_text().contains("Light, 3: a1 d4 e5."));
    discord
        .slash(BEN, "challenge", json!({"start": "Handicap: I give 1 corner", "rated": true}))
        .await
        .whispering("can't have a handicap");
}

#[tokio::test]
async fn a_short_game_has_thirty_squares_left_is_never_rated_and_its_review_skips_the_deal() {
    let discord = FakeDiscord::with_bot().await;
    let rated = json!({"start": "Short", "rated": true});
    discord.slash(ANN, "challenge", rated).await.whispering("short game can't be rated");

    let board = discord.start_game_with(ANN, BEN, json!({"start": "Short"})).await;
    discord.slash(ANN, "transcript", json!({})).await.saying("30 moves");
    discord.tap(ANN, &board, board.move_buttons()[0]).await;
    discord.slash(BEN, "resign", json!({})).await;
    let review = details(&discord, ANN, &discord.slash(ANN, "review", json!({})).await).await;
    discord.tap(ANN, &review, "Step through").await.saying("Move 31");
}
