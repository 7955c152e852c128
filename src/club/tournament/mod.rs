//! A tournament as a value, with its rules, and how it is stored. `organiser` has its actions.

mod changes;
mod corrections;
mod entrant;
mod field;
#[cfg(test)]
mod forfeit_tests;
pub mod knock_out;
pub mod listing;
mod pairing;
#[cfg(test)]
mod property_tests;
mod reading;
mod round_robin;
mod rounds;
pub mod rulings;
mod schedule;
mod standings;
pub mod store;
mod swiss;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod types;

pub use changes::{board_moved, record, update};
#[cfg(test)]
pub use entrant::{Entrant, Presence};
pub use pairing::{Fixture, Forfeit, Pairing, Seat, Verdict};
pub use schedule::News;
pub use standings::{Standing, standings};
pub use types::{Format, Plan, Schedule, Stage, Tournament};
