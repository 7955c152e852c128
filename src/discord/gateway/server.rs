//! A server that the bot is in, even if serenity cannot read all of its description.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{self as discord, Guild, Permissions};

use crate::{
    club::{ChannelId, GuildId},
    db::Timestamp,
};

/// The lists in a description that the bot has no use for.
const UNUSED: [&str; 7] = [
    "emojis",
    "stickers",
    "threads",
    "voice_states",
    "presences",
    "stage_instances",
    "guild_scheduled_events",
];

pub enum Server {
    Whole(Box<Guild>),
    /// This is enough to know that the bot is in it, but not to greet it.
    Outline(Outline),
}

#[derive(Deserialize)]
pub struct Outline {
    id: discord::GuildId,
    #[serde(default)]
    preferred_locale: String,
}

impl Server {
    /// Reads a description that serenity could not, without the parts that a greeting does not need.
    pub fn repair(mut description: Value, bot: discord::UserId) -> Option<Server> {
        let outline = Outline::deserialize(&description).ok()?;
        for list in UNUSED {
            description[list] = json!([]);
        }
        if let Some(members) = description["members"].as_array_mut() {
            members.retain(|member| member["user"]["id"] == bot.to_string());
        }
        let system_channel = description["system_channel_id"].clone();
        if let Some(channels) = description["channels"].as_array_mut() {
            channels.retain(|channel| channel["id"] == system_channel);
        }
        Some(match Guild::deserialize(&description) {
            Ok(guild) => Server::Whole(Box::new(guild)),
            Err(_) => Server::Outline(outline),
        })
    }

    pub fn id(&self) -> GuildId {
        match self {
            Server::Whole(guild) => GuildId(guild.id.into()),
            Server::Outline(outline) => GuildId(outline.id.into()),
        }
    }

    pub fn locale(&self) -> &str {
        match self {
            Server::Whole(guild) => &guild.preferred_locale,
            Server::Outline(outline) => &outline.preferred_locale,
        }
    }

    /// When it added the bot.
    pub fn joined_at(&self) -> Option<Timestamp> {
        let Server::Whole(guild) = self else { return None };
        Some(Timestamp(guild.joined_at.unix_timestamp() * 1000))
    }

    /// Its system channel, if it has one and `bot` may post there.
    pub fn channel_for_greetings(&self, bot: discord::UserId) -> Option<ChannelId> {
        let Server::Whole(guild) = self else { return None };
        let channel = guild.channels.get(&guild.system_channel_id?)?;
        let granted = guild.user_permissions_in(channel, guild.members.get(&bot)?);
        granted
            .contains(Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES)
            .then(|| ChannelId(channel.id.into()))
    }
}
