//! What the bot's process has used, and summaries of timings.

use std::{fs, time::Duration};

use crate::fake::FakeDiscord;

fn process_of(discord: &FakeDiscord) -> u32 {
    discord.bot.as_ref().unwrap().pid().as_raw_nonzero().get() as u32
}

/// User and system time, over all threads.
pub fn cpu(discord: &FakeDiscord) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = fs::read_to_string(format!("/proc/{}/stat", process_of(discord))).unwrap();
    // Fields 14 and 15 are the user time and the system time, in ticks.
    TICK * stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u32>().unwrap()).sum()
}

/// `VmRSS` is the memory in use now, and `VmHWM` the most so far.
pub fn megabytes(discord: &FakeDiscord, field: &str) -> f64 {
    megabytes_of(process_of(discord), field).unwrap()
}

/// The same for any process. There is no figure once it has ended.
pub fn megabytes_of(process: u32, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, rest) = status.split_once(field)?;
    let kilobytes: f64 = rest.split_whitespace().nth(1)?.parse().ok()?;
    Some(kilobytes / 1024.0)
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// Returns a percentile of `times`, in milliseconds.
pub fn percentile(times: &[Duration], percent: usize) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort();
    milliseconds(sorted[(sorted.len() - 1) * percent / 100])
}
