//! How games change ratings, stats and leaderboards.

use serde_json::json;

use crate::{WIPE_OUT, fake::*};

/// A rated game that `winner` wins as Dark.
pub async fn beat(discord: &FakeDiscord, winner: Person, loser: Person) -> Message {
    discord
        .tap_out(&discord.start_game_with(winner, loser, json!({"rated": true})).await, "f5d6")
        .await;
    discord.slash(loser, "resign", json!({})).await
}

#[tokio::test]
async fn a_rated_game_moves_both_ratings_once_in_its_own_server() {
    let discord = FakeDiscord::with_bot().await;
    // Glicko-2's figures for a first game between two new players.
    beat(&discord, ANN, BEN).await.saying("1500? → **1662?**").saying("1500? → **1338?**");
    discord.slash(ANN, "board", json!({"game": "1"})).await.saying("1662");
    discord.tap_out(&discord.start_game(BEN, ANN).await, WIPE_OUT).await;

    insta::assert_debug_snapshot!([
        discord.slash(CAT, "leaderboard", json!({})).await,
        discord.slash(BEN, "stats", json!({"player": ANN.id})).await
    ]);
    discord.slash(ANN.at(ELSEWHERE), "leaderboard", json!({})).await.saying("Nobody here");
}

#[tokio::test]
async fn a_rated_game_allows_no_undo_and_is_not_rated_if_it_barely_began() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord
        .tap_out(&discord.start_game_with(ANN, BEN, json!({"rated": true})).await, "f5")
        .await;
    assert!(!board.labels().contains(&"Undo"));
    discord.slash(ANN, "undo", json!({})).await.whispering("no undo");
    discord.slash(ANN, "resign", json!({})).await.saying("No result");
    discord.slash(ANN, "leaderboard", json!({})).await.saying("Nobody here");
    discord
        .slash(ANN, "challenge", json!({"opponent": OUTFLANK.id, "rated": true}))
        .await
        .whispering("between people");
}

#[tokio::test]
async fn the_leaderboard_is_paged() {
    let discord = FakeDiscord::with_bot().await;
    for id in 200..206 {
        beat(&discord, Person::number(id), Person::number(id + 100)).await;
    }
    let first = discord.slash(ANN, "leaderboard", json!({})).await.saying("`10`");
    assert_eq!(
        discord.tap(ANN, &first, "Next").await.saying("`12`").labels(),
        ["Previous", "Puzzles", "This month"]
    );
}

#[tokio::test]
async fn the_month_counts_each_opponent_once_and_opens_while_nobody_has_a_rating() {
    let discord = FakeDiscord::with_bot_at_noon().await;
    for (winner, loser) in [(BEN, CAT), (BEN, CAT), (BEN, CAT), (ANN, BEN), (ANN, CAT)] {
        discord.tap_out(&discord.start_game(winner, loser).await, "f5d6").await;
        discord.slash(loser, "resign", json!({})).await;
    }
    let month = discord.slash(CAT, "leaderboard", json!({})).await;
    assert!(
        month.says("` 1` Ann · beat **2** people\n` 2` Ben · beat **1** person\n-#"),
        "{month:?}"
    );
    discord.tap(CAT, &month, "Puzzles").await.saying("Nobody has solved");

    let day = time::OffsetDateTime::now_utc().day();
    discord
        .database
        .run(&format!("UPDATE games SET ended_at = ended_at - {}", i64::from(day) * 86_400_000))
        .await;
    let next = discord.slash(CAT, "leaderboard", json!({"board": "This month"})).await;
    next.saying("Nobody has won").saying("Last month's winner: Ann, who beat 2 people");
}

#[tokio::test]
async fn only_an_unhelped_win_counts_as_a_level_beaten() {
    let discord = FakeDiscord::with_bot().await;
    for (level, helped) in [("Easy", 0), ("Hard", 1)] {
        discord.slash(ANN, "play", json!({"level": level})).await;
        discord.database.run(&format!("UPDATE games SET moves = 'e6f6c4c5c6d6g6g7', helped = {helped} WHERE ending IS NULL")).await;
        discord.slash(ANN, "move", json!({"square": "h8"})).await.saying("wins 64-0");
    }
    discord
        .slash(ANN.at(DM), "stats", json!({}))
        .await
        .saying("1 of 18** · 🐸 Frog\n")
        .saying("Best win: **64-0** against 🐸 Frog (Easy), in game #1")
        .saying("Against the bot: 2 won");
}

#[tokio::test]
async fn ratings_are_put_right_after_a_crash_in_the_middle_of_a_void() {
    const GAMES: u64 = 5000;
    let mut discord = FakeDiscord::with_bot().await;
    beat(&discord, ANN, BEN).await;
    let game = "guild_id, channel_id, shard_key, dark_id, light_id, start_kind, rated, moves, dealt, revision, helped, created_at, moved_at, ending, result, ended_at";
    let change = ["dark", "light"].map(|color| {
        let columns = |when| {
            ["rating", "deviation", "volatility", "games"]
                .map(|part| format!("{color}_{part}_{when}"))
        };
        [columns("before"), columns("after")].concat().join(", ")
    });
    let change = format!("guild_id, {}", change.join(", "));
    let numbers = numbers(2, GAMES);
    let copies = format!(
        "{numbers} INSERT INTO games (id, {game}) SELECT n, {game} FROM numbers, games;
         {numbers} INSERT INTO rating_changes (game_id, rated_order, {change}) SELECT n, n, {change} FROM numbers, rating_changes"
    );
    discord.database.run(&copies).await;

    discord.send_slash(MODERATOR, "admin void", json!({"game": "1"}));
    discord.database.until("EXISTS (SELECT 1 FROM servers WHERE rerate_run > 1)").await;
    discord.bot = None;
    assert_eq!(discord.database.number("SELECT MAX(games) FROM ratings").await, 1);
    discord.start_bot().await;
    discord.database.until(&format!("(SELECT MIN(games) FROM ratings) = {}", GAMES - 1)).await;
}
