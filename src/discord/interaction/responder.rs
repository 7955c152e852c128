//! Answers one interaction, in whichever way Discord still allows at the stage that it has reached.
//! The rules are at <https://discord.com/developers/docs/interactions/receiving-and-responding>.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use serde_json::json;
use serenity::all::MessageFlags;
use tokio::sync::Mutex;

use crate::{
    club::{InteractionId, MessageId, messages::InteractionToken},
    discord::{
        app::App,
        message::Message,
        rest::{ApiFault, Reply, Request, SendError},
    },
};

// These are Discord's types of first answer:
// https://discord.com/developers/docs/interactions/receiving-and-responding#interaction-response-object-interaction-callback-type
const NEW_MESSAGE: u8 = 4;
const THINKING: u8 = 5;
const ACKNOWLEDGE: u8 = 6;
const UPDATE: u8 = 7;

/// The most bytes that a first answer uploads. More might not arrive within the three seconds that
/// Discord allows, so a larger message is deferred first.
const LARGEST_FIRST_FILE: usize = 64 << 10;
/// How long an edit that replaces "thinking" may wait. It is longer than for other requests,
/// because someone is watching for it.
const FILL_PATIENCE: Duration = Duration::from_secs(12);
/// The error for an answer that can no longer be sent.
const LOST: SendError = SendError::Unavailable { wait: Duration::ZERO, may_have_landed: false };

/// Where an answer goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    NewMessage,
    /// The answer replaces the message that was tapped.
    InPlace,
}

/// How far the answering of an interaction has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// Discord shows "thinking". Whether the answer is private can no longer change.
    Thinking {
        private: bool,
    },
    /// A first answer got through, or may have.
    Answered,
    /// No first answer got through, so the token is of no use.
    Lost,
}

/// A new message that Discord has accepted.
pub struct Landed {
    pub message: MessageId,
    /// Whether it is the interaction's original answer, which the token can edit later.
    pub is_original: bool,
    /// Whether it turned out private. Where the bot is only a guest, Discord may make a public
    /// answer private.
    pub is_private: bool,
}

/// Sends the answers to one interaction, one at a time.
pub struct Responder {
    app: Arc<App>,
    id: InteractionId,
    token: InteractionToken,
    received: Instant,
    stage: Mutex<Stage>,
    expects_private: AtomicBool,
}

impl Responder {
    pub fn new(app: Arc<App>, id: InteractionId, token: InteractionToken) -> Responder {
        Responder {
            app,
            id,
            token,
            received: Instant::now(),
            stage: Mutex::new(Stage::Unanswered),
            expects_private: false.into(),
        }
    }

    /// Notes that the answer will be private, so that "thinking" is private too if it has to be
    /// shown.
    pub fn expect_private(&self) {
        self.expects_private.store(true, Ordering::Relaxed);
    }

    /// Tells Discord that the answer will come later, unless a first answer has been sent.
    pub async fn buy_time(&self, placement: Placement) {
        let private = self.expects_private.load(Ordering::Relaxed);
        self.defer(&mut *self.stage.lock().await, placement, private).await;
    }

    /// Sends a new message.
    pub async fn reply(&self, message: &Message) -> Result<Landed, SendError> {
        let App { rest, application, .. } = &*self.app;
        let stage = &mut *self.stage.lock().await;
        if is_large(message) {
            self.defer(stage, Placement::NewMessage, message.private).await;
        }
        let (reply, is_original) = match *stage {
            Stage::Unanswered => (self.first(stage, NEW_MESSAGE, message).await?, true),
            Stage::Thinking { private }
                if private == message.private && message.ping.is_empty() =>
            {
                (self.fill(stage, message).await?, true)
            }
            Stage::Lost => return Err(LOST),
            Stage::Thinking { .. } | Stage::Answered => {
                // An edit of "thinking" can neither change its privacy nor notify anyone, so it is
                // deleted and a follow-up takes its place.
                let was_thinking = *stage != Stage::Answered;
                *stage = Stage::Answered;
                if was_thinking {
                    let deleted =
                        rest.send(Request::delete_answer(*application, &self.token)).await;
                    if let Err(error) = deleted
                        && error.cause() != Some(ApiFault::UnknownMessage)
                    {
                        return Err(error);
                    }
                }
                let follow_up =
                    |message: &Message| Request::follow_up(*application, &self.token, message);
                (rest.send_message(message, follow_up).await?, false)
            }
        };
        let sent = reply.message()?;
        Ok(Landed { message: sent.id(), is_original, is_private: sent.is_private() })
    }

    /// Replaces the message that was tapped or, after a reply, that reply.
    pub async fn update(&self, message: &Message) -> Result<(), SendError> {
        let stage = &mut *self.stage.lock().await;
        if is_large(message) {
            self.defer(stage, Placement::InPlace, message.private).await;
        }
        match *stage {
            Stage::Unanswered => self.first(stage, UPDATE, message).await.map(drop),
            Stage::Thinking { .. } | Stage::Answered => self.fill(stage, message).await.map(drop),
            Stage::Lost => Err(LOST),
        }
    }

    /// Whether a first answer may have got through, in which case the token can edit it.
    pub async fn may_have_answered(&self) -> bool {
        matches!(*self.stage.lock().await, Stage::Thinking { .. } | Stage::Answered)
    }

    async fn defer(&self, stage: &mut Stage, placement: Placement, private: bool) {
        if *stage != Stage::Unanswered {
            return;
        }
        let flags = if private { MessageFlags::EPHEMERAL } else { MessageFlags::empty() };
        let (body, next) = match placement {
            Placement::NewMessage => {
                (json!({"type": THINKING, "data": {"flags": flags}}), Stage::Thinking { private })
            }
            Placement::InPlace => (json!({"type": ACKNOWLEDGE}), Stage::Answered),
        };
        let send = self.app.rest.send(
            Request::first_answer(self.id, &self.token, body).with_patience(self.time_left()),
        );
        if self.advance(stage, next, send).await.is_err() {
            tracing::warn!("could not ask Discord for more time");
        }
    }

    /// Sends `message` as the first answer. `kind` is `NEW_MESSAGE` or `UPDATE`.
    async fn first(
        &self,
        stage: &mut Stage,
        kind: u8,
        message: &Message,
    ) -> Result<Reply, SendError> {
        let request = |message: &Message| {
            let data = if kind == UPDATE { message.edit_body() } else { message.body() };
            let mut body = json!({"type": kind});
            body["data"] = data;
            Request::first_answer(self.id, &self.token, body)
                .with_files_of(message)
                .with_patience(self.time_left())
        };
        self.advance(stage, Stage::Answered, self.app.rest.send_message(message, request)).await
    }

    /// Sends a first answer. The stage becomes `next` if it may have got through.
    async fn advance(
        &self,
        stage: &mut Stage,
        next: Stage,
        send: impl Future<Output = Result<Reply, SendError>>,
    ) -> Result<Reply, SendError> {
        let outcome = if self.time_left().is_zero() { Err(LOST) } else { send.await };
        self.app.metrics.time_answer(self.time_taken());
        *stage = match &outcome {
            Ok(_) => next,
            Err(error) if error.is_about_the_message() => Stage::Unanswered,
            Err(error) if error.may_have_landed() => next,
            Err(_) => Stage::Lost,
        };
        outcome
    }

    /// Edits the original answer, which may be "thinking".
    async fn fill(&self, stage: &mut Stage, message: &Message) -> Result<Reply, SendError> {
        let request = |message: &Message| {
            Request::edit_answer(self.app.application, &self.token, message)
                .with_patience(FILL_PATIENCE)
        };
        let outcome = self.app.rest.send_message(message, request).await;
        // If Discord refused the message itself, the stage stays as it is, so that a line that says
        // what went wrong can still replace "thinking".
        if !outcome.as_ref().is_err_and(SendError::is_about_the_message) {
            *stage = Stage::Answered;
        }
        outcome
    }

    /// How long ago the interaction arrived.
    pub(super) fn time_taken(&self) -> Duration {
        self.received.elapsed()
    }

    /// How much longer Discord will accept a first answer.
    fn time_left(&self) -> Duration {
        InteractionToken::ANSWER_WINDOW.saturating_sub(self.time_taken())
    }
}

fn is_large(message: &Message) -> bool {
    message.files.iter().map(|file| file.bytes.len()).sum::<usize>() > LARGEST_FIRST_FILE
}
