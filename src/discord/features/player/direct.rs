//! "Tell me by DM". Nobody is sent a direct message until they have asked here.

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

pub async fn switch(it: &Interaction, on: bool) -> Outcome<()> {
    it.responder.expect_private();
    set(it, on).await?;
    it.say(Message { private: true, ..view(it.language, on) }).await;
    Ok(())
}

pub async fn set(it: &Interaction, on: bool) -> Outcome<()> {
    it.admit_work()?;
    let known = player::dm_channel(&mut it.db().read().await?, it.caller.user).await?;
    let channel = match known {
        _ if !on => None,
        Some(channel) => Some(channel),
        None if it.caller.place.is_dm_with_bot() => Some(it.caller.place.channel),
        None => Some(open(it).await?),
    };
    game::actions::direct::set(it.db(), &it.caller, channel).await
}

/// Discord opens a conversation with anyone, and says only at the first message that it is closed.
async fn open(it: &Interaction) -> Outcome<ChannelId> {
    let failure = |error: SendError| match error {
        SendError::Refused { .. } => Refusal::DmRefused.into(),
        SendError::Unavailable { .. } => Failure::Fault(error.into()),
    };
    let opened = it.app.rest.send(Request::open_dm(it.caller.user)).await.map_err(failure)?;
    let channel = ChannelId(opened.parse::<Opened>()?.id.into());
    let first = Request::post(channel, &format!("{:x}", it.caller.luck), &view(it.language, true));
    it.app.rest.send(first).await.map_err(failure)?;
    Ok(channel)
}

pub fn view(language: Language, on: bool) -> Message {
    match on {
        true => Message::public(text!(language, "dms-started"))
            .buttons([Button::new(text!(language, "button-stop-dms"), ButtonId::Dms(false))]),
        false => Message::public(text!(language, "dms-stopped")),
    }
}
