//! Short messages about what has happened to a tournament.

use itertools::Itertools;

use super::words::{button, mentioned, title};
use crate::{
    club::{
        Place, UserId,
        tournament::{Entrant, Format, Seat, Stage, Tournament},
    },
    discord::message::{
        Button, ButtonId, Message, TournamentButton,
        words::{lines, link, mention, sentences},
    },
    text::{Language, text},
};

pub fn started(language: Language, tournament: &Tournament) -> Message {
    let players = tournament.entrants().len();
    let rounds = tournament.plan().rounds.unwrap_or_default();
    let key = if tournament.is_league() { "league-started" } else { "tournament-started" };
    Message::public(text!(language, key, players, rounds))
}

pub fn start_is_near(language: Language, tournament: &Tournament) -> Message {
    let (Stage::SigningUp, Some(when)) = (tournament.stage(), tournament.schedule().begins_at)
    else {
        return Message::public(text!(language, "notice-spent"));
    };
    let mentions = |entrants: Vec<&Entrant>| {
        let mentions = entrants.iter().filter_map(|entrant| entrant.user).map(mention).join(" ");
        Some(mentions).filter(|mentions| !mentions.is_empty())
    };
    let (awaited, present) =
        tournament.entrants().iter().partition(|entrant| entrant.owes_check_in);
    let mark = if tournament.has_check_in() { "✅ " } else { "" };
    let check_in =
        button(text!(language, "button-check-in"), tournament, TournamentButton::CheckIn);
    Message::public(lines([
        Some(text!(language, "tournament-start-is-near", name = title(language, tournament), when)),
        mentions(awaited).map(|players| text!(language, "tournament-check-in", players)),
        mentions(present).map(|players| format!("{mark}{players}")),
    ]))
    .pinging(tournament.entrants().iter().filter_map(|entrant| entrant.user))
    .buttons(tournament.has_check_in().then(|| check_in.success()))
}

pub fn checked_in(language: Language) -> Message {
    Message::private(text!(language, "tournament-checked-in"))
}

pub fn check_in_closed(language: Language, tournament: &Tournament) -> Message {
    let takes_latecomers =
        tournament.plan().format == Format::Swiss && tournament.plan().rounds > Some(1);
    let join =
        Button::new(text!(language, "button-join"), ButtonId::Join(tournament.id())).success();
    Message::public(lines([
        Some(text!(language, "tournament-check-in-closed", name = title(language, tournament))),
        takes_latecomers.then(|| text!(language, "tournament-how-to-join-late")),
    ]))
    .buttons(takes_latecomers.then_some(join))
}

pub fn waits_for_channel(language: Language, tournament: &Tournament) -> Message {
    Message::public(text!(
        language,
        "tournament-waits-for-channel",
        name = title(language, tournament)
    ))
}

pub fn too_few_to_start(language: Language, tournament: &Tournament) -> Message {
    let key = if tournament.entrants().len() < 2 {
        "tournament-too-few"
    } else {
        "tournament-too-few-checked-in"
    };
    let news = text!(language, key, name = title(language, tournament));
    Message::public(sentences([tournament.organiser().map(mention), Some(news)]))
        .pinging(tournament.organiser())
}

pub fn cancelled(
    language: Language,
    tournament: &Tournament,
    by: UserId,
    ends_series: Option<bool>,
) -> Message {
    let has_live_game = tournament.pairings().any(|pairing| pairing.live_game().is_some());
    // Where each cancelled game tells its own players, this message need not.
    let mut players = tournament.players_of_slow_league();
    if tournament.rounds().is_empty() {
        players.extend(tournament.entrants().iter().filter_map(|entrant| entrant.user));
    }
    players.retain(|&user| user != by);
    Message::public(sentences([
        Some(format!("**{}** ·", title(language, tournament))),
        Some(text!(language, "tournament-cancelled", by)),
        (!tournament.rounds().is_empty()).then(|| text!(language, "tournament-games-cancelled")),
        has_live_game.then(|| text!(language, "ruling-plays-on")),
        ends_series
            .map(|ends| text!(language, if ends { "series-ended" } else { "series-goes-on" })),
        (!players.is_empty()).then(|| players.iter().copied().map(mention).join(" ")),
    ]))
    .pinging(players)
}

pub fn withdrew(language: Language, tournament: &Tournament, player: UserId) -> Message {
    let is_early = tournament.stage() == Stage::SigningUp;
    let key = if is_early { "tournament-left" } else { "tournament-withdrew" };
    Message::public(text!(language, key, player))
}

pub fn entered(language: Language, tournament: &Tournament, player: UserId) -> Message {
    let round = tournament.next_round_of(player);
    let key = if round > tournament.rounds().len() {
        "tournament-entered"
    } else {
        "tournament-plays-now"
    };
    Message::private(text!(language, key, round))
}

pub fn sits_out(language: Language, tournament: &Tournament) -> Message {
    let is_swiss = tournament.plan().format == Format::Swiss;
    let key = if is_swiss { "tournament-sits-out" } else { "tournament-sits-out-forfeit" };
    let undo = text!(language, "button-play-after-all");
    let undo = button(undo, tournament, TournamentButton::PlayAfterAll);
    let round = tournament.rounds().len() + 1;
    Message::private(text!(language, key, round)).buttons([undo])
}

pub fn no_show(language: Language, tournament: &Tournament, seat: Seat) -> Message {
    let can_come_back = tournament.allows_absence();
    let come_back =
        button(text!(language, "button-come-back"), tournament, TournamentButton::ComeBack);
    Message::public(sentences([
        Some(text!(language, "tournament-no-show", player = mentioned(language, tournament, seat))),
        can_come_back.then(|| text!(language, "tournament-how-to-come-back")),
    ]))
    .pinging(tournament.entrant(seat).user)
    .buttons(can_come_back.then(|| come_back.success()))
}

pub fn announced_in(language: Language, place: Place) -> Message {
    Message::private(text!(language, "ruling-announced", link = link(place, None)))
}
