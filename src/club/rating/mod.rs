//! Glicko-2 ratings, leaderboards and players' statistics. Each server has its own ratings, and
//! games that belong to none, where a server is given as `None`, have the global ones.

mod glicko;
mod leaderboard;
mod rerate;
mod stats;
mod store;
#[cfg(test)]
mod tests;

pub use glicko::{Rating, RatingChange};
pub use leaderboard::{Leaderboard, Merit, Ranking, leaderboard};
pub use rerate::{rerate, restart_rerates, revise, strike};
pub use stats::{Solo, Stats, Tally, stats};
pub use store::{change_of, changes_of, puzzle_rating, rate, rating, ratings_of};
