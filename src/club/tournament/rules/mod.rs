//! The rules of a tournament, which know no SQL and no Discord.
//!
//! `state` holds the `Tournament` value, every way in which it changes, and what is worked out from
//! it. `round_robin` pairs the one format that needs no results. The other modules hold the values
//! that a tournament is made of.

pub mod awarded_score;
pub mod entrant;
#[cfg(test)]
mod forfeit_tests;
#[cfg(test)]
mod league_tests;
pub mod pairing;
mod patterns;
pub mod plan;
#[cfg(test)]
mod property_tests;
mod round_robin;
pub mod season;
pub mod series;
#[cfg(test)]
mod series_tests;
pub mod span;
pub mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod time_of_day;
pub mod when;
pub mod written_date;
pub mod zone;
