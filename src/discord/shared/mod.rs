//! What several features use: options, values, reasons, and reading a game.

pub mod autocomplete;
pub mod game_labels;
pub mod game_suggestions;
pub mod invocations;
pub mod openings;
pub mod options;
pub mod ratings;
pub mod reasons;
pub mod restored;
pub mod retries;
pub mod scoring;
pub mod source;
pub mod values;
pub mod which_game;
