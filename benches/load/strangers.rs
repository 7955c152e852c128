//! Scenarios with `/find`.

use std::time::Instant;

use serde_json::json;

use crate::{
    crowd::steadily,
    fake::*,
    rows::copy_row,
    usage::{cpu, milliseconds, percentile},
};

/// The median milliseconds to a board, and the CPU of a pairing, with so many people waiting.
async fn pairing_among(waiting: u64) -> [f64; 2] {
    const PAIRINGS: usize = 300;
    let mut discord = FakeDiscord::with_bot().await;
    discord.slash(ANN, "find", json!({"clock": "1d"})).await;
    discord.database.until_all_is_shown().await;
    discord.bot = None;
    let database = &discord.database;
    let others = 1001..=999 + waiting;
    copy_row(database, "players", "id = 101", others.clone(), &[("id", "n")]).await;
    let channel = ("channel_id", "channel_id + n");
    copy_row(
        database,
        "searches",
        "id = 1",
        others.clone(),
        &[("id", "n"), ("user_id", "n"), ("rating", "1300 + n % 400"), channel],
    )
    .await;
    copy_row(
        database,
        "messages",
        "kind = 'search'",
        others,
        &[("id", "n"), ("search_id", "n"), channel],
    )
    .await;
    database.run(&format!("UPDATE pools SET waiting = {waiting}; UPDATE counters SET value = 100000 WHERE name IN ('searches', 'messages')")).await;
    discord.start_bot().await;

    let mut people = (500_000..).map(|id| Person::number(id).at(ELSEWHERE + id));
    let began = cpu(&discord);
    let (times, _) = steadily(&discord, 30, PAIRINGS, || {
        discord.send_slash(people.next().unwrap(), "find", json!({"clock": "1d"}))
    })
    .await;
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM games").await, PAIRINGS as i64);
    [percentile(&times, 50), milliseconds(cpu(&discord) - began) / PAIRINGS as f64]
}

/// Checks that a tenfold queue does not slow down a pairing.
pub async fn pairing() {
    let few = pairing_among(1000).await;
    let many = pairing_among(10_000).await;
    println!("A pairing with 10,000 people waiting, against 1,000:");
    for (name, (few, many)) in ["to the board", "CPU"].into_iter().zip(few.into_iter().zip(many)) {
        println!("  {name}: {many:.1} ms against {few:.1} ms, {:.2} times", many / few);
    }
}

/// Plays games between two servers, and times each move until the opponent's board shows it.
async fn relay(name: &str, discord: &FakeDiscord) {
    const GAMES: u64 = 100;
    let mut games = Vec::new();
    for game in 0..GAMES {
        let [here, there] =
            [GENERAL, ELSEWHERE].map(|channel| Person::number(channel + game).at(channel + game));
        let search = discord.slash(here, "find", json!({})).await;
        let board = discord.slash(there, "find", json!({})).await;
        let mut boards = [discord.until_it_says(&search, "Game #").await, board];
        boards.sort_by_key(|board| board.to_move().is_none());
        games.push(boards);
    }
    discord.database.until_all_is_shown().await;
    discord.hub.change(|world| world.requests.clear());
    let play = async |boards: &[Message; 2]| {
        let mut times = Vec::new();
        for (turn, square) in
            ["f5", "d6", "c3", "d3", "c4", "f4", "c5", "b3", "c2", "e6"].into_iter().enumerate()
        {
            tokio::time::sleep(std::time::Duration::from_millis(fastrand::u64(500..2500))).await;
            let own = discord.current(&boards[turn % 2]);
            let began = Instant::now();
            discord.tap(own.to_move().unwrap(), &own, square).await;
            discord.until_it_says(&boards[1 - turn % 2], &format!("**{square}**")).await;
            times.push(began.elapsed());
        }
        times
    };
    let times = futures_util::future::join_all(games.iter().map(play)).await.concat();
    discord.database.until_all_is_shown().await;
    let requests: usize = discord.hub.read(|world| world.requests.values().sum());
    let [median, slowest] = [50, 100].map(|percent| percentile(&times, percent));
    println!(
        "  {name}: {} taps in {requests} requests; the opponent sees a move in {median:.0} ms, and at worst {slowest:.0} ms",
        times.len()
    );
}

/// Measures how soon a move shows on the opponent's board, in one process and in two.
pub async fn two_boards() {
    println!("100 games between two servers:");
    relay("one process", &FakeDiscord::with_bot().await).await;
    let (discord, _other) = FakeDiscord::with_two_processes().await;
    relay("two processes", &discord).await;
}
