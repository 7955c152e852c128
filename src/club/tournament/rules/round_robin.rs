//! Everyone meets everyone, by the circle method. A second cycle swaps the colours.

use super::{
    entrant::Entrant,
    pairing::{Pairing, PairingResult, Seat},
};
use crate::club::game::Sides;

/// How many rounds it takes for everyone to meet once.
pub fn cycle(entrants: usize) -> usize {
    entrants.next_multiple_of(2) - 1
}

/// Pairs a round. The schedule is fixed from the start, so whoever is away forfeits.
pub fn round(entrants: &[Entrant], round: usize) -> Vec<Pairing> {
    // This many seats form the circle. The seat after them is at its centre, or is the bye.
    let circle = cycle(entrants.len());
    let is_second_cycle = round >= circle;
    let round = round % circle;
    // Turning half way round each time makes colours alternate.
    let top = round * circle.div_ceil(2) % circle;
    let across =
        (1..=circle / 2).map(|step| ((top + step) % circle, (top + circle - step) % circle));
    let centre = if round.is_multiple_of(2) { (top, circle) } else { (circle, top) };
    let pairing = |(one, other): (usize, usize)| {
        let is_bye = one.max(other) == entrants.len();
        if is_bye {
            return (!entrants[top].is_withdrawn()).then_some(Pairing::Bye(Seat(top)));
        }
        let (dark, light) = if is_second_cycle { (other, one) } else { (one, other) };
        let seats = Sides { dark: Seat(dark), light: Seat(light) };
        let is_there = Sides::from_fn(|color| entrants[seats[color].0].plays_next_round());
        Some(Pairing::Match { seats, game: None, verdict: PairingResult::before_play(is_there) })
    };
    across.chain([centre]).filter_map(pairing).collect()
}
