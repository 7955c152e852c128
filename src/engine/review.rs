use serde::{Deserialize, Serialize};

use super::{Cancel, Effort, score_moves};
use crate::reversi::{Square, Turn};

/// How a move compares with the best one, from [`grade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grade {
    /// The best move. It is the move played, if that was as good as any.
    pub best: Square,
    /// The final disc difference that the best move leads to, for the mover.
    pub value: i8,
    /// What the move played gave up, in final disc difference.
    pub loss: u8,
    /// Whether the figures are proven, as they are from 18 empty squares, rather than estimated.
    pub exact: bool,
}

/// Grades one move of a game. `None` if cancelled.
///
/// ```
/// use outflank::engine::{Cancel, grade};
/// use outflank::reversi::Game;
///
/// let wipe_out: Game = "e6f6c4c5c6d6g6g7h8".parse()?;
/// let last = wipe_out.turns().last().expect("there are moves");
/// let grade = grade(last, &Cancel::default()).expect("not cancelled");
/// assert_eq!((grade.value, grade.loss), (64, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade(turn: Turn, cancel: &Cancel) -> Option<Grade> {
    let moves = score_moves(turn.before, Effort::REVIEW, cancel)?;
    let (best, played) =
        (moves.first()?, moves.iter().find(|scored| scored.square == turn.square)?);
    let value = best.value.round() as i8;
    let loss = value.abs_diff(played.value.round() as i8);
    let exact = moves.iter().all(|scored| scored.exact);
    Some(Grade { best: if loss == 0 { turn.square } else { best.square }, value, loss, exact })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::{Color, Position, testing::random_game};

    #[test]
    fn from_a_solved_position_the_losses_add_up_to_the_result() {
        for seed in 0..8 {
            let game = random_game(Position::START, 60, seed);
            let mut dark_margin = i32::from(game.position().score().unwrap().margin(Color::Dark));
            for turn in game.turns().skip(48).collect::<Vec<_>>().into_iter().rev() {
                let grade = grade(turn, &Cancel::default()).unwrap();
                let sign = if turn.color == Color::Dark { 1 } else { -1 };
                dark_margin += sign * i32::from(grade.loss);
                assert_eq!((grade.exact, sign * i32::from(grade.value)), (true, dark_margin));
            }
        }
    }
}
