//! A crowd of voters, and the day's puzzle on many servers.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::{
    crowd::steadily,
    fake::*,
    rows::copy_row,
    usage::{milliseconds, percentile},
};

/// The p99 of the answers when so many people vote within ten seconds.
async fn votes_of(people: u32) -> f64 {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({"vote": "1m"})).await;
    let mut ids = 1000..;
    let moves = board.move_buttons();
    let (times, _) = steadily(&discord, people / 10, people as usize, || {
        let id = ids.next().unwrap();
        discord.send_tap(Person::number(id), &board, moves[id as usize % moves.len()])
    })
    .await;
    let told = discord.messages(|message| message.says("Your vote for")).len();
    let stored = discord.database.number("SELECT COUNT(*) FROM votes").await;
    let draws = discord.database.number("SELECT version FROM messages").await;
    let p99 = percentile(&times, 99);
    println!(
        "  {people} people: {told} told, {stored} stored, p99 {p99:.1} ms, {draws} draws of the board"
    );
    p99
}

/// Checks that a tenfold crowd does not slow down a vote.
pub async fn votes() {
    println!("Voting within ten seconds:");
    let ratio = votes_of(1000).await / votes_of(100).await;
    println!("  {ratio:.2} times the p99 with 100");
}

/// Plays one move in each of a hundred games, and returns how long each reply took to show.
async fn replies(discord: &FakeDiscord, first: u64) -> Vec<Duration> {
    let mut times = Vec::new();
    for id in first..first + 100 {
        let who = Person::number(id).at(GENERAL + id);
        let board = discord.slash(who, "play", json!({"level": "Easy"})).await;
        let began = Instant::now();
        discord.tap(who, &board, "f5").await;
        discord.until_it_says(&board, "Last moves: f5 **").await;
        times.push(began.elapsed());
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    times
}

/// Measures how fast the day's puzzle is posted, and how much that slows down games.
pub async fn posts() {
    const SERVERS: u64 = 2500;
    let discord = FakeDiscord::with_bot().await;
    discord.slash(MODERATOR, "admin settings", json!({"puzzles": OFF_TOPIC})).await;
    let alone = percentile(&replies(&discord, 1000).await, 99);
    let own = [("id", "n * 4194304"), ("puzzle_channel_id", "n * 4194304 + 1"), ("puzzle_at", "0")];
    copy_row(&discord.database, "servers", &format!("id = {HOME}"), 100..=99 + SERVERS, &own).await;
    let began = Instant::now();
    let posted = || discord.messages(|message| message.says("Daily puzzle")).len() - 1;
    let beside = percentile(&replies(&discord, 2000).await, 99);
    let a_second = posted() as f64 / milliseconds(began.elapsed()) * 1000.0;
    println!(
        "{SERVERS} servers' puzzles fall due: {a_second:.1} are posted a second, so all in {:.0} minutes",
        SERVERS as f64 / a_second / 60.0
    );
    println!(
        "  the bot's reply meanwhile: p99 {beside:.1} ms, {:.2} times that before",
        beside / alone
    );
}
