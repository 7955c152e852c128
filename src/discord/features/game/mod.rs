//! Playing a game: `/play`, `/move`, `/board` and `/resign`, the board, and notices about it.

mod coaching;
mod commands;
mod controls;
pub mod list;
pub mod notices;
pub mod offer;
mod progress;
pub mod replay;
pub mod sharing;
pub mod transcript;
pub mod view;

pub use commands::{
    against_bot, ask_level, ask_resign, board, bring_board, confirm_resign, give_up, keep_playing,
    place, place_disc, play, quick_game, refresh, repair, resign,
};
