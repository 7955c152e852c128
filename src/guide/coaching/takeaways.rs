//! The few moves of a reviewed game that its player can learn most from.

use itertools::Itertools;

use crate::{
    engine::{Graded, Review},
    guide::{
        reason::{Comparison, Principle, Reason},
        shapes::corners_offered,
    },
    reversi::Color,
};

/// How many mistakes a review teaches.
const MOST_TAUGHT: usize = 3;
/// A smaller loss is taught only if it is proved to change the result, or there is nothing else.
const LEAST_LOSS: u8 = 4;
/// The same for an estimated loss. A longer search often finds a smaller one to be none.
const LEAST_ESTIMATED_LOSS: u8 = 6;
/// A mistake is still worth teaching if it matters this much, as a share of the one that matters
/// most.
const LEAST_SHARE: f32 = 0.02;
/// A player with this accuracy knows to keep away from empty corners, and needs no warning of that.
const KNOWS_THE_BASICS: u8 = 55;
/// If such a player loses a corner and fewer discs than this, they meant to give it up.
const CHEAP_CORNER: i32 = 8;
/// A player with this accuracy learns more from a mistake's cost and its lines than from a rule.
const READS_LINES: u8 = 65;

/// A move worth talking about. For a mistake, the comparison is with the best move, and for a good
/// move it is with the second best.
#[derive(Clone, Debug)]
pub struct Takeaway<'a> {
    pub graded: Graded<'a>,
    pub comparison: Comparison,
}

impl Takeaway<'_> {
    fn principle(&self) -> Option<Principle> {
        self.comparison.reason.map(Reason::principle)
    }

    fn repeats(&self, earlier: &Takeaway) -> bool {
        match (self.comparison.reason, earlier.comparison.reason) {
            (Some(reason), Some(earlier)) => reason.teaches_the_same_as(earlier),
            (reason, earlier) => reason == earlier,
        }
    }

    fn is_large(&self) -> bool {
        let grade = self.graded.grade;
        if grade.exact {
            grade.loss >= LEAST_LOSS || self.graded.changed_the_result()
        } else {
            grade.loss >= LEAST_ESTIMATED_LOSS
        }
    }

    /// How much there is to learn from a difference of `discs`. That is more while the game is open,
    /// and more if the reason is easy to see.
    fn worth(&self, discs: i32, knows_the_basics: bool) -> f32 {
        // A virtue of the best move is not the point if another move is nearly as good.
        let is_one_of_several = self.graded.is_mistake()
            && self
                .graded
                .assessment
                .runner_up
                .as_ref()
                .is_some_and(|second| 2 * i32::from(second.gap) < discs);
        let Comparison { better, worse, .. } = self.comparison;
        let is_a_sacrifice = !(corners_offered(better) & !corners_offered(worse)).is_empty();
        let clarity = match (self.principle(), self.comparison.reason) {
            // A better move that gives up a corner raises more questions than any reason answers.
            (_, Some(_)) if is_a_sacrifice => 0.3,
            (_, Some(reason))
                if reason.costs_a_corner() && knows_the_basics && discs < CHEAP_CORNER =>
            {
                0.002
            }
            (_, Some(Reason::WinsCorner(_) | Reason::MissesAttack)) if is_one_of_several => 0.3,
            (_, Some(Reason::RisksCorner(_) | Reason::BesideCorner(_))) if knows_the_basics => 0.5,
            // The corner falls too late for the picture to show it.
            (_, Some(Reason::RisksCorner(_))) => 4.0,
            (_, Some(Reason::BesideCorner(_) | Reason::WinsCorner(_))) => 2.0,
            // These have to be counted out on the board before they can be seen.
            (_, Some(Reason::OpensNewMoves(_) | Reason::Exposes(_))) => 1.0,
            (Some(Principle::Corner), _) => 6.0,
            (Some(Principle::Edge), _) => 2.5,
            (Some(Principle::Mobility), _) => 2.0,
            (Some(Principle::Tempo), _) => 1.5,
            (Some(Principle::Counting), _) => 0.8,
            (None, _) => 0.002,
        };
        let lead = i32::from(self.graded.grade.value);
        let empties = self.graded.turn.before.empties().len();
        clarity * (chance_of_winning(lead, empties) - chance_of_winning(lead - discs, empties))
    }

    fn worth_as_mistake(&self, knows_the_basics: bool) -> f32 {
        let is_proved_to_matter = self.graded.grade.exact && self.graded.changed_the_result();
        let worth = self.worth(self.graded.grade.loss.into(), knows_the_basics);
        if is_proved_to_matter { 2.0 * worth } else { worth }
    }
}

/// A rough chance that a person wins from a lead of this many discs. The more squares are empty, the
/// more time there is for a lead to change hands.
fn chance_of_winning(lead: i32, empties: u8) -> f32 {
    let usual_swing = 4.0 + f32::from(empties) / 4.0;
    1.0 / (1.0 + (-lead as f32 / usual_swing).exp())
}

/// The mistakes of `color` that are most worth learning from, the best lesson first. Large ones come
/// before small ones, and no two teach the same thing.
pub fn mistakes_to_teach(review: &Review, color: Color) -> Vec<Takeaway<'_>> {
    let own = review.graded().into_iter().filter(|graded| graded.turn.color == color);
    let knows_the_basics = review.accuracy(color) >= Some(KNOWS_THE_BASICS);
    let worth = |mistake: &Takeaway| mistake.worth_as_mistake(knows_the_basics);
    let mut candidates = own.filter(Graded::is_mistake).filter_map(as_mistake).collect_vec();
    if reads_lines(review, color) {
        // Such a player has chosen a square beside a corner knowing what it risks.
        let is_a_rule = |reason: &mut Reason| {
            matches!(reason, Reason::RisksCorner(_) | Reason::BesideCorner(_))
        };
        for candidate in &mut candidates {
            candidate.comparison.reason.take_if(is_a_rule);
        }
    }
    candidates.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
    if candidates.iter().any(Takeaway::is_large) {
        candidates.retain(Takeaway::is_large);
    }
    let least_worth = candidates.first().map_or(0.0, |first| LEAST_SHARE * worth(first));
    candidates.retain(|candidate| worth(candidate) >= least_worth);

    let mut taught: Vec<Takeaway> = Vec::new();
    for candidate in candidates {
        if taught.len() < MOST_TAUGHT && !taught.iter().any(|earlier| candidate.repeats(earlier)) {
            taught.push(candidate);
        }
    }
    taught
}

/// Whether `color` played well enough to be shown lines of play.
pub fn reads_lines(review: &Review, color: Color) -> bool {
    review.accuracy(color) >= Some(READS_LINES)
}

fn as_mistake(graded: Graded<'_>) -> Option<Takeaway<'_>> {
    let assessment = graded.assessment;
    let comparison = Comparison::of(graded.turn.before, &assessment.line, &assessment.played_line)?;
    Some(Takeaway { graded, comparison })
}

/// The best move that `color` found where it mattered most. A move that was clearly better than any
/// other comes before one that was not. There is none if they never chose the best of several.
pub fn best_move(review: &Review, color: Color) -> Option<Takeaway<'_>> {
    let own = review.graded().into_iter().filter(|graded| graded.turn.color == color);
    let found = own.filter(|graded| graded.grade.loss == 0).filter_map(|graded| {
        let runner_up = graded.assessment.runner_up.as_ref()?;
        let comparison =
            Comparison::of(graded.turn.before, &graded.assessment.line, &runner_up.line)?;
        let takeaway = Takeaway { graded, comparison };
        let worth = takeaway.worth(runner_up.gap.into(), false);
        Some((runner_up.is_clearly_worse(), worth, takeaway))
    });
    let best = found.max_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));
    best.map(|(.., takeaway)| takeaway)
}
