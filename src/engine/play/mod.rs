//! Choosing a move: from the book, as a rung of the ladder would, or at full strength.

mod full_strength;
mod imperfect;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::{Cancel, Engine, Level, Rung, board::Board, book, eval::DISC, search::Stopped};
use crate::reversi::{
    Position, Square,
    moves::{Cpu, with_best_cpu},
};

/// How long a move may take. It is short of three seconds by enough for the search to notice,
/// unwind and return on a busy machine.
const TIME_LIMIT: Duration = Duration::from_millis(2800);
/// An ending this short is solved whatever the clock says: it takes about a millisecond.
const ALWAYS_SOLVED: u8 = 12;
/// From Expert up, a rung plays from the book. Below Master, each move there may give up this much.
const BOOK_SLACK: i32 = 2 * DISC;

/// The move that `level` plays, within three seconds. `None` if the game is over, or if cancelled.
///
/// The same position, level and seed give the same move, unless time runs out.
///
/// ```
/// use outflank::engine::{Cancel, Level, choose_move};
/// use outflank::reversi::Position;
///
/// let square = choose_move(Position::START, Level::Hard, 1, &Cancel::default());
/// assert!(square.is_some_and(|square| Position::START.legal_moves().contains(square)));
/// ```
pub fn choose_move(position: Position, level: Level, seed: u64, cancel: &Cancel) -> Option<Square> {
    Engine::new().choose_move(position, level, seed, cancel)
}

impl Engine {
    /// Chooses a move as [`choose_move`] does, at a [`Level`] or any other [`Rung`]. Only Master
    /// gains by earlier searches: the other rungs keep their strength.
    pub fn choose_move(
        &mut self,
        position: Position,
        rung: impl Into<Rung>,
        seed: u64,
        cancel: &Cancel,
    ) -> Option<Square> {
        let rung = rung.into();
        let board = Board::of(position)?;
        let deadline =
            Instant::now() + self.time_limit.map_or(TIME_LIMIT, |limit| limit.min(TIME_LIMIT));
        // Mixing in the board keeps one seed from repeating its errors all game.
        let mut rng =
            Rng::with_seed(Rng::with_seed(seed).u64(..) ^ board.own ^ board.other.rotate_left(32));
        let slack = if rung == Rung::TOP { book::masters_slack(board) } else { BOOK_SLACK };
        let reads_book = self.uses_book && rung >= Level::Expert.into();
        let from_book = if reads_book { book::choose(board, slack, &mut rng) } else { None };
        let square = from_book.unwrap_or_else(|| {
            with_best_cpu!(|cpu| self.think(cpu, board, rung, &mut rng, deadline, cancel))
        });
        if cancel.is_cancelled() { None } else { Some(square) }
    }

    fn think(
        &mut self,
        cpu: impl Cpu,
        board: Board,
        rung: Rung,
        rng: &mut Rng,
        deadline: Instant,
        cancel: &Cancel,
    ) -> Square {
        let style = rung.style();
        // Earlier searches would make a lower rung stronger than it was measured to be.
        let mut fresh = style.map(|_| Engine::new());
        let mut search = fresh.as_mut().unwrap_or(self).search(cpu, cancel);
        search.deadline = (board.empties().len() > ALWAYS_SOLVED).then_some(deadline);
        let mut moves = search.candidates(board);
        // Whether the search finishes or is stopped, the best move so far is at the front.
        let (Ok(()) | Err(Stopped)) = match style {
            _ if moves.len() == 1 => Ok(()),
            Some(style) => imperfect::think(cpu, &mut search, board, &mut moves, style, rng),
            None => full_strength::think(&mut search, board, &mut moves),
        };
        moves[0].square
    }
}
