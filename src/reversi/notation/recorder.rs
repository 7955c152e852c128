//! Plays the moves that a reader finds, and names the fault when one cannot be played.

use super::ReadFault;
use crate::reversi::{Color, Game, IllegalMove, Position, Square};

/// Builds a game from written moves, with passes written or left out.
#[derive(Clone, Default)]
pub struct Recorder {
    pub game: Game,
    /// Whether the side that is not to move has just had to pass.
    pass_owed: bool,
    /// How many round brackets have been opened since the first move, and not closed.
    open_brackets: usize,
}

impl Recorder {
    /// Begins at `start`, where the text said that `next` moves.
    pub fn new(start: Position, next: Color) -> Recorder {
        Recorder { game: Game::new(start), pass_owed: start.turn() != Some(next), open_brackets: 0 }
    }

    /// Counts the brackets among `separators`. One that opens before the first move holds the game.
    pub fn count_brackets(&mut self, separators: &str) {
        for mark in separators.bytes() {
            match mark {
                b'(' if !self.game.moves().is_empty() => self.open_brackets += 1,
                b')' => self.open_brackets = self.open_brackets.saturating_sub(1),
                _ => {}
            }
        }
    }

    /// Whether a move written here could belong to a side line, and not to the game.
    pub fn is_in_brackets(&self) -> bool {
        self.open_brackets > 0
    }

    pub fn next_number(&self) -> usize {
        self.game.moves().len() + 1
    }

    pub fn place(&mut self, square: Square) -> Result<(), ReadFault> {
        let number = self.next_number();
        match self.game.play(square) {
            Ok(turn) => {
                self.pass_owed = turn.forces_pass();
                Ok(())
            }
            Err(IllegalMove::GameOver) => Err(ReadFault::AfterTheEnd { last: number - 1, square }),
            Err(_) if self.opens_mirrored_board(square) => Err(ReadFault::Mirrored(square)),
            Err(why) => Err(ReadFault::Illegal { number, square, why }),
        }
    }

    pub fn pass(&mut self) -> Result<(), ReadFault> {
        match self.game.position().turn() {
            Some(color) if !std::mem::take(&mut self.pass_owed) => {
                Err(ReadFault::NeedlessPass { number: self.next_number(), color })
            }
            _ => Ok(()),
        }
    }

    /// A fault that names `text` as the move that should have come next.
    pub fn no_square(&self, text: &str) -> ReadFault {
        ReadFault::no_square(self.next_number(), text)
    }

    /// Whether `square` would be a first move on a mirrored board. Mirroring the start swaps its
    /// colours, so Dark's first moves become Light's.
    fn opens_mirrored_board(&self, square: Square) -> bool {
        self.game.position() == Position::START
            && Position::START.moves_of(Color::Light).contains(square)
    }
}
