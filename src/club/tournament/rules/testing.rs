//! Tournaments for tests, which need no database.

use std::{collections::HashMap, time::Duration};

use super::{
    entrant::Entrant,
    pairing::{Pairing, PairingResult, Seat},
    plan::{Format, Plan},
    state::{
        Schedule, ScheduleNews, Stage, Tournament, TournamentAction, TournamentProgress,
        TournamentSetup,
    },
};
use crate::{
    club::{
        GameId, TournamentId, UserId,
        game::{Clock, Sides},
        testing::{ANN, START, caller},
    },
    db::Timestamp,
};

/// A tournament that has started and has no round yet. The player in seat 0 is user 0, and so on.
pub fn tournament(format: Format, players: usize, rounds: Option<usize>) -> Tournament {
    let mut plan = Plan {
        format,
        rounds,
        rounds_asked: rounds,
        clock: Clock::default(),
        rated: false,
        is_balanced: false,
        pause: Duration::ZERO,
        length: Duration::ZERO,
    };
    plan.rounds = Some(plan.rounds_for(players));
    let setup = TournamentSetup {
        id: TournamentId(1),
        place: caller(ANN, START).place,
        organiser: None,
        name: None,
        seed: 0,
    };
    let entrant = |user| Entrant { user: Some(UserId(user as i64)), ..Entrant::default() };
    let progress = TournamentProgress {
        plan,
        stage: Stage::Playing,
        schedule: Schedule::default(),
        began_at: Some(START),
        deadline: None,
        series: None,
        second_organiser: None,
        entrants: (0..players).map(entrant).collect(),
        rounds: Vec::new(),
    };
    Tournament::restore(setup, progress)
}

/// A league that has just begun at `START`, with its pairings made.
pub fn league(players: usize, clock: &str, length: Duration) -> Tournament {
    let mut league = tournament(Format::League, players, None);
    let progress = league.progress_mut();
    progress.stage = Stage::SigningUp;
    progress.plan.clock = clock.parse().unwrap();
    progress.plan.length = length;
    league.apply(TournamentAction::Start { ratings: HashMap::new() }, START).unwrap();
    assert_eq!(advance(&mut league, START), Some(ScheduleNews::LeagueBegan));
    league
}

pub fn advance(tournament: &mut Tournament, now: Timestamp) -> Option<ScheduleNews> {
    tournament.apply(TournamentAction::Advance, now).unwrap().news
}

/// A pairing in which Dark ended with so many discs.
pub fn played(dark: usize, light: usize, discs: u8) -> Pairing {
    let seats = Sides { dark: Seat(dark), light: Seat(light) };
    Pairing::Match { seats, game: None, verdict: PairingResult::Discs(discs) }
}

/// Numbers the games that are ready, and returns every live one.
pub fn open_games(tournament: &mut Tournament) -> Vec<GameId> {
    let mut last = tournament.pairings().filter_map(Pairing::game).max().map_or(0, |id| id.0);
    while let Some((round, board)) = tournament.next_to_open() {
        last += 1;
        let attach = TournamentAction::AttachGame { round, board, game: GameId(last) };
        tournament.apply(attach, START).unwrap();
    }
    tournament.pairings().filter_map(Pairing::live_game).collect()
}
