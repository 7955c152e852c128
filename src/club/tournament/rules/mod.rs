//! The rules of a tournament, which know no SQL and no Discord.
//!
//! `state` holds the `Tournament` value, every way in which it changes, and what is worked out from
//! it. The other modules hold the values that it is made of.

pub mod entrant;
#[cfg(test)]
mod forfeit_tests;
pub mod pairing;
pub mod plan;
#[cfg(test)]
mod property_tests;
pub mod span;
pub mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
