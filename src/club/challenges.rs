//! Asking a person for a game, and rematches.

use std::time::Duration;

use anyhow::Result;

use super::{
    Caller, Club, Outcome, Refusal, lookup, play, posts,
    tables::{self, Seating},
};
use crate::{
    model::{
        Challenge, ChallengeId, ChallengeStatus, GameId, Notice, Player, Start, Subject, Table,
        Terms, Timestamp, UserId, Via,
    },
    store::Db,
};

const LIFE: Duration = Duration::from_secs(24 * 60 * 60);
/// A challenge that led to no game counts against its sender's limits for this long after.
const REMEMBERED: Duration = Duration::from_secs(60 * 60);
const MAX_UNACCEPTED: usize = 20;
const MAX_UNACCEPTED_TO_ONE: usize = 5;
/// A challenger who has waited longer than this has probably looked away.
const ATTENTION: Duration = Duration::from_secs(2 * 60);

pub enum Rematch {
    Started(GameId),
    Asked(ChallengeId),
}

impl Club {
    /// Challenges `opponent`, or anyone. It replaces a like challenge that is open in this channel.
    pub async fn challenge(
        &self,
        caller: &Caller,
        opponent: Option<UserId>,
        terms: Terms,
    ) -> Outcome<ChallengeId> {
        let mut db = self.begin(caller).await?;
        let id = issue(&mut db, caller, opponent, terms).await?;
        self.finish(db, caller).await?;
        Ok(id)
    }

    /// Starts the game. Its board takes the place of the challenge.
    pub async fn accept_challenge(&self, caller: &Caller, id: ChallengeId) -> Outcome<Table> {
        let mut db = self.begin(caller).await?;
        let mut challenge = open_challenge(&mut db, id, caller.now).await?;
        Refusal::OwnChallenge.when(challenge.challenger == caller.user)?;
        Refusal::NotYourChallenge
            .when(challenge.opponent.is_some_and(|opponent| opponent != caller.user))?;
        let table = start(&mut db, caller, &mut challenge, &caller.via_tap()).await?;
        db.delete_post(Subject::Challenge(id), None).await?;
        self.finish(db, caller).await?;
        Ok(table)
    }

    /// Declines a challenge or, for its sender, withdraws it.
    pub async fn turn_down_challenge(&self, caller: &Caller, id: ChallengeId) -> Outcome<()> {
        let mut db = self.begin(caller).await?;
        let mut challenge = open_challenge(&mut db, id, caller.now).await?;
        let status = match caller.user {
            user if user == challenge.challenger => ChallengeStatus::Withdrawn,
            user if Some(user) == challenge.opponent => ChallengeStatus::Declined,
            _ => return Err(Refusal::NotYourChallenge.into()),
        };
        close(&mut db, &mut challenge, status, Some(&caller.via_tap()), caller.now).await?;
        Ok(self.finish(db, caller).await?)
    }

    /// Plays a finished game's opponent again with the colours swapped. A person has to agree.
    pub async fn rematch(&self, caller: &Caller, game: GameId) -> Outcome<Rematch> {
        let mut db = self.begin(caller).await?;
        let table = lookup::visible(&mut db, caller, game).await?;
        let color = table.color_of(caller.user).ok_or(Refusal::Spectator(game))?;
        if let Some(live) = db
            .live_games_of(caller.user)
            .await?
            .iter()
            .find(|live| live.id == game || live.terms.rematch_of == Some(game))
        {
            return Err(Refusal::RematchLive(live.id).into());
        }
        let mut terms = Terms {
            color: Some(!color),
            rematch_of: Some(game),
            tournament: None,
            ..table.terms_for(color)
        };
        if let Start::From(_) = terms.start {
            terms.start = Start::Standard;
        }
        let rematch = match table.players[!color] {
            Player::Anonymous => return Err(Refusal::OpponentGone.into()),
            Player::Bot(level) => {
                Rematch::Started(play::seat_with_bot(&mut db, caller, level, &terms).await?.id)
            }
            Player::Person(opponent) => ask_again(&mut db, caller, opponent, terms).await?,
        };
        self.finish(db, caller).await?;
        Ok(rematch)
    }

    /// Closes a challenge that has run out, or forgets one that closed a while ago.
    pub async fn expire_challenge(&self, id: ChallengeId, now: Timestamp) -> Result<()> {
        let mut db = self.store.write().await?;
        match db.challenge(id).await?.filter(|challenge| challenge.expire_at <= now) {
            Some(mut challenge) if challenge.status == ChallengeStatus::Open => {
                close(&mut db, &mut challenge, ChallengeStatus::Expired, None, now).await?;
            }
            Some(_) => {
                db.delete_challenge(id).await?;
                db.delete_post(Subject::Challenge(id), None).await?;
            }
            None => {}
        }
        self.commit(db, now).await
    }
}

async fn issue(
    db: &mut Db,
    caller: &Caller,
    opponent: Option<UserId>,
    mut terms: Terms,
) -> Outcome<ChallengeId> {
    Refusal::ChallengeSelf.when(opponent == Some(caller.user))?;
    Refusal::ChallengeInDm.when(caller.place.guild.is_none())?;
    Refusal::RatedHandicap
        .when(terms.rated && matches!(terms.start, Start::Receive(_) | Start::Give(_)))?;
    terms.clock.get_or_insert(db.settings(caller.place.guild).await?.clock);
    tables::check_room(db, caller.user).await?;
    let mut unaccepted = db.challenges_by(caller.user).await?;
    Refusal::TooManyChallenges.when(unaccepted.len() >= MAX_UNACCEPTED)?;
    unaccepted.retain(|earlier| earlier.opponent == opponent);
    if let Some(opponent) = opponent {
        Refusal::Pestering(opponent).when(unaccepted.len() >= MAX_UNACCEPTED_TO_ONE)?;
        tables::check_room(db, opponent).await?;
    }
    for earlier in &mut unaccepted {
        if earlier.status == ChallengeStatus::Open
            && earlier.place.channel == caller.place.channel
            && earlier.terms.rematch_of == terms.rematch_of
        {
            close(db, earlier, ChallengeStatus::Withdrawn, None, caller.now).await?;
        }
    }
    let challenge = Challenge {
        id: db.next_challenge_id().await?,
        place: caller.place,
        challenger: caller.user,
        opponent,
        terms,
        status: ChallengeStatus::Open,
        created_at: caller.now,
        expire_at: caller.now + LIFE,
    };
    db.save_name(caller.user, &caller.name).await?;
    db.save_challenge(&challenge).await?;
    db.touch_post(
        Subject::Challenge(challenge.id),
        caller.place,
        Some(&caller.via_reply()),
        caller.now,
    )
    .await?;
    Ok(challenge.id)
}

/// If both tap Rematch, the second tap is the answer to the first.
async fn ask_again(
    db: &mut Db,
    caller: &Caller,
    opponent: UserId,
    terms: Terms,
) -> Outcome<Rematch> {
    let is_this_rematch = |challenge: &Challenge| {
        challenge.status == ChallengeStatus::Open && challenge.terms.rematch_of == terms.rematch_of
    };
    Refusal::RematchAsked.when(db.challenges_by(caller.user).await?.iter().any(is_this_rematch))?;
    match db.challenges_by(opponent).await?.into_iter().find(is_this_rematch) {
        Some(mut theirs) => {
            let table = start(db, caller, &mut theirs, &caller.via_reply()).await?;
            db.touch_post(Subject::Challenge(theirs.id), theirs.place, None, caller.now).await?;
            Ok(Rematch::Started(table.id))
        }
        None => Ok(Rematch::Asked(issue(db, caller, Some(opponent), terms).await?)),
    }
}

async fn open_challenge(db: &mut Db, id: ChallengeId, now: Timestamp) -> Outcome<Challenge> {
    let challenge = db.challenge(id).await?.ok_or(Refusal::ChallengeClosed(None))?;
    Refusal::ChallengeClosed(Some(challenge.status))
        .when(challenge.status != ChallengeStatus::Open)?;
    Refusal::ChallengeClosed(Some(ChallengeStatus::Expired)).when(challenge.expire_at <= now)?;
    Ok(challenge)
}

async fn start(
    db: &mut Db,
    caller: &Caller,
    challenge: &mut Challenge,
    via: &Via,
) -> Outcome<Table> {
    let challenger = challenge.challenger;
    tables::check_room(db, caller.user).await?;
    tables::check_room(db, challenger).await?;
    db.save_name(caller.user, &caller.name).await?;
    (challenge.status, challenge.expire_at) = (ChallengeStatus::Accepted, caller.now + REMEMBERED);
    db.save_challenge(challenge).await?;
    let (asker, other) = (Player::Person(challenger), Player::Person(caller.user));
    let seating = Seating {
        asker,
        other,
        terms: &challenge.terms,
        place: challenge.place,
        luck: caller.luck,
    };
    let table = tables::open(db, seating, Some(via), caller.now).await?;
    // A board in a new thread pings its players itself.
    if caller.now.since(challenge.created_at) > ATTENTION && !table.awaits_thread {
        posts::announce(
            db,
            &Notice::Accepted { game: table.id, challenger },
            table.place,
            caller.now,
        )
        .await?;
    }
    Ok(table)
}

async fn close(
    db: &mut Db,
    challenge: &mut Challenge,
    status: ChallengeStatus,
    via: Option<&Via>,
    now: Timestamp,
) -> Result<()> {
    (challenge.status, challenge.expire_at) = (status, now + REMEMBERED);
    db.save_challenge(challenge).await?;
    db.touch_post(Subject::Challenge(challenge.id), challenge.place, via, now).await
}
