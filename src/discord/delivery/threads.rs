//! Opening a game's thread, and archiving it afterwards.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::Permissions;

use crate::{
    club::{
        ChannelId, GameId, Outcome, Place,
        game::{
            Listed,
            actions::threads::{self, Threaded},
            store::archiving,
        },
        player::store::languages,
    },
    db::Timestamp,
    discord::{
        app::App,
        message::words::name,
        rest::{ApiFault, Request, SendError},
    },
    reversi::Color,
    text::{Language, text},
};

const LONGEST_WAIT: Duration = Duration::from_secs(10);
const ARCHIVE_RETRY: Duration = Duration::from_secs(60);
const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

#[derive(Deserialize)]
struct Thread {
    id: serenity::all::ChannelId,
}

pub async fn open_thread(app: &App, game: GameId) -> Outcome<()> {
    let Some((listed, is_on_its_way)) = threads::awaiting_thread(&app.db, game).await? else {
        return Ok(());
    };
    let Some(Place { channel, .. }) = listed.place else { return Ok(()) };
    let players: Vec<_> = listed.game.state.people().collect();
    let language =
        languages::of_message(&mut app.db.read().await?, listed.game.venue.server(), &players)
            .await?;
    let threaded = match listed.board {
        _ if listed.game.state.is_over() || app.permissions.missing(channel).intersects(NEEDED) => {
            Threaded::No
        }
        None if is_on_its_way => Threaded::Later,
        None => Threaded::No,
        Some(message) => match app
            .rest
            .send(Request::start_thread(channel, message, &thread_name(language, &listed)))
            .await
        {
            Ok(reply) => Threaded::In(ChannelId(reply.parse::<Thread>()?.id.into())),
            // A thread has the id of the message that it started from.
            Err(error) if error.cause() == Some(ApiFault::ThreadExists) => {
                Threaded::In(ChannelId(message.0))
            }
            Err(SendError::Unavailable { wait, .. }) if wait < LONGEST_WAIT => Threaded::Later,
            Err(_) => Threaded::No,
        },
    };
    threads::settle(&app.db, game, threaded, Timestamp::now()).await
}

pub async fn archive_thread(app: &App, thread: ChannelId) -> Outcome<()> {
    let mut again = None;
    if archiving::is_finished(&app.db, thread).await? {
        match app.rest.send(Request::archive_thread(thread)).await {
            Ok(_) => {}
            Err(SendError::Unavailable { wait, .. }) => {
                again = Some(Timestamp::now() + wait.max(ARCHIVE_RETRY))
            }
            Err(error) => tracing::info!(%error, "a finished game's thread stays as it is"),
        }
    }
    Ok(archiving::archive_at(&app.db, thread, again).await?)
}

pub fn thread_name(language: Language, listed: &Listed) -> String {
    let [dark, light] = Color::BOTH.map(|color| name(language, listed, color));
    text!(language, "thread-name", game = listed.game.state.id(), dark, light)
}
