//! Glicko-2 ratings and leaderboards. Each server has its own ratings. Games that belong to no
//! server count towards the global ratings, for which the server is given as `None`.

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
