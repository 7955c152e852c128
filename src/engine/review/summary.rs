//! A whole game's grades, and what stands out among them.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{Assessment, Grade};
use crate::reversi::{Color, Game, Turn};

/// An estimated lead smaller than this could as well be the other side's.
const CLEAR_LEAD: i32 = 2;
/// With more empty squares than this, a review does not search to the end of the game.
const ENDING_FROM: u8 = 26;
/// Before the ending, a smaller loss is too uncertain, and too easily won back, to decide a game.
const LEAST_DECIDING_LOSS: u8 = 10;
/// At most this many key moves are chosen for changing the result. If fewer did, the costliest
/// other mistakes make up the number.
const TURNING_POINTS: usize = 3;

/// A game, and the assessments of its moves that have been made so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub game: Game,
    /// How many moves at the start were dealt, not chosen. They get no grade.
    pub dealt: usize,
    /// The assessments from the last move backwards, as far as the engine has got.
    pub assessments: Vec<Assessment>,
    /// The numbers of the moves that the review's reader may not see. Nothing that the review says
    /// takes them into account.
    pub hidden: BTreeSet<usize>,
}

/// A move with its grade.
#[derive(Clone, Copy, Debug)]
pub struct Graded<'a> {
    /// The move's number, counting from 1.
    pub number: usize,
    pub turn: Turn,
    pub grade: Grade,
    pub assessment: &'a Assessment,
}

/// What best play would bring a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Losing,
    Level,
    Winning,
}

impl Graded<'_> {
    /// The mover's final lead after the move that they played.
    pub fn value_played(&self) -> i32 {
        i32::from(self.grade.value) - i32::from(self.grade.loss)
    }

    /// Whether the move gave something up. A book move may cost a little, but is no mistake.
    pub fn is_mistake(&self) -> bool {
        self.grade.loss > 0 && !self.assessment.is_book
    }

    /// How the mover stood before the move, and after it.
    pub fn standings(&self) -> [Prospect; 2] {
        let clear = if self.grade.exact { 1 } else { CLEAR_LEAD };
        [self.grade.value.into(), self.value_played()].map(|lead| {
            if lead >= clear {
                Prospect::Winning
            } else if lead <= -clear {
                Prospect::Losing
            } else {
                Prospect::Level
            }
        })
    }

    /// Whether the move changed how the mover stands. An estimate counts only if it also fell by
    /// twice `CLEAR_LEAD`, since a small step over the line between two standings may be the
    /// search's error.
    pub fn changed_the_result(&self) -> bool {
        let [before, after] = self.standings();
        let is_sure = self.grade.exact || i32::from(self.grade.loss) >= 2 * CLEAR_LEAD;
        self.is_mistake() && before != after && is_sure
    }

    /// How `color` stood after the move if `is_after`, and otherwise before it.
    fn standing_of(&self, color: Color, is_after: bool) -> Prospect {
        match self.standings()[usize::from(is_after)] {
            own if color == self.turn.color => own,
            Prospect::Losing => Prospect::Winning,
            Prospect::Level => Prospect::Level,
            Prospect::Winning => Prospect::Losing,
        }
    }
}

impl Review {
    pub fn new(game: Game, dealt: usize) -> Review {
        Review { game, dealt, assessments: Vec::new(), hidden: BTreeSet::new() }
    }

    /// How many moves get a grade.
    pub fn length(&self) -> usize {
        self.game.moves().len().saturating_sub(self.dealt)
    }

    pub fn next_to_grade(&self) -> Option<Turn> {
        let left = self.length().checked_sub(self.assessments.len() + 1)?;
        self.game.turns().nth(self.dealt + left)
    }

    /// The moves graded so far, in the order of play and without the hidden ones.
    pub fn graded(&self) -> Vec<Graded<'_>> {
        let first = self.game.moves().len().saturating_sub(self.assessments.len());
        let turns = (1..).zip(self.game.turns()).skip(first);
        let assessed = turns.zip(self.assessments.iter().rev());
        assessed
            .filter(|((number, _), _)| !self.hidden.contains(number))
            .map(|((number, turn), assessment)| Graded {
                number,
                turn,
                grade: assessment.grade,
                assessment,
            })
            .collect()
    }

    /// The loser's mistake after which they never stood level again. In a draw, the last move that
    /// gave away a win. None is named before a hidden move, which may have turned the game again,
    /// and a small estimated slip is never named.
    pub fn deciding_move(&self) -> Option<Graded<'_>> {
        let is_after_all_hidden =
            |graded: &Graded| self.hidden.last().is_none_or(|&last| last < graded.number);
        let is_decisive = |graded: &Graded| {
            graded.grade.exact
                || graded.turn.before.empties().len() <= ENDING_FROM
                || graded.grade.loss >= LEAST_DECIDING_LOSS
        };
        self.deciding_move_of_those_shown().filter(is_after_all_hidden).filter(is_decisive)
    }

    fn deciding_move_of_those_shown(&self) -> Option<Graded<'_>> {
        let graded = self.graded();
        let last = graded.last()?;
        let Some(loser) = Color::BOTH
            .into_iter()
            .find(|&color| last.standing_of(color, true) == Prospect::Losing)
        else {
            let is_over = self.game.position().turn().is_none();
            if !is_over {
                return None;
            }
            return graded.into_iter().rfind(Graded::changed_the_result);
        };
        let last_chance = graded
            .iter()
            .rposition(|graded| graded.standing_of(loser, false) != Prospect::Losing)?;
        // Estimates drift between moves, so the next one may be the first that is marked as a mistake.
        let is_to_blame = |graded: &&Graded| graded.turn.color == loser && graded.is_mistake();
        let blamed = graded[last_chance..].iter().find(is_to_blame)?;
        let drift = if blamed.grade.exact { 0 } else { 2 * CLEAR_LEAD };
        (i32::from(blamed.grade.value) >= -drift).then_some(*blamed)
    }

    /// The deciding move, then others that changed the result, latest first, then the costliest.
    /// Each player's largest loss is always among them.
    pub fn key_moves(&self) -> Vec<Graded<'_>> {
        let deciding = self.deciding_move().map(|graded| graded.number);
        let is_turning =
            |graded: &Graded| Some(graded.number) == deciding || graded.changed_the_result();
        let mut mistakes = self.graded();
        mistakes.retain(Graded::is_mistake);
        mistakes.sort_by_key(|graded| {
            let weight = if is_turning(graded) { graded.number } else { graded.grade.loss.into() };
            Reverse((Some(graded.number) == deciding, is_turning(graded), weight))
        });
        let largest_losses = Color::BOTH.map(|color| {
            let own = mistakes.iter().filter(|graded| graded.turn.color == color);
            own.min_by_key(|graded| Reverse(graded.grade.loss)).map(|graded| graded.number)
        });
        let is_key = |(rank, graded): &(usize, Graded)| {
            *rank < TURNING_POINTS || largest_losses.contains(&Some(graded.number))
        };
        mistakes.into_iter().enumerate().filter(is_key).map(|(_, graded)| graded).collect()
    }
}
