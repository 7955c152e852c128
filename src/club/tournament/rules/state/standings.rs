//! The standings: each player's score, tie-breaks and rank.

use std::{
    cmp::{Ordering, Reverse},
    collections::HashSet,
};

use super::{Tournament, knock_out};
use crate::{
    club::{
        game::Sides,
        tournament::rules::{
            pairing::{Pairing, PairingResult, Seat},
            plan::Format,
        },
    },
    reversi::Color,
};

/// The Brightwell quotient counts 6 discs for each of the opponents' points.
const DISCS_A_HALF_POINT: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The rank counts from 1, and players who cannot be told apart share one. Someone who was
    /// removed, or whose results are struck, has none.
    pub rank: Option<usize>,
    pub seat: Seat,
    /// A bye in a Swiss counts as a win.
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The Brightwell quotient, which is the first tie-break.
    pub brightwell: u32,
    /// The player's discs in all games, which is the second tie-break.
    pub discs: u32,
}

impl Standing {
    pub fn half_points(&self) -> u32 {
        2 * self.won + self.drawn
    }

    pub fn points(&self) -> f64 {
        f64::from(self.half_points()) / 2.0
    }
}

/// One player's side of a result.
struct Score {
    seat: Seat,
    /// A bye has no opponent.
    opponent: Option<Seat>,
    result: Ordering,
    discs: u32,
}

/// The standings, best first, followed by the players who take no place. A knock-out goes by how
/// far each player got, and the other formats by points and then the tie-breaks.
pub fn standings(tournament: &Tournament) -> Vec<Standing> {
    let struck = tournament.struck_seats();
    let table = tally(tournament, &scores(tournament, &struck));
    rank(tournament, table, &struck)
}

/// Adds up each seat's results. For the Brightwell quotient, a bye and a game against someone who
/// withdraws both count as 32 discs against oneself.
fn tally(tournament: &Tournament, scores: &[Score]) -> Vec<Standing> {
    let blank =
        |seat| Standing { rank: None, seat, won: 0, drawn: 0, lost: 0, brightwell: 0, discs: 0 };
    let mut table: Vec<_> = (0..tournament.entrants().len()).map(Seat).map(blank).collect();
    for score in scores {
        let standing = &mut table[score.seat.0];
        standing.discs += score.discs;
        match score.result {
            Ordering::Greater => standing.won += 1,
            Ordering::Equal => standing.drawn += 1,
            Ordering::Less => standing.lost += 1,
        }
    }
    for score in scores {
        let (discs, against) = match score.opponent {
            Some(opponent) if !tournament.entrant(opponent).is_withdrawn() => {
                (score.discs, opponent)
            }
            _ => (32, score.seat),
        };
        table[score.seat.0].brightwell +=
            discs + DISCS_A_HALF_POINT * table[against.0].half_points();
    }
    table
}

/// Sorts the table, and gives a rank to each player who takes a place.
fn rank(
    tournament: &Tournament,
    mut table: Vec<Standing>,
    struck: &HashSet<Seat>,
) -> Vec<Standing> {
    let exits = tournament.is_knock_out().then(|| knock_out::exits(tournament));
    let merit = |standing: &Standing| {
        Reverse(match &exits {
            Some(exits) => (exits[standing.seat.0].map_or(u32::MAX, |round| round as u32), 0, 0),
            None => (standing.half_points(), standing.brightwell, standing.discs),
        })
    };
    table.sort_by_key(merit);
    let (placed, unplaced): (Vec<Standing>, Vec<Standing>) =
        table.into_iter().partition(|standing| {
            !struck.contains(&standing.seat) && !tournament.entrant(standing.seat).is_removed()
        });
    // An organiser does not take the title by removing a player who beat them and stood above them.
    let is_there_by_removal = |best: &Standing| {
        let mut above = unplaced.iter().filter(|other| merit(other) < merit(best));
        tournament.is_organiser(best.seat)
            && above.any(|other| tournament.has_beaten_organiser_and_gone(other.seat))
    };
    let has_no_survivor = tournament.is_knock_out() && knock_out::ends_empty(tournament);
    let is_title_vacant = has_no_survivor || placed.first().is_some_and(is_there_by_removal);
    let best_rank = if is_title_vacant { 2 } else { 1 };
    let ranked = placed.iter().map(|standing| {
        let better = placed.partition_point(|other| merit(other) < merit(standing));
        Standing { rank: Some(best_rank + better), ..*standing }
    });
    ranked.chain(unplaced).collect()
}

impl Tournament {
    fn is_organiser(&self, seat: Seat) -> bool {
        let entrant = self.entrant(seat);
        entrant.has_organised || (entrant.user.is_some() && entrant.user == self.organiser())
    }

    /// Whether this is the organiser's loss to someone who was removed. Such a loss always counts,
    /// so that an organiser cannot erase it by removing the winner.
    fn is_loss_to_removed(&self, seats: Sides<Seat>, verdict: PairingResult) -> bool {
        Color::BOTH.into_iter().any(|color| {
            self.is_organiser(seats[color])
                && self.entrant(seats[!color]).is_removed()
                && verdict.result_for(color) == Some(Ordering::Less)
        })
    }

    /// Whether the player in `seat` has beaten the organiser, and has been removed.
    fn has_beaten_organiser_and_gone(&self, seat: Seat) -> bool {
        self.pairings().any(|pairing| match *pairing {
            Pairing::Match { seats, verdict, .. } => {
                [seats.dark, seats.light].contains(&seat) && self.is_loss_to_removed(seats, verdict)
            }
            Pairing::Bye(_) | Pairing::SitsOut(_) => false,
        })
    }

    /// The players who have left a round robin with under half of their games played. None of
    /// their results count for anyone, or the order of the schedule would decide the winner.
    pub fn struck_seats(&self) -> HashSet<Seat> {
        let cycles = match self.plan().format {
            Format::RoundRobin | Format::League => 1,
            Format::DoubleRoundRobin => 2,
            Format::Swiss | Format::KnockOut => return HashSet::new(),
        };
        // Between two players the order decides nothing, and a claimed win would vanish.
        if self.entrants().len() <= 2 {
            return HashSet::new();
        }
        let mut played = vec![0; self.entrants().len()];
        for pairing in self.pairings() {
            if let Pairing::Match { seats, verdict: PairingResult::Discs(_), .. } = pairing {
                played[seats.dark.0] += 1;
                played[seats.light.0] += 1;
            }
        }
        let scheduled = cycles * self.entrants().len().saturating_sub(1);
        let is_struck =
            |&seat: &Seat| self.entrant(seat).is_withdrawn() && 2 * played[seat.0] < scheduled;
        (0..self.entrants().len()).map(Seat).filter(is_struck).collect()
    }
}

/// Each player's side of every result that counts. Only a Swiss's byes score.
fn scores(tournament: &Tournament, struck: &HashSet<Seat>) -> Vec<Score> {
    let mut scores = Vec::new();
    for pairing in tournament.pairings() {
        match *pairing {
            Pairing::Bye(seat) if tournament.plan().format == Format::Swiss => {
                scores.push(Score { seat, opponent: None, result: Ordering::Greater, discs: 32 });
            }
            Pairing::Match { seats, verdict, .. } => {
                let is_struck = struck.contains(&seats.dark) || struck.contains(&seats.light);
                if is_struck && !tournament.is_loss_to_removed(seats, verdict) {
                    continue;
                }
                scores.extend(Color::BOTH.into_iter().filter_map(|color| {
                    Some(Score {
                        seat: seats[color],
                        opponent: Some(seats[!color]),
                        result: verdict.result_for(color)?,
                        discs: verdict.discs()?[color].into(),
                    })
                }));
            }
            Pairing::Bye(_) | Pairing::SitsOut(_) => {}
        }
    }
    scores
}
