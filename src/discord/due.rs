//! The loop that starts whatever the bot owes. Recovery after a crash is this same loop.

use std::{
    collections::{HashMap, HashSet},
    mem::discriminant,
    sync::Arc,
    time::Duration,
};

use anyhow::Result;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep},
};
use tracing::Instrument;

use super::{App, courier, visit::without_panics};
use crate::{
    club::LOOKAHEAD,
    engine::{Cancel, grade},
    model::{AnalysisId, Due, GameId, Subject, Timestamp},
};

/// How many jobs of one kind are under way at once. The rest wait in the database.
const MOST_OF_A_KIND: usize = 256;
const PROGRESS_EVERY: Duration = Duration::from_secs(1);
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(2);

pub async fn run(app: Arc<App>) {
    let mut under_way = HashSet::new();
    let (finish, mut finished) = mpsc::unbounded_channel();
    loop {
        let (began, now) = (Instant::now(), Timestamp::now());
        let due = app.club.due(now).await.unwrap_or_else(|error| {
            tracing::error!("cannot look for due work: {error:#}");
            Vec::new()
        });
        let mut busy = HashMap::new();
        for job in &under_way {
            *busy.entry(discriminant(job)).or_insert(0) += 1;
        }
        for &(_, job) in due.iter().take_while(|(at, _)| *at <= now) {
            let alike = busy.entry(discriminant(&job)).or_insert(0);
            if *alike < MOST_OF_A_KIND && under_way.insert(job) {
                *alike += 1;
                start(&app, job, finish.clone());
            }
        }
        let next = due.iter().find(|(at, _)| *at > now).map_or(now + LOOKAHEAD, |&(at, _)| at);
        // However much is waiting, looking for it takes a small share of the time.
        sleep((began.elapsed() * 4).min(Duration::from_millis(50))).await;
        tokio::select! {
            () = app.club.work_due() => {}
            () = sleep(next.since(Timestamp::now())) => {}
            Some(job) = finished.recv() => drop(under_way.remove(&job)),
        }
        while let Ok(job) = finished.try_recv() {
            under_way.remove(&job);
        }
    }
}

fn start(app: &Arc<App>, job: Due, finish: mpsc::UnboundedSender<Due>) {
    let game = match job {
        Due::Show(Subject::Game(game)) | Due::QuickMove(game) | Due::DeepMove(game) => Some(game.0),
        _ => None,
    };
    let (app, under_way) = (app.clone(), app.tasks.token());
    let task = async move {
        let outcome = without_panics(Box::pin(perform(&app, job))).await;
        drop(under_way);
        if let Err(error) = outcome {
            tracing::error!("{error:#}");
            app.metrics.count_fault();
            sleep(PAUSE_AFTER_FAULT).await;
        }
        // The loop is gone only during a shutdown.
        let _ = finish.send(job);
    };
    tokio::spawn(task.instrument(tracing::error_span!("due", ?job, game)));
}

async fn perform(app: &App, job: Due) -> Result<()> {
    match job {
        Due::Show(subject) => courier::catch_up(app, subject).await,
        Due::QuickMove(game) | Due::DeepMove(game) => engine_move(app, game).await,
        Due::Analyse(analysis) => analyse(app, analysis).await,
        Due::Expire(challenge) => app.club.expire_challenge(challenge, Timestamp::now()).await,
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
