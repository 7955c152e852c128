//! The REST requests that the bot makes, and what can come of them.

use std::time::Duration;

use anyhow::Context;
use reqwest::{Method, StatusCode};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use serenity::all::{ApplicationId, MessageFlags};

use super::message::{File, Message};
use crate::model::{ChannelId, MessageId, RequestId, Token};

pub const UNKNOWN_CHANNEL: u32 = 10003;
pub const UNKNOWN_MESSAGE: u32 = 10008;
pub const TOO_MANY_OLD_EDITS: u32 = 30046;
pub const ALREADY_ANSWERED: u32 = 40060;
pub const MISSING_PERMISSION: u32 = 50013;
pub const THREAD_ARCHIVED: u32 = 50083;
/// Too large, malformed, or blocked by AutoMod.
pub const UNSENDABLE: [u32; 3] = [40005, 50035, 200000];
pub const THREAD_EXISTS: u32 = 160004;

/// What a rate limit applies to.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Scope {
    Global,
    Channel(ChannelId, Method),
    Threads(ChannelId),
    Interaction(String),
}

impl Scope {
    /// Whether it counts towards the bot's global limit, as all but an interaction's requests do.
    pub fn is_paced(&self) -> bool {
        !matches!(self, Scope::Interaction(_))
    }
}

/// It has no `Debug`, because its path can hold a token.
pub struct Request<'a> {
    pub method: Method,
    pub path: String,
    pub scope: Scope,
    pub body: Value,
    pub file: Option<&'a File>,
    /// Whether sending it twice is as good as once.
    pub repeatable: bool,
    /// No attempt starts later than this.
    pub patience: Duration,
}

impl<'a> Request<'a> {
    fn new(
        method: Method,
        path: String,
        scope: Scope,
        body: Value,
        file: Option<&'a File>,
    ) -> Request<'a> {
        Request {
            method,
            path,
            scope,
            body,
            file,
            repeatable: true,
            patience: Duration::from_secs(3),
        }
    }

    /// A request made at start-up, which is worth a longer wait.
    pub fn set_up(method: Method, path: String, body: Value) -> Request<'a> {
        Request {
            patience: Duration::from_secs(120),
            ..Request::new(method, path, Scope::Global, body, None)
        }
    }

    pub fn first_answer(
        id: RequestId,
        token: &Token,
        body: Value,
        file: Option<&'a File>,
        time_left: Duration,
    ) -> Request<'a> {
        // Only a new message has an id that we don't know yet.
        let query = if body["type"] == 4 { "?with_response=true" } else { "" };
        let path = format!("/interactions/{id}/{}/callback{query}", token.secret);
        Request {
            patience: time_left,
            ..Request::new(Method::POST, path, Scope::Interaction(token.secret.clone()), body, file)
        }
    }

    fn by_token(
        method: Method,
        bot: ApplicationId,
        token: &Token,
        tail: &str,
        body: Value,
        file: Option<&'a File>,
    ) -> Request<'a> {
        Request::new(
            method,
            format!("/webhooks/{bot}/{}{tail}", token.secret),
            Scope::Interaction(token.secret.clone()),
            body,
            file,
        )
    }

    pub fn edit_answer(bot: ApplicationId, token: &Token, message: &'a Message) -> Request<'a> {
        Request::by_token(
            Method::PATCH,
            bot,
            token,
            "/messages/@original",
            message.edit_body(),
            message.file.as_ref(),
        )
    }

    pub fn delete_answer(bot: ApplicationId, token: &Token) -> Request<'a> {
        Request::by_token(Method::DELETE, bot, token, "/messages/@original", Value::Null, None)
    }

    pub fn follow_up(bot: ApplicationId, token: &Token, message: &'a Message) -> Request<'a> {
        Request {
            repeatable: false,
            ..Request::by_token(Method::POST, bot, token, "", message.body(), message.file.as_ref())
        }
    }

    fn in_channel(
        method: Method,
        channel: ChannelId,
        tail: &str,
        body: Value,
        file: Option<&'a File>,
    ) -> Request<'a> {
        Request::new(
            method.clone(),
            format!("/channels/{channel}{tail}"),
            Scope::Channel(channel, method),
            body,
            file,
        )
    }

    pub fn edit(channel: ChannelId, id: MessageId, message: &'a Message) -> Request<'a> {
        Request::in_channel(
            Method::PATCH,
            channel,
            &format!("/messages/{id}"),
            message.edit_body(),
            message.file.as_ref(),
        )
    }

    /// Discord answers a repeat of `nonce` with the first message, instead of making a second.
    pub fn post(channel: ChannelId, nonce: &str, message: &'a Message) -> Request<'a> {
        let mut body = message.body();
        (body["nonce"], body["enforce_nonce"]) = (nonce.into(), true.into());
        Request::in_channel(Method::POST, channel, "/messages", body, message.file.as_ref())
    }

    pub fn start_thread(channel: ChannelId, from: MessageId, name: &str) -> Request<'a> {
        const A_WEEK_IN_MINUTES: u32 = 7 * 24 * 60;
        let body = serde_json::json!({"name": name, "auto_archive_duration": A_WEEK_IN_MINUTES});
        Request::new(
            Method::POST,
            format!("/channels/{channel}/messages/{from}/threads"),
            Scope::Threads(channel),
            body,
            None,
        )
    }

    /// A first answer that hangs is given up while there is still time to send it again.
    pub fn time_limit(&self, is_retry: bool) -> Duration {
        const SLOWEST_UPLOAD: u64 = 100; // bytes a millisecond
        let upload = Duration::from_millis(
            self.file.map_or(0, |file| file.bytes.len() as u64) / SLOWEST_UPLOAD,
        );
        let hurried = self.path.starts_with("/interactions")
            && !is_retry
            && self.patience > Duration::from_secs(2);
        upload + Duration::from_millis(if hurried { 1500 } else { 5000 })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SendError {
    #[error("Discord refused with {status}, code {code}: {reason}")]
    Refused { status: StatusCode, code: u32, reason: String, may_have_landed: bool },
    /// It may work later, but not before `wait`.
    #[error("Discord did not answer, or asked us to wait")]
    Unavailable { wait: Duration, may_have_landed: bool },
}

impl SendError {
    pub fn code(&self) -> Option<u32> {
        match self {
            SendError::Refused { code, .. } => Some(*code),
            SendError::Unavailable { .. } => None,
        }
    }

    /// Whether some attempt could have taken effect, with only its answer lost.
    pub fn may_have_landed(&self) -> bool {
        match self {
            SendError::Refused { may_have_landed, .. }
            | SendError::Unavailable { may_have_landed, .. } => *may_have_landed,
        }
    }
}

/// The body of a request that worked.
pub struct Answer(pub Vec<u8>);

/// The little that we read of a message.
#[derive(Deserialize)]
pub struct Sent {
    id: serenity::all::MessageId,
    pub content: String,
    flags: Option<MessageFlags>,
}

impl Sent {
    pub fn id(&self) -> MessageId {
        MessageId(self.id.into())
    }

    pub fn is_private(&self) -> bool {
        self.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }
}

impl Answer {
    pub fn parse<T: DeserializeOwned>(&self) -> anyhow::Result<T> {
        serde_json::from_slice(&self.0)
            .context("Discord's answer is not what its documentation describes")
    }

    /// The message that was made or edited.
    pub fn message(&self) -> Result<Sent, SendError> {
        let body: Value = self.parse().unwrap_or_default();
        let message = body.pointer("/resource/message").unwrap_or(&body);
        Sent::deserialize(message)
            .map_err(|_| SendError::Unavailable { wait: Duration::ZERO, may_have_landed: true })
    }
}
