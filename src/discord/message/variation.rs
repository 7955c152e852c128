//! All that an analysis board knows, in few enough characters for a button's id.

use serde::{Deserialize, Serialize};

use crate::reversi::{Color, Game, Position, Square, Squares};

/// Each digit stands for a square, a count of moves, or six bits of a position.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// One of these comes before an unusual starting position. The first says that Dark moves first,
/// and the second that Light does.
const SIDES: [char; 2] = ['.', ','];

/// A line of play, and how much of it is on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Variation {
    line: Game,
    shown: usize,
}

impl Variation {
    pub fn new(line: Game, shown: usize) -> Variation {
        Variation { shown: shown.min(line.moves().len()), line }
    }

    pub fn whole(line: Game) -> Variation {
        Variation::new(line, usize::MAX)
    }

    pub fn line(&self) -> &Game {
        &self.line
    }

    /// How many of the line's moves are on the board.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// The part of the line that is on the board.
    pub fn so_far(&self) -> Game {
        self.line.first(self.shown)
    }

    /// The variation so many moves on or back, or as far as the line goes.
    pub fn stepped(&self, moves: isize) -> Variation {
        Variation::new(self.line.clone(), self.shown.saturating_add_signed(moves))
    }

    /// This game, shown where `other` leaves it or, if `other` has not left it yet, at the same move.
    pub fn where_left_by(&self, other: &Variation) -> Variation {
        let pairs = self.line.moves().iter().zip(&other.line.moves()[..other.shown]);
        Variation::new(self.line.clone(), pairs.take_while(|(one, two)| one == two).count())
    }

    pub fn has_moves(&self) -> bool {
        !self.line.moves().is_empty()
    }

    /// The variation with `moves` played. The rest of the line is kept for as long as they follow
    /// it.
    pub fn after(&self, moves: &[Square]) -> Variation {
        if self.line.moves()[self.shown..].starts_with(moves) {
            return self.stepped(moves.len() as isize);
        }
        let mut line = self.so_far();
        for &square in moves {
            if line.play(square).is_err() {
                break;
            }
        }
        Variation::whole(line)
    }
}

/// Writes one digit for how many moves are shown, and then one for each move. An unusual starting
/// position follows, as one of `SIDES` and then Dark's and Light's discs.
impl From<Variation> for String {
    fn from(Variation { line, shown }: Variation) -> String {
        let digit = |value: usize| char::from(DIGITS[value % DIGITS.len()]);
        let moves = line.moves().iter().map(|square| square.index());
        let mut text: String = [shown].into_iter().chain(moves).map(digit).collect();
        let start = line.start();
        if start != Position::START {
            let [dark, light] = Color::BOTH.map(|color| u128::from(start.discs(color).0));
            text.push(SIDES[start.turn().unwrap_or(Color::Dark) as usize]);
            let both = dark << 64 | light;
            for bit in (0..u128::BITS).step_by(6).rev() {
                text.push(digit((both >> bit) as usize));
            }
        }
        text
    }
}

impl TryFrom<String> for Variation {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Variation, &'static str> {
        read(&text).ok_or("no line of play")
    }
}

fn read(text: &str) -> Option<Variation> {
    let values = |text: &str| -> Option<Vec<usize>> {
        text.bytes().map(|digit| DIGITS.iter().position(|&known| known == digit)).collect()
    };
    let (moves, start) = match text.split_once(SIDES) {
        None => (text, Position::START),
        Some((moves, discs)) => {
            let both =
                values(discs)?.into_iter().fold(0u128, |bits, value| bits << 6 | value as u128);
            let next = if text.contains(SIDES[0]) { Color::Dark } else { Color::Light };
            (moves, Position::new(Squares((both >> 64) as u64), Squares(both as u64), next)?)
        }
    };
    let values = values(moves)?;
    let (&shown, moves) = values.split_first()?;
    let mut line = Game::new(start);
    for &index in moves {
        line.play(Square::from_index(index as u32)).ok()?;
    }
    Some(Variation::new(line, shown))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        discord::message::ButtonId,
        reversi::testing::{any_position, game, random_game, seeded},
    };

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_variation_is_read_back_from_an_id_that_fits(start in any_position(), seed: u64, shown in 0..64usize) {
            let two_discs = Position::new(Squares(1 << 27), Squares(1 << 28), Color::Light).unwrap();
            for start in [start, Position::START, two_discs] {
                let variation = Variation::new(random_game(start, 64, seed), shown);
                prop_assert_eq!(read(&String::from(variation.clone())), Some(variation.clone()));
                prop_assert!(ButtonId::BackToGame(variation.clone()).write().len() <= 100);
                prop_assert!(ButtonId::Explore(variation, 9).write().len() <= 100);
            }
        }

        #[test]
        fn any_text_is_refused_or_is_a_legal_line(text in "[A-Za-z0-9.,_é-]{0,90}") {
            prop_assert!(read(&text).is_none_or(|variation| variation.so_far().turns().count() == variation.shown));
        }
    }

    #[test]
    fn a_move_keeps_the_rest_of_the_line_only_if_it_follows_it() {
        let first = Variation::new(game("f5d6c3"), 1);
        let to_the_end = |line: &str| first.after(&game(line).moves()[1..]).stepped(9).so_far();
        assert_eq!([to_the_end("f5d6"), to_the_end("f5f6")], [game("f5d6c3"), game("f5f6")]);
    }
}
