//! A league's message, and the screens for being ready and for its deadline.

use std::time::Duration;

use itertools::Itertools;

use super::{
    round::game_in_play,
    words::{
        button, full_time, mentioned, progress, ready_button, schedule_buttons, standings_button,
        title,
    },
};
use crate::{
    club::{
        TournamentId,
        game::Listed,
        tournament::{MovableDeadline, Seat, Stage, Tournament},
    },
    db::Timestamp,
    discord::message::{
        Button, ButtonId, Message, Shortcut, TournamentButton,
        words::{lines, mention, sentences},
    },
    text::{Language, text},
};

const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const WEEK: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// The message has room for this many links to boards.
const MOST_GAMES_LINKED: usize = 6;

/// The league's message. `boards` are its games that are being played under a live clock.
pub fn view(language: Language, league: &Tournament, boards: &[Listed]) -> Message {
    let is_playing = league.stage() == Stage::Playing;
    let is_slow = !league.plan().clock.is_live();
    let players = league.active_seats().filter_map(|seat| league.entrant(seat).user).collect_vec();
    let ready = league.ready_seats().map(|seat| mentioned(language, league, seat)).join(" ");
    let waiting = league
        .active_seats()
        .filter(|&seat| !league.takes_readiness() || could_get_ready_now(league, seat))
        .filter_map(|seat| league.entrant(seat).user.map(mention))
        .join(" ");
    let advice = if league.takes_readiness() {
        Some("league-how-to-play")
    } else {
        (is_slow && is_playing).then_some("league-all-begun")
    };
    let who_is_ready = if ready.is_empty() { "league-nobody-ready" } else { "league-ready" };
    let head = [
        Some(format!("### {} · {}", title(language, league), progress(language, league))),
        (is_playing && !waiting.is_empty()).then(|| {
            if league.takes_readiness() {
                text!(language, "league-others", players = waiting)
            } else {
                waiting
            }
        }),
        advice.map(|key| text!(language, key)),
        deadline(language, league),
        league.takes_readiness().then(|| text!(language, who_is_ready, players = ready)),
    ];
    let in_play =
        boards.iter().take(MOST_GAMES_LINKED).map(|board| Some(game_in_play(language, board)));
    Message::public(lines(head.into_iter().chain(in_play)))
        .pinging(players.into_iter().filter(|_| is_playing))
        .buttons(
            way_to_play(language, league)
                .into_iter()
                .chain([standings_button(language, league)])
                .chain(schedule_buttons(language, league)),
        )
}

fn could_get_ready_now(league: &Tournament, seat: Seat) -> bool {
    league.can_get_ready(seat)
        && league.ready_until(seat).is_none()
        && league.game_of(seat).is_none()
}

/// The button that leads a player to their next game.
fn way_to_play(language: Language, league: &Tournament) -> Option<Button> {
    let has_begun_all = !league.plan().clock.is_live() && league.stage() == Stage::Playing;
    ready_button(language, league)
        .or_else(|| has_begun_all.then(|| Button::running(language, Shortcut::Games).success()))
}

/// Says when an open league ends.
pub(super) fn deadline(language: Language, league: &Tournament) -> Option<String> {
    if !league.is_league() || !league.is_open() {
        return None;
    }
    Some(match league.deadline() {
        Some(deadline) if deadline.has_passed => text!(language, "league-past-deadline"),
        Some(deadline) => {
            text!(language, "league-deadline", time = full_time(deadline.at), when = deadline.at)
        }
        None => text!(language, "league-usual-deadline"),
    })
}

/// Warns the players who have games left.
pub fn deadline_is_near(language: Language, league: &Tournament) -> Message {
    let Some(deadline) = league.deadline() else {
        return Message::public(text!(language, "notice-spent"));
    };
    let players =
        league.seats_with_games_left().filter_map(|seat| league.entrant(seat).user).collect_vec();
    let consequence = if league.plan().clock.is_live() {
        "league-unplayed-games"
    } else {
        "league-games-play-on"
    };
    let warning = sentences([
        Some(text!(
            language,
            "league-deadline-is-near",
            name = title(language, league),
            when = deadline.at
        )),
        Some(text!(language, consequence)),
    ]);
    Message::public(format!("{warning}\n{}", players.iter().copied().map(mention).join(" ")))
        .pinging(players)
        .buttons(way_to_play(language, league))
}

/// Tells a player whether they are ready, and what comes of it.
pub fn readiness(
    language: Language,
    league: &Tournament,
    seat: Seat,
    game: Option<&Listed>,
) -> Message {
    if let Some(game) = game {
        let news = text!(language, "league-game-has-begun");
        return Message::private(lines([Some(news), Some(game_in_play(language, game))]));
    }
    let Some(when) = league.ready_until(seat) else {
        let ready = ready_button(language, league).filter(|_| league.can_get_ready(seat));
        return Message::private(text!(language, "league-not-ready")).buttons(ready);
    };
    let next = league.next_to_open().map(|(round, board)| league.rounds()[round][board]);
    let opponent = next.and_then(|pairing| Some(pairing.seats()?[!pairing.color_of(seat)?]));
    match opponent {
        Some(seat) => Message::private(text!(
            language,
            "league-game-begins",
            player = mentioned(language, league, seat)
        )),
        None => Message::private(text!(language, "league-you-are-ready", when)).buttons([button(
            text!(language, "button-not-ready"),
            league,
            TournamentButton::NotReady,
        )]),
    }
}

/// Offers the times to which the deadline can be moved. Each button names its time, so a double tap moves
/// it only once.
pub fn ask_deadline(
    language: Language,
    id: TournamentId,
    deadline: &MovableDeadline,
    now: Timestamp,
) -> Message {
    let at = deadline.at;
    let choices = [
        ("button-hour-later", at + HOUR),
        ("button-day-later", at + DAY),
        ("button-week-later", at + WEEK),
        ("button-hour-sooner", at - HOUR),
        ("button-day-sooner", at - DAY),
    ];
    let allowed =
        choices.into_iter().filter(|&(_, to)| to > now && (to > at || deadline.may_come_sooner));
    let moving = |(key, to): (&str, Timestamp)| {
        Button::new(
            text!(language, key),
            ButtonId::Tournament(id, TournamentButton::MoveDeadline(to.0)),
        )
    };
    Message::private(text!(language, "league-which-deadline", time = full_time(at)))
        .buttons(allowed.map(moving))
}
