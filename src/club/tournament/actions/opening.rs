//! Opening a tournament for entries.

use std::time::Duration;

use super::entries::commit_with_sheet;
use crate::{
    club::{
        Caller, Outcome, Refusal, TournamentId, ensure,
        game::Clock,
        messages::MessageKey,
        player, server,
        tournament::{
            Format, Plan, Schedule, Span, Tournament, TournamentSetup,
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

/// Opens a tournament, and returns its sign-up sheet. A channel has one open tournament at a time.
pub async fn create(db: &Database, caller: &Caller, wish: TournamentWish) -> Outcome<MessageKey> {
    let place = caller.place;
    ensure!(place.server().is_some(), Refusal::ServerOnly);
    ensure!(wish.format == Format::Swiss || wish.rounds.is_none(), Refusal::RoundsAreSwiss);
    let name = wish.name.as_deref().map(|name| printable(name).trim().to_owned());
    let fits = |name: &str| name.chars().count() <= Tournament::LONGEST_NAME;
    ensure!(name.as_deref().is_none_or(fits), Refusal::NameTooLong);

    let mut tx = db.begin(caller).await?;
    if let Some(latest) = listing::of_channel(&mut tx, place.channel, None).await? {
        let latest = store::get(&mut tx, latest).await?;
        ensure!(latest.is_none_or(|latest| !latest.is_open()), Refusal::TournamentUnderWay);
    }
    let clock = wish.clock.unwrap_or(server::settings(&mut tx, place.guild).await?.clock);
    let usual_pause = if clock.is_live() { PAUSE_UNDER_A_LIVE_CLOCK } else { Duration::ZERO };
    let pause = wish.pause.map_or(usual_pause, |Span(pause)| pause);
    let plan = Plan {
        format: wish.format,
        rounds: wish.rounds,
        rounds_asked: wish.rounds,
        clock,
        rated: wish.rated,
        is_balanced: wish.is_balanced,
        pause,
    };
    let schedule = match wish.begins_in {
        Some(Span(wait)) if !wait.is_zero() => Schedule::starting_in(wait, caller.now),
        _ => Schedule::default(),
    };
    let setup = TournamentSetup {
        id: TournamentId(tx.next_number("tournaments").await?),
        place,
        organiser: Some(caller.user),
        name: name.filter(|name| !name.is_empty()),
        seed: caller.luck,
    };
    caller.require_public_message()?;
    let tournament = Tournament::new(setup, plan, schedule);
    server::make_known(&mut tx, place.guild).await?;
    player::remember_language(&mut tx, caller).await?;
    store::save(&mut tx, None, &tournament, caller.now).await?;
    commit_with_sheet(tx, caller, tournament.id()).await
}
