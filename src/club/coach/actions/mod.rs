pub mod fair_play;
pub mod hints;
pub mod reviews;
