//! Whether the gateway answers, and how many of the day's logins are left.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::StreamExt;
use serenity::{all::GatewayEvent, constants::GATEWAY_VERSION};
use tokio::time::timeout;

use super::ask;
use crate::{
    club::uptime::Shards,
    discord::{
        gateway::GatewayInfo,
        rest::{Request, Rest},
        startup::findings::Finding,
    },
};

const PATIENCE: Duration = Duration::from_secs(10);

pub async fn check(rest: &Rest, shards: Option<Shards>, report: &mut impl FnMut(Finding)) {
    let info: GatewayInfo = match ask(rest, Request::gateway()).await {
        Ok(info) => info,
        Err(advice) => return report(Finding::failure("Gateway", advice)),
    };
    let greeted = timeout(PATIENCE, hear_greeting(&info.url)).await.context("it did not answer");
    report(match greeted.flatten() {
        Ok(()) => Finding::fine("Gateway", "it answers, and no login was spent"),
        Err(error) => Finding::failure(
            "Gateway",
            format!("{error:#}; check that this machine may open WebSocket connections to Discord"),
        ),
    });
    report(logins(&info, shards.map_or(info.shards, |shards| shards.total)));
    if let Some(shards) = shards.filter(|shards| shards.total < info.shards) {
        report(Finding::warning(
            "Shards",
            format!(
                "Discord advises {} in all, and SHARDS has {}; raise or unset it",
                info.shards, shards.total
            ),
        ));
    }
}

/// Discord greets a socket before any login.
async fn hear_greeting(url: &str) -> Result<()> {
    let mut url = reqwest::Url::parse(url)?;
    url.query_pairs_mut().append_pair("v", &GATEWAY_VERSION.to_string());
    let (mut socket, _) = tokio_tungstenite::connect_async(url.as_str()).await?;
    let frame = socket.next().await.context("it closed the socket")??;
    let greeting = serde_json::from_slice(&frame.into_data());
    ensure!(matches!(greeting, Ok(GatewayEvent::Hello(_))), "it did not greet as Discord does");
    Ok(socket.close(None).await?)
}

fn logins(info: &GatewayInfo, needed: u32) -> Finding {
    let allowance = info.session_start_limit;
    let left = format!("{} of the day's logins are left", allowance.remaining);
    let minutes = allowance.reset_after.div_ceil(60_000);
    let advice = format!(
        "they are renewed in {minutes} minutes, and the log may show what keeps using them"
    );
    if allowance.remaining < needed {
        Finding::failure("Logins", format!("{left}, which is too few to start; {advice}"))
    } else if allowance.is_scarce() {
        Finding::warning("Logins", format!("{left}, so a start will wait; {advice}"))
    } else {
        Finding::fine("Logins", left)
    }
}
