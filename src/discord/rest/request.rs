//! The requests that the bot makes.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::ApplicationId;

use super::limits::Endpoint;
use crate::{
    club::{ChannelId, GuildId, InteractionId, MessageId, UserId, messages::InteractionToken},
    discord::message::{File, Message},
};

/// A request has no `Debug`, because its path can hold a token.
pub struct Request {
    pub(super) method: Method,
    pub(super) path: String,
    pub(super) route: Endpoint,
    pub(super) body: Value,
    pub(super) files: Vec<File>,
    /// Whether sending it twice is as good as once.
    pub(super) is_repeatable: bool,
    /// How long after the first attempt another may still be started.
    pub(super) patience: Duration,
    pub(super) first_answer_to: Option<InteractionId>,
}

impl Request {
    fn new(method: Method, path: String, route: Endpoint, body: Value) -> Request {
        Request {
            method,
            path,
            route,
            body,
            files: Vec::new(),
            is_repeatable: true,
            patience: Duration::from_secs(3),
            first_answer_to: None,
        }
    }

    pub fn with_patience(self, patience: Duration) -> Request {
        Request { patience, ..self }
    }

    pub fn with_files_of(self, message: &Message) -> Request {
        Request { files: message.files.clone(), ..self }
    }

    pub fn application() -> Request {
        Request::new(
            Method::GET,
            "/applications/@me".into(),
            Endpoint::of_bot("application", 0),
            Value::Null,
        )
    }

    pub fn gateway() -> Request {
        Request::new(
            Method::GET,
            "/gateway/bot".into(),
            Endpoint::of_bot("gateway", 0),
            Value::Null,
        )
    }

    /// Asked once, to see whether the API works. It needs the token, because `GET /gateway`, which
    /// does not, may answer while every other route is down.
    pub(super) fn probe() -> Request {
        Request::new(Method::GET, "/users/@me".into(), Endpoint::of_bot("probe", 0), Value::Null)
            .with_patience(Duration::ZERO)
    }

    pub fn channel(channel: ChannelId) -> Request {
        let route = Endpoint::of_bot("channel", channel.0);
        Request::new(Method::GET, format!("/channels/{channel}"), route, Value::Null)
    }

    /// The first messages that were made in a channel after an interaction was. See
    /// <https://discord.com/developers/docs/resources/message#get-channel-messages>.
    pub fn messages_after(channel: ChannelId, interaction: InteractionId) -> Request {
        // An answer comes within three seconds, and no channel gets more messages in that time.
        const MOST_MESSAGES: u8 = 50;
        let path =
            format!("/channels/{channel}/messages?after={interaction}&limit={MOST_MESSAGES}");
        Request::new(Method::GET, path, Endpoint::of_bot("history", channel.0), Value::Null)
    }

    pub fn member(guild: GuildId, user: UserId) -> Request {
        let path = format!("/guilds/{guild}/members/{user}");
        Request::new(Method::GET, path, Endpoint::of_bot("member", guild.0), Value::Null)
    }

    pub fn roles(guild: GuildId) -> Request {
        let path = format!("/guilds/{guild}/roles");
        Request::new(Method::GET, path, Endpoint::of_bot("roles", guild.0), Value::Null)
    }

    pub fn list_commands(bot: ApplicationId) -> Request {
        let path = format!("/applications/{bot}/commands?with_localizations=true");
        Request::new(Method::GET, path, Endpoint::of_bot("list commands", 0), Value::Null)
    }

    pub fn register_commands(bot: ApplicationId, commands: Value) -> Request {
        Request::new(
            Method::PUT,
            format!("/applications/{bot}/commands"),
            Endpoint::of_bot("register commands", 0),
            commands,
        )
    }

    pub fn first_answer(id: InteractionId, token: &InteractionToken, body: Value) -> Request {
        // Only a new message has an id that we don't know yet.
        let query = if body["type"] == 4 { "?with_response=true" } else { "" };
        let path = format!("/interactions/{id}/{}/callback{query}", token.secret);
        let request =
            Request::new(Method::POST, path, Endpoint::of_token("first answer", token), body);
        Request { first_answer_to: Some(id), ..request }
    }

    pub fn edit_answer(bot: ApplicationId, token: &InteractionToken, message: &Message) -> Request {
        let path = format!("/webhooks/{bot}/{}/messages/@original", token.secret);
        Request::new(
            Method::PATCH,
            path,
            Endpoint::of_token("edit answer", token),
            message.edit_body(),
        )
        .with_files_of(message)
    }

    pub fn delete_answer(bot: ApplicationId, token: &InteractionToken) -> Request {
        let path = format!("/webhooks/{bot}/{}/messages/@original", token.secret);
        Request::new(Method::DELETE, path, Endpoint::of_token("delete answer", token), Value::Null)
    }

    pub fn follow_up(bot: ApplicationId, token: &InteractionToken, message: &Message) -> Request {
        let path = format!("/webhooks/{bot}/{}", token.secret);
        let request = Request::new(
            Method::POST,
            path,
            Endpoint::of_token("follow up", token),
            message.body(),
        );
        Request { is_repeatable: false, ..request.with_files_of(message) }
    }

    pub fn edit_follow_up(
        bot: ApplicationId,
        token: &InteractionToken,
        id: MessageId,
        message: &Message,
    ) -> Request {
        let path = format!("/webhooks/{bot}/{}/messages/{id}", token.secret);
        Request { path, ..Request::edit_answer(bot, token, message) }
    }

    pub fn delete_follow_up(
        bot: ApplicationId,
        token: &InteractionToken,
        id: MessageId,
    ) -> Request {
        let path = format!("/webhooks/{bot}/{}/messages/{id}", token.secret);
        Request { path, ..Request::delete_answer(bot, token) }
    }

    pub fn open_dm(user: UserId) -> Request {
        let body = json!({"recipient_id": user.to_string()});
        Request::new(
            Method::POST,
            "/users/@me/channels".into(),
            Endpoint::of_bot("open dm", 0),
            body,
        )
    }

    pub fn edit(channel: ChannelId, id: MessageId, message: &Message) -> Request {
        let path = format!("/channels/{channel}/messages/{id}");
        Request::new(Method::PATCH, path, Endpoint::of_bot("edit", channel.0), message.edit_body())
            .with_files_of(message)
    }

    pub fn delete(channel: ChannelId, id: MessageId) -> Request {
        Request::new(
            Method::DELETE,
            format!("/channels/{channel}/messages/{id}"),
            Endpoint::of_bot("delete", channel.0),
            Value::Null,
        )
    }

    /// Discord answers a repeat of `nonce` with the first message, instead of making a second:
    /// <https://discord.com/developers/docs/resources/message#create-message>
    pub fn post(channel: ChannelId, nonce: &str, message: &Message) -> Request {
        let mut body = message.body();
        body["nonce"] = nonce.into();
        body["enforce_nonce"] = true.into();
        Request::new(
            Method::POST,
            format!("/channels/{channel}/messages"),
            Endpoint::of_bot("post", channel.0),
            body,
        )
        .with_files_of(message)
    }

    pub fn start_thread(channel: ChannelId, from: MessageId, name: &str) -> Request {
        const A_WEEK_IN_MINUTES: u32 = 7 * 24 * 60;
        let body = json!({"name": name, "auto_archive_duration": A_WEEK_IN_MINUTES});
        Request::new(
            Method::POST,
            format!("/channels/{channel}/messages/{from}/threads"),
            Endpoint::of_bot("start thread", channel.0),
            body,
        )
    }

    pub fn archive_thread(thread: ChannelId) -> Request {
        Request::new(
            Method::PATCH,
            format!("/channels/{thread}"),
            Endpoint::of_bot("archive", thread.0),
            json!({"archived": true}),
        )
    }

    /// This outlasts the three seconds of a first answer, which may count however slow it is.
    pub(super) fn time_limit(&self) -> Duration {
        const WITHOUT_FILES: Duration = Duration::from_secs(5);
        const SLOWEST_BYTES_A_MILLISECOND: u64 = 100;
        let bytes: u64 = self.files.iter().map(|file| file.bytes.len() as u64).sum();
        WITHOUT_FILES + Duration::from_millis(bytes / SLOWEST_BYTES_A_MILLISECOND)
    }
}
