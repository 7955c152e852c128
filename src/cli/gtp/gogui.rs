//! The answers to the `gogui-rules_*` commands, by which GoGui follows a game other than Go.

use crate::reversi::{Color, Position, Square};

/// GoGui counts rows from the bottom, so the first line is row 8.
pub fn board(position: Position) -> String {
    let mark = |square| match position.disc_at(square) {
        Some(Color::Dark) => 'X',
        Some(Color::Light) => 'O',
        None => '.',
    };
    let row = |row| (0..8).filter_map(|column| Square::new(column, row)).map(mark).collect();
    (0..8).rev().map(row).collect::<Vec<String>>().join("\n")
}

/// No pass is listed, because the side to move is always one that has a move. GoGui takes an empty
/// list to mean that the game is over.
pub fn legal_moves(position: Position) -> String {
    let names = position.legal_moves().map(|square| square.to_string().to_uppercase());
    names.collect::<Vec<_>>().join(" ")
}

pub fn side_to_move(position: Position) -> &'static str {
    if position.turn() == Some(Color::Light) { "white" } else { "black" }
}

pub fn final_result(position: Position) -> String {
    let Some(score) = position.score() else { return "The game is not over.".into() };
    let [black, white] = Color::BOTH.map(|color| score.of(color));
    match score.winner() {
        Some(Color::Dark) => format!("Black wins {black}-{white}."),
        Some(Color::Light) => format!("White wins {white}-{black}."),
        None => format!("The game is drawn {black}-{white}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::testing::game;

    #[test]
    fn the_board_is_upside_down_so_that_each_square_keeps_its_name() {
        let position = game("f5d6").position();
        let rows = [
            "........", "........", "...O....", "...OXX..", "...OX...", "........", "........",
            "........",
        ];
        assert_eq!(board(position), rows.join("\n"));
        assert_eq!(
            (side_to_move(position), legal_moves(position).as_str()),
            ("black", "C3 C4 C5 C6 C7")
        );
    }

    #[test]
    fn a_finished_game_has_no_moves_and_a_result() {
        let end = game("e6f6c4c5c6d6g6g7h8").position();
        assert_eq!([legal_moves(end), final_result(end)], ["", "Black wins 64-0."]);
    }
}
