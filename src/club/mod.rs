//! What people do, by subject. Each action is one transaction, and a refusal commits nothing.
//!
//! A subject has up to three parts, each a file or a folder:
//!
//! - `rules` are its values, and how they change. They know no SQL, and use no store.
//! - `store` reads and writes its rows. Of another subject's rules it names only exported types.
//! - `actions` are what people and the scheduler do. They may use any subject, and only actions
//!   may use actions.
//!
//! The files beside this one belong to no subject: ids, places, who is asking, and refusals.
//! `tests/layering` checks these rules.

pub mod archive;
mod caller;
pub mod challenge;
pub mod coach;
pub mod game;
mod ids;
pub mod insights;
pub mod ladder;
pub mod matchmaking;
pub mod messages;
mod place;
pub mod player;
pub mod puzzle;
pub mod rating;
mod refusal;
pub mod server;
pub mod stats;
pub mod study;
#[cfg(test)]
pub mod testing;
pub mod tournament;
pub mod training;
pub mod upkeep;
pub mod uptime;
pub mod vote;

pub use caller::Caller;
pub use ids::{
    AnalysisId, AttemptId, ChallengeId, ChannelId, CollectionId, GameId, GuildId, InteractionId,
    MessageId, OfferId, ReviewId, Revision, SearchId, StudyId, TournamentId, UploadId, UserId,
};
pub use place::Place;
pub(crate) use refusal::ensure;
pub use refusal::{Failure, Outcome, Refusal};
