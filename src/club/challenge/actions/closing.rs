//! The ways in which a challenge stops being open.

use std::time::Duration;

use anyhow::Result;

use crate::{
    club::{
        Caller, ChallengeId, Outcome, Refusal,
        challenge::store::{self, Challenge, ChallengeStatus, declines},
        messages::{self, MessageKey, Response, Subject},
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted},
};

/// A challenge that led to no game counts against its sender's limits for this long after.
const REMEMBERED: Duration = Duration::from_secs(60 * 60);

/// Declines a challenge or, for its sender, withdraws it.
pub async fn turn_down(db: &Database, caller: &Caller, id: ChallengeId) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let mut challenge = find_open(&mut tx, id, caller.now).await?;
    let status = if caller.user == challenge.challenger {
        ChallengeStatus::Withdrawn
    } else {
        Refusal::NotYourChallenge.when(Some(caller.user) != challenge.opponent)?;
        declines::note(&mut tx, challenge.challenger, caller.user, caller.now).await?;
        ChallengeStatus::Declined
    };
    close(&mut tx, &mut challenge, status, caller.now).await?;
    let message =
        messages::answer_with(&mut tx, Subject::Challenge(id), None, Response::in_place(caller))
            .await?;
    tx.commit().await?;
    Ok(message)
}

/// Withdraws a challenge that Discord has shown to nobody but its sender.
pub async fn withdraw_hidden(db: &Database, id: ChallengeId, now: Timestamp) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    if let Some(mut open) =
        store::get(&mut tx, id).await?.filter(|challenge| challenge.status == ChallengeStatus::Open)
    {
        close(&mut tx, &mut open, ChallengeStatus::Withdrawn, now).await?;
    }
    Ok(tx.commit().await?)
}

/// Closes a challenge that has run out or been superseded, or forgets one that closed a while ago.
pub async fn expire(db: &Database, id: ChallengeId, now: Timestamp) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    match store::get(&mut tx, id).await?.filter(|challenge| challenge.expire_at <= now) {
        Some(mut open) if open.status == ChallengeStatus::Open => {
            let status = open.status_at(now);
            close(&mut tx, &mut open, status, now).await?
        }
        Some(_) => store::delete(&mut tx, id).await?,
        None => return Ok(()),
    }
    Ok(tx.commit().await?)
}

pub(super) async fn find_open(
    db: &mut Reader,
    id: ChallengeId,
    now: Timestamp,
) -> Outcome<Challenge> {
    let challenge = store::get(db, id).await?.ok_or(Refusal::ChallengeGone)?;
    Err(match challenge.status_at(now) {
        ChallengeStatus::Open => return Ok(challenge),
        ChallengeStatus::Superseded => Refusal::ChallengeSuperseded,
        ChallengeStatus::Expired => Refusal::ChallengeExpired,
        ChallengeStatus::Accepted => Refusal::ChallengeAccepted,
        ChallengeStatus::Declined => Refusal::ChallengeDeclined,
        ChallengeStatus::Withdrawn => Refusal::ChallengeWithdrawn,
    }
    .into())
}

pub(super) async fn close(
    tx: &mut Transaction,
    challenge: &mut Challenge,
    status: ChallengeStatus,
    now: Timestamp,
) -> Result<()> {
    (challenge.status, challenge.expire_at) = (status, now + REMEMBERED);
    store::save(tx, challenge).await?;
    messages::mark_behind(tx, Subject::Challenge(challenge.id), now).await
}
