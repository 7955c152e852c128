//! Aborting and voiding games, and a server's settings.

use serde_json::json;

use crate::{fake::*, rating::ratings::beat};

#[tokio::test]
async fn only_this_servers_moderators_can_abort_a_game() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.tap_out(&discord.start_game(ANN, BEN).await, "f5").await;
    for command in ["admin abort", "admin void"] {
        discord.slash(ANN, command, json!({"game": "1"})).await.whispering("Manage Server");
        discord
            .slash(MODERATOR.at(ELSEWHERE), command, json!({"game": "1"}))
            .await
            .whispering("no game #1");
    }
    discord
        .slash(MODERATOR, "admin void", json!({"game": "1"}))
        .await
        .whispering("still being played");
    discord.slash(MODERATOR.at(OFF_TOPIC), "admin abort", json!({"game": "1"})).await;
    discord.until_it_says(&board, "a moderator ended").await;
}

#[tokio::test]
async fn after_a_void_ratings_are_as_if_the_game_had_never_been() {
    let discord = FakeDiscord::with_bot().await;
    let games = [(ANN, BEN), (LOUD, ANN), (BEN, CAT), (CAT, ANN), (ANN, BEN)];
    for (winner, loser) in games {
        beat(&discord, winner, loser).await;
    }
    for (winner, loser) in games.into_iter().filter(|&(winner, _)| winner != LOUD) {
        beat(&discord, winner.at(ELSEWHERE), loser.at(ELSEWHERE)).await;
    }
    let leaderboard =
        async |channel| discord.slash(ANN.at(channel), "leaderboard", json!({})).await.text();
    assert_ne!(leaderboard(GENERAL).await, leaderboard(ELSEWHERE).await);
    discord.slash(MODERATOR, "admin void", json!({"game": "2"})).await.saying("worked out again");
    assert!(!discord.find_text("a moderator cancelled it").await.says("→"));
    assert_eq!(leaderboard(GENERAL).await, leaderboard(ELSEWHERE).await);
    discord.slash(MODERATOR, "admin void", json!({"game": "2"})).await.whispering("no result");
}

#[tokio::test]
async fn settings_give_a_default_clock_and_open_games_in_threads_where_the_bot_may() {
    let discord = FakeDiscord::with_bot().await;
    discord
        .slash(ANN, "admin settings", json!({"threads": true}))
        .await
        .whispering("Manage Server");
    discord
        .slash(MODERATOR, "admin settings", json!({"clock": "10+5", "threads": true}))
        .await
        .whispering("10+5");

    discord.fail("/threads", Fault::Drop { applied: true }, 1);
    let header = discord.start_game(ANN, BEN).await;
    let board = discord
        .find(|message| message.channel == header.id && message.to_move().is_some())
        .await
        .saying("10 minutes each");
    assert_eq!(board.pinged, [ANN.id, BEN.id]);
    discord.until_it_says(&header, &format!("<#{}>", board.channel)).await;
    discord.tap(ANN, &board, "f5").await.saying("**f5**");

    discord.hub.change(|world| world.denied.insert(OFF_TOPIC, CREATE_THREADS));
    discord.until_it_says(&discord.start_game(ANN.at(OFF_TOPIC), BEN).await, "Your move").await;
}
