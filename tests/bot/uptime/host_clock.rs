//! Games are timed by Discord's clock, whatever the host's says.

use serde_json::json;

use crate::{fake::*, game::clocks::age};

const HOUR: i64 = 60 * 60 * 1000;

async fn on_a_host_that_is_fast_by(milliseconds: i64, dates_are_the_hosts: bool) -> FakeDiscord {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    discord.hub.change(|world| {
        world.host_is_fast_by = milliseconds;
        world.dates_are_the_hosts = dates_are_the_hosts;
    });
    discord.start_bot().await;
    discord
}

#[tokio::test]
async fn a_wrong_clock_neither_gives_nor_takes_time() {
    let hosts = [(15_000, false), (15_000, true), (2 * HOUR, false), (-2 * HOUR, true)];
    for (fast_by, dates_are_the_hosts) in hosts {
        let discord = on_a_host_that_is_fast_by(fast_by, dates_are_the_hosts).await;
        let board = discord.start_game_with(ANN, BEN, json!({"clock": "5+0"})).await;
        let before = discord.hub.read(World::now);
        let board = discord.tap_out(&board, "f5d6").await;
        discord.database.until_all_is_shown().await;
        age(&discord, 1, "1").await;
        discord.tap(ANN, &board, "c3").await.saying("**c3**");
        let waited = discord.hub.read(World::now) - before;
        let charged = discord.database.number("SELECT 300000 - dark_time_left FROM games").await;
        assert!(
            (59_000..=61_000 + waited).contains(&charged),
            "{charged} ms for a minute, on a host that is fast by {fast_by} ms"
        );
    }
}

#[tokio::test]
async fn a_game_that_was_stored_by_a_fast_clock_gets_its_whole_hour() {
    let mut discord = FakeDiscord::with_bot().await;
    let board = discord.start_game_with(ANN, BEN, json!({"clock": "1h"})).await;
    discord.tap_out(&board, "f5d6").await;
    discord.database.until_all_is_shown().await;
    discord.bot = None;
    age(&discord, -120, "1").await;
    discord
        .database
        .run(&format!("UPDATE heartbeats SET heard_at = heard_at + {}", 2 * HOUR))
        .await;

    discord.start_bot().await;
    let soon = discord.hub.read(World::now) + HOUR / 60;
    discord.database.until(&format!("(SELECT moved_at FROM games) < {soon}")).await;
    age(&discord, 16, "1").await;
    discord.find_text("it's your move").await;
    assert_eq!(discord.database.number("SELECT COUNT(ending) FROM games").await, 0);
    age(&discord, 45, "1").await;
    discord.until_it_says(&board, "Dark ran out of time").await;
}
