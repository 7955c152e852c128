//! The rules of a match, with no database and no Discord. `state` has `Match` itself, and the other
//! files have the values that it is made of.

pub mod action;
pub mod clock;
pub mod ending;
pub mod help;
pub mod offer;
pub mod sides;
pub mod state;
pub mod strength;
pub mod terms;
#[cfg(test)]
mod tests;
pub mod timer;
pub mod venue;
