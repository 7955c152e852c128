//! A second organiser, results with a score, and what the round's messages tell an arbiter.

use serde_json::json;

use super::{
    organising::{rule, start},
    tournaments::{boards, sign_up},
};
use crate::{LONG_GAME, fake::*, game::clocks::age};

#[tokio::test]
async fn a_second_organiser_rules_on_the_firsts_game_but_cannot_stop_it_being_rated() {
    let discord = FakeDiscord::with_bot().await;
    let sheet = sign_up(&discord, json!({"format": "Round robin", "rated": true}), 1).await;
    discord.tap(ANN, &sheet, "Join").await;
    let name = async |by, player: Person| {
        discord.slash(by, "tournament organiser", json!({"player": player.id})).await
    };
    name(BEN, BEN).await.whispering("Only its organiser");
    assert_eq!(name(ANN, BEN).await.saying("second organiser").pinged, [BEN.id]);
    name(BEN, CAT).await.whispering("Only the person who created");
    discord.tap(BEN, &sheet, "Start").await;

    let board = discord.tap_out(&boards(&discord, 1, 1).await[0], "f5d6").await;
    rule(&discord, BEN, &board, "Draw").await.whispering("still playing that rated game");
    discord.slash(ANN.at(board.channel), "resign", json!({})).await.saying("resigned");
    rule(&discord, BEN, &board, "Draw").await.saying("ratings stay as the game was played");
    name(ANN, BEN).await.saying("has removed");
    rule(&discord, BEN, &board, "Dark").await.whispering("Only its organiser");
}

#[tokio::test]
async fn a_reversed_result_keeps_its_margin_unless_a_score_is_given() {
    let discord = FakeDiscord::with_bot().await;
    let board = start(&discord, json!({"format": "Round robin"}), 2).await.1.remove(0);
    discord.database.run(&format!("UPDATE games SET moves = '{LONG_GAME}'")).await;
    let mut board = discord.slash(board.to_move().unwrap(), "board", json!({})).await;
    while let Some(mover) = board.to_move() {
        board = discord.tap(mover, &board, board.move_buttons()[0]).await;
    }
    let dark_discs = async || discord.database.number("SELECT dark_discs FROM pairings").await;
    let played = dark_discs().await;
    assert!((1..64).contains(&played) && played != 32);
    let loser = if played < 32 { "Dark" } else { "Light" };
    rule(&discord, ANN, &board, loser).await;
    assert_eq!(dark_discs().await, 64 - played);

    let with_score = async |result, score| {
        discord
            .slash(ANN, "tournament result", json!({"game": "1", "result": result, "score": score}))
            .await
    };
    with_score("Light", "63-1").await.saying("It counts as 63-1");
    assert_eq!(dark_discs().await, 1);
    with_score("Light", "63:1").await.whispering("stands that way already");
    with_score("Draw", "38-26").await.whispering("does not fit");
    with_score("Dark", "40-40").await.whispering("add up to 64");
}

#[tokio::test]
async fn a_double_forfeit_gives_both_a_loss_and_withdraws_nobody() {
    let discord = FakeDiscord::with_bot().await;
    let (_, first) = start(&discord, json!({"format": "Round robin"}), 4).await;
    let board = discord.tap_out(&first[0], "f5d6").await;
    rule(&discord, ANN, &board, "Double forfeit").await.saying("both forfeit their game");
    let over = discord.until_it_says(&board, "forfeit by a ruling").await;
    assert!(!over.labels().contains(&"Rematch"));
    let standings = discord.slash(CAT, "tournament standings", json!({})).await;
    assert_eq!(
        (standings.text().matches("0-0-1 · 0 discs").count(), standings.says("withdrawn")),
        (2, false)
    );
    discord.tap(CAT, &standings, "Crosstable").await.saying(" >");

    discord
        .slash(ANN, "tournament start", json!({}))
        .await
        .whispering(&format!("[#{}]", first[1].game_number()));
    let absent = first[1].to_move().unwrap();
    age(&discord, 10 * 24 * 60, "id").await;
    let forfeited =
        discord.until_it_says(&first[1], &format!("as <@{}> did not play", absent.id)).await;
    assert!(!forfeited.labels().contains(&"Rematch"));
    discord.find_text(&format!("as {} did not play", absent.name())).await;
}
