//! Who played whom, and how it went: a crosstable, or a knock-out's bracket. Names come after the
//! columns, so that those line up in any script and fit a phone.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{
    standings::heading,
    words::{ROOM_FOR_A_NAME, name},
};
use crate::{
    club::tournament::{
        self, Pairing, PairingResult, Seat, Tournament,
        rules::state::knock_out::{self, BracketSlot, Tie},
    },
    discord::message::{
        Button, ButtonId, Message, TournamentButton,
        words::{dotted, lines, pager, sentences},
    },
    reversi::Color,
    text::{Language, text},
};

const ROUNDS_A_LINE: usize = 5;
const SCORES_A_LINE: usize = 3;
/// A page's entries take at most this many characters, which leaves room for its heading and key.
const ROOM_FOR_A_PAGE: usize = 1450;

pub fn view(language: Language, tournament: &Tournament, page: usize) -> Message {
    let (entries, key) = if tournament.is_knock_out() {
        (bracket(language, tournament), text!(language, "bracket-key"))
    } else if tournament.is_league() {
        let ready = tournament.takes_readiness().then(|| text!(language, "crosstable-key-ready"));
        let key = sentences([Some(text!(language, "crosstable-key-league")), ready]);
        (league_rows(language, tournament), key)
    } else {
        let to_come = (!tournament.future_rounds().is_empty())
            .then(|| text!(language, "crosstable-key-to-come"));
        (rows(language, tournament), sentences([Some(text!(language, "crosstable-key")), to_come]))
    };
    let longest = entries.iter().map(|entry| entry.encode_utf16().count() + 1).max().unwrap_or(1);
    let pages: Vec<&[String]> = entries.chunks((ROOM_FOR_A_PAGE / longest).max(1)).collect();
    let page = page.min(pages.len().saturating_sub(1));
    let body = pages.get(page).map(|entries| entries.join("\n")).unwrap_or_default();
    let to_page = |page| ButtonId::Tournament(tournament.id(), TournamentButton::Crosstable(page));
    let back = ButtonId::StandingsPage(tournament.id(), 0);
    let back = Button::new(text!(language, "button-standings"), back);
    Message::public(format!("{}\n{body}\n{key}", heading(language, tournament)))
        .buttons(pager(language, page, pages.len(), to_page).into_iter().chain([back]))
}

fn marked_name(language: Language, tournament: &Tournament, seat: Seat) -> String {
    let name = name(language, tournament, seat, ROOM_FOR_A_NAME);
    if tournament.entrant(seat).is_removed() {
        format!("{name} ({})", text!(language, "standings-removed"))
    } else {
        name
    }
}

/// One entry for each player, in the order of the standings. Each round has a cell with the
/// result and the number of the opponent's row. A round robin's rounds to come have cells too.
fn rows(language: Language, tournament: &Tournament) -> Vec<String> {
    let standings = tournament::standings(tournament);
    let struck = tournament.struck_seats();
    let number = |seat| 1 + standings.iter().take_while(|standing| standing.seat != seat).count();
    let rounds = [tournament.rounds(), &tournament.future_rounds()].concat();
    let rounds = rounds.iter().enumerate().collect_vec();
    let cell = |seat: Seat, &(index, round): &(usize, &Vec<Pairing>)| {
        let pairing = round.iter().rfind(|pairing| pairing.has(seat));
        let Some(&Pairing::Match { seats, verdict, .. }) = pairing else {
            return if matches!(pairing, Some(Pairing::Bye(_))) { "  *" } else { "  ." }.to_owned();
        };
        let color = if seats.dark == seat { Color::Dark } else { Color::Light };
        let counts = !struck.contains(&seats.dark) && !struck.contains(&seats.light);
        let result = if counts { verdict.result_for(color) } else { None };
        let sign = if index < tournament.rounds().len() { sign(result) } else { '>' };
        format!("{:>3}", format!("{sign}{}", number(seats[!color])))
    };
    let row = |standing: &tournament::Standing| {
        let seat = standing.seat;
        let mut lines = rounds
            .chunks(ROUNDS_A_LINE)
            .map(|rounds| rounds.iter().map(|round| cell(seat, round)).join(" "));
        let first = format!(
            "`{:>2}│{}` **{}** {}",
            number(seat),
            lines.next().unwrap_or_default(),
            standing.points(),
            marked_name(language, tournament, seat)
        );
        [first].into_iter().chain(lines.map(|cells| format!("`  │{cells}`"))).join("\n")
    };
    standings.iter().map(row).collect()
}

fn sign(result: Option<Ordering>) -> char {
    match result {
        Some(Ordering::Greater) => '+',
        Some(Ordering::Equal) => '=',
        Some(Ordering::Less) => '-',
        None => '?',
    }
}

/// One entry for each player of a league, in the order of the standings. It gives their scores, and
/// the opponents whom they have still to play, each by the number of their row.
fn league_rows(language: Language, league: &Tournament) -> Vec<String> {
    let standings = tournament::standings(league);
    let struck = league.struck_seats();
    let row = |(own_number, standing): (usize, &tournament::Standing)| {
        let seat = standing.seat;
        let games = (1usize..).zip(&standings).filter(|(_, other)| other.seat != seat).filter_map(
            |(number, other)| {
                let pairing = league
                    .pairings()
                    .filter(|pairing| pairing.has(seat) && pairing.has(other.seat))
                    .last()?;
                Some((number, pairing, !struck.contains(&seat) && !struck.contains(&other.seat)))
            },
        );
        let (left, decided): (Vec<_>, Vec<_>) =
            games.partition(|(_, pairing, _)| pairing.is_pending());
        let cell = |&(number, pairing, counts): &(usize, &Pairing, bool)| {
            let side = pairing.verdict().zip(pairing.color_of(seat)).filter(|_| counts);
            let opponent = format!(
                "{}{number}",
                sign(side.and_then(|(verdict, color)| verdict.result_for(color)))
            );
            let score = side.and_then(|(verdict, color)| {
                verdict.discs().map(|discs| format!("{}-{}", discs[color], discs[!color]))
            });
            let is_forfeit =
                side.is_some_and(|(verdict, _)| !matches!(verdict, PairingResult::Discs(_)));
            format!(
                "{opponent:>3} {:<5}",
                score.unwrap_or_default() + if is_forfeit { "*" } else { "" }
            )
        };
        let listed = |key, is_waiting| {
            let numbers = left
                .iter()
                .filter(|(_, pairing, _)| pairing.is_waiting() == is_waiting)
                .map(|(number, ..)| number)
                .join(", ");
            (!numbers.is_empty()).then(|| text!(language, key, numbers))
        };
        let first = format!(
            "`{own_number:>2}` **{}** {}",
            standing.points(),
            marked_name(language, league, seat)
        );
        let scores = decided
            .chunks(SCORES_A_LINE)
            .map(|games| Some(format!("`  │{}`", games.iter().map(cell).join(" "))));
        let times_ready = league.takes_readiness().then(|| {
            text!(language, "crosstable-times-ready", times = league.entrant(seat).times_ready)
        });
        let to_play = dotted([
            listed("crosstable-playing", false),
            listed("crosstable-to-play", true),
            times_ready,
        ]);
        lines(
            [Some(first)]
                .into_iter()
                .chain(scores)
                .chain([(!left.is_empty()).then(|| format!("`  │` {to_play}"))]),
        )
    };
    (1..).zip(&standings).map(row).collect()
}

/// One entry for each tie. The first tie of a round carries that round's heading.
fn bracket(language: Language, tournament: &Tournament) -> Vec<String> {
    let mut entries = Vec::new();
    for (round, ties) in (1usize..).zip(knock_out::bracket(tournament)) {
        let mut heading = Some(match ties.len() {
            1 => text!(language, "bracket-final"),
            2 => text!(language, "bracket-semi-finals"),
            4 => text!(language, "bracket-quarter-finals"),
            _ => text!(language, "bracket-round", round),
        });
        for line in ties.iter().filter_map(|tie| tie_line(language, tournament, tie)) {
            entries.push(match heading.take() {
                Some(heading) => format!("{heading}\n{line}"),
                None => line,
            });
        }
    }
    entries
}

fn tie_line(language: Language, tournament: &Tournament, tie: &Tie) -> Option<String> {
    let shown = |slot: BracketSlot| {
        let BracketSlot::Player(seat) = slot else { return "…".to_owned() };
        let name = marked_name(language, tournament, seat);
        let stress = if slot == tie.winner { "**" } else { "" };
        format!("`{:>2}` {stress}{name}{stress}", seat.0 + 1)
    };
    let [upper, lower] = match tie.slots {
        [BracketSlot::Nobody, BracketSlot::Nobody] => return None,
        [only, BracketSlot::Nobody] | [BracketSlot::Nobody, only] => {
            return Some(text!(language, "round-bye", player = shown(only)));
        }
        both => both,
    };
    let score = |pairing: &Pairing| {
        let BracketSlot::Player(seat) = upper else { return None };
        let (discs, color) = pairing.verdict()?.discs().zip(pairing.color_of(seat))?;
        Some(format!("{}-{}", discs[color], discs[!color]))
    };
    let mut scores = tie.pairings.iter().filter_map(score).join(", ");
    if scores.is_empty() {
        scores = text!(language, "score-pending");
    }
    Some(format!("{} {scores} {}", shown(upper), shown(lower)))
}
