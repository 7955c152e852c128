//! A player's language, preferences and data.

mod languages;
pub mod own_data;
