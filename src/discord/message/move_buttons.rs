//! The buttons that play moves. They are laid out as the eye reads the board, row by row.

use itertools::Itertools;

use super::{
    body::{BUTTONS_A_ROW, Button, ControlRow, Message},
    button_id::ButtonId,
};
use crate::{
    reversi::{Square, Squares},
    text::{Language, text},
};

impl Button {
    /// A button that plays `square`. A corner has a colour of its own.
    pub fn for_move(square: Square, id: ButtonId) -> Button {
        let button = Button::new(square.to_string(), id);
        if Squares::CORNERS.contains(square) { button.success() } else { button.primary() }
    }
}

impl Message {
    /// Adds a button for each of `squares`, in at most `most_rows` rows. If they need more, they go
    /// in menus instead.
    pub fn moves(
        mut self,
        language: Language,
        squares: Squares,
        most_rows: usize,
        button: impl Fn(Square) -> Button,
    ) -> Message {
        let squares = squares.collect_vec();
        let Some(layout) = best_layout(&squares, most_rows) else {
            return self.menus(squares.into_iter().map(button), |moves| {
                let last = &moves[moves.len() - 1];
                text!(language, "board-move-menu", first = &moves[0].label, last = &last.label)
            });
        };
        for row in layout.rows {
            self.rows.push(ControlRow::Buttons(row.iter().copied().map(&button).collect()));
        }
        self
    }
}

/// One way to break a list of squares into rows of buttons.
struct Layout<'a> {
    rows: Vec<&'a [Square]>,
    flaws: Flaws,
}

/// What is wrong with a layout. The worst kind of flaw comes first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    /// How often a row of the board goes on in the next row of buttons.
    splits: usize,
    /// How often two rows of the board share a row of buttons.
    joins: usize,
    /// The sum of the squares of the rows' lengths, which is least when they are even.
    unevenness: usize,
}

/// The layout that follows the board's rows best, or `None` if the squares do not fit.
fn best_layout(squares: &[Square], most_rows: usize) -> Option<Layout<'_>> {
    if squares.is_empty() {
        return Some(Layout { rows: Vec::new(), flaws: Flaws::default() });
    }
    if squares.len() > most_rows * BUTTONS_A_ROW {
        return None;
    }
    let with_first_row_of = |length: usize| {
        let (row, rest) = squares.split_at(length);
        let mut layout = best_layout(rest, most_rows - 1)?;
        let is_split = rest.first().is_some_and(|next| next.row() == row[length - 1].row());
        layout.rows.insert(0, row);
        layout.flaws.splits += usize::from(is_split);
        layout.flaws.joins += row.iter().map(|square| square.row()).dedup().count() - 1;
        layout.flaws.unevenness += length * length;
        Some(layout)
    };
    let lengths = 1..=squares.len().min(BUTTONS_A_ROW);
    lengths.filter_map(with_first_row_of).min_by_key(|layout| layout.flaws)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::testing::{any_position, seeded, squares};

    fn laid_out(names: &str) -> String {
        let squares = squares(names).collect_vec();
        let layout = best_layout(&squares, 4).unwrap();
        layout.rows.iter().map(|row| row.iter().join(" ")).join(" / ")
    }

    #[test]
    fn each_row_of_the_board_gets_a_row_of_buttons_while_there_is_room() {
        assert_eq!(laid_out("c4 d3 e6 f5"), "d3 / c4 / f5 / e6");
        assert_eq!(laid_out("b3 c3 d3 f3 g5 a5"), "b3 c3 d3 f3 / a5 g5");
        assert_eq!(laid_out("c1 c2 d2 e2 b3 b4 g4 h6 a7"), "c1 / c2 d2 e2 / b3 b4 g4 / h6 a7");
        assert_eq!(laid_out("a2 b2 c2 d2 e2 f2"), "a2 b2 c2 / d2 e2 f2");
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn every_move_is_laid_out_in_reading_order_if_they_all_fit(position in any_position(), most_rows in 1..=5usize) {
            let moves = position.legal_moves().collect_vec();
            let Some(layout) = best_layout(&moves, most_rows) else {
                prop_assert!(moves.len() > most_rows * BUTTONS_A_ROW);
                return Ok(());
            };
            prop_assert!(layout.rows.len() <= most_rows);
            prop_assert!(layout.rows.iter().all(|row| (1..=BUTTONS_A_ROW).contains(&row.len())));
            prop_assert!(moves.is_sorted_by_key(|square| (square.row(), square.column())));
            prop_assert_eq!(layout.rows.concat(), moves);
        }
    }
}
