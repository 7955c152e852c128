//! The position and the dealt moves that a game begins with.

use anyhow::{Context, Result};

use crate::{
    engine::balanced_opening,
    model::Start,
    reversi::{Color, Game, Position, Square, Squares},
};

/// Handicap corners in the customary order, so that two are opposite each other: a1, h8, h1, a8.
const CORNERS: [u32; 4] = [0, 63, 7, 56];

/// `start` is as Dark sees it.
pub fn deal(start: &Start, luck: u64) -> Result<Game> {
    match *start {
        Start::Standard => Ok(Game::default()),
        Start::Balanced => Ok(balanced_opening(luck)),
        Start::Receive(corners) => handicap(Color::Dark, corners),
        Start::Give(corners) => handicap(Color::Light, corners),
        Start::From(ref notation) => Ok(notation.parse()?),
    }
}

fn handicap(receiver: Color, corners: u8) -> Result<Game> {
    let corners: Squares =
        CORNERS.into_iter().take(corners.into()).map(Square::from_index).collect();
    let [dark, light] = Color::BOTH.map(|color| {
        Position::START.discs(color) | if color == receiver { corners } else { Squares::NONE }
    });
    Position::new(dark, light, Color::Dark)
        .map(Game::new)
        .context("the corners are empty at the start")
}
