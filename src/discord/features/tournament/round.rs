//! A round's message: its pairings, their results as they come, and links to its live boards.

use itertools::Itertools;

use super::words::{
    button, mentioned, name, pause, plain_name, schedule_buttons, score, standings_button,
};
use crate::{
    club::{
        game::{Listed, Sides},
        tournament::{Pairing, PairingResult, Seat, Tournament},
    },
    discord::message::{
        LONGEST_TEXT, Message, TournamentButton,
        words::{escape, lines, link_to, mention},
    },
    reversi::Color,
    text::{Language, text},
};

const ROOM_FOR_A_NAME_IN_A_ROW: usize = 20;
const ROOM_FOR_A_NAME_IN_A_CROWD: usize = 14;
/// A round with more games than this has no room for a whole sentence about each forfeit.
const MOST_FORFEITS_EXPLAINED: usize = 16;
const MOST_AWAITED_LISTED: usize = 10;
/// A round with more games than this has no room to say who went on after two draws.
const MOST_GAMES_EXPLAINED: usize = 24;

/// A round's message. `round` counts from 0, and `boards` are the round's live games.
pub fn view(
    language: Language,
    tournament: &Tournament,
    round: usize,
    boards: &[Listed],
) -> Message {
    let Some(pairings) = tournament.rounds().get(round) else {
        return Message::public(text!(language, "notice-spent"));
    };
    let is_latest = round + 1 == tournament.rounds().len();
    let has_game_or_bye = |&seat: &Seat| {
        let counts =
            |pairing: &Pairing| pairing.game().is_some() || matches!(pairing, Pairing::Bye(_));
        pairings.iter().any(|pairing| pairing.has(seat) && counts(pairing))
    };
    let pinged = tournament
        .active_seats()
        .filter(has_game_or_bye)
        .filter_map(|seat| tournament.entrant(seat).user);
    let schedule = if is_latest { schedule_buttons(language, tournament) } else { Vec::new() };
    let message = Message::public(body(language, tournament, round, boards))
        .pinging(pinged)
        .buttons([standings_button(language, tournament)].into_iter().chain(schedule));
    if message.text.encode_utf16().count() <= LONGEST_TEXT {
        return message;
    }
    // Discord limits the length of a message, so a large round has menus in place of its links.
    // https://discord.com/developers/docs/resources/message#create-message
    let live = pairings.iter().filter_map(|pairing| {
        let (game, seats) = pairing.live_game().zip(pairing.seats())?;
        let [dark, light] = Color::BOTH.map(|color| plain_name(language, tournament, seats[color]));
        let label = text!(language, "games-watched-label", game, dark, light);
        Some(button(label, tournament, TournamentButton::Watch(game)))
    });
    let without_links = body(language, tournament, round, &[]);
    Message { text: without_links, ..message }.menus(live, |_| text!(language, "round-watch"))
}

/// The text of a round that has begun, with a link to each of `boards`.
fn body(language: Language, tournament: &Tournament, round: usize, boards: &[Listed]) -> String {
    let pairings = &tournament.rounds()[round];
    let is_latest = round + 1 == tournament.rounds().len();
    let rounds = tournament.plan().rounds.unwrap_or_default();
    let heading = match tournament.name().map(escape) {
        Some(name) => text!(language, "round-heading-named", name, round = round + 1, rounds),
        None => text!(language, "round-heading", round = round + 1, rounds),
    };
    let head = [Some(heading), Some(text!(language, "round-key"))];
    let games = (0..pairings.len()).map(|at| line(language, tournament, pairings, at, boards));
    let what_is_next = if is_latest { pause(language, tournament) } else { None };
    let foot = [sitting_out(language, tournament, pairings), what_is_next];
    lines(head.into_iter().chain(games).chain(foot))
}

/// The line of the pairing at index `at`. Only the latest game between two players has a line.
fn line(
    language: Language,
    tournament: &Tournament,
    pairings: &[Pairing],
    at: usize,
    boards: &[Listed],
) -> Option<String> {
    let (seats, game, verdict) = match pairings[at] {
        Pairing::Match { seats, game, verdict } => (seats, game, verdict),
        Pairing::Bye(seat) => {
            let player = mentioned(language, tournament, seat);
            return Some(text!(language, "round-bye", player));
        }
        Pairing::SitsOut(_) => return None,
    };
    let have_met = |others: &[Pairing]| others.iter().any(|other| other.is_between(seats));
    if have_met(&pairings[at + 1..]) {
        return None;
    }
    if Color::BOTH.into_iter().any(|color| verdict.is_forfeited_by(color)) {
        return Some(forfeit(language, tournament, seats, verdict, pairings.len()));
    }
    let [dark, light] = Color::BOTH.map(|color| mentioned(language, tournament, seats[color]));
    let mut line = format!("{dark} {} {light}", score(language, verdict));
    if have_met(&pairings[..at]) {
        line += " ↻";
    }
    // A knock-out replays a first draw, and the replay has the line. So a draw that is shown here
    // is one after which the higher seed went on.
    if tournament.is_knock_out()
        && verdict == PairingResult::DRAW
        && pairings.len() <= MOST_GAMES_EXPLAINED
    {
        let player =
            name(language, tournament, seats.dark.min(seats.light), ROOM_FOR_A_NAME_IN_A_ROW);
        line += &format!(" · {}", text!(language, "round-higher-seed", player));
    }
    if let Some(board) = boards.iter().find(|board| Some(board.game.state.id()) == game) {
        line += &format!(" · [#{}]({})", board.game.state.id(), link_to(board));
    }
    Some(line)
}

/// Names who did not play. A round of many `games` has room only for the start of each name.
fn forfeit(
    language: Language,
    tournament: &Tournament,
    seats: Sides<Seat>,
    verdict: PairingResult,
    games: usize,
) -> String {
    let is_crowded = games > MOST_FORFEITS_EXPLAINED;
    let room = if is_crowded { ROOM_FOR_A_NAME_IN_A_CROWD } else { ROOM_FOR_A_NAME_IN_A_ROW };
    let named = |color| name(language, tournament, seats[color], room);
    match verdict.winner() {
        Some(winner) => {
            let key = if is_crowded { "round-forfeit-short" } else { "round-forfeit" };
            text!(language, key, player = named(winner), absent = named(!winner))
        }
        None => text!(
            language,
            "round-double-forfeit",
            dark = named(Color::Dark),
            light = named(Color::Light)
        ),
    }
}

/// Tells an organiser which games the tournament is waiting for.
pub fn awaited(language: Language, games: &[Listed], unplayed: usize) -> Message {
    let listed =
        games.iter().take(MOST_AWAITED_LISTED).map(|game| Some(game_in_play(language, game)));
    let more = games.len().saturating_sub(MOST_AWAITED_LISTED);
    let foot = [
        (more > 0).then(|| text!(language, "round-awaited-more", more)),
        (unplayed > 0).then(|| text!(language, "round-awaited-unplayed", unplayed)),
        Some(text!(language, "round-awaited-advice")),
    ];
    Message::private(lines(
        [Some(text!(language, "round-awaited"))].into_iter().chain(listed).chain(foot),
    ))
}

/// A line that names a live game's players, and links to its board.
pub(super) fn game_in_play(language: Language, board: &Listed) -> String {
    let game = &board.game.state;
    let [dark, light] =
        Color::BOTH.map(|color| game.players()[color].user().map(mention).unwrap_or_default());
    format!(
        "{dark} {} {light} · [#{}]({})",
        text!(language, "score-pending"),
        game.id(),
        link_to(board)
    )
}

fn sitting_out(
    language: Language,
    tournament: &Tournament,
    pairings: &[Pairing],
) -> Option<String> {
    let mut resting = pairings.iter().filter_map(|pairing| match *pairing {
        Pairing::SitsOut(seat) => Some(name(language, tournament, seat, ROOM_FOR_A_NAME_IN_A_ROW)),
        _ => None,
    });
    let names = resting.join(", ");
    (!names.is_empty()).then(|| text!(language, "round-sitting-out", names))
}

pub fn link_to_board(language: Language, board: &Listed) -> Message {
    let game = board.game.state.id();
    let link = link_to(board);
    Message::private(text!(language, "round-board-link", game, link))
}
