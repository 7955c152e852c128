//! How right the analysis board is, and how long reviews take.

use std::{collections::HashMap, fs, path::Path};

use anyhow::{Context, bail};
use outflank::reversi::Game;
use serde::Deserialize;

use crate::timing;

/// What `explore --json` and `review --json` both print.
#[derive(Deserialize)]
struct Report {
    moves: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    r#move: String,
    value: i32,
    exact: bool,
}

fn read(path: &Path) -> anyhow::Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Runs `program` with `command` on a game, and returns its moves and its seconds of processor time.
fn report(program: &str, command: &str, game: &str) -> anyhow::Result<(Vec<Entry>, f64)> {
    let run = timing::run(&format!("{program} {command} - --json"), game)?;
    Ok((serde_json::from_str::<Report>(&run.output)?.moves, run.seconds))
}

/// This build, and the peer if there is one.
fn programs(peer: Option<&str>) -> Vec<(&'static str, String)> {
    let peer = peer.map(|peer| ("peer", peer.to_owned()));
    [("outflank", timing::outflank(""))].into_iter().chain(peer).collect()
}

/// A position, and the exact value of each of its moves.
fn known_position(line: &str) -> anyhow::Result<(String, HashMap<&str, i32>)> {
    let [_, board, side, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
        bail!("a line must have four columns: {line}");
    };
    let values = moves.split(',').map(|pair| {
        let (square, value) = pair.split_once(':').context("a move has no value")?;
        Ok((square, value.parse()?))
    });
    Ok((format!("{board} {side}"), values.collect::<anyhow::Result<_>>()?))
}

pub fn explore(path: &Path, peer: Option<&str>) -> anyhow::Result<()> {
    let text = read(path)?;
    let positions: Vec<_> = text.lines().skip(1).map(known_position).collect::<Result<_, _>>()?;
    for (name, program) in programs(peer) {
        let mut right = 0;
        let mut error = 0;
        let mut seconds = 0.0;
        for (position, values) in &positions {
            let (moves, taken) = report(&program, "explore", position)?;
            let first = moves.first().context("a position has no move")?;
            let best = values.values().max().context("a position has no values")?;
            right += i32::from(values.get(first.r#move.as_str()) == Some(best));
            error += (first.value - best).abs();
            seconds += taken;
        }
        let mean = |sum: f64| sum / positions.len() as f64;
        println!(
            "{name}: a best move in {:.1}%, a value {:.2} discs out, in {:.2} s",
            100.0 * mean(right.into()),
            mean(error.into()),
            mean(seconds)
        );
    }
    Ok(())
}

fn random_game(seed: u64) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::default();
    while let Some(square) = rng.choice(Vec::from_iter(game.position().legal_moves())) {
        game.play(square).expect("the move is legal");
    }
    game.transcript()
}

pub fn reviews(path: Option<&Path>, peer: Option<&str>) -> anyhow::Result<()> {
    let games: Vec<String> = match path {
        Some(path) => read(path)?.lines().map(String::from).collect(),
        None => (0..100).map(random_game).collect(),
    };
    for (name, program) in programs(peer) {
        let mut times = Vec::new();
        let mut exact_from_24 = 0;
        for game in &games {
            let (moves, seconds) = report(&program, "review", game)?;
            times.push(seconds);
            exact_from_24 += usize::from(moves.iter().skip(36).all(|entry| entry.exact));
        }
        println!(
            "{name}: {:.1} s on average and {:.1} s at most; {exact_from_24} of {} are exact from 24 empty squares",
            times.iter().sum::<f64>() / games.len() as f64,
            times.iter().copied().fold(0.0, f64::max),
            games.len()
        );
    }
    Ok(())
}
