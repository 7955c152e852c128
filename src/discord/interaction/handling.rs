//! The `Interaction` that every handler is given, which sees that its caller gets an answer.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;

use super::{
    arrival::Arrival,
    refusals,
    responder::{Placement, Responder},
};
use crate::{
    club::{
        Caller, Failure, GameId, MessageId, Outcome, Refusal, UserId, ensure,
        game::actions::lookup,
        messages::PostingAllowance,
        player::{
            self,
            store::languages::{self, Spoken},
        },
        server,
        uptime::Contact,
    },
    db::{Database, Timestamp},
    discord::{
        app::App,
        message::{Look, Message},
    },
    text::{Language, text},
};

/// An answer that is not ready this long after its interaction arrived is acknowledged first and
/// sent later, because Discord allows only three seconds for a first answer:
/// <https://discord.com/developers/docs/interactions/receiving-and-responding>.
const PATIENCE: Duration = Duration::from_millis(1500);
/// How long to wait for the languages that people have chosen. It leaves a handler time to say that
/// its answer is private before `PATIENCE` is up.
const LANGUAGE_PATIENCE: Duration = Duration::from_secs(1);
/// How long a query may delay an acknowledgement that is already due.
const QUERY_PATIENCE: Duration = Duration::from_millis(300);

/// One use of a command or button, from its arrival to its answer.
pub struct Interaction {
    pub app: Arc<App>,
    pub caller: Caller,
    /// The language for what only the caller sees. It is their client's until `learn_languages` has
    /// run.
    pub language: Language,
    /// The language for what everyone sees. It too starts as the language of the caller's client.
    pub shared_language: Language,
    pub responder: Responder,
    /// Whether the message that was tapped is one that only the caller sees.
    pub tapped_private: bool,
    /// Whether the server has `private` set. It is false until `learn_languages` has run.
    is_in_private_server: bool,
}

impl Interaction {
    pub fn new(app: Arc<App>, arrival: &Arrival<'_>, now: Timestamp) -> Interaction {
        let mut caller = arrival.caller(PostingAllowance::new(app.recent_posts.clone()), now);
        let contact = Contact { shard: app.shards.owner(caller.place.shard_key()), at: now };
        if app.shards.contains(contact.shard) {
            caller.ends_downtime = app.uptime.follows_gap(contact).then_some(contact);
            caller.acted_at = app.uptime.counts_from(caller.acted_at, contact);
        }
        let responder = Responder::new(app.clone(), arrival.id, caller.token.clone());
        let language = caller.client_language;
        Interaction {
            app,
            caller,
            language,
            shared_language: language,
            responder,
            tapped_private: false,
            is_in_private_server: false,
        }
    }

    /// Reads the languages that the caller and the server have chosen, and whether the server is
    /// private. Returns whether Discord now reports a different locale for either than the stored one.
    pub async fn learn_languages(&mut self) -> bool {
        let Some(spoken) = self.spoken().await else { return false };
        self.language = spoken.private;
        self.shared_language = spoken.shared;
        self.is_in_private_server = spoken.is_server_private;
        spoken.is_outdated
    }

    /// The language for a public answer about these players.
    pub async fn language_of(&self, players: &[UserId]) -> anyhow::Result<Language> {
        languages::of_message(&mut self.db().read().await?, self.caller.place.server(), players)
            .await
    }

    /// The caller's language as it stands now, even if they have just changed it or made a move.
    pub async fn latest_language(&self) -> Language {
        self.spoken().await.map_or(self.language, |spoken| spoken.private)
    }

    /// Returns `None` if the database is slow or fails, since an answer in the client's language is
    /// better than none.
    async fn spoken(&self) -> Option<Spoken> {
        let spoken = languages::of_caller(self.db(), &self.caller);
        tokio::time::timeout(LANGUAGE_PATIENCE, spoken).await.ok()?.ok()
    }

    /// The language for an answer that is private, or for one that is not.
    pub fn language_if(&self, is_private: bool) -> Language {
        if is_private { self.language } else { self.shared_language }
    }

    /// Whether the server keeps an answer about games against the bot, stats, leaderboards or replays
    /// private. If so, "thinking" is private too.
    pub async fn is_kept_private(&self) -> anyhow::Result<bool> {
        // The flag that came with the languages is not enough, since a slow database leaves it unset.
        let settings =
            server::settings(&mut self.db().read().await?, self.caller.place.server()).await?;
        if settings.is_private {
            self.responder.expect_private();
        }
        Ok(settings.is_private)
    }

    pub fn db(&self) -> &Database {
        &self.app.db
    }

    /// Runs `work` and sees that the player gets an answer, however long it takes and however it
    /// ends. If it is slow, Discord is told to expect an answer at `placement`.
    pub async fn attend(&self, placement: Placement, work: impl Future<Output = Outcome<()>>) {
        let (finished, has_finished) = tokio::sync::oneshot::channel();
        let work = async {
            let outcome = without_panics(work).await;
            // Sending is boxed here and below, to keep small the future that each waiting tap
            // holds.
            Box::pin(self.settle(outcome)).await;
            let _ = finished.send(());
        };
        let watchdog = async {
            let patience = PATIENCE.saturating_sub(self.responder.time_taken());
            if tokio::time::timeout(patience, has_finished).await.is_err() {
                if placement == Placement::NewMessage
                    && Box::pin(self.has_private_game_here()).await
                {
                    self.responder.expect_private();
                }
                Box::pin(self.responder.buy_time(placement)).await;
            }
        };
        tokio::join!(work, watchdog);
    }

    /// Answers an interaction that the backlog has no room for, without asking the database
    /// anything.
    pub async fn turn_away(&self) {
        self.app.metrics.count_interaction("turned_away");
        if let Some(_room) = self.app.backlog.room_to_refuse() {
            let message = refusals::refusal(self.language, &Refusal::Overloaded, self.caller.user);
            self.say(message).await;
        }
    }

    /// Whether the caller is playing a private game in this channel. If so, even "thinking" must
    /// not show the channel that they are.
    async fn has_private_game_here(&self) -> bool {
        let query = lookup::games_here(self.db(), &self.caller);
        let Ok(Ok(games)) = tokio::time::timeout(QUERY_PATIENCE, query).await else { return false };
        games.iter().any(|listed| listed.game.state.terms().is_private)
    }

    /// Tells the player of a refusal or a fault.
    pub async fn settle(&self, outcome: Outcome<()>) {
        match outcome {
            Ok(()) if self.caller.posting.was_kept_private() => {
                self.say(Message::private(text!(self.language, "notice-kept-private"))).await
            }
            Ok(()) | Err(Failure::Refused(Refusal::Repeated)) => {}
            Err(Failure::Refused(refusal)) => {
                let language = self.latest_language().await;
                self.say(refusals::refusal(language, &refusal, self.caller.user)).await
            }
            Err(Failure::Fault(error)) => {
                tracing::error!("{error:#}");
                self.app.metrics.count_fault();
                let saved = self.caller.receipt.saved();
                self.say(refusals::fault(self.latest_language().await, saved)).await;
            }
        }
    }

    /// Answers with a new message that nothing needs to keep up to date. It is private if the caller
    /// has had their share of public ones.
    pub async fn say(&self, mut message: Message) {
        message.private = message.private || !self.caller.claim_public_message();
        self.say_as_claimed(message).await;
    }

    /// Like `say`, for a message that its action has already counted against the caller's share.
    pub async fn say_as_claimed(&self, message: Message) {
        self.say_replaceably(message).await;
    }

    /// Like `say_as_claimed`. It returns the new message's id if `replace` can now edit that message.
    pub async fn say_replaceably(&self, message: Message) -> Option<MessageId> {
        let message = message.flagging_public_buttons(self.language, self.is_in_private_server);
        match self.responder.reply(&message).await {
            Ok(landed) => landed.is_original.then_some(landed.message),
            Err(error) => {
                tracing::warn!(%error, "a reply may not have got through");
                if error.is_about_the_message() {
                    let apology = Message::private(text!(self.language, "trouble-unsendable"));
                    drop(self.responder.reply(&apology).await);
                }
                None
            }
        }
    }

    /// Answers by replacing the message that was tapped.
    pub async fn replace(&self, message: Message) {
        let message = message.flagging_public_buttons(self.language, self.is_in_private_server);
        if let Err(error) = self.responder.update(&message).await {
            tracing::warn!(%error, "an edit may not have got through");
        }
    }

    /// The caller's language, and how they like their boards drawn.
    pub async fn look(&self) -> anyhow::Result<Look> {
        let preferences =
            player::preferences(&mut self.db().read().await?, self.caller.user).await?;
        Ok(Look::new(self.language, preferences.audience()))
    }

    /// Calls off the engine's search in a game whose position has just changed.
    pub fn stop_thinking(&self, game: Option<GameId>) {
        if let Some(game) = game {
            self.app.workers.stop_thinking(game.into());
        }
    }

    /// Refuses costly work if the player has asked for too much.
    pub fn admit_work(&self) -> Result<(), Refusal> {
        ensure!(self.app.workers.allow(self.caller.user.into()), Refusal::TooFast);
        Ok(())
    }

    /// Like `admit_work`, for work that also has to queue for the engine.
    pub fn admit_search(&self) -> Result<(), Refusal> {
        ensure!(self.app.workers.has_room(), Refusal::EngineBusy);
        self.admit_work()
    }

    /// Like `admit_work`, for small steps that come in quick succession, such as a vote or a move
    /// in a puzzle. They have an allowance of their own.
    pub fn admit_step(&self) -> Result<(), Refusal> {
        ensure!(self.app.workers.allow_step(self.caller.user.into()), Refusal::TooFast);
        Ok(())
    }
}

/// Turns a panic into a fault. The panic hook has already logged where it happened.
pub async fn without_panics(work: impl Future<Output = Outcome<()>>) -> Outcome<()> {
    AssertUnwindSafe(work)
        .catch_unwind()
        .await
        .unwrap_or_else(|_| Err(anyhow::anyhow!("a handler panicked").into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_becomes_a_fault() {
        assert!(matches!(
            without_panics(async { panic!("on purpose") }).await,
            Err(Failure::Fault(_))
        ));
    }
}
