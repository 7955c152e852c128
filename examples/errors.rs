//! Measures how far shallow searches stray from deeper ones, and fits the formulas that ProbCut uses.
//!
//! `cargo run --release --no-default-features --example errors`

use std::array;

use clap::Parser;
use indicatif::{ProgressBar, ProgressIterator};
use outflank::{
    engine::{
        Cancel, Level, balanced_opening, choose_move,
        training::{Judge, Weights, ending_error_terms, midgame_error_terms},
    },
    reversi::Position,
};

const DEEPEST: u8 = 11;
/// Positions with this many empty squares or fewer are solved too.
const SOLVED_FROM: u8 = 20;
/// The chance of playing a move at random, because a search meets many positions that follow a bad
/// move.
const STRAY_CHANCE: f32 = 0.05;

/// Prints the coefficients for `src/engine/search/prediction.rs`.
#[derive(Parser)]
struct Args {
    /// How many games to take positions from
    #[arg(long, default_value_t = 1500, value_parser = clap::value_parser!(u64).range(10..))]
    games: u64,
}

fn main() {
    let games = Args::parse().games;
    let mut midgame = Vec::new();
    let mut ending = Vec::new();
    for position in (0..games).progress_with(ProgressBar::new(games)).flat_map(positions) {
        let mut judge = Judge::new(Weights::trained());
        let empties = position.empties().len();
        let depths = 0..=DEEPEST.min(empties - 6);
        let values: Vec<f32> = depths.filter_map(|depth| judge.value(position, depth)).collect();
        let score = if empties <= SOLVED_FROM { judge.best_move(position, empties) } else { None };
        for (shallow, value) in (0..).zip(&values) {
            for (deep, later) in (0..).zip(&values).filter(|&(deep, _)| deep > 2 * shallow) {
                midgame.push((midgame_error_terms(empties, shallow, deep), later - value));
            }
            if let Some((_, score)) = score
                && 2 * shallow < empties
            {
                ending.push((ending_error_terms(empties, shallow), score - value));
            }
        }
    }
    println!("midgame: {:.3?}\nending: {:.3?}", fit(&midgame), fit(&ending));
}

/// Every fourth position of a game, from the opening to eight empty squares.
fn positions(seed: u64) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut position = balanced_opening(seed).position();
    let mut positions = Vec::new();
    while position.empties().len() >= 8
        && let Some(best) = choose_move(position, Level::Expert, seed, &Cancel::default())
    {
        if u64::from(position.empties().len()) % 4 == seed % 4 {
            positions.push(position);
        }
        let stray = rng.choice(position.legal_moves().collect::<Vec<_>>());
        let square = match stray {
            Some(stray) if rng.f32() < STRAY_CHANCE => stray,
            _ => best,
        };
        position = position.play(square).expect("the move is legal");
    }
    positions
}

/// Fits the sizes of the errors by least squares, one coefficient at a time, and scales the result
/// to a standard deviation.
fn fit<const N: usize>(samples: &[([f32; N], f32)]) -> [f64; N] {
    let sum = |each: &dyn Fn(&[f32; N], f32) -> f32| {
        samples.iter().map(|(terms, error)| f64::from(each(terms, *error))).sum::<f64>()
    };
    let products: [[f64; N]; N] =
        array::from_fn(|row| array::from_fn(|column| sum(&|terms, _| terms[row] * terms[column])));
    let targets: [f64; N] = array::from_fn(|row| sum(&|terms, error| terms[row] * error.abs()));
    let mut fitted = [0.0; N];
    for row in (0..N).cycle().take(1_000_000) {
        let reached: f64 =
            products[row].iter().zip(fitted).map(|(product, factor)| product * factor).sum();
        fitted[row] += (targets[row] - reached) / products[row][row];
    }
    fitted.map(|factor| factor * std::f64::consts::FRAC_PI_2.sqrt())
}
