//! Scenarios with many games under way.

use std::{
    cell::RefCell,
    path::Path,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    crowd::{Crowd, MIDGAME, steadily},
    fake::*,
    usage::{cpu, megabytes, milliseconds, percentile},
};

/// What one binary did with 10,000 games at a steady rate.
struct Run {
    times: Vec<Duration>,
    /// How many taps had the new board as their first answer.
    boards: usize,
    requests: usize,
    cpu_a_tap: f64,
    megabytes: f64,
}

async fn ten_thousand_games(program: Option<&Path>, a_second: u32) -> Run {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    if let Some(program) = program {
        discord.program = program.canonicalize().expect("the baseline exists");
    }
    discord.start_bot().await;
    let mut crowd = Crowd::gather(&discord, 10_000, MIDGAME).await;
    steadily(&discord, 100, 500, || crowd.tap(&discord)).await;
    discord.hub.change(|world| world.requests.clear());
    let began = cpu(&discord);
    let (times, boards) =
        steadily(&discord, a_second, 30 * a_second as usize, || crowd.tap(&discord)).await;
    Run {
        cpu_a_tap: milliseconds(cpu(&discord) - began) / times.len() as f64,
        requests: discord.hub.read(|world| world.requests.values().sum()),
        megabytes: megabytes(&discord, "VmHWM"),
        times,
        boards,
    }
}

impl Run {
    fn print(&self, name: &str) {
        let Run { times, boards, requests, cpu_a_tap, megabytes } = self;
        println!(
            "  {name}: {boards} of {} answered with the board, in {requests} requests",
            times.len()
        );
        let [median, worst] = [50, 99].map(|percent| percentile(times, percent));
        println!(
            "    p50 {median:.1} ms, p99 {worst:.1} ms; {cpu_a_tap:.2} ms of CPU a tap; at most {megabytes:.0} MB"
        );
    }
}

/// Measures taps at two rates, and compares them with another binary if one is given.
pub async fn taps(baseline: Option<&Path>) {
    for a_second in [300, 500] {
        println!("10,000 games, {a_second} taps a second for 30 s:");
        let own = ten_thousand_games(None, a_second).await;
        own.print("this build");
        if baseline.is_some() {
            let other = ten_thousand_games(baseline, a_second).await;
            other.print("baseline");
            println!("  a tap takes {:.2} of the baseline's CPU", own.cpu_a_tap / other.cpu_a_tap);
        }
    }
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
            let reply = discord.hub.until(|world| {
                let current = &world.messages[&board.id];
                (!current.says("thinking")).then(|| current.clone())
            });
            board = reply.await;
            replies.borrow_mut().push(began.elapsed());
            if level == "Beginner" {
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

/// Measures how much the engine's hardest games slow down everyone else.
pub async fn masters() {
    let discord = FakeDiscord::with_bot().await;
    let mut crowd = Crowd::gather(&discord, 1000, MIDGAME).await;
    let (alone, _) = steadily(&discord, 120, 1200, || crowd.tap(&discord)).await;
    let master = RefCell::default();
    let beginner = RefCell::default();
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
    let master = master.into_inner();
    let beginner = beginner.into_inner();
    println!(
        "  Beginner replies in {:.0} ms (p99 {:.0} ms); Master made {} moves",
        percentile(&beginner, 50),
        percentile(&beginner, 99),
        master.len()
    );
}

/// Checks that neither memory nor the cost of a tap grows over a long run.
pub async fn soak() {
    let discord = FakeDiscord::with_bot().await;
    let mut crowd = Crowd::gather(&discord, 4000, "").await;
    println!("200,000 taps, 50 in each game:");
    let mut first = None;
    let mut began = cpu(&discord);
    for tenth in 1..=10 {
        let (times, _) = steadily(&discord, 500, 20_000, || crowd.tap(&discord)).await;
        let memory = megabytes(&discord, "VmRSS");
        let cpu_now = cpu(&discord);
        let used = cpu_now - began;
        began = cpu_now;
        let growth = memory / *first.get_or_insert(memory);
        let tap_cpu = milliseconds(used) / times.len() as f64;
        println!(
            "  after {:>6}: {memory:.1} MB, {growth:.2} times the first; {tap_cpu:.2} ms of CPU a tap, p99 {:.0} ms",
            tenth * 20_000,
            percentile(&times, 99)
        );
    }
}
