//! The board as the search holds it: two sets of bits, seen from the side to move.

use bytemuck::{Pod, Zeroable};

use crate::reversi::{Position, Square, Squares, Symmetry, moves::Cpu};

/// The discs as the side to move sees them. Unlike in a [`Position`], that side may have to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Board {
    pub own: u64,
    pub other: u64,
}

impl Board {
    /// The position as its mover sees it, or `None` once the game is over.
    pub fn of(position: Position) -> Option<Board> {
        let color = position.turn()?;
        Some(Board { own: position.discs(color).0, other: position.discs(!color).0 })
    }

    #[inline(always)]
    pub fn empties(self) -> Squares {
        Squares(!(self.own | self.other))
    }

    #[inline(always)]
    pub fn legal(self, cpu: impl Cpu) -> Squares {
        Squares(cpu.legal(self.own, self.other))
    }

    #[inline(always)]
    pub fn flips(self, cpu: impl Cpu, square: Square) -> u64 {
        cpu.flips(self.own, self.other, square)
    }

    /// The discs that a legal move flips, and the opponent's moves after it.
    #[inline(always)]
    pub fn flips_and_replies(self, cpu: impl Cpu, square: Square) -> (u64, Squares) {
        let (flips, replies) = cpu.flips_and_replies(self.own, self.other, square);
        (flips, Squares(replies))
    }

    /// The board after a legal move, from the opponent's side.
    #[inline(always)]
    pub fn play(self, cpu: impl Cpu, square: Square) -> Board {
        self.flipping(square, self.flips(cpu, square))
    }

    /// The same as [`play`](Board::play), for a move whose flips are already known.
    #[inline(always)]
    pub fn flipping(self, square: Square, flips: u64) -> Board {
        Board { own: self.other ^ flips, other: self.own | flips | square.bit() }
    }

    #[inline(always)]
    pub fn passed(self) -> Board {
        Board { own: self.other, other: self.own }
    }

    /// The board from the side of whoever moves next, with -1 if that took a pass and 1 if not.
    /// `None` if the game is over.
    pub fn after_any_pass(self, cpu: impl Cpu) -> Option<(Board, i32)> {
        [(self, 1), (self.passed(), -1)].into_iter().find(|(board, _)| !board.legal(cpu).is_empty())
    }

    /// The one form that stands for all eight ways to turn or mirror this board.
    pub fn canonical(self) -> Board {
        let turned = |symmetry: Symmetry| {
            [self.own, self.other].map(|discs| symmetry.squares(Squares(discs)).0)
        };
        let [own, other] = Symmetry::all().map(turned).fold([u64::MAX; 2], Ord::min);
        Board { own, other }
    }

    /// A hash of the discs. Its high bits are the well-mixed ones.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        let product = u128::from(self.own ^ 0x9e37_79b9_7f4a_7c15)
            * u128::from(self.other ^ 0xd1b5_4a32_d192_ed03);
        (product as u64 ^ (product >> 64) as u64).wrapping_mul(0x2545_f491_4f6c_dd1d)
    }

    /// The disc difference if the game ends here. Empty squares go to the winner.
    #[inline(always)]
    pub fn final_score(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * i32::from(self.empties().len())
    }
}
