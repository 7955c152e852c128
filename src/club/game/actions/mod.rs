//! What people and the scheduler do in a game. Start with `playing`, which has the players' own
//! actions, and `effects`, which stores an action with all that follows from it.

pub mod audience;
pub mod automatic;
pub mod board;
pub mod direct;
pub mod effects;
pub mod lookup;
pub mod notices;
pub mod opening;
pub mod playing;
pub mod reminders;
pub mod repair;
pub mod sharing;
pub mod target;
#[cfg(test)]
mod tests;
pub mod threads;
pub mod unseen;
