use std::{
    cell::RefCell,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    crowd::{Crowd, MIDGAME, numbers, steadily},
    fake::*,
    usage::{cpu, megabytes, milliseconds, percentile},
};

pub async fn taps() {
    const TAPS: usize = 9000;
    let discord = FakeDiscord::with_bot().await;
    let mut crowd = Crowd::gather(&discord, 10_000, MIDGAME).await;
    steadily(&discord, 300, 1000, || crowd.tap(&discord)).await;
    let began = cpu(&discord);
    let (baseline, _) =
        steadily(&discord, 300, TAPS / 3, || discord.send_slash(ANN, "help", json!({}))).await;
    let baseline_cpu = milliseconds(cpu(&discord) - began) / baseline.len() as f64;

    discord.hub.change(|world| world.requests.clear());
    let began = cpu(&discord);
    let (times, boards) = steadily(&discord, 300, TAPS, || crowd.tap(&discord)).await;
    discord.database.until_all_is_shown().await;
    let tap_cpu = milliseconds(cpu(&discord) - began) / TAPS as f64;
    let requests: usize = discord.hub.read(|world| world.requests.values().sum());
    println!(
        "10,000 games, 300 taps a second: {boards} of {TAPS} answered with the board, in {requests} requests"
    );
    println!(
        "  p50 {:.1} ms, p99 {:.1} ms; /help at that rate has p99 {:.1} ms",
        percentile(&times, 50),
        percentile(&times, 99),
        percentile(&baseline, 99)
    );
    println!(
        "  {tap_cpu:.2} ms of CPU a tap, {:.1} times /help; at most {:.0} MB",
        tap_cpu / baseline_cpu,
        megabytes(&discord, "VmHWM")
    );
}

/// Plays the bot without a pause, game after game, and notes how long each reply takes.
async fn play_on(
    discord: &FakeDiscord,
    who: Person,
    level: &str,
    replies: &RefCell<Vec<Duration>>,
) {
    let mut rng = fastrand::Rng::with_seed(who.id);
    loop {
        let mut board = discord.slash(who, "play", json!({"level": level})).await;
        while let Some(square) = rng.choice(board.move_buttons()) {
            let began = Instant::now();
            discord.tap(who, &board, square).await;
            board = discord
                .hub
                .until(|world| {
                    Some(&world.messages[&board.id])
                        .filter(|board| !board.says("thinking"))
                        .cloned()
                })
                .await;
            replies.borrow_mut().push(began.elapsed());
            if level == "Beginner" {
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

pub async fn masters() {
    let discord = FakeDiscord::with_bot().await;
    let mut crowd = Crowd::gather(&discord, 1000, MIDGAME).await;
    let (alone, _) = steadily(&discord, 120, 1200, || crowd.tap(&discord)).await;
    let (master, beginner) = (RefCell::default(), RefCell::default());
    let games = (0..20).map(|id| play_on(&discord, Person::number(500 + id), "Master", &master));
    let games = join_all(games.chain([play_on(&discord, CAT, "Beginner", &beginner)]));
    let (times, boards) = tokio::select! {
        measured = steadily(&discord, 120, 7200, || crowd.tap(&discord)) => measured,
        _ = games => unreachable!("the games go on for ever"),
    };
    println!(
        "1,000 games, 120 taps a second, beside 20 Master games: {boards} of {} answered with the board",
        times.len()
    );
    println!(
        "  p99 {:.1} ms, against {:.1} ms without them; at most {:.0} MB",
        percentile(&times, 99),
        percentile(&alone, 99),
        megabytes(&discord, "VmHWM")
    );
    let (master, beginner) = (master.into_inner(), beginner.into_inner());
    println!(
        "  Beginner replies in {:.0} ms (p99 {:.0} ms); Master made {} moves",
        percentile(&beginner, 50),
        percentile(&beginner, 99),
        master.len()
    );
}

/// The median milliseconds of a tap, `/games` and a start, with so many finished games stored.
async fn with_archive(finished: u64) -> [f64; 3] {
    let mut discord = FakeDiscord::with_bot().await;
    let mut crowd = Crowd::gather(&discord, 100, MIDGAME).await;
    discord.bot = None;
    let fill = format!(
        "{} INSERT INTO games (id, guild_id, channel_id, shard_key, dark_id, light_id, moves, dealt, revision, terms, preferences, helped,
                               has_offers, created_at, moved_at, ending, result, ended_at)
         SELECT n, {HOME}, {GENERAL}, 2, 100 + n % 1000, 1100 + n % 997, 'e6f6c4c5c6d6g6g7h8', 0, 10, '{{}}', '{{}}', 0, 0, n, n, 'played_out', 'dark', n
         FROM numbers",
        numbers(1001, 1000 + finished)
    );
    discord.database.run(&fill).await;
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

pub async fn archive() {
    let (small, large) = (with_archive(100_000).await, with_archive(1_000_000).await);
    println!("1,000,000 finished games, against 100,000:");
    for (name, (small, large)) in
        ["a tap", "/games", "start-up"].into_iter().zip(small.into_iter().zip(large))
    {
        println!("  {name}: {large:.1} ms against {small:.1} ms, {:.2} times", large / small);
    }
}

pub async fn soak() {
    let discord = FakeDiscord::with_bot().await;
    let mut crowd = Crowd::gather(&discord, 4000, "").await;
    println!("200,000 taps, 50 in each game:");
    let (mut first, mut began) = (None, cpu(&discord));
    for tenth in 1..=10 {
        let (times, _) = steadily(&discord, 300, 20_000, || crowd.tap(&discord)).await;
        let (memory, used) = (
            megabytes(&discord, "VmRSS"),
            cpu(&discord) - std::mem::replace(&mut began, cpu(&discord)),
        );
        let (growth, tap_cpu) =
            (memory / *first.get_or_insert(memory), milliseconds(used) / times.len() as f64);
        println!(
            "  after {:>6}: {memory:.1} MB, {growth:.2} times the first; {tap_cpu:.2} ms of CPU a tap, p99 {:.0} ms",
            tenth * 20_000,
            percentile(&times, 99)
        );
    }
}
