//! Tournaments, for their players and their organisers.

mod arbiters;
mod club_nights;
mod fair_tournaments;
mod leagues;
pub mod organising;
pub mod tournaments;
