//! The plain types that `club` and `store` share.

mod challenge;
mod due;
mod ids;
mod offer;
mod post;
mod preferences;
mod review;
mod start;
mod streak;
mod table;
mod time;

pub use challenge::{Challenge, ChallengeStatus, Terms};
pub use due::{Due, Shards};
pub use ids::{
    AnalysisId, ChallengeId, ChannelId, GameId, GuildId, MessageId, NoticeId, OfferId, Place,
    RequestId, ReviewId, Revision, UploadId, UserId,
};
pub use offer::{Offer, OfferKind, OfferStatus};
pub use post::{Notice, Post, Restriction, Subject, Token, Via};
pub use preferences::Preferences;
pub use review::{Analysis, Graded, Review};
pub use start::Start;
pub use streak::{Day, Streak};
pub use table::{Closure, Ending, Player, Sides, Table};
pub use time::Timestamp;
