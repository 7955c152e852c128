//! A tournament's sign-up sheet, its rounds and its standings.

use super::{
    terms::clock_in_words,
    words::{count, mention, pager, player},
};
use crate::{
    club::{self, Standing},
    discord::{
        action::Action,
        message::{Button, Message},
    },
    model::{Format, Pairing, Player, Seat, Stage, Tournament, UserId, Verdict},
};

const STANDINGS_PAGE: usize = 20;
const PODIUM: usize = 10;

fn title(tournament: &Tournament) -> &'static str {
    match tournament.plan.format {
        Format::RoundRobin => "Round robin",
        Format::Swiss => "Swiss tournament",
    }
}

fn entrant(tournament: &Tournament, seat: Seat) -> String {
    player(tournament.entrants[seat.0].user.map_or(Player::Anonymous, Player::Person))
}

fn progress(tournament: &Tournament) -> String {
    match tournament.stage {
        Stage::SigningUp => "not started".to_owned(),
        Stage::Playing => format!(
            "round {} of {}",
            tournament.rounds.len().max(1),
            tournament.plan.rounds.unwrap_or_default()
        ),
        Stage::Finished => "finished".to_owned(),
        Stage::Cancelled => "cancelled".to_owned(),
    }
}

fn standings_button(tournament: &Tournament) -> Button {
    Button::new("Standings", Action::Standings(tournament.id))
}

pub fn sheet(tournament: &Tournament) -> Message {
    let (id, plan) = (tournament.id, tournament.plan);
    let rounds = plan
        .rounds
        .map(|rounds| {
            format!(
                " · {}{}",
                if tournament.stage == Stage::SigningUp { "up to " } else { "" },
                count(rounds, "round")
            )
        })
        .unwrap_or_default();
    let heading = format!(
        "### 🏆 {}\n{}{rounds} · {}",
        title(tournament),
        clock_in_words(plan.clock),
        if plan.rated { "rated" } else { "not rated" }
    );
    let names: Vec<_> = tournament.active_seats().map(|seat| entrant(tournament, seat)).collect();
    let players = format!("**{}** {}", count(names.len(), "player"), names.join(" "));
    if tournament.stage != Stage::SigningUp {
        let message =
            Message::public(format!("{heading} · **{}**\n{players}", progress(tournament)));
        return message.buttons(
            (tournament.stage != Stage::Cancelled || !tournament.rounds.is_empty())
                .then(|| standings_button(tournament)),
        );
    }
    let organiser = tournament.organiser.map_or("A moderator".to_owned(), mention);
    Message::public(format!(
        "{heading}\n{players}\n-# Tap Join to enter. {organiser} starts it, with 2 to {} players.",
        Tournament::MOST_ENTRANTS
    ))
    .buttons([
        Button::new("Join", Action::Join(id)).success(),
        Button::new("Leave", Action::Leave(id)),
        Button::new("Start", Action::Start(id)),
    ])
}

pub fn round(tournament: &Tournament, round: usize) -> Message {
    let mut text = format!(
        "### Round {} of {}\n-# Dark is named first. The boards follow.",
        round + 1,
        tournament.plan.rounds.unwrap_or_default()
    );
    let mut playing = Vec::new();
    let name = |seat| entrant(tournament, seat);
    for pairing in tournament.rounds.get(round).into_iter().flatten() {
        text += &match *pairing {
            Pairing::Bye(seat) => {
                playing.push(tournament.entrants[seat.0].user);
                format!("\n{} has a bye", name(seat))
            }
            Pairing::Match { seats, game: Some(_), .. } => {
                playing
                    .extend([seats.dark, seats.light].map(|seat| tournament.entrants[seat.0].user));
                format!("\n{} v {}", name(seats.dark), name(seats.light))
            }
            Pairing::Match { seats, verdict: Verdict::Discs(discs), .. } => format!(
                "\n{} wins by forfeit",
                name(if discs > 0 { seats.dark } else { seats.light })
            ),
            Pairing::Match { .. } => String::new(),
        };
    }
    Message::public(text)
        .pinging(playing.into_iter().flatten())
        .buttons([standings_button(tournament)])
}

fn lines(tournament: &Tournament, standings: &[Standing]) -> String {
    let line = |standing: &Standing| {
        let points = f64::from(standing.half_points) / 2.0;
        let withdrawn =
            if tournament.entrants[standing.seat.0].withdrawn { " · withdrawn" } else { "" };
        format!(
            "`{:>2}` **{points}** pts · {} · tie-break {}{withdrawn}\n",
            standing.rank,
            entrant(tournament, standing.seat),
            standing.brightwell
        )
    };
    standings.iter().map(line).collect::<String>()
        + "-# The tie-break is Brightwell's: discs, plus six for each of the opponents' points."
}

pub fn finished(tournament: &Tournament) -> Message {
    let standings = club::standings(tournament);
    let headline = match &standings[..] {
        [first, second, ..] if second.rank > 1 => {
            format!("{} wins", entrant(tournament, first.seat))
        }
        _ => "A tie for first".to_owned(),
    };
    let early = match tournament.plan.rounds {
        Some(planned) if planned > tournament.rounds.len() => {
            " It ended early, because no further round could be paired."
        }
        _ => "",
    };
    let text = format!(
        "### 🏆 {headline}\nThe tournament is over.{early}\n{}",
        lines(tournament, &standings[..standings.len().min(PODIUM)])
    );
    Message::public(text).buttons((standings.len() > PODIUM).then(|| standings_button(tournament)))
}

pub fn standings(tournament: &Tournament, page: usize) -> Message {
    let standings = club::standings(tournament);
    let pages = standings.len().div_ceil(STANDINGS_PAGE);
    let body = standings
        .chunks(STANDINGS_PAGE)
        .nth(page)
        .map_or("Nobody has joined yet.".to_owned(), |shown| lines(tournament, shown));
    Message::public(format!("**{}** · {}\n{body}", title(tournament), progress(tournament)))
        .buttons(pager(page, pages, |page| Action::StandingsPage(tournament.id, page)))
}

pub fn tournament_started(tournament: &Tournament) -> Message {
    let rounds = count(tournament.plan.rounds.unwrap_or_default(), "round");
    Message::public(format!(
        "The tournament is on: {}, {rounds}.",
        count(tournament.entrants.len(), "player")
    ))
}

pub fn tournament_cancelled(tournament: &Tournament) -> Message {
    Message::public(format!(
        "The tournament is cancelled.{}",
        if tournament.rounds.is_empty() { "" } else { " Its live games end with no result." }
    ))
}

pub fn withdrew(tournament: &Tournament, user: UserId) -> Message {
    Message::public(format!(
        "{} has {} the tournament.",
        mention(user),
        if tournament.stage == Stage::SigningUp { "left" } else { "withdrawn from" }
    ))
}
