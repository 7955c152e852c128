//! The commands and taps that have arrived and are not done yet.

use std::{collections::HashMap, time::Duration};

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::club::{InteractionId, UserId, messages::InteractionToken};

/// The longest that anything waits for a slow interaction to finish.
const LONGEST_WAIT: Duration = Duration::from_secs(15);

#[derive(Default)]
pub struct UnderWay(Mutex<HashMap<InteractionId, Entry>>);

struct Entry {
    user: UserId,
    token: InteractionToken,
    done: CancellationToken,
}

/// An interaction counts as under way until this guard is dropped.
pub struct Registered<'a> {
    under_way: &'a UnderWay,
    id: InteractionId,
}

impl UnderWay {
    pub(in crate::discord) fn register(
        &self,
        id: InteractionId,
        user: UserId,
        token: InteractionToken,
    ) -> Registered<'_> {
        self.0.lock().insert(id, Entry { user, token, done: CancellationToken::new() });
        Registered { under_way: self, id }
    }

    /// Lets nothing wait any longer for an interaction that will change no game from now on.
    pub(in crate::discord) fn release(&self, token: &InteractionToken) {
        for (_, entry) in self.0.lock().extract_if(|_, entry| entry.token == *token) {
            entry.done.cancel();
        }
    }

    /// Waits for what these people have sent so far, any of which may be a move that was in time.
    pub async fn wait_for_people(&self, people: &[UserId]) {
        self.wait_for(|entry| people.contains(&entry.user)).await;
    }

    /// Whether the interaction that has this token is still being handled.
    pub(in crate::discord) fn has_token(&self, token: &InteractionToken) -> bool {
        self.0.lock().values().any(|entry| entry.token == *token)
    }

    pub(in crate::discord) async fn wait_for_token(&self, token: &InteractionToken) {
        self.wait_for(|entry| entry.token == *token).await;
    }

    async fn wait_for(&self, wanted: impl Fn(&Entry) -> bool) {
        let pending: Vec<_> = self
            .0
            .lock()
            .values()
            .filter(|entry| wanted(entry))
            .map(|entry| entry.done.clone())
            .collect();
        let all = futures_util::future::join_all(pending.iter().map(CancellationToken::cancelled));
        let _ = tokio::time::timeout(LONGEST_WAIT, all).await;
    }
}

impl Drop for Registered<'_> {
    fn drop(&mut self) {
        if let Some(entry) = self.under_way.0.lock().remove(&self.id) {
            entry.done.cancel();
        }
    }
}
