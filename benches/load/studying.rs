//! The archive of games, insights and the opening trainer.

use std::{
    fs,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use itertools::Itertools;
use outflank::{
    engine::{Cancel, Level, choose_move},
    reversi::Game,
};
use serde_json::json;

use crate::{
    crowd::{Crowd, MIDGAME, steadily},
    fake::*,
    greedy::random_game,
    rows::copy_row,
    usage::{cpu, megabytes_of, milliseconds, percentile},
};

const GAMES: u64 = 130_000;

/// The median milliseconds of a `/train` whose first step is one look-up in the archive.
async fn look_up(discord: &FakeDiscord) -> f64 {
    let mut people = (3000..).map(Person::number);
    let drill = || discord.send_slash(people.next().unwrap(), "train", json!({"opening": "Tiger"}));
    percentile(&steadily(discord, 50, 200, drill).await.0, 50)
}

/// Copies the first collection's moves, up to the one with this key, into a new collection.
async fn copy_collection(database: &Database, copy: u64, last_key: i64) {
    let rows = format!(
        "INSERT INTO continuations SELECT {copy}, move_key, games, dark_wins, light_wins, draws FROM continuations
         WHERE source = 1 AND move_key <= {last_key}"
    );
    database.run(&rows).await;
    database.run(&format!("INSERT INTO collections VALUES ({copy}, 'whole')")).await;
}

/// Adds random games beside a running bot. They share fewer positions than real games do, and so make
/// more rows.
pub async fn collections() {
    let discord = FakeDiscord::with_bot().await;
    let database = &discord.database;
    let mut crowd = Crowd::gather(&discord, 400, MIDGAME).await;
    let file = database.folder.path().join("games.txt");
    fs::write(&file, (0..GAMES).map(|seed| random_game(60, seed)).join("\n")).unwrap();
    let (alone, _) = steadily(&discord, 20, 100, || crowd.tap(&discord)).await;
    let empty = look_up(&discord).await;

    let began = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_outflank"));
    command.arg("archive").arg(&file).env("DATABASE_URL", &database.url).stderr(Stdio::null());
    let mut import = command.current_dir(&database.folder).spawn().unwrap();
    let mut during = Vec::new();
    let mut most_memory = 0.0;
    while import.try_wait().unwrap().is_none() {
        most_memory = megabytes_of(import.id(), "VmHWM").unwrap_or(most_memory);
        during.extend(steadily(&discord, 20, 5, || crowd.tap(&discord)).await.0);
    }
    let taken = began.elapsed().as_secs_f64();
    let small = look_up(&discord).await;

    let began = Instant::now();
    for copy in 1001..1010 {
        copy_collection(database, copy, i64::MAX).await;
    }
    let plain = began.elapsed().as_secs_f64() / 9.0;
    let large = look_up(&discord).await;
    // An archive of that size may come in a file for each year. Each copy here has only the openings.
    let early = "SELECT move_key FROM continuations WHERE source = 1 ORDER BY move_key LIMIT 1 OFFSET 20000";
    let early = database.number(early).await;
    for copy in 2001..=2490 {
        copy_collection(database, copy, early).await;
    }
    let in_many_files = look_up(&discord).await;

    println!(
        "Adding {GAMES} games: {taken:.0} s, at most {most_memory:.0} MB (targets: 60 s and 150 MB)"
    );
    println!("  {:.1} times a plain copy of its rows", taken / plain);
    let [slowest, otherwise] = [&during, &alone].map(|times| percentile(times, 100));
    println!(
        "  the slowest of {} moves meanwhile took {slowest:.0} ms, against {otherwise:.0} ms before",
        during.len()
    );
    println!(
        "  /train with one look-up: {empty:.1} ms with no games, {small:.1} ms with those, {large:.1} ms with ten times as many, and {in_many_files:.1} ms with those in 500 files"
    );
}

fn game_at_hard(seed: u64) -> String {
    let mut game = Game::default();
    while let Some(square) = choose_move(game.position(), Level::Hard, seed, &Cancel::default()) {
        game.play(square).unwrap();
    }
    game.transcript()
}

async fn time_insights(discord: &FakeDiscord, stats: &Message) -> f64 {
    let mut times = Vec::new();
    for _ in 0..9 {
        let began = Instant::now();
        discord.tap(ANN, stats, "Insights").await.saying("from your latest 50 games");
        times.push(began.elapsed());
    }
    percentile(&times, 50)
}

/// Compares the insights of someone who has 100,000 games with those of someone who has 50.
pub async fn insights() {
    let discord = FakeDiscord::with_bot().await;
    let database = &discord.database;
    discord.tap_out(&discord.start_game(ANN, BEN).await, "f5d6").await;
    discord.slash(BEN, "resign", json!({})).await;
    let stats = discord.slash(ANN, "stats", json!({})).await;
    for id in 1001..=1050 {
        let moves = format!("'{}'", game_at_hard(id));
        copy_row(database, "games", "id = 1", id..=id, &[("id", "n"), ("moves", &moves)]).await;
    }
    let began = Instant::now();
    discord.tap(ANN, &stats, "Insights").await;
    while database.number("SELECT COUNT(*) FROM gradings").await > 0 {
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    println!("Grading 50 games: {:.0} s", began.elapsed().as_secs_f64());
    let small = time_insights(&discord, &stats).await;
    copy_row(database, "games", "id = 1001", 2001..=101_950, &[("id", "n"), ("ended_at", "n")])
        .await;
    let large = time_insights(&discord, &stats).await;
    println!(
        "Insights with 100,000 games: {large:.0} ms, {:.2} times as long as with 50 (target: 200 ms)",
        large / small
    );
}

/// Compares the processor time of taps in drills with that of moves in games. The taps are at random, so
/// most of them leave the book and need a search.
pub async fn drills() {
    const TAPS: u32 = 300;
    let discord = FakeDiscord::with_bot().await;
    let mut crowd = Crowd::gather(&discord, 100, MIDGAME).await;
    let before = cpu(&discord);
    steadily(&discord, 100, TAPS as _, || crowd.tap(&discord)).await;
    let a_move = milliseconds((cpu(&discord) - before) / TAPS);

    let mut rng = fastrand::Rng::with_seed(1);
    let mut times = Vec::new();
    for who in (3000..).map(Person::number).take(TAPS as usize) {
        let opening = rng.choice(["Tiger", "Rabbit", "Cow", "Rose", "Heath", "Buffalo"]);
        let screen = discord.slash(who, "train", json!({"opening": opening})).await;
        let before = cpu(&discord);
        discord.tap(who, &screen, rng.choice(screen.move_buttons()).unwrap()).await;
        times.push(cpu(&discord) - before);
    }
    let mean = milliseconds(times.iter().sum::<Duration>() / TAPS);
    println!(
        "A tap in /train: {mean:.0} ms of CPU on average, {:.0} ms at worst (target: 100 ms); {:.1} times a move in a game",
        percentile(&times, 100),
        mean / a_move
    );
}
