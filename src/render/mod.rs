//! Pictures. Everything is painted once into indexed tiles, and each picture copies and encodes.

mod bitmap;
mod board;
mod brush;
mod chart;
mod palette;
mod replay;
mod scene;
mod sprites;

pub use board::board_png;
pub use chart::{Swings, ratings_png, swings_png};
pub use palette::Theme;
pub use replay::{plain_result, replay_gif};
pub use scene::{Mark, Scene};
