use serde::{Deserialize, Serialize};

/// How a game begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    #[default]
    Standard,
    /// Eight dealt moves that the engine rates as even.
    Balanced,
    /// The asker gets this many corners.
    Receive(u8),
    /// Their opponent does.
    Give(u8),
    /// Part of another game, in notation.
    From(String),
}
