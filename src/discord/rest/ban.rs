//! Cloudflare bans an address that has made too many bad requests, and every further request may
//! prolong the ban: <https://discord.com/developers/docs/topics/rate-limits#invalid-request-limit-aka-cloudflare-bans>

use std::time::{Duration, Instant};

const FIRST_PAUSE: Duration = Duration::from_secs(10);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// A longer `Retry-After` is cut to this, since a ban is often lifted sooner.
const LONGEST_ASKED_WAIT: Duration = Duration::from_secs(2 * 60);

/// While our address is banned, one request now and then is let through as a probe.
#[derive(Default)]
pub struct Ban(Option<InForce>);

struct InForce {
    since: Instant,
    next_probe: Instant,
    /// From when a player's answer may serve as the probe, so that players soon see the ban end.
    next_answer: Instant,
    pause: Duration,
}

impl Ban {
    pub fn is_in_force(&self) -> bool {
        self.0.is_some()
    }

    /// Whether a request may be sent now. If so, the next has to wait for longer, unless a player
    /// `is_waiting` for it.
    pub fn admits(&mut self, is_waiting: bool, now: Instant) -> bool {
        let Some(ban) = &mut self.0 else { return true };
        let earliest = if is_waiting { ban.next_answer } else { ban.next_probe };
        if now < earliest {
            return false;
        }
        ban.pause = (ban.pause * 2).min(LONGEST_PAUSE);
        ban.next_probe = now + ban.pause;
        ban.next_answer = now + FIRST_PAUSE;
        true
    }

    pub fn impose(&mut self, asked_wait: Option<Duration>, now: Instant) {
        let asked_wait = asked_wait.map(|wait| wait.min(LONGEST_ASKED_WAIT));
        let ban = self.0.get_or_insert_with(|| {
            tracing::error!(
                "Discord has banned this address for a while, so clocks stand still until it relents"
            );
            let next_probe = now + asked_wait.unwrap_or(FIRST_PAUSE);
            InForce { since: now, next_probe, next_answer: next_probe, pause: FIRST_PAUSE }
        });
        let asked_until = now + asked_wait.unwrap_or_default();
        ban.next_probe = ban.next_probe.max(asked_until);
        ban.next_answer = ban.next_answer.max(asked_until);
    }

    /// A request that was `sent` then has got through. One from before the ban proves nothing.
    pub fn lift(&mut self, sent: Instant) {
        if self.0.take_if(|ban| ban.since <= sent).is_some() {
            tracing::info!("the ban of this address is over");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_who_keep_tapping_cause_one_probe_in_ten_seconds() {
        let start = Instant::now();
        let at = |second| start + Duration::from_secs(second);
        let mut ban = Ban::default();
        ban.impose(None, at(0));
        let probes: Vec<u64> = (0..45).filter(|&second| ban.admits(true, at(second))).collect();
        assert_eq!(probes, [10, 20, 30, 40]);
    }

    #[test]
    fn only_an_occasional_probe_is_sent_until_one_gets_through() {
        let start = Instant::now();
        let at = |second| start + Duration::from_secs(second);
        let mut ban = Ban::default();
        ban.impose(None, at(1));
        let probes: Vec<u64> = (1..200).filter(|&second| ban.admits(false, at(second))).collect();
        assert_eq!(probes, [11, 31, 71, 131, 191]);

        ban.lift(at(0));
        assert!(!ban.admits(false, at(200)));
        ban.lift(at(191));
        assert!(ban.admits(false, at(200)) && ban.admits(false, at(200)));
    }
}
