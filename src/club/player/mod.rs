//! A person apart from their games: a name, preferences, a language, a streak, and their own data.

pub mod actions;
pub mod rules;
pub mod store;
#[cfg(test)]
mod tests;

pub use rules::{
    language::{Language, ServerLanguages},
    streak::Streak,
};
pub use store::{
    Person, Preferences, dm_channel, make_known, name, names, preferences, remember,
    remember_language, save_dm_channel, save_preferences, save_streak, streak,
};
