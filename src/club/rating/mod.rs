//! Glicko-2 ratings and leaderboards. Each server has its own ratings, and games that belong to
//! none, where a server is given as `None`, have the global ones.

mod actions;
mod rules;
pub mod store;
#[cfg(test)]
mod tests;

pub use actions::{rerate, restart_rerates, revise, strike};
pub use rules::{Rating, RatingChange};
pub use store::{
    change_of, changes_of,
    leaderboard::{Leaderboard, Merit, Ranking, leaderboard},
    puzzle_rating, rate, rating, ratings_of,
};
