//! Short messages about what has happened to a tournament.

use itertools::Itertools;

use super::words::{button, mentioned, standings_button, title};
use crate::{
    club::{
        GameId, Place, UserId,
        tournament::{
            Forfeit, Format, Seat, Stage, Tournament,
            store::rulings::{Award, Decision, Ratings, Ruling},
        },
    },
    discord::message::{
        Message, TournamentButton,
        words::{link, mention, sentences},
    },
    reversi::Color,
    text::{Language, text},
};

fn person(language: Language, user: Option<UserId>) -> String {
    user.map_or_else(|| text!(language, "player-anonymous"), mention)
}

pub fn started(language: Language, tournament: &Tournament) -> Message {
    let players = tournament.entrants().len();
    let rounds = tournament.plan().rounds.unwrap_or_default();
    Message::public(text!(language, "tournament-started", players, rounds))
}

pub fn start_is_near(language: Language, tournament: &Tournament) -> Message {
    let (Stage::SigningUp, Some(when)) = (tournament.stage(), tournament.schedule().begins_at)
    else {
        return Message::public(text!(language, "notice-spent"));
    };
    let players: Vec<UserId> =
        tournament.entrants().iter().filter_map(|entrant| entrant.user).collect();
    let news =
        text!(language, "tournament-start-is-near", name = title(language, tournament), when);
    Message::public(format!("{news}\n{}", players.iter().copied().map(mention).join(" ")))
        .pinging(players)
}

pub fn too_few_to_start(language: Language, tournament: &Tournament) -> Message {
    let news = text!(language, "tournament-too-few", name = title(language, tournament));
    Message::public(sentences([tournament.organiser().map(mention), Some(news)]))
        .pinging(tournament.organiser())
}

pub fn cancelled(language: Language, tournament: &Tournament, by: UserId) -> Message {
    let has_live_game = tournament.pairings().any(|pairing| pairing.live_game().is_some());
    Message::public(sentences([
        Some(text!(language, "tournament-cancelled", by)),
        (!tournament.rounds().is_empty()).then(|| text!(language, "tournament-games-cancelled")),
        has_live_game.then(|| text!(language, "ruling-plays-on")),
    ]))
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

/// Announces a ruling. The message pings the players concerned, but not whoever made the ruling.
pub fn ruling(
    language: Language,
    tournament: &Tournament,
    number: usize,
    ruling: Ruling,
) -> Message {
    let by = person(language, ruling.by);
    let player = person(language, ruling.player);
    let pairing = ruling.fixture().and_then(|fixture| tournament.pairing_at(fixture));
    let seats = pairing.and_then(|pairing| pairing.seats());
    let (news, action) = match ruling.decision {
        Decision::Result(award) => {
            let [dark, light] = Color::BOTH.map(|color| {
                person(language, seats.and_then(|seats| tournament.entrant(seats[color]).user))
            });
            let news = match ruling.forfeit {
                Some(forfeit) => ruled_forfeit(language, award, &by, forfeit, [dark, light]),
                None => ruled_game(language, award, &by, ruling.game, [dark, light]),
            };
            (news, Some(standings_button(language, tournament)))
        }
        Decision::Removed => {
            let undo = text!(language, "button-readmit");
            let undo = button(undo, tournament, TournamentButton::Readmit(number));
            let winner = pairing.and_then(|pairing| pairing.verdict()?.winner());
            let lost = ruling.game.zip(seats).zip(winner).map(|((game, seats), color)| {
                let winner = mentioned(language, tournament, seats[color]);
                text!(language, "ruling-removal-costs", game, winner)
            });
            let is_live = pairing.is_some_and(|pairing| pairing.is_pending());
            let plays_on = is_live.then(|| text!(language, "ruling-plays-on"));
            let removed = text!(language, "ruling-removed", by, player);
            (sentences([Some(removed), lost, plays_on]), Some(undo))
        }
        Decision::Readmitted => {
            let is_out = tournament.is_knock_out() && tournament.stage() != Stage::SigningUp;
            let still_out = is_out.then(|| text!(language, "ruling-still-out"));
            (sentences([Some(text!(language, "ruling-readmitted", by, player)), still_out]), None)
        }
        Decision::Held if tournament.stage() == Stage::SigningUp => {
            (text!(language, "ruling-start-held", by), None)
        }
        Decision::Held => (text!(language, "ruling-held", by), None),
        Decision::Resumed => (text!(language, "ruling-resumed", by), None),
    };
    let is_replay = ruling.decision == Decision::Result(Award::Replay);
    let waits = (is_replay && tournament.plan().clock.is_live())
        .then(|| text!(language, "ruling-replay-waits"));
    let ratings = ruling.ratings.map(|ratings| match ratings {
        Ratings::Follow => text!(language, "ruling-ratings-follow"),
        Ratings::Unrated => text!(language, "ruling-unrated"),
        Ratings::AsPlayed => text!(language, "ruling-as-played"),
    });
    let players = seats.into_iter().flat_map(|seats| [seats.dark, seats.light]);
    let concerned = players.filter_map(|seat| tournament.entrant(seat).user).chain(ruling.player);
    Message::public(sentences([Some(news), ratings, waits]))
        .pinging(concerned.filter(|&user| Some(user) != ruling.by))
        .buttons(action)
}

fn ruled_game(
    language: Language,
    award: Award,
    by: &str,
    game: Option<GameId>,
    [dark, light]: [String; 2],
) -> String {
    let game = game.map(|game| game.to_string()).unwrap_or_default();
    match award {
        Award::Win(Color::Dark) => {
            text!(language, "ruling-won", by, game, winner = dark, loser = light)
        }
        Award::Win(Color::Light) => {
            text!(language, "ruling-won", by, game, winner = light, loser = dark)
        }
        Award::Draw => text!(language, "ruling-drawn", by, game, dark, light),
        Award::Replay => text!(language, "ruling-replay", by, game, dark, light),
    }
}

fn ruled_forfeit(
    language: Language,
    award: Award,
    by: &str,
    forfeit: Forfeit,
    [dark, light]: [String; 2],
) -> String {
    let round = forfeit.round + 1;
    let won = |winner, loser| text!(language, "ruling-forfeit-won", by, round, winner, loser);
    match award {
        Award::Win(Color::Dark) => won(dark, light),
        Award::Win(Color::Light) => won(light, dark),
        Award::Draw => text!(language, "ruling-forfeit-drawn", by, round, dark, light),
        Award::Replay => text!(language, "ruling-forfeit-replay", by, round, dark, light),
    }
}

pub fn announced_in(language: Language, place: Place) -> Message {
    Message::private(text!(language, "ruling-announced", link = link(place, None)))
}
