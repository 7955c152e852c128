//! What the fuzz targets have found.

use super::*;
use crate::reversi::Squares;

/// Such a board is written as 65 dashes, which must not pass for the rule under a heading.
#[test]
fn a_board_with_no_discs_reads_back() {
    let game = Game::new(Position::new(Squares::NONE, Squares::NONE, Color::Dark).unwrap());
    assert_eq!(write(&game).parse(), Ok(game));
}
