//! The announcement of a ruling.

use super::words::{button, full_time, mentioned, standings_button};
use crate::{
    club::{
        UserId,
        tournament::{
            Stage, Tournament,
            store::rulings::{Award, Decision, Ratings, Ruling},
        },
    },
    discord::message::{
        Message, TournamentButton,
        words::{mention, sentences},
    },
    reversi::Color,
    text::{Language, text},
};

fn person(language: Language, user: Option<UserId>) -> String {
    user.map_or_else(|| text!(language, "player-anonymous"), mention)
}

/// Announces a ruling. The message pings the players concerned, but not whoever made the ruling.
pub fn view(language: Language, tournament: &Tournament, number: usize, ruling: Ruling) -> Message {
    let by = person(language, ruling.by);
    let player = person(language, ruling.player);
    let pairing = ruling.fixture().and_then(|fixture| tournament.pairing_at(fixture));
    let seats = pairing.and_then(|pairing| pairing.seats());
    let opponents = if ruling.decision == Decision::Removed {
        tournament.players_of_slow_league()
    } else {
        Vec::new()
    };
    let (news, action) = match ruling.decision {
        Decision::Result(award) => {
            let players = Color::BOTH.map(|color| {
                person(language, seats.and_then(|seats| tournament.entrant(seats[color]).user))
            });
            let news = ruled_result(language, tournament, &ruling, award, players);
            let discs = pairing.and_then(|pairing| pairing.verdict()?.discs());
            let score = match (award, discs) {
                (Award::Win(winner), Some(discs)) => Some(text!(
                    language,
                    "ruling-score",
                    score = format!("{}-{}", discs[winner], discs[!winner])
                )),
                _ => None,
            };
            (sentences([Some(news), score]), Some(standings_button(language, tournament)))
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
            let players = opponents.iter().copied().map(mention).collect::<Vec<_>>().join(" ");
            let all_lost = (!opponents.is_empty())
                .then(|| text!(language, "ruling-removal-costs-all", players));
            (sentences([Some(removed), lost, all_lost, plays_on]), Some(undo))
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
        Decision::DeadlineMoved => {
            let time =
                tournament.deadline().map(|deadline| full_time(deadline.at)).unwrap_or_default();
            (text!(language, "ruling-deadline-moved", by, time), None)
        }
        Decision::OrganiserAdded => (text!(language, "ruling-organiser-added", by, player), None),
        Decision::OrganiserRemoved => {
            (text!(language, "ruling-organiser-removed", by, player), None)
        }
        Decision::Resumed => (text!(language, "ruling-resumed", by), None),
    };
    let is_replay = ruling.decision == Decision::Result(Award::Replay);
    let waits = (is_replay && tournament.plan().clock.is_live() && !tournament.takes_readiness())
        .then(|| text!(language, "ruling-replay-waits"));
    let ratings = ruling.ratings.map(|ratings| match ratings {
        Ratings::Follow => text!(language, "ruling-ratings-follow"),
        Ratings::Unrated => text!(language, "ruling-unrated"),
        Ratings::AsPlayed => text!(language, "ruling-as-played"),
    });
    let players = seats.into_iter().flat_map(|seats| [seats.dark, seats.light]);
    let concerned = players
        .filter_map(|seat| tournament.entrant(seat).user)
        .chain(ruling.player)
        .chain(opponents);
    Message::public(sentences([Some(news), ratings, waits]))
        .pinging(concerned.filter(|&user| Some(user) != ruling.by))
        .buttons(action)
}

/// Says who won. The sentence names the game or, if there was none, the round. A league has no rounds
/// to name, and two players meet in it only once.
fn ruled_result(
    language: Language,
    tournament: &Tournament,
    ruling: &Ruling,
    award: Award,
    [dark, light]: [String; 2],
) -> String {
    let [won, drawn, replay] = match ruling.forfeit {
        None => ["ruling-won", "ruling-drawn", "ruling-replay"],
        Some(_) if tournament.is_league() => {
            ["ruling-unplayed-won", "ruling-unplayed-drawn", "ruling-unplayed-replay"]
        }
        Some(_) => ["ruling-forfeit-won", "ruling-forfeit-drawn", "ruling-forfeit-replay"],
    };
    let by = person(language, ruling.by);
    let game = ruling.game.map(|game| game.to_string()).unwrap_or_default();
    let round = ruling.forfeit.map_or(0, |forfeit| forfeit.round + 1);
    match award {
        Award::Win(Color::Dark) => {
            text!(language, won, by, game, round, winner = dark, loser = light)
        }
        Award::Win(Color::Light) => {
            text!(language, won, by, game, round, winner = light, loser = dark)
        }
        Award::Draw => text!(language, drawn, by, game, round, dark, light),
        Award::Replay => text!(language, replay, by, game, round, dark, light),
        Award::DoubleForfeit => text!(language, "ruling-double-forfeit", by, dark, light),
    }
}
