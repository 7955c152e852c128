//! The analysis of a game, and the form in which its grades are stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    club::{AnalysisId, GameId},
    engine::{Assessment, Review, Thoroughness},
};

/// Raise this when the weights, the book or the grading change. Older grades are worked out again.
pub(in crate::club::coach) const GRADING: u32 = 5;

/// The engine's grades for a game. It names no player, so anyone's review of these moves shares it.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub id: AnalysisId,
    pub thoroughness: Thoroughness,
    pub review: Review,
    /// The reader's live games for whose sake some moves are hidden. This is never stored.
    pub hidden_for: BTreeSet<GameId>,
}

impl Analysis {
    pub fn is_done(&self) -> bool {
        self.review.assessments.len() >= self.review.length()
    }
}

/// Grades as they are stored.
#[derive(Serialize, Deserialize)]
struct Stored {
    grading: u32,
    assessments: Vec<Assessment>,
}

pub(in crate::club::coach) fn write_grades(review: &Review) -> serde_json::Result<String> {
    serde_json::to_string(&Stored { grading: GRADING, assessments: review.assessments.clone() })
}

/// Reads stored grades. There are none if the text cannot be read, or came from another engine.
pub(in crate::club::coach) fn read_grades(text: &str) -> Vec<Assessment> {
    match serde_json::from_str::<Stored>(text) {
        Ok(stored) if stored.grading == GRADING => stored.assessments,
        _ => Vec::new(),
    }
}
