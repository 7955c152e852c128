//! What a picture of the board shows: a position, and the marks on it.

use std::collections::BTreeMap;

use crate::reversi::{Color, Game, Position, Square, Squares, Turn};

/// Something drawn on a square to point it out. Each has its own shape, so none relies on colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A ring round a disc, with a dot in it: the last move.
    Played,
    /// A small diamond on a disc: it has just flipped, or is the one being talked about.
    Flipped,
    /// A few letters on an empty square.
    Label(String),
    /// A label that stands out from the others.
    Highlight(String),
    /// A small ring on a disc: the move before the last, which may have flipped it.
    Previous { is_flipped: bool },
    /// A small disc on an empty square, with its place in a line of play, from 1.
    Step(Color, u8),
}

impl Mark {
    pub fn shows_a_flip(&self) -> bool {
        matches!(self, Mark::Flipped | Mark::Previous { is_flipped: true })
    }
}

/// A position with marks on it: all that a board picture shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub position: Position,
    pub marks: BTreeMap<Square, Mark>,
}

impl Scene {
    pub fn new(position: Position) -> Scene {
        Scene { position, marks: BTreeMap::new() }
    }

    /// The position after a move, showing the move and what it flipped.
    pub fn after(turn: Turn) -> Scene {
        Scene::new(turn.after)
            .with(turn.square.into(), Mark::Played)
            .with(turn.flipped(), Mark::Flipped)
    }

    /// Where a game stands, showing its last move.
    pub fn of(game: &Game) -> Scene {
        game.turns().last().map_or(Scene::new(game.start()), Scene::after)
    }

    pub fn with(mut self, squares: Squares, mark: Mark) -> Scene {
        self.marks.extend(squares.map(|square| (square, mark.clone())));
        self
    }

    /// Also shows the move that the last one replied to.
    pub fn with_previous(self, square: Square) -> Scene {
        let is_flipped = self.marks.get(&square) == Some(&Mark::Flipped);
        self.with(square.into(), Mark::Previous { is_flipped })
    }

    /// Numbers the moves of a line on their squares.
    pub fn with_line(mut self, line: &[Turn]) -> Scene {
        self.marks.extend(
            (1..).zip(line).map(|(number, turn)| (turn.square, Mark::Step(turn.color, number))),
        );
        self
    }

    /// The squares that have a mark of some kind.
    pub fn marked(&self, is_of_kind: impl Fn(&Mark) -> bool) -> Squares {
        self.marks.iter().filter(|(_, mark)| is_of_kind(mark)).map(|(&square, _)| square).collect()
    }

    /// Writes its name on each of `squares`.
    pub fn with_names(mut self, squares: Squares) -> Scene {
        self.marks.extend(squares.map(|square| (square, Mark::Label(square.to_string()))));
        self
    }

    pub fn with_legal_moves(self) -> Scene {
        let legal = self.position.legal_moves();
        self.with_names(legal)
    }
}
