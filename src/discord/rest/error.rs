//! What Discord's refusals mean:
//! <https://discord.com/developers/docs/topics/opcodes-and-status-codes#json>

use std::time::Duration;

use reqwest::StatusCode;

#[derive(Debug, thiserror::Error)]
pub enum SendError {
    #[error("Discord refused with {detail}")]
    Refused { cause: ApiFault, detail: String, may_have_landed: bool },
    /// The request may work later, but not until `wait` has passed.
    #[error("Discord did not answer, or asked us to wait")]
    Unavailable { wait: Duration, may_have_landed: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ApiFault {
    BadToken,
    UnknownChannel,
    UnknownMessage,
    /// The interaction has been answered already, or its three seconds are up.
    InteractionOver,
    /// The interaction's token has expired.
    TokenExpired,
    /// The bot is not in that server, or may not view that channel.
    NoAccess,
    MissingPermission,
    ThreadArchived,
    ThreadExists,
    /// Too many messages over an hour old have been edited lately. This passes.
    TooManyOldEdits,
    /// Discord refuses this file, or all files in this server. Text still works.
    UploadRefused,
    /// The message is malformed, or AutoMod has blocked it.
    BadMessage,
    /// Cloudflare has stopped this one request before it reached Discord.
    Intercepted,
    Other,
}

impl ApiFault {
    pub(super) fn of(status: StatusCode, code: u32) -> ApiFault {
        match code {
            10003 => ApiFault::UnknownChannel,
            10008 => ApiFault::UnknownMessage,
            10062 | 40060 => ApiFault::InteractionOver,
            50001 => ApiFault::NoAccess,
            50013 => ApiFault::MissingPermission,
            50027 => ApiFault::TokenExpired,
            50083 => ApiFault::ThreadArchived,
            160004 => ApiFault::ThreadExists,
            30046 => ApiFault::TooManyOldEdits,
            20009 | 40005 | 400001 => ApiFault::UploadRefused,
            50035 | 200000 => ApiFault::BadMessage,
            40333 => ApiFault::Intercepted,
            0 if status == StatusCode::UNAUTHORIZED => ApiFault::BadToken,
            0 if status == StatusCode::PAYLOAD_TOO_LARGE => ApiFault::UploadRefused,
            _ => ApiFault::Other,
        }
    }
}

impl SendError {
    pub fn cause(&self) -> Option<ApiFault> {
        match self {
            SendError::Refused { cause, .. } => Some(*cause),
            SendError::Unavailable { .. } => None,
        }
    }

    /// Whether it is the message that Discord objects to, so that another may get through.
    pub fn is_about_the_message(&self) -> bool {
        matches!(self.cause(), Some(ApiFault::UploadRefused | ApiFault::BadMessage))
    }

    /// This error, for a second request that was made in place of one that failed with `first`.
    pub fn after(mut self, first: &SendError) -> SendError {
        let (SendError::Refused { may_have_landed, .. }
        | SendError::Unavailable { may_have_landed, .. }) = &mut self;
        *may_have_landed |= first.may_have_landed();
        self
    }

    /// Whether some attempt could have taken effect, with only its answer lost.
    pub fn may_have_landed(&self) -> bool {
        match self {
            SendError::Refused { may_have_landed, .. }
            | SendError::Unavailable { may_have_landed, .. } => *may_have_landed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_request_may_have_landed_if_either_may_have() {
        let error =
            |may_have_landed| SendError::Unavailable { wait: Duration::ZERO, may_have_landed };
        let after = |first, second| error(second).after(&error(first)).may_have_landed();
        assert!(after(true, false) && after(false, true) && !after(false, false));
    }
}
