//! The rules of Reversi: squares, positions, games, and the ways people write them down.
//!
//! ```
//! use outflank::reversi::{Color, Game};
//!
//! let game: Game = "f5 d6 c3".parse()?;
//! assert_eq!(game.position().turn(), Some(Color::Light));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod color;
mod game;
pub(crate) mod moves;
#[doc(hidden)]
pub mod neighbourhood;
pub mod notation;
mod openings;
mod perft;
mod position;
mod score;
mod square;
mod squares;
mod symmetry;
#[cfg(test)]
pub(crate) mod testing;

pub use color::{Color, ParseColorError};
pub use game::{Game, Turn};
pub(crate) use openings::Opening;
pub use perft::perft;
pub use position::{IllegalMove, Position};
pub use score::Score;
pub use square::{ParseSquareError, Square};
pub use squares::Squares;
pub(crate) use symmetry::Symmetry;
