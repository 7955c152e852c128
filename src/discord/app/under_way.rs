//! The commands and taps that have arrived and are not done yet.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::club::{Caller, InteractionId, UserId, messages::InteractionToken};

/// The longest that anything waits for a slow interaction to finish.
const LONGEST_WAIT: Duration = Duration::from_secs(15);

#[derive(Clone, Default)]
pub struct UnderWay(Arc<Mutex<HashMap<InteractionId, Entry>>>);

struct Entry {
    id: InteractionId,
    user: UserId,
    token: InteractionToken,
    /// Whether it makes a choice that a later tap may change, such as a vote.
    is_choice: bool,
    done: CancellationToken,
}

/// An interaction counts as under way until this guard is dropped.
pub struct Registered {
    under_way: UnderWay,
    id: InteractionId,
}

impl UnderWay {
    pub(in crate::discord) fn register(&self, caller: &Caller, is_choice: bool) -> Registered {
        let id = caller.interaction;
        let entry = Entry {
            id,
            user: caller.user,
            token: caller.token.clone(),
            is_choice,
            done: CancellationToken::new(),
        };
        self.0.lock().insert(id, entry);
        Registered { under_way: self.clone(), id }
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

    /// Waits for the choices that the caller made before this one, so that their last choice stands.
    pub(in crate::discord) async fn wait_for_earlier_choices(&self, caller: &Caller) {
        self.wait_for(|entry| {
            entry.is_choice && entry.user == caller.user && entry.id < caller.interaction
        })
        .await;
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

impl Drop for Registered {
    fn drop(&mut self) {
        if let Some(entry) = self.under_way.0.lock().remove(&self.id) {
            entry.done.cancel();
        }
    }
}
