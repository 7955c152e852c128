//! Reads who is asking, where and when, from the interaction that Discord sent:
//! <https://discord.com/developers/docs/interactions/receiving-and-responding#interaction-object>.

use std::time::Duration;

use serenity::all::{
    self as discord, AuthorizingIntegrationOwner, CommandInteraction, ComponentInteraction,
    InteractionContext, Member, PartialChannel, User,
};

use crate::{
    club::{
        Caller, ChannelId, GuildId, InteractionId, MessageId, Place, UserId,
        messages::{InteractionToken, PostingAllowance},
        player::Language,
    },
    db::Timestamp,
    discord::rest::time,
};

/// No interaction takes longer than this to arrive. If its id says that it did, the bot's clock is
/// wrong.
const OLDEST: Duration = Duration::from_secs(60);

/// What commands and taps have in common.
pub struct Arrival<'a> {
    pub id: InteractionId,
    token: &'a str,
    user: &'a User,
    member: Option<&'a Member>,
    guild: Option<discord::GuildId>,
    channel: discord::ChannelId,
    channel_details: Option<&'a PartialChannel>,
    installs: &'a [AuthorizingIntegrationOwner],
    context: Option<InteractionContext>,
    locale: &'a str,
    guild_locale: Option<&'a str>,
    tapped: Option<discord::MessageId>,
}

/// Builds an `Arrival` from a command or a tap. serenity gives them the same fields, but no common
/// type.
macro_rules! arrival {
    ($interaction:expr, $member:expr, $tapped:expr) => {
        Arrival {
            id: InteractionId($interaction.id.into()),
            token: &$interaction.token,
            user: &$interaction.user,
            member: $member,
            guild: $interaction.guild_id,
            channel: $interaction.channel_id,
            channel_details: $interaction.channel.as_ref(),
            installs: &$interaction.authorizing_integration_owners.0,
            context: $interaction.context,
            locale: &$interaction.locale,
            guild_locale: $interaction.guild_locale.as_deref(),
            tapped: $tapped,
        }
    };
}

impl<'a> Arrival<'a> {
    pub fn of_command(command: &'a CommandInteraction) -> Arrival<'a> {
        arrival!(command, command.member.as_deref(), None)
    }

    pub fn of_tap(tap: &'a ComponentInteraction) -> Arrival<'a> {
        arrival!(tap, tap.member.as_ref(), Some(tap.message.id))
    }

    /// When the person acted, as far as that can be told.
    pub fn made_at(&self, now: Timestamp) -> Timestamp {
        made_at(self.id, now)
    }

    pub(super) fn caller(&self, posting: PostingAllowance, now: Timestamp) -> Caller {
        let thread = self.channel_details.filter(|channel| channel.thread_metadata.is_some());
        let permissions = self.member.and_then(|member| member.permissions);
        let is_on_an_account = |install: &AuthorizingIntegrationOwner| {
            matches!(install, AuthorizingIntegrationOwner::UserInstall(_))
        };
        let is_user_install =
            !self.installs.is_empty() && self.installs.iter().all(is_on_an_account);
        let guild_locale = if is_user_install { None } else { self.guild_locale };
        Caller {
            user: UserId(self.user.id.into()),
            // This is not their nickname, which belongs to one server and would be shown in others.
            name: self.user.display_name().to_owned(),
            is_moderator: permissions
                .is_some_and(|granted| granted.manage_guild() || granted.administrator()),
            place: Place {
                guild: self.guild.map(|id| GuildId(id.into())),
                channel: ChannelId(self.channel.into()),
                parent: thread.and_then(|thread| thread.parent_id).map(|id| ChannelId(id.into())),
                tokens_only: is_user_install && self.context != Some(InteractionContext::BotDm),
            },
            client_language: Language::of_locale(self.locale),
            server_locale: guild_locale.map(Language::of_locale),
            acted_at: made_at(self.id, now),
            now,
            ends_downtime: None,
            luck: fastrand::u64(..),
            token: InteractionToken { secret: self.token.to_owned(), issued_at: now },
            interaction: self.id,
            is_command: self.tapped.is_none(),
            message: self.tapped.map(|id| MessageId(id.into())),
            receipt: Default::default(),
            posting,
        }
    }
}

/// The time that Discord put in the id, or `now` if that time is not believable. See
/// <https://discord.com/developers/docs/reference#snowflakes>.
fn made_at(id: InteractionId, now: Timestamp) -> Timestamp {
    let made = time::made_at(id.0);
    if (now - OLDEST..now).contains(&made) { made } else { now }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_counts_from_when_discord_made_it_unless_that_is_not_believable() {
        let now = Timestamp(1_800_000_000_000);
        let age = |milliseconds: i64| {
            now.0 - made_at(InteractionId((now.0 - milliseconds - time::made_at(0).0) << 22), now).0
        };
        assert_eq!([700, 59_000, 61_000, -500].map(age), [700, 59_000, 0, 0]);
    }
}
