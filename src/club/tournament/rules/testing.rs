//! Tournaments with no database.

use std::time::Duration;

use super::{
    entrant::Entrant,
    pairing::{Pairing, PairingResult, Seat},
    types::{Format, Plan, Schedule, Stage, Tournament},
};
use crate::club::{
    GameId, TournamentId, UserId,
    game::{Clock, Sides},
    testing::{ANN, START, caller},
};

/// It has started, and the player in seat 0 is user 0.
pub fn tournament(format: Format, players: usize, rounds: Option<usize>) -> Tournament {
    let (clock, pause) = (Clock::default(), Duration::ZERO);
    let mut plan = Plan {
        format,
        rounds,
        rounds_asked: rounds,
        clock,
        rated: false,
        is_balanced: false,
        pause,
    };
    plan.rounds = Some(plan.rounds_for(players));
    let entrant = |user| Entrant { user: Some(UserId(user as i64)), ..Entrant::default() };
    Tournament {
        id: TournamentId(1),
        place: caller(ANN, START).place,
        organiser: None,
        name: None,
        plan,
        stage: Stage::Playing,
        schedule: Schedule::default(),
        seed: 0,
        began_at: Some(START),
        entrants: (0..players).map(entrant).collect(),
        rounds: Vec::new(),
    }
}

pub fn played(dark: usize, light: usize, discs: u8) -> Pairing {
    let seats = Sides { dark: Seat(dark), light: Seat(light) };
    Pairing::Match { seats, game: None, verdict: PairingResult::Discs(discs) }
}

/// Numbers the games that are ready, and returns every live one.
pub fn open_games(tournament: &mut Tournament) -> Vec<GameId> {
    let mut last = tournament.pairings().filter_map(Pairing::game).max().map_or(0, |id| id.0);
    while let Some((round, board)) = tournament.next_to_open()
        && let Pairing::Match { game, .. } = &mut tournament.rounds[round][board]
    {
        last += 1;
        *game = Some(GameId(last));
    }
    tournament.pairings().filter_map(Pairing::live_game).collect()
}
