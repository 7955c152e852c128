//! Nobody is handed a second live clock while they play.

use serde_json::json;

use crate::{WIPE_OUT, fake::*, matchmaking::strangers::pair};

#[tokio::test]
async fn a_live_game_closes_its_players_other_live_searches_and_challenges_and_tells_them() {
    let discord = FakeDiscord::with_bot().await;
    let search = discord.slash(ANN, "find", json!({"clock": "5+3"})).await;
    let live = discord.slash(BEN.at(OFF_TOPIC), "challenge", json!({"clock": "3+0"})).await;
    let slow = discord.slash(BEN.at(THREAD), "challenge", json!({"clock": "1d"})).await;

    let board = discord.start_game_with(ANN, BEN, json!({"clock": "10+0"})).await;
    for player in [ANN, BEN] {
        assert!(board.says(&format!("<@{}>, I closed your other searches", player.id)));
    }
    discord.tap(CAT, &live, "Accept").await.whispering("has begun another game");
    discord.slash(CAT, "find", json!({"clock": "5+3"})).await.saying("looking for an opponent");
    discord.until_it_says(&search, "another game of theirs has begun").await;
    discord.until_it_says(&live, "another game of theirs has begun").await;
    assert_eq!(discord.database.number("SELECT MAX(waiting) FROM pools").await, 1);

    assert!(!discord.tap_out(&board, "f5d6").await.says("I closed"));
    discord.slash(ANN, "find", json!({})).await.whispering("game #1 against the clock");
    discord.tap(CAT, &slow, "Accept").await.saying("Game #2");
}

#[tokio::test]
async fn only_the_stranger_whose_challenge_was_closed_reads_of_it() {
    let discord = FakeDiscord::with_bot().await;
    let challenge = discord.slash(ANN.at(OFF_TOPIC), "challenge", json!({"clock": "3+0"})).await;
    let both = pair(&discord, ANN, BEN.at(ELSEWHERE), json!({})).await;
    for (who, board) in &both.0 {
        assert_eq!(board.says("I closed"), who.id == ANN.id, "{board:?}");
    }
    discord.until_it_says(&challenge, "is closed").await;
}

#[tokio::test]
async fn a_strangers_rematch_waits_for_the_end_of_another_live_game() {
    let discord = FakeDiscord::with_bot().await;
    let both = pair(&discord, ANN, BEN.at(ELSEWHERE), json!({})).await;
    both.play(&discord, WIPE_OUT).await;
    let busy = both.0[1].0;
    discord.start_game_with(busy, CAT.at(busy.channel), json!({"clock": "10+0"})).await;
    both.tap(&discord, 1, "Rematch").await.whispering("game #2 against the clock");
    both.tap(&discord, 0, "Rematch").await.saying("has asked for a **rematch**");
    let asked = discord.find_text("wants a **rematch**").await;
    discord.tap(busy, &asked, "Accept").await.whispering("game #2 against the clock");
}

#[tokio::test]
async fn a_search_that_replaces_another_says_so() {
    let discord = FakeDiscord::with_bot().await;
    let first = discord.slash(ANN, "find", json!({"clock": "1d"})).await;
    discord.slash(ANN, "find", json!({"clock": "5+3"})).await;
    discord.find_text("closed your earlier one").await.whispering("for 1d");
    discord.until_deleted(&first).await;
}

#[tokio::test]
async fn never_pairing_again_closes_the_rematch_of_an_earlier_game() {
    let discord = FakeDiscord::with_bot().await;
    let earlier = pair(&discord, ANN, BEN.at(ELSEWHERE), json!({"clock": "1d"})).await;
    earlier.play(&discord, WIPE_OUT).await;
    let waiting = earlier.tap(&discord, 0, "Rematch").await;
    let later = pair(&discord, ANN, BEN.at(ELSEWHERE), json!({"clock": "2d"})).await;
    later.play(&discord, WIPE_OUT).await;
    later.tap(&discord, 0, "Never pair us again").await;
    discord.until_it_says(&waiting, "no rematch").await;
}
