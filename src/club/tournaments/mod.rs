//! Tournaments: signing up here, and playing them out in `rounds`.

mod round_robin;
mod rounds;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

use anyhow::Result;
pub(super) use rounds::record;
pub use standings::{Standing, standings};

use super::{Caller, Club, Outcome, Refusal, tables};
use crate::{
    model::{
        Clock, Closure, Ending, Entrant, Format, Pairing, Plan, Stage, Subject, Table, Timestamp,
        Tournament, TournamentId, UserId, Via,
    },
    store::Db,
};

impl Club {
    /// A channel has one tournament at a time.
    pub async fn create_tournament(
        &self,
        caller: &Caller,
        format: Format,
        rounds: Option<usize>,
        clock: Option<Clock>,
        rated: bool,
    ) -> Outcome<TournamentId> {
        Refusal::ServerOnly.when(caller.place.guild.is_none())?;
        Refusal::RoundsAreSwiss.when(format == Format::RoundRobin && rounds.is_some())?;
        let mut db = self.begin(caller).await?;
        if let Some(id) = db.latest_tournament(caller.place.channel, None).await? {
            Refusal::TournamentUnderWay
                .when(db.tournament(id).await?.is_some_and(|latest| latest.is_open()))?;
        }
        let plan = Plan {
            format,
            rounds,
            clock: clock.unwrap_or(db.settings(caller.place.guild).await?.clock),
            rated,
        };
        let id = db.next_tournament_id().await?;
        let tournament = Tournament {
            id,
            place: caller.place,
            organiser: Some(caller.user),
            plan,
            stage: Stage::SigningUp,
            entrants: Vec::new(),
            rounds: Vec::new(),
        };
        db.save_tournament(&tournament, None).await?;
        db.touch_post(Subject::Tournament(id), caller.place, Some(&caller.via_reply()), caller.now)
            .await?;
        self.finish(db, caller).await?;
        Ok(id)
    }

    pub async fn join_tournament(&self, caller: &Caller, id: TournamentId) -> Outcome<()> {
        let mut db = self.begin(caller).await?;
        let mut tournament = find_open(&mut db, caller, Some(id)).await?;
        Refusal::TournamentStarted.when(tournament.stage != Stage::SigningUp)?;
        Refusal::AlreadyEntered.when(tournament.seat_of(caller.user).is_some())?;
        Refusal::TournamentFull.when(tournament.entrants.len() >= Tournament::MOST_ENTRANTS)?;
        tournament.entrants.push(Entrant { user: Some(caller.user), withdrawn: false });
        db.save_name(caller.user, &caller.name).await?;
        db.save_entrants(&tournament).await?;
        db.touch_post(
            Subject::Tournament(id),
            tournament.place,
            Some(&caller.via_tap()),
            caller.now,
        )
        .await?;
        Ok(self.finish(db, caller).await?)
    }

    /// With an `id`, this and `start_tournament` answer a tap on the tournament's own message.
    pub async fn withdraw(&self, caller: &Caller, id: Option<TournamentId>) -> Outcome<Tournament> {
        let mut db = self.begin(caller).await?;
        let mut tournament = find_open(&mut db, caller, id).await?;
        // Leave was tapped on a sign-up sheet, by someone who may not know that it would resign a game.
        Refusal::TournamentStarted.when(id.is_some() && tournament.stage != Stage::SigningUp)?;
        Refusal::NotEntered.when(
            !leave(&mut db, &mut tournament, caller.user, id.map(|_| caller.via_tap()), caller.now)
                .await?,
        )?;
        self.finish(db, caller).await?;
        Ok(tournament)
    }

    pub async fn start_tournament(
        &self,
        caller: &Caller,
        id: Option<TournamentId>,
    ) -> Outcome<Tournament> {
        let mut db = self.begin(caller).await?;
        let mut tournament = find_own(&mut db, caller, id).await?;
        Refusal::TournamentStarted.when(tournament.stage != Stage::SigningUp)?;
        Refusal::TooFewEntrants.when(tournament.entrants.len() < 2)?;
        fastrand::Rng::with_seed(caller.luck).shuffle(&mut tournament.entrants);
        tournament.plan.rounds = Some(rounds::how_many(tournament.plan, tournament.entrants.len()));
        tournament.stage = Stage::Playing;
        db.save_entrants(&tournament).await?;
        db.save_tournament(&tournament, Some(caller.now)).await?;
        db.touch_post(
            Subject::Tournament(tournament.id),
            tournament.place,
            id.map(|_| caller.via_tap()).as_ref(),
            caller.now,
        )
        .await?;
        self.finish(db, caller).await?;
        Ok(tournament)
    }

    pub async fn cancel_tournament(&self, caller: &Caller) -> Outcome<Tournament> {
        let mut db = self.begin(caller).await?;
        let mut tournament = find_own(&mut db, caller, None).await?;
        cancel(&mut db, &mut tournament, caller.now).await?;
        self.finish(db, caller).await?;
        Ok(tournament)
    }

    /// The one named, or this channel's latest.
    pub async fn tournament(
        &self,
        caller: &Caller,
        id: Option<TournamentId>,
    ) -> Outcome<Tournament> {
        find(&mut self.store.read().await?, caller, id).await
    }
}

async fn find(db: &mut Db, caller: &Caller, id: Option<TournamentId>) -> Outcome<Tournament> {
    let id = match id {
        Some(id) => id,
        None => db
            .latest_tournament(caller.place.channel, caller.place.parent)
            .await?
            .ok_or(Refusal::NoTournament)?,
    };
    Ok(db
        .tournament(id)
        .await?
        .filter(|tournament| tournament.place.guild == caller.place.guild)
        .ok_or(Refusal::NoTournament)?)
}

async fn find_open(db: &mut Db, caller: &Caller, id: Option<TournamentId>) -> Outcome<Tournament> {
    let tournament = find(db, caller, id).await?;
    Refusal::TournamentOver.when(!tournament.is_open())?;
    Ok(tournament)
}

async fn find_own(db: &mut Db, caller: &Caller, id: Option<TournamentId>) -> Outcome<Tournament> {
    let tournament = find_open(db, caller, id).await?;
    Refusal::NotOrganiser
        .when(tournament.organiser != Some(caller.user) && !caller.is_moderator)?;
    Ok(tournament)
}

/// Takes someone out, and resigns their game in the current round. Says whether they were in.
pub(super) async fn leave(
    db: &mut Db,
    tournament: &mut Tournament,
    user: UserId,
    via: Option<Via>,
    now: Timestamp,
) -> Result<bool> {
    let Some(seat) = tournament.seat_of(user).filter(|seat| !tournament.entrants[seat.0].withdrawn)
    else {
        return Ok(false);
    };
    if tournament.stage == Stage::SigningUp {
        tournament.entrants.remove(seat.0);
    } else {
        tournament.entrants[seat.0].withdrawn = true;
    }
    db.save_entrants(tournament).await?;
    db.touch_post(Subject::Tournament(tournament.id), tournament.place, via.as_ref(), now).await?;
    end_games(db, tournament, |table| table.color_of(user).map(Ending::Resigned), now).await?;
    Ok(true)
}

async fn cancel(db: &mut Db, tournament: &mut Tournament, now: Timestamp) -> Result<()> {
    tournament.stage = Stage::Cancelled;
    db.save_tournament(tournament, None).await?;
    db.touch_post(Subject::Tournament(tournament.id), tournament.place, None, now).await?;
    end_games(db, tournament, |_| Some(Ending::Closed(Closure::Cancelled)), now).await
}

async fn end_games(
    db: &mut Db,
    tournament: &Tournament,
    ending: impl Fn(&Table) -> Option<Ending>,
    now: Timestamp,
) -> Result<()> {
    for pairing in tournament.rounds.last().cloned().unwrap_or_default() {
        if let Pairing::Match { game: Some(game), .. } = pairing
            && let Some(mut table) = db.game(game).await?.filter(|table| table.ending.is_none())
            && let Some(ending) = ending(&table)
        {
            tables::end(db, &mut table, ending, now).await?;
            tables::publish(db, &mut table, None, now).await?;
        }
    }
    Ok(())
}
