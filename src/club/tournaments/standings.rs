use std::cmp::{Ordering, Reverse};

use crate::{
    model::{Pairing, Seat, Tournament, Verdict},
    reversi::Color,
};

/// The Brightwell quotient counts 6 discs for each of the opponents' points.
const DISCS_A_HALF_POINT: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Players who cannot be told apart share one.
    pub rank: usize,
    pub seat: Seat,
    pub half_points: u32,
    pub brightwell: u32,
}

/// Best first. A bye is a win, which for the tie-break counts as 32 discs against oneself.
pub fn standings(tournament: &Tournament) -> Vec<Standing> {
    // Each result as a player, their opponent, their half points and their discs.
    let mut results = Vec::new();
    for pairing in tournament.rounds.iter().flatten() {
        match *pairing {
            Pairing::Bye(seat) => results.push((seat, seat, 2, 32)),
            Pairing::Match { seats, verdict: Verdict::Discs(dark), .. } => {
                for (color, discs) in Color::BOTH.into_iter().zip([dark, 64 - dark]) {
                    let half_points = match discs.cmp(&32) {
                        Ordering::Greater => 2,
                        Ordering::Equal => 1,
                        Ordering::Less => 0,
                    };
                    results.push((seats[color], seats[!color], half_points, u32::from(discs)));
                }
            }
            Pairing::Match { .. } => {}
        }
    }
    let mut table: Vec<_> = (0..tournament.entrants.len())
        .map(|seat| Standing { rank: 0, seat: Seat(seat), half_points: 0, brightwell: 0 })
        .collect();
    for &(seat, _, half_points, _) in &results {
        table[seat.0].half_points += half_points;
    }
    for &(seat, opponent, _, discs) in &results {
        table[seat.0].brightwell += discs + DISCS_A_HALF_POINT * table[opponent.0].half_points;
    }
    let merit = |standing: &Standing| Reverse((standing.half_points, standing.brightwell));
    table.sort_by_key(merit);
    table
        .iter()
        .map(|standing| Standing {
            rank: 1 + table.partition_point(|other| merit(other) < merit(standing)),
            ..*standing
        })
        .collect()
}
