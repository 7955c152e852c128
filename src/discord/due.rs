//! The loop that starts whatever the bot owes. Recovery after a crash is this same loop.

use std::{
    collections::{HashMap, HashSet},
    mem::discriminant,
    sync::Arc,
    time::Duration,
};

use tokio::{
    sync::mpsc,
    time::{Instant, sleep},
};
use tracing::Instrument;

use super::{App, jobs::perform, visit::without_panics};
use crate::{
    club::{LOOKAHEAD, PULSE},
    model::{Due, Subject, Timestamp},
};

/// How many jobs of one kind are under way at once. The rest wait in the database.
const MOST_OF_A_KIND: usize = 256;
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(2);

pub async fn run(app: Arc<App>) {
    let mut under_way = HashSet::new();
    let (finish, mut finished) = mpsc::unbounded_channel();
    let mut pulsed = Instant::now();
    loop {
        let (began, now) = (Instant::now(), Timestamp::now());
        let mut due = app.club.due(now).await.unwrap_or_else(|error| {
            tracing::error!("cannot look for due work: {error:#}");
            Vec::new()
        });
        // While players cannot reach the bot, their clocks stand still.
        if !app.is_connected().await || app.sender.is_in_outage() {
            due.retain(|(_, job)| !matches!(job, Due::Alarm(_)));
        } else if pulsed.elapsed() >= PULSE {
            pulsed = began;
            due.insert(0, (now, Due::Pulse));
        }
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
        Due::Show(Subject::Game(game))
        | Due::QuickMove(game)
        | Due::DeepMove(game)
        | Due::Alarm(game)
        | Due::Thread(game) => Some(game.0),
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
