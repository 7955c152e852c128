//! Each way to reach a message, and what Discord's answer means for it.

use std::time::Duration;

use crate::{
    club::{
        MessageId, Outcome, Place,
        messages::{Answer, InteractionToken, Route, TrackedMessage, actions::content::Content},
        server::actions::departures,
    },
    db::Timestamp,
    discord::{
        app::App,
        interaction::{Interaction, Landed},
        message::Message,
        rest::{ApiFault, Request, SendError},
    },
};

/// Discord does not say how long its limit on editing old messages lasts.
const OLD_EDITS_PAUSE: Duration = Duration::from_secs(30);

/// After so many sends with no real answer, a spent message is left as a line.
const DELETE_TRIES: u32 = 3;

/// Sends it as the interaction's own answer. Also says whether Discord made it private unasked.
pub async fn by_interaction(
    interaction: &Interaction,
    tracked: &TrackedMessage,
    message: &Message,
) -> (Answer, bool) {
    let Interaction { caller, responder, .. } = interaction;
    let token = caller.token.clone();
    let landed = match caller.message.filter(|&tapped| tracked.delivery.message == Some(tapped)) {
        Some(tapped) => responder.update(message).await.map(|()| Landed {
            message: tapped,
            is_original: true,
            is_private: message.private,
        }),
        None => responder.reply(message).await,
    };
    match landed {
        Ok(landed) => (
            Answer::Shown(landed.message, landed.is_original.then_some(token)),
            landed.is_private && !message.private,
        ),
        Err(error) => {
            tracing::warn!(%error, "the answer did not get through; trying other routes");
            (
                if responder.may_have_answered().await {
                    Answer::Unconfirmed
                } else {
                    Answer::TokenRefused(token)
                },
                false,
            )
        }
    }
}

/// Sends it by the route that is next.
pub async fn next(
    app: &App,
    tracked: &TrackedMessage,
    content: &Content,
    message: &Message,
) -> Outcome<Answer> {
    let (place, now) = (tracked.place, Timestamp::now());
    let missing = app.permissions.missing(place.channel);
    let in_text = missing.attach_files().then(|| message.without_file()).flatten();
    let is_wanted = content.deserves_new_message(tracked.delivery.message.is_some());
    // A post that got no answer may have landed, and only repeating it finds what to delete.
    let may_be_astray = matches!(content, Content::Spent)
        && tracked.delivery.message.is_none()
        && tracked.delivery.state.failures() > 0;
    let may_post = (is_wanted || may_be_astray) && app.permissions.may_post(place);
    let is_ping = tracked.subject.is_ping();
    let route = match tracked.delivery.route(now) {
        // A post can be repeated safely, and a follow-up cannot.
        Route::Token(_)
            if is_ping && tracked.delivery.message.is_none() && (may_post || !is_wanted) =>
        {
            Route::Post
        }
        route => route,
    };
    let is_reachable = matches!(route, Route::Token(_))
        || !(missing.view_channel() || message.private || place.tokens_only);
    if content.is_spent()
        && is_reachable
        && let Some(answer) = delete(app, tracked, &route).await
    {
        return Ok(answer);
    }
    let outcome = match route {
        Route::Token(token) if is_ping => {
            follow_up(app, token, tracked.delivery.message, message).await
        }
        Route::Token(token) => by_token(app, token, place, message).await,
        _ if !is_reachable => Ok(Answer::Refused),
        Route::Edit(id) => edit(app, tracked, id, in_text.as_ref().unwrap_or(message)).await,
        Route::Post if may_post => post(app, tracked, in_text.as_ref().unwrap_or(message)).await,
        Route::Post => Ok(Answer::Refused),
    };
    let error = match outcome {
        // Now that it has been found, it can be deleted.
        Ok(Answer::Shown(id, Some(token)))
            if content.is_spent() && tracked.delivery.token.as_ref() != Some(&token) =>
        {
            return Ok(Answer::Found(id));
        }
        Ok(Answer::Shown(id, None)) if may_be_astray => return Ok(Answer::Found(id)),
        Ok(answer) => return Ok(answer),
        Err(SendError::Unavailable { wait, .. }) => return Ok(Answer::Unavailable(wait)),
        Err(error) => error,
    };
    let may_replace = may_post && tracked.delivery.message.is_some();
    Ok(match error.cause() {
        Some(ApiFault::UnknownMessage | ApiFault::ThreadArchived) if may_replace => {
            tracked.uneditable(now)
        }
        // Players are waiting for a board. Anything else can wait for the limit to pass.
        Some(ApiFault::TooManyOldEdits) if may_replace && matches!(content, Content::Board(..)) => {
            tracked.uneditable(now)
        }
        Some(ApiFault::TooManyOldEdits) => Answer::Unavailable(OLD_EDITS_PAUSE),
        Some(ApiFault::UnknownMessage) => Answer::Refused,
        Some(ApiFault::UnknownChannel) => {
            departures::channel_deleted(&app.db, place.guild, place.channel, now).await?;
            Answer::Refused
        }
        _ => {
            tracing::warn!(%error, "cannot show this until someone uses the bot here again");
            Answer::Refused
        }
    })
}

/// `None` if it cannot be deleted this way, and so should be edited.
async fn delete(app: &App, tracked: &TrackedMessage, route: &Route<'_>) -> Option<Answer> {
    let request = match *route {
        Route::Token(token) if tracked.subject.is_ping() => {
            Request::delete_follow_up(app.application, token, tracked.delivery.message?)
        }
        // A token that is not known to edit it could delete some other answer.
        Route::Token(token) if tracked.delivery.token.as_ref() == Some(token) => {
            Request::delete_answer(app.application, token)
        }
        Route::Edit(id) => Request::delete(tracked.place.channel, id),
        Route::Token(_) | Route::Post => return None,
    };
    match (app.rest.send(request).await, route) {
        (Ok(_) | Err(SendError::Refused { cause: ApiFault::UnknownMessage, .. }), _) => {
            Some(Answer::Deleted)
        }
        (Err(SendError::Unavailable { wait, .. }), _) => {
            (tracked.delivery.state.failures() < DELETE_TRIES).then_some(Answer::Unavailable(wait))
        }
        (Err(_), &Route::Token(token)) => Some(Answer::TokenRefused(token.clone())),
        (Err(_), _) => None,
    }
}

async fn by_token(
    app: &App,
    token: &InteractionToken,
    place: Place,
    message: &Message,
) -> Result<Answer, SendError> {
    let reply = app
        .rest
        .send_message(message, |message| Request::edit_answer(app.application, token, message))
        .await;
    match reply.and_then(|reply| reply.message()) {
        Ok(sent) if message.private && !sent.is_private() => {
            drop(app.rest.send(Request::delete_answer(app.application, token)).await);
            Ok(Answer::TokenRefused(token.clone()))
        }
        Ok(sent) if sent.is_private() == message.private || place.tokens_only => {
            Ok(Answer::Shown(sent.id(), Some(token.clone())))
        }
        Ok(_) | Err(SendError::Refused { .. }) => Ok(Answer::TokenRefused(token.clone())),
        Err(error) => Err(error),
    }
}

/// Sends or edits a ping where the bot cannot post.
async fn follow_up(
    app: &App,
    token: &InteractionToken,
    known: Option<MessageId>,
    message: &Message,
) -> Result<Answer, SendError> {
    let request = match known {
        Some(id) => Request::edit_follow_up(app.application, token, id, message),
        None => Request::follow_up(app.application, token, message),
    };
    match app.rest.send(request).await.and_then(|reply| reply.message()) {
        Ok(sent) => Ok(Answer::Shown(sent.id(), Some(token.clone()))),
        Err(error @ SendError::Unavailable { .. })
            if known.is_some() || !error.may_have_landed() =>
        {
            Err(error)
        }
        // Another try could ping twice.
        Err(_) => Ok(Answer::TokenRefused(token.clone())),
    }
}

async fn edit(
    app: &App,
    tracked: &TrackedMessage,
    id: MessageId,
    message: &Message,
) -> Result<Answer, SendError> {
    app.rest
        .send_message(message, |message| Request::edit(tracked.place.channel, id, message))
        .await?;
    Ok(Answer::Shown(id, None))
}

async fn post(app: &App, tracked: &TrackedMessage, message: &Message) -> Result<Answer, SendError> {
    let nonce = tracked.nonce();
    let sent = app
        .rest
        .send_message(message, |message| Request::post(tracked.place.channel, &nonce, message))
        .await?
        .message()?;
    let is_this_post = sent.content.starts_with(message.text.trim());
    Ok(if is_this_post { Answer::Shown(sent.id(), None) } else { Answer::Found(sent.id()) })
}
