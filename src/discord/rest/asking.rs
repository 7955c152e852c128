//! Questions that the bot cannot go on without, and so asks for as long as Discord is down.

use std::time::Duration;

use anyhow::{Result, bail};
use serde::de::DeserializeOwned;

use super::{client::Rest, error::ApiFault, request::Request};

pub const TOKEN_REJECTED: &str = "Discord rejected DISCORD_TOKEN; open your application at https://discord.com/developers/applications, choose Bot, then Reset Token";

const FIRST_PAUSE: Duration = Duration::from_secs(1);
/// A question costs no login, so the end of an outage can be noticed soon.
const LONGEST_PAUSE: Duration = Duration::from_secs(15);

impl Rest {
    /// Fails only if Discord rejects the token. In an outage, a proxy on the way may answer anything.
    pub async fn ask_until_answered<T: DeserializeOwned>(
        &self,
        request: fn() -> Request,
    ) -> Result<T> {
        let mut pause = FIRST_PAUSE;
        loop {
            let answer = match self.send(request().with_patience(Duration::ZERO)).await {
                Ok(reply) => reply.parse(),
                Err(error) if error.cause() == Some(ApiFault::BadToken) => bail!(TOKEN_REJECTED),
                Err(error) => Err(error.into()),
            };
            match answer {
                Ok(answer) => return Ok(answer),
                Err(error) => tracing::warn!(
                    %error,
                    "cannot reach Discord, and will try again in {} s; if it has no outage, check the network, \
                     and DISCORD_API_BASE if it is set",
                    pause.as_secs()
                ),
            }
            tokio::time::sleep(pause).await;
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }
}
