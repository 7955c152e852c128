//! Repairing a board that was tapped while it was out of date, which may mean that an edit of it
//! was lost.

use super::{audience, lookup};
use crate::{
    club::{
        Caller, GameId, MessageId, Outcome, Place, Refusal, ensure,
        game::StoredGame,
        messages::{self, Draft, MessageKey, Response, State, Subject, TrackedMessage},
    },
    db::{Database, Reader, Unprompted},
};

/// What is known of the message that was tapped.
struct Tapped {
    /// What the message should show: the game, or a line that points to its newer board.
    wanted: Draft,
    /// The message's row, if it still has one.
    tracked: Option<TrackedMessage>,
    /// The board that has taken over from the message, if any has.
    newer: Option<(Place, MessageId)>,
}

/// Answers a tap with its board as it now stands.
pub async fn refresh_board(db: &Database, caller: &Caller, id: GameId) -> Outcome<MessageKey> {
    // Redrawing a board changes nothing in the game, so it must not count as the caller's action.
    let mut tx = db.begin(Unprompted).await?;
    let game = lookup::visible(&mut tx, caller, id).await?;
    let Draft { subject, audience, .. } = tapped(&mut tx, caller, &game).await?.wanted;
    let board =
        messages::answer_with(&mut tx, subject, Some(audience), Response::in_place(caller)).await?;
    tx.commit().await?;
    Ok(board)
}

/// Has the tapped message show the game, or point to its newer board. Returns what to tell the
/// caller, and the board if only their own tap can still reach it.
pub async fn repair_board(
    db: &Database,
    caller: &Caller,
    id: GameId,
) -> Outcome<(Refusal, Option<MessageKey>)> {
    // The caller's action has been refused, and this repair must not count as having saved it.
    let mut tx = db.begin(Unprompted).await?;
    let game = lookup::visible(&mut tx, caller, id).await?;
    let Tapped { wanted, tracked, newer } = tapped(&mut tx, caller, &game).await?;
    let needs_this_tap = match &tracked {
        Some(tracked) => {
            matches!(tracked.delivery.state, State::Blocked | State::Behind { failures: 1.., .. })
        }
        None => wanted.place.tokens_only || wanted.audience.is_private,
    };
    let mut answer = None;
    if needs_this_tap {
        let response = Response::in_place(caller);
        let audience = Some(wanted.audience);
        answer = Some(messages::answer_with(&mut tx, wanted.subject, audience, response).await?);
    } else if let Some(tracked) = tracked {
        if tracked.delivery.state.due().is_none() {
            messages::mark_behind_at(&mut tx, tracked, caller.now).await?;
        }
    } else if let Some(message) = caller.message {
        messages::adopt(&mut tx, wanted, message, caller.now).await?;
    }
    tx.commit().await?;
    let refusal = match game.state.seat(caller.user, caller.acted_at) {
        // Someone whose tap has just redrawn the board is told that it was stale, even if they
        // could not have acted anyway.
        Err(unseated) if answer.is_none() => unseated,
        _ => Refusal::Stale { game: id, live: newer },
    };
    Ok((refusal, answer))
}

async fn tapped(db: &mut Reader, caller: &Caller, game: &StoredGame) -> Outcome<Tapped> {
    let id = game.state.id();
    let place = caller.place;
    let mut messages = messages::messages_of(db, Subject::Board(id)).await?;
    let tracked =
        messages.iter().find(|message| message.delivery.message == caller.message).cloned();
    let audience = match &tracked {
        Some(tracked) => Some(tracked.audience),
        None => {
            let is_player = game.state.color_of(caller.user).is_some();
            ensure!(is_player || game.venue.is_shared_in(place.channel), Refusal::Spectator(id));
            audience::of_answer(db, game, caller).await?
        }
    };
    messages.retain(|message| message.slot() == audience.unwrap_or_default().slot(place));
    let audience = audience.or(messages.last().map(|message| message.audience)).unwrap_or_default();
    let boards = messages.iter().filter(|message| message.subject == Subject::Board(id));
    let newest = boards
        .filter_map(|board| Some((board.place, board.delivery.message?)))
        .max_by_key(|&(_, id)| id);
    let newer = newest.filter(|&(_, board)| Some(board) > caller.message);
    let subject = match &tracked {
        Some(tracked) => tracked.subject,
        None if newer.is_some() => Subject::ReplacedBoard(id),
        None => Subject::Board(id),
    };
    Ok(Tapped { wanted: Draft { subject, place, audience }, tracked, newer })
}
