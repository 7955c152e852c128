//! Phrases and buttons that a tournament's messages share.

use crate::{
    club::tournament::{Format, PairingResult, Seat, Stage, Tournament, store::listing::Summary},
    db::Timestamp,
    discord::{
        interaction::Interaction,
        message::{
            Button, ButtonId, TournamentButton, clip,
            words::{date, dotted, escape, listed_name, mention},
        },
    },
    reversi::notation::printable,
    text::{Language, text},
};

/// A name is cut to this many characters, so that a full page of standings fits in a message.
pub const ROOM_FOR_A_NAME: usize = 32;

pub fn format_name(language: Language, format: Format) -> String {
    let key = match format {
        Format::RoundRobin => "format-round-robin",
        Format::Swiss => "tournament-swiss",
        Format::KnockOut => "format-knock-out",
        Format::DoubleRoundRobin => "format-double-round-robin",
        Format::League => "format-league",
    };
    text!(language, key)
}

pub fn title(language: Language, tournament: &Tournament) -> String {
    let name = tournament.name().map(escape);
    name.unwrap_or_else(|| format_name(language, tournament.plan().format))
}

/// Describes a tournament in one line with no markup, for a menu.
pub fn label(language: Language, summary: &Summary) -> String {
    dotted([
        Some(format!("#{}", summary.id)),
        summary.name.clone(),
        Some(format_name(language, summary.format)),
        summary.began_at.map(date),
        (summary.stage == Stage::Cancelled).then(|| text!(language, "stage-cancelled")),
    ])
}

pub fn name(language: Language, tournament: &Tournament, seat: Seat, room: usize) -> String {
    let entrant = tournament.entrant(seat);
    listed_name(language, entrant.user, entrant.name.as_deref(), room.min(ROOM_FOR_A_NAME))
}

/// A player's name for labels and files, which take no markup.
pub fn plain_name(language: Language, tournament: &Tournament, seat: Seat) -> String {
    let name = tournament.entrant(seat).name.as_deref();
    let name = name.map(|name| clip(&printable(name), 2 * ROOM_FOR_A_NAME));
    name.unwrap_or_else(|| text!(language, "player-anonymous"))
}

pub fn mentioned(language: Language, tournament: &Tournament, seat: Seat) -> String {
    tournament.entrant(seat).user.map_or_else(|| text!(language, "player-anonymous"), mention)
}

/// What a list says of someone who has left.
pub fn departure(language: Language, tournament: &Tournament, seat: Seat) -> Option<String> {
    let entrant = tournament.entrant(seat);
    let key = if entrant.is_removed() { "standings-removed" } else { "standings-withdrawn" };
    entrant.is_withdrawn().then(|| text!(language, key))
}

/// What stands between Dark's name and Light's.
pub fn score(language: Language, verdict: PairingResult) -> String {
    match verdict.discs() {
        Some(discs) => format!("{}-{}", discs.dark, discs.light),
        None if verdict == PairingResult::Pending => text!(language, "score-pending"),
        None => "0-0".to_owned(),
    }
}

pub fn progress(language: Language, tournament: &Tournament) -> String {
    match tournament.stage() {
        Stage::SigningUp => text!(language, "stage-signing-up"),
        Stage::Playing if tournament.is_league() => {
            let counted = || {
                tournament
                    .pairings()
                    .filter(|pairing| pairing.verdict() != Some(PairingResult::Replayed))
            };
            let decided = counted().filter(|pairing| !pairing.is_pending()).count();
            text!(language, "stage-league", decided, games = counted().count())
        }
        Stage::Cancelled if tournament.series().is_some_and(|event| event.is_dropped) => {
            text!(language, "stage-dropped")
        }
        Stage::Playing => text!(
            language,
            "stage-playing",
            round = tournament.rounds().len().max(1),
            rounds = tournament.plan().rounds.unwrap_or_default()
        ),
        Stage::Finished => text!(language, "stage-finished"),
        Stage::Cancelled => text!(language, "stage-cancelled"),
    }
}

/// A date and a time, which Discord shows in each reader's own zone.
pub fn full_time(at: Timestamp) -> String {
    format!("<t:{}:F>", at.seconds())
}

/// Says when the next round begins, if the tournament is paused.
pub fn pause(language: Language, tournament: &Tournament) -> Option<String> {
    if !tournament.is_paused() {
        return None;
    }
    let round = tournament.rounds().len() + 1;
    match tournament.schedule().begins_at {
        Some(when) if !tournament.schedule().is_held => {
            Some(text!(language, "round-next", round, when))
        }
        _ => Some(text!(language, "round-held", round)),
    }
}

pub fn button(label: String, tournament: &Tournament, button: TournamentButton) -> Button {
    Button::new(label, ButtonId::Tournament(tournament.id(), button))
}

pub fn standings_button(language: Language, tournament: &Tournament) -> Button {
    Button::new(text!(language, "button-standings"), ButtonId::Standings(tournament.id()))
}

pub fn export_button(language: Language, tournament: &Tournament) -> Button {
    button(text!(language, "button-export-tournament"), tournament, TournamentButton::Export)
}

pub fn season_button(language: Language, tournament: &Tournament) -> Option<Button> {
    tournament
        .series()
        .map(|_| button(text!(language, "button-season"), tournament, TournamentButton::Season))
}

pub fn ready_button(language: Language, tournament: &Tournament) -> Option<Button> {
    let ready = button(text!(language, "button-ready"), tournament, TournamentButton::Ready);
    tournament.takes_readiness().then(|| ready.success())
}

/// The buttons that concern the round to come, or a league's deadline.
pub fn schedule_buttons(language: Language, tournament: &Tournament) -> Vec<Button> {
    let resume =
        if tournament.is_between_rounds() { "button-next-round" } else { "button-release" };
    let mut buttons = Vec::new();
    let mut add = |key, id| buttons.push(button(text!(language, key), tournament, id));
    if tournament.allows_absence() {
        add("button-sit-out", TournamentButton::SitOut);
    }
    if tournament.can_be_held() {
        add("button-hold", TournamentButton::Hold);
    }
    if tournament.is_before_deadline() {
        add("button-move-deadline", TournamentButton::AskDeadline);
    }
    if tournament.is_paused() {
        add(resume, TournamentButton::Resume);
    }
    buttons
}

/// The language of an answer about a tournament. A private answer is in the caller's language,
/// and a public one in the language chosen for the tournament's people.
pub(super) async fn language_of(
    interaction: &Interaction,
    tournament: &Tournament,
    is_private: bool,
) -> anyhow::Result<Language> {
    if is_private {
        Ok(interaction.language)
    } else {
        interaction.language_of(&tournament.people()).await
    }
}
