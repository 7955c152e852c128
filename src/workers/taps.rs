//! The latest tap on each analysis board. Only its search is worth finishing.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::queue::Requester;
use crate::engine::Cancel;

/// A message that one person turns by tapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TappedBoard {
    pub requester: Requester,
    pub message: i64,
}

#[derive(Default)]
pub struct LatestTaps(Mutex<HashMap<TappedBoard, Latest>>);

struct Latest {
    made_at: i64,
    cancel: Cancel,
}

/// A tap that is being answered.
pub struct Tap<'a> {
    taps: &'a LatestTaps,
    board: TappedBoard,
    /// It is called off as soon as a newer tap outdates this one.
    pub outdated: Cancel,
}

impl LatestTaps {
    /// Outdates the board's earlier tap. A tap that a newer one has overtaken is outdated itself.
    pub fn begin(&self, board: TappedBoard, made_at: i64) -> Tap<'_> {
        let outdated = Cancel::default();
        let mut taps = self.0.lock();
        if taps.get(&board).is_some_and(|latest| latest.made_at > made_at) {
            outdated.cancel();
        } else if let Some(earlier) =
            taps.insert(board, Latest { made_at, cancel: outdated.clone() })
        {
            earlier.cancel.cancel();
        }
        Tap { taps: self, board, outdated }
    }
}

impl Drop for Tap<'_> {
    fn drop(&mut self) {
        let mut taps = self.taps.0.lock();
        if !self.outdated.is_cancelled() {
            taps.remove(&self.board);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_newest_tap_on_a_board_stands_in_whatever_order_they_come() {
        let taps = LatestTaps::default();
        let board = |message| TappedBoard { requester: Requester(1), message };
        let all = [(1, 10), (1, 30), (1, 20), (2, 5)]
            .map(|(message, made_at)| taps.begin(board(message), made_at));
        let outdated = all.each_ref().map(|tap| tap.outdated.is_cancelled());
        assert_eq!(outdated, [true, false, true, false]);
        drop(all);
        assert!(taps.0.lock().is_empty());
    }
}
