//! The greeting that a server gets when it adds the bot.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::Timestamp;

use crate::fake::*;

/// A server as Discord describes it, with its first channel as the system channel.
pub fn server(id: u64, joined: Duration, permissions: u64) -> Value {
    let joined_at =
        Timestamp::from_unix_timestamp(Timestamp::now().unix_timestamp() - joined.as_secs() as i64)
            .unwrap();
    let everyone = json!({
        "id": id.to_string(), "name": "@everyone", "permissions": permissions.to_string(), "position": 0, "color": 0,
        "colors": {"primary_color": 0}, "hoist": false, "managed": false, "mentionable": false, "flags": 0,
    });
    json!({
        "id": id.to_string(), "name": "A club", "owner_id": MODERATOR.id.to_string(), "joined_at": joined_at, "system_channel_id": (id + 1).to_string(),
        "channels": [{"id": (id + 1).to_string(), "type": 0, "name": "general", "position": 0, "permission_overwrites": []}],
        "roles": [everyone], "members": [OUTFLANK.member()], "member_count": 1, "large": false, "preferred_locale": "en-US",
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0, "nsfw_level": 0,
        "system_channel_flags": 0, "premium_tier": 0, "premium_progress_bar_enabled": false, "afk_timeout": 300,
        "emojis": [], "stickers": [], "features": [], "threads": [], "voice_states": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}

#[tokio::test]
async fn a_server_that_has_just_added_the_bot_is_greeted_once_if_it_may_post() {
    let mut discord = FakeDiscord::with_bot().await;
    let just_now = Duration::from_secs(5);
    let may_post = VIEW_CHANNEL | SEND_MESSAGES;
    let old = 4 << 22;
    let muted = 5 << 22;
    let without_channel = 6 << 22;
    let last = 7 << 22;
    let home = server(HOME, just_now, may_post);
    discord.event("GUILD_CREATE", HOME, home.clone());
    let welcome = discord.find_text("Hello").await;
    assert_eq!(
        (welcome.channel, welcome.labels()),
        (GENERAL, vec!["Play in private", "Puzzle", "Learn"])
    );

    discord.database.until_all_is_shown().await;
    discord.kill_and_restart_bot().await;
    discord.event("GUILD_CREATE", HOME, home);
    discord.event("GUILD_CREATE", old, server(old, Duration::from_secs(3600), may_post));
    discord.event("GUILD_CREATE", muted, server(muted, just_now, VIEW_CHANNEL));
    let mut details = server(without_channel, just_now, may_post);
    details["system_channel_id"] = Value::Null;
    discord.event("GUILD_CREATE", without_channel, details);
    let mut with_odd_member = server(last, just_now, may_post);
    with_odd_member["members"]
        .as_array_mut()
        .unwrap()
        .push(json!({"user": {"id": null}, "roles": 7}));
    discord.event("GUILD_CREATE", last, with_odd_member);
    discord.find(|message| message.channel == last + 1).await;
    discord.database.until_all_is_shown().await;
    assert_eq!(discord.messages(|_| true).len(), 2);

    assert_ne!(discord.tap(ANN, &welcome, "Play").await.whispering("Your move").id, welcome.id);
}
