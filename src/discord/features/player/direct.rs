//! The "Tell me by DM" button. Nobody is sent a direct message until they have asked for them here.

use serde::Deserialize;

use crate::{
    club::{ChannelId, Failure, Outcome, Refusal, game, player},
    discord::{
        interaction::Interaction,
        message::{Button, ButtonId, Message},
        rest::{Request, SendError},
    },
    text::{Language, text},
};

#[derive(Deserialize)]
struct Opened {
    id: serenity::all::ChannelId,
}

pub fn button(language: Language) -> Button {
    Button::new(text!(language, "button-tell-by-dm"), ButtonId::Dms(true))
}

/// Switches direct messages on or off, and tells the caller so.
pub async fn switch(interaction: &Interaction, on: bool) -> Outcome<()> {
    interaction.responder.expect_private();
    set(interaction, on).await?;
    interaction.say(Message { private: true, ..view(interaction.language, on) }).await;
    Ok(())
}

/// Switches direct messages on or off, and leaves the answer to whoever called it.
pub async fn set(interaction: &Interaction, on: bool) -> Outcome<()> {
    interaction.admit_work()?;
    let known =
        player::dm_channel(&mut interaction.db().read().await?, interaction.caller.user).await?;
    let channel = match known {
        _ if !on => None,
        Some(channel) => Some(channel),
        None if interaction.caller.place.is_dm_with_bot() => Some(interaction.caller.place.channel),
        None => Some(open(interaction).await?),
    };
    game::actions::direct::set(interaction.db(), &interaction.caller, channel).await
}

/// Opens a conversation with the caller and sends a first message, because Discord opens one with
/// anyone and only refuses when a message is sent. See
/// <https://discord.com/developers/docs/resources/user#create-dm>.
async fn open(interaction: &Interaction) -> Outcome<ChannelId> {
    let failure = |error: SendError| match error {
        SendError::Refused { .. } => Refusal::DmRefused.into(),
        SendError::Unavailable { .. } => Failure::Fault(error.into()),
    };
    let opened = interaction
        .app
        .rest
        .send(Request::open_dm(interaction.caller.user))
        .await
        .map_err(failure)?;
    let channel = ChannelId(opened.parse::<Opened>()?.id.into());
    let nonce = format!("{:x}", interaction.caller.luck);
    let first = Request::post(channel, &nonce, &view(interaction.language, true));
    interaction.app.rest.send(first).await.map_err(failure)?;
    Ok(channel)
}

pub fn view(language: Language, on: bool) -> Message {
    if on {
        let stop = Button::new(text!(language, "button-stop-dms"), ButtonId::Dms(false));
        Message::public(text!(language, "dms-started")).buttons([stop])
    } else {
        Message::public(text!(language, "dms-stopped"))
    }
}
