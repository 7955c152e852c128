//! The plain types that `club` and `store` share.

mod challenge;
mod due;
mod ids;
mod offer;
mod post;
mod table;
mod time;

pub use challenge::{Challenge, ChallengeStatus, Terms};
pub use due::{Due, Shards};
pub use ids::{
    ChallengeId, ChannelId, GameId, GuildId, MessageId, NoticeId, OfferId, Place, RequestId,
    Revision, UserId,
};
pub use offer::{Offer, OfferKind, OfferStatus};
pub use post::{Notice, Post, Restriction, Subject, Token, Via};
pub use table::{Closure, Ending, Player, Sides, Table};
pub use time::Timestamp;
