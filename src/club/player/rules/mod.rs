//! The values that belong to a person: a language and a streak.

pub mod language;
pub mod streak;
