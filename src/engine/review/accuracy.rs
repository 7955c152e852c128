//! One figure for how well a side played.
//!
//! It compares the discs that a side gave up with the discs that moves at random would have given up
//! in the same positions. A move with nothing at stake, such as any move in a game that is lost 0-64
//! already, changes neither sum.

use super::{Graded, Review};
use crate::reversi::Color;

/// The accuracy of a side that gives up as much as moves at random would, as a fraction.
const AT_RANDOM: f32 = 0.25;
/// How quickly a move's weight falls with the size of the lead, in discs.
const LEAD_SCALE: f32 = 32.0;

impl Graded<'_> {
    /// How open the game was before the move. It is 1 in a level game, and 0.07 at a lead of 64.
    fn openness(&self) -> f32 {
        1.0 - (f32::from(self.grade.value) / LEAD_SCALE).tanh().powi(2)
    }
}

impl Review {
    /// The accuracy in per cent, or `None` if `color` never had a choice.
    pub fn accuracy(&self, color: Color) -> Option<u8> {
        let mut chosen = self.graded();
        chosen.retain(|graded| {
            graded.turn.color == color && graded.turn.before.legal_moves().len() > 1
        });
        if chosen.is_empty() {
            return None;
        }
        let mistakes = chosen.iter().filter(|graded| graded.is_mistake());
        let lost: f32 =
            mistakes.map(|graded| graded.openness() * f32::from(graded.grade.loss)).sum();
        let at_stake: f32 = chosen
            .iter()
            .map(|graded| graded.openness() * f32::from(graded.assessment.stake))
            .sum();
        // The floor keeps a few quiet moves, in which next to nothing was at stake, from dividing by zero.
        let share_lost = lost / at_stake.max(1.0);
        Some((100.0 * AT_RANDOM.powf(share_lost)) as u8)
    }
}
