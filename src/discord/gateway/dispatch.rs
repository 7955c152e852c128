//! Parsing an event and handing it to the handler.

use std::{panic::AssertUnwindSafe, sync::Arc};

use futures_util::FutureExt;
use serde::Deserialize;
use serde_json::{Value, from_value};
use serenity::all::{
    Context, FullEvent, GuildRoleUpdateEvent, InteractionId, InteractionType, MessageId,
    ShardManager,
};

use super::{Handler, repair, server::Server};

#[derive(Clone)]
pub struct Dispatcher {
    pub handler: Arc<dyn Handler>,
    pub context: Context,
    pub manager: Arc<ShardManager>,
}

/// All that it takes to answer an interaction.
#[derive(Deserialize)]
struct Answerable {
    id: InteractionId,
    token: String,
    #[serde(rename = "type")]
    kind: InteractionType,
}

impl Dispatcher {
    pub fn dispatch(&self, name: &str, data: Value) {
        if name == "INTERACTION_CREATE" {
            return self.interaction(data);
        }
        let read = match name {
            "GUILD_CREATE" => Server::read(data).map(|server| self.server(server)),
            _ => {
                parse(name, data).map(|event| event.into_iter().for_each(|event| self.event(event)))
            }
        };
        if let Err(error) = read {
            tracing::warn!("cannot read a {name} event: {error}");
        }
    }

    fn server(&self, server: Server) {
        let handler = self.handler.clone();
        start(async move { handler.server(server).await });
    }

    fn event(&self, event: FullEvent) {
        let handler = self.handler.clone();
        start(async move { handler.event(event).await });
    }

    fn interaction(&self, mut data: Value) {
        // serenity does not keep this.
        let last_message = MessageId::deserialize(&data["channel"]["last_message_id"]).ok();
        let error = match repair::parse(&mut data) {
            Ok(interaction) => {
                let Dispatcher { handler, context, manager } = self.clone();
                return start(async move {
                    handler.interaction(context, &manager, interaction, last_message).await
                });
            }
            Err(error) => error.to_string(),
        };
        let Ok(Answerable { id, token, kind }) = from_value(data) else {
            return tracing::error!("cannot read or answer an interaction");
        };
        // The parser quotes the value that it did not expect.
        tracing::error!(%id, ?kind, "cannot read an interaction: {}", error.replace(&token, "…"));
        let handler = self.handler.clone();
        start(async move { handler.unreadable(id, token, kind).await });
    }
}

/// Any other event is skipped unparsed.
fn parse(name: &str, data: Value) -> serde_json::Result<Option<FullEvent>> {
    Ok(Some(match name {
        "READY" => FullEvent::Ready { data_about_bot: from_value(data)? },

        "GUILD_DELETE" => FullEvent::GuildDelete { incomplete: from_value(data)?, full: None },
        "GUILD_ROLE_UPDATE" => FullEvent::GuildRoleUpdate {
            old_data_if_available: None,
            new: from_value::<GuildRoleUpdateEvent>(data)?.role,
        },
        "GUILD_MEMBER_UPDATE" => FullEvent::GuildMemberUpdate {
            old_if_available: None,
            new: None,
            event: from_value(data)?,
        },
        "CHANNEL_UPDATE" => FullEvent::ChannelUpdate { old: None, new: from_value(data)? },
        "CHANNEL_DELETE" => FullEvent::ChannelDelete { channel: from_value(data)?, messages: None },
        "THREAD_UPDATE" => FullEvent::ThreadUpdate { old: None, new: from_value(data)? },
        "THREAD_DELETE" => {
            FullEvent::ThreadDelete { thread: from_value(data)?, full_thread_data: None }
        }
        _ => return Ok(None),
    }))
}

/// Runs `work` here up to its first wait, and the rest as a task. A task alone might not have begun
/// by the time that the next heartbeat's answer is read.
fn start(work: impl Future<Output = ()> + Send + 'static) {
    // The panic hook logs a panic, and the shard must outlive it.
    let mut work = Box::pin(AssertUnwindSafe(work).catch_unwind().map(drop));
    if work.as_mut().now_or_never().is_none() {
        tokio::spawn(work);
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::{mpsc, oneshot};

    use super::*;

    #[tokio::test]
    async fn work_has_begun_once_it_is_started_and_its_panic_stays_its_own() {
        start(async { panic!("in the handler") });
        let ((steps, mut taken), (go_on, wait)) = (mpsc::unbounded_channel(), oneshot::channel());
        start(async move {
            steps.send("begun").unwrap();
            steps.send(wait.await.unwrap()).unwrap();
        });
        assert_eq!(taken.try_recv(), Ok("begun"));
        go_on.send("ended").unwrap();
        assert_eq!(taken.recv().await, Some("ended"));
    }
}
