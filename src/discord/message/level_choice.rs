//! The bot's levels, as players choose among them.

use serde::{Deserialize, Serialize};

use crate::{club::ladder::WantedStrength, engine::Level};

/// A level as an option or a button names it. Discord sends a choice as its place in the list, so
/// new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, poise::ChoiceParameter)]
#[serde(rename_all = "snake_case")]
pub enum LevelChoice {
    #[name = "level-beginner"]
    Beginner,
    #[name = "level-easy"]
    Easy,
    #[name = "level-medium"]
    Medium,
    #[name = "level-hard"]
    Hard,
    #[name = "level-expert"]
    Expert,
    #[name = "level-master"]
    Master,
    #[name = "level-auto"]
    Auto,
}

impl LevelChoice {
    pub fn wanted(self) -> WantedStrength {
        match self {
            LevelChoice::Beginner => WantedStrength::Named(Level::Beginner),
            LevelChoice::Easy => WantedStrength::Named(Level::Easy),
            LevelChoice::Medium => WantedStrength::Named(Level::Medium),
            LevelChoice::Hard => WantedStrength::Named(Level::Hard),
            LevelChoice::Expert => WantedStrength::Named(Level::Expert),
            LevelChoice::Master => WantedStrength::Named(Level::Master),
            LevelChoice::Auto => WantedStrength::Auto,
        }
    }
}

impl From<Level> for LevelChoice {
    fn from(level: Level) -> LevelChoice {
        match level {
            Level::Beginner => LevelChoice::Beginner,
            Level::Easy => LevelChoice::Easy,
            Level::Medium => LevelChoice::Medium,
            Level::Hard => LevelChoice::Hard,
            Level::Expert => LevelChoice::Expert,
            Level::Master => LevelChoice::Master,
        }
    }
}
