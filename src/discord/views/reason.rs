//! The guide's reasons, in words.

use super::words::count;
use crate::{
    guide::reason::{Reason, reason},
    reversi::{Position, Square, Squares},
};

/// Why `best` is better than `rivals`, as a sentence, if something stands out.
pub fn explain(position: Position, best: Square, rivals: Squares) -> Option<String> {
    let mover = position.turn()?;
    let (opponent, only) = (!mover, rivals.len() == 1);
    let rival = rivals
        .clone()
        .next()
        .filter(|_| only)
        .map_or("every other move".to_owned(), |square| square.to_string());
    let or_more = if only { "" } else { " or more" };
    Some(match reason(position, best, rivals)? {
        Reason::WipesOut => format!("{best} flips {opponent}'s last disc and ends the game."),
        Reason::TakesCorner => format!("{best} takes a corner, which can never be flipped."),
        Reason::ForcesPass => {
            format!("{best} leaves {opponent} no move, so {opponent} has to pass.")
        }
        Reason::KeepsCorner(corner) if only => {
            format!("{rival} lets {opponent} take the {corner} corner, and {best} does not.")
        }
        Reason::KeepsCorner(_) => format!("Every move but {best} lets {opponent} take a corner."),
        Reason::AvoidsXSquare => {
            format!("{best} avoids trouble: {rival} is an X-square next to an empty corner.")
        }
        Reason::Mobility { left, otherwise } => format!(
            "{best} leaves {opponent} {}; {rival} leaves {otherwise}{or_more}.",
            count(left.into(), "move")
        ),
        Reason::Parity(1) => {
            format!("{best} takes the last move in its region; {rival} opens an even one.")
        }
        Reason::Parity(size) => format!(
            "{best} plays into an odd region, of {size} squares; {rival} opens an even one."
        ),
        Reason::Frontier { left, otherwise } => {
            format!(
                "{best} keeps {mover}'s frontier to {}; {rival} leaves {otherwise}{or_more}.",
                count(left.into(), "disc")
            )
        }
    })
}
