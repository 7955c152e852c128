//! Pictures. Everything is painted once into indexed tiles, and each picture copies and encodes.

mod bitmap;
mod board;
mod brush;
mod chart;
mod palette;
mod png_file;
mod replay;
mod scene;
mod sprites;

pub use board::board_png;
pub use chart::{Swings, accuracy_png, ratings_png, swings_png};
pub use palette::Theme;
pub use replay::replay_gif;
pub use scene::{Advice, Mark, Scene};

use crate::reversi::Game;

/// Where a game stands, as the bot would show it.
pub fn game_png(game: &Game) -> Vec<u8> {
    board_png(&Scene::of(game).with_legal_moves(), Theme::Classic)
}

/// A whole game, ending on its score.
pub fn game_gif(game: &Game) -> Vec<u8> {
    replay_gif(game, Theme::Classic)
}
