//! Checking a host's set-up against Discord. It spends no login and registers nothing, so it is safe
//! beside a running bot.

mod channel;
mod gateway;

use anyhow::Result;
use serde::de::DeserializeOwned;

use crate::{
    club::ChannelId,
    discord::{
        metrics::Metrics,
        rest::{ApiFault, Request, Rest, SendError, TOKEN_REJECTED, application::Application},
        startup::{
            Config,
            findings::{self, Finding},
        },
    },
};
#[cfg(test)]
pub(super) use channel::trial_board;

/// Hands each finding to `report` as it is made. It stops early if later checks would be of no use.
pub async fn check(
    config: &Config,
    channel: Option<ChannelId>,
    report: &mut impl FnMut(Finding),
) -> Result<()> {
    let rest = Rest::new(&config.token, config.api_base.as_deref(), None, Metrics::default())?;
    let application: Application = match ask(&rest, Request::application()).await {
        Ok(application) => application,
        Err(advice) => {
            report(Finding::failure("Token", advice));
            return Ok(());
        }
    };
    report(Finding::fine("Token", "Discord accepts it"));
    gateway::check(&rest, config.shards, report).await;
    findings::about_application(&application, config.contact.as_deref())
        .into_iter()
        .for_each(&mut *report);
    if let Some(channel) = channel {
        channel::check(&rest, application.id.get().into(), channel, report).await;
    }
    Ok(())
}

/// The error is what to tell the host.
async fn ask<T: DeserializeOwned>(rest: &Rest, request: Request) -> Result<T, String> {
    let reply = rest.send(request).await.map_err(|error| advice(rest, &error))?;
    reply.parse().map_err(|error| format!("{error}; check DISCORD_API_BASE if it is set"))
}

fn advice(rest: &Rest, error: &SendError) -> String {
    match error {
        SendError::Refused { cause: ApiFault::BadToken, .. } => TOKEN_REJECTED.to_owned(),
        SendError::Refused { .. } => error.to_string(),
        SendError::Unavailable { .. } if rest.is_banned() => {
            "Discord has banned this address for a while; wait an hour, or run the bot from another".to_owned()
        }
        SendError::Unavailable { .. } => {
            "Discord does not answer; check the network, https://discordstatus.com, and DISCORD_API_BASE if it is set".to_owned()
        }
    }
}
