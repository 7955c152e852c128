//! Grows the opening book from the engine's own searches.
//!
//! `cargo run --release --no-default-features --example book -- src/engine/book.bin`
//!
//! The book follows the lines that good players are likeliest to choose. A move's chance falls with
//! the discs that it gives up, and a line's rarity is the negative logarithm of its chance. The book
//! takes in ever rarer lines until it is large enough.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::Context;
use clap::Parser;
use indicatif::ProgressBar;
use outflank::{
    engine::training::{Judge, Weights, book_correction, book_file},
    reversi::{Position, Square, Squares},
};

/// A move that gives up this many discs is `e` times less likely than the best.
const TEMPERATURE: f32 = 1.4;
/// From this move on, each move adds [`LATE_RARITY`], since few people learn lines that far.
const LATE_FROM: u8 = 14;
const LATE_RARITY: f32 = 0.45;
/// The greatest rarity that is followed rises by this much at a time.
const RARITY_STEP: f32 = 0.125;
/// Lines on which both sides together give up no more than this many discs are always followed.
const MAIN_LINE_LOSS: f32 = 0.25;
/// The main lines, and those that are less rare than this, are searched [`EXTRA_DEPTH`] moves deeper.
const COMMON: f32 = 7.0;
const EXTRA_DEPTH: u8 = 2;
/// No line goes past this many moves.
const MOST_MOVES: u8 = 24;

/// Grows the opening book from the engine's own searches.
#[derive(Parser)]
struct Args {
    /// Where to write the book, after every step
    output: PathBuf,
    /// How many moves ahead each search looks
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u8).range(2..=30))]
    depth: u8,
    /// Stop at the first step that reaches this many positions
    #[arg(long, default_value_t = 170_000)]
    positions: usize,
}

struct Node {
    /// The value for the mover, in discs. It comes from a search until the position has moves in
    /// the book, and then from the best of those.
    value: f32,
    /// The value of the last move to be searched, which no move that is left out can beat.
    last_searched: Option<f32>,
}

/// How a position was reached.
#[derive(Clone, Copy, Default)]
struct Route {
    rarity: f32,
    /// The discs that both sides have given up.
    given_up: f32,
}

impl Route {
    fn is_main_line(self) -> bool {
        self.given_up <= MAIN_LINE_LOSS
    }

    /// Whether everything that is followed after `other` is followed after this route too.
    fn covers(self, other: Route) -> bool {
        self.rarity <= other.rarity && (self.given_up <= other.given_up || !other.is_main_line())
    }
}

struct Book<'a> {
    nodes: HashMap<Position, Node>,
    judge: Judge<'a>,
    depth: u8,
    most_rarity: f32,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let start = Position::START.canonical();
    let mut book = Book {
        nodes: HashMap::from([(start, Node { value: 0.0, last_searched: None })]),
        judge: Judge::new(Weights::trained()),
        depth: args.depth,
        most_rarity: 0.0,
    };
    let progress = ProgressBar::new(args.positions as u64);
    while book.nodes.len() < args.positions {
        book.most_rarity += RARITY_STEP;
        book.grow_from(start);
        book.write(&args.output)?;
        progress.set_position(book.nodes.len() as u64);
    }
    progress.finish_and_clear();
    println!("{} positions; the start is worth {}", book.nodes.len(), book.nodes[&start].value);
    Ok(())
}

impl Book<'_> {
    fn write(&self, output: &Path) -> anyhow::Result<()> {
        let nodes = self.nodes.iter();
        let file =
            book_file(nodes.map(|(&at, node)| (at, node.value, node.last_searched.is_some())));
        fs::write(output, file).with_context(|| format!("cannot write {}", output.display()))
    }

    /// New values change which lines deserve following, so the book grows until a pass adds nothing.
    fn grow_from(&mut self, start: Position) {
        let mut size = 0;
        while size != self.nodes.len() {
            size = self.nodes.len();
            self.grow(start, Route::default(), &mut HashMap::new());
            self.back_up_all();
        }
    }

    /// Extends the book along the lines from `position`. `visited` holds the route by which each
    /// position was last followed.
    fn grow(&mut self, position: Position, route: Route, visited: &mut HashMap<Position, Route>) {
        let played = 60 - position.empties().len();
        if (route.rarity > self.most_rarity && !route.is_main_line())
            || played >= MOST_MOVES
            || visited.get(&position).is_some_and(|earlier| earlier.covers(route))
        {
            return;
        }
        visited.insert(position, route);
        let is_deeper = route.is_main_line() || route.rarity < COMMON;
        let depth = self.depth + if is_deeper { EXTRA_DEPTH } else { 0 };
        let rarity = route.rarity + if played >= LATE_FROM { LATE_RARITY } else { 0.0 };
        let slack = TEMPERATURE * (self.most_rarity - rarity);
        let slack = if route.is_main_line() { slack.max(MAIN_LINE_LOSS) } else { slack };
        self.add_moves(position, slack, depth);

        let best = self.nodes[&position].value;
        let moves = self.moves(position);
        let loss = |value: f32| (best - value).max(0.0);
        let all_chances: f32 =
            moves.iter().map(|&(_, _, value)| (-loss(value) / TEMPERATURE).exp()).sum();
        for (_, next, value) in moves {
            let onward = Route {
                rarity: rarity + loss(value) / TEMPERATURE + all_chances.ln().max(0.0),
                given_up: route.given_up + loss(value),
            };
            self.grow(next, onward, visited);
        }
        self.back_up(position);
    }

    /// Searches moves, best first, until one is found that loses more than `slack`.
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
            // A search favours whoever makes its last move, so one of each kind is averaged.
            let shorter = self.judge.value(next, depth - 2).map_or(value, |value| sign * value);
            let value = (value + shorter) / 2.0 + book_correction(position);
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
