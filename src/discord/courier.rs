//! Brings a subject's message up to date, by whichever route Discord allows.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use anyhow::Result;
use backon::{BackoffBuilder, ExponentialBuilder};

use super::{
    App,
    message::Message,
    request::{
        MISSING_PERMISSION, Request, SendError, THREAD_ARCHIVED, TOO_MANY_OLD_EDITS,
        UNKNOWN_CHANNEL, UNKNOWN_MESSAGE,
    },
    views,
    visit::Visit,
};
use crate::{
    club::{Content, Delivered},
    model::{MessageId, Post, Subject, Timestamp},
};

/// How an interaction's answer shows a subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    NewMessage,
    InPlace,
}

/// Shows the latest state as the answer to `visit`. Says whether there was anything to show.
pub async fn answer(visit: &Visit, subject: Subject, manner: Manner) -> Result<bool> {
    let Visit { app, caller, responder } = visit;
    let _lane = app.lanes.enter(subject).await;
    let Some((mut post, content)) = app.club.post(subject).await? else { return Ok(false) };
    let (content, message) = draw(app, content).await?;
    let token = Some(caller.token.clone());
    let answered = match (manner, caller.message) {
        (Manner::InPlace, Some(tapped)) => {
            responder.update(&message).await.map(|()| Delivered::To(tapped, token))
        }
        _ => responder
            .reply(&message)
            .await
            .map(|landed| Delivered::To(landed.message, token.filter(|_| landed.is_original))),
    };
    let is_ours = post.pending.as_ref() == Some(&caller.token);
    let delivered = match answered {
        Ok(delivered) => delivered,
        // A newer interaction is waiting for the lane, and will show the board itself.
        Err(_) if !is_ours && post.pending.is_some() => return Ok(true),
        Err(error) => {
            tracing::warn!(%error, "the answer did not get through; trying other routes");
            if !responder.is_answered().await {
                post.pending = None;
            }
            deliver(app, &mut post, &content, &message).await?
        }
    };
    if !is_ours {
        post.pending = None;
    }
    app.club.record(&post, &content, delivered, Timestamp::now()).await?;
    Ok(true)
}

/// Shows the latest state, if it is due.
pub async fn catch_up(app: &App, subject: Subject) -> Result<()> {
    let _lane = app.lanes.enter(subject).await;
    let Some((mut post, content)) = app.club.post(subject).await? else { return Ok(()) };
    if post.show_at.is_none_or(|at| at > Timestamp::now()) {
        return Ok(());
    }
    let (content, message) = draw(app, content).await?;
    let delivered = deliver(app, &mut post, &content, &message).await?;
    app.club.record(&post, &content, delivered, Timestamp::now()).await
}

async fn draw(app: &App, content: Content) -> Result<(Content, Message)> {
    app.draw(move || {
        let message = views::content(&content, true);
        (content, message)
    })
    .await
}

async fn deliver(
    app: &App,
    post: &mut Post,
    content: &Content,
    message: &Message,
) -> Result<Delivered> {
    match try_routes(app, post, content, message).await {
        Ok(delivered) => Ok(delivered),
        Err(SendError::Unavailable { wait, .. }) => {
            Ok(Delivered::Later(wait.max(pause(post.failures))))
        }
        Err(error) => {
            if error.code() == Some(UNKNOWN_CHANNEL) {
                app.club
                    .place_gone(post.place.guild, Some(post.place.channel), Timestamp::now())
                    .await?;
            } else {
                tracing::warn!(%error, "cannot show this until someone uses the bot here again");
            }
            Ok(Delivered::Refused)
        }
    }
}

/// Tokens come first, since they need no permission and have no rate limit.
async fn try_routes(
    app: &App,
    post: &mut Post,
    content: &Content,
    message: &Message,
) -> Result<Delivered, SendError> {
    for slot in [&mut post.pending, &mut post.token] {
        if let Some(token) = slot.as_ref().filter(|token| token.is_alive(Timestamp::now())) {
            match app
                .sender
                .send(Request::edit_answer(app.application, token, message))
                .await
                .and_then(|answer| answer.message())
            {
                Ok(sent) if sent.is_private() == message.private => {
                    return Ok(Delivered::To(sent.id(), Some(token.clone())));
                }
                Ok(_) | Err(SendError::Refused { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        *slot = None;
    }
    let missing = app.access.missing(post.place.channel);
    if missing.view_channel() || message.private {
        return Ok(Delivered::Refused);
    }
    let can_post = content.deserves_new_message() && app.access.may_post(post.place);
    let delivered =
        |id: Option<MessageId>| id.map_or(Delivered::Refused, |id| Delivered::To(id, None));
    if message.file.is_none() || !missing.attach_files() {
        match through_channel(app, post, message, can_post).await {
            Err(error) if message.file.is_some() && error.code() == Some(MISSING_PERMISSION) => {}
            outcome => return outcome.map(delivered),
        }
    }
    through_channel(app, post, &views::content(content, false), can_post).await.map(delivered)
}

async fn through_channel(
    app: &App,
    post: &Post,
    message: &Message,
    can_post: bool,
) -> Result<Option<MessageId>, SendError> {
    let channel = post.place.channel;
    if let Some(id) = post.message {
        match app.sender.send(Request::edit(channel, id, message)).await {
            Ok(_) => return Ok(Some(id)),
            Err(error)
                if matches!(
                    error.code(),
                    Some(UNKNOWN_MESSAGE | THREAD_ARCHIVED | TOO_MANY_OLD_EDITS)
                ) => {}
            Err(error) => return Err(error),
        }
    }
    if !can_post {
        return Ok(None);
    }
    let sent = app.sender.send(Request::post(channel, &nonce(post), message)).await?.message()?;
    // An earlier try got through after all, and shows an earlier state.
    if sent.content != message.text.trim() {
        app.sender.send(Request::edit(channel, sent.id(), message)).await?;
    }
    Ok(Some(sent.id()))
}

/// The same for every try at replacing one message, also across a restart.
fn nonce(post: &Post) -> String {
    let mut hasher = DefaultHasher::new();
    (post.subject, post.place.channel, post.message).hash(&mut hasher);
    format!("{:x}", hasher.finish())
}

fn pause(failures: u32) -> Duration {
    let longest = Duration::from_secs(60);
    let pauses = ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(250))
        .with_max_delay(longest)
        .without_max_times();
    pauses.with_jitter().build().nth(failures.min(16) as usize).unwrap_or(longest)
}
