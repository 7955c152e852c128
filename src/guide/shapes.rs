//! What players see on a board: regions, edges, and what a move leaves.

use crate::reversi::{Color, Square, Squares, Turn};

/// A straight line of eight squares, from one side of the board to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub from: Square,
    pub to: Square,
}

impl Stretch {
    /// The rows, the columns and the two long diagonals.
    pub fn all() -> impl Iterator<Item = Stretch> {
        let straight = (0..8).flat_map(|at| [((0, at), (7, at)), ((at, 0), (at, 7))]);
        straight.chain([((0, 0), (7, 7)), ((0, 7), (7, 0))]).filter_map(|(from, to)| {
            Some(Stretch { from: Square::new(from.0, from.1)?, to: Square::new(to.0, to.1)? })
        })
    }

    pub fn edges() -> impl Iterator<Item = Stretch> {
        Stretch::all().filter(|stretch| stretch.is_edge())
    }

    pub fn is_edge(self) -> bool {
        let Stretch { from, to } = self;
        (self.squares() & Squares::CORNERS).len() == 2
            && (from.row() == to.row() || from.column() == to.column())
    }

    pub fn squares(self) -> Squares {
        let Stretch { from, to } = self;
        let between = |from: u8, to: u8, step: u8| (from * (7 - step) + to * step) / 7;
        let square = |step| {
            Square::new(
                between(from.column(), to.column(), step),
                between(from.row(), to.row(), step),
            )
        };
        (0..8).filter_map(square).collect()
    }
}

/// The corners that the opponent can take after the move.
pub fn corners_offered(turn: Turn) -> Squares {
    turn.after.moves_of(!turn.color) & Squares::CORNERS
}

/// How many moves the opponent has after the move.
pub fn replies(turn: Turn) -> u8 {
    turn.after.moves_of(!turn.color).len()
}

/// How many of the mover's discs touch an empty square after the move.
pub fn frontier(turn: Turn) -> u8 {
    turn.after.frontier(turn.color).len()
}

/// The patch of empty squares that the move was played into.
pub fn region(turn: Turn) -> Squares {
    patch(turn.square, turn.before.empties())
}

fn patch(square: Square, empties: Squares) -> Squares {
    let mut patch = Squares::from(square);
    loop {
        let grown = patch | (patch.neighbors() & empties);
        if grown == patch {
            return patch;
        }
        patch = grown;
    }
}

/// Who plays last into `region`, if `turns` fill any of it.
pub fn last_mover(turns: &[Turn], region: Squares) -> Option<Color> {
    turns.iter().rfind(|turn| region.contains(turn.square)).map(|turn| turn.color)
}

/// How many of the discs that a line's first move flips are never flipped back in it.
pub fn kept_flips(line: &[Turn]) -> u8 {
    let first = line[0];
    line.iter().fold(first.flipped(), |kept, turn| kept & turn.after.discs(first.color)).len()
}

/// Whether the move goes between two of the opponent's discs on an edge, and flips neither.
pub fn is_wedge(turn: Turn) -> bool {
    let beside = Squares::from(turn.square).neighbors() & turn.after.discs(!turn.color);
    let mut edges = Stretch::edges().map(Stretch::squares);
    edges.any(|edge| edge.contains(turn.square) && (edge & beside).len() == 2)
}

pub fn x_square(corner: Square) -> Squares {
    Squares::from(corner).neighbors() & Squares::X_SQUARES
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{guide::diagram::at, reversi::testing::square};

    #[test]
    fn the_edges_are_the_rim_and_the_diagonals_are_not_edges() {
        let rim = Stretch::edges().fold(Squares::NONE, |rim, edge| rim | edge.squares());
        assert_eq!((Stretch::edges().count(), rim.len(), Stretch::all().count()), (4, 28, 18));
        assert_eq!(Stretch::all().last().unwrap().squares(), at("a8 b7 c6 d5 e4 f3 g2 h1"));
    }

    #[test]
    fn regions_touch_diagonally_too() {
        let empties = at("a1 b2 h8 h1 h2");
        let found = ["a1", "h1", "h8"].map(|name| patch(square(name), empties));
        assert_eq!(found, ["a1 b2", "h1 h2", "h8"].map(at));
    }
}
