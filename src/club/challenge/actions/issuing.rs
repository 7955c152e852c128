//! Making a challenge.

use std::time::Duration;

use super::{accepting::meet, closing::close};
use crate::{
    club::{
        Caller, ChallengeId, Outcome, Refusal, UserId,
        challenge::store::{self, Challenge, ChallengeStatus, declines},
        ensure,
        game::{self, Start, Terms},
        messages::{self, MessageKey, Response, Subject},
        player, server,
    },
    db::{Database, Reader, Transaction},
};

/// How long a challenge stays open.
const LIFE: Duration = Duration::from_secs(24 * 60 * 60);
/// How many challenges one person may have that are open, or that closed lately without a game.
const MAX_UNACCEPTED: usize = 20;
/// How many of a person's unaccepted challenges may be to the same opponent.
const MAX_UNACCEPTED_TO_ONE: usize = 5;

/// Challenges `opponent`, or anyone if none is given. The challenge replaces a similar one that the
/// caller has open in this channel. If someone there is asking for the same game, that game starts.
pub async fn issue(
    db: &Database,
    caller: &Caller,
    opponent: Option<UserId>,
    terms: Terms,
) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let message = open(&mut tx, caller, opponent, terms).await?;
    tx.commit().await?;
    Ok(message)
}

pub(super) async fn open(
    tx: &mut Transaction,
    caller: &Caller,
    opponent: Option<UserId>,
    mut terms: Terms,
) -> Outcome<MessageKey> {
    let place = caller.place;
    let now = caller.now;
    ensure!(opponent != Some(caller.user), Refusal::ChallengeSelf);
    ensure!(!place.is_dm_with_bot(), Refusal::ChallengeInDm);
    if terms.rated {
        let has_handicap = matches!(terms.start, Start::Receive(_) | Start::Give(_));
        ensure!(!has_handicap, Refusal::RatedHandicap);
        ensure!(terms.start != Start::Short, Refusal::RatedShortGame);
        ensure!(!matches!(terms.start, Start::From(_)), Refusal::RatedPosition);
    }
    terms.clock.get_or_insert(server::settings(tx, place.server()).await?.clock);
    game::check_room(tx, caller.user).await?;
    let mut unaccepted = store::unaccepted_by(tx, caller.user).await?;
    for earlier in &mut unaccepted {
        let is_alike = earlier.opponent == opponent
            && earlier.place.channel == place.channel
            && earlier.terms.rematch_of == terms.rematch_of;
        if is_alike && earlier.status == ChallengeStatus::Open {
            close(tx, earlier, ChallengeStatus::Withdrawn, now).await?;
        }
    }
    if let Some(theirs) = counterpart(tx, caller, opponent, &terms).await? {
        return meet(tx, caller, theirs).await;
    }
    ensure!(unaccepted.len() < MAX_UNACCEPTED, Refusal::TooManyChallenges);
    if let Some(opponent) = opponent {
        let takes_challenges = !player::preferences(tx, opponent).await?.challenges_off;
        ensure!(takes_challenges, Refusal::TakesNoChallenges(opponent));
        let earlier = unaccepted.iter().filter(|earlier| earlier.opponent == Some(opponent));
        ensure!(earlier.count() < MAX_UNACCEPTED_TO_ONE, Refusal::Pestering(opponent));
        game::check_room(tx, opponent).await?;
        player::make_known(tx, opponent).await?;
    }
    caller.require_public_message()?;
    let challenge = Challenge {
        id: ChallengeId(tx.next_number("challenges").await?),
        place,
        challenger: caller.user,
        opponent,
        is_quiet: declines::stands(tx, caller.user, opponent, now).await?,
        terms,
        status: ChallengeStatus::Open,
        superseded_by: None,
        created_at: now,
        expire_at: now + LIFE,
    };
    player::remember(tx, caller).await?;
    server::make_known(tx, place.guild).await?;
    store::save(tx, &challenge).await?;
    let subject = Subject::Challenge(challenge.id);
    Ok(messages::answer_with(tx, subject, None, Response::new_message(caller)).await?)
}

/// Finds the oldest challenge in this channel that asks for the same game as the caller does. It is
/// returned with the terms that suit both people.
async fn counterpart(
    db: &mut Reader,
    caller: &Caller,
    opponent: Option<UserId>,
    terms: &Terms,
) -> Outcome<Option<Challenge>> {
    for theirs in store::open_in(db, caller.place.channel).await? {
        let is_wanted = theirs.challenger != caller.user
            && opponent.map_or(!theirs.is_quiet, |opponent| opponent == theirs.challenger);
        let wants_caller = theirs.opponent.is_none_or(|opponent| opponent == caller.user)
            && theirs.is_open(caller.now);
        if is_wanted
            && wants_caller
            && let Some(terms) = theirs.terms.agreed_with(terms)
            && game::has_room(db, theirs.challenger).await?
        {
            return Ok(Some(Challenge { terms, ..theirs }));
        }
    }
    Ok(None)
}
