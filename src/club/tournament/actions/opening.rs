//! Opening a tournament for entries.

use std::time::Duration;

use super::entries::commit_with_sheet;
use crate::{
    club::{
        Caller, Outcome, Refusal, TournamentId, ensure,
        game::Clock,
        messages::MessageKey,
        player,
        server::{self, store::zones},
        tournament::{
            Deadline, Format, Plan, Rhythm, Schedule, SeriesEvent, Span, Stage, Tournament,
            TournamentSetup, WantedDay, WantedTime, Zone,
            store::{self, listing},
        },
    },
    db::{Database, Reader, Timestamp},
    reversi::notation::printable,
};

const PAUSE_UNDER_A_LIVE_CLOCK: Duration = Duration::from_secs(60);
const CLUB_NIGHT_CLOCK: Clock = Clock::Live { minutes: 5, increment: 3 };
const USUAL_LENGTH_OF_A_LEAGUE: Duration = Duration::from_secs(14 * 24 * 60 * 60);
/// A start is at most this many days away, and a pause at most this long.
const MOST_DAYS: u32 = 30;
const MOST_PLANNED: usize = 3;

#[derive(Clone, Copy)]
pub enum Repeat {
    Weekly,
    Monthly,
}

/// What an organiser asks for. Whatever is left out has its default.
pub struct TournamentWish {
    pub format: Format,
    pub rounds: Option<usize>,
    pub clock: Option<Clock>,
    pub rated: bool,
    pub name: Option<String>,
    pub is_balanced: bool,
    pub begins: Option<WantedTime>,
    pub ends: Option<WantedTime>,
    pub pause: Option<Span>,
    pub repeat: Option<Repeat>,
    /// The zone that was given, or else the one that the server remembers.
    pub zone: Option<Zone>,
    pub is_zone_given: bool,
}

impl TournamentWish {
    fn check(&self) -> Result<(), Refusal> {
        let is_league = self.format == Format::League;
        ensure!(self.format == Format::Swiss || self.rounds.is_none(), Refusal::RoundsAreSwiss);
        ensure!(is_league || self.ends.is_none(), Refusal::EndsIsForLeagues);
        ensure!(
            !is_league || self.pause.is_none_or(|pause| pause.0.is_zero()),
            Refusal::LeagueHasNoPause
        );
        Ok(())
    }

    fn printable_name(&self) -> Result<Option<String>, Refusal> {
        let name = printable(self.name.as_deref().unwrap_or_default()).trim().to_owned();
        ensure!(name.chars().count() <= Tournament::LONGEST_NAME, Refusal::NameTooLong);
        Ok(Some(name).filter(|name| !name.is_empty()))
    }

    /// The set start and the deadline, where there are any.
    fn times(&self, now: Timestamp) -> Result<[Option<Timestamp>; 2], Refusal> {
        let zone = self.zone.as_ref();
        let begins_at =
            self.begins.map(|wanted| wanted.moment(zone, now, now, MOST_DAYS)).transpose()?;
        let from = begins_at.unwrap_or(now);
        let ends_at = self
            .ends
            .map(|wanted| wanted.moment(zone, from, now, Deadline::MOST_DAYS))
            .transpose()?;
        ensure!(ends_at.is_none_or(|ends_at| ends_at > from), Refusal::EndsBeforeStart);
        Ok([begins_at.filter(|&at| at > now), ends_at])
    }

    /// `length` is the time from the start to the deadline, if one was given.
    fn plan(&self, clock: Clock, length: Option<Duration>) -> Result<Plan, Refusal> {
        let is_league = self.format == Format::League;
        let usual_pause =
            if clock.is_live() && !is_league { PAUSE_UNDER_A_LIVE_CLOCK } else { Duration::ZERO };
        Ok(Plan {
            format: self.format,
            rounds: self.rounds,
            rounds_asked: self.rounds,
            clock,
            rated: self.rated,
            is_balanced: self.is_balanced,
            pause: self.pause.map_or(Ok(usual_pause), |pause| pause.at_most(MOST_DAYS))?,
            length: if is_league {
                length.unwrap_or(USUAL_LENGTH_OF_A_LEAGUE)
            } else {
                Duration::ZERO
            },
        })
    }

    /// How the tournament repeats. To begin `every Friday` is to repeat weekly.
    fn repeat(&self) -> Option<Repeat> {
        let begins_weekly = matches!(self.begins, Some(WantedTime::At(WantedDay::Every(_), _)));
        self.repeat.or(begins_weekly.then_some(Repeat::Weekly))
    }

    /// A server's clock is usually slow, and would keep one club night going for months.
    fn clock(&self, of_server: Clock) -> Clock {
        let is_club_night = self.repeat().is_some() && self.format != Format::League;
        self.clock.unwrap_or(if is_club_night { CLUB_NIGHT_CLOCK } else { of_server })
    }

    fn series(
        &self,
        id: TournamentId,
        begins_at: Option<Timestamp>,
    ) -> Result<Option<SeriesEvent>, Refusal> {
        let Some(repeat) = self.repeat() else { return Ok(None) };
        let (begins_at, zone) = begins_at.zip(self.zone.clone()).ok_or(Refusal::RepeatNeedsTime)?;
        let rhythm = match (repeat, self.begins) {
            (Repeat::Weekly, _) => Rhythm::Weekly,
            (
                Repeat::Monthly,
                Some(WantedTime::At(
                    WantedDay::Weekday(_) | WantedDay::Next(_) | WantedDay::Every(_),
                    _,
                )),
            ) => Rhythm::MonthlyByWeekday,
            (Repeat::Monthly, _) => Rhythm::MonthlyByDate,
        };
        Ok(Some(SeriesEvent::first(id, rhythm, zone, begins_at)))
    }
}

/// Opens a tournament, and returns its sign-up sheet.
pub async fn create(db: &Database, caller: &Caller, wish: TournamentWish) -> Outcome<MessageKey> {
    let Caller { place, now, .. } = *caller;
    ensure!(place.server().is_some(), Refusal::ServerOnly);
    wish.check()?;
    let name = wish.printable_name()?;
    let [begins_at, ends_at] = wish.times(now)?;

    let mut tx = db.begin(caller).await?;
    check_room(&mut tx, caller).await?;
    let clock = wish.clock(server::settings(&mut tx, place.guild).await?.clock);
    let plan = wish.plan(clock, ends_at.map(|at| at.since(begins_at.unwrap_or(now))))?;
    let schedule =
        begins_at.map_or(Schedule::default(), |at| Schedule::starting_in(at.since(now), now));
    let id = TournamentId(tx.next_number("tournaments").await?);
    let setup =
        TournamentSetup { id, place, organiser: Some(caller.user), name, seed: caller.luck };
    let tournament = Tournament::new(setup, plan, schedule, ends_at, wish.series(id, begins_at)?);
    check_holds_nothing_up(&mut tx, caller, &tournament).await?;
    caller.require_public_message()?;
    server::make_known(&mut tx, place.guild).await?;
    if let Some(zone) = wish.zone.as_ref().filter(|_| wish.is_zone_given) {
        zones::remember(&mut tx, place.guild, zone, caller.is_moderator).await?;
    }
    player::remember_language(&mut tx, caller).await?;
    store::save(&mut tx, None, &tournament, now).await?;
    commit_with_sheet(tx, caller, id).await
}

/// Refuses if the channel, or the caller, has as many planned tournaments as they may. A running
/// event of a series counts too, since it keeps a place for the next one.
async fn check_room(db: &mut Reader, caller: &Caller) -> Outcome<()> {
    let open = listing::open_in_channel(db, caller.place.channel).await?;
    let mut planned = store::several(db, open).await?;
    planned.retain(|open| open.stage() == Stage::SigningUp || open.series_goes_on());
    let has_one = planned.iter().any(|open| open.organiser() == Some(caller.user));
    ensure!(caller.is_moderator || !has_one, Refusal::OnePlannedEach);
    ensure!(planned.len() < MOST_PLANNED, Refusal::TooManyPlanned);
    Ok(())
}

/// A league can run for months, and its channel's other tournaments wait meanwhile. So only a moderator
/// can have one run across the set start of someone else's.
pub(super) async fn check_holds_nothing_up(
    db: &mut Reader,
    caller: &Caller,
    league: &Tournament,
) -> Outcome<()> {
    if !league.is_league() || caller.is_moderator {
        return Ok(());
    }
    let begins_at = league.schedule().begins_at.unwrap_or(caller.now);
    let ends_at =
        league.deadline().map_or(begins_at + league.plan().length, |deadline| deadline.at);
    let is_held_up = |other: &Tournament| {
        let is_in_the_way =
            other.schedule().begins_at.is_some_and(|at| (begins_at..ends_at).contains(&at));
        !other.is_organised_by(caller.user) && other.stage() == Stage::SigningUp && is_in_the_way
    };
    let open = listing::open_in_channel(db, league.place().channel).await?;
    ensure!(!store::several(db, open).await?.iter().any(is_held_up), Refusal::LeagueInTheWay);
    Ok(())
}
