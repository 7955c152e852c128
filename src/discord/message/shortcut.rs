//! The commands that a button can run, and the labels of those buttons.

use serde::{Deserialize, Serialize};

/// A command that a button runs, with no options.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shortcut {
    Play,
    Challenge,
    Puzzle,
    Learn,
    Strategy,
    Commands,
    Board,
    Games,
    Hint,
    Review,
    Replay,
    Stats,
    Leaderboard,
    Preferences,
    Export,
    PlayPrivately,
    FirstGame,
    ChooseLevel,
    Find,
    Delete,
    Explore,
    Mistakes,
    MoreLessons,
    Train,
    Insights,
}

impl Shortcut {
    /// The catalogue's key for its label.
    pub(super) fn label(self) -> &'static str {
        match self {
            Shortcut::Play => "button-play",
            Shortcut::Challenge => "button-challenge",
            Shortcut::Puzzle => "button-puzzle",
            Shortcut::Learn => "button-learn",
            Shortcut::Strategy => "button-strategy",
            Shortcut::Commands => "button-commands",
            Shortcut::Board => "button-show-board",
            Shortcut::Games => "button-games",
            Shortcut::Hint => "button-hint",
            Shortcut::Review => "button-review",
            Shortcut::Replay => "button-replay",
            Shortcut::Stats => "button-stats",
            Shortcut::Leaderboard => "button-leaderboard",
            Shortcut::Preferences => "button-preferences",
            Shortcut::Export => "button-export",
            Shortcut::PlayPrivately => "button-play-privately",
            Shortcut::FirstGame => "button-first-game",
            Shortcut::ChooseLevel => "button-choose-level",
            Shortcut::Find => "button-find",
            Shortcut::Delete => "button-delete-data",
            Shortcut::Explore => "button-explore",
            Shortcut::Mistakes => "theme-mistakes",
            Shortcut::Train => "button-train",
            Shortcut::Insights => "button-insights",
            Shortcut::MoreLessons => "button-more-lessons",
        }
    }
}
