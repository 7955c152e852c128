use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;

use super::{
    arrival::Arrival,
    refusals,
    responder::{Placement, Responder},
};
use crate::{
    club::{
        Caller, Failure, GameId, Outcome, Refusal, UserId,
        game::actions::lookup,
        player::{
            self,
            store::languages::{self, Spoken},
        },
        uptime::Contact,
    },
    db::{Database, Timestamp},
    discord::{
        app::App,
        message::{Look, Message},
    },
    text::{Language, text},
};

/// An answer that is not ready by now is acknowledged first and sent later.
const PATIENCE: Duration = Duration::from_millis(1500);

/// One use of a command or button, from its arrival to its answer.
pub struct Interaction {
    pub app: Arc<App>,
    pub caller: Caller,
    /// For what only the caller sees, and for what everyone does. Both are their client's until
    /// `learn_languages`.
    pub language: Language,
    pub shared_language: Language,
    pub responder: Responder,
    /// Whether the message that was tapped is one that only the caller sees.
    pub tapped_private: bool,
}

impl Interaction {
    pub fn new(app: Arc<App>, arrival: &Arrival<'_>, now: Timestamp) -> Interaction {
        let mut caller = arrival.caller(now);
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
        }
    }

    /// Reads the caller's and the server's choices. Says whether Discord has news of either.
    pub async fn learn_languages(&mut self) -> bool {
        let Some(spoken) = self.spoken().await else { return false };
        (self.language, self.shared_language) = (spoken.private, spoken.shared);
        spoken.is_outdated
    }

    /// For a public answer about these players.
    pub async fn language_of(&self, players: &[UserId]) -> anyhow::Result<Language> {
        languages::of_message(&mut self.db().read().await?, self.caller.place.server(), players)
            .await
    }

    /// The caller's language as it stands now, even if they have just changed it or made a move.
    pub async fn latest_language(&self) -> Language {
        self.spoken().await.map_or(self.language, |spoken| spoken.private)
    }

    /// An answer in the client's language is better than none.
    async fn spoken(&self) -> Option<Spoken> {
        let spoken = languages::of_caller(self.db(), &self.caller);
        tokio::time::timeout(PATIENCE / 5, spoken).await.ok()?.ok()
    }

    pub fn language_if(&self, is_private: bool) -> Language {
        if is_private { self.language } else { self.shared_language }
    }

    pub fn db(&self) -> &Database {
        &self.app.db
    }

    /// Runs `work` and sees that the player gets an answer, however long it takes or badly it ends.
    pub async fn attend(&self, placement: Placement, work: impl Future<Output = Outcome<()>>) {
        let (finished, has_finished) = tokio::sync::oneshot::channel();
        let work = async {
            let outcome = without_panics(work).await;
            // Sending is boxed here and below, so that a tap holds no room for it while it waits.
            Box::pin(self.settle(outcome)).await;
            let _ = finished.send(());
        };
        let watchdog = async {
            if tokio::time::timeout(PATIENCE, has_finished).await.is_err() {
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

    /// Answers an interaction that the backlog has no room for, without asking the database anything.
    pub async fn turn_away(&self) {
        self.app.metrics.count_interaction("turned_away");
        if let Some(_room) = self.app.backlog.room_to_refuse() {
            self.say(refusals::refusal(self.language, &Refusal::Overloaded, self.caller.user))
                .await;
        }
    }

    /// Even "thinking" must not show the channel that such a game is being played.
    async fn has_private_game_here(&self) -> bool {
        let here =
            tokio::time::timeout(PATIENCE / 5, lookup::games_here(self.db(), &self.caller)).await;
        matches!(here, Ok(Ok(games)) if games.iter().any(|listed| listed.game.state.terms().is_private))
    }

    /// Tells the player of a refusal or a fault.
    pub async fn settle(&self, outcome: Outcome<()>) {
        match outcome {
            Ok(()) | Err(Failure::Refused(Refusal::Repeated)) => {}
            Err(Failure::Refused(refusal)) => {
                let language = self.latest_language().await;
                self.say(refusals::refusal(language, &refusal, self.caller.user)).await
            }
            Err(Failure::Fault(error)) => {
                tracing::error!("{error:#}");
                self.app.metrics.count_fault();
                let saved = *self.caller.saved.lock();
                self.say(refusals::fault(self.latest_language().await, saved)).await;
            }
        }
    }

    /// Answers with a new message that nothing needs to keep up to date.
    pub async fn say(&self, message: Message) {
        if let Err(error) = self.responder.reply(&message).await {
            tracing::warn!(%error, "a reply may not have got through");
            if error.is_about_the_message() {
                drop(
                    self.responder
                        .reply(&Message::private(text!(self.language, "trouble-unsendable")))
                        .await,
                );
            }
        }
    }

    /// Like `say`, in place of the message that was tapped.
    pub async fn replace(&self, message: Message) {
        if let Err(error) = self.responder.update(&message).await {
            tracing::warn!(%error, "an edit may not have got through");
        }
    }

    /// How the player likes their boards.
    pub async fn look(&self) -> anyhow::Result<Look> {
        let preferences =
            player::preferences(&mut self.db().read().await?, self.caller.user).await?;
        Ok(Look::new(self.language, preferences.audience()))
    }

    /// Calls off the engine's search in a game that has just changed under it.
    pub fn stop_thinking(&self, game: Option<GameId>) {
        if let Some(game) = game {
            self.app.workers.stop_thinking(game.into());
        }
    }

    /// Refuses costly work if the player has asked for too much.
    pub fn admit_work(&self) -> Result<(), Refusal> {
        Refusal::TooFast.when(!self.app.workers.allow(self.caller.user.into()))
    }

    /// Like `admit_work`, for work that also has to queue for the engine.
    pub fn admit_search(&self) -> Result<(), Refusal> {
        Refusal::EngineBusy.when(!self.app.workers.has_room())?;
        self.admit_work()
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
