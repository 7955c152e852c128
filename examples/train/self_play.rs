//! Games that the engine plays against itself, turned into positions with the score that each
//! should have.

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;
use outflank::{
    engine::training::{Judge, StoredPosition},
    reversi::{Color, Position},
};

/// A search meets lopsided positions as well as sound ones, so some moves are played at random.
const STRAY_CHANCE: f32 = 0.04;
/// A side this many discs ahead strays more often, since close games are the ones that matter.
const CLEAR_LEAD: f32 = 10.0;
const LEADERS_STRAY_CHANCE: f32 = 0.2;
/// Every game also begins with up to this many random moves.
const RANDOM_OPENING: u8 = 12;

/// A position, and the final disc difference expected for its mover.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    pub position: StoredPosition,
    pub target: f32,
}

/// How games are played.
pub struct Play {
    pub depth: u8,
    /// Endings are solved from this many empty squares.
    pub exact_from: u8,
    /// How much of the surprise at the next move corrects a search's value: TD(λ)'s λ.
    pub hindsight: f32,
}

impl Play {
    /// Plays one game, and labels its positions from the end backwards.
    pub fn game(&self, judge: &mut Judge, rng: &mut Rng) -> Vec<Sample> {
        let opening_ends = 60 - rng.u8(2..=RANDOM_OPENING);
        let mut position = Position::START;
        let mut line = Vec::new();
        loop {
            let empties = position.empties().len();
            let exact = empties <= self.exact_from;
            let depth = if exact { empties } else { self.depth };
            let Some((best, value)) = judge.best_move(position, depth) else { break };
            let chance = if value > CLEAR_LEAD { LEADERS_STRAY_CHANCE } else { STRAY_CHANCE };
            let strays = empties > opening_ends || rng.f32() < chance;
            let legal = position.legal_moves();
            let stray =
                if strays { legal.into_iter().nth(rng.u8(..legal.len()).into()) } else { None };
            let square = stray.unwrap_or(best);
            line.push((position, value, exact, square == best));
            position = position.play(square).expect("the move is legal");
        }

        // Values here are Dark's, so that passes need no care.
        let mut later = position.score().map_or(0.0, |score| score.margin(Color::Dark).into());
        let mut surprise = 0.0;
        let label = |(position, value, exact, played_best): (Position, f32, bool, bool)| {
            let sign = if position.turn() == Some(Color::Dark) { 1.0 } else { -1.0 };
            let value = sign * value;
            surprise = match (exact, played_best) {
                (true, _) => 0.0,
                (false, true) => self.hindsight * (later - value),
                // What a stray move threw away says nothing about the position before it.
                (false, false) => self.hindsight * surprise,
            };
            later = value + surprise;
            let position = StoredPosition::of(position).expect("a move was played from it");
            Sample { position, target: sign * later }
        };
        line.into_iter().rev().map(label).collect()
    }
}
