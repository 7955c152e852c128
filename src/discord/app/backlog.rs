//! The limit on commands and taps that are being handled at once, which bounds their memory.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::Instant,
};

use crate::club::UserId;

/// How many interactions may be handled at once. It is two seconds' worth of the most taps that a
/// small machine can keep up with.
const MOST_HANDLED: usize = 1000;
/// How many of them may be one person's. It is more than anyone's quickest burst of taps, and few
/// enough to leave room for everyone else.
const MOST_HANDLED_EACH: usize = 128;
/// A refusal holds a connection to Discord until it is answered, so refusals have a limit too.
const MOST_REFUSALS: usize = 256;
/// The backlog counts as overflowing for this long after it has turned someone away.
const OVERFLOW_LASTS: Duration = Duration::from_secs(1);

/// Counts the interactions that are being handled, and turns away those that there is no room for.
pub struct Backlog {
    state: Arc<Mutex<State>>,
    refusals: Semaphore,
}

#[derive(Default)]
struct State {
    total: usize,
    by_person: HashMap<UserId, usize>,
    overflowed_at: Option<Instant>,
}

/// One interaction's place in the backlog, which is free again when this is dropped.
pub struct Admitted {
    state: Arc<Mutex<State>>,
    user: UserId,
}

impl Default for Backlog {
    fn default() -> Backlog {
        Backlog { state: Arc::default(), refusals: Semaphore::new(MOST_REFUSALS) }
    }
}

impl Backlog {
    /// Takes a place for one of `user`'s interactions. Returns `None` if the backlog is full, or if
    /// they already have their whole share of it.
    pub(in crate::discord) fn admit(&self, user: UserId) -> Option<Admitted> {
        let mut state = self.state.lock();
        if state.by_person.get(&user).is_some_and(|&own| own >= MOST_HANDLED_EACH) {
            return None;
        }
        if state.total >= MOST_HANDLED {
            state.overflowed_at = Some(Instant::now());
            return None;
        }
        state.total += 1;
        *state.by_person.entry(user).or_default() += 1;
        Some(Admitted { state: self.state.clone(), user })
    }

    /// Takes a permit to tell someone that they were not admitted. If there is none, the bot stays
    /// silent and Discord tells them that their interaction failed.
    pub(in crate::discord) fn room_to_refuse(&self) -> Option<SemaphorePermit<'_>> {
        self.refusals.try_acquire().ok()
    }

    /// Whether people are being turned away through no fault of their own.
    pub fn is_overflowing(&self) -> bool {
        self.state.lock().overflowed_at.is_some_and(|at| at.elapsed() < OVERFLOW_LASTS)
    }
}

impl Drop for Admitted {
    fn drop(&mut self) {
        let mut state = self.state.lock();
        state.total -= 1;
        let own = state.by_person.entry(self.user).or_insert(1);
        *own -= 1;
        if *own == 0 {
            state.by_person.remove(&self.user);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_backlog_admits_nobody_until_a_place_is_free() {
        let backlog = Backlog::default();
        let mut admitted: Vec<_> = (0..5000).filter_map(|id| backlog.admit(UserId(id))).collect();
        assert_eq!(admitted.len(), MOST_HANDLED);
        assert!(backlog.is_overflowing());
        admitted.pop();
        assert!(backlog.admit(UserId(5000)).is_some());
        admitted.clear();
        assert!(backlog.state.lock().by_person.is_empty());
    }

    #[test]
    fn one_person_can_neither_fill_it_nor_stop_the_clocks() {
        let backlog = Backlog::default();
        let admitted: Vec<_> = (0..5000).filter_map(|_| backlog.admit(UserId(1))).collect();
        assert_eq!(admitted.len(), MOST_HANDLED_EACH);
        assert!(backlog.admit(UserId(2)).is_some());
        assert!(!backlog.is_overflowing());
    }

    #[test]
    fn refusals_are_bounded_too() {
        let backlog = Backlog::default();
        let refusals: Vec<_> = (0..5000).filter_map(|_| backlog.room_to_refuse()).collect();
        assert_eq!(refusals.len(), MOST_REFUSALS);
    }
}
