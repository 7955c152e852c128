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
    pub fn openness(&self) -> f32 {
        1.0 - (f32::from(self.grade.value) / LEAD_SCALE).tanh().powi(2)
    }
}

/// The discs that some moves gave up, and those that were at stake in them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stakes {
    lost: f32,
    at_stake: f32,
    choices: usize,
}

impl Stakes {
    /// Counts a move, if its player had a choice.
    pub fn with(self, graded: &Graded) -> Stakes {
        if graded.turn.before.legal_moves().len() <= 1 {
            return self;
        }
        let loss = if graded.is_mistake() { graded.grade.loss } else { 0 };
        Stakes {
            lost: self.lost + graded.openness() * f32::from(loss),
            at_stake: self.at_stake + graded.openness() * f32::from(graded.assessment.stake),
            choices: self.choices + 1,
        }
    }

    /// The accuracy in per cent, or `None` if there was never a choice.
    pub fn accuracy(self) -> Option<u8> {
        // The floor keeps a few quiet moves, in which next to nothing was at stake, from dividing by zero.
        let share_lost = self.lost / self.at_stake.max(1.0);
        (self.choices > 0).then(|| (100.0 * AT_RANDOM.powf(share_lost)) as u8)
    }
}

impl Review {
    /// The accuracy in per cent, or `None` if `color` never had a choice.
    pub fn accuracy(&self, color: Color) -> Option<u8> {
        let graded = self.graded();
        let own = graded.iter().filter(|graded| graded.turn.color == color);
        own.fold(Stakes::default(), Stakes::with).accuracy()
    }
}
