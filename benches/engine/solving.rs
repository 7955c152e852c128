//! Exact solving, with the scores checked against the peer's.

use std::{fs, path::Path};

use anyhow::{Context, ensure};
use outflank::{
    engine::{Cancel, Level, balanced_opening, choose_move},
    reversi::{Game, Position},
};
use serde::Deserialize;

use crate::timing;

#[derive(Deserialize)]
struct Answer {
    r#move: Option<String>,
    score: i8,
    nodes: u64,
    seconds: f64,
}

pub fn read(path: &Path) -> anyhow::Result<Vec<Position>> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| Ok(line.parse::<Game>()?.position())).collect()
}

/// Makes `each` endings of every length, each from a different game between two Experts.
pub fn fresh_endings(each: u64) -> anyhow::Result<Vec<Position>> {
    let ending = |(seed, empties)| {
        let mut position = balanced_opening(seed).position();
        while position.empties().len() > empties
            && let Some(square) = choose_move(position, Level::Expert, seed, &Cancel::default())
        {
            position = position.play(square)?;
        }
        Ok(position)
    };
    (0..).zip((0..each).flat_map(|_| 12..=22)).map(ending).collect()
}

/// Times Outflank on the positions. With a peer, times that too and checks that the scores agree.
pub fn race(positions: &[Position], peer: Option<&str>) -> anyhow::Result<()> {
    let input: String = positions.iter().map(|position| format!("{position}\n")).collect();
    let ours = timing::run(&timing::outflank("solve --json"), &input)?;
    let answers: Vec<Answer> =
        ours.output.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let nodes: u64 = answers.iter().map(|answer| answer.nodes).sum();
    println!("outflank: {} positions, {nodes} nodes, {:.2} s", answers.len(), ours.seconds);

    let Some(peer) = peer else { return Ok(()) };
    let start_up = timing::run(peer, "")?.seconds;
    let theirs = timing::run(peer, &input)?;
    let scores =
        theirs.output.lines().filter_map(|line| line.split_whitespace().next()?.parse::<i8>().ok());
    ensure!(answers.iter().map(|answer| answer.score).eq(scores), "the scores differ");
    println!("the scores agree");
    timing::print_ratio(ours.seconds, theirs.seconds, start_up);
    Ok(())
}

/// Compares two threads with one, and checks that their moves and scores agree.
pub fn threads(positions: &[Position]) -> anyhow::Result<()> {
    let mut taken = [0.0; 2];
    // The two take turns, so that a slow spell of the machine falls on both.
    for position in positions {
        let mut answers = Vec::new();
        for (threads, taken) in (1..).zip(&mut taken) {
            let command = timing::outflank(&format!("solve --json --threads {threads}"));
            let output = timing::run(&command, &format!("{position}\n"))?.output;
            let answer: Answer = serde_json::from_str(&output)?;
            *taken += answer.seconds;
            answers.push((answer.r#move, answer.score));
        }
        ensure!(answers[0] == answers[1], "the answers differ for {position}");
    }
    let [one, two] = taken;
    println!("one thread: {one:.1} s; two: {two:.1} s, which is {:.2} times as fast", one / two);
    Ok(())
}
