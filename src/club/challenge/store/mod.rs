//! A challenge, and the rows of `challenges`.

pub mod declines;

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{
        ChallengeId, ChannelId, GameId, Place, UserId,
        game::{Start, Terms, TermsColumns},
    },
    db::{Flag, Reader, Timestamp, Transaction, Values, stored_names},
    reversi::notation,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeStatus {
    Open,
    Accepted,
    Declined,
    Withdrawn,
    Expired,
    /// Its sender began another game, under a live clock.
    Superseded,
}

stored_names!(ChallengeStatus {
    "open" => [ChallengeStatus::Open],
    "accepted" => [ChallengeStatus::Accepted],
    "declined" => [ChallengeStatus::Declined],
    "withdrawn" => [ChallengeStatus::Withdrawn],
    "expired" => [ChallengeStatus::Expired],
    "superseded" => [ChallengeStatus::Superseded],
});

#[derive(Clone, Debug, PartialEq, sqlx::FromRow)]
pub struct Challenge {
    pub id: ChallengeId,
    #[sqlx(flatten)]
    pub place: Place,
    #[sqlx(rename = "challenger_id")]
    pub challenger: UserId,
    /// The person who is challenged, or `None` if anyone may accept.
    #[sqlx(rename = "opponent_id")]
    pub opponent: Option<UserId>,
    /// Whether it pings nobody, because its opponent has lately declined this challenger.
    #[sqlx(try_from = "Flag")]
    pub is_quiet: bool,
    #[sqlx(flatten, try_from = "TermsColumns")]
    pub terms: Terms,
    pub status: ChallengeStatus,
    /// The game that supersedes this challenge. Starting that game sets this, a moment before the
    /// challenge is closed.
    pub superseded_by: Option<GameId>,
    pub created_at: Timestamp,
    /// When an open challenge expires, or a closed one is forgotten.
    pub expire_at: Timestamp,
}

impl Challenge {
    /// Its status, even if it has just run out or been superseded and that is not stored yet.
    pub fn status_at(&self, now: Timestamp) -> ChallengeStatus {
        match self.status {
            ChallengeStatus::Open if self.superseded_by.is_some() => ChallengeStatus::Superseded,
            ChallengeStatus::Open if self.expire_at <= now => ChallengeStatus::Expired,
            status => status,
        }
    }

    pub fn is_open(&self, now: Timestamp) -> bool {
        self.status_at(now) == ChallengeStatus::Open
    }
}

pub(super) async fn save(tx: &mut Transaction, challenge: &Challenge) -> Result<()> {
    let start = if let Start::From(game) = &challenge.terms.start {
        Some(notation::write(game))
    } else {
        None
    };
    let values = Values::default()
        .with("id", challenge.id)
        .and(challenge.place.values())
        .with("challenger_id", challenge.challenger)
        .with("opponent_id", challenge.opponent)
        .with("is_quiet", Flag::from(challenge.is_quiet))
        .with("color", challenge.terms.color)
        .and(challenge.terms.values())
        .with("start_game", start)
        .with("status", challenge.status)
        .with("created_at", challenge.created_at)
        .with("expire_at", challenge.expire_at);
    tx.run(values.upsert("challenges", "id")).await.map(drop)
}

pub async fn get(db: &mut Reader, id: ChallengeId) -> Result<Option<Challenge>> {
    db.row(query("SELECT * FROM challenges WHERE id = $1").bind(id)).await
}

/// The challenges that `user` sent which are open, or which closed lately without a game.
pub(super) async fn unaccepted_by(db: &mut Reader, user: UserId) -> Result<Vec<Challenge>> {
    let find = query(
        "SELECT * FROM challenges WHERE challenger_id = $1 AND status <> 'accepted' ORDER BY id",
    );
    db.rows(find.bind(user)).await
}

/// The open challenges in a channel, oldest first.
pub(super) async fn open_in(db: &mut Reader, channel: ChannelId) -> Result<Vec<Challenge>> {
    db.rows(
        query("SELECT * FROM challenges WHERE channel_id = $1 AND status = 'open' ORDER BY id")
            .bind(channel),
    )
    .await
}

/// The challenges that `user` has sent or received.
pub async fn naming(db: &mut Reader, user: UserId) -> Result<Vec<Challenge>> {
    db.rows(
        query("SELECT * FROM challenges WHERE challenger_id = $1 OR opponent_id = $1 ORDER BY id")
            .bind(user),
    )
    .await
}

pub(super) async fn delete(tx: &mut Transaction, id: ChallengeId) -> Result<()> {
    tx.run(query("DELETE FROM challenges WHERE id = $1").bind(id)).await.map(drop)
}
