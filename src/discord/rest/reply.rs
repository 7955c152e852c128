//! Discord's answer to a request that worked.

use std::time::Duration;

use anyhow::Context;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use serenity::all::MessageFlags;

use super::error::SendError;
use crate::club::MessageId;

/// The body of a request that worked.
pub struct Reply(pub(super) Vec<u8>);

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

impl Reply {
    pub fn parse<T: DeserializeOwned>(&self) -> anyhow::Result<T> {
        serde_json::from_slice(&self.0)
            .context("Discord's answer is not what its documentation describes")
    }

    /// The message that was made or edited.
    pub fn message(&self) -> Result<Sent, SendError> {
        let body: Value = serde_json::from_slice(&self.0).unwrap_or_default();
        let message = body.pointer("/resource/message").unwrap_or(&body);
        Sent::deserialize(message)
            .map_err(|_| SendError::Unavailable { wait: Duration::ZERO, may_have_landed: true })
    }
}
