//! The rules of a tournament, which know no SQL and no Discord.
//!
//! `state` holds the `Tournament` value and every way in which it changes. `swiss`, `round_robin`
//! and `knock_out` each pair a round of one format, and `standings` ranks the players.

pub mod entrant;
#[cfg(test)]
mod forfeit_tests;
pub mod knock_out;
pub mod pairing;
pub mod plan;
#[cfg(test)]
mod property_tests;
mod round_robin;
pub mod span;
pub mod standings;
pub mod state;
mod swiss;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
