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
        self, Pairing, Seat, Tournament,
        rules::state::knock_out::{self, BracketSlot, Tie},
    },
    discord::message::{Button, ButtonId, Message, TournamentButton, words::pager},
    reversi::Color,
    text::{Language, text},
};

const ROUNDS_A_LINE: usize = 5;
/// A page's entries take at most this many characters, which leaves room for its heading and key.
const ROOM_FOR_A_PAGE: usize = 1550;

pub fn view(language: Language, tournament: &Tournament, page: usize) -> Message {
    let (entries, key) = if tournament.is_knock_out() {
        (bracket(language, tournament), text!(language, "bracket-key"))
    } else {
        (rows(language, tournament), text!(language, "crosstable-key"))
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
/// result and the number of the opponent's row.
fn rows(language: Language, tournament: &Tournament) -> Vec<String> {
    let standings = tournament::standings(tournament);
    let struck = tournament.struck_seats();
    let number = |seat| 1 + standings.iter().take_while(|standing| standing.seat != seat).count();
    let cell = |seat: Seat, round: &Vec<Pairing>| {
        let pairing = round.iter().rfind(|pairing| pairing.has(seat));
        let Some(&Pairing::Match { seats, verdict, .. }) = pairing else {
            return if matches!(pairing, Some(Pairing::Bye(_))) { "  *" } else { "  ." }.to_owned();
        };
        let color = if seats.dark == seat { Color::Dark } else { Color::Light };
        let counts = !struck.contains(&seats.dark) && !struck.contains(&seats.light);
        let result = if counts { verdict.result_for(color) } else { None };
        let sign = match result {
            Some(Ordering::Greater) => '+',
            Some(Ordering::Equal) => '=',
            Some(Ordering::Less) => '-',
            None => '?',
        };
        format!("{:>3}", format!("{sign}{}", number(seats[!color])))
    };
    let row = |standing: &tournament::Standing| {
        let seat = standing.seat;
        let mut lines = tournament
            .rounds()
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
