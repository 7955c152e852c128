//! How far one message has got, and the one function that takes it further.

use std::time::Duration;

use super::token::InteractionToken;
use crate::{club::MessageId, db::Timestamp};

/// The pause after a send that got no real answer. Each further failure doubles it.
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// A process that has just started may be this far behind the time of the one before it, because so
/// far only a `Date` header has set its clock.
pub const LAG_AT_A_START: Duration = Duration::from_secs(3);

/// Whether a message shows its subject, and if not, when it will be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It shows its subject as it stands.
    Current,
    /// An interaction's answer is about to show it, so nothing else is sent until then.
    Answering { until: Timestamp },
    /// It is to be sent at `due`. `failures` counts the sends in a row that got no real answer.
    Behind { due: Timestamp, failures: u32 },
    /// Discord will not take it as things stand. A change, a tap or new permissions free it.
    Blocked,
    /// It shows its subject's last state.
    Final,
}

/// A message's state, and every way that is known to reach it. Only `next` changes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery {
    pub state: State,
    /// The version rises with each change, so that a send can tell whether it showed the latest.
    pub version: i64,
    /// Discord's id for the message, once Discord has told us. The message may exist before that,
    /// in which case `answer` or `nonce` finds it.
    pub message: Option<MessageId>,
    /// The message that could no longer be edited, while its successor is being posted.
    pub replaces: Option<MessageId>,
    /// The nonce for its next post. Discord answers a repeated post with the first message, and
    /// makes no second. See <https://discord.com/developers/docs/resources/message#create-message>.
    pub nonce: Option<String>,
    /// Whether a post may have made the message, whose id is still unknown.
    pub is_post_unconfirmed: bool,
    /// A token that is known to edit `message`.
    pub token: Option<InteractionToken>,
    /// The token of the latest interaction that was to show the message. That interaction's answer
    /// may not have got through.
    pub answer: Option<InteractionToken>,
}

/// Something that happens to a message.
pub enum DeliveryEvent<'a> {
    /// Its subject has changed, and it should be sent at this time.
    Changed(Timestamp),
    /// Its subject has changed, and this interaction's answer will show that.
    Answering(&'a InteractionToken),
    /// Nothing can send it, so it is to wait for its reader's next interaction.
    Held,
    /// It takes over another message's token, if that message has one.
    GivenToken(Option<InteractionToken>),
    /// An interaction's answer has put it in this message, which this token edits. Unlike `Sent`,
    /// this leaves its state alone, because another send follows at once.
    Located(MessageId, Option<InteractionToken>),
    /// The process that was to answer or to post it is gone.
    Restarted,
    /// Its channel's permissions have changed.
    Unblocked,
    /// It was sent, with this result.
    Sent(&'a SendAttempt),
}

/// One send, and what Discord made of it.
#[derive(Clone, Debug)]
pub struct SendAttempt {
    /// The version that was drawn.
    pub version: i64,
    /// The interaction that the send answered, or whose unfinished answer it followed.
    pub interaction: Option<InteractionToken>,
    /// Whether what was drawn will never change again.
    pub is_last: bool,
    pub answer: Answer,
}

/// What a send found out about a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It is in this message, which this token edits.
    Shown(MessageId, Option<InteractionToken>),
    /// An earlier post or answer got through after all, and shows an earlier state.
    Found(MessageId),
    /// An interaction's answer may or may not have got through.
    Unconfirmed,
    /// This token edits nothing of ours, or no longer does.
    TokenRefused(InteractionToken),
    /// The message is deleted, too old to edit or in an archived thread, and is worth a new one.
    Uneditable { nonce: String },
    /// It was spent, and is gone.
    Deleted,
    /// It may work later, but not until `wait` has passed. A post whose answer was lost may have
    /// made the message all the same.
    Unavailable { wait: Duration, may_have_posted: bool },
    /// Discord will not take it as things stand, or no route is left.
    Refused,
}

/// The way to try next.
#[derive(Debug, PartialEq, Eq)]
pub enum Route<'a> {
    Token(&'a InteractionToken),
    Edit(MessageId),
    Post,
}

impl Answer {
    /// The send has made no message, and may work once `wait` has passed.
    pub fn try_again_in(wait: Duration) -> Answer {
        Answer::Unavailable { wait, may_have_posted: false }
    }
}

impl State {
    /// When the message is next to be sent, if it is owed a send.
    pub fn due(self) -> Option<Timestamp> {
        match self {
            State::Answering { until: due } | State::Behind { due, .. } => Some(due),
            State::Current | State::Blocked | State::Final => None,
        }
    }

    /// How many sends in a row have got no real answer.
    pub fn failures(self) -> u32 {
        match self {
            State::Behind { failures, .. } => failures,
            State::Current | State::Answering { .. } | State::Blocked | State::Final => 0,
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
            is_post_unconfirmed: false,
            token: None,
            answer: None,
        }
    }

    /// The way to reach the message. Tokens come first, since they need no permission and do not
    /// count towards the global limit. See
    /// <https://discord.com/developers/docs/topics/rate-limits#global-rate-limit>.
    pub fn route(&self, now: Timestamp) -> Route<'_> {
        let token = self.answer.iter().chain(&self.token).find(|token| token.is_alive(now));
        match (token, self.message) {
            (Some(token), _) => Route::Token(token),
            (None, Some(message)) => Route::Edit(message),
            (None, None) => Route::Post,
        }
    }

    /// The token of an answer that may have made the message, while its id is still unknown.
    pub fn unconfirmed_answer(&self) -> Option<&InteractionToken> {
        self.answer.as_ref().filter(|_| self.message.is_none())
    }

    /// Whether the message is still to be posted, and no interaction's answer is about to make it.
    pub fn awaits_post(&self) -> bool {
        self.message.is_none() && matches!(self.state, State::Behind { .. })
    }

    /// The delivery as it stands after `event`. Every change to a `Delivery` is made here.
    pub fn next(mut self, event: DeliveryEvent<'_>, now: Timestamp) -> Delivery {
        let failures = self.state.failures();
        let is_answering = matches!(self.state, State::Answering { .. });
        match event {
            DeliveryEvent::Changed(at) => {
                self.version += 1;
                if !is_answering {
                    // A send that is owed is never put off: it may be the one that finds a lost
                    // answer.
                    let due = self.state.due().map_or(at, |due| due.min(at));
                    self.state = State::Behind { due, failures };
                }
            }
            DeliveryEvent::Answering(token) => {
                self.version += 1;
                let until = token.issued_at + InteractionToken::ANSWER_WINDOW;
                self.state = State::Answering { until };
                self.answer = Some(token.clone());
            }
            DeliveryEvent::Held => self.state = State::Blocked,
            DeliveryEvent::GivenToken(token) => self.token = token,
            DeliveryEvent::Located(message, token) => {
                self.message = Some(message);
                self.is_post_unconfirmed = false;
                self.token = token;
                self.answer = None;
            }
            DeliveryEvent::Restarted => {
                if is_answering {
                    self.state = State::Behind { due: now, failures };
                } else if let State::Behind { due, .. } = self.state
                    && due <= now + LAG_AT_A_START
                    && self.message.is_none()
                {
                    // Its post may have been under way.
                    self.is_post_unconfirmed = true;
                }
            }
            DeliveryEvent::Unblocked => {
                if self.state == State::Blocked {
                    self.state = State::Behind { due: now, failures };
                }
            }
            DeliveryEvent::Sent(attempt) => return self.after_send(attempt, now),
        }
        self
    }

    fn after_send(mut self, attempt: &SendAttempt, now: Timestamp) -> Delivery {
        // An interaction that came during the send decides the state, once its own answer is sent.
        let awaits_newer_answer = self.answer.is_some() && self.answer != attempt.interaction;
        let has_changed = self.version != attempt.version;
        let failures = self.state.failures();
        let again = State::Behind { due: now, failures };
        let state = match &attempt.answer {
            Answer::Shown(message, token) => {
                self.message = Some(*message);
                self.token = token.clone();
                self.replaces = None;
                self.nonce = None;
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
                self.message = Some(*message);
                self.token = None;
                again
            }
            Answer::Unconfirmed => again,
            Answer::TokenRefused(refused) => {
                self.token.take_if(|token| token == refused);
                self.answer.take_if(|token| token == refused);
                again
            }
            // Someone has just tapped the message, so it is there after all.
            Answer::Uneditable { .. } if awaits_newer_answer => again,
            Answer::Uneditable { nonce } => {
                self.replaces = self.message.take();
                self.nonce = Some(nonce.clone());
                self.token = None;
                self.answer = None;
                again
            }
            Answer::Deleted => {
                // A newer interaction that tapped the message finds out for itself that it is gone.
                if !awaits_newer_answer {
                    self.message = None;
                    self.nonce = None;
                    self.token = None;
                    self.answer = None;
                }
                if has_changed { State::Behind { due: now, failures: 0 } } else { State::Final }
            }
            Answer::Unavailable { wait, may_have_posted } => {
                self.is_post_unconfirmed |= may_have_posted;
                let pause = FIRST_PAUSE.saturating_mul(1 << failures.min(16)).min(LONGEST_PAUSE);
                State::Behind { due: now + pause.max(*wait), failures: failures + 1 }
            }
            Answer::Refused if has_changed => again,
            Answer::Refused => State::Blocked,
        };
        // A blocked message is seldom freed before Discord has forgotten its nonce.
        if self.message.is_some() || state == State::Blocked {
            self.is_post_unconfirmed = false;
        }
        if !awaits_newer_answer {
            self.state = state;
            if matches!(attempt.answer, Answer::Shown(..) | Answer::Found(_) | Answer::Refused) {
                self.answer = None;
            }
        }
        self
    }
}
