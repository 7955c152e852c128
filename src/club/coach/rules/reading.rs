//! A review as one person reads it.

use super::analysis::Analysis;
use crate::{
    club::{
        GameId,
        game::{Sides, Strength},
    },
    engine::Thoroughness,
    reversi::Color,
};

/// What is kept about someone's review besides its grades, which name nobody.
#[derive(Clone, Debug, PartialEq)]
pub struct Perspective {
    /// The side that was theirs, if they played and it is known which.
    pub color: Option<Color>,
    pub provenance: Provenance,
    pub thoroughness: Thoroughness,
}

/// Where a reviewed game comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Provenance {
    Stored(GameId),
    /// The game was pasted or uploaded, perhaps with its players' names.
    Pasted(Sides<Option<String>>),
}

/// Someone whose perspective is no longer kept reads the review as if they had pasted its moves.
impl Default for Perspective {
    fn default() -> Perspective {
        Perspective {
            color: None,
            provenance: Provenance::Pasted(Sides::default()),
            thoroughness: Thoroughness::Plain,
        }
    }
}

impl Perspective {
    /// Whether they may have played the game, but have not said on which side.
    pub fn needs_side(&self) -> bool {
        self.color.is_none() && matches!(self.provenance, Provenance::Pasted(_))
    }
}

/// Who played one side of a reviewed game.
#[derive(Clone, Debug, PartialEq)]
pub enum Contestant {
    Bot(Strength),
    Named(String),
    Unnamed,
}

/// All that is needed to word a review for one person.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The analysis, without what fair play hides from this person.
    pub analysis: Analysis,
    pub perspective: Perspective,
    pub contestants: Sides<Contestant>,
    pub winner: Option<Color>,
    /// Whether they would rather see the figures first than a lesson.
    pub wants_details_first: bool,
}
