//! Each way to reach a message, and what Discord's answer means for it.

use std::time::Duration;

use super::{drawing::Drawn, lost_answers};
use crate::{
    club::{
        MessageId, Outcome,
        messages::{Answer, InteractionToken, Route, TrackedMessage, actions::content::Content},
        server::actions::departures,
    },
    db::Timestamp,
    discord::{
        app::App,
        interaction::{Interaction, Landed},
        message::{Look, Message},
        rest::{ApiFault, Request, SendError},
    },
};

/// How long to wait after reaching Discord's limit on editing old messages. Discord does not say
/// how long that limit lasts.
const OLD_EDITS_PAUSE: Duration = Duration::from_secs(30);

/// After this many sends with no real answer, a spent message is edited to one line instead of
/// being deleted.
const DELETE_TRIES: u32 = 3;

/// Sends a message as the interaction's own answer. Also returns whether Discord made it private
/// although it was sent as public.
pub async fn by_interaction(
    interaction: &Interaction,
    tracked: &TrackedMessage,
    message: &Message,
) -> (Answer, bool) {
    let Interaction { caller, responder, .. } = interaction;
    let token = caller.token.clone();
    let landed = if let Some(tapped) = caller.message
        && tracked.delivery.message == Some(tapped)
    {
        let updated = responder.update(message).await;
        updated.map(|()| Landed { message: tapped, is_original: true, is_private: message.private })
    } else {
        responder.reply(message).await
    };
    match landed {
        Ok(landed) => {
            let is_hidden = landed.is_private && !message.private;
            // The token is kept only for the original answer, since that is what it will be used to
            // edit.
            (Answer::Shown(landed.message, landed.is_original.then_some(token)), is_hidden)
        }
        Err(error) => {
            tracing::warn!(%error, "the answer did not get through; trying other routes");
            let answer = if responder.may_have_answered().await {
                Answer::Unconfirmed
            } else {
                Answer::TokenRefused(token)
            };
            (answer, false)
        }
    }
}

/// Sends a message by its next route, or deletes it if it is spent.
pub async fn next(app: &App, drawn: &Drawn) -> Outcome<Answer> {
    let Drawn { tracked, content, message, .. } = drawn;
    let place = tracked.place;
    let now = Timestamp::now();
    let missing = app.permissions.missing(place.channel);
    // Without the permission to attach files, an edit or a post shows its board in text.
    let in_text = if missing.attach_files() { message.without_file() } else { None };
    let is_wanted = content.deserves_new_message(tracked.delivery.message.is_some());
    let is_permitted = app.permissions.may_post(place);
    let may_post = is_wanted && is_permitted;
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
    let needs_token = missing.view_channel() || message.private || place.tokens_only;
    let is_reachable = !needs_token || matches!(route, Route::Token(_));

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
        Route::Token(token) => by_token(app, tracked, token, message).await,
        _ if !is_reachable => Ok(Answer::Refused),
        Route::Edit(id) => edit(app, tracked, id, in_text.as_ref().unwrap_or(message)).await,
        Route::Post if let Some(expired) = tracked.delivery.unconfirmed_answer() => {
            lost_answers::after_expiry(app, tracked, expired).await
        }
        Route::Post if may_post => post(app, tracked, in_text.as_ref().unwrap_or(message)).await,
        Route::Post if is_permitted && tracked.delivery.is_post_unconfirmed => {
            find_outdated_post(app, drawn).await
        }
        Route::Post => Ok(Answer::Refused),
    };

    let error = match outcome {
        // Now that the spent message has been found, the next send can delete it.
        Ok(Answer::Shown(id, Some(token)))
            if content.is_spent() && tracked.delivery.token.as_ref() != Some(&token) =>
        {
            return Ok(Answer::Found(id));
        }
        Ok(answer) => return Ok(answer),
        Err(SendError::Unavailable { wait, may_have_landed }) => {
            let was_post = route == Route::Post && tracked.delivery.unconfirmed_answer().is_none();
            return Ok(Answer::Unavailable { wait, may_have_posted: was_post && may_have_landed });
        }
        Err(error) => error,
    };
    let may_replace = may_post && tracked.delivery.message.is_some();
    Ok(match error.cause() {
        Some(ApiFault::UnknownMessage | ApiFault::ThreadArchived) if may_replace => {
            tracked.uneditable(now)
        }
        Some(ApiFault::TooManyOldEdits) if may_replace && content.handling().is_urgent => {
            tracked.uneditable(now)
        }
        Some(ApiFault::TooManyOldEdits) => Answer::try_again_in(OLD_EDITS_PAUSE),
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

/// Deletes a spent message. Returns `None` if it cannot be deleted by this route, and so should be
/// edited instead.
async fn delete(app: &App, tracked: &TrackedMessage, route: &Route<'_>) -> Option<Answer> {
    let request = match *route {
        Route::Token(token) if tracked.subject.is_ping() => {
            Request::delete_follow_up(app.application, token, tracked.delivery.message?)
        }
        // A token that is not known to edit this message could delete some other answer.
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
            let may_try_again = tracked.delivery.state.failures() < DELETE_TRIES;
            may_try_again.then_some(Answer::try_again_in(wait))
        }
        (Err(_), &Route::Token(token)) => Some(Answer::TokenRefused(token.clone())),
        (Err(_), _) => None,
    }
}

/// Edits the original answer of the interaction that `token` belongs to. See
/// <https://discord.com/developers/docs/interactions/receiving-and-responding#edit-original-interaction-response>.
async fn by_token(
    app: &App,
    tracked: &TrackedMessage,
    token: &InteractionToken,
    message: &Message,
) -> Result<Answer, SendError> {
    let reply = app
        .rest
        .send_message(message, |message| Request::edit_answer(app.application, token, message))
        .await;
    match reply.and_then(|reply| reply.message()) {
        // The token belongs to a public answer, where a private message must not stay.
        Ok(sent) if message.private && !sent.is_private() => {
            drop(app.rest.send(Request::delete_answer(app.application, token)).await);
            Ok(Answer::TokenRefused(token.clone()))
        }
        Ok(sent) if sent.is_private() == message.private || tracked.place.tokens_only => {
            Ok(Answer::Shown(sent.id(), Some(token.clone())))
        }
        Err(SendError::Refused { cause: ApiFault::TokenExpired, .. }) => {
            lost_answers::after_expiry(app, tracked, token).await
        }
        Ok(_) | Err(SendError::Refused { .. }) => Ok(Answer::TokenRefused(token.clone())),
        Err(error) => Err(error),
    }
}

/// Sends or edits a ping as a follow-up to an interaction, where the bot cannot post. See
/// <https://discord.com/developers/docs/interactions/receiving-and-responding#followup-messages>.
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
    // Discord answers a repeated nonce with the earlier post, which may show an earlier state.
    // See <https://discord.com/developers/docs/resources/message#create-message>.
    let is_this_post = sent.content.starts_with(message.text.trim());
    Ok(if is_this_post { Answer::Shown(sent.id(), None) } else { Answer::Found(sent.id()) })
}

/// Finds a post that got no answer and is no longer worth making, so that the next send can delete
/// it or bring it up to date. Only repeating its nonce finds it. If it never landed, the repeat
/// makes the message, so the repeat is one line that notifies nobody.
async fn find_outdated_post(app: &App, drawn: &Drawn) -> Result<Answer, SendError> {
    let Drawn { tracked, language, .. } = drawn;
    let line = (app.view)(&Content::Spent, Look::new(*language, tracked.audience));
    let line = Message { silent: true, ..line };
    let request = Request::post(tracked.place.channel, &tracked.nonce(), &line);
    Ok(Answer::Found(app.rest.send(request).await?.message()?.id()))
}
