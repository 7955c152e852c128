pub mod language;
pub mod streak;
