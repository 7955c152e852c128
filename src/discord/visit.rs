//! One use of a command or button, from its arrival to its answer.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use serenity::all::{GuildId, Member, PartialChannel, User};

use super::{
    App,
    action::Errand,
    courier::{self, Manner},
    message::Message,
    request::UNSENDABLE,
    responder::Responder,
    views,
};
use crate::{
    club::{Caller, Failure, Outcome, Refusal, Target},
    model::{
        self, ChannelId, GameId, MessageId, Place, RequestId, Subject, Timestamp, Token, UserId,
    },
    workers::Busy,
};

/// An answer that is not ready by now is acknowledged first and sent later.
const PATIENCE: Duration = Duration::from_millis(1500);

pub struct Visit {
    pub app: Arc<App>,
    pub caller: Caller,
    pub responder: Responder,
}

/// What commands and taps have in common.
pub struct Arrival<'a> {
    pub id: RequestId,
    pub token: &'a str,
    pub user: &'a User,
    pub member: Option<&'a Member>,
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    pub channel_details: Option<&'a PartialChannel>,
    pub tapped: Option<MessageId>,
}

impl Visit {
    pub fn new(app: Arc<App>, arrival: &Arrival<'_>) -> Visit {
        let now = Timestamp::now();
        let token = Token { secret: arrival.token.to_owned(), issued_at: now };
        let thread = arrival.channel_details.filter(|channel| channel.thread_metadata.is_some());
        let caller = Caller {
            user: UserId(arrival.user.id.into()),
            name: arrival
                .member
                .map_or(arrival.user.display_name(), Member::display_name)
                .to_owned(),
            is_moderator: arrival
                .member
                .and_then(|member| member.permissions)
                .is_some_and(|has| has.manage_guild() || has.administrator()),
            place: Place {
                guild: arrival.guild.map(|id| model::GuildId(id.into())),
                channel: arrival.channel,
                parent: thread.and_then(|thread| thread.parent_id).map(|id| ChannelId(id.into())),
            },
            now,
            luck: fastrand::u64(..),
            token: token.clone(),
            command: arrival.tapped.is_none().then_some(arrival.id),
            message: arrival.tapped,
            saved: Default::default(),
        };
        Visit { responder: Responder::new(app.clone(), arrival.id, token), app, caller }
    }

    /// Runs `work` and sees that the player gets an answer, however long it takes or badly it ends.
    pub async fn attend(&self, manner: Manner, work: BoxFuture<'_, Outcome<()>>) {
        let (finished, mut has_finished) = tokio::sync::oneshot::channel();
        let work = async {
            self.settle(without_panics(work).await).await;
            let _ = finished.send(());
        };
        let watchdog = async {
            if tokio::time::timeout(PATIENCE, &mut has_finished).await.is_err() {
                match manner {
                    Manner::NewMessage => self.responder.think().await,
                    Manner::InPlace => self.responder.acknowledge().await,
                }
            }
        };
        tokio::join!(work, watchdog);
    }

    /// How the player likes their boards.
    pub async fn look(&self) -> anyhow::Result<views::Look> {
        Ok(self.app.club.preferences(self.caller.user).await?.into())
    }

    /// Refuses costly work if the player has asked for too much, or the engine has too much to do.
    pub fn admit_work(&self) -> Result<(), Refusal> {
        self.app.workers.admit(self.caller.user).map_err(|busy| match busy {
            Busy::Player => Refusal::TooFast,
            Busy::Engine => Refusal::EngineBusy,
        })
    }

    /// Tells the player of a refusal or a fault.
    pub async fn settle(&self, outcome: Outcome<()>) {
        match outcome {
            Ok(()) | Err(Failure::Refused(Refusal::Repeated)) => {}
            Err(Failure::Refused(refusal)) => {
                if let Refusal::Stranded(game) = refusal
                    && let Err(error) =
                        courier::answer(self, Subject::Game(game), Manner::InPlace).await
                {
                    tracing::error!("cannot mend the board: {error:#}");
                }
                self.say(&views::refusal(&refusal, self.caller.user)).await;
            }
            Err(Failure::Fault(error)) => {
                tracing::error!("{error:#}");
                self.app.metrics.count_fault();
                self.say(&views::fault(self.caller.saved())).await;
            }
        }
    }

    /// Answers with a new message that nothing needs to keep up to date.
    pub async fn say(&self, message: &Message) {
        if let Err(error) = self.responder.reply(message).await {
            tracing::warn!(%error, "a reply may not have got through");
            // Discord refused this message, such as for its size, so a plain line may still get there.
            if error.code().is_some_and(|code| UNSENDABLE.contains(&code)) {
                drop(self.responder.reply(&views::unsendable()).await);
            }
        }
    }

    /// Like `say`, in place of the message that was tapped.
    pub async fn replace(&self, message: &Message) {
        if let Err(error) = self.responder.update(message).await {
            tracing::warn!(%error, "an edit may not have got through");
        }
    }

    /// Answers with the message of something that has just changed.
    pub async fn show(&self, subject: Subject, manner: Manner) -> Outcome<()> {
        if !courier::answer(self, subject, manner).await? {
            self.say(&views::done()).await;
        }
        if let Some(missing) =
            self.app.access.take_unnamed(&self.app.club, self.caller.place).await?
        {
            self.say(&views::missing_permissions(missing)).await;
        }
        Ok(())
    }

    /// Answers with the board of a game that was acted on through `target`.
    pub async fn show_board(&self, game: GameId, target: Target) -> Outcome<()> {
        self.show(
            Subject::Game(game),
            if matches!(target, Target::Tapped(..)) { Manner::InPlace } else { Manner::NewMessage },
        )
        .await
    }

    /// Passes `outcome` on, unless the command could mean several games: then it asks which.
    pub async fn or_ask_which(&self, errand: Errand, outcome: Outcome<()>) -> Outcome<()> {
        if let Err(Failure::Refused(Refusal::WhichGame(games))) = &outcome {
            self.say(&views::which_game(games, errand, self.caller.user)).await;
            return Ok(());
        }
        outcome
    }
}

/// Turns a panic into a fault. The panic hook has already logged where it happened.
pub async fn without_panics<E: From<anyhow::Error>>(
    work: BoxFuture<'_, Result<(), E>>,
) -> Result<(), E> {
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
        let outcome: Outcome<()> = without_panics(Box::pin(async { panic!("on purpose") })).await;
        assert!(matches!(outcome, Err(Failure::Fault(_))));
    }
}
