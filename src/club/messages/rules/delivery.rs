//! How far one message has got, and the one function that takes it further.

use std::time::Duration;

use super::token::InteractionToken;
use crate::{club::MessageId, db::Timestamp};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It shows its subject as it stands.
    Current,
    /// An interaction's answer is about to show it, so nothing else is sent until then.
    Answering { until: Timestamp },
    /// It is to be sent at `due`, after so many sends in a row got no real answer.
    Behind { due: Timestamp, failures: u32 },
    /// Discord will not take it as things stand. A change, a tap or new permissions free it.
    Blocked,
    /// It shows its subject's last state.
    Final,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery {
    pub state: State,
    /// Rises with each change, so that a send can tell whether it showed the latest.
    pub version: i64,
    /// `None` until Discord has told us. It may exist all the same, and `answer` or `nonce` finds it.
    pub message: Option<MessageId>,
    /// The message that could no longer be edited, while its successor is being posted.
    pub replaces: Option<MessageId>,
    /// For its next post. Discord answers a repeat with the first message, and makes no second.
    pub nonce: Option<String>,
    /// Known to edit `message`.
    pub token: Option<InteractionToken>,
    /// Of the latest interaction that was to show it, whose answer may not have got through.
    pub answer: Option<InteractionToken>,
}

pub enum DeliveryEvent<'a> {
    /// Its subject has changed, and it should be sent at this time.
    Changed(Timestamp),
    /// Its subject has changed, and this interaction's answer will show that.
    Answering(&'a InteractionToken),
    /// The process that was to answer is gone.
    Restarted,
    /// Its channel's permissions have changed.
    Unblocked,
    Sent(&'a SendAttempt),
}

/// One send, and what Discord made of it.
#[derive(Clone, Debug)]
pub struct SendAttempt {
    /// The version that was drawn.
    pub version: i64,
    /// The interaction that it was made for, or after.
    pub interaction: Option<InteractionToken>,
    /// Whether what was drawn will never change again.
    pub is_last: bool,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It is in this message, which this token edits.
    Shown(MessageId, Option<InteractionToken>),
    /// An earlier post got through after all, and shows an earlier state.
    Found(MessageId),
    /// An interaction's answer may or may not have got through.
    Unconfirmed,
    /// This token edits nothing of ours, or no longer does.
    TokenRefused(InteractionToken),
    /// The message is deleted, too old to edit or in an archived thread, and is worth a new one.
    Uneditable {
        nonce: String,
    },
    /// It was spent, and is gone.
    Deleted,
    /// It may work later, but not before this long.
    Unavailable(Duration),
    Refused,
}

/// The way to try next.
#[derive(Debug, PartialEq, Eq)]
pub enum Route<'a> {
    Token(&'a InteractionToken),
    Edit(MessageId),
    Post,
}

impl State {
    pub fn due(self) -> Option<Timestamp> {
        match self {
            State::Answering { until: due } | State::Behind { due, .. } => Some(due),
            State::Current | State::Blocked | State::Final => None,
        }
    }

    pub fn failures(self) -> u32 {
        match self {
            State::Behind { failures, .. } => failures,
            _ => 0,
        }
    }
}

impl Delivery {
    /// A message that has been sent nothing, and is owed nothing yet.
    pub fn new(message: Option<MessageId>, nonce: Option<String>) -> Delivery {
        Delivery {
            state: State::Current,
            version: 0,
            message,
            replaces: None,
            nonce,
            token: None,
            answer: None,
        }
    }

    /// Tokens come first, since they need no permission and do not count towards the global limit.
    pub fn route(&self, now: Timestamp) -> Route<'_> {
        let token = self.answer.iter().chain(&self.token).find(|token| token.is_alive(now));
        token.map(Route::Token).or(self.message.map(Route::Edit)).unwrap_or(Route::Post)
    }

    pub fn next(mut self, event: DeliveryEvent<'_>, now: Timestamp) -> Delivery {
        let behind = |due| State::Behind { due, failures: self.state.failures() };
        match (event, self.state) {
            (DeliveryEvent::Changed(_), State::Answering { .. }) => self.version += 1,
            // A send that is owed is never put off: it may be the one that finds a lost answer.
            (DeliveryEvent::Changed(at), state) => {
                let due = state.due().map_or(at, |due| due.min(at));
                (self.state, self.version) = (behind(due), self.version + 1)
            }
            (DeliveryEvent::Answering(token), _) => {
                self.state =
                    State::Answering { until: token.issued_at + InteractionToken::ANSWER_WINDOW };
                (self.answer, self.version) = (Some(token.clone()), self.version + 1);
            }
            (DeliveryEvent::Restarted, State::Answering { .. })
            | (DeliveryEvent::Unblocked, State::Blocked) => {
                self.state = behind(now);
            }
            (DeliveryEvent::Restarted | DeliveryEvent::Unblocked, _) => {}
            (DeliveryEvent::Sent(attempt), _) => return self.after(attempt, now),
        }
        self
    }

    fn after(mut self, attempt: &SendAttempt, now: Timestamp) -> Delivery {
        let awaits_newer_answer = self.answer.is_some() && self.answer != attempt.interaction;
        let has_changed = self.version != attempt.version;
        let failures = self.state.failures();
        let again = State::Behind { due: now, failures };
        let state = match &attempt.answer {
            Answer::Shown(message, token) => {
                (self.message, self.token) = (Some(*message), token.clone());
                (self.replaces, self.nonce) = (None, None);
                if has_changed {
                    State::Behind { due: now, failures: 0 }
                } else if attempt.is_last {
                    self.token = None;
                    State::Final
                } else {
                    State::Current
                }
            }
            Answer::Found(message) => {
                (self.message, self.token) = (Some(*message), None);
                again
            }
            Answer::Unconfirmed => again,
            Answer::TokenRefused(refused) => {
                self.token.take_if(|token| token == refused);
                self.answer.take_if(|token| token == refused);
                again
            }
            // Someone has just tapped it, so it is there after all.
            Answer::Uneditable { .. } if awaits_newer_answer => again,
            Answer::Uneditable { nonce } => {
                (self.replaces, self.nonce) = (self.message.take(), Some(nonce.clone()));
                (self.token, self.answer) = (None, None);
                again
            }
            Answer::Deleted => {
                // A newer interaction that tapped it finds that out for itself.
                if !awaits_newer_answer {
                    (self.message, self.token, self.answer) = (None, None, None);
                }
                if has_changed { again } else { State::Final }
            }
            Answer::Unavailable(wait) => {
                let pause = FIRST_PAUSE.saturating_mul(1 << failures.min(16)).min(LONGEST_PAUSE);
                State::Behind { due: now + pause.max(*wait), failures: failures + 1 }
            }
            Answer::Refused if has_changed => again,
            Answer::Refused => State::Blocked,
        };
        if !awaits_newer_answer {
            self.state = state;
            if matches!(attempt.answer, Answer::Shown(..) | Answer::Found(_) | Answer::Refused) {
                self.answer = None;
            }
        }
        self
    }
}
