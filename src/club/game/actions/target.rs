//! Which game a command or button means, and whether the caller may act in it.

use super::lookup;
use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, Revision,
        game::{Listed, StoredGame},
        messages::Response,
        uptime::store::downtime,
    },
    db::Reader,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Typed, or left out. The answer is a new message.
    Named(Option<GameId>),
    /// Chosen on a message that was made at this revision. The answer is a new message.
    Chosen(GameId, Revision),
    /// The board that was tapped, which the answer replaces.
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

/// The live game that the caller means, if they play in it and have seen it as it stands.
pub(super) async fn seated(
    db: &mut Reader,
    caller: &Caller,
    target: Target,
) -> Outcome<StoredGame> {
    let game = lookup::to_act_on(db, caller, target.game()).await?;
    let (id, revision) = (game.state.id(), game.state.revision());
    let seat = game.state.seat(caller.user, downtime::acted_at(db, caller, &game).await?);
    Err(match (target, seat) {
        (_, Err(late @ Refusal::OutOfTime(..))) => late,
        (Target::Tapped(_, seen), _) if seen != revision => Refusal::StaleBoard(id),
        (_, Err(refusal)) => refusal,
        (Target::Chosen(_, seen), _) if seen != revision => {
            let Listed { place, board, .. } = Listed::one(db, game, caller.into()).await?;
            Refusal::Stale {
                game: id,
                live: place.zip(board.filter(|&board| Some(board) != caller.message)),
            }
        }
        _ => return Ok(game),
    }
    .into())
}
