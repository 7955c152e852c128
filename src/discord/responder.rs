//! Answering one interaction, whichever stage it has reached.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use serde_json::{Value, json};
use serenity::all::MessageFlags;
use tokio::{sync::Mutex, time::Instant};

use super::{
    App,
    message::{File, Message},
    request::{ALREADY_ANSWERED, Answer, Request, SendError, UNSENDABLE},
};
use crate::model::{MessageId, RequestId, Token};

const NEW_MESSAGE: u8 = 4;
const THINKING: u8 = 5;
const ACKNOWLEDGE: u8 = 6;
const UPDATE: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// Discord shows "thinking", and its privacy can no longer change.
    Thinking {
        private: bool,
    },
    Answered,
    /// No first answer got through, so the token is dead.
    Lost,
}

/// Where an answer went.
pub struct Landed {
    pub message: MessageId,
    /// Whether the interaction's token can edit it later.
    pub is_original: bool,
}

pub struct Responder {
    app: Arc<App>,
    id: RequestId,
    token: Token,
    received: Instant,
    stage: Mutex<Stage>,
    private: AtomicBool,
}

impl Responder {
    pub fn new(app: Arc<App>, id: RequestId, token: Token) -> Responder {
        Responder {
            app,
            id,
            token,
            received: Instant::now(),
            stage: Mutex::new(Stage::Unanswered),
            private: false.into(),
        }
    }

    /// Keeps "thinking" private, should it come to that.
    pub fn expect_private(&self) {
        self.private.store(true, Ordering::Relaxed);
    }

    /// Buys time for an answer that will be a new message.
    pub async fn think(&self) {
        let private = self.private.load(Ordering::Relaxed);
        let flags = if private { MessageFlags::EPHEMERAL } else { MessageFlags::empty() };
        self.stall(
            json!({"type": THINKING, "data": {"flags": flags}}),
            Stage::Thinking { private },
        )
        .await;
    }

    /// Buys time for an answer that will change the tapped message.
    pub async fn acknowledge(&self) {
        self.stall(json!({"type": ACKNOWLEDGE}), Stage::Answered).await;
    }

    async fn stall(&self, body: Value, next: Stage) {
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Unanswered && self.first(&mut stage, body, None, next).await.is_err() {
            tracing::warn!("could not ask Discord for more time");
        }
    }

    /// Sends a new message.
    pub async fn reply(&self, message: &Message) -> Result<Landed, SendError> {
        let App { sender, application, .. } = &*self.app;
        let mut stage = self.stage.lock().await;
        let landed = |answer: Answer, is_original| {
            Ok(Landed { message: answer.message()?.id(), is_original })
        };
        match *stage {
            Stage::Unanswered => {
                let body = json!({"type": NEW_MESSAGE, "data": message.body()});
                return landed(
                    self.first(&mut stage, body, message.file.as_ref(), Stage::Answered).await?,
                    true,
                );
            }
            Stage::Thinking { private }
                if private == message.private && message.ping.is_empty() =>
            {
                *stage = Stage::Answered;
                return landed(self.fill(message).await?, true);
            }
            // Filling in "thinking" can neither change its privacy nor notify anyone.
            Stage::Thinking { .. } => {
                *stage = Stage::Answered;
                sender.send(Request::delete_answer(*application, &self.token)).await?;
            }
            Stage::Answered => {}
            Stage::Lost => return Err(LOST),
        }
        landed(sender.send(Request::follow_up(*application, &self.token, message)).await?, false)
    }

    /// Replaces the message that was tapped or, after a reply, that reply.
    pub async fn update(&self, message: &Message) -> Result<(), SendError> {
        let mut stage = self.stage.lock().await;
        match *stage {
            Stage::Unanswered => {
                let body = json!({"type": UPDATE, "data": message.edit_body()});
                self.first(&mut stage, body, message.file.as_ref(), Stage::Answered).await.map(drop)
            }
            Stage::Thinking { .. } | Stage::Answered => {
                *stage = Stage::Answered;
                self.fill(message).await.map(drop)
            }
            Stage::Lost => Err(LOST),
        }
    }

    /// Whether the token may be good for edits.
    pub async fn is_answered(&self) -> bool {
        *self.stage.lock().await == Stage::Answered
    }

    /// Someone is watching "thinking", so this waits out more than other requests do.
    async fn fill(&self, message: &Message) -> Result<Answer, SendError> {
        let edit = Request::edit_answer(self.app.application, &self.token, message);
        self.app.sender.send(Request { patience: Duration::from_secs(12), ..edit }).await
    }

    async fn first(
        &self,
        stage: &mut Stage,
        body: Value,
        file: Option<&File>,
        next: Stage,
    ) -> Result<Answer, SendError> {
        let time_left = Token::ANSWER_WINDOW.saturating_sub(self.received.elapsed());
        if time_left.is_zero() {
            *stage = Stage::Lost;
            return Err(LOST);
        }
        let outcome = self
            .app
            .sender
            .send(Request::first_answer(self.id, &self.token, body, file, time_left))
            .await;
        self.app.metrics.time_answer(self.received.elapsed());
        *stage = match &outcome {
            Ok(_) => next,
            Err(error)
                if error.may_have_landed()
                    && error.code().is_none_or(|code| code == ALREADY_ANSWERED) =>
            {
                next
            }
            Err(error) if error.code().is_some_and(|code| UNSENDABLE.contains(&code)) => {
                Stage::Unanswered
            }
            Err(_) => Stage::Lost,
        };
        outcome
    }
}

const LOST: SendError = SendError::Unavailable { wait: Duration::ZERO, may_have_landed: false };
