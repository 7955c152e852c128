//! How often each move has been played, and how it scored: in the collections of games that a host
//! has added, and in each server's own games.

pub mod actions;
mod rules;
mod store;

pub use rules::{ArchivedGame, Continuations, Results};
pub use store::continuations::{in_collections, in_server};
