//! Tournaments, for their players and their organisers.

mod fair_tournaments;
pub mod organising;
pub mod tournaments;
