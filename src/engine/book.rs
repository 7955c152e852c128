//! The opening book: positions with values from deep searches, backed up through the tree.
//!
//! `examples/book.rs` grows the book. If it has weighed a position's moves, the best of them is in
//! the book too.

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;

use super::{board::Board, eval::DISC};
use crate::reversi::{Color, Position, Square, moves::Portable};

/// One position, as it lies in `book.bin`. The entries there are sorted.
#[derive(Clone, Copy, Pod, Zeroable, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C)]
pub struct BookEntry {
    /// The mover's discs and the opponent's, in the first of the eight orientations. Big-endian.
    discs: [[u8; 8]; 2],
    /// The value for the mover, in the evaluation's units. Big-endian.
    value: [u8; 2],
    /// 1 if its moves were weighed, and 0 if the book ends here.
    has_moves: u8,
}

static BOOK: &[u8] = include_bytes!("book.bin");

/// A sound move gives up no more than this.
const SOUND_LOSS: i32 = 4 * DISC;
/// Master may give up this much in a game, so that its openings vary.
const MASTERS_SLACK: i32 = 2 * DISC;
/// Master gives up its slack only within this many moves of the start.
const MASTERS_FREE_MOVES: u8 = 8;

/// Searches in the opening underrate Dark by this much: they rate the start, which perfect play draws, as
/// so far behind.
const DARK_UNDERRATED_BY: i32 = 13 * DISC / 8;

/// What puts the value that a search has found for `mover` on the book's scale.
pub fn correction(mover: Color) -> i32 {
    match mover {
        Color::Dark => DARK_UNDERRATED_BY,
        Color::Light => -DARK_UNDERRATED_BY,
    }
}

impl BookEntry {
    pub(super) fn new(board: Board, value: i32, has_moves: bool) -> BookEntry {
        let Board { own, other } = board.canonical();
        BookEntry {
            discs: [own, other].map(u64::to_be_bytes),
            value: (value as i16).to_be_bytes(),
            has_moves: has_moves.into(),
        }
    }

    fn find(board: Board) -> Option<&'static BookEntry> {
        let entries: &[BookEntry] = bytemuck::cast_slice(BOOK);
        let wanted = BookEntry::new(board, 0, false).discs;
        let index = entries.binary_search_by_key(&wanted, |entry| entry.discs).ok()?;
        Some(&entries[index])
    }

    fn value(&self) -> i32 {
        i16::from_be_bytes(self.value).into()
    }
}

/// A move in the book, and its value for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    pub square: Square,
    pub value: i32,
    /// Whether players would call it a book move. The book also knows bad moves, in order to answer
    /// them.
    pub is_sound: bool,
}

/// The board's moves that are in the book, best first. No other move is as good as the first.
/// Empty if the book ends here.
pub fn moves(board: Board) -> Vec<BookMove> {
    let Some(here) = BookEntry::find(board).filter(|record| record.has_moves == 1) else {
        return Vec::new();
    };
    let known = |square| {
        let (next, sign) = board.play(Portable, square).after_any_pass(Portable)?;
        let value = -sign * BookEntry::find(next)?.value();
        Some(BookMove { square, value, is_sound: value >= here.value() - SOUND_LOSS })
    };
    let mut moves: Vec<BookMove> = board.legal(Portable).filter_map(known).collect();
    moves.sort_by_key(|book_move| -book_move.value);
    moves
}

/// A move, and the book's best play after it.
pub fn line(mut board: Board, first: Square) -> Vec<Square> {
    let mut line = vec![first];
    while let Some((next, _)) = board.play(Portable, line[line.len() - 1]).after_any_pass(Portable)
        && let Some(best) = moves(next).first()
    {
        line.push(best.square);
        board = next;
    }
    line
}

/// Whether a `line` leaves the book too soon to show what its move leads to, beside a search to
/// `depth`. A searched line then takes its place.
pub fn ends_too_soon(line: &[Square], depth: u8) -> bool {
    line.len() < usize::from(depth) / 2
}

/// Any of the book's moves that give up no more than `slack`.
pub fn choose(board: Board, slack: i32, rng: &mut Rng) -> Option<Square> {
    let mut moves = moves(board);
    let floor = moves.first()?.value - slack;
    moves.retain(|book_move| book_move.value >= floor);
    rng.choice(moves).map(|book_move| book_move.square)
}

/// How much Master may still give up for variety. The moves played are not known, so this assumes
/// the costliest way to this board.
pub fn masters_slack(board: Board) -> i32 {
    let played = 60u8.saturating_sub(board.empties().len());
    if played >= MASTERS_FREE_MOVES {
        return 0;
    }
    let start = Board::of(Position::START);
    start.and_then(|start| least_left(start, board, played, MASTERS_SLACK)).unwrap_or(0)
}

/// The least of `slack` that the mover at `goal` has left, among all the ways to get there from
/// `board` in this many `steps`.
fn least_left(board: Board, goal: Board, steps: u8, slack: i32) -> Option<i32> {
    if steps == 0 {
        return (board == goal).then_some(slack);
    }
    // Nobody passes so early, so every second step is that mover's.
    let known = steps.is_multiple_of(2).then(|| moves(board));
    let left_after = |square| {
        let loss = match &known {
            Some(known) => {
                known.first()?.value - known.iter().find(|entry| entry.square == square)?.value
            }
            None => 0,
        };
        if loss > slack {
            return None;
        }
        let next = board.play(Portable, square);
        least_left(next, goal, steps - 1, slack - loss)
    };
    (board.legal(Portable) & !goal.empties()).filter_map(left_after).min()
}
