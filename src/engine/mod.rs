//! The engine: it [plays](choose_move) at six levels, [scores](score_moves) every move of a
//! position, and [solves](solve) endings exactly.
//!
//! Each call but [`solve_with_threads`] runs on the calling thread. It allocates the tables it needs
//! and frees them on return. An [`Engine`] keeps them between calls, and gives the best line with
//! each value.
//!
//! ```
//! use outflank::engine::{Cancel, Level, choose_move};
//! use outflank::reversi::Game;
//!
//! let mut game = Game::default();
//! while let Some(square) = choose_move(game.position(), Level::Easy, 7, &Cancel::default()) {
//!     game.play(square)?;
//! }
//! assert!(game.position().score().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
mod book;
mod cancel;
#[cfg(feature = "bot")]
mod drilling;
mod eval;
mod ladder;
mod level;
mod openings;
mod play;
mod player;
mod review;
mod search;
mod second_look;
mod solution;
#[cfg(test)]
mod tests;
mod thoroughness;
#[doc(hidden)]
pub mod training;

pub use analysis::{Effort, Line, ScoredMove, score_moves};
pub use cancel::Cancel;
#[cfg(feature = "bot")]
pub(crate) use drilling::{BookChoice, BookVerdict, book_choices};
pub use ladder::{ParseRungError, Rung};
pub use level::{Level, ParseLevelError};
#[doc(hidden)]
pub use openings::balanced_opening;
#[cfg(feature = "bot")]
pub(crate) use openings::short_opening;
pub use play::choose_move;
pub use player::Engine;
#[cfg(all(test, feature = "bot"))]
pub(crate) use review::RunnerUp;
#[doc(hidden)]
pub use review::accuracies;
#[cfg(all(test, feature = "bot"))]
pub(crate) use review::reviewed;
#[cfg(feature = "bot")]
pub(crate) use review::{Assessment, Stakes};
pub use review::{Grade, grade};
pub(crate) use review::{Graded, Prospect, Review};
pub(crate) use second_look::deserve_a_second_look;
pub use solution::{Solution, solve, solve_with_threads};
pub(crate) use thoroughness::Thoroughness;
