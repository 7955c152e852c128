use std::time::Duration;

use super::samples::*;
use crate::{
    club::{
        GameId, TournamentId,
        game::{Action, Actor, Sides, Terms},
        messages::actions::content::{Bulletin, Content},
        testing::{START, under},
        tournament::{
            Entrant, Finish, Forfeit, Format, Pairing, PairingResult, Presence, Schedule, Seat,
            Stage, Tournament,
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

/// Every round has been played, each game of it twice.
fn fullest(format: Format) -> Tournament {
    let mut full = tournament(format, Tournament::MOST_ENTRANTS, None);
    full.entrants.fill(Entrant { user: Some(DARK), name: Some(name()), presence: Presence::In });
    let game = |board: usize, verdict| Pairing::Match {
        seats: Sides { dark: Seat(board), light: Seat(63 - board) },
        game: Some(GAME),
        verdict,
    };
    let round = (0..32).flat_map(|board| {
        [game(board, PairingResult::DRAW), game(board, PairingResult::Discs(40))]
    });
    full.rounds = vec![round.collect(); full.plan.rounds.unwrap() - 1];
    (full.plan.rated, full.plan.is_balanced, full.organiser) = (true, true, Some(DARK));
    full.plan.pause = Duration::from_secs(1001);
    full.schedule.begins_at = Some(START);
    Tournament { name: Some("*".repeat(Tournament::LONGEST_NAME)), ..full }
}

pub fn finishes() -> Vec<Finish> {
    let ranks = [Some(64); 4].into_iter().chain([None]);
    ranks.map(|rank| Finish { rank, tournament: fullest(Format::Swiss) }).collect()
}

fn tournaments() -> Vec<Tournament> {
    let formats = [Format::Swiss, Format::KnockOut, Format::DoubleRoundRobin];
    let mut all = Vec::from(formats.map(fullest));
    let swiss = fullest(Format::Swiss);
    for stage in [Stage::SigningUp, Stage::Finished, Stage::Cancelled] {
        all.push(Tournament { stage, ..swiss.clone() });
    }
    let mut thinned = swiss.clone();
    thinned.entrants.iter_mut().for_each(|entrant| entrant.presence = Presence::NoShow);
    thinned.rounds = vec![(0..64).map(|seat| Pairing::SitsOut(Seat(seat))).collect()];
    let mut held = swiss.clone();
    held.schedule = Schedule { is_held: true, ..Schedule::default() };
    held.rounds.truncate(1);
    for pairing in &mut held.rounds[0] {
        if let Pairing::Match { verdict, .. } = pairing {
            *verdict = PairingResult::Pending;
        }
    }
    let mut drawn = fullest(Format::KnockOut);
    drawn.rounds = vec![
        (0..24)
            .map(|board| Pairing::Match {
                seats: Sides { dark: Seat(board / 2), light: Seat(63 - board / 2) },
                game: Some(GAME),
                verdict: PairingResult::DRAW,
            })
            .collect(),
    ];
    let mut decided = swiss.clone();
    decided.rounds[0].remove(0);
    all.extend([thinned, held, drawn, decided]);
    for presence in [Presence::Withdrawn, Presence::Removed] {
        let mut deserted = fullest(Format::DoubleRoundRobin);
        deserted.rounds.truncate(1);
        deserted.entrants.iter_mut().for_each(|entrant| entrant.presence = presence);
        all.push(deserted);
    }
    let small =
        [(Format::RoundRobin, 60), (Format::KnockOut, 60 * 60), (Format::Swiss, 24 * 60 * 60)];
    for (format, pause) in small {
        let mut small = tournament(format, 3, None);
        small.entrants.fill(swiss.entrants[0].clone());
        small.plan.pause = Duration::from_secs(pause);
        small.plan.clock = "5+3".parse().unwrap();
        let seats = Sides { dark: Seat(1), light: Seat(2) };
        let forfeit =
            Pairing::Match { seats, game: None, verdict: PairingResult::Forfeited(Color::Dark) };
        small.rounds = vec![vec![Pairing::Bye(Seat(0)), forfeit]];
        let empty = Tournament {
            stage: Stage::SigningUp,
            entrants: Vec::new(),
            rounds: Vec::new(),
            ..small.clone()
        };
        all.extend([small, Tournament { organiser: Some(DARK), ..empty.clone() }, empty]);
    }
    all
}

fn bulletins() -> Vec<Bulletin> {
    let awards = [Award::Win(Color::Dark), Award::Win(Color::Light), Award::Draw, Award::Replay];
    let others = [Decision::Removed, Decision::Readmitted, Decision::Held, Decision::Resumed];
    let decisions = awards.map(Decision::Result).into_iter().chain(others);
    let rulings = decisions
        .zip([Ratings::Follow, Ratings::Unrated, Ratings::AsPlayed].into_iter().cycle())
        .map(|(decision, ratings)| {
            let ruling = Ruling::new(DARK, decision);
            Bulletin::Ruling(0, Ruling { game: Some(GAME), ratings: Some(ratings), ..ruling })
        });
    let on_forfeits = awards.map(|award| {
        let forfeit = Some(Forfeit { round: 0, dark: Seat(1) });
        Bulletin::Ruling(0, Ruling { forfeit, ..Ruling::new(DARK, Decision::Result(award)) })
    });
    let rounds = [0, 4].map(|round| Bulletin::Round(round, vec![listed(opened(PERSON, "f5"))]));
    let plain = [
        Bulletin::SignUp,
        Bulletin::StartIsNear,
        Bulletin::TooFewToStart,
        Bulletin::FinalStandings,
    ];
    rulings.chain(on_forfeits).chain(rounds).chain(plain).collect()
}

fn of_one(language: Language, own: &Tournament) -> Vec<Message> {
    let other = Summary {
        id: TournamentId(2),
        name: own.name.clone(),
        format: own.plan.format,
        stage: own.stage,
        began_at: own.began_at,
    };
    let mut all: Vec<Message> = bulletins().iter().map(|it| bulletin(language, own, it)).collect();
    all.extend([notices::started, notices::sits_out].map(|it| it(language, own)));
    all.extend(
        [notices::cancelled, notices::withdrew, notices::entered]
            .map(|view| view(language, own, DARK)),
    );
    all.extend((0..4).map(|page| crosstable::view(language, own, page)));
    all.extend([
        standings::view(language, own, 1, &vec![other; 30]),
        notices::announced_in(language, own.place),
        export::view(language, own, &[]).unwrap(),
    ]);
    all.extend((!own.entrants.is_empty()).then(|| notices::no_show(language, own, Seat(0))));
    all
}

pub fn screens(look: Look) -> Vec<Message> {
    let language = look.language;
    let (swiss, game) = (fullest(Format::Swiss), opened(PERSON, "f5"));
    let mut all: Vec<Message> = tournaments().iter().flat_map(|it| of_one(language, it)).collect();
    all.extend([
        Message::public(options::game_choices(language, &swiss).remove(0).0),
        export::view(language, &swiss, std::slice::from_ref(&game)).unwrap(),
        round::link_to_board(language, &listed(game)),
        Message::private(text!(language, "claim-done", game = GAME)),
    ]);
    let mut forfeited = swiss;
    forfeited.rounds = vec![vec![scored(1, 2, 0)]];
    all.push(Message::public(options::game_choices(language, &forfeited).remove(0).0));
    let terms = Terms { tournament: Some(forfeited.id), ..under("5+3") };
    let unclaimed =
        after(played(PERSON, terms, &Game::default()), &[(Actor::Referee, Action::SoundAlarm)]);
    all.push(lasting::view(&Content::Board(plain_board(unclaimed.clone())), look));
    all.push(lasting::view(&Content::Claim(listed(unclaimed), LIGHT), look));
    all
}
