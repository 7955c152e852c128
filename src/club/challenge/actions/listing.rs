//! Listing the open challenges that concern someone.

use anyhow::Result;
use itertools::Itertools;

use crate::{
    club::{
        Caller, MessageId,
        challenge::store::{self, Challenge, ChallengeStatus},
        game::{self, StoredGame},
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

/// The people whom the caller has played most lately in this server or conversation.
pub async fn recent_opponents(db: &Database, caller: &Caller) -> Result<Vec<Person>> {
    /// They share a row of buttons with one more.
    const MOST_OPPONENTS: usize = 4;
    const GAMES_READ: i64 = 30;

    let db = &mut db.read().await?;
    let user = caller.user;
    let games =
        game::store::finished_games_seen_by(db, user, user, caller.place, GAMES_READ).await?;
    let is_here = |game: &&StoredGame| {
        game.venue.shared().is_some_and(|place| place.shares_members_with(caller.place))
    };
    let people = games.iter().filter(is_here).flat_map(|game| game.state.people());
    let opponents =
        people.filter(|&other| other != user).unique().take(MOST_OPPONENTS).collect_vec();
    let mut names = player::names(db, opponents.clone()).await?;
    Ok(opponents.into_iter().map(|user| Person { user, name: names.remove(&user) }).collect())
}
