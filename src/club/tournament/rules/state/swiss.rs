//! Swiss pairings: from the top down, each player gets the nearest opponent that still leaves
//! everyone below with one. Among equal scores, the top half meets the bottom half.

use std::{cmp::Reverse, collections::HashSet};

use petgraph::{
    algo::{Matching, maximum_matching},
    graph::{NodeIndex, UnGraph},
};

use super::{Tournament, standings::standings};
use crate::{
    club::tournament::rules::pairing::{Pairing, PairingResult, Seat},
    reversi::Color,
};

/// How many more games someone may have with one colour than with the other, if it can be helped.
const MOST_IMBALANCE: i32 = 2;

/// What pairing needs to know of a player's rounds so far.
#[derive(Clone, Default)]
struct History {
    half_points: u32,
    met: HashSet<Seat>,
    had_bye: bool,
    /// How many more games the player has had as Dark than as Light.
    imbalance: i32,
    last_color: Option<Color>,
}

impl History {
    /// Of two players, the one with the lower claim is due Dark. The balance of colours counts
    /// first, and then the colour of the latest game.
    fn claim(&self) -> (i32, i32) {
        let latest = match self.last_color {
            Some(Color::Dark) => 1,
            Some(Color::Light) => -1,
            None => 0,
        };
        (self.imbalance, latest)
    }

    fn wants_same_color_as(&self, other: &History) -> bool {
        let side = |history: &History| history.claim().cmp(&(0, 0)) as i32;
        side(self) * side(other) > 0
    }
}

/// A player, or `None` for the bye, which is paired like a player.
type Slot = Option<Seat>;
type MayMeet<'a> = &'a dyn Fn(Slot, Slot) -> bool;

/// Pairs the next round. Returns `None` if the players cannot all be paired without a repeat or a
/// second bye. If someone sits the round out, whoever is left with no opponent has a bye instead,
/// so that sitting out never ends the tournament.
pub fn round(tournament: &Tournament) -> Option<Vec<Pairing>> {
    let histories = &histories(tournament);
    let (mut playing, resting): (Vec<Seat>, Vec<Seat>) =
        tournament.active_seats().partition(|&seat| tournament.entrant(seat).plays_next_round());
    playing.sort_by_key(|seat| Reverse(histories[seat.0].half_points));
    let mut slots: Vec<Slot> = Vec::with_capacity(playing.len() + 1);
    if playing.len() % 2 == 1 {
        slots.push(None);
    }
    slots.extend(playing.into_iter().map(Some));
    let may_meet = |most_imbalance: i32| {
        move |one: Slot, other: Slot| match (one, other) {
            (Some(one), Some(other)) => {
                let lower = histories[one.0].imbalance.min(histories[other.0].imbalance);
                let higher = histories[one.0].imbalance.max(histories[other.0].imbalance);
                !histories[one.0].met.contains(&other)
                    && lower < most_imbalance
                    && higher > -most_imbalance
            }
            (one, other) => one.or(other).is_some_and(|seat| !histories[seat.0].had_bye),
        }
    };
    let strictly = may_meet(MOST_IMBALANCE);
    let loosely = may_meet(i32::MAX);
    let may_meet: MayMeet = if can_all_pair(&slots, &strictly) { &strictly } else { &loosely };
    let unpaired = unpaired(&slots, may_meet);
    if !unpaired.is_empty() && resting.is_empty() {
        return None;
    }
    slots.retain(|slot| !unpaired.contains(slot));
    let mut pairings = pair_all(slots, histories, may_meet)?;
    pairings.sort_by_key(|pairing| matches!(pairing, Pairing::Bye(_)));
    pairings.extend(unpaired.into_iter().flatten().map(Pairing::Bye));
    pairings.extend(resting.into_iter().map(Pairing::SitsOut));
    Some(pairings)
}

fn pair_all(
    mut slots: Vec<Slot>,
    histories: &[History],
    may_meet: MayMeet,
) -> Option<Vec<Pairing>> {
    let mut pairings = Vec::new();
    while !slots.is_empty() {
        let first = slots.remove(0);
        let without = |taken: Seat| {
            slots.iter().copied().filter(|&slot| slot != Some(taken)).collect::<Vec<_>>()
        };
        let second = by_preference(first, &slots, histories).into_iter().find(|&opponent| {
            may_meet(first, Some(opponent)) && can_all_pair(&without(opponent), may_meet)
        })?;
        slots = without(second);
        let Some(first) = first else {
            pairings.push(Pairing::Bye(second));
            continue;
        };
        // Equal claims go each way in turn, or every top seed would begin as Dark.
        let wins_ties = pairings.len().is_multiple_of(2);
        let claim = histories[first.0].claim().cmp(&histories[second.0].claim());
        pairings.push(if claim.is_lt() || (claim.is_eq() && wins_ties) {
            Pairing::pending(first, second)
        } else {
            Pairing::pending(second, first)
        });
    }
    Some(pairings)
}

/// The opponents that `first` could have, the most fitting first. `below` is sorted with the
/// highest score first.
fn by_preference(first: Slot, below: &[Slot], histories: &[History]) -> Vec<Seat> {
    let mut others: Vec<(usize, Seat)> = below.iter().copied().flatten().enumerate().collect();
    if let Some(own) = first.map(|seat| &histories[seat.0]) {
        let gap = |seat: Seat| own.half_points - histories[seat.0].half_points;
        let equals = others.iter().filter(|&&(_, seat)| gap(seat) == 0).count();
        let middle = equals / 2;
        others.sort_by_key(|&(place, seat)| {
            (gap(seat), own.wants_same_color_as(&histories[seat.0]), place.abs_diff(middle))
        });
    } else {
        // The bye goes to the lowest player, unless they have come late and are yet to play.
        others.sort_by_key(|&(place, seat)| (histories[seat.0].met.is_empty(), Reverse(place)));
    }
    others.into_iter().map(|(_, seat)| seat).collect()
}

fn can_all_pair(slots: &[Slot], may_meet: MayMeet) -> bool {
    unpaired(slots, may_meet).is_empty()
}

/// The slots that are left over when as many are paired as can be.
fn unpaired(slots: &[Slot], may_meet: MayMeet) -> Vec<Slot> {
    let mut graph = UnGraph::<Slot, ()>::default();
    let nodes: Vec<NodeIndex> = slots.iter().map(|&slot| graph.add_node(slot)).collect();
    for (index, &one) in nodes.iter().enumerate() {
        for &other in &nodes[..index] {
            if may_meet(graph[one], graph[other]) {
                graph.add_edge(one, other, ());
            }
        }
    }
    let matching: Matching<_> = maximum_matching(&graph);
    nodes
        .into_iter()
        .filter(|&node| !matching.contains_node(node))
        .map(|node| graph[node])
        .collect()
}

fn histories(tournament: &Tournament) -> Vec<History> {
    let mut histories = vec![History::default(); tournament.entrants().len()];
    for standing in standings(tournament) {
        histories[standing.seat.0].half_points = standing.half_points();
    }
    for pairing in tournament.pairings() {
        match *pairing {
            Pairing::Bye(seat) => histories[seat.0].had_bye = true,
            Pairing::Match { verdict: PairingResult::Replayed, .. } | Pairing::SitsOut(_) => {}
            Pairing::Match { seats, .. } => {
                for color in Color::BOTH {
                    let history = &mut histories[seats[color].0];
                    history.met.insert(seats[!color]);
                    history.imbalance += if color == Color::Dark { 1 } else { -1 };
                    history.last_color = Some(color);
                }
            }
        }
    }
    histories
}
