//! Reading and writing the rows of `messages`.

pub mod changes;
mod columns;
pub mod sends;
#[cfg(test)]
mod tests;

use anyhow::{Result, bail};
use sqlx::{FromRow, query};

use super::{
    InteractionToken,
    rules::{
        audience::{Audience, BoardSlot},
        delivery::{Delivery, DeliveryEvent, State},
        subject::Subject,
    },
};
use crate::{
    club::{
        ChannelId, GameId, GuildId, InteractionId, MessageId, Place, UserId,
        player::{Language, ServerLanguages},
        uptime::Shards,
    },
    db::{Database, Flag, Reader, Timestamp, Transaction, Unprompted, Values, composed},
    reversi::Color,
};
use columns::SubjectColumns;

/// Our own number for a message, which it has before Discord gives it one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, sqlx::Type)]
#[sqlx(transparent, no_pg_array)]
pub struct TrackedId(pub i64);

/// What is needed to find a message, and to tell which others must not be sent at the same time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MessageKey {
    pub id: TrackedId,
    pub subject: Subject,
    pub channel: ChannelId,
}

/// A lasting message, as its row has it.
#[derive(Clone, Debug, FromRow)]
pub struct TrackedMessage {
    pub id: TrackedId,
    #[sqlx(flatten, try_from = "SubjectColumns")]
    pub subject: Subject,
    #[sqlx(flatten)]
    pub place: Place,
    #[sqlx(flatten)]
    pub audience: Audience,
    #[sqlx(flatten, try_from = "DeliveryColumns")]
    pub delivery: Delivery,
    /// The interaction whose answer was to make the message, for as long as that is unconfirmed.
    pub answer_to: Option<InteractionId>,
    /// How many moves a board had when it was last shown.
    pub shown_moves: Option<i64>,
    /// Whether it is known to have been its game's only message in its channel when it was read. If
    /// so, recording its send need not read the others.
    #[sqlx(default, try_from = "Flag")]
    pub(super) is_alone: bool,
}

impl TrackedMessage {
    pub fn slot(&self) -> BoardSlot {
        self.audience.slot(self.place)
    }

    pub fn key(&self) -> MessageKey {
        MessageKey { id: self.id, subject: self.subject, channel: self.place.channel }
    }

    /// The message as it stands after `event`. Nothing is stored.
    fn after(self, event: DeliveryEvent<'_>, now: Timestamp) -> TrackedMessage {
        TrackedMessage { delivery: self.delivery.next(event, now), ..self }
    }
}

/// A delivery as it is read from a row.
#[derive(FromRow)]
struct DeliveryColumns {
    state: String,
    due_at: Option<Timestamp>,
    #[sqlx(try_from = "i64")]
    failures: u32,
    version: i64,
    discord_id: Option<MessageId>,
    replaces_id: Option<MessageId>,
    nonce: Option<String>,
    #[sqlx(try_from = "Flag")]
    is_post_unconfirmed: bool,
    token: Option<String>,
    token_at: Option<Timestamp>,
    answer_token: Option<String>,
    answer_token_at: Option<Timestamp>,
}

impl TryFrom<DeliveryColumns> for Delivery {
    type Error = anyhow::Error;

    fn try_from(row: DeliveryColumns) -> Result<Delivery> {
        let token = |secret: Option<String>, at: Option<Timestamp>| {
            Some(InteractionToken { secret: secret?, issued_at: at? })
        };
        Ok(Delivery {
            state: match (row.state.as_str(), row.due_at) {
                ("current", _) => State::Current,
                ("answering", Some(until)) => State::Answering { until },
                ("behind", Some(due)) => State::Behind { due, failures: row.failures },
                ("blocked", _) => State::Blocked,
                ("final", _) => State::Final,
                (state, due) => bail!("{state:?}, due at {due:?}, is no state of a message"),
            },
            version: row.version,
            message: row.discord_id,
            replaces: row.replaces_id,
            nonce: row.nonce,
            is_post_unconfirmed: row.is_post_unconfirmed,
            token: token(row.token, row.token_at),
            answer: token(row.answer_token, row.answer_token_at),
        })
    }
}

/// The values of the columns that say how far a message has got.
fn progress(tx: &mut Transaction, message: &TrackedMessage) -> Values {
    let delivery = &message.delivery;
    let state = match delivery.state {
        State::Current => "current",
        State::Answering { .. } => "answering",
        State::Behind { .. } => "behind",
        State::Blocked => "blocked",
        State::Final => "final",
    };
    let token = delivery.token.as_ref();
    let answer = delivery.answer.as_ref();
    Values::default()
        .with("state", state)
        .with("due_at", tx.due(delivery.state.due()))
        .with("failures", i64::from(delivery.state.failures()))
        .with("version", delivery.version)
        .with("discord_id", delivery.message)
        .with("replaces_id", delivery.replaces)
        .with("nonce", delivery.nonce.clone())
        .with("is_post_unconfirmed", Flag::from(delivery.is_post_unconfirmed))
        .with("token", token.map(|token| token.secret.clone()))
        .with("token_at", token.map(|token| token.issued_at))
        .with("answer_token", answer.map(|token| token.secret.clone()))
        .with("answer_token_at", answer.map(|token| token.issued_at))
        .with("answer_to", delivery.unconfirmed_answer().and(message.answer_to))
        .with("shown_moves", message.shown_moves)
}

/// Stores all of a message, whether it is new or not.
pub(super) async fn put(tx: &mut Transaction, message: &TrackedMessage) -> Result<()> {
    let values = Values::default()
        .with("id", message.id)
        .and(message.subject.values())
        .and(message.place.values())
        .and(message.audience.values())
        .and(progress(tx, message));
    tx.run(values.upsert("messages", "id")).await.map(drop)
}

/// Stores only how far a message has got, which leaves most indexes alone.
pub(super) async fn save_progress(tx: &mut Transaction, message: &TrackedMessage) -> Result<()> {
    let update = progress(tx, message).update("messages", message.id);
    tx.run(update).await.map(drop)
}

/// Like `save_progress`, unless the stored message has another version. Returns whether it was
/// stored.
pub(super) async fn save_progress_if_unchanged(
    tx: &mut Transaction,
    message: &TrackedMessage,
) -> Result<bool> {
    let unchanged =
        Values::default().with("id", message.id).with("version", message.delivery.version);
    let update = progress(tx, message).update_where("messages", unchanged);
    Ok(tx.run(update).await? > 0)
}

/// Stops tracking a message.
pub async fn forget(tx: &mut Transaction, id: TrackedId) -> Result<()> {
    tx.run(query("DELETE FROM messages WHERE id = $1").bind(id)).await.map(drop)
}

/// A message, with the languages of its server and of its game's players. Every move needs them
/// all, so they are read in one query.
#[derive(FromRow)]
pub struct WithLanguages {
    #[sqlx(flatten)]
    pub message: TrackedMessage,
    #[sqlx(flatten)]
    pub server: ServerLanguages,
    pub dark_language: Option<Language>,
    pub light_language: Option<Language>,
}

pub async fn get(db: &mut Reader, key: MessageKey) -> Result<Option<WithLanguages>> {
    // These are subqueries because SQLite would plan a query with a join anew for every id.
    let find = query(
        "SELECT *, CAST(CASE (SELECT COUNT(*) FROM messages WHERE game_id = own.game_id AND channel_id = own.channel_id)
                        WHEN 1 THEN 1 ELSE 0 END AS BIGINT) AS is_alone,
         (SELECT language FROM servers WHERE id = own.guild_id) AS server_language,
         (SELECT locale FROM servers WHERE id = own.guild_id) AS server_locale,
         (SELECT COALESCE(language, client_language) FROM players WHERE id = (SELECT dark_id FROM games WHERE id = own.game_id)) AS dark_language,
         (SELECT COALESCE(language, client_language) FROM players WHERE id = (SELECT light_id FROM games WHERE id = own.game_id)) AS light_language
         FROM messages AS own WHERE id = $1",
    );
    db.row(find.bind(key.id)).await
}

/// The messages of a subject's family, oldest first.
pub async fn messages_of(db: &mut Reader, subject: Subject) -> Result<Vec<TrackedMessage>> {
    let (_, column, id) = subject.key();
    let mut messages: Vec<TrackedMessage> =
        db.rows(composed(format!("SELECT * FROM messages WHERE {column} = $1")).bind(id)).await?;
    messages.retain(|message| message.subject.family() == subject.family());
    messages.sort_by_key(|message| message.id);
    Ok(messages)
}

/// A game's boards and notices.
pub async fn about_game(db: &mut Reader, game: GameId) -> Result<Vec<TrackedMessage>> {
    db.rows(query("SELECT * FROM messages WHERE game_id = $1").bind(game)).await
}

/// A server's posts of the day's puzzle that can still change, newest first.
pub async fn puzzle_posts(db: &mut Reader, guild: GuildId) -> Result<Vec<TrackedMessage>> {
    db.rows(query("SELECT * FROM messages WHERE server_id = $1 ORDER BY id DESC").bind(guild)).await
}

/// A subject's newest message in a channel.
pub async fn newest(
    db: &mut Reader,
    subject: Subject,
    channel: ChannelId,
) -> Result<Option<MessageId>> {
    let messages = messages_of(db, subject).await?;
    Ok(messages
        .into_iter()
        .filter(|message| message.subject == subject && message.place.channel == channel)
        .filter_map(|message| message.delivery.message)
        .max())
}

/// The channels of a server in which Discord has refused a message.
pub async fn blocked_channels(db: &Database, guild: GuildId) -> Result<Vec<ChannelId>> {
    let blocked = query(
        "SELECT DISTINCT channel_id FROM messages WHERE state = 'blocked' AND guild_id = $1 AND tokens_only = 0",
    );
    db.read().await?.column(blocked.bind(guild)).await
}

/// The notices that are for one person.
pub async fn naming(db: &mut Reader, user: UserId) -> Result<Vec<TrackedMessage>> {
    db.rows(query("SELECT * FROM messages WHERE user_id = $1 ORDER BY id").bind(user)).await
}

/// The posts of a person's wins against the bot.
pub async fn shared_wins(db: &mut Reader, user: UserId) -> Result<Vec<TrackedMessage>> {
    let [dark, light] = Color::BOTH.map(Color::key).map(|color| {
        format!(
            "SELECT messages.* FROM games JOIN messages ON game_id = games.id
             WHERE {color}_id = $1 AND kind = 'shared_win'"
        )
    });
    db.rows(composed(format!("{dark} UNION ALL {light}")).bind(user)).await
}

/// The boards that are one person's own.
pub async fn own_boards(db: &mut Reader, user: UserId) -> Result<Vec<TrackedMessage>> {
    let [dark, light] = Color::BOTH.map(Color::key).map(|color| {
        format!(
            "SELECT messages.* FROM games JOIN messages ON game_id = games.id
             WHERE {color}_id = $1 AND seat = '{color}'"
        )
    });
    db.rows(composed(format!("{dark} UNION ALL {light}")).bind(user)).await
}

/// Up to `limit` of the messages of `shards` that are to be sent by `until`, earliest first, each
/// with its time. A row that does not say what it is about is deleted, or it would be due for ever.
pub async fn due(
    db: &Database,
    shards: Shards,
    until: Timestamp,
    limit: usize,
) -> Result<Vec<(Timestamp, MessageKey)>> {
    #[derive(FromRow)]
    struct Row {
        due_at: Timestamp,
        id: TrackedId,
        channel_id: ChannelId,
        #[sqlx(flatten)]
        subject: SubjectColumns,
    }
    let sql = format!(
        "SELECT due_at, id, channel_id, {}
         FROM messages WHERE due_at <= $1 AND {} ORDER BY due_at LIMIT {limit}",
        SubjectColumns::NAMES,
        shards.condition()
    );
    let rows = db.read().await?.rows(composed(sql).bind(until)).await?;
    let mut due = Vec::new();
    for Row { due_at, id, channel_id, subject } in rows {
        match subject.try_into() {
            Ok(subject) => due.push((due_at, MessageKey { id, subject, channel: channel_id })),
            Err(error) => {
                tracing::error!(id = id.0, "a damaged message is dropped: {error}");
                let mut tx = db.begin(Unprompted).await?;
                forget(&mut tx, id).await?;
                tx.commit().await?;
            }
        }
    }
    Ok(due)
}
