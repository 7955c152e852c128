//! How each kind of due work is done.

use std::time::Duration;

use anyhow::Result;
use serde::Deserialize;
use serenity::all::Permissions;
use tokio::time::Instant;

use super::{
    App, courier,
    request::{Request, SendError, THREAD_EXISTS},
    views,
};
use crate::{
    club::Threaded,
    engine::{Cancel, grade},
    model::{AnalysisId, ChannelId, Due, GameId, Subject, Timestamp},
};

const LONGEST_WAIT_FOR_THREAD: Duration = Duration::from_secs(10);
const PROGRESS_EVERY: Duration = Duration::from_secs(1);

pub async fn perform(app: &App, job: Due) -> Result<()> {
    let now = Timestamp::now();
    match job {
        Due::Show(subject) => courier::catch_up(app, subject).await,
        Due::QuickMove(game) | Due::DeepMove(game) => engine_move(app, game).await,
        Due::Analyse(analysis) => analyse(app, analysis).await,
        Due::Expire(challenge) => app.club.expire_challenge(challenge, now).await,
        Due::Alarm(game) => app.club.sound_alarm(game, now).await,
        Due::Thread(game) => open_thread(app, game).await,
        Due::Advance(tournament) => app.club.advance_tournament(tournament, now).await,
        Due::Pulse => app.club.pulse(now).await,
    }
}

async fn engine_move(app: &App, game: GameId) -> Result<()> {
    let Some(table) = app.club.awaiting_engine(game).await? else { return Ok(()) };
    let Some(((_, level), player)) = table.bot().zip(table.people().next()) else { return Ok(()) };
    if let Some(square) =
        app.workers.choose_move(game, player, table.game.position(), level).await?
    {
        app.club.engine_moves(&table, square, Timestamp::now()).await?;
        courier::catch_up(app, Subject::Game(game)).await?;
    }
    Ok(())
}

/// Grades for about a second, one move at a time so that games' moves can get in between.
async fn analyse(app: &App, id: AnalysisId) -> Result<()> {
    let Some((mut analysis, player)) = app.club.awaited_analysis(id).await? else { return Ok(()) };
    let began = Instant::now();
    while began.elapsed() < PROGRESS_EVERY
        && let Some(turn) = analysis.next_to_grade()
    {
        analysis
            .grades
            .extend(app.workers.analyse(player, move || grade(turn, &Cancel::default())).await?);
    }
    app.club.save_progress(&analysis, Timestamp::now()).await
}

#[derive(Deserialize)]
struct Thread {
    id: serenity::all::ChannelId,
}

async fn open_thread(app: &App, game: GameId) -> Result<()> {
    let _lane = app.lanes.enter(Subject::Game(game)).await;
    let Some((listed, on_its_way)) = app.club.awaiting_thread(game).await? else { return Ok(()) };
    let place = listed.table.place;
    let needed = Permissions::VIEW_CHANNEL
        | Permissions::CREATE_PUBLIC_THREADS
        | Permissions::SEND_MESSAGES_IN_THREADS;
    let threaded = match listed.board {
        _ if listed.table.ending.is_some()
            || app.access.missing(place.channel).intersects(needed) =>
        {
            Threaded::No
        }
        None if on_its_way => Threaded::Later,
        None => Threaded::No,
        Some(message) => match app
            .sender
            .send(Request::start_thread(place.channel, message, &views::thread_name(&listed)))
            .await
        {
            Ok(answer) => Threaded::In(ChannelId(answer.parse::<Thread>()?.id.into())),
            // A thread has the id of the message that it started from.
            Err(error) if error.code() == Some(THREAD_EXISTS) => Threaded::In(ChannelId(message.0)),
            Err(SendError::Unavailable { wait, .. }) if wait < LONGEST_WAIT_FOR_THREAD => {
                Threaded::Later
            }
            Err(_) => Threaded::No,
        },
    };
    app.club.settle_thread(game, threaded, Timestamp::now()).await
}
