//! A count of results.

use crate::reversi::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Tally {
    pub fn is_empty(self) -> bool {
        self == Tally::default()
    }

    /// Adds games that have this stored result, and in which the player had `color`.
    pub(super) fn count(&mut self, result: &str, color: Color, games: i64) {
        let count = match result {
            "draw" => &mut self.drawn,
            winner if winner == color.key() => &mut self.won,
            _ => &mut self.lost,
        };
        *count += games as usize;
    }
}
