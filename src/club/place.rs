//! Where something happens in Discord.

use crate::{
    club::{ChannelId, GuildId},
    db::{Flag, Values},
};

/// A channel, a thread, or direct messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, sqlx::FromRow)]
pub struct Place {
    #[sqlx(rename = "guild_id")]
    pub guild: Option<GuildId>,
    #[sqlx(rename = "channel_id")]
    pub channel: ChannelId,
    /// The channel that holds this one, if it is a thread.
    #[sqlx(rename = "parent_id")]
    pub parent: Option<ChannelId>,
    /// Whether the bot is there only through someone's own install, so that nothing but an
    /// interaction's token reaches it.
    #[sqlx(try_from = "Flag")]
    pub tokens_only: bool,
}

impl Place {
    /// A channel that the bot is in or, with no server, its direct messages with someone.
    pub fn new(guild: Option<GuildId>, channel: ChannelId) -> Place {
        Place { guild, channel, parent: None, tokens_only: false }
    }

    /// The server that this place is in, if that server has added the bot.
    pub fn server(self) -> Option<GuildId> {
        if self.tokens_only { None } else { self.guild }
    }

    pub fn is_dm_with_bot(self) -> bool {
        self.guild.is_none() && !self.tokens_only
    }

    /// The number whose remainder picks this place's shard. Shard 0 has all that is outside the
    /// bot's servers.
    pub fn shard_key(self) -> i64 {
        self.server().map_or(0, GuildId::shard_key)
    }

    /// Whether the two places are in one server or, outside servers, are one conversation.
    pub fn shares_members_with(self, other: Place) -> bool {
        self.guild == other.guild && (self.guild.is_some() || self.channel == other.channel)
    }

    /// The columns that hold a place, in whichever table.
    pub fn values(self) -> Values {
        Values::default()
            .with("guild_id", self.guild)
            .with("channel_id", self.channel)
            .with("parent_id", self.parent)
            .with("tokens_only", Flag::from(self.tokens_only))
            .with("shard_key", self.shard_key())
    }
}
