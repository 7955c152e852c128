//! The ways in which a game can end, and the names under which they are stored.

use serde::Serialize;

use crate::{db::stored_names, reversi::Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Neither side could move.
    PlayedOut,
    Resigned(Color),
    TimedOut(Color),
    AgreedDraw,
    /// A tournament's organiser or a moderator has named the winner, or none for a draw.
    Ruled(Option<Color>),
    /// The game stopped with no result.
    Closed(Closure),
}

impl Ending {
    pub fn is_forfeit(self) -> bool {
        matches!(
            self,
            Ending::Closed(
                Closure::Forfeited(_) | Closure::BothForfeited | Closure::RuledDoubleForfeit
            )
        )
    }
}

/// Why a game stopped with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Closure {
    /// The game ended before both sides had moved.
    Unplayed,
    /// Its channel was deleted, or the bot left its server.
    PlaceGone,
    /// Like `Unplayed`, in a tournament, where it costs this side the point.
    Forfeited(Color),
    /// In a tournament, Dark never moved and Light did not claim the win.
    BothForfeited,
    /// A ruling has given both players a loss in their tournament.
    RuledDoubleForfeit,
    /// A game against the bot was left for too long.
    Idle,
    Aborted,
    Voided,
    /// Its tournament was called off.
    Cancelled,
    /// Its stored moves could not be read.
    Damaged,
    /// A ruling has put another game in its place.
    SetAside,
    /// This side's time ran out on a turn that no board could show them.
    Unseen(Color),
}

stored_names!(Ending {
    "dark_forfeited" => [Ending::Closed(Closure::Forfeited(Color::Dark))],
    "light_forfeited" => [Ending::Closed(Closure::Forfeited(Color::Light))],
    "both_forfeited" => [Ending::Closed(Closure::BothForfeited)],
    "dark_timed_out" => [Ending::TimedOut(Color::Dark)],
    "light_timed_out" => [Ending::TimedOut(Color::Light)],
    "unseen_by_dark" => [Ending::Closed(Closure::Unseen(Color::Dark))],
    "unseen_by_light" => [Ending::Closed(Closure::Unseen(Color::Light))],
    "idle" => [Ending::Closed(Closure::Idle)],
    "aborted" => [Ending::Closed(Closure::Aborted)],
    "voided" => [Ending::Closed(Closure::Voided)],
    "cancelled" => [Ending::Closed(Closure::Cancelled)],
    "played_out" => [Ending::PlayedOut],
    "dark_resigned" => [Ending::Resigned(Color::Dark)],
    "light_resigned" => [Ending::Resigned(Color::Light)],
    "agreed_draw" => [Ending::AgreedDraw],
    "unplayed" => [Ending::Closed(Closure::Unplayed)],
    "place_gone" => [Ending::Closed(Closure::PlaceGone)],
    "damaged" => [Ending::Closed(Closure::Damaged)],
    "ruled_for_dark" => [Ending::Ruled(Some(Color::Dark))],
    "ruled_for_light" => [Ending::Ruled(Some(Color::Light))],
    "ruled_a_draw" => [Ending::Ruled(None)],
    "ruled_double_forfeit" => [Ending::Closed(Closure::RuledDoubleForfeit)],
    "set_aside" => [Ending::Closed(Closure::SetAside)],
});
