//! The commands and taps that have arrived and are not done yet.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::{
    club::{Caller, InteractionId, UserId, messages::InteractionToken},
    discord::message::Choice,
};

/// The longest that anything waits for a slow interaction to finish.
const LONGEST_WAIT: Duration = Duration::from_secs(15);

#[derive(Clone, Default)]
pub struct UnderWay(Arc<Mutex<HashMap<InteractionId, Entry>>>);

struct Entry {
    id: InteractionId,
    user: UserId,
    token: InteractionToken,
    /// Only a choice that a later tap may change, such as a vote, has this. It is cancelled once the
    /// choice has been stored or refused, which may be long before Discord has taken the answer.
    decided: Option<CancellationToken>,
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
            decided: is_choice.then(|| caller.receipt.ended.clone()),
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
        self.wait_for(|entry| people.contains(&entry.user).then_some(&entry.done)).await;
    }

    /// Waits for the choices that the caller made before this one, so that their last choice stands.
    pub(in crate::discord) async fn wait_for_earlier_choices(
        &self,
        caller: &Caller,
        choice: Choice,
    ) {
        self.wait_for(|entry| {
            let is_earlier = entry.user == caller.user && entry.id < caller.interaction;
            let decided = entry.decided.as_ref().filter(|_| is_earlier)?;
            Some(match choice {
                Choice::Pressing => decided,
                Choice::OnScreen => &entry.done,
            })
        })
        .await;
    }

    /// Whether the interaction that has this token is still being handled.
    pub(in crate::discord) fn has_token(&self, token: &InteractionToken) -> bool {
        self.0.lock().values().any(|entry| entry.token == *token)
    }

    pub(in crate::discord) async fn wait_for_token(&self, token: &InteractionToken) {
        self.wait_for(|entry| (entry.token == *token).then_some(&entry.done)).await;
    }

    /// Waits for each signal that `signal_of` picks.
    async fn wait_for(&self, signal_of: impl Fn(&Entry) -> Option<&CancellationToken>) {
        let pending: Vec<_> = self.0.lock().values().filter_map(signal_of).cloned().collect();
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

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use futures_util::FutureExt;

    use super::*;
    use crate::{
        club::testing::{ANN, START, caller},
        db::testing::Scratch,
    };

    #[tokio::test]
    async fn a_pressing_choice_waits_for_an_earlier_transaction_and_a_screen_for_its_answer() {
        let db = Scratch::new().await;
        for is_refused in [false, true] {
            let under_way = UnderWay::default();
            let [first, second] =
                [1, 2].map(|id| Caller { interaction: InteractionId(id), ..caller(ANN, START) });
            let unanswered = [&first, &second].map(|caller| under_way.register(caller, true));
            let mut pressing = pin!(under_way.wait_for_earlier_choices(&second, Choice::Pressing));
            let mut screen = pin!(under_way.wait_for_earlier_choices(&second, Choice::OnScreen));

            let tx = db.begin(&first).await.unwrap();
            assert!(pressing.as_mut().now_or_never().is_none());
            if is_refused {
                drop(tx);
            } else {
                tx.commit().await.unwrap();
            }
            assert!(pressing.now_or_never().is_some());
            assert!(screen.as_mut().now_or_never().is_none());
            drop(unanswered);
            assert!(screen.now_or_never().is_some());
        }
    }
}
