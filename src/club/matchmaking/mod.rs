//! Finding an opponent anywhere. The two play apart, and learn only each other's name and rating.

pub mod actions;
mod rules;
pub mod store;
#[cfg(test)]
mod tests;

pub use actions::{
    asking::{Asked, cancel, find, refresh},
    closing::{end_all_in, end_all_of},
    pairing::tend,
    rematch::{ask_rematch, decline_rematch},
};
pub use rules::{GameWish, Search, SearchStatus};
