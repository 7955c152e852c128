//! A second, longer look at a position, which improves on the analysis board's first answer.

use super::{
    Cancel, Effort, Engine, Line,
    analysis::in_discs,
    board::Board,
    eval::DISC,
    search::{Candidate, Rigor, SECOND, Step},
};
use crate::reversi::{Position, moves::with_best_cpu};

/// The search for the best move begins no further step after this much work, which depends on how many
/// steps in a row have agreed with the one before them.
const WORK: [u64; 5] = [18_000_000, 14_000_000, 10_000_000, 8_000_000, 6_000_000];
/// A step that has begun is given up after this much work.
const MOST_WORK: u64 = 40_000_000;

/// The amount of work from which no deeper or surer search begins after `step`.
fn allowance(step: Step) -> u64 {
    let work = step.pick_by_repeats(&WORK);
    // A confident search is seldom wrong, and the next costs about four times as much.
    if step.rigor >= Some(Rigor::Confident) { work / 2 } else { work }
}

/// Whether a second look could improve the quick `lines` of a position. It cannot improve the book,
/// nor an ending that the quick search has already tried to prove.
pub fn deserve_a_second_look(position: Position, lines: &[Line]) -> bool {
    position.empties().len() > Effort::HINT.exact_from
        && lines.iter().any(|line| !line.scored.exact)
        && !lines.iter().any(|line| line.book)
}

impl Engine {
    /// Scores every move a little more deeply than a hint does, and then spends about half a second
    /// on which is the best and what that is worth. Returns `None` if it is cancelled, or if the
    /// position is too wild for that.
    pub(crate) fn second_look(&mut self, position: Position, cancel: &Cancel) -> Option<Vec<Line>> {
        let board = Board::of(position)?;
        let legal = position.legal_moves();
        let mut lines = self.fresh_lines(position, legal, Effort::SECOND_LOOK, SECOND, cancel)?;
        let mut moves: Vec<_> =
            lines.iter().map(|line| Candidate { square: line.scored.square, bias: 0 }).collect();
        let (Step { best, value, .. }, perfect_play) = with_best_cpu!(|cpu| {
            let mut search = self.search(cpu, cancel);
            search.most_work = MOST_WORK;
            let step = search.deepen(board, &mut moves, allowance)?;
            let next = board.play(cpu, step.best);
            let prove = || search.line_to_the_end(next, -step.value / DISC, Rigor::Proven).ok();
            (step, (step.rigor == Some(Rigor::Proven)).then(prove).flatten())
        });
        if cancel.is_cancelled() {
            return None;
        }
        let value = in_discs(value);
        for line in lines.iter_mut().filter(|line| !line.scored.exact) {
            // The deeper search has found the other moves no better than its best.
            line.scored.value = line.scored.value.min(value);
            if line.scored.square == best {
                line.scored.value = value;
                if let Some(later) = &perfect_play {
                    line.scored.exact = true;
                    line.moves = [&[best], &later[..]].concat();
                }
            }
        }
        lines.sort_by_key(|line| line.scored.square != best);
        lines.sort_by(Line::best_first);
        Some(lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::{
        Color, Squares,
        testing::{game, square},
    };

    #[test]
    fn a_second_look_corrects_a_quick_search() {
        // The only perfect move here is f8, which wins by 8.
        let moves =
            "f5f6e6d6c6g4c3c4d7c5e7c7b5a6a4b6f7e8b3f4g5f3h3h6h5c2b4e3d2f2d3h4c8h2g3a5f1c1e2";
        let position = game(moves).position();
        let cancel = Cancel::default();
        let quick = Engine::new().lines(position, Effort::HINT, &cancel).unwrap();
        assert!(deserve_a_second_look(position, &quick) && quick[0].scored.square != square("f8"));

        let lines = Engine::new().second_look(position, &cancel).unwrap();
        assert_eq!(lines[0].scored.square, square("f8"));
        assert_eq!(lines[0].scored.value, 8.0);
        let end = lines[0].moves.iter().try_fold(position, |at, &square| at.play(square)).unwrap();
        assert_eq!(end.score().unwrap().margin(Color::Light), 8);
        assert!(lines.is_sorted_by(|one, other| one.scored.value >= other.scored.value));
        let squares: Squares = lines.iter().map(|line| line.scored.square).collect();
        assert_eq!(squares, position.legal_moves());
    }

    #[test]
    fn the_book_gets_no_second_look() {
        let lines = Engine::new().lines(Position::START, Effort::QUICK, &Cancel::default());
        assert!(!deserve_a_second_look(Position::START, &lines.unwrap()));
    }
}
