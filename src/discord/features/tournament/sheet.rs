//! The sign-up sheet.

use std::time::Duration;

use itertools::Itertools;

use super::{
    league,
    words::{
        format_name, full_time, name, pause, progress, schedule_buttons, season_button,
        standings_button, title,
    },
};
use crate::{
    club::tournament::{Rhythm, Seat, Stage, Tournament},
    discord::message::{
        Button, ButtonId, Message,
        terms::clock_in_words,
        words::{dotted, lines},
    },
    text::{Language, text},
};

/// The names share this many characters, so that a full sheet fits in a message.
const ROOM_FOR_ALL_NAMES: usize = 1300;

pub fn view(language: Language, tournament: &Tournament) -> Message {
    let id = tournament.id();
    let is_signing_up = tournament.stage() == Stage::SigningUp;
    // Once the tournament is over, the sheet also lists the players who left.
    let seats: Vec<Seat> = if tournament.is_open() {
        tournament.active_seats().collect()
    } else {
        (0..tournament.entrants().len()).map(Seat).collect()
    };
    let players = seats.len();
    let names = seats
        .into_iter()
        .map(|seat| name(language, tournament, seat, ROOM_FOR_ALL_NAMES / players))
        .join(", ");
    let what_is_next = match tournament.schedule().begins_at {
        Some(when) if is_signing_up => {
            Some(text!(language, "tournament-begins", time = full_time(when), when))
        }
        _ if tournament.schedule().is_queued && is_signing_up => {
            Some(text!(language, "tournament-queued"))
        }
        _ => pause(language, tournament),
    };
    let message = Message::public(lines([
        Some(format!("### 🏆 {}", title(language, tournament))),
        Some(terms(language, tournament)),
        what_is_next,
        league::deadline(language, tournament),
        Some(text!(language, "tournament-players", players, names)),
        tournament.takes_entries().then(|| how_to_join(language, tournament)),
    ]));
    let mut buttons = Vec::new();
    if tournament.takes_entries() {
        buttons.push(Button::new(text!(language, "button-join"), ButtonId::Join(id)).success());
    }
    if is_signing_up {
        buttons.push(Button::new(text!(language, "button-leave"), ButtonId::Leave(id)));
        buttons.push(Button::new(text!(language, "button-start"), ButtonId::Start(id)));
    } else if tournament.stage() != Stage::Cancelled || !tournament.rounds().is_empty() {
        buttons.push(standings_button(language, tournament));
    }
    message.buttons(
        buttons
            .into_iter()
            .chain(schedule_buttons(language, tournament))
            .chain(season_button(language, tournament)),
    )
}

fn terms(language: Language, tournament: &Tournament) -> String {
    let plan = tournament.plan();
    let is_signing_up = tournament.stage() == Stage::SigningUp;
    let is_running_league = tournament.is_league() && tournament.stage() == Stage::Playing;
    let rounds_key = if is_signing_up { "tournament-most-rounds" } else { "tournament-rounds" };
    dotted([
        // A tournament with no name has its format as its title.
        tournament.name().is_some().then(|| format_name(language, plan.format)),
        Some(clock_in_words(language, plan.clock)),
        plan.rounds
            .filter(|_| !tournament.is_league())
            .map(|rounds| text!(language, rounds_key, rounds)),
        Some(text!(language, if plan.rated { "tag-rated" } else { "tag-not-rated" })),
        plan.is_balanced.then(|| text!(language, "tag-balanced")),
        (!plan.pause.is_zero()).then(|| pause_in_words(language, plan.pause)),
        rhythm(language, tournament),
        // A league's own message counts its games.
        (!is_signing_up && !is_running_league)
            .then(|| format!("**{}**", progress(language, tournament))),
    ])
}

fn rhythm(language: Language, tournament: &Tournament) -> Option<String> {
    let event = tournament.series()?;
    let key = if event.rhythm == Rhythm::Weekly { "series-weekly" } else { "series-monthly" };
    Some(text!(language, key, zone = event.zone.name()))
}

/// Gives a pause in the largest unit that divides it exactly.
fn pause_in_words(language: Language, pause: Duration) -> String {
    let seconds = pause.as_secs() as usize;
    let units = [("pause-days", 24 * 60 * 60), ("pause-hours", 60 * 60), ("pause-minutes", 60)];
    let whole = units.into_iter().find(|&(_, unit)| seconds.is_multiple_of(unit));
    let (key, unit) = whole.unwrap_or(("pause-seconds", 1));
    text!(language, key, count = seconds / unit)
}

fn how_to_join(language: Language, tournament: &Tournament) -> String {
    let most = tournament.most_entrants();
    if tournament.stage() == Stage::Playing {
        text!(language, "tournament-how-to-join-late")
    } else if tournament.schedule().begins_at.is_some() || tournament.schedule().is_queued {
        text!(language, "tournament-how-to-join-scheduled", most)
    } else if let Some(organiser) = tournament.organiser() {
        text!(language, "tournament-how-to-join", organiser, most)
    } else {
        text!(language, "tournament-how-to-join-unorganised", most)
    }
}
