//! A game as its start and its moves, and one turn of it.

use super::{Color, IllegalMove, Position, Square, Squares};

/// A start and the moves played from it. Passes are not moves: they follow from the rules.
///
/// ```
/// use outflank::reversi::Game;
///
/// let mut game = Game::default();
/// let turn = game.play("f5".parse()?)?;
/// assert_eq!(turn.flipped().len(), 1);
/// assert_eq!(game.transcript(), "f5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Square>,
    position: Position,
}

/// One move of a [`Game`], with the positions on either side of it.
///
/// ```
/// use outflank::reversi::{Color, Game};
///
/// let game: Game = "f5f6d3g5h5h4g7h6".parse()?;
/// let last = game.turns().last().expect("there are moves");
/// assert_eq!((last.color, last.forces_pass()), (Color::Light, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who moved.
    pub color: Color,
    /// Where the disc was placed.
    pub square: Square,
    /// The position that the player faced.
    pub before: Position,
    /// The position that the move led to.
    pub after: Position,
}

impl Turn {
    /// Plays `square` in `before`.
    pub fn new(before: Position, square: Square) -> Result<Turn, IllegalMove> {
        let color = before.turn().ok_or(IllegalMove::GameOver)?;
        Ok(Turn { color, square, before, after: before.play(square)? })
    }

    /// The discs that changed colour.
    pub fn flipped(self) -> Squares {
        self.before.discs(!self.color) & self.after.discs(self.color)
    }

    /// Whether the opponent was left without a move, so that the same side moves again.
    pub fn forces_pass(self) -> bool {
        self.after.turn() == Some(self.color)
    }
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Game {
        Game { start, moves: Vec::new(), position: start }
    }

    /// Where the game began.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where the game stands.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The squares played, in order.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// Plays a move for the side whose turn it is.
    pub fn play(&mut self, square: Square) -> Result<Turn, IllegalMove> {
        let turn = Turn::new(self.position, square)?;
        self.moves.push(square);
        self.position = turn.after;
        Ok(turn)
    }

    /// Every move in order, with who played it and what it did.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.moves.iter().scan(self.start, |position, &square| {
            let turn = Turn::new(*position, square).ok()?;
            *position = turn.after;
            Some(turn)
        })
    }

    /// The game as it stood after its first `moves` moves.
    pub fn first(&self, moves: usize) -> Game {
        Game {
            start: self.start,
            moves: self.moves.iter().copied().take(moves).collect(),
            position: self.turns().take(moves).last().map_or(self.start, |turn| turn.after),
        }
    }

    /// The game as it stood before `color` last moved, or `None` if they have not moved.
    pub fn before_last_move_of(&self, color: Color) -> Option<Game> {
        let (index, _) = self.turns().enumerate().filter(|(_, turn)| turn.color == color).last()?;
        Some(self.first(index))
    }

    /// The moves run together, with passes left out: `f5d6c3`.
    pub fn transcript(&self) -> String {
        self.moves.iter().map(Square::to_string).collect()
    }
}

impl Default for Game {
    /// A game at the standard start.
    fn default() -> Game {
        Game::new(Position::START)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::testing::{game, square};

    #[test]
    fn a_side_with_no_move_passes() {
        let game = game("f5f6d3g5h5h4g7h6");
        assert!(game.position().moves_of(Color::Dark).is_empty());
        assert_eq!(game.position().turn(), Some(Color::Light));
    }

    #[test]
    fn a_wipe_out_ends_the_game_64_to_0() {
        let mut game = game("e6f6c4c5c6d6g6g7h8");
        assert_eq!(game.position().score().unwrap().to_string(), "64-0");
        assert_eq!(game.play(square("a1")), Err(IllegalMove::GameOver));
    }

    #[test]
    fn going_back_to_a_last_move_drops_every_reply() {
        let played = game("f5f6d3g5h5h4g7h6c5");
        assert_eq!(played.before_last_move_of(Color::Dark), Some(game("f5f6d3g5h5h4")));
        assert_eq!(played.before_last_move_of(Color::Light), Some(game("f5f6d3g5h5h4g7h6")));
        assert_eq!(game("f5").before_last_move_of(Color::Light), None);
    }
}
