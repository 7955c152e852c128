//! Listing the open challenges that concern someone.

use anyhow::Result;
use itertools::Itertools;

use crate::{
    club::{
        Caller, MessageId,
        challenge::store::{self, Challenge, ChallengeStatus},
        messages::{self, Subject},
        player::{self, Person},
    },
    db::Database,
};

const MOST_LISTED: usize = 5;

/// An open challenge as a list shows it.
#[derive(Clone)]
pub struct Pending {
    pub challenge: Challenge,
    /// The sender of the challenge. If the caller sent it, this is the person whom it is to.
    pub other: Option<Person>,
    pub message: Option<MessageId>,
}

/// Lists open challenges: first those to the caller, then those that the caller sent, and then
/// those to anyone in this channel.
pub async fn pending(db: &Database, caller: &Caller) -> Result<Vec<Pending>> {
    let db = &mut db.read().await?;
    let mut own = store::naming(db, caller.user).await?;
    own.sort_by_key(|challenge| challenge.challenger == caller.user);
    let to_anyone = store::open_in(db, caller.place.channel)
        .await?
        .into_iter()
        .filter(|challenge| challenge.opponent.is_none());
    let open = own
        .into_iter()
        .chain(to_anyone)
        .filter(|challenge| challenge.status == ChallengeStatus::Open);
    let open: Vec<_> = open.unique_by(|challenge| challenge.id).take(MOST_LISTED).collect();
    let mut listed = Vec::new();
    for challenge in open {
        let is_own = challenge.challenger == caller.user;
        let other = if is_own { challenge.opponent } else { Some(challenge.challenger) };
        let other = match other {
            Some(user) => Some(Person { user, name: player::name(db, user).await? }),
            None => None,
        };
        let message =
            messages::newest(db, Subject::Challenge(challenge.id), challenge.place.channel).await?;
        listed.push(Pending { challenge, other, message });
    }
    Ok(listed)
}
