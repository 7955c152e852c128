//! The plain types that `club` and `store` share.

mod alarm;
mod challenge;
mod clock;
mod due;
mod ids;
mod offer;
mod post;
mod preferences;
mod rating;
mod review;
mod server;
mod start;
mod streak;
mod table;
mod time;
mod tournament;

pub use alarm::Alarm;
pub use challenge::{Challenge, ChallengeStatus, Terms};
pub use clock::{BadClock, Clock};
pub use due::{Due, Shards};
pub use ids::{
    AnalysisId, ChallengeId, ChannelId, GameId, GuildId, MessageId, NoticeId, OfferId, Place,
    RequestId, ReviewId, Revision, TournamentId, UploadId, UserId,
};
pub use offer::{Offer, OfferKind, OfferStatus};
pub use post::{Notice, Post, Restriction, Subject, Token, Via};
pub use preferences::Preferences;
pub use rating::{Rating, RatingChange, Tally};
pub use review::{Analysis, Graded, Review};
pub use server::ServerSettings;
pub use start::Start;
pub use streak::{Day, Streak};
pub use table::{Closure, Ending, Player, Sides, Table};
pub use time::Timestamp;
pub use tournament::{Entrant, Format, Pairing, Plan, Seat, Stage, Tournament, Verdict};
