//! The queries that find what is due, and that delete what is no longer needed.

pub mod due;
pub mod litter;
