//! Which game a command means, and who may see it.

use serde_json::json;

use crate::{WIPE_OUT, fake::*};

#[tokio::test]
async fn a_command_that_could_mean_two_games_asks_which() {
    let discord = FakeDiscord::with_bot().await;
    discord.start_game(ANN, BEN).await;
    discord.start_game(ANN, CAT).await;
    let labels = ["#1 · Dark against Ben · your move", "#2 · Dark against Cat · your move"];
    assert_eq!(discord.suggestions(ANN, "resign", json!({"game": ""})).await, labels);

    let question =
        discord.slash(ANN, "move", json!({"square": "f5"})).await.whispering("Which game?");
    assert_eq!(question.labels(), labels);
    assert_eq!(discord.tap(ANN, &question, "#2").await.saying("Game #2").to_move(), Some(CAT));
    discord.tap(ANN, &question, "#2").await.whispering("out of date");
}

#[tokio::test]
async fn a_game_is_found_in_its_channel_and_read_in_its_server() {
    let discord = FakeDiscord::with_bot().await;
    discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    discord
        .slash(ANN.at(OFF_TOPIC), "resign", json!({}))
        .await
        .whispering("#1 is in [another channel]");
    discord.slash(ANN.at(OFF_TOPIC), "board", json!({"game": "1"})).await.whispering("Your move");

    for reader in [ANN.at(ELSEWHERE), BEN.at(DM), CAT.at(OFF_TOPIC)] {
        discord.slash(reader, "transcript", json!({"game": "1"})).await.saying("`f5d6`");
    }
    for stranger in [CAT.at(ELSEWHERE), CAT.at(DM)] {
        discord.slash(stranger, "transcript", json!({"game": "1"})).await.whispering("no game #1");
        discord
            .slash(stranger, "games", json!({"player": ANN.id}))
            .await
            .whispering("no games here");
    }
}

#[tokio::test]
async fn games_lists_your_turn_first_then_finished_ones() {
    let discord = FakeDiscord::with_bot().await;
    discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await;
    discord.start_game(CAT, ANN).await;
    discord.slash(ANN, "play", json!({})).await;
    let text = discord.slash(ANN, "games", json!({})).await.text();
    let order = ["🐣 Chick · **your move", "Cat · **waiting", "Ben · **won 64-0"]
        .map(|line| text.find(line).expect(line));
    assert!(order.is_sorted());
}

#[tokio::test]
async fn a_transcript_is_of_the_latest_game_or_a_pasted_one_in_any_format() {
    let discord = FakeDiscord::with_bot().await;
    discord.slash(ANN, "transcript", json!({})).await.whispering("no games yet");
    discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await;
    discord.slash(ANN.at(DM), "transcript", json!({})).await.saying(&format!("`{WIPE_OUT}`"));
    discord
        .slash(ANN, "transcript", json!({"format": "GGF"}))
        .await
        .saying("PB[Ann]PW[Ben]RE[+64]");
    discord
        .slash(ANN, "transcript", json!({"game": "1. F5", "format": "Board"}))
        .await
        .saying("---OX------XXX---");
    discord
        .slash(ANN, "transcript", json!({"game": "f5 d6 a1"}))
        .await
        .whispering("move 3, a1, flips nothing");
}

#[tokio::test]
async fn games_that_may_not_be_seen_do_not_push_a_public_one_off_the_list() {
    let discord = FakeDiscord::with_bot().await;
    discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await;
    for _ in 0..10 {
        let board = discord.slash(ANN, "play", json!({"private": true, "color": "Dark"})).await;
        discord.slash(ANN, "resign", json!({"game": board.game_number()})).await;
    }
    let anns = json!({"player": ANN.id});
    for viewer in [CAT, BEN.at(DM)] {
        let list = discord.slash(viewer, "games", anns.clone()).await.saying("#1 ");
        assert_eq!(list.text().matches('#').count(), 1, "{list:?}");
    }
    for stranger in [CAT.at(ELSEWHERE), CAT.at(DM)] {
        assert!(!discord.slash(stranger, "games", anns.clone()).await.says("#1"));
    }
    discord.slash(ANN, "games", json!({})).await.saying("#11");
}
