//! Scenarios with many finished games stored.

use std::time::Instant;

use serde_json::json;

use crate::{
    crowd::{Crowd, MIDGAME, steadily},
    fake::*,
    rows::copy_row,
    usage::{megabytes, percentile},
};

/// The median milliseconds of a tap, `/games` and a start, with so many finished games stored.
async fn with_archive(finished: u64) -> [f64; 3] {
    let mut discord = FakeDiscord::with_bot().await;
    let mut crowd = Crowd::gather(&discord, 100, MIDGAME).await;
    discord.bot = None;
    copy_row(&discord.database, "players", "id = 101", 103..=2100, &[("id", "n")]).await;
    let changes = [
        ("id", "n"),
        ("dark_id", "101 + n % 1000"),
        ("light_id", "1101 + n % 997"),
        ("ending", "'dark_resigned'"),
        ("result", "'light'"),
        ("ended_at", "n"),
        ("alarm_at", "NULL"),
    ];
    copy_row(&discord.database, "games", "id = 1", 1001..=1000 + finished, &changes).await;
    let mut starts = Vec::new();
    for _ in 0..9 {
        let began = Instant::now();
        discord.kill_and_restart_bot().await;
        discord.slash(ANN, "games", json!({})).await;
        starts.push(began.elapsed());
    }
    let (taps, _) = steadily(&discord, 100, 600, || crowd.tap(&discord)).await;
    let (lists, _) =
        steadily(&discord, 50, 300, || discord.send_slash(ANN, "games", json!({}))).await;
    [taps, lists, starts].map(|times| percentile(&times, 50))
}

/// Checks that a tenfold archive slows down neither taps, nor lists, nor the start.
pub async fn archive() {
    let small = with_archive(100_000).await;
    let large = with_archive(1_000_000).await;
    println!("1,000,000 finished games, against 100,000:");
    for (name, (small, large)) in
        ["a tap", "/games", "start-up"].into_iter().zip(small.into_iter().zip(large))
    {
        println!("  {name}: {large:.1} ms against {small:.1} ms, {:.2} times", large / small);
    }
}

/// Times the re-rating of a large server, and the moves made on another server meanwhile.
pub async fn void() {
    const RATED: u64 = 120_000;
    let mut discord = FakeDiscord::with_bot().await;
    let mut crowd = Crowd::gather(&discord, 100, MIDGAME).await;
    let ann = ANN.at(ELSEWHERE);
    let ben = BEN.at(ELSEWHERE);
    discord.tap_out(&discord.start_game_with(ann, ben, json!({"rated": true})).await, "f5d6").await;
    discord.slash(ben, "resign", json!({})).await;
    discord.bot = None;
    let database = &discord.database;
    let games = 1001..=1000 + RATED;
    copy_row(database, "players", "id = 101", 103..=2100, &[("id", "n")]).await;
    let players = [("id", "n"), ("dark_id", "101 + n % 1000"), ("light_id", "1101 + n % 997")];
    copy_row(database, "games", "id = 101", games.clone(), &players).await;
    copy_row(
        database,
        "rating_changes",
        "game_id = 101",
        games,
        &[("game_id", "n"), ("rated_order", "n")],
    )
    .await;
    discord.start_bot().await;

    let (alone, _) = steadily(&discord, 50, 200, || crowd.tap(&discord)).await;
    let began = Instant::now();
    let mut during = Vec::new();
    let void = discord.send_slash(MODERATOR.at(ELSEWHERE), "admin void", json!({"game": "101"}));
    while discord.hub.read(|world| world.answer(void).is_none()) {
        during.extend(steadily(&discord, 50, 10, || crowd.tap(&discord)).await.0);
    }
    println!(
        "/admin void among 120,000 rated games: {:.1} s, at most {:.0} MB",
        began.elapsed().as_secs_f64(),
        megabytes(&discord, "VmHWM")
    );
    let [slowest, otherwise] = [&during, &alone].map(|times| percentile(times, 100));
    println!(
        "  the slowest of {} moves on another server took {slowest:.0} ms, against {otherwise:.0} ms before it",
        during.len()
    );
}
