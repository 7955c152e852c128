use crate::{
    club::{
        Failure, InteractionId, MessageId, Outcome, Place, Refusal, UserId, ensure,
        messages::rules::token::InteractionToken,
        player::rules::language::Language,
        uptime::{rules::contact::Contact, store::downtime},
    },
    db::{Database, Initiator, Receipt, Timestamp, Transaction},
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
    pub saved: Receipt,
}

impl Initiator for &Caller {
    type Error = Failure;

    /// Gives back any downtime that this action ends, so that it finds the clocks right.
    async fn prepare(&self, db: &Database) -> Outcome<()> {
        if let Some(contact) = self.ends_downtime {
            // This is boxed because it is rare, and every tap would otherwise hold room for it.
            Box::pin(downtime::refund(db, contact, self.now)).await?;
        }
        Ok(())
    }

    /// Refuses a command that Discord has delivered before.
    async fn enter(&self, tx: &mut Transaction) -> Outcome<()> {
        if let Some(command) = self.command {
            let remember = sqlx::query(
                "INSERT INTO requests (id, received_at) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            );
            let is_new = tx.run(remember.bind(command).bind(self.now)).await? > 0;
            ensure!(is_new, Refusal::Repeated);
        }
        tx.report_to(self.saved.clone());
        Ok(())
    }
}
