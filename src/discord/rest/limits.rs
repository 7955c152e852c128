//! Discord's rate limits, as its answers describe them. One bucket's wait holds up no other.
//! <https://discord.com/developers/docs/topics/rate-limits>

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    time::{Duration, Instant},
};

use hashlink::LruCache;

use crate::club::messages::InteractionToken;

/// Only this many buckets are remembered. One that is older than all of them has long been refilled.
const MOST_BUCKETS: usize = 4096;

/// A kind of request, and the channel or token that it is for.
#[derive(Clone, Copy, Debug)]
pub struct Endpoint {
    kind: &'static str,
    resource: u64,
    /// Whether it carries the bot's token, and so counts towards the global limit.
    pub is_bots: bool,
}

impl Endpoint {
    pub fn of_bot(kind: &'static str, resource: i64) -> Endpoint {
        Endpoint { kind, resource: resource as u64, is_bots: true }
    }

    pub fn of_token(kind: &'static str, token: &InteractionToken) -> Endpoint {
        Endpoint { kind, resource: hash(&token.secret), is_bots: false }
    }
}

/// What an answer's `X-RateLimit-*` headers say.
pub struct RateLimitReport<'a> {
    /// Kinds of request that give the same name share their buckets.
    pub bucket: Option<&'a str>,
    pub limit: u32,
    pub remaining: u32,
    pub reset_after: Duration,
}

/// Who has to wait after a refusal.
pub enum Reach {
    Bucket(Endpoint),
    AllOfTheBots,
}

struct Bucket {
    limit: u32,
    remaining: u32,
    resets: Instant,
    window: Duration,
}

pub struct Limits {
    names: HashMap<&'static str, u64>,
    buckets: LruCache<(u64, u64), Bucket>,
    bots_until: Option<Instant>,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { names: HashMap::new(), buckets: LruCache::new(MOST_BUCKETS), bots_until: None }
    }
}

impl Limits {
    /// Takes a place in the route's bucket, or says when to ask again.
    pub fn take(&mut self, route: Endpoint, now: Instant) -> Result<(), Instant> {
        if let Some(until) = self.blocked_until(route, now) {
            return Err(until);
        }
        let key = self.key(route);
        let Some(bucket) = self.buckets.get_mut(&key) else { return Ok(()) };
        if bucket.resets <= now {
            bucket.remaining = bucket.limit;
            bucket.resets = now + bucket.window;
        }
        bucket.remaining = bucket.remaining.checked_sub(1).ok_or(bucket.resets)?;
        Ok(())
    }

    /// When the global limit lets this request through again, if it is holding it back now.
    pub fn blocked_until(&self, route: Endpoint, now: Instant) -> Option<Instant> {
        self.bots_until.filter(|&until| route.is_bots && until > now)
    }

    pub fn observe(&mut self, route: Endpoint, report: &RateLimitReport<'_>, now: Instant) {
        self.names.extend(report.bucket.map(|name| (route.kind, hash(name))));
        let key = self.key(route);
        let mut bucket = Bucket {
            limit: report.limit.max(1),
            remaining: report.remaining,
            resets: now + report.reset_after,
            window: report.reset_after,
        };
        if let Some(known) = self.buckets.peek(&key) {
            bucket.window = bucket.window.max(known.window);
            // Requests that are still in flight have taken places that this answer does not count.
            if known.resets > now {
                bucket.remaining = bucket.remaining.min(known.remaining);
            }
        }
        self.buckets.insert(key, bucket);
    }

    pub fn block(&mut self, reach: Reach, until: Instant) {
        match reach {
            Reach::AllOfTheBots => self.bots_until = self.bots_until.max(Some(until)),
            Reach::Bucket(route) => {
                let key = self.key(route);
                let known = self.buckets.remove(&key);
                let (limit, window) =
                    known.map_or((u32::MAX, Duration::ZERO), |known| (known.limit, known.window));
                self.buckets.insert(key, Bucket { limit, remaining: 0, resets: until, window });
            }
        }
    }

    fn key(&self, route: Endpoint) -> (u64, u64) {
        (self.names.get(route.kind).copied().unwrap_or_else(|| hash(route.kind)), route.resource)
    }
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::Timestamp;

    const WINDOW: Duration = Duration::from_secs(5);

    fn report(bucket: &str, remaining: u32) -> RateLimitReport<'_> {
        RateLimitReport { bucket: Some(bucket), limit: 5, remaining, reset_after: WINDOW }
    }

    fn places(limits: &mut Limits, route: Endpoint, now: Instant) -> usize {
        (0..100).take_while(|_| limits.take(route, now).is_ok()).count()
    }

    #[test]
    fn a_bucket_gives_what_is_left_and_fills_again_at_its_reset() {
        let mut limits = Limits::default();
        let now = Instant::now();
        let post = Endpoint::of_bot("post", 1);
        limits.observe(post, &report("a", 2), now);
        assert_eq!(
            (places(&mut limits, post, now), limits.take(post, now)),
            (2, Err(now + WINDOW))
        );
        assert_eq!(places(&mut limits, post, now + WINDOW), 5);
    }

    #[test]
    fn a_late_answer_gives_back_no_place_that_is_taken() {
        let mut limits = Limits::default();
        let now = Instant::now();
        let post = Endpoint::of_bot("post", 1);
        limits.observe(post, &report("a", 4), now);
        assert_eq!(places(&mut limits, post, now), 4);
        limits.observe(post, &report("a", 3), now);
        assert_eq!(places(&mut limits, post, now), 0);
    }

    #[test]
    fn only_routes_that_name_the_same_bucket_for_the_same_channel_share_it() {
        let mut limits = Limits::default();
        let now = Instant::now();
        let [post, edit, elsewhere, thread] =
            [("post", 1), ("edit", 1), ("post", 2), ("start thread", 1)]
                .map(|(kind, channel)| Endpoint::of_bot(kind, channel));
        limits.observe(edit, &report("a", 4), now);
        limits.observe(post, &report("a", 0), now);
        assert_eq!(
            [edit, elsewhere, thread].map(|route| limits.take(route, now).is_ok()),
            [false, true, true]
        );
    }

    #[test]
    fn the_global_limit_spares_interactions() {
        let mut limits = Limits::default();
        let now = Instant::now();
        let token = InteractionToken { secret: "secret".into(), issued_at: Timestamp(0) };
        let routes = [Endpoint::of_bot("post", 1), Endpoint::of_token("first answer", &token)];
        limits.block(Reach::AllOfTheBots, now + WINDOW);
        assert_eq!(routes.map(|route| limits.take(route, now).is_ok()), [false, true]);
        assert_eq!(routes.map(|route| limits.take(route, now + WINDOW).is_ok()), [true, true]);
    }
}
