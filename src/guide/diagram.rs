//! The diagrams of the guide's pages.

use crate::{
    render::Scene,
    reversi::{Game, Square, Squares},
};

/// A position reached in play, and how to mark it.
#[derive(Debug)]
pub struct Diagram {
    pub(super) moves: &'static str,
    pub(super) draw: fn(&Game) -> Scene,
}

impl Diagram {
    pub fn game(&self) -> Game {
        if self.moves.is_empty() {
            Game::default()
        } else {
            self.moves.parse().expect("the guide's games are legal")
        }
    }

    pub fn scene(&self) -> Scene {
        (self.draw)(&self.game())
    }
}

/// The squares in a list such as `a1 b2`.
pub(super) fn at(names: &str) -> Squares {
    names
        .split(' ')
        .map(|name| name.parse::<Square>().expect("the guide's squares exist"))
        .collect()
}

pub(super) fn with_legal_moves(game: &Game) -> Scene {
    Scene::new(game.position()).with_legal_moves()
}
