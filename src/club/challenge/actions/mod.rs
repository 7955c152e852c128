//! Making, accepting, closing and listing challenges, and asking for a rematch.

pub mod accepting;
pub mod closing;
pub mod issuing;
pub mod listing;
pub mod rematch;
