//! Summing up one person's side of many graded games.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;

use crate::{
    club::stats::Tally,
    engine::{Graded, Review, Stakes},
    guide::reason::{Comparison, Principle},
    reversi::{Color, Game, Opening},
};

/// The opening lasts while more than the first of these numbers of squares are empty, and the middle
/// while more than the second are.
const STAGES: [u8; 2] = [40, 20];

#[derive(Clone, Debug)]
pub enum Insights {
    TooFewGames { missing: usize },
    Grading { done: usize, games: usize },
    Ready(PlaySummary),
}

#[derive(Clone, Debug)]
pub struct PlaySummary {
    /// Their accuracy in each game, oldest first.
    pub accuracies: Vec<u8>,
    /// Their accuracy in the opening, the middle and the ending.
    pub by_stage: [Option<u8>; 3],
    /// Their results in each family of openings, commonest first.
    pub openings: Vec<OpeningRecord>,
    /// The kind of mistake that cost them most while their games were open, and how many they made.
    pub costliest: Option<(Principle, usize)>,
}

#[derive(Clone, Copy, Debug)]
pub struct OpeningRecord {
    pub opening: Opening,
    pub color: Color,
    pub tally: Tally,
}

/// A finished game, from one player's side.
pub(super) struct OwnGame {
    pub game: Game,
    pub dealt: usize,
    pub color: Color,
    pub winner: Option<Color>,
}

/// The results in each family of openings, commonest first. An opening that was dealt was not theirs.
pub(super) fn opening_records(games: &[OwnGame]) -> Vec<OpeningRecord> {
    let chosen = games.iter().filter(|own| own.dealt == 0);
    let by_opening = chosen
        .filter_map(|own| Some(((Opening::family_of(&own.game)?, own.color), own.winner)))
        .into_group_map();
    let records = by_opening.into_iter().map(|((opening, color), winners)| {
        let count = |winner| winners.iter().filter(|&&other| other == winner).count();
        let tally =
            Tally { won: count(Some(color)), drawn: count(None), lost: count(Some(!color)) };
        (winners.len(), OpeningRecord { opening, color, tally })
    });
    let sorted = records
        .sorted_by_key(|(games, record)| (Reverse(*games), record.opening.name, record.color));
    sorted.map(|(_, record)| record).collect()
}

impl PlaySummary {
    /// `reviews` are those of `games`, and both have the oldest first.
    pub(super) fn of(games: &[OwnGame], reviews: &[Review]) -> PlaySummary {
        let mut by_stage = [Stakes::default(); 3];
        let mut costs = BTreeMap::<Principle, (f32, usize)>::new();
        let mut accuracies = Vec::new();
        for (own, review) in games.iter().zip(reviews) {
            accuracies.extend(review.accuracy(own.color));
            for graded in review.graded().iter().filter(|graded| graded.turn.color == own.color) {
                let empties = graded.turn.before.empties().len();
                let stage = STAGES.iter().filter(|&&last| empties <= last).count();
                by_stage[stage] = by_stage[stage].with(graded);
                if let Some(principle) = principle_broken(graded) {
                    let (cost, mistakes) = costs.entry(principle).or_default();
                    *cost += graded.openness() * f32::from(graded.grade.loss);
                    *mistakes += 1;
                }
            }
        }
        let costliest =
            costs.into_iter().max_by(|(_, (one, _)), (_, (other, _))| one.total_cmp(other));
        PlaySummary {
            accuracies,
            by_stage: by_stage.map(Stakes::accuracy),
            openings: opening_records(games),
            costliest: costliest.map(|(principle, (_, mistakes))| (principle, mistakes)),
        }
    }
}

fn principle_broken(graded: &Graded) -> Option<Principle> {
    let assessment = graded.is_mistake().then_some(graded.assessment)?;
    let comparison = Comparison::of(graded.turn.before, &assessment.line, &assessment.played_line)?;
    Some(comparison.reason?.principle())
}
