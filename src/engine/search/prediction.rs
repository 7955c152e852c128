//! ProbCut: a shallow search that lands far from the window stands in for a deep one.

use super::{Searcher, Stopped};
use crate::{
    engine::{board::Board, eval::DISC},
    reversi::moves::Cpu,
};

/// How sure a search to the end of the game is. Each step costs a few times the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rigor {
    Rough,
    Likely,
    Confident,
    NearlyProven,
    Proven,
}

impl Rigor {
    pub const ALL: [Rigor; 5] =
        [Rigor::Rough, Rigor::Likely, Rigor::Confident, Rigor::NearlyProven, Rigor::Proven];

    /// By how many standard errors a prediction must clear the bar.
    #[inline(always)]
    fn standard_errors(self) -> Option<f32> {
        match self {
            Rigor::Rough => Some(0.7),
            Rigor::Likely => Some(1.1),
            Rigor::Confident => Some(1.6),
            Rigor::NearlyProven => Some(2.3),
            Rigor::Proven => None,
        }
    }
}

/// By how many standard errors a prediction must clear the window in a search to a fixed depth.
pub(super) const USUAL_MIDGAME_MARGIN: f32 = 1.25;

/// Each term's share of the standard error in discs, as `examples/errors.rs` prints them.
const MIDGAME_ERROR: [f32; 6] = [3.234, -0.068, 0.075, 1.403, -0.024, -0.450];
const ENDING_ERROR: [f32; 3] = [6.324, 0.003, -0.956];

/// The terms that the error depends on, when a search to `shallow` is used as a guess at a search
/// to `deep`.
#[inline(always)]
pub fn midgame_error_terms(empties: u8, shallow: u8, deep: u8) -> [f32; 6] {
    let empties = f32::from(empties.min(52));
    let gap = f32::from(deep - shallow).sqrt();
    [1.0, empties, empties * empties / 100.0, gap, gap * empties, f32::from(shallow).sqrt()]
}

/// The terms that the error depends on, when a search to `shallow` is used as a guess at the final
/// score.
#[inline(always)]
pub fn ending_error_terms(empties: u8, shallow: u8) -> [f32; 3] {
    [1.0, f32::from(empties.min(26)), f32::from(shallow).sqrt()]
}

/// The standard error that `terms` predict, which is at least one disc.
#[inline(always)]
fn weighed<const N: usize>(terms: [f32; N], shares: [f32; N]) -> f32 {
    terms.into_iter().zip(shares).map(|(term, share)| term * share).sum::<f32>().max(1.0)
}

/// A shallow search, and how far from the window it and the bare evaluation must land.
#[derive(Clone, Copy)]
struct Margins {
    depth: u8,
    searched: i32,
    evaluated: i32,
}

impl Margins {
    #[inline(always)]
    fn new(depth: u8, standard_errors: f32, error_at: impl Fn(u8) -> f32) -> Margins {
        let margin = |depth| (standard_errors * error_at(depth) * DISC as f32) as i32;
        Margins { depth, searched: margin(depth), evaluated: margin(0) }
    }
}

impl<C: Cpu> Searcher<'_, C> {
    /// Whether a search to `depth` would reach `beta`, if a shallower one makes that plain.
    #[inline(always)]
    pub(super) fn predict_depth(
        &mut self,
        board: Board,
        depth: u8,
        beta: i32,
    ) -> Result<Option<bool>, Stopped> {
        let empties = board.empties().len();
        let shallow = if depth <= 4 { 0 } else { depth / 2 };
        let margins = Margins::new(shallow, self.midgame_margin, |shallow| {
            weighed(midgame_error_terms(empties, shallow, depth), MIDGAME_ERROR)
        });
        self.predict(board, beta, margins)
    }

    /// Whether the final score is over `bar`, if a shallow search makes that plain enough.
    #[inline(always)]
    pub(super) fn predict_ending(
        &mut self,
        board: Board,
        bar: i32,
        rigor: Rigor,
    ) -> Result<Option<bool>, Stopped> {
        let Some(standard_errors) = rigor.standard_errors() else { return Ok(None) };
        let empties = board.empties().len();
        let shallow = empties.saturating_sub(10) / 2;
        let margins = Margins::new(shallow, standard_errors, |depth| {
            weighed(ending_error_terms(empties, depth), ENDING_ERROR)
        });
        self.predict(board, bar * DISC, margins)
    }

    /// Whether the value is over `bar`, if the evaluation or a shallow search clears it by its
    /// margin.
    #[inline(always)]
    fn predict(
        &mut self,
        board: Board,
        bar: i32,
        margins: Margins,
    ) -> Result<Option<bool>, Stopped> {
        let lead = self.evaluate(board) - bar;
        let Margins { depth, searched, evaluated } = margins;
        // Where a shallow search could check it, the evaluation alone must clear twice its margin.
        if lead.abs() >= if depth == 0 { evaluated } else { 2 * evaluated } {
            return Ok(Some(lead > 0));
        }
        // Only the side that the board leans to is worth a search.
        Ok(if depth == 0 {
            None
        } else if lead > 0 {
            let high = bar + searched;
            (self.look_ahead(board, depth, high - 1, high)? >= high).then_some(true)
        } else {
            let low = bar - searched;
            (self.look_ahead(board, depth, low, low + 1)? <= low).then_some(false)
        })
    }
}
