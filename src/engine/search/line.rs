//! Finds the line of play that a value rests on.

use super::{Rigor, Searcher, Stopped, table::Entry};
use crate::{
    engine::board::Board,
    reversi::{Square, moves::Cpu},
};

impl<C: Cpu> Searcher<'_, C> {
    /// The next `depth` moves of best play. They are quick to find, because the midgame search has
    /// just been this way.
    pub fn likely_line(&mut self, mut board: Board, depth: u8) -> Result<Vec<Square>, Stopped> {
        let mut line = Vec::new();
        for depth in (1..=depth).rev() {
            let Some((mover, _)) = board.after_any_pass(self.cpu) else { break };
            let mut moves = self.candidates(mover);
            self.pick(mover, &mut moves, depth)?;
            line.push(moves[0].square);
            board = mover.play(self.cpu, moves[0].square);
        }
        Ok(line)
    }

    /// Best play to the end of the game, from a board whose final score was found with `rigor`.
    pub fn line_to_the_end(
        &mut self,
        mut board: Board,
        mut score: i32,
        rigor: Rigor,
    ) -> Result<Vec<Square>, Stopped> {
        if rigor == Rigor::Proven {
            return self.perfect_line(board, score);
        }
        let mut line = Vec::new();
        while let Some((mover, sign)) = board.after_any_pass(self.cpu) {
            let mut moves = self.candidates(mover);
            score = -self.close_in(mover, &mut moves, sign * score, rigor)?;
            line.push(moves[0].square);
            board = mover.play(self.cpu, moves[0].square);
        }
        Ok(line)
    }

    /// At each turn, plays a move that is proved to keep `score`.
    fn perfect_line(&mut self, mut board: Board, mut score: i32) -> Result<Vec<Square>, Stopped> {
        let mut line = Vec::new();
        while let Some((mover, sign)) = board.after_any_pass(self.cpu) {
            let favorite = self.tables.ending.get(mover).map(Entry::best);
            let mut keeper = None;
            for square in favorite.into_iter().chain(mover.legal(self.cpu)) {
                let bar = sign * score - 1;
                if -self.test(mover.play(self.cpu, square), -bar, Rigor::Proven)? > bar {
                    keeper = Some(square);
                    break;
                }
            }
            let square = keeper.expect("some move keeps a proven score");
            line.push(square);
            board = mover.play(self.cpu, square);
            score *= -sign;
        }
        Ok(line)
    }
}
