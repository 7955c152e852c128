//! Words the reasons that `guide` finds for why one move is better than another.

use crate::{
    discord::message::words::{sentences, square_list},
    guide::reason::{Cause, Consequence, Reason, reason},
    reversi::{Color, Position, Square},
    text::{Language, text},
};

/// The two moves that are compared, and whose they are.
#[derive(Clone, Copy)]
pub struct Choice {
    pub best: Square,
    pub other: Square,
    pub mover: Color,
}

/// Says in a sentence or two why the line `best` is better than `other`. Returns `None` if no
/// reason stands out.
pub fn explain(
    language: Language,
    position: Position,
    best: &[Square],
    other: &[Square],
) -> Option<String> {
    let choice = Choice { best: *best.first()?, other: *other.first()?, mover: position.turn()? };
    Some(in_words(language, reason(position, best, other), choice)).filter(|text| !text.is_empty())
}

/// Words a reason's cause and then its outcome. Every such message may name both moves and both
/// players.
pub fn in_words(
    language: Language,
    reason: Reason,
    Choice { best, other, mover }: Choice,
) -> String {
    macro_rules! say {
        ($key:expr $(, $($argument:tt)+)?) => {
            text!(language, $key, best = best, other = other, mover = mover, opponent = !mover $(, $($argument)+)?)
        };
    }
    let cause = reason.cause.map(|cause| match cause {
        Cause::KeySquare => say!("reason-key-square"),
        Cause::Opens(square) => say!("reason-opens", square),
        Cause::Denies(square) => say!("reason-denies", square),
        Cause::Prepares(square) => say!("reason-prepares", square),
        Cause::SpareMove => say!("reason-spare-move"),
        Cause::Contested(square) => say!("reason-contested", square),
        Cause::Recaptured(square) => say!("reason-recaptured", square),
        Cause::OnlyBadReplies(squares) => {
            say!("reason-only-bad-replies", squares = square_list(squares))
        }
        Cause::Sacrifice { corner, then } => say!("reason-sacrifice", corner, then),
        Cause::CornerCanWait => say!("reason-corner-can-wait"),
        Cause::EarlyXSquare(corner) => say!("reason-early-x-square", corner),
        Cause::SafeMoves { own, theirs } => say!(
            "reason-safe-moves",
            own = own[0],
            theirs = theirs[0],
            own_otherwise = own[1],
            theirs_otherwise = theirs[1]
        ),
        Cause::Tempo => say!("reason-tempo"),
        Cause::Replies([fewer, more]) => say!("reason-replies", fewer, more),
        Cause::Quieter([fewer, more]) => say!("reason-quieter", fewer, more),
        Cause::OpensSeveral(squares) => {
            say!("reason-opens-several", squares = square_list(squares))
        }
    });
    let outcome = reason.outcome.map(|outcome| match outcome {
        Consequence::WipesOut => say!("reason-wipes-out"),
        Consequence::IsWipedOut => say!("reason-is-wiped-out"),
        Consequence::TakesCorner => say!("reason-takes-corner"),
        Consequence::GivesCorner(corner) => say!("reason-gives-corner", corner),
        Consequence::XSquare(corner) => say!("reason-x-square", corner),
        Consequence::AllowsWedge { wedge, corner } => say!("reason-allows-wedge", wedge, corner),
        Consequence::Wedges { wedge, corner } => say!("reason-wedges", wedge, corner),
        Consequence::SwapsCorner(corner) => say!("reason-swaps-corner", corner),
        Consequence::LosesCorner(corner) => say!("reason-loses-corner", corner),
        Consequence::WinsCorner(corner) => say!("reason-wins-corner", corner),
        Consequence::ForcesPass(square) => say!("reason-forces-pass", square),
        Consequence::MustPass(square) => say!("reason-must-pass", square),
        Consequence::LastMove(region) => {
            say!("reason-last-move", squares = square_list(region), size = region.len())
        }
        Consequence::Keeps(stretch, [more, fewer]) => {
            let key = if stretch.is_edge() { "reason-keeps-edge" } else { "reason-keeps-line" };
            say!(key, from = stretch.from, to = stretch.to, more, fewer)
        }
    });
    sentences([cause, outcome])
}
