//! Giving hints and reviews, and withholding them where they would be unfair.

pub mod fair_play;
pub mod hints;
pub mod reading;
pub mod reviews;
