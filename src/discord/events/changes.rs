//! Events that tell of servers, channels and roles that have changed or gone.

use anyhow::Result;
use serenity::all::{self as discord, FullEvent, GuildChannel, Permissions, Ready};

use super::membership;
use crate::{
    club::{
        ChannelId, GuildId, UserId, messages,
        server::{
            NEW_FOR,
            actions::departures::{Greeting, PresentServer},
        },
        uptime::Shard,
    },
    db::Timestamp,
    discord::{app::App, gateway::Server},
    text::Language,
};

/// Notes in memory which servers an event says that the bot is in, or is no longer in.
pub fn note_servers(app: &App, event: &FullEvent) {
    match event {
        FullEvent::Ready { data_about_bot: ready } => {
            let present = ready.guilds.iter().map(|guild| GuildId(guild.id.into())).collect();
            app.servers.list(shard_of(ready), &present);
        }
        // An unavailable server is in an outage, and will be back.
        FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
            app.servers.set(GuildId(incomplete.id.into()), false);
        }
        _ => {}
    }
}

/// Stores what an event changes, once `note_servers` has seen it.
pub async fn apply(app: &App, event: &FullEvent) {
    if let Err(error) = try_to_apply(app, event).await {
        tracing::error!(event = event.snake_case_name(), "{error:#}");
    }
}

async fn try_to_apply(app: &App, event: &FullEvent) -> Result<()> {
    let now = Timestamp::now();
    let guild = |id: discord::GuildId| GuildId(id.into());
    let channel = |id: discord::ChannelId| ChannelId(id.into());
    match event {
        FullEvent::Ready { data_about_bot } => ready(app, data_about_bot).await,
        FullEvent::ChannelDelete { channel: gone, .. } => {
            membership::channel_deleted(app, guild(gone.guild_id), channel(gone.id)).await;
        }
        FullEvent::ThreadDelete { thread: gone, .. } => {
            membership::channel_deleted(app, guild(gone.guild_id), channel(gone.id)).await;
        }
        FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
            membership::removed(app, guild(incomplete.id)).await;
        }
        FullEvent::ChannelUpdate { new, .. } => {
            app.permissions.reconsider(channel(new.id), surely_denied(new), now).await?;
        }
        FullEvent::GuildRoleUpdate { new: role, .. } => {
            app.permissions.reconsider_server(guild(role.guild_id), role.permissions, now).await?;
        }
        // With no privileged intent this comes only for the bot, as when it is given a role.
        FullEvent::GuildMemberUpdate { event, .. } => {
            app.permissions
                .reconsider_server(guild(event.guild_id), Permissions::all(), now)
                .await?;
        }
        FullEvent::ThreadUpdate { new, .. } => {
            messages::unblock(&app.db, channel(new.id), now).await?
        }
        _ => {}
    }
    Ok(())
}

/// What one overwrite denies to everyone, another may allow to a role of the bot's.
fn surely_denied(channel: &GuildChannel) -> Permissions {
    let overwrites = || channel.permission_overwrites.iter();
    let denied: Permissions = overwrites().map(|overwrite| overwrite.deny).collect();
    let allowed: Permissions = overwrites().map(|overwrite| overwrite.allow).collect();
    denied - allowed
}

/// Keeps the little that is stored of a server, since thousands may have to wait their turn.
pub fn summarise(app: &App, server: &Server) -> PresentServer {
    let lately_joined = server.joined_at().filter(|&at| Timestamp::now().since(at) < NEW_FOR);
    let greeting = lately_joined.and_then(|joined_at| {
        let channel = server.channel_for_greetings(app.user())?;
        Some(Greeting { channel, joined_at })
    });
    PresentServer { id: server.id(), locale: Language::of_locale(server.locale()), greeting }
}

async fn ready(app: &App, ready: &Ready) {
    let shard = shard_of(ready);
    tracing::info!(
        shard = shard.number,
        servers = ready.guilds.len(),
        "connected as {}",
        ready.user.name
    );
    membership::listed(app, UserId(ready.user.id.into()), shard).await;
}

fn shard_of(ready: &Ready) -> Shard {
    let (number, total) = ready.shard.map_or((0, 1), |info| (info.id.0, info.total));
    Shard { number, total }
}
