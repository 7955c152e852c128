//! Sending a message's latest state, one send at a time, and recording how it went.

use serenity::all::Permissions;

use super::routes;
use crate::{
    club::{
        Outcome, challenge,
        game::actions::direct,
        messages::{
            self, Answer, InteractionToken, MessageKey, SendAttempt, State, TrackedMessage,
            actions::{content::Content, loading, recording},
        },
        vote,
    },
    db::Timestamp,
    discord::{
        app::App,
        interaction::Interaction,
        message::{Look, Message},
    },
    text::{Language, text},
};

/// A message's latest state, as it is about to be sent.
struct Drawn {
    tracked: TrackedMessage,
    content: Content,
    message: Message,
}

/// Answers an interaction with the message that its action has changed.
pub async fn show(interaction: &Interaction, key: MessageKey) -> Outcome<()> {
    let Interaction { app, caller, .. } = interaction;
    let (locks, mut is_private, mut explanation) = (lock(app, key).await, true, None);
    match draw(app, key).await? {
        Some(mut drawn) => {
            is_private = drawn.message.private;
            let (mut answer, is_hidden) =
                routes::by_interaction(interaction, &drawn.tracked, &drawn.message).await;
            match &drawn.content {
                Content::Challenge(hidden) if is_hidden => {
                    challenge::withdraw_hidden(&app.db, hidden.id, Timestamp::now()).await?;
                    explanation = Some(Message::private(text!(
                        interaction.language,
                        "challenge-forced-private"
                    )))
                }
                Content::Board(board) if is_hidden && board.game.is_vote() => {
                    let is_ended = vote::end_if_new(&app.db, caller, &board.game).await?;
                    explanation = is_ended.then(|| {
                        Message::private(text!(interaction.language, "vote-forced-private"))
                    })
                }
                Content::Board(board)
                    if is_hidden && let Some(seat) = board.game.color_of(caller.user) =>
                {
                    messages::keep_private(&app.db, key, seat).await?
                }
                _ => {}
            }
            // Even a tap that leaves its message spent needs an answer first.
            if let (true, Answer::Shown(id, token)) = (drawn.content.is_spent(), &answer) {
                let delivery = &mut drawn.tracked.delivery;
                (delivery.message, delivery.token, delivery.answer) =
                    (Some(*id), token.clone(), None);
                answer = routes::next(app, &drawn.tracked, &drawn.content, &drawn.message).await?;
            }
            follow_through(app, drawn, Some(caller.token.clone()), answer).await?;
        }
        // Someone else has already brought it to its last state.
        None => {
            interaction
                .say(Message::private(text!(interaction.latest_language().await, "trouble-done")))
                .await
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

/// Sends a message, if it is due.
pub async fn catch_up(app: &App, key: MessageKey) -> Outcome<()> {
    let locks = lock(app, key).await;
    let Some(drawn) = draw(app, key).await? else { return Ok(()) };
    let delivery = &drawn.tracked.delivery;
    if delivery.state.due().is_none_or(|due| due > Timestamp::now()) {
        return Ok(());
    }
    // An interaction that is slow may still answer with it. Whatever it leaves undone stays due.
    if let (State::Answering { .. }, Some(token)) = (delivery.state, &delivery.answer)
        && app.under_way.has_token(token)
    {
        drop(locks);
        app.under_way.wait_for_token(token).await;
        return Ok(());
    }
    let (interaction, answer) = (
        delivery.answer.clone(),
        routes::next(app, &drawn.tracked, &drawn.content, &drawn.message).await?,
    );
    follow_through(app, drawn, interaction, answer).await
}

async fn lock(app: &App, key: MessageKey) -> impl Send {
    let family = app.family_locks.async_lock((key.subject.family(), key.channel)).await;
    (family, app.message_locks.async_lock(key.id).await)
}

async fn draw(app: &App, key: MessageKey) -> Outcome<Option<Drawn>> {
    let Some((tracked, content, language)) = loading::load(&app.db, key, Timestamp::now()).await?
    else {
        return Ok(None);
    };
    let (view, has_chart) = (app.view, matches!(content, Content::Review(_)));
    let draw = move || {
        let mut message = view(&content, Look::new(language, tracked.audience));
        message.private |= tracked.audience.is_private;
        Drawn { tracked, content, message }
    };
    Ok(Some(if has_chart { app.off_thread(draw).await? } else { draw() }))
}

/// Records Discord's answer and, for as long as that only rules a route out, takes the next.
async fn follow_through(
    app: &App,
    mut drawn: Drawn,
    interaction: Option<InteractionToken>,
    mut answer: Answer,
) -> Outcome<()> {
    let (version, is_last) = (drawn.tracked.delivery.version, drawn.content.is_final());
    loop {
        let is_settled = matches!(
            answer,
            Answer::Shown(..) | Answer::Deleted | Answer::Unavailable(_) | Answer::Refused
        );
        let attempt = SendAttempt { version, interaction: interaction.clone(), is_last, answer };
        match recording::record(&app.db, &drawn.tracked, &drawn.content, &attempt, Timestamp::now())
            .await?
        {
            Some(next)
                if !is_settled
                    && next.delivery.version == version
                    && matches!(next.delivery.state, State::Behind { .. }) =>
            {
                drawn.tracked = next;
            }
            _ => return Ok(()),
        }
        answer = routes::next(app, &drawn.tracked, &drawn.content, &drawn.message).await?;
    }
}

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
