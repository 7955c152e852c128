//! Starting a vote game, voting in it, playing what was voted for, and ending it early.

pub mod casting;
pub mod closing;
pub mod ending;
mod lookup;
pub mod starting;
