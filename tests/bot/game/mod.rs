//! Playing a game, and finding it again.

pub mod against_the_bot;
mod boards;
mod clean_channels;
pub mod clocks;
mod lookups;
mod notices;
mod offers;
mod own_boards;
mod pasted_games;
mod quiet_channels;
mod shared_wins;
mod starts;
