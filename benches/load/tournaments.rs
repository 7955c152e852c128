//! Pairing a tournament's rounds.

use std::time::Instant;

use serde_json::json;

use crate::{fake::*, usage::milliseconds};

/// For each round after the first, returns the milliseconds from the organiser's go-ahead to the
/// round's message. That time includes pairing the round and storing its games.
async fn rounds_of(format: &str, players: u64) -> Vec<f64> {
    let discord = FakeDiscord::with_bot().await;
    discord.hub.change(|world| world.denied.insert(GENERAL, CREATE_THREADS));
    let options = json!({"format": format, "pause": "1h"});
    let sheet = discord.slash(ANN, "tournament create", options).await;
    for id in 200..200 + players {
        discord.tap(Person::number(id), &sheet, "Join").await;
    }
    discord.tap(ANN, &sheet, "Start").await;
    let mut times = Vec::new();
    for round in 1..players.ilog2() {
        let message = discord.find_text(&format!("Round {round} of")).await;
        let live = "SELECT CAST(id AS TEXT) FROM games WHERE ended_at IS NULL";
        for game in discord.database.texts(live).await {
            let result = ["Dark", "Light"][fastrand::usize(..2)];
            discord.slash(ANN, "tournament result", json!({"game": game, "result": result})).await;
        }
        discord.until_it_says(&message, "begins").await;
        discord.database.until_all_is_shown().await;
        let began = Instant::now();
        discord.slash(ANN, "tournament start", json!({})).await;
        discord.find_text(&format!("Round {} of", round + 1)).await;
        times.push(milliseconds(began.elapsed()));
    }
    times
}

pub async fn rounds() {
    for format in ["Swiss", "Round robin", "Knock-out"] {
        let mut large = rounds_of(format, 64).await;
        let mut small = rounds_of(format, 8).await;
        large.sort_by(f64::total_cmp);
        small.sort_by(f64::total_cmp);
        let worst = large[large.len() - 1];
        let baseline = small[small.len() - 1];
        println!(
            "{format}, 64 players: a round is announced in {:.1} ms at the median and {worst:.1} ms at worst, {:.2} times the worst with 8",
            large[large.len() / 2],
            worst / baseline
        );
    }
}
