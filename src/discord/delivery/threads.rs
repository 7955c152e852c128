//! Opening a game's thread, and archiving it afterwards.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::Permissions;

use crate::{
    club::{
        ChannelId, GameId, MessageId, Outcome, Place,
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

/// If Discord asks for a wait this long before it opens a thread, the game stays in its channel.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// The shortest pause before another try at archiving a thread.
const ARCHIVE_RETRY: Duration = Duration::from_secs(60);
/// The permissions that the bot needs to open a thread and play in it.
const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// The part of Discord's reply that names a new thread.
#[derive(Deserialize)]
struct Thread {
    id: serenity::all::ChannelId,
}

/// Opens a thread for a game that is waiting for one, and records where the game will be played.
pub async fn open_thread(app: &App, game: GameId) -> Outcome<()> {
    let Some((listed, is_on_its_way)) = threads::awaiting_thread(&app.db, game).await? else {
        return Ok(());
    };
    let Some(Place { channel, .. }) = listed.place else { return Ok(()) };
    let players: Vec<_> = listed.game.state.people().collect();
    let language =
        languages::of_message(&mut app.db.read().await?, listed.game.venue.server(), &players)
            .await?;
    let may_open =
        !listed.game.state.is_over() && !app.permissions.missing(channel).intersects(NEEDED);
    let threaded = match listed.board {
        Some(board) if may_open => {
            start_thread(app, channel, board, &thread_name(language, &listed)).await?
        }
        None if may_open && is_on_its_way => Threaded::Later,
        Some(_) | None => Threaded::No,
    };
    threads::settle(&app.db, game, threaded, Timestamp::now()).await
}

/// Asks Discord to start a thread from a board. The thread has the same id as that message. See
/// <https://discord.com/developers/docs/resources/channel#start-thread-from-message>.
async fn start_thread(
    app: &App,
    channel: ChannelId,
    board: MessageId,
    name: &str,
) -> Outcome<Threaded> {
    Ok(match app.rest.send(Request::start_thread(channel, board, name)).await {
        Ok(reply) => Threaded::In(ChannelId(reply.parse::<Thread>()?.id.into())),
        Err(error) if error.cause() == Some(ApiFault::ThreadExists) => {
            Threaded::In(ChannelId(board.0))
        }
        Err(SendError::Unavailable { wait, .. }) if wait < LONGEST_WAIT => Threaded::Later,
        Err(_) => Threaded::No,
    })
}

/// Archives a thread if play in it has finished. If Discord is unavailable, another try is
/// scheduled.
pub async fn archive_thread(app: &App, thread: ChannelId) -> Outcome<()> {
    let mut retry_at = None;
    if archiving::is_finished(&app.db, thread).await? {
        match app.rest.send(Request::archive_thread(thread)).await {
            Ok(_) => {}
            Err(SendError::Unavailable { wait, .. }) => {
                retry_at = Some(Timestamp::now() + wait.max(ARCHIVE_RETRY))
            }
            Err(error) => tracing::info!(%error, "a finished game's thread stays as it is"),
        }
    }
    Ok(archiving::archive_at(&app.db, thread, retry_at).await?)
}

pub fn thread_name(language: Language, listed: &Listed) -> String {
    let [dark, light] = Color::BOTH.map(|color| name(language, listed, color));
    text!(language, "thread-name", game = listed.game.state.id(), dark, light)
}
