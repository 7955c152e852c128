//! Pictures. Everything is painted once into indexed tiles, and each picture copies and encodes.

mod bitmap;
mod board;
mod brush;
mod palette;
mod scene;
mod sprites;

pub use board::board_png;
pub use palette::Theme;
pub use scene::{Mark, Scene};
