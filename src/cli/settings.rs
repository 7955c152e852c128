//! Settings, from the environment or a `.env` file.

use std::{env, num::NonZeroUsize, str::FromStr, thread};

use anyhow::{Context, Result, anyhow, ensure};

pub use super::env_file::load as load_file;
use crate::discord::{Config, LONGEST_LINK};

pub fn database_url() -> String {
    text("DATABASE_URL").unwrap_or_else(|| "sqlite://outflank.db".to_owned())
}

pub fn config() -> Result<Config> {
    let token = text("DISCORD_TOKEN").context(
        "DISCORD_TOKEN is not set; put your bot's token in the environment or in .env (https://discord.com/developers/applications, \
         then Bot). To play without one, run `outflank play`",
    )?;
    let token = token.strip_prefix("Bot ").unwrap_or(&token).to_owned();
    ensure!(
        token.bytes().all(|byte| byte.is_ascii_graphic()),
        "DISCORD_TOKEN has a space or an unusual character in it; copy it again"
    );
    let api_base = parsed::<reqwest::Url>("DISCORD_API_BASE", "http://127.0.0.1:3000")?;
    Ok(Config {
        token,
        database_url: database_url(),
        api_base: api_base.map(|url| url.as_str().trim_end_matches('/').to_owned()),
        engine_threads: parsed("ENGINE_THREADS", "2")?
            .unwrap_or(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)),
        shards: parsed("SHARDS", "0-3/8, for shards 0 to 3 of 8")?,
        metrics_addr: parsed("METRICS_ADDR", "127.0.0.1:9100")?,
        contact: contact()?,
    })
}

/// The `CONTACT` setting. It becomes a link button, and Discord takes only web addresses for those:
/// <https://discord.com/developers/docs/components/reference#button>.
fn contact() -> Result<Option<String>> {
    const EXAMPLE: &str = "https://example.org/contact, or an invitation to a server";
    let Some(url) = parsed::<reqwest::Url>("CONTACT", EXAMPLE)? else { return Ok(None) };
    ensure!(
        ["http", "https"].contains(&url.scheme()) && url.as_str().len() <= LONGEST_LINK,
        "CONTACT must be a web address of at most {LONGEST_LINK} characters, such as {EXAMPLE}"
    );
    Ok(Some(url.into()))
}

/// A setting's value, trimmed. One that is blank counts as not set.
pub fn text(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

fn parsed<T: FromStr>(name: &str, example: &str) -> Result<Option<T>> {
    text(name)
        .map(|value| {
            value.parse().map_err(|_| anyhow!("{name} is not valid; it should look like {example}"))
        })
        .transpose()
}
