//! Whether chat has pushed a tapped message up its channel.

use std::time::Duration;

use serde::Deserialize;
use tokio::time::timeout;

use super::Interaction;
use crate::{club::MessageId, discord::rest::Request};

/// How long to wait for the channel. It is short, because the answer to the tap waits too.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
struct Channel {
    last_message_id: Option<serenity::all::MessageId>,
}

impl Interaction {
    /// Whether the channel has a newer message than the one that was tapped. An interaction names
    /// its channel's last message, but serenity does not keep that, so this asks Discord for the
    /// channel. Where the bot cannot read it, no message counts as buried.
    pub async fn has_tapped_buried_message(&self) -> bool {
        let place = self.caller.place;
        if place.tokens_only || self.app.permissions.missing(place.channel).view_channel() {
            return false;
        }
        let last_message = async {
            let request = Request::channel(place.channel).with_patience(Duration::ZERO);
            let reply = self.app.rest.send(request).await.ok()?;
            Some(MessageId(reply.parse::<Channel>().ok()?.last_message_id?.into()))
        };
        let last_message = timeout(PATIENCE, last_message).await.ok().flatten();
        self.caller.message.is_some() && last_message > self.caller.message
    }
}
