//! What actions do to messages, inside their own transactions.

use anyhow::Result;
use sqlx::query;

use super::{MessageKey, TrackedId, TrackedMessage};
use crate::{
    club::{
        Caller, ChannelId, GameId, MessageId, Place,
        messages::{
            InteractionToken,
            rules::{
                audience::Audience,
                delivery::{Delivery, DeliveryEvent, LAG_AT_A_START},
                subject::Subject,
            },
            store,
        },
        uptime::Shards,
    },
    db::{Database, Timestamp, Transaction, Unprompted, composed},
    reversi::Color,
};

/// What a new message shows, where, and for whom.
#[derive(Clone, Copy)]
pub struct Draft {
    pub subject: Subject,
    pub place: Place,
    pub audience: Audience,
}

impl Draft {
    /// A draft for the default audience, which suits any message that has no board in it.
    pub fn new(subject: Subject, place: Place) -> Draft {
        Draft { subject, place, audience: Audience::default() }
    }
}

/// How an interaction's answer shows a change.
#[derive(Clone, Copy)]
pub struct Response<'a> {
    pub caller: &'a Caller,
    /// The message that the answer replaces. With none, the answer is a new message.
    in_place_of: Option<MessageId>,
}

impl<'a> Response<'a> {
    pub fn new_message(caller: &'a Caller) -> Response<'a> {
        Response { caller, in_place_of: None }
    }

    /// Replaces the message that was tapped, if one was.
    pub fn in_place(caller: &'a Caller) -> Response<'a> {
        Response { caller, in_place_of: caller.message }
    }
}

/// A nonce for a message's next post. The time keeps nonces apart even after a restored backup has
/// handed an id out twice.
pub(super) fn nonce(id: TrackedId, now: Timestamp) -> String {
    format!("{:x}.{:x}", id.0, now.0)
}

/// Makes a row with a new id, and does not store it yet. `message` is Discord's id for it, if it is
/// already in Discord.
pub(super) async fn fresh(
    tx: &mut Transaction,
    Draft { subject, place, audience }: Draft,
    message: Option<MessageId>,
    now: Timestamp,
) -> Result<TrackedMessage> {
    let id = TrackedId(tx.next_number("messages").await?);
    let nonce = if message.is_none() { Some(nonce(id, now)) } else { None };
    let delivery = Delivery::new(message, nonce);
    Ok(TrackedMessage {
        id,
        subject,
        place,
        audience,
        delivery,
        answer_to: None,
        shown_moves: None,
        is_alone: false,
    })
}

/// Queues a new message, to be posted from `at` on.
pub async fn announce(tx: &mut Transaction, draft: Draft, at: Timestamp) -> Result<()> {
    let message = fresh(tx, draft, None, at).await?;
    store::put(tx, &message.after(DeliveryEvent::Changed(at), at)).await
}

/// Keeps a notice that nothing can send, for its reader's next interaction.
pub async fn hold(tx: &mut Transaction, draft: Draft, now: Timestamp) -> Result<()> {
    let notice = fresh(tx, draft, None, now).await?;
    store::put(tx, &notice.after(DeliveryEvent::Held, now)).await
}

/// Queues a ping about a game. Where the bot cannot post, the ping follows up the interaction that
/// showed the board there, or else the caller's. If there is neither, nobody can be told.
pub async fn ping(
    tx: &mut Transaction,
    subject: Subject,
    place: Place,
    caller: Option<&Caller>,
    at: Timestamp,
) -> Result<()> {
    let boards = match subject.game() {
        Some(game) => store::messages_of(tx, Subject::Board(game)).await?,
        None => Vec::new(),
    };
    let boards_tokens = boards
        .into_iter()
        .rev()
        .filter(|board| board.place.channel == place.channel)
        .flat_map(|board| [board.delivery.token, board.delivery.answer])
        .flatten();
    let callers_token = caller
        .filter(|caller| caller.place.channel == place.channel)
        .map(|caller| caller.token.clone());
    let token = boards_tokens.chain(callers_token).find(|token| token.is_alive(at));
    if token.is_none() && place.tokens_only {
        return Ok(());
    }
    let message = fresh(tx, Draft::new(subject, place), None, at)
        .await?
        .after(DeliveryEvent::GivenToken(token), at);
    store::put(tx, &message.after(DeliveryEvent::Changed(at), at)).await
}

/// Posts a board in place of the last in its slot, unless that one has yet to be posted itself.
pub async fn post_anew(tx: &mut Transaction, board: Draft, now: Timestamp) -> Result<()> {
    let Subject::Board(game) = board.subject else { return announce(tx, board, now).await };
    for old in store::messages_of(tx, board.subject).await? {
        if old.subject != board.subject || old.slot() != board.audience.slot(board.place) {
            continue;
        }
        if old.delivery.message.is_none() {
            return mark_behind_at(tx, old, now).await;
        }
        let old = TrackedMessage { subject: Subject::ReplacedBoard(game), ..old };
        store::put(tx, &old.after(DeliveryEvent::Changed(now), now)).await?;
    }
    announce(tx, board, now).await
}

/// Starts tracking a message that is already in Discord but has no row, and has it show `draft`.
pub async fn adopt(
    tx: &mut Transaction,
    draft: Draft,
    id: MessageId,
    now: Timestamp,
) -> Result<()> {
    let message = fresh(tx, draft, Some(id), now).await?;
    store::put(tx, &message.after(DeliveryEvent::Changed(now), now)).await
}

/// Queues one message to be sent again at `at`.
pub async fn mark_behind_at(
    tx: &mut Transaction,
    message: TrackedMessage,
    at: Timestamp,
) -> Result<()> {
    store::save_progress(tx, &message.after(DeliveryEvent::Changed(at), at)).await
}

/// Queues every message of a subject to be sent again, because the subject has changed.
pub async fn mark_behind(tx: &mut Transaction, subject: Subject, now: Timestamp) -> Result<()> {
    for message in store::messages_of(tx, subject).await? {
        if message.subject == subject {
            mark_behind_at(tx, message, now).await?;
        }
    }
    Ok(())
}

/// Like `mark_behind`, but also makes the interaction's answer one of the subject's messages. A new
/// message is stored before it is sent, so that after a crash the bot knows that it may exist. It
/// is drawn for `audience` or, with none, for those who read the subject's other messages there.
pub async fn answer_with(
    tx: &mut Transaction,
    subject: Subject,
    audience: Option<Audience>,
    Response { caller, in_place_of }: Response<'_>,
) -> Result<MessageKey> {
    let place = caller.place;
    let now = caller.now;
    let mut others = store::messages_of(tx, subject).await?;

    // A new message carries on from the newest one in its slot.
    let slot = audience.unwrap_or_default().slot(place);
    let previous = others.iter().rfind(|other| other.slot() == slot);
    let audience = audience.or(previous.map(|other| other.audience)).unwrap_or_default();
    let shown_moves = previous.and_then(|other| other.shown_moves);

    // The answer takes over the row of the message that was tapped, if that message has one.
    let tapped = others
        .iter()
        .rposition(|other| in_place_of.is_some() && other.delivery.message == in_place_of);
    let known = tapped.map(|index| others.remove(index));
    let needs_whole_row =
        known.as_ref().is_none_or(|known| known.subject != subject || known.place != place);
    let own = match known {
        Some(known) => TrackedMessage { subject, place, ..known },
        None => TrackedMessage {
            answer_to: in_place_of.is_none().then_some(caller.interaction),
            shown_moves,
            ..fresh(tx, Draft { subject, place, audience }, in_place_of, now).await?
        },
    };
    let own = own.after(DeliveryEvent::Answering(&caller.token), now);
    if needs_whole_row {
        store::put(tx, &own).await?;
    } else {
        store::save_progress(tx, &own).await?;
    }

    for other in others.into_iter().filter(|other| other.subject == subject) {
        // A message in this slot is about to be replaced, and needs sending only if the answer
        // fails.
        let at =
            if other.slot() == own.slot() { now + InteractionToken::ANSWER_WINDOW } else { now };
        mark_behind_at(tx, other, at).await?;
    }
    Ok(own.key())
}

/// Makes the messages of one subject show another from now on.
pub async fn reassign(
    tx: &mut Transaction,
    from: Subject,
    to: Subject,
    audience: Audience,
    now: Timestamp,
) -> Result<()> {
    for message in store::messages_of(tx, from).await? {
        if message.subject == from {
            let message = TrackedMessage { subject: to, audience, ..message };
            store::put(tx, &message.after(DeliveryEvent::Changed(now), now)).await?;
        }
    }
    Ok(())
}

/// Shrinks a finished game's boards to one line each. Those that only a token could edit stay as they
/// are.
pub async fn fold_boards(tx: &mut Transaction, game: GameId, now: Timestamp) -> Result<()> {
    for board in store::messages_of(tx, Subject::Board(game)).await? {
        let can_be_edited = board.delivery.message.is_some()
            && !board.audience.is_private
            && !board.place.tokens_only;
        if board.subject == Subject::Board(game) && can_be_edited {
            let line = TrackedMessage { subject: Subject::FoldedBoard(game), ..board };
            store::put(tx, &line.after(DeliveryEvent::Changed(now), now)).await?;
        }
    }
    Ok(())
}

/// Queues a notice or a board to be deleted.
pub async fn retire(tx: &mut Transaction, notice: TrackedMessage, now: Timestamp) -> Result<()> {
    let is_board = notice.audience.seat.is_some() || notice.subject.is_or_was_board();
    let subject = if is_board { Subject::SpentAnswer } else { Subject::Spent };
    let spent = TrackedMessage { subject, ..notice };
    store::put(tx, &spent.after(DeliveryEvent::Changed(now), now)).await
}

/// Makes a new board its player's own, because Discord has shown it to them alone.
pub async fn keep_private(db: &Database, key: MessageKey, seat: Color) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    if let Some(mut board) = store::get(&mut tx, key).await?.map(|stored| stored.message) {
        board.audience.seat = Some(seat);
        board.audience.is_private = true;
        store::put(&mut tx, &board).await?;
    }
    Ok(tx.commit().await?)
}

/// Draws a subject's messages for one seat again, if their audience now needs something else.
pub async fn change_audience(
    tx: &mut Transaction,
    subject: Subject,
    audience: Audience,
    now: Timestamp,
) -> Result<()> {
    for message in store::messages_of(tx, subject).await? {
        let audience = Audience { is_private: message.audience.is_private, ..audience };
        if message.subject == subject
            && message.audience.seat == audience.seat
            && message.audience != audience
        {
            let message = TrackedMessage { audience, ..message };
            store::put(tx, &message.after(DeliveryEvent::Changed(now), now)).await?;
        }
    }
    Ok(())
}

/// Takes over the sends that a process which is gone may have left half done: the answers that it
/// still had time to give, and the posts that were due by that process's clock.
pub async fn take_over_sends(db: &Database, shards: Shards, now: Timestamp) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    let answers = "due_at > $1 AND state = 'answering'";
    let posts = "due_at <= $1 AND state = 'behind' AND discord_id IS NULL";
    // An answer that is taken over becomes due, so the posts have to be found first.
    for (sends, time) in [(posts, now + LAG_AT_A_START), (answers, now)] {
        let find = format!("SELECT * FROM messages WHERE {sends} AND {}", shards.condition());
        for message in tx.rows::<TrackedMessage>(composed(find).bind(time)).await? {
            store::save_progress(&mut tx, &message.after(DeliveryEvent::Restarted, now)).await?;
        }
    }
    Ok(tx.commit().await?)
}

/// Tries again what Discord refused in a channel, now that its permissions have changed.
pub async fn unblock(db: &Database, channel: ChannelId, now: Timestamp) -> Result<()> {
    let blocked = || {
        query("SELECT * FROM messages WHERE channel_id = $1 AND state = 'blocked'").bind(channel)
    };
    // Most channels have no blocked message, and finding that out needs no write lock.
    if !db.read().await?.exists(blocked()).await? {
        return Ok(());
    }
    let mut tx = db.begin(Unprompted).await?;
    for message in tx.rows::<TrackedMessage>(blocked()).await? {
        store::save_progress(&mut tx, &message.after(DeliveryEvent::Unblocked, now)).await?;
    }
    Ok(tx.commit().await?)
}

/// Ends the pause of each board that is waiting to be posted in a channel.
pub async fn hurry_unposted_boards(
    tx: &mut Transaction,
    channel: ChannelId,
    now: Timestamp,
) -> Result<()> {
    let paused = query(
        "SELECT * FROM messages WHERE due_at > $2 AND channel_id = $1
         AND kind = 'board' AND discord_id IS NULL AND failures > 0",
    );
    for board in tx.rows::<TrackedMessage>(paused.bind(channel).bind(now)).await? {
        mark_behind_at(tx, board, now).await?;
    }
    Ok(())
}

/// Stops tracking the messages about a subject in a channel that is gone.
pub async fn abandon(tx: &mut Transaction, subject: Subject, channel: ChannelId) -> Result<()> {
    let (_, column, id) = subject.key();
    let delete = format!("DELETE FROM messages WHERE {column} = $1 AND channel_id = $2");
    tx.run(composed(delete).bind(id).bind(channel)).await?;
    Ok(())
}

/// Stops tracking a message that has nothing to show, unless it has changed since it was read.
pub async fn discard(db: &Database, message: &TrackedMessage) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    let unchanged = query("DELETE FROM messages WHERE id = $1 AND version = $2");
    tx.run(unchanged.bind(message.id).bind(message.delivery.version)).await?;
    Ok(tx.commit().await?)
}
