//! Recording a send, and leaving a game one board in each slot.

use anyhow::Result;
use sqlx::query;

use super::{
    TrackedMessage,
    changes::{Draft, after, fresh, mark_behind_at, nonce},
};
use crate::{
    club::messages::{
        rules::{
            delivery::{Answer, DeliveryEvent, SendAttempt, State},
            subject::Subject,
        },
        store,
    },
    db::{Timestamp, Transaction},
};

impl TrackedMessage {
    /// The same for every try at one post, also across a restart or an upgrade.
    pub fn nonce(&self) -> String {
        self.delivery.nonce.clone().unwrap_or_else(|| nonce(self.id, Timestamp(0)))
    }

    /// The answer to record when this message can no longer be edited, and a new one is wanted.
    pub fn uneditable(&self, now: Timestamp) -> Answer {
        Answer::Uneditable { nonce: nonce(self.id, now) }
    }
}

/// Records how a send of `sent` went; `moves` is how many its board had. Returns the row as it
/// now stands, unless nothing more will ever be sent to it.
pub async fn record(
    tx: &mut Transaction,
    sent: &TrackedMessage,
    attempt: &SendAttempt,
    moves: Option<i64>,
    now: Timestamp,
) -> Result<Option<TrackedMessage>> {
    // Most sends edit a board that nothing else depends on, and need not read under the write lock.
    if let (Subject::Board(_), &Answer::Shown(shown, _)) = (sent.subject, &attempt.answer)
        && sent.is_alone
        && sent.delivery.message == Some(shown)
        && sent.delivery.replaces.is_none()
    {
        let own = TrackedMessage {
            shown_moves: moves,
            ..after(sent.clone(), DeliveryEvent::Sent(attempt), now)
        };
        if store::save_progress_if_unchanged(tx, &own).await? {
            return Ok(Some(own));
        }
    }
    let related = query("SELECT * FROM messages WHERE id = $1 OR game_id = $2");
    let mut others: Vec<TrackedMessage> =
        tx.rows(related.bind(sent.id).bind(sent.subject.game())).await?;
    let Some(at) = others.iter().position(|other| other.id == sent.id) else { return Ok(None) };
    let before = others.swap_remove(at);
    let mut own = after(before.clone(), DeliveryEvent::Sent(attempt), now);
    let Subject::Board(game) = own.subject else {
        let is_over =
            attempt.is_last && matches!(own.delivery.state, State::Final | State::Blocked);
        return if is_over {
            store::forget(tx, own.id).await.map(|()| None)
        } else {
            store::save_progress(tx, &own).await.map(|()| Some(own))
        };
    };
    let Answer::Shown(shown, _) = attempt.answer else {
        return store::save_progress(tx, &own).await.map(|()| Some(own));
    };
    own.shown_moves = moves;
    store::save_progress(tx, &own).await?;

    // A notice links to the board: a new one has waited for it, and the rest follow it if it has moved.
    let has_moved = before.delivery.message != Some(shown);
    for notice in others.iter().filter(|other| {
        other.subject.family() != own.subject && other.place.channel == own.place.channel
    }) {
        let is_waiting = matches!(notice.delivery.state, State::Behind { failures: 0, .. });
        let is_held = notice.delivery.state == State::Blocked && notice.delivery.message.is_none();
        if (has_moved && !is_held) || (is_waiting && own.delivery.state.due().is_none()) {
            mark_behind_at(tx, notice.clone(), now).await?;
        }
    }
    others.retain(|other| other.subject == own.subject && other.slot() == own.slot());
    if let Some(old) =
        before.delivery.replaces.or(before.delivery.message).filter(|&old| old != shown)
    {
        let mut stub = fresh(
            tx,
            Draft {
                subject: Subject::ReplacedBoard(game),
                place: own.place,
                audience: own.audience,
            },
            Some(old),
            now,
        )
        .await?;
        stub.delivery.token = before.delivery.token;
        store::put(tx, &after(stub, DeliveryEvent::Changed(now), now)).await?;
    }
    others.push(own.clone());
    let kept = keep_newest(tx, others, Subject::ReplacedBoard(game), now).await?;
    Ok(Some(own).filter(|own| Some(own.id) == kept))
}

/// Of a game's boards in one slot, the lowest on the screen stays. One whose id is not known
/// yet stays too, until a send has found it: it may be the very message that is kept.
async fn keep_newest(
    tx: &mut Transaction,
    mut boards: Vec<TrackedMessage>,
    replaced: Subject,
    now: Timestamp,
) -> Result<Option<store::TrackedId>> {
    boards.sort_by_key(|board| (board.delivery.message, board.id));
    let Some(newest) = boards.pop() else { return Ok(None) };
    for board in boards {
        match (board.delivery.message, board.delivery.state) {
            (None, State::Blocked) => store::forget(tx, board.id).await?,
            (None, _) => {}
            (same, _) if same == newest.delivery.message => store::forget(tx, board.id).await?,
            (Some(_), _) => {
                let stub = TrackedMessage { subject: replaced, ..board };
                store::put(tx, &after(stub, DeliveryEvent::Changed(now), now)).await?;
            }
        }
    }
    Ok(Some(newest.id))
}
