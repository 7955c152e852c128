//! Answering one interaction, whichever stage it has reached.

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

const NEW_MESSAGE: u8 = 4;
const THINKING: u8 = 5;
const ACKNOWLEDGE: u8 = 6;
const UPDATE: u8 = 7;

/// With a larger file, a first answer might not be uploaded within its three seconds.
const LARGEST_FIRST_FILE: usize = 64 << 10;
/// Someone is watching "thinking", so filling it in waits out more than other requests do.
const FILL_PATIENCE: Duration = Duration::from_secs(12);
const LOST: SendError = SendError::Unavailable { wait: Duration::ZERO, may_have_landed: false };

/// Where an answer goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    NewMessage,
    /// It replaces the message that was tapped.
    InPlace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// Discord shows "thinking", and its privacy can no longer change.
    Thinking {
        private: bool,
    },
    /// A first answer got through, or may have.
    Answered,
    /// None did, so the token is dead.
    Lost,
}

pub struct Landed {
    pub message: MessageId,
    /// Whether the interaction's token can edit it later.
    pub is_original: bool,
    /// Where the bot is only a guest, Discord may make a public answer private.
    pub is_private: bool,
}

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

    /// Keeps "thinking" private, should it come to that.
    pub fn expect_private(&self) {
        self.expects_private.store(true, Ordering::Relaxed);
    }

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
                // Filling in "thinking" can neither change its privacy nor notify anyone.
                if std::mem::replace(stage, Stage::Answered) != Stage::Answered {
                    let deleted =
                        rest.send(Request::delete_answer(*application, &self.token)).await;
                    deleted.map(drop).or_else(|error| {
                        if error.cause() == Some(ApiFault::UnknownMessage) {
                            Ok(())
                        } else {
                            Err(error)
                        }
                    })?;
                }
                (
                    rest.send_message(message, |message| {
                        Request::follow_up(*application, &self.token, message)
                    })
                    .await?,
                    false,
                )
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

    /// Whether the token may be good for edits.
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

    /// Sends a first answer, and moves to the stage that its outcome means.
    async fn advance(
        &self,
        stage: &mut Stage,
        next: Stage,
        send: impl Future<Output = Result<Reply, SendError>>,
    ) -> Result<Reply, SendError> {
        let outcome = if self.time_left().is_zero() { Err(LOST) } else { send.await };
        self.app.metrics.time_answer(self.received.elapsed());
        *stage = match &outcome {
            Ok(_) => next,
            Err(error) if error.is_about_the_message() => Stage::Unanswered,
            Err(error) if error.may_have_landed() => next,
            Err(_) => Stage::Lost,
        };
        outcome
    }

    async fn fill(&self, stage: &mut Stage, message: &Message) -> Result<Reply, SendError> {
        let request = |message: &Message| {
            Request::edit_answer(self.app.application, &self.token, message)
                .with_patience(FILL_PATIENCE)
        };
        let outcome = self.app.rest.send_message(message, request).await;
        // "Thinking" is still there to be replaced by a line that says what went wrong.
        if !outcome.as_ref().is_err_and(SendError::is_about_the_message) {
            *stage = Stage::Answered;
        }
        outcome
    }

    fn time_left(&self) -> Duration {
        InteractionToken::ANSWER_WINDOW.saturating_sub(self.received.elapsed())
    }
}

fn is_large(message: &Message) -> bool {
    message.files.iter().map(|file| file.bytes.len()).sum::<usize>() > LARGEST_FIRST_FILE
}
