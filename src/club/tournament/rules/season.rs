//! A series' table for one quarter of a year.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    pairing::{Pairing, PairingResult, Seat},
    series::Rhythm,
    state::{Stage, Tournament, standings::standings},
};
use crate::club::UserId;

impl Rhythm {
    /// How many of a player's results count in a season, so that they can miss about one event in three.
    pub fn results_counted(self) -> usize {
        match self {
            Rhythm::Weekly => 8,
            Rhythm::MonthlyByDate | Rhythm::MonthlyByWeekday => 2,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeasonStanding {
    /// The rank counts from 1, and players who cannot be told apart share one.
    pub rank: usize,
    pub user: UserId,
    pub name: Option<String>,
    /// The sum of their best results.
    pub points: usize,
    /// How many events they won, which breaks a tie.
    pub wins: usize,
    pub events: usize,
}

/// One player's result in one event.
struct EventResult<'a> {
    name: &'a Option<String>,
    points: usize,
    is_win: bool,
}

/// Whether a player was there for any game. Joining, and then forfeiting everything, earns nothing.
fn took_part(event: &Tournament, seat: Seat) -> bool {
    event.pairings().any(|pairing| match (pairing, pairing.color_of(seat)) {
        (Pairing::Match { verdict: PairingResult::Discs(_), .. }, Some(_)) => true,
        (Pairing::Match { verdict, game: Some(_), .. }, Some(color)) => {
            verdict.winner() == Some(color)
        }
        _ => false,
    })
}

/// A player gets one point for taking part, and one for each player who finished below them.
fn results(event: &Tournament) -> Vec<(UserId, EventResult<'_>)> {
    let placed =
        standings(event).into_iter().filter_map(|standing| Some((standing.seat, standing.rank?)));
    let field = placed.filter(|&(seat, _)| took_part(event, seat)).collect_vec();
    let result = |&(seat, rank): &(Seat, usize)| {
        let entrant = event.entrant(seat);
        let below = field.iter().filter(|&&(_, other)| other > rank).count();
        Some((
            entrant.user?,
            EventResult { name: &entrant.name, points: 1 + below, is_win: rank == 1 },
        ))
    };
    field.iter().filter_map(result).collect()
}

/// The table that a season's `events` make, best first. Only the finished ones count.
pub fn season_table(events: &[Tournament], rhythm: Rhythm) -> Vec<SeasonStanding> {
    let finished = events.iter().filter(|event| event.stage() == Stage::Finished);
    let standing = |(user, results): (UserId, Vec<EventResult>)| SeasonStanding {
        rank: 0,
        user,
        name: results[0].name.clone(),
        points: results
            .iter()
            .map(|result| result.points)
            .k_largest(rhythm.results_counted())
            .sum(),
        wins: results.iter().filter(|result| result.is_win).count(),
        events: results.len(),
    };
    let mut table =
        finished.flat_map(results).into_group_map().into_iter().map(standing).collect_vec();
    let merit = |standing: &SeasonStanding| Reverse((standing.points, standing.wins));
    table.sort_by_key(|standing| (merit(standing), standing.user));
    let ranked = table.iter().map(|standing| {
        let better = table.partition_point(|other| merit(other) < merit(standing));
        SeasonStanding { rank: 1 + better, ..standing.clone() }
    });
    ranked.collect()
}
