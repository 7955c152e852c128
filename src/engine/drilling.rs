//! What the opening book says about a position, for someone who is learning it.

use super::{Cancel, Engine, board::Board, book, eval::DISC};
use crate::reversi::{Position, Square, Turn, moves::with_best_cpu};

/// A move that is not in the book is searched this many moves deep, which takes a few milliseconds.
const DEPTH: u8 = 8;

/// A move in the book.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BookChoice {
    pub square: Square,
    /// How many discs it gives up against the best.
    pub loss: f32,
    /// Whether players would call it a book move.
    pub is_sound: bool,
}

/// How a move compares with the book's best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookVerdict {
    pub best: Square,
    /// How many whole discs the move gives up.
    pub loss: u8,
}

/// The book's moves in a position, best first. There are none where the book ends.
pub fn book_choices(position: Position) -> Vec<BookChoice> {
    let known = Board::of(position).map(book::moves).unwrap_or_default();
    let choice = |entry: &book::BookMove| BookChoice {
        square: entry.square,
        loss: (known[0].value - entry.value) as f32 / DISC as f32,
        is_sound: entry.is_sound,
    };
    known.iter().map(choice).collect()
}

impl Engine {
    /// Returns `None` if the book has no moves in the turn's position.
    pub(crate) fn compare_with_book(&mut self, turn: Turn) -> Option<BookVerdict> {
        let board = Board::of(turn.before)?;
        let known = book::moves(board);
        let best = known.first()?;
        let value = match known.iter().find(|entry| entry.square == turn.square) {
            Some(entry) => entry.value,
            None => {
                self.forget();
                let cancel = Cancel::default();
                -with_best_cpu!(|cpu| self
                    .search(cpu, &cancel)
                    .estimate(board.play(cpu, turn.square), DEPTH - 1))
                .ok()?
            }
        };
        let loss = ((best.value - value).max(0) as f32 / DISC as f32).round() as u8;
        Some(BookVerdict { best: best.square, loss })
    }
}
