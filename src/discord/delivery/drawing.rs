//! Loading a message's latest state, and having its feature word it.

use crate::{
    club::{
        Outcome,
        messages::{
            MessageKey, TrackedMessage,
            actions::{content::Content, loading},
        },
    },
    db::Timestamp,
    discord::{
        app::App,
        message::{Look, Message},
    },
    text::Language,
};

/// A message's latest state, as it is about to be sent.
pub struct Drawn {
    pub tracked: TrackedMessage,
    pub content: Content,
    pub language: Language,
    pub message: Message,
}

/// Loads a message and has its feature word it. Returns `None` if there is nothing left to show.
pub async fn draw(app: &App, key: MessageKey) -> Outcome<Option<Drawn>> {
    let Some((tracked, content, language)) = loading::load(&app.db, key, Timestamp::now()).await?
    else {
        return Ok(None);
    };
    let view = app.view;
    let is_slow = content.handling().is_slow_to_draw;
    let draw = move || {
        let mut message = view(&content, Look::new(language, tracked.audience));
        message.private |= tracked.audience.is_private;
        // No lasting message has a button that depends on the server's `private` setting.
        let message = message.flagging_public_buttons(language, false);
        Drawn { tracked, content, language, message }
    };
    Ok(Some(if is_slow { app.off_thread(draw).await? } else { draw() }))
}
