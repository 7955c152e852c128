//! Recording a send, and leaving a game one board in each slot.

use anyhow::Result;
use sqlx::query;

use super::{
    TrackedMessage,
    changes::{Draft, fresh, mark_behind_at, nonce},
};
use crate::{
    club::{
        MessageId,
        messages::{
            rules::{
                delivery::{Answer, DeliveryEvent, SendAttempt, State},
                subject::Subject,
                token::InteractionToken,
            },
            store,
        },
    },
    db::{Timestamp, Transaction},
};

impl TrackedMessage {
    /// The nonce to post with. It is the same for every try at one post, even across a restart or
    /// an upgrade.
    pub fn nonce(&self) -> String {
        self.delivery.nonce.clone().unwrap_or_else(|| nonce(self.id, Timestamp(0)))
    }

    /// The answer to record when this message can no longer be edited, and a new one is wanted.
    pub fn uneditable(&self, now: Timestamp) -> Answer {
        Answer::Uneditable { nonce: nonce(self.id, now) }
    }

    /// The same message, now that an interaction's answer has put it in `message`, which `token`
    /// edits. Nothing is stored until the send that follows is recorded.
    pub fn located(
        self,
        message: MessageId,
        token: Option<InteractionToken>,
        now: Timestamp,
    ) -> TrackedMessage {
        self.after(DeliveryEvent::Located(message, token), now)
    }
}

/// Records how a send of `sent` went. If it is a board, `moves` is how many moves it showed.
/// Returns the row as it now stands, unless nothing more will ever be sent to it.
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
            ..sent.clone().after(DeliveryEvent::Sent(attempt), now)
        };
        if store::save_progress_if_unchanged(tx, &own).await? {
            return Ok(Some(own));
        }
    }

    let related = query("SELECT * FROM messages WHERE id = $1 OR game_id = $2");
    let mut others: Vec<TrackedMessage> =
        tx.rows(related.bind(sent.id).bind(sent.subject.game())).await?;
    let Some(index) = others.iter().position(|other| other.id == sent.id) else { return Ok(None) };
    let before = others.swap_remove(index);
    let mut own = before.clone().after(DeliveryEvent::Sent(attempt), now);

    // Only a board keeps its row after its last send.
    let Subject::Board(game) = own.subject else {
        if attempt.is_last && matches!(own.delivery.state, State::Final | State::Blocked) {
            store::forget(tx, own.id).await?;
            return Ok(None);
        }
        store::save_progress(tx, &own).await?;
        return Ok(Some(own));
    };
    let Answer::Shown(shown, _) = attempt.answer else {
        store::save_progress(tx, &own).await?;
        return Ok(Some(own));
    };
    own.shown_moves = moves;
    store::save_progress(tx, &own).await?;

    // Notices link to the board. A new notice has been waiting for the board to be shown, and the
    // others need a new link if the board has moved.
    let has_moved = before.delivery.message != Some(shown);
    let is_notice_here = |other: &&TrackedMessage| {
        other.subject.family() != own.subject && other.place.channel == own.place.channel
    };
    for notice in others.iter().filter(is_notice_here) {
        let is_waiting = matches!(notice.delivery.state, State::Behind { failures: 0, .. });
        let is_held = notice.delivery.state == State::Blocked && notice.delivery.message.is_none();
        if (has_moved && !is_held) || (is_waiting && own.delivery.state.due().is_none()) {
            mark_behind_at(tx, notice.clone(), now).await?;
        }
    }

    // The message that the board has moved out of gets a row of its own, so that it is deleted.
    let replaced = Subject::ReplacedBoard(game);
    if let Some(old) = before.delivery.replaces.or(before.delivery.message)
        && old != shown
    {
        let draft = Draft { subject: replaced, place: own.place, audience: own.audience };
        let stub = fresh(tx, draft, Some(old), now)
            .await?
            .after(DeliveryEvent::GivenToken(before.delivery.token), now);
        store::put(tx, &stub.after(DeliveryEvent::Changed(now), now)).await?;
    }

    others.retain(|other| other.subject == own.subject && other.slot() == own.slot());
    others.push(own.clone());
    let kept = keep_newest(tx, others, replaced, now).await?;
    Ok(if kept == Some(own.id) { Some(own) } else { None })
}

/// Keeps the lowest on the screen of a game's boards in one slot, and returns its id. The others
/// are given the subject `replaced`. A board whose Discord id is not known yet stays too, until a
/// send has found it, since it may be the very message that is kept.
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
                store::put(tx, &stub.after(DeliveryEvent::Changed(now), now)).await?;
            }
        }
    }
    Ok(Some(newest.id))
}
