//! Finding an answer that a crash left unrecorded, when its token can no longer find it.

use serde::Deserialize;

use crate::{
    club::{
        MessageId,
        messages::{Answer, InteractionToken, TrackedMessage},
    },
    discord::{
        app::App,
        rest::{Request, SendError},
    },
};

/// All that is read of a message in a channel's history.
#[derive(Deserialize)]
struct Listed {
    id: serenity::all::MessageId,
    interaction_metadata: Option<Origin>,
}

/// The interaction that a message came from.
#[derive(Deserialize)]
struct Origin {
    id: serenity::all::InteractionId,
}

/// Gives up a token that has expired. If its answer may have made the message, this first looks for
/// that answer in the channel, so that the message is not posted a second time.
pub async fn after_expiry(
    app: &App,
    tracked: &TrackedMessage,
    token: &InteractionToken,
) -> Result<Answer, SendError> {
    let not_found = Answer::TokenRefused(token.clone());
    let place = tracked.place;
    let can_be_listed = !place.tokens_only
        && !tracked.audience.is_private
        && !app.permissions.missing(place.channel).view_channel();
    let is_lost = tracked.delivery.unconfirmed_answer() == Some(token);
    let Some(interaction) = tracked.answer_to.filter(|_| is_lost && can_be_listed) else {
        return Ok(not_found);
    };

    // Without the permission to read the history, Discord sends an empty list.
    let history = match app.rest.send(Request::messages_after(place.channel, interaction)).await {
        Ok(reply) => reply.parse::<Vec<Listed>>().unwrap_or_default(),
        Err(SendError::Refused { .. }) => return Ok(not_found),
        Err(error) => return Err(error),
    };
    let answers = history.into_iter().filter(|message| {
        let origin = message.interaction_metadata.as_ref();
        origin.is_some_and(|origin| i64::from(origin.id) == interaction.0)
    });
    // Any later message from the same interaction is a follow-up.
    let first = answers.map(|message| MessageId(message.id.into())).min();
    Ok(first.map_or(not_found, Answer::Found))
}
