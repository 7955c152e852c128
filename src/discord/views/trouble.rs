//! What players are told when something is wrong on our side.

use serenity::all::Permissions;

use crate::{club::Saved, discord::message::Message};

pub fn fault(saved: Saved) -> Message {
    Message::private(match saved {
        Saved::No => {
            "Something went wrong on my side, and that **did not count**. Nothing has changed, so please try again in a moment."
        }
        Saved::Unsure => {
            "Something went wrong on my side, and I can't tell whether that counted. `/board` will show where the game stands."
        }
        Saved::Yes => {
            "That **counted**, but something went wrong while I was showing it. It will catch up by itself."
        }
    })
}

/// For an action whose message someone else has already brought up to date.
pub fn done() -> Message {
    Message::private("Done.")
}

pub fn unknown_button() -> Message {
    Message::private("I don't know that button. `/board` brings a fresh board.")
}

pub fn unknown_command() -> Message {
    Message::private(
        "That command has changed. Restart Discord to get the new one, or see `/help`.",
    )
}

pub fn missing_permissions(missing: Permissions) -> Message {
    let names: Vec<_> =
        missing.get_permission_names().iter().map(|name| format!("**{name}**")).collect();
    Message::public(format!(
        "I lack {} here. You can play on, but I may not be able to keep boards up to date or send reminders until a moderator grants it.",
        names.join(", ")
    ))
}

pub fn cannot_post_boards() -> Message {
    Message::public(
        "I may not post in this channel, so pairings and boards won't appear by themselves. **In each round, use `/board` to get yours.**",
    )
}

pub fn unsendable() -> Message {
    Message::private(
        "Discord would not take my answer. It may be too large, or a filter in this server may have blocked it.",
    )
}
