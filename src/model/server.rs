use serde::{Deserialize, Serialize};

use super::Clock;

/// What a server's moderators have chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    /// For games between people that name no clock.
    pub clock: Clock,
    /// Whether each game between people opens in a thread of its own.
    pub threads: bool,
}
