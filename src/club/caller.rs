use parking_lot::Mutex;

use crate::{
    club::{
        InteractionId, MessageId, Outcome, Place, Refusal, UserId,
        messages::rules::token::InteractionToken, player::rules::language::Language,
        uptime::rules::contact::Contact,
    },
    db::{CommitError, Database, Timestamp, Transaction},
};

/// Who is acting, where and when.
#[derive(Debug)]
pub struct Caller {
    pub user: UserId,
    pub name: String,
    /// Whether they have Manage Server.
    pub is_moderator: bool,
    pub place: Place,
    pub client_language: Language,
    /// That of their server's locale, if it has added the bot.
    pub server_locale: Option<Language>,
    /// When Discord made the command or tap.
    pub acted_at: Timestamp,
    /// When it arrived.
    pub now: Timestamp,
    /// Set if it is the first sign of life after downtime, which has to be refunded first.
    pub ends_downtime: Option<Contact>,
    /// Decides whatever the action leaves to chance.
    pub luck: u64,
    pub token: InteractionToken,
    /// Set for a slash command. A tap needs no id, since it names a revision.
    pub command: Option<InteractionId>,
    /// Set for a tap.
    pub message: Option<MessageId>,
    pub saved: Mutex<Saved>,
}

/// Whether an action reached the database, for telling its player after a fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saved {
    #[default]
    No,
    Unsure,
    Yes,
}

impl Caller {
    /// Begins the transaction of their action, unless Discord has delivered it before.
    pub(in crate::club) async fn begin(&self, db: &Database) -> Outcome<Transaction> {
        let mut tx = db.begin().await?;
        if let Some(command) = self.command {
            let remember = sqlx::query(
                "INSERT INTO requests (id, received_at) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            );
            Refusal::Repeated.when(tx.run(remember.bind(command).bind(self.now)).await? == 0)?;
        }
        Ok(tx)
    }

    /// Commits their action, and notes whether it counted.
    pub(in crate::club) async fn commit(&self, tx: Transaction) -> Outcome<()> {
        *self.saved.lock() = Saved::Unsure;
        let outcome = tx.commit().await;
        *self.saved.lock() = match outcome {
            Ok(()) => Saved::Yes,
            Err(CommitError::Refused(_)) => Saved::No,
            Err(CommitError::Unsure) => Saved::Unsure,
        };
        Ok(outcome?)
    }
}
