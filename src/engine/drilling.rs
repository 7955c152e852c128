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
                let reply = with_best_cpu!(|cpu| {
                    self.search(cpu, &cancel).estimate(board.play(cpu, turn.square), DEPTH - 1)
                });
                book::correction(turn.color) - reply.ok()?
            }
        };
        let loss = ((best.value - value).max(0) as f32 / DISC as f32).round() as u8;
        Some(BookVerdict { best: best.square, loss })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::Effort, reversi::testing::game};

    #[test]
    fn a_move_outside_the_book_loses_as_much_in_a_drill_as_on_the_analysis_board() {
        // A survey looks as far ahead as a drill does.
        let effort = Effort::SURVEY;
        for moves in ["f5d6c3d3c4f4c5b3c2e6c6b4", "f5d6c3d3c4f4c5b3c2e6c6b4b5"] {
            let position = game(moves).position();
            let known = book::moves(Board::of(position).unwrap());
            let is_unknown = |square: &Square| known.iter().all(|entry| entry.square != *square);
            let square = position.legal_moves().find(is_unknown).unwrap();
            let mut engine = Engine::new();
            let lines =
                engine.fresh_lines(position, square.into(), effort, u64::MAX, &Cancel::default());
            let loss = known[0].value as f32 / DISC as f32 - lines.unwrap()[0].scored.value;
            let verdict = engine.compare_with_book(Turn::new(position, square).unwrap()).unwrap();
            assert_eq!(f32::from(verdict.loss), loss.round());
        }
    }
}
