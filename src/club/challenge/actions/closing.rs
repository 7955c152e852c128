//! The ways in which a challenge stops being open.

use std::time::Duration;

use anyhow::Result;

use crate::{
    club::{
        Caller, ChallengeId, Outcome, Refusal,
        challenge::store::{self, Challenge, ChallengeStatus, declines},
        ensure,
        messages::{self, MessageKey, Response, Subject},
    },
    db::{Database, Reader, Timestamp, Transaction, Unprompted},
};

/// How long a closed challenge is kept. Meanwhile, one that led to no game counts against its
/// sender's limits.
const REMEMBERED: Duration = Duration::from_secs(60 * 60);

/// Declines a challenge, or withdraws it if the caller is its sender.
pub async fn turn_down(db: &Database, caller: &Caller, id: ChallengeId) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let mut challenge = find_open(&mut tx, id, caller.now).await?;
    let status = if caller.user == challenge.challenger {
        ChallengeStatus::Withdrawn
    } else {
        ensure!(challenge.opponent == Some(caller.user), Refusal::NotYourChallenge);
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
    if let Some(mut challenge) = store::get(&mut tx, id).await?
        && challenge.status == ChallengeStatus::Open
    {
        close(&mut tx, &mut challenge, ChallengeStatus::Withdrawn, now).await?;
    }
    Ok(tx.commit().await?)
}

/// Closes a challenge that has run out or been superseded, or forgets one that closed a while ago.
pub async fn expire(db: &Database, id: ChallengeId, now: Timestamp) -> Result<()> {
    let mut tx = db.begin(Unprompted).await?;
    let Some(mut challenge) = store::get(&mut tx, id).await? else { return Ok(()) };
    if challenge.expire_at > now {
        return Ok(());
    }
    if challenge.status == ChallengeStatus::Open {
        let status = challenge.status_at(now);
        close(&mut tx, &mut challenge, status, now).await?;
    } else {
        store::delete(&mut tx, id).await?;
    }
    Ok(tx.commit().await?)
}

/// Returns the challenge if it is open. Otherwise the refusal says how it was closed.
pub(super) async fn find_open(
    db: &mut Reader,
    id: ChallengeId,
    now: Timestamp,
) -> Outcome<Challenge> {
    let challenge = store::get(db, id).await?.ok_or(Refusal::ChallengeGone)?;
    let refusal = match challenge.status_at(now) {
        ChallengeStatus::Open => return Ok(challenge),
        ChallengeStatus::Superseded => Refusal::ChallengeSuperseded,
        ChallengeStatus::Expired => Refusal::ChallengeExpired,
        ChallengeStatus::Accepted => Refusal::ChallengeAccepted,
        ChallengeStatus::Declined => Refusal::ChallengeDeclined,
        ChallengeStatus::Withdrawn => Refusal::ChallengeWithdrawn,
    };
    Err(refusal.into())
}

pub(super) async fn close(
    tx: &mut Transaction,
    challenge: &mut Challenge,
    status: ChallengeStatus,
    now: Timestamp,
) -> Result<()> {
    challenge.status = status;
    challenge.expire_at = now + REMEMBERED;
    store::save(tx, challenge).await?;
    messages::mark_behind(tx, Subject::Challenge(challenge.id), now).await
}
