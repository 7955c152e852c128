//! Pairing a tournament's rounds, and opening a league.

use std::time::Instant;

use serde_json::json;

use crate::{
    crowd::{Crowd, MIDGAME, steadily},
    fake::*,
    usage::{milliseconds, percentile},
};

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

/// Times the moves of other games while the 190 games of a slow league are opened and posted.
pub async fn league() {
    let discord = FakeDiscord::with_bot().await;
    let mut crowd = Crowd::gather(&discord, 1000, MIDGAME).await;
    let (alone, _) = steadily(&discord, 50, 500, || crowd.tap(&discord)).await;
    let organiser = ANN.at(ELSEWHERE);
    let sheet = discord
        .slash(organiser, "tournament create", json!({"format": "League", "clock": "1d"}))
        .await;
    for id in 200..220 {
        discord.tap(Person::number(id).at(ELSEWHERE), &sheet, "Join").await;
    }
    let began = Instant::now();
    discord.send_tap(organiser, &sheet, "Start");
    let mut during = Vec::new();
    let posted = || {
        discord
            .messages(|message| message.channel == ELSEWHERE && message.to_move().is_some())
            .len()
    };
    while posted() < 190 {
        during.extend(steadily(&discord, 50, 250, || crowd.tap(&discord)).await.0);
    }
    let [slowest, otherwise] = [&during, &alone].map(|times| percentile(times, 100));
    let pings = discord.pings().into_iter().filter(|user| (200..220).contains(user)).count();
    let overruns = discord.hub.read(|world| world.buckets.overruns);
    println!(
        "A league of 20: its boards took {:.0} s, with {pings} pings and {overruns} requests over a limit",
        began.elapsed().as_secs_f64()
    );
    println!(
        "  the slowest of {} moves elsewhere took {slowest:.0} ms (target: 250 ms), against {otherwise:.0} ms before it",
        during.len()
    );
}
