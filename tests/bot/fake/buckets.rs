//! Rate limits on the routes that use the bot's token, with the headers that describe them.
//!
//! <https://discord.com/developers/docs/topics/rate-limits#header-format>

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

const LIMIT: u32 = 5;
const WINDOW: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Buckets {
    by_route: HashMap<String, Bucket>,
    /// How many requests came to a bucket that was spent.
    pub overruns: usize,
}

struct Bucket {
    used: u32,
    resets_at: Instant,
}

/// Whether a request may go on, and the headers that tell the bot about its bucket.
pub struct Verdict {
    pub is_allowed: bool,
    pub headers: Vec<(&'static str, String)>,
}

impl Buckets {
    /// Counts a request against its bucket.
    pub fn take(&mut self, method: &str, path: &str) -> Verdict {
        let (kind, resource) = match path.split('/').collect::<Vec<_>>()[1..] {
            ["interactions" | "webhooks", ..] => {
                return Verdict { is_allowed: true, headers: Vec::new() };
            }
            ["channels", channel, ref rest @ ..] => {
                (format!("{method}-channel-{}", rest.len()), channel)
            }
            _ => (format!("{method}-{path}"), ""),
        };
        let now = Instant::now();
        let bucket = self
            .by_route
            .entry(format!("{kind} {resource}"))
            .or_insert(Bucket { used: 0, resets_at: now });
        if bucket.resets_at <= now {
            *bucket = Bucket { used: 0, resets_at: now + WINDOW };
        }
        bucket.used += 1;

        // Discord allows far fewer registrations of commands than messages.
        let limit = if method == "PUT" { 1 } else { LIMIT };
        let is_allowed = bucket.used <= limit;
        // The extra millisecond keeps rounding from making the wait too short.
        let wait = format!("{:.3}", (bucket.resets_at - now).as_secs_f64() + 0.001);
        let mut headers = vec![
            ("x-ratelimit-bucket", kind),
            ("x-ratelimit-limit", limit.to_string()),
            ("x-ratelimit-remaining", limit.saturating_sub(bucket.used).to_string()),
            ("x-ratelimit-reset-after", wait.clone()),
        ];
        if !is_allowed {
            self.overruns += 1;
            headers.push(("retry-after", wait));
        }
        Verdict { is_allowed, headers }
    }
}
