//! Writes down each shard's signs of life. Clocks run, and flags fall, only as far as these reach.

use std::{convert::Infallible, time::Duration};

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::{
    club::{Contact, Shard},
    db::Timestamp,
    discord::App,
};

const TICK: Duration = Duration::from_millis(100);
/// Every tap is a sign of life, and one a second is enough to store.
const CLOSEST: Duration = Duration::from_millis(800);
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(1);

pub async fn run(app: &App) -> Infallible {
    loop {
        sleep(TICK).await;
        let news: Vec<Contact> =
            app.shards.iter().filter_map(|shard| unrecorded(app, shard)).collect();
        if news.is_empty() {
            continue;
        }
        // While no answer can reach the players, their clocks stand still too.
        if !app.rest.is_reachable().await {
            sleep(PAUSE_AFTER_FAULT).await;
            continue;
        }
        let recorded = join_all(
            news.into_iter().map(|contact| app.uptime.record(&app.db, contact, Timestamp::now())),
        )
        .await;
        if let Some(error) = recorded.into_iter().find_map(Result::err) {
            tracing::error!("cannot record that the bot is up: {error:#}");
            app.metrics.count_fault();
            sleep(PAUSE_AFTER_FAULT).await;
        }
    }
}

fn unrecorded(app: &App, shard: Shard) -> Option<Contact> {
    let at = app.liveness.heard_at(shard.number)?;
    let contact = Contact { shard, at };
    let is_news = app.uptime.recorded_until(shard).is_none_or(|last| at.since(last) >= CLOSEST);
    (is_news || app.uptime.follows_gap(contact)).then_some(contact)
}
