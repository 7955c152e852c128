//! Sending a message's latest state, one send at a time, and recording how it went.

use std::time::Duration;

use serenity::all::Permissions;

use super::{
    drawing::{Drawn, draw},
    routes,
};
use crate::{
    club::{
        Failure, Outcome, challenge,
        game::actions::{direct, sharing},
        messages::{
            self, Answer, InteractionToken, MessageKey, Route, SendAttempt, State,
            actions::{
                content::{Content, IfHidden},
                recording,
            },
        },
        tournament, vote,
    },
    db::Timestamp,
    discord::{app::App, interaction::Interaction, message::Message},
    text::{Language, text},
};

/// Answers an interaction with the message that its action has changed.
pub async fn show(interaction: &Interaction, key: MessageKey) -> Outcome<()> {
    let Interaction { app, caller, .. } = interaction;
    let locks = lock(app, key).await;
    let mut is_private = true;
    // At most one explanation follows the answer.
    let mut explanation = None;
    match draw(app, key).await? {
        Some(mut drawn) => {
            is_private = drawn.message.private;
            let (mut answer, is_hidden) =
                routes::by_interaction(interaction, &drawn.tracked, &drawn.message).await;
            if is_hidden {
                explanation = respond_to_hiding(interaction, key, &drawn.content).await?;
            }
            // Even a tap that leaves its message spent needs an answer, so the message is deleted
            // only now.
            if let Answer::Shown(id, token) = &answer
                && drawn.content.is_spent()
            {
                drawn.tracked = drawn.tracked.located(*id, token.clone(), caller.now);
                answer = routes::next(app, &drawn).await?;
            }
            follow_through(app, drawn, Some(caller.token.clone()), answer).await?;
        }
        // Someone else has already brought the message to its last state.
        None => {
            let language = interaction.latest_language().await;
            interaction.say(Message::private(text!(language, "trouble-done"))).await;
        }
    }
    drop(locks);

    if !is_private && let Some(missing) = app.permissions.take_unnamed(caller.place).await? {
        let language = interaction.language_of(&[caller.user]).await?;
        explanation = Some(missing_permissions(language, missing));
    }
    if caller.place.tokens_only
        && explanation.is_none()
        && let Some(game) = direct::take_refusal(&app.db, caller).await?
    {
        let look = interaction.look().await?.speaking(interaction.latest_language().await);
        let notice = (app.view)(&Content::DmRefused(game, caller.user), look);
        explanation = Some(Message { private: true, ..notice });
    }
    if let Some(explanation) = explanation {
        interaction.say(explanation).await;
    }
    Ok(())
}

/// Deals with a public answer that Discord has shown only to the caller. Returns what to tell them.
async fn respond_to_hiding(
    interaction: &Interaction,
    key: MessageKey,
    content: &Content,
) -> Outcome<Option<Message>> {
    let Interaction { app, caller, language, .. } = interaction;
    match content.if_hidden() {
        IfHidden::WithdrawChallenge(id) => {
            challenge::withdraw_hidden(&app.db, id, Timestamp::now()).await?;
            return Ok(Some(Message::private(text!(*language, "challenge-forced-private"))));
        }
        IfHidden::EndVote(game) => {
            if vote::end_if_new(&app.db, caller, game).await? {
                return Ok(Some(Message::private(text!(*language, "vote-forced-private"))));
            }
        }
        IfHidden::KeepBoardPrivate(game) => {
            if let Some(seat) = game.color_of(caller.user) {
                messages::keep_private(&app.db, key, seat).await?;
            }
        }
        IfHidden::TakeBackShare => sharing::take_back(&app.db, key).await?,
        IfHidden::Nothing => {}
    }
    Ok(None)
}

/// Sends a message, if it is due.
pub async fn catch_up(app: &App, key: MessageKey) -> Outcome<()> {
    let locks = lock(app, key).await;
    let Some(drawn) = draw(app, key).await? else { return Ok(()) };
    let delivery = &drawn.tracked.delivery;
    if delivery.state.due().is_none_or(|due| due > Timestamp::now()) {
        return Ok(());
    }
    // A slow interaction may still answer with this message. Whatever it leaves undone stays due.
    if let (State::Answering { .. }, Some(token)) = (delivery.state, &delivery.answer)
        && app.under_way.has_token(token)
    {
        drop(locks);
        app.under_way.wait_for_token(token).await;
        return Ok(());
    }
    let interaction = delivery.answer.clone();
    let answer = if must_wait_for_heading(app, &drawn).await? {
        Answer::try_again_in(Duration::ZERO)
    } else {
        routes::next(app, &drawn).await?
    };
    follow_through(app, drawn, interaction, answer).await
}

/// Keeps a round's boards below its heading. After a rate limit or an outage they all fall due
/// together, so a board that is to be posted in the same channel sends the heading first. Returns
/// whether the heading is still not there.
///
/// This takes the heading's locks while the board's are held, so nothing may do the reverse.
async fn must_wait_for_heading(app: &App, drawn: &Drawn) -> Outcome<bool> {
    let Content::Board(board) = &drawn.content else { return Ok(false) };
    if drawn.tracked.delivery.route(Timestamp::now()) != Route::Post {
        return Ok(false);
    }
    let unposted = || tournament::unposted_heading(&app.db, &board.game, drawn.tracked.place);
    let Some(heading) = unposted().await? else { return Ok(false) };
    if let Err(Failure::Fault(error)) = Box::pin(catch_up(app, heading.key())).await {
        tracing::error!("a board is posted without its round's heading: {error:#}");
        return Ok(false);
    }
    Ok(unposted().await?.is_some())
}

/// Waits until nothing else is sending this message, or another of its family in its channel. The
/// locks are held until the result is dropped.
async fn lock(app: &App, key: MessageKey) -> impl Send {
    let family = app.family_locks.async_lock((key.subject.family(), key.channel)).await;
    (family, app.message_locks.async_lock(key.id).await)
}

/// Records Discord's answer. For as long as an answer only rules one route out, this tries the next
/// route and records that answer too.
async fn follow_through(
    app: &App,
    mut drawn: Drawn,
    interaction: Option<InteractionToken>,
    mut answer: Answer,
) -> Outcome<()> {
    let version = drawn.tracked.delivery.version;
    let is_last = drawn.content.is_final();
    loop {
        let is_settled = match answer {
            Answer::Shown(..) | Answer::Deleted | Answer::Unavailable { .. } | Answer::Refused => {
                true
            }
            Answer::Found(_)
            | Answer::Unconfirmed
            | Answer::TokenRefused(_)
            | Answer::Uneditable { .. } => false,
        };
        let attempt = SendAttempt { version, interaction: interaction.clone(), is_last, answer };
        match recording::record(&app.db, &drawn.tracked, &drawn.content, &attempt, Timestamp::now())
            .await?
        {
            // What was drawn is still the latest version, and is still owed.
            Some(next)
                if !is_settled
                    && next.delivery.version == version
                    && matches!(next.delivery.state, State::Behind { .. }) =>
            {
                drawn.tracked = next;
            }
            _ => return Ok(()),
        }
        answer = routes::next(app, &drawn).await?;
    }
}

/// Tells a channel which permissions the bot lacks there.
pub fn missing_permissions(language: Language, missing: Permissions) -> Message {
    let names = [
        (Permissions::ATTACH_FILES, "permission-attach-files"),
        (Permissions::SEND_MESSAGES, "permission-send-messages"),
        (Permissions::SEND_MESSAGES_IN_THREADS, "permission-send-in-threads"),
        (Permissions::VIEW_CHANNEL, "permission-view-channel"),
    ];
    let names = names.into_iter().filter(|&(permission, _)| missing.contains(permission));
    let names: Vec<_> = names.map(|(_, key)| format!("**{}**", text!(language, key))).collect();
    Message::public(text!(language, "trouble-missing-permissions", permissions = names.join(", ")))
}
