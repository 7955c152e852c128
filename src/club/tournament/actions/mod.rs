//! Running a tournament: opening it, entries, its rounds, and rulings.

pub mod changes;
pub mod claims;
pub mod entries;
pub mod games;
pub mod league;
pub mod lookup;
pub mod meaning;
pub mod opening;
pub mod results;
pub mod rounds;
pub mod rulings;
pub mod seasons;
