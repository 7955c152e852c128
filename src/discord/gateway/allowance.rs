//! Discord resets a token after 1,000 gateway logins in a day, and this keeps a loop from using them
//! up: <https://discord.com/developers/docs/events/gateway#identifying>

use std::time::Duration;

use anyhow::{Error, anyhow};
use serde::Deserialize;
use tokio::{sync::Mutex, time::sleep};

use super::liveness::Liveness;
use crate::{
    club::uptime::Shards,
    discord::rest::{Request, Rest},
};

/// With fewer logins left than this, the rest are spread over the day.
const SCARCE: u32 = 300;
const CHECK_EVERY: Duration = Duration::from_secs(30);
/// serenity logs in once every five seconds at most.
const MOST_BETWEEN_CHECKS: u32 = 7;
const BACK_OFF: Duration = Duration::from_secs(90);

#[derive(Clone, Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    /// How many Discord advises.
    pub shards: u32,
    pub session_start_limit: Allowance,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Allowance {
    pub remaining: u32,
    /// In milliseconds.
    pub reset_after: u64,
}

impl GatewayInfo {
    /// Waits for as long as it takes to afford so many logins.
    pub(super) async fn wait_for_logins(&self, logins: u32) {
        let pause = self.session_start_limit.pause(logins);
        if !pause.is_zero() {
            tracing::warn!(
                "few of the day's logins are left, so waiting {} s before connecting",
                pause.as_secs()
            );
            sleep(pause).await;
        }
    }
}

impl Allowance {
    pub fn is_scarce(self) -> bool {
        self.remaining < SCARCE
    }

    /// How long to wait before spending `logins`, so that even an endless loop leaves some over.
    fn pause(self, logins: u32) -> Duration {
        let times_affordable = (self.remaining / logins).saturating_sub(1).max(1);
        if self.is_scarce() {
            Duration::from_millis(self.reset_after) / times_affordable
        } else {
            Duration::ZERO
        }
    }
}

/// serenity logs a lost shard in again every five seconds, for ever. So while shards keep being lost,
/// this asks Discord how many logins are left, and holds serenity back if they are going too fast.
///
/// It ends only if Discord rejects the token, or needs more shards.
pub(super) async fn ration_logins(
    rest: &Rest,
    liveness: &Liveness,
    url: &Mutex<String>,
    shards: Shards,
) -> Error {
    let mut left_before_trouble = None;
    loop {
        let logins_before = liveness.repeated_logins();
        sleep(CHECK_EVERY).await;
        if liveness.all_logged_in() && liveness.repeated_logins() == logins_before {
            left_before_trouble = None;
            continue;
        }
        let _no_logins_meanwhile = url.lock().await;
        let info: GatewayInfo = match rest.ask_until_answered(Request::gateway).await {
            Ok(info) => info,
            Err(error) => return error,
        };
        let left = info.session_start_limit.remaining;
        let spent = left_before_trouble.get_or_insert(left).saturating_sub(left);
        let more_than_an_outage_takes = 2 * shards.total + MOST_BETWEEN_CHECKS;
        if spent > more_than_an_outage_takes {
            // serenity does not pass on the close code that says so. Discord advises a shard for
            // about 1,000 servers, and refuses one that has 2,500.
            if info.shards > 2 * shards.total {
                return anyhow!(
                    "Discord needs more shards, so raise or unset SHARDS and start again"
                );
            }
            let seconds = BACK_OFF.as_secs();
            tracing::error!(
                "Discord keeps ending a shard's sessions, so the next login is in {seconds} s"
            );
            sleep(BACK_OFF).await;
        }
        // A pause holds up resumes too, so it is only for logins that are really running out.
        if spent > 0 || left <= more_than_an_outage_takes {
            info.wait_for_logins(MOST_BETWEEN_CHECKS).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_a_crash_loop_nor_a_shard_that_is_always_lost_uses_the_last_login() {
        for logins in [1, 2, MOST_BETWEEN_CHECKS, 16] {
            let mut allowance = Allowance { remaining: 1000, reset_after: 86_400_000 };
            assert_eq!(allowance.pause(logins), Duration::ZERO);
            while let Some(left @ 1..) =
                allowance.reset_after.checked_sub(allowance.pause(logins).as_millis() as u64)
            {
                allowance =
                    Allowance { remaining: allowance.remaining - logins, reset_after: left };
            }
            assert!(allowance.remaining > 0);
        }
    }
}
