//! Every message about a tournament, at its largest and in its rarer states.

use std::time::Duration;

use super::{leagues, samples::*};
use crate::{
    club::{
        GameId, TournamentId,
        game::{Action, Actor, Sides, Terms},
        messages::{LoadedBulletin, actions::content::Content},
        testing::{START, under},
        tournament::{
            Entrant, Finish, Forfeit, Format, Honours, Pairing, PairingResult, Presence, Schedule,
            Seat, Stage, Tournament,
            rules::testing::{played as scored, tournament},
            store::{
                listing::Summary,
                rulings::{Award, Decision, Ratings, Ruling},
            },
        },
    },
    discord::{
        features::tournament::{bulletin, crosstable, export, notices, options, round, standings},
        lasting,
        message::{Look, Message},
    },
    reversi::{Color, Game},
    text::{Language, text},
};

const GAME: GameId = GameId(1_000_000);

/// The largest tournament there can be. All but its last round have been played, each game twice.
pub fn fullest(format: Format) -> Tournament {
    let mut full = tournament(format, Tournament::MOST_ENTRANTS, None);
    full.setup_mut().organiser = Some(DARK);
    full.setup_mut().name = Some("*".repeat(Tournament::LONGEST_NAME));
    let progress = full.progress_mut();
    progress.entrants.fill(entrant());
    let game = |board: usize, verdict| Pairing::Match {
        seats: Sides { dark: Seat(board), light: Seat(63 - board) },
        game: Some(GAME),
        verdict,
    };
    let round = (0..32).flat_map(|board| {
        [game(board, PairingResult::DRAW), game(board, PairingResult::Discs(40))]
    });
    progress.rounds = vec![round.collect(); progress.plan.rounds.unwrap() - 1];
    progress.plan.rated = true;
    progress.plan.is_balanced = true;
    progress.plan.pause = Duration::from_secs(1001);
    progress.schedule.begins_at = Some(START);
    full
}

pub fn entrant() -> Entrant {
    Entrant { user: Some(DARK), name: Some(name()), ..Entrant::default() }
}

pub fn honours() -> Honours {
    let ranks = [Some(64); 4].into_iter().chain([None]);
    let finishes = ranks.map(|rank| Finish { rank, tournament: fullest(Format::Swiss) }).collect();
    Honours { titles: leagues::titles(), finishes }
}

fn tournaments() -> Vec<Tournament> {
    let formats = [Format::Swiss, Format::KnockOut, Format::DoubleRoundRobin];
    let mut all = Vec::from(formats.map(fullest));
    all.extend([Stage::SigningUp, Stage::Finished, Stage::Cancelled].map(at_stage));
    all.extend([all_sitting_out(), held(), drawn(), decided()]);
    all.extend([forfeited(16), forfeited(32)].concat());
    all.extend(leagues::tournaments());
    all.extend([Presence::Withdrawn, Presence::Removed].map(deserted));
    let pauses =
        [(Format::RoundRobin, 60), (Format::KnockOut, 60 * 60), (Format::Swiss, 24 * 60 * 60)];
    for (format, seconds) in pauses {
        all.extend(small(format, Duration::from_secs(seconds)));
    }
    all
}

fn at_stage(stage: Stage) -> Tournament {
    let mut swiss = fullest(Format::Swiss);
    swiss.progress_mut().stage = stage;
    swiss
}

fn all_sitting_out() -> Tournament {
    let mut swiss = fullest(Format::Swiss);
    let progress = swiss.progress_mut();
    for entrant in &mut progress.entrants {
        entrant.presence = Presence::NoShow;
    }
    progress.rounds = vec![(0..64).map(|seat| Pairing::SitsOut(Seat(seat))).collect()];
    swiss
}

/// A Swiss whose first round is being played, and whose second is held.
fn held() -> Tournament {
    let mut swiss = fullest(Format::Swiss);
    let progress = swiss.progress_mut();
    progress.schedule = Schedule { is_held: true, ..Schedule::default() };
    progress.rounds.truncate(1);
    for pairing in &mut progress.rounds[0] {
        if let Pairing::Match { verdict, .. } = pairing {
            *verdict = PairingResult::Pending;
        }
    }
    swiss
}

/// A knock-out in which twelve pairs have each drawn twice.
fn drawn() -> Tournament {
    let mut knock_out = fullest(Format::KnockOut);
    let draw = |board: usize| Pairing::Match {
        seats: Sides { dark: Seat(board / 2), light: Seat(63 - board / 2) },
        game: Some(GAME),
        verdict: PairingResult::DRAW,
    };
    knock_out.progress_mut().rounds = vec![(0..24).map(draw).collect()];
    knock_out
}

/// Rounds of so many games, each of which one player has forfeited, and then both.
fn forfeited(games: usize) -> [Tournament; 2] {
    [PairingResult::Forfeited(Color::Dark), PairingResult::BothForfeited].map(|verdict| {
        let mut swiss = fullest(Format::Swiss);
        let seats = |board| Sides { dark: Seat(board), light: Seat(63 - board) };
        let round =
            (0..games).map(|board| Pairing::Match { seats: seats(board), game: None, verdict });
        swiss.progress_mut().rounds = vec![round.collect()];
        swiss
    })
}

/// A Swiss whose first game has a winner.
fn decided() -> Tournament {
    let mut swiss = fullest(Format::Swiss);
    swiss.progress_mut().rounds[0].remove(0);
    swiss
}

/// A round robin that everyone left after its first round.
fn deserted(presence: Presence) -> Tournament {
    let mut league = fullest(Format::DoubleRoundRobin);
    let progress = league.progress_mut();
    progress.rounds.truncate(1);
    for entrant in &mut progress.entrants {
        entrant.presence = presence;
    }
    league
}

/// A tournament of three with a bye and a forfeit, and then the same one before anyone has
/// entered, with an organiser and without.
fn small(format: Format, pause: Duration) -> [Tournament; 3] {
    let mut of_three = tournament(format, 3, None);
    let progress = of_three.progress_mut();
    progress.entrants.fill(entrant());
    progress.plan.pause = pause;
    progress.plan.clock = "5+3".parse().unwrap();
    let seats = Sides { dark: Seat(1), light: Seat(2) };
    let forfeit =
        Pairing::Match { seats, game: None, verdict: PairingResult::Forfeited(Color::Dark) };
    progress.rounds = vec![vec![Pairing::Bye(Seat(0)), forfeit]];

    let mut empty = of_three.clone();
    let progress = empty.progress_mut();
    progress.stage = Stage::SigningUp;
    progress.entrants.clear();
    progress.rounds.clear();

    let mut organised = empty.clone();
    organised.setup_mut().organiser = Some(DARK);
    [of_three, organised, empty]
}

fn bulletins() -> Vec<LoadedBulletin> {
    let awards = [
        Award::Win(Color::Dark),
        Award::Win(Color::Light),
        Award::Draw,
        Award::Replay,
        Award::DoubleForfeit,
    ];
    let others = [
        Decision::Removed,
        Decision::Readmitted,
        Decision::Held,
        Decision::Resumed,
        Decision::DeadlineMoved,
        Decision::OrganiserAdded,
        Decision::OrganiserRemoved,
    ];
    let decisions = awards.map(Decision::Result).into_iter().chain(others);
    let rulings = decisions
        .zip([Ratings::Follow, Ratings::Unrated, Ratings::AsPlayed].into_iter().cycle())
        .map(|(decision, ratings)| {
            let ruling = Ruling::new(DARK, decision);
            LoadedBulletin::Ruling(0, Ruling { game: Some(GAME), ratings: Some(ratings), ..ruling })
        });
    let on_forfeits = awards.map(|award| {
        let forfeit = Some(Forfeit { round: 0, dark: Seat(1) });
        LoadedBulletin::Ruling(0, Ruling { forfeit, ..Ruling::new(DARK, Decision::Result(award)) })
    });
    let rounds =
        [0, 4].map(|round| LoadedBulletin::Round(round, vec![listed(opened(PERSON, "f5"))]));
    let plain = [
        LoadedBulletin::SignUp,
        LoadedBulletin::StartIsNear { is_ahead: true },
        LoadedBulletin::TooFewToStart,
        LoadedBulletin::CheckInClosed,
        LoadedBulletin::WaitsForChannel,
        LoadedBulletin::SeriesStopped,
        LoadedBulletin::FinalStandings,
    ];
    rulings.chain(on_forfeits).chain(rounds).chain(plain).collect()
}

fn of_one(language: Language, tournament: &Tournament) -> Vec<Message> {
    let other = Summary {
        id: TournamentId(2),
        name: tournament.name().map(str::to_owned),
        format: tournament.plan().format,
        stage: tournament.stage(),
        began_at: tournament.began_at(),
    };
    let mut all: Vec<Message> =
        bulletins().iter().map(|loaded| bulletin(language, tournament, loaded)).collect();
    all.extend([notices::started, notices::sits_out].map(|view| view(language, tournament)));
    all.extend([notices::withdrew, notices::entered].map(|view| view(language, tournament, DARK)));
    all.extend(
        [None, Some(true), Some(false)]
            .map(|ends_series| notices::cancelled(language, tournament, DARK, ends_series)),
    );
    all.extend((0..4).map(|page| crosstable::view(language, tournament, page)));
    all.extend([
        standings::view(language, tournament, 1, &vec![other; 30]),
        notices::announced_in(language, tournament.place()),
        export::view(language, tournament, &[]).unwrap(),
    ]);
    if !tournament.entrants().is_empty() {
        all.push(notices::no_show(language, tournament, Seat(0)));
    }
    all
}

pub fn screens(look: Look) -> Vec<Message> {
    let language = look.language;
    let swiss = fullest(Format::Swiss);
    let game = opened(PERSON, "f5");
    let mut all: Vec<Message> =
        tournaments().iter().flat_map(|tournament| of_one(language, tournament)).collect();
    all.extend([
        Message::public(options::game_choices(language, &swiss).remove(0).0),
        export::view(language, &swiss, std::slice::from_ref(&game)).unwrap(),
        round::link_to_board(language, &listed(game)),
        Message::private(text!(language, "claim-done", game = GAME)),
    ]);
    all.push(round::awaited(language, &vec![listed(opened(PERSON, "f5")); 32], 190));
    all.extend(leagues::screens(language));
    let mut forfeited = swiss;
    forfeited.progress_mut().rounds = vec![vec![scored(1, 2, 0)]];
    all.push(Message::public(options::game_choices(language, &forfeited).remove(0).0));
    let terms = Terms { tournament: Some(forfeited.id()), ..under("5+3") };
    let unclaimed =
        after(played(PERSON, terms, &Game::default()), &[(Actor::Referee, Action::SoundAlarm)]);
    all.push(lasting::view(&Content::Board(plain_board(unclaimed.clone())), look));
    all.push(lasting::view(&Content::Claim(listed(unclaimed), LIGHT), look));
    all
}
