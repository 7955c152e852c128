//! The person who used a command or tapped a button, and how their action's transaction begins.

use crate::{
    club::{
        Failure, InteractionId, MessageId, Outcome, Place, Refusal, UserId, ensure,
        messages::rules::{allowance::PostingAllowance, token::InteractionToken},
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
    /// Whether they have the Manage Server permission.
    pub is_moderator: bool,
    pub place: Place,
    /// The language that their Discord client is set to.
    pub client_language: Language,
    /// The language of their server's locale, if that server has added the bot.
    pub server_locale: Option<Language>,
    /// When Discord made the command or tap.
    pub acted_at: Timestamp,
    /// When the command or tap arrived here.
    pub now: Timestamp,
    /// Set if this action is the first sign of life after downtime, which has to be refunded first.
    pub ends_downtime: Option<Contact>,
    /// The random seed for whatever the action leaves to chance.
    pub luck: u64,
    pub token: InteractionToken,
    pub interaction: InteractionId,
    /// Whether this is a command, whose repeat is known by its id. A repeated tap is known by the
    /// revision that its button names.
    pub is_command: bool,
    /// The message that was tapped, if this is a tap.
    pub message: Option<MessageId>,
    /// Where the action's transaction notes whether it was committed.
    pub receipt: Receipt,
    pub posting: PostingAllowance,
}

impl Caller {
    /// Counts a new public message against the caller's share in this channel. Returns false if that
    /// is used up, and the message must be private. Call it once nothing else can refuse.
    pub fn claim_public_message(&self) -> bool {
        let is_granted = self.require_public_message().is_ok();
        if !is_granted {
            self.posting.note_kept_private();
        }
        is_granted
    }

    /// Counts a message that is of no use in private, and refuses if the caller's share is used up.
    pub fn require_public_message(&self) -> Result<(), Refusal> {
        let is_granted = self.place.is_dm_with_bot()
            || self.posting.claim(self.user, self.place.channel, self.now);
        ensure!(is_granted, Refusal::TooManyPublicMessages);
        Ok(())
    }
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
        if self.is_command {
            let remember = sqlx::query(
                "INSERT INTO requests (id, received_at) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            );
            let is_new = tx.run(remember.bind(self.interaction).bind(self.now)).await? > 0;
            ensure!(is_new, Refusal::Repeated);
        }
        tx.report_to(self.receipt.clone());
        Ok(())
    }
}
