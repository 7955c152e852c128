//! `outflank serve`: runs the bot until it is told to stop.

use std::time::Duration;

use anyhow::Result;
use tokio::time::timeout;

use super::{logging, settings};
use crate::{
    discord::{self, Config},
    scheduler,
};

/// How long a shutdown waits for what is under way. Whatever is left is due at the next start.
const GRACE: Duration = Duration::from_secs(4);

pub fn run() -> Result<()> {
    settings::load_file()?;
    let config = settings::config()?;
    logging::start()?;
    // The runtime gets half of the cores. The database and the engine have threads of their own,
    // and idle workers would only wake each other.
    let workers = std::thread::available_parallelism()?.get().div_ceil(2);
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let outcome = runtime.block_on(serve(config));
    // Waiting for a stuck connection could outlast the time that a shutdown is given.
    runtime.shutdown_background();
    outcome
}

async fn serve(config: Config) -> Result<()> {
    let mut stop = std::pin::pin!(stop_signal()?);
    let discord = tokio::select! {
        started = discord::start(&config) => started?,
        () = &mut stop => return Ok(()),
    };
    let app = &discord.app;
    tokio::select! {
        error = discord.run() => return Err(error),
        never = scheduler::run(app.clone()) => match never {},
        () = stop => tracing::info!("stopping"),
    }
    app.tasks.close();
    let finish = async {
        let _ = timeout(GRACE / 2, discord.close()).await;
        app.tasks.wait().await;
        app.db.close().await;
    };
    if timeout(GRACE, finish).await.is_err() {
        tracing::warn!("left some work for the next start");
    }
    Ok(())
}

#[cfg(unix)]
pub(super) fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(super) fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
