//! What each level and each effort costs over the positions of whole games.

use std::{
    fs,
    hint::black_box,
    time::{Duration, Instant},
};

use outflank::{
    engine::{Cancel, Effort, Level, balanced_opening, choose_move, score_moves},
    reversi::Position,
};

const GAMES: u64 = 3;

pub fn report() -> anyhow::Result<()> {
    let cancel = Cancel::default();
    let mut positions = Vec::new();
    for seed in 0..GAMES {
        let mut game = balanced_opening(seed);
        while let Some(square) = choose_move(game.position(), Level::Expert, seed, &cancel) {
            game.play(square)?;
        }
        positions.extend(game.turns().map(|turn| turn.before));
    }

    let before = megabytes("VmRSS:");
    println!("{:10} {:>10} {:>10} {:>10}", "", "mean", "longest", "whole game");
    for level in Level::ALL {
        time(&level.to_string(), &positions, |position| choose_move(position, level, 0, &cancel));
    }
    for (name, effort) in [("QUICK", Effort::QUICK), ("REVIEW", Effort::REVIEW)] {
        time(name, &positions, |position| score_moves(position, effort, &cancel));
    }
    if let (Some(before), Some(peak), Some(after)) =
        (before, megabytes("VmHWM:"), megabytes("VmRSS:"))
    {
        println!("resident: {before:.1} MB before, {peak:.1} MB at most, {after:.1} MB after");
    }
    Ok(())
}

fn time<T>(name: &str, positions: &[Position], work: impl Fn(Position) -> T) {
    let mut total = Duration::ZERO;
    let mut longest = Duration::ZERO;
    for &position in positions {
        let start = Instant::now();
        black_box(work(position));
        let taken = start.elapsed();
        total += taken;
        longest = longest.max(taken);
    }
    let mean = total / positions.len() as u32;
    let game = total / GAMES as u32;
    println!("{name:10} {mean:>10.1?} {longest:>10.1?} {game:>10.1?}");
}

/// Reads one of this process's memory figures. Returns `None` on any system but Linux.
fn megabytes(key: &str) -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next();
    Some(kilobytes?.parse::<f64>().ok()? / 1024.0)
}
