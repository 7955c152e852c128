//! Grows the opening book from the engine's own searches.
//!
//! `cargo run --release --no-default-features --example book -- src/engine/book.bin`
//!
//! A position's moves are searched one at a time, best first, for as long as they might be worth
//! playing. A line is followed while the discs that both sides have given up on it are within an
//! allowance, which shrinks with every move.

use std::{collections::HashMap, fs, path::PathBuf};

use anyhow::Context;
use clap::Parser;
use indicatif::{ProgressBar, ProgressIterator};
use outflank::{
    engine::training::{Judge, Weights, book_file},
    reversi::{Position, Square, Squares},
};

/// The allowance shrinks by this factor with each move.
const SHRINKING: f32 = 1.2;
/// Lines that have given up no more than this many discs are always followed.
const MAIN_LINE_LOSS: f32 = 0.75;
/// The ends of the main lines decide what the start is worth, so from this move on they are
/// searched `EXTRA_DEPTH` moves deeper.
const DEEPER_FROM: u8 = 14;
const EXTRA_DEPTH: u8 = 4;
/// No line goes past this many moves.
const MOST_MOVES: u8 = 24;

/// Grows the opening book from the engine's own searches.
#[derive(Parser)]
struct Args {
    /// Where to write the book, after every step
    output: PathBuf,
    /// How many moves ahead each search looks
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u8).range(1..=30))]
    depth: u8,
    /// The allowance at the start, in discs. The book grows towards it in steps of one
    #[arg(long, default_value_t = 40)]
    allowance: u8,
}

struct Node {
    /// The value for the mover, in discs. It comes from a search until the position has moves in
    /// the book, and then from the best of those.
    value: f32,
    /// The value of the last move to be searched, which no move that is left out can beat.
    last_searched: Option<f32>,
}

struct Book<'a> {
    nodes: HashMap<Position, Node>,
    judge: Judge<'a>,
    depth: u8,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let start = Position::START.canonical();
    let nodes = HashMap::from([(start, Node { value: 0.0, last_searched: None })]);
    let mut book = Book { nodes, judge: Judge::new(Weights::trained()), depth: args.depth };
    for allowance in (1..=args.allowance).progress_with(ProgressBar::new(args.allowance.into())) {
        // New values change which lines deserve following, so the book grows until a pass adds
        // nothing.
        let mut size = 0;
        while size != book.nodes.len() {
            size = book.nodes.len();
            book.grow(start, 0.0, allowance.into(), &mut HashMap::new());
            book.back_up_all();
        }
        let nodes = book.nodes.iter();
        let file =
            book_file(nodes.map(|(&at, node)| (at, node.value, node.last_searched.is_some())));
        fs::write(&args.output, file)
            .with_context(|| format!("cannot write {}", args.output.display()))?;
    }
    println!("{} positions; the start is worth {}", book.nodes.len(), book.nodes[&start].value);
    Ok(())
}

impl Book<'_> {
    /// Extends the book along the lines from `position`. For each position seen so far, `visited`
    /// holds the fewest discs that were given up on the way to it.
    fn grow(
        &mut self,
        position: Position,
        given_up: f32,
        allowance: f32,
        visited: &mut HashMap<Position, f32>,
    ) {
        let played = 60 - position.empties().len();
        if given_up > allowance
            || played >= MOST_MOVES
            || visited.get(&position).is_some_and(|&least| least <= given_up)
        {
            return;
        }
        visited.insert(position, given_up);
        let allowance = (allowance / SHRINKING).max(MAIN_LINE_LOSS);
        let is_deeper = given_up <= MAIN_LINE_LOSS && played >= DEEPER_FROM;
        let depth = self.depth + if is_deeper { EXTRA_DEPTH } else { 0 };
        self.add_moves(position, allowance - given_up, depth);
        for (_, next, value) in self.moves(position) {
            let loss = (self.nodes[&position].value - value).max(0.0);
            self.grow(next, given_up + loss, allowance, visited);
        }
        self.back_up(position);
    }

    /// Searches moves until one is found that loses more than `slack`.
    fn add_moves(&mut self, position: Position, slack: f32, depth: u8) {
        while let node = &self.nodes[&position]
            && node.last_searched.is_none_or(|last| last >= node.value - slack)
        {
            let known: Squares =
                self.moves(position).into_iter().map(|(square, _, _)| square).collect();
            let Some((square, value)) = self.judge.best_move_but(position, known, depth) else {
                self.nodes.entry(position).and_modify(|node| node.last_searched = Some(f32::MIN));
                break;
            };
            let (next, sign) = after(position, square);
            self.nodes.insert(next, Node { value: sign * value, last_searched: None });
            self.nodes.entry(position).and_modify(|node| node.last_searched = Some(value));
            self.back_up(position);
        }
    }

    /// The position's moves that are in the book: where each leads, and its value for the mover.
    fn moves(&self, position: Position) -> Vec<(Square, Position, f32)> {
        let known = |square| {
            let (next, sign) = after(position, square);
            Some((square, next, sign * self.nodes.get(&next)?.value))
        };
        position.legal_moves().filter_map(known).collect()
    }

    /// Gives a position whose moves have been searched the value of its best move.
    fn back_up(&mut self, position: Position) {
        let best = self.moves(position).into_iter().map(|(_, _, value)| value).reduce(f32::max);
        if let (Some(node), Some(best)) = (self.nodes.get_mut(&position), best)
            && node.last_searched.is_some()
        {
            node.value = best;
        }
    }

    /// Backs up every position, the latest first. A position may be reached in several ways, so a
    /// change to its value concerns more than one line.
    fn back_up_all(&mut self) {
        let mut positions: Vec<Position> = self.nodes.keys().copied().collect();
        positions.sort_by_key(|position| position.empties().len());
        for position in positions {
            self.back_up(position);
        }
    }
}

/// The position after a move, as the book keeps it, and the sign that turns its value into the
/// mover's.
fn after(position: Position, square: Square) -> (Position, f32) {
    let next = position.play(square).expect("the move is legal");
    let sign = if next.turn() == position.turn() { 1.0 } else { -1.0 };
    (next.canonical(), sign)
}
