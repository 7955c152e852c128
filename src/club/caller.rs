use std::sync::Mutex;

use crate::model::{MessageId, Place, RequestId, Timestamp, Token, UserId, Via};

/// Who is acting, where and when.
#[derive(Debug)]
pub struct Caller {
    pub user: UserId,
    pub name: String,
    /// Whether they have Manage Server.
    pub is_moderator: bool,
    pub place: Place,
    pub now: Timestamp,
    /// Decides whatever the action leaves to chance.
    pub luck: u64,
    pub token: Token,
    /// Set for a slash command. A tap needs no id, since it names a revision.
    pub command: Option<RequestId>,
    /// Set for a tap.
    pub message: Option<MessageId>,
    pub saved: Mutex<Saved>,
}

/// Whether an action reached the database, for telling its player after a fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saved {
    #[default]
    No,
    Unsure,
    Yes,
}

impl Caller {
    pub fn saved(&self) -> Saved {
        self.saved.lock().map_or(Saved::Unsure, |saved| *saved)
    }

    pub(super) fn note(&self, saved: Saved) {
        if let Ok(mut noted) = self.saved.lock() {
            *noted = saved;
        }
    }

    /// The answer will be a new message.
    pub(super) fn via_reply(&self) -> Via {
        Via { token: self.token.clone(), message: None }
    }

    /// The answer will replace the message that was tapped.
    pub(super) fn via_tap(&self) -> Via {
        Via { token: self.token.clone(), message: self.message }
    }
}
