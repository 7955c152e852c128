//! A position, and the rule by which a move changes it.

use std::fmt;

use super::{Color, Score, Square, Squares, Symmetry, moves};

/// The discs on the board and whose move it is.
///
/// Passes are already played: the side to move always has a move, unless the game is over.
///
/// ```
/// use outflank::reversi::{Color, Position};
///
/// let position = Position::START.play("f5".parse()?)?;
/// assert_eq!(position.discs(Color::Dark).len(), 4);
/// assert_eq!(position.turn(), Some(Color::Light));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    dark: Squares,
    light: Squares,
    turn: Option<Color>,
}

/// Why a disc cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The square already has a disc.
    #[error("is taken")]
    Taken,
    /// The disc would outflank nothing.
    #[error("flips nothing")]
    FlipsNothing,
    /// Neither side can move.
    #[error("comes after the end of the game")]
    GameOver,
}

impl Position {
    /// Light on d4 and e5, Dark on e4 and d5, and Dark to move.
    pub const START: Position = Position {
        dark: Squares(0x0000_0008_1000_0000),
        light: Squares(0x0000_0010_0800_0000),
        turn: Some(Color::Dark),
    };

    /// A position with `next` to move, or to pass. `None` if a square is in both sets.
    pub fn new(dark: Squares, light: Squares, next: Color) -> Option<Position> {
        (dark & light).is_empty().then(|| Position::after_passes(dark, light, next))
    }

    /// The position with `next` to move if they can, and otherwise the opponent, or nobody.
    fn after_passes(dark: Squares, light: Squares, next: Color) -> Position {
        [Some(next), Some(!next)]
            .map(|turn| Position { dark, light, turn })
            .into_iter()
            .find(|position| !position.legal_moves().is_empty())
            .unwrap_or(Position { dark, light, turn: None })
    }

    /// Who moves next, or `None` once the game is over.
    pub fn turn(self) -> Option<Color> {
        self.turn
    }

    /// The squares that hold `color`'s discs.
    pub fn discs(self, color: Color) -> Squares {
        match color {
            Color::Dark => self.dark,
            Color::Light => self.light,
        }
    }

    /// The colour of the disc on `square`, if there is one.
    pub fn disc_at(self, square: Square) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// The squares with no disc.
    pub fn empties(self) -> Squares {
        !(self.dark | self.light)
    }

    /// `color`'s discs that touch an empty square.
    pub fn frontier(self, color: Color) -> Squares {
        self.discs(color) & self.empties().neighbors()
    }

    /// Where the side to move may play.
    pub fn legal_moves(self) -> Squares {
        self.turn.map_or(Squares::NONE, |color| self.moves_of(color))
    }

    /// Where `color` could play if it were their turn.
    pub fn moves_of(self, color: Color) -> Squares {
        Squares(moves::legal(self.discs(color).0, self.discs(!color).0))
    }

    /// Places a disc for the side to move, and flips every line that it outflanks.
    pub fn play(self, square: Square) -> Result<Position, IllegalMove> {
        let color = self.turn.ok_or(IllegalMove::GameOver)?;
        if !self.empties().contains(square) {
            return Err(IllegalMove::Taken);
        }
        let flipped = Squares(moves::flips(self.discs(color).0, self.discs(!color).0, square));
        if flipped.is_empty() {
            return Err(IllegalMove::FlipsNothing);
        }
        let dark = self.dark ^ flipped;
        let light = self.light ^ flipped;
        Ok(match color {
            Color::Dark => Position::after_passes(dark | square.into(), light, !color),
            Color::Light => Position::after_passes(dark, light | square.into(), !color),
        })
    }

    /// Every legal move, with the position that it leads to.
    pub fn successors(self) -> impl Iterator<Item = (Square, Position)> {
        self.legal_moves().filter_map(move |square| Some((square, self.play(square).ok()?)))
    }

    /// The final score, once neither side can move.
    pub fn score(self) -> Option<Score> {
        self.turn.is_none().then(|| Score::from_discs(self.dark.len(), self.light.len()))
    }

    /// The one position that stands for all eight ways to turn or mirror this one.
    pub fn canonical(self) -> Position {
        Symmetry::all().map(|symmetry| self.transformed(symmetry)).fold(self, Position::min)
    }

    pub(crate) fn transformed(self, symmetry: Symmetry) -> Position {
        Position { dark: symmetry.squares(self.dark), light: symmetry.squares(self.light), ..self }
    }

    /// The 64 squares from a1 to h8: `X` for Dark, `O` for Light and `-` for empty.
    pub(crate) fn board_text(self) -> String {
        Square::all().map(|square| mark(self.disc_at(square))).collect()
    }
}

fn mark(color: Option<Color>) -> char {
    match color {
        Some(Color::Dark) => 'X',
        Some(Color::Light) => 'O',
        None => '-',
    }
}

/// Writes the 64 squares and the side to move, which is `-` once the game is over.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.board_text(), mark(self.turn))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::testing::{any_game, any_position, game, seeded, square, squares};

    /// The rule as a person applies it: walk out in each direction, one square at a time.
    fn walked_flips(position: Position, color: Color, from: Square) -> Squares {
        let directions = (-1..=1).flat_map(|across| (-1..=1).map(move |down| (across, down)));
        let lines = directions.filter(|&step| step != (0, 0)).map(|(across, down)| {
            let line = (1..8).map_while(|distance: i8| {
                Square::new(
                    from.column().checked_add_signed(across * distance)?,
                    from.row().checked_add_signed(down * distance)?,
                )
            });
            let run: Squares =
                line.clone().take_while(|&at| position.disc_at(at) == Some(!color)).collect();
            let closed = line
                .clone()
                .nth(run.count())
                .is_some_and(|end| position.disc_at(end) == Some(color));
            if closed { run } else { Squares::NONE }
        });
        lines.flatten().collect()
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_move_flips_exactly_the_lines_it_outflanks(position in any_position()) {
            let Some(color) = position.turn() else { return Ok(()) };
            for square in position.empties() {
                let flipped = walked_flips(position, color, square);
                prop_assert_eq!(position.legal_moves().contains(square), !flipped.is_empty());
                match position.play(square) {
                    Ok(after) => {
                        prop_assert_eq!(after.discs(color), position.discs(color) | flipped | square.into());
                        prop_assert_eq!(after.discs(!color), position.discs(!color) ^ flipped);
                    }
                    Err(why) => prop_assert_eq!((why, flipped), (IllegalMove::FlipsNothing, Squares::NONE)),
                }
            }
        }

        #[test]
        fn the_game_is_over_only_when_neither_side_can_move(game in any_game()) {
            let position = game.position();
            let stuck = Color::BOTH.iter().all(|&color| position.moves_of(color).is_empty());
            prop_assert_eq!(position.score().is_some(), stuck);
            prop_assert_eq!(position.legal_moves().is_empty(), stuck);
        }

        #[test]
        fn the_rules_are_the_same_in_every_orientation(position in any_position()) {
            for symmetry in Symmetry::all() {
                let turned = position.transformed(symmetry);
                prop_assert_eq!(turned.legal_moves(), symmetry.squares(position.legal_moves()));
                prop_assert_eq!(turned.canonical(), position.canonical());
            }
        }
    }

    #[test]
    fn the_start_is_crossed_with_light_on_the_long_diagonal() {
        assert_eq!(Position::START.discs(Color::Light), squares("d4 e5"));
        assert_eq!(Position::START.discs(Color::Dark), squares("e4 d5"));
        assert_eq!(Position::START.turn(), Some(Color::Dark));
    }

    #[test]
    fn flipped_discs_set_off_no_further_flips() {
        let position = Position::new(squares("e4 d6"), squares("d4 d5"), Color::Dark).unwrap();
        assert_eq!(position.play(square("c4")).unwrap().discs(Color::Light), squares("d5"));
    }

    #[test]
    fn a_line_does_not_wrap_round_the_edge() {
        let position = game("d3c3b3b2f5a3").position();
        assert_eq!(position.play(square("h2")), Err(IllegalMove::FlipsNothing));
    }

    #[test]
    fn empty_squares_go_to_the_winner_and_are_shared_in_a_draw() {
        let score = |dark, light| {
            Position::new(squares(dark), squares(light), Color::Dark).unwrap().score().unwrap()
        };
        assert_eq!(score("a1 a2", "h8").to_string(), "63-1");
        assert_eq!(score("a1", "h7 h8").to_string(), "1-63");
        assert_eq!(score("a1", "h8").to_string(), "32-32");
        assert_eq!(score("a1", "h8").winner(), None);
    }
}
