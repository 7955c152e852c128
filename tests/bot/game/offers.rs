//! Offers of a draw or an undo.

use serde_json::json;

use crate::fake::*;

#[tokio::test]
async fn an_accepted_undo_takes_back_the_askers_move_and_the_reply() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6c3d3").await;
    let offer = discord.slash(ANN, "undo", json!({})).await.saying("**undo** c3");
    assert_eq!(offer.pinged, [BEN.id]);
    discord.tap(ANN, &offer, "Accept").await.whispering("your own offer");
    discord.tap(CAT, &offer, "Accept").await.whispering("not playing");

    discord.tap(BEN, &offer, "Accept").await.saying("accepted");
    assert_eq!(discord.until_it_says(&board, "f5 **d6**").await.to_move(), Some(ANN));
    discord.tap(BEN, &offer, "Accept").await.whispering("no longer stands");
}

#[tokio::test]
async fn an_offer_is_made_once_and_lapses_at_the_next_move() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    discord
        .tap(BEN, &discord.tap(ANN, &board, "Draw").await, "Decline")
        .await
        .saying("declined")
        .saying(&format!("/{GENERAL}/{}", board.id));
    discord.tap(ANN, &board, "Draw").await.whispering("already offered");

    let board = discord.tap(ANN, &board, "c3").await;
    let offer = discord.tap(ANN, &board, "Draw").await;
    discord.tap(BEN, &board, "d3").await;
    discord.until_deleted(&offer).await;
    discord.tap(BEN, &offer, "Accept").await.whispering("no longer stands");
}

#[tokio::test]
async fn a_draw_is_agreed_by_accepting_or_by_offering_one_back() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    discord.tap(BEN, &discord.slash(ANN, "draw", json!({})).await, "Accept").await;
    discord.until_it_says(&board, "A draw by agreement").await;

    discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    discord.slash(ANN, "draw", json!({})).await;
    discord.slash(BEN, "draw", json!({})).await.saying("A draw by agreement");
}
