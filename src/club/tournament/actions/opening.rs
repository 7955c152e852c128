//! Opening a tournament for entries.

use std::time::Duration;

use super::entries::commit_with_sheet;
use crate::{
    club::{
        Caller, Outcome, Refusal, TournamentId,
        game::Clock,
        messages::MessageKey,
        player, server,
        tournament::{
            Format, Plan, Schedule, Span, Stage, Tournament,
            store::{self, listing},
        },
    },
    db::Database,
    reversi::notation::printable,
};

const PAUSE_UNDER_A_LIVE_CLOCK: Duration = Duration::from_secs(60);

/// What an organiser asks for. Whatever is left out has its default.
pub struct TournamentWish {
    pub format: Format,
    pub rounds: Option<usize>,
    pub clock: Option<Clock>,
    pub rated: bool,
    pub name: Option<String>,
    pub is_balanced: bool,
    pub begins_in: Option<Span>,
    pub pause: Option<Span>,
}

/// A channel has one tournament at a time.
pub async fn create(db: &Database, caller: &Caller, wish: TournamentWish) -> Outcome<MessageKey> {
    let (TournamentWish { format, rounds, rated, is_balanced, .. }, place) = (&wish, caller.place);
    Refusal::ServerOnly.when(place.server().is_none())?;
    Refusal::RoundsAreSwiss.when(*format != Format::Swiss && rounds.is_some())?;
    let name = wish.name.as_deref().map(|name| printable(name).trim().to_owned());
    let is_too_long = |name: &String| name.chars().count() > Tournament::LONGEST_NAME;
    Refusal::NameTooLong.when(name.as_ref().is_some_and(is_too_long))?;

    let mut tx = db.begin(caller).await?;
    if let Some(latest) = listing::of_channel(&mut tx, place.channel, None).await? {
        let latest = store::get(&mut tx, latest).await?;
        Refusal::TournamentUnderWay.when(latest.is_some_and(|latest| latest.is_open()))?;
    }
    let clock = wish.clock.unwrap_or(server::settings(&mut tx, place.guild).await?.clock);
    let usual_pause = if clock.is_live() { PAUSE_UNDER_A_LIVE_CLOCK } else { Duration::ZERO };
    let pause = wish.pause.map_or(usual_pause, |Span(pause)| pause);
    let wait = wish.begins_in.map(|Span(wait)| wait).filter(|wait| !wait.is_zero());
    let tournament = Tournament {
        id: TournamentId(tx.next_number("tournaments").await?),
        place,
        organiser: Some(caller.user),
        name: name.filter(|name| !name.is_empty()),
        plan: Plan {
            format: *format,
            rounds: *rounds,
            rounds_asked: *rounds,
            clock,
            rated: *rated,
            is_balanced: *is_balanced,
            pause,
        },
        stage: Stage::SigningUp,
        schedule: wait.map(|wait| Schedule::starting_in(wait, caller.now)).unwrap_or_default(),
        seed: caller.luck,
        began_at: None,
        entrants: Vec::new(),
        rounds: Vec::new(),
    };
    server::make_known(&mut tx, place.guild).await?;
    player::remember_language(&mut tx, caller).await?;
    store::save(&mut tx, &tournament, caller.now).await?;
    commit_with_sheet(tx, caller, tournament.id).await
}
