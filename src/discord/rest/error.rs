//! What Discord's refusals mean.

use std::time::Duration;

use reqwest::StatusCode;

#[derive(Debug, thiserror::Error)]
pub enum SendError {
    #[error("Discord refused with {detail}")]
    Refused { cause: ApiFault, detail: String, may_have_landed: bool },
    /// It may work later, but not before `wait`.
    #[error("Discord did not answer, or asked us to wait")]
    Unavailable { wait: Duration, may_have_landed: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ApiFault {
    BadToken,
    UnknownChannel,
    UnknownMessage,
    /// It has been answered, or its three seconds are up.
    InteractionOver,
    /// The bot is not in that server, or may not view that channel.
    NoAccess,
    MissingPermission,
    ThreadArchived,
    ThreadExists,
    /// Of messages over an hour old, for now.
    TooManyOldEdits,
    /// This server or this file. Text still works.
    UploadRefused,
    /// Malformed, or blocked by AutoMod.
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

    /// Whether some attempt could have taken effect, with only its answer lost.
    pub fn may_have_landed(&self) -> bool {
        match self {
            SendError::Refused { may_have_landed, .. }
            | SendError::Unavailable { may_have_landed, .. } => *may_have_landed,
        }
    }
}
