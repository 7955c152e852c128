//! Watching the shards through serenity's public API, and bringing back one that is silent.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use serde_json::json;
use serenity::all::{Opcode, ShardId, ShardMessenger, ShardRunnerMessage};
use tokio::time::{MissedTickBehavior, interval};

use super::{
    client::Handles,
    liveness::Liveness,
    watch::{Remedy, ShardReport, TICK, Watch},
};
use crate::club::uptime::Shards;

/// Closing with any code but 1000 and 1001 keeps the session:
/// <https://discord.com/developers/docs/events/gateway#initiating-a-disconnect>
const CLOSE_TO_RESUME: u16 = 4000;
/// serenity opens one socket every five seconds.
const TIME_TO_OPEN_EACH: Duration = Duration::from_secs(5);
const SPARE_TIME_TO_OPEN: Duration = Duration::from_secs(60);
const CHECK_THREAD_EVERY: Duration = Duration::from_secs(1);

/// Ends if some shard has had no socket for so long that serenity may be hanging on opening one.
pub async fn watch_until_stuck(client: &Handles, liveness: &Arc<Liveness>, shards: Shards) {
    tokio::select! {
        () = watch_shards(client, liveness, shards) => {}
        () = watch_thread(client, liveness, shards) => {}
    }
}

async fn watch_shards(client: &Handles, liveness: &Arc<Liveness>, shards: Shards) {
    let stuck_after = SPARE_TIME_TO_OPEN + TIME_TO_OPEN_EACH * shards.count() as u32;
    let mut watches: Vec<_> = shards.iter().map(|shard| (shard.number, Watch::default())).collect();
    let mut without_socket = Duration::ZERO;
    let mut ticks = interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while without_socket < stuck_after {
        ticks.tick().await;
        let runners = client.manager.runners.lock().await;
        for (shard, watch) in &mut watches {
            let news = liveness.take_news(*shard);
            if let Some(runner) = runners.get(&ShardId(*shard)) {
                let report = ShardReport { stage: runner.stage, latency: runner.latency };
                let verdict = watch.tick(report, news, liveness.is_watchful(), Instant::now());
                if let Some(at) = verdict.alive_at {
                    note_behind_earlier_events(client, liveness.clone(), *shard, at);
                }
                if watch.has_just_become_slow() {
                    tracing::warn!(
                        shard,
                        "Discord is slow to answer the login, so the bot goes on waiting"
                    );
                }
                if let Some(remedy) = verdict.remedy {
                    apply(remedy, client, *shard, &runner.runner_tx);
                }
            } else {
                *watch = Watch::default();
            }
            liveness.set_logged_in(*shard, watch.is_logged_in());
        }
        if runners.len() == watches.len() {
            without_socket = Duration::ZERO;
        } else if client.url.try_lock().is_ok() {
            // While the address is locked, it is we who hold serenity back, and the time does not count.
            without_socket += TICK;
        }
    }
}

/// serenity reports a heartbeat's answer at once, while the taps that came before it may still be
/// queued on its thread. The evidence joins that queue, so that no flag falls ahead of those taps.
fn note_behind_earlier_events(client: &Handles, liveness: Arc<Liveness>, shard: u32, at: Instant) {
    client.runtime.spawn(async move {
        // A task from another thread may run ahead of the queue, and yielding puts it at the end.
        tokio::task::yield_now().await;
        liveness.note(shard, at);
    });
}

/// A shard that is looping over a closed socket keeps serenity's thread from running anything else.
/// A probe ends that shard, because it cannot be sent.
async fn watch_thread(client: &Handles, liveness: &Liveness, shards: Shards) {
    loop {
        let errand = client.runtime.spawn(async {});
        tokio::time::sleep(CHECK_THREAD_EVERY).await;
        if !errand.is_finished() {
            shards.iter().for_each(|shard| liveness.probe(shard.number));
        }
    }
}

fn apply(remedy: Remedy, client: &Handles, shard: u32, runner: &ShardMessenger) {
    let close = || runner.send_to_shard(ShardRunnerMessage::Close(CLOSE_TO_RESUME, None));
    let heartbeat = json!({"op": Opcode::Heartbeat, "d": null}).to_string();
    match remedy {
        Remedy::Probe => runner.websocket_message(heartbeat.into()),
        // serenity resumes if Discord answers the close.
        Remedy::Resume => {
            tracing::warn!(shard, "reconnecting, because a heartbeat got no answer");
            close();
        }
        Remedy::LogIn => {
            tracing::warn!(shard, "logging in again, because Discord does not answer");
            // A restart alone would leave the old runner waiting for ever for an answer to its
            // close. Sending after a close fails, and that ends the runner at once.
            close();
            runner.websocket_message(heartbeat.into());
            let manager = client.manager.clone();
            tokio::spawn(async move {
                manager.shutdown_finished(ShardId(shard));
                manager.restart(ShardId(shard)).await;
            });
        }
    }
}
