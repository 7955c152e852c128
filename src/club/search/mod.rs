//! Finding an opponent anywhere. The two play apart, and learn only each other's name and rating.

mod asking;
pub mod avoiding;
mod closing;
mod pairing;
mod rematch;
mod rules;
pub mod store;
#[cfg(test)]
mod tests;

pub use asking::{Asked, cancel, find, refresh};
pub use closing::{end_all_in, end_all_of};
pub use pairing::tend;
pub use rematch::{ask_rematch, decline_rematch};
pub use rules::{Search, SearchStatus, Wish};
