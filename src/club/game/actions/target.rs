//! Which game a command or button means.

use crate::club::{Caller, GameId, Revision, messages::Response};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The game's number was typed, or left out. The answer is a new message.
    Named(Option<GameId>),
    /// The game was chosen on a message that was made at this revision. The answer is a new
    /// message.
    Chosen(GameId, Revision),
    /// The game's board was tapped at this revision. The answer replaces that board.
    Tapped(GameId, Revision),
}

impl Target {
    pub(super) fn game(self) -> Option<GameId> {
        match self {
            Target::Named(game) => game,
            Target::Chosen(game, _) | Target::Tapped(game, _) => Some(game),
        }
    }

    pub(super) fn response(self, caller: &Caller) -> Response<'_> {
        match self {
            Target::Named(_) | Target::Chosen(..) => Response::new_message(caller),
            Target::Tapped(..) => Response::in_place(caller),
        }
    }
}
