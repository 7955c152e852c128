//! Why one move is better than another, where that is plain to see.
//!
//! A reason is a fact about the best lines after both moves, so neither line can contradict it.
//! Many mistakes have no plain reason, and get none.

mod corners;
mod counting;
mod edges;
mod lines;
mod mobility;
mod tempo;
#[cfg(test)]
mod tests;

use lines::Lines;
pub use lines::{SHOWN_MOVES, turns};

use crate::reversi::{Position, Square, Turn};

/// A picture numbers at most this many moves.
pub const MOST_NUMBERED: usize = 3;

/// What a reason is about. The one that matters most to a learner comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Principle {
    /// Corners, and also wipe-outs, which are as final.
    Corner,
    Edge,
    Mobility,
    Tempo,
    /// Which discs stay whose to the end of the game.
    Counting,
}

/// What is wrong with the worse move. A pair of numbers is for the better move and then the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The opponent can take every disc within their next two moves.
    AllowsWipeOut,
    /// The better move flips the opponent's last disc.
    MissesWipeOut,
    /// The opponent can take this corner at once, and could not before.
    GivesCorner(Square),
    /// The same, and the move is next to that corner.
    GivesCornerBeside(Square),
    /// The opponent could take this corner already, and only the better move stops them.
    IgnoresThreat(Square),
    /// After the opponent's reply, nothing can keep them out of this corner.
    AllowsAttack(Square),
    /// After the opponent's reply, every move gives them a corner.
    LeavesOnlyBadMoves,
    /// The move is next to this empty corner, which falls later.
    RisksCorner(Square),
    /// Best play brings the opponent this corner on their second move, and the better move saves it.
    LosesCorner(Square),
    /// The move is diagonally next to this empty corner, and nothing plainer is wrong with it.
    BesideCorner(Square),
    /// The better move is a corner.
    MissesCorner,
    /// The better move wins a corner on the next turn, whatever the reply.
    MissesAttack,
    /// Best play after the better move brings the mover this corner on their next turn.
    WinsCorner(Square),
    /// The opponent's reply goes between two of the mover's discs on an edge.
    AllowsWedge,
    /// The better move goes between two of the opponent's discs on an edge.
    MissesWedge,
    /// The opponent's reply flips this many discs along an edge, and keeps them.
    LosesEdge(u8),
    /// The better move flips this many discs along an edge, and keeps them.
    MissesEdge(u8),
    /// How many moves the mover has after the opponent's reply.
    RunsOutOfMoves([u8; 2]),
    /// How many discs each move flips, and how many moves it leaves the opponent.
    FlipsTooMany { flips: [u8; 2], replies: [u8; 2] },
    /// How many moves each move leaves the opponent.
    OpensMoves([u8; 2]),
    /// How many moves each move gives the opponent that they did not have before.
    OpensNewMoves([u8; 2]),
    /// How many of the mover's discs touch an empty square after each move.
    Exposes([u8; 2]),
    /// The mover has to pass after the opponent's reply.
    MustPass,
    /// The better move makes the opponent pass.
    MissesPass,
    /// The move goes first into a pair of empty squares, and the opponent gets the other.
    OpensPair,
    /// The move is a corner that the opponent cannot take, and so could be saved for later.
    CornerCanWait,
    /// The better move fills a hole among the discs, which the opponent otherwise takes at once.
    QuietSquare,
    /// The opponent's reply flips this many discs that are never flipped back.
    LosesDiscs(u8),
    /// The better move flips this many discs that are never flipped back.
    MissesDiscs(u8),
}

impl Reason {
    pub fn principle(self) -> Principle {
        use Reason::*;
        match self {
            AllowsWipeOut | MissesWipeOut | GivesCorner(_) | GivesCornerBeside(_)
            | IgnoresThreat(_) | AllowsAttack(_) | LeavesOnlyBadMoves | RisksCorner(_)
            | LosesCorner(_) | BesideCorner(_) | MissesCorner | MissesAttack | WinsCorner(_) => {
                Principle::Corner
            }
            AllowsWedge | MissesWedge | LosesEdge(_) | MissesEdge(_) => Principle::Edge,
            RunsOutOfMoves(_)
            | FlipsTooMany { .. }
            | OpensMoves(_)
            | OpensNewMoves(_)
            | Exposes(_)
            | QuietSquare => Principle::Mobility,
            MustPass | MissesPass | OpensPair | CornerCanWait => Principle::Tempo,
            LosesDiscs(_) | MissesDiscs(_) => Principle::Counting,
        }
    }

    /// Whether a learner would take the two reasons for one and the same lesson.
    pub fn teaches_the_same_as(self, other: Reason) -> bool {
        use Reason::*;
        let is_about_a_neighbour =
            |reason| matches!(reason, GivesCornerBeside(_) | RisksCorner(_) | BesideCorner(_));
        let kind = |reason: Reason| match reason.principle() {
            Principle::Corner => (is_about_a_neighbour(reason), reason.is_a_virtue()),
            _ => (false, false),
        };
        self.principle() == other.principle() && kind(self) == kind(other)
    }

    /// Whether it is a virtue of the better move, which can be told without naming the worse one.
    pub fn is_a_virtue(self) -> bool {
        use Reason::*;
        matches!(
            self,
            MissesWipeOut
                | MissesCorner
                | MissesAttack
                | WinsCorner(_)
                | MissesWedge
                | MissesDiscs(_)
                | MissesEdge(_)
                | MissesPass
                | IgnoresThreat(_)
                | OpensMoves(_)
                | FlipsTooMany { .. }
        )
    }

    /// Whether the worse move lets the opponent win a corner.
    pub fn costs_a_corner(self) -> bool {
        use Reason::*;
        matches!(
            self,
            GivesCorner(_)
                | GivesCornerBeside(_)
                | IgnoresThreat(_)
                | AllowsAttack(_)
                | LeavesOnlyBadMoves
                | RisksCorner(_)
                | LosesCorner(_)
        )
    }
}

/// Two moves from one position, and what tells them apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub better: Turn,
    pub worse: Turn,
    pub reason: Option<Reason>,
    /// The moves after the worse one that show what is wrong with it. There are at most
    /// `MOST_NUMBERED`, and none if the opponent has no reply.
    pub sequel: Vec<Turn>,
}

impl Comparison {
    /// Compares the lines `better` and `worse`, each of which begins with its own move from `start`.
    /// Returns `None` unless those are two different legal moves.
    pub fn of(start: Position, better: &[Square], worse: &[Square]) -> Option<Comparison> {
        let lines = Lines::new(start, better, worse)?;
        let finders = [
            corners::find,
            edges::wedge_allowed,
            corners::risked,
            edges::find,
            corners::beside,
            corners::won,
            mobility::find,
            tempo::find,
            counting::find,
        ];
        let found = finders.into_iter().find_map(|find| find(&lines));
        let found = found.filter(|found| corners::is_the_whole_story(&lines, found.reason));
        let (reason, sequel) = match found {
            Some(Found { reason, sequel }) => (Some(reason), sequel),
            None => (None, Vec::from_iter(lines.reply())),
        };
        Some(Comparison { better: lines.better[0], worse: lines.worse[0], reason, sequel })
    }

    /// The opponent's answer to the worse move.
    pub fn reply(&self) -> Option<Square> {
        self.sequel.first().map(|turn| turn.square)
    }
}

/// A reason, with the moves that show it.
struct Found {
    reason: Reason,
    sequel: Vec<Turn>,
}
