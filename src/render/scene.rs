//! What a picture of the board shows: a position, and the marks on it.

use std::collections::BTreeMap;

use crate::reversi::{Color, Game, Position, Square, Squares, Turn};

/// Something drawn on a square to point it out. Each has one meaning, in every picture, and its own
/// shape, so that none relies on colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A ring round a disc, with a dot in it: the last move.
    Played,
    /// A small diamond on a disc: it has just flipped.
    Flipped,
    /// A small ring on a disc: the move before the last, which may have flipped it.
    Previous { is_flipped: bool },
    /// A plus sign on a disc: it is one of those that the text is about.
    Noted,
    /// A few letters on an empty square. A stop sign may also cover a disc that has just been played.
    Label(String, Advice),
    /// A small disc on an empty square, with its place in a line of play, from 1.
    Step(Color, u8, Advice),
}

/// What the background of a mark on an empty square says about playing there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Neutral,
    /// A gold square: the best move.
    Best,
    /// A red stop sign: a mistake.
    Avoid,
}

impl Mark {
    pub fn shows_a_flip(&self) -> bool {
        matches!(self, Mark::Flipped | Mark::Previous { is_flipped: true })
    }

    pub fn advice(&self) -> Advice {
        match *self {
            Mark::Label(_, advice) | Mark::Step(_, _, advice) => advice,
            Mark::Played | Mark::Flipped | Mark::Previous { .. } | Mark::Noted => Advice::Neutral,
        }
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

    /// Writes its name on `square`, with the advice about playing there.
    pub fn advising(self, square: Square, advice: Advice) -> Scene {
        self.with(square.into(), Mark::Label(square.to_string(), advice))
    }

    /// Numbers the moves of a line on their squares, which keep any advice that they have.
    pub fn with_line(mut self, line: &[Turn]) -> Scene {
        for (number, turn) in (1..).zip(line) {
            let advice = self.marks.get(&turn.square).map_or(Advice::Neutral, Mark::advice);
            self.marks.insert(turn.square, Mark::Step(turn.color, number, advice));
        }
        self
    }

    /// The squares that have a mark of some kind.
    pub fn marked(&self, is_of_kind: impl Fn(&Mark) -> bool) -> Squares {
        self.marks.iter().filter(|(_, mark)| is_of_kind(mark)).map(|(&square, _)| square).collect()
    }

    /// Writes its name on each of `squares`.
    pub fn with_names(self, squares: Squares) -> Scene {
        squares.fold(self, |scene, square| scene.advising(square, Advice::Neutral))
    }

    pub fn with_legal_moves(self) -> Scene {
        let legal = self.position.legal_moves();
        self.with_names(legal)
    }
}
