//! Measures what happens when more taps come than the bot can handle.

use std::time::Duration;

use crate::{
    crowd::{Crowd, MIDGAME},
    fake::*,
    usage::{megabytes, percentile},
};

const TAPS: usize = 3000;
const TAPS_A_SECOND: u32 = 1000;
/// How many interactions the bot handles at once.
const ADMITTED: usize = 1000;

/// Keeps the database from taking any write, so that every tap joins the backlog.
pub async fn backlog() {
    let discord = FakeDiscord::with_bot().await;
    let mut crowd = Crowd::gather(&discord, TAPS as u64, MIDGAME).await;
    let before = megabytes(&discord, "VmRSS");
    let lock = discord.database.lock().await;
    println!("{TAPS} taps at {TAPS_A_SECOND} a second, while the database takes no writes:");

    let mut schedule = tokio::time::interval(Duration::from_secs(1) / TAPS_A_SECOND);
    let mut sent = Vec::new();
    while sent.len() < TAPS {
        schedule.tick().await;
        sent.push(crowd.tap(&discord));
        if sent.len().is_multiple_of(ADMITTED) {
            let grown = megabytes(&discord, "VmRSS") - before;
            println!("  after {}: {grown:.1} MB more than at rest", sent.len());
        }
    }
    // Discord waits three seconds for a first answer, so no later refusal would count.
    tokio::time::sleep(Duration::from_secs(3)).await;
    println!("  at most {:.1} MB more", megabytes(&discord, "VmHWM") - before);
    drop(lock);

    let refusals: Vec<Duration> = discord.hub.read(|world| {
        let is_refused =
            |tap: &&Pending| world.answer(**tap).is_some_and(|answer| answer.says("too busy"));
        let refused = sent.iter().filter(is_refused);
        refused.filter_map(|tap| Some(world.interactions[tap].answered?.1)).collect()
    });
    println!("  {} were refused as too busy", refusals.len());
    if !refusals.is_empty() {
        let [median, worst] = [50, 99].map(|percent| percentile(&refusals, percent));
        println!("  a refusal takes {median:.1} ms at the median, and {worst:.1} ms at p99");
    }
}
