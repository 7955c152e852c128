//! A drill: one side's moves in an opening, for as long as the book goes on.

use fastrand::Rng;
use itertools::Itertools;

use crate::{
    club::archive::Continuations,
    engine::{BookChoice, BookVerdict, book_choices},
    reversi::{Color, Game, Position, Square, Symmetry},
};

/// A move is right if it gives up at most this many discs.
const TOLERANCE: u8 = 2;
/// Where the archive has games, it decides this share of the replies, and the book's values the rest.
const ARCHIVES_SHARE: f64 = 0.8;

pub fn is_right(verdict: BookVerdict) -> bool {
    verdict.loss <= TOLERANCE
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    pub line: Game,
    /// How many of the line's first moves are the opening that is being drilled.
    pub opening_moves: usize,
    /// The side of the person who is drilling.
    pub color: Color,
    /// Whether it asks one position that was due, and ends once that is answered.
    pub is_single: bool,
}

impl Drill {
    /// A drill of `opening`. If the book would have nothing to ask there, the drill begins as few moves
    /// earlier as it must.
    pub fn of(opening: &Game, color: Color) -> Drill {
        let can_ask = |position: Position| {
            position.turn() == Some(color) && !book_choices(position).is_empty()
        };
        let can_begin = |line: &Game| {
            let position = line.position();
            let mut replies = book_choices(position).into_iter().filter(|choice| choice.is_sound);
            can_ask(position) || replies.any(|reply| position.play(reply.square).is_ok_and(can_ask))
        };
        let mut earlier = (0..=opening.moves().len()).rev().map(|moves| opening.first(moves));
        let line = earlier.find(can_begin).unwrap_or_default();
        Drill { opening_moves: line.moves().len(), line, color, is_single: false }
    }

    pub fn opening(&self) -> Game {
        self.line.first(self.opening_moves)
    }

    pub fn is_bots_turn(&self) -> bool {
        self.line.position().turn() == Some(!self.color)
    }

    pub fn has_question(&self) -> bool {
        !self.is_bots_turn() && !book_choices(self.line.position()).is_empty()
    }

    /// Plays one of the book's replies, unless it has none. `archived` has the moves that the archive's
    /// games made here.
    pub(super) fn reply(&mut self, archived: &Continuations, rng: &mut Rng) {
        let position = self.line.position();
        let mut choices = book_choices(position);
        let goes_on = |choice: &BookChoice| {
            position.play(choice.square).is_ok_and(|next| !book_choices(next).is_empty())
        };
        // A drill asks at least one question.
        if self.line.moves().len() == self.opening_moves {
            choices.retain(goes_on);
        }
        if let Some(square) = draw(&choices, archived, rng) {
            self.line.play(square).expect("the book's moves are legal");
        }
    }
}

/// Draws a move at random, the likelier ones more often. By the book alone, each disc that a move gives
/// up halves its chance.
fn draw(choices: &[BookChoice], archived: &Continuations, rng: &mut Rng) -> Option<Square> {
    let by_value =
        |choice: &BookChoice| if choice.is_sound { 0.5f64.powf(choice.loss.into()) } else { 0.0 };
    let by_games = |choice: &BookChoice| {
        archived.get(&choice.square).map_or(0.0, |results| results.games as f64)
    };
    let follows_archive =
        choices.iter().any(|choice| by_games(choice) > 0.0) && rng.f64() < ARCHIVES_SHARE;
    let weights = choices
        .iter()
        .map(|choice| if follows_archive { by_games(choice) } else { by_value(choice) })
        .collect_vec();
    let mut left = rng.f64() * weights.iter().sum::<f64>();
    let drawn = weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    })?;
    Some(choices[drawn].square)
}

/// A line from the usual start, turned or mirrored so that its first move is f5. It also returns the
/// symmetry that does so. A position then has one place in the queue, however its games began.
pub(super) fn from_f5(line: &Game) -> (Game, Symmetry) {
    let f5 = Square::new(5, 4);
    let is_wanted = |&symmetry: &Symmetry| {
        let first = line.moves().first().map(|&first| symmetry.square(first));
        Position::START.transformed(symmetry) == Position::START && (first.is_none() || first == f5)
    };
    let symmetry = Symmetry::all().find(is_wanted).expect("the four first moves are alike");
    let mut turned = Game::default();
    for &square in line.moves() {
        turned.play(symmetry.square(square)).expect("a symmetry keeps a move legal");
    }
    (turned, symmetry)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        club::archive::Results,
        reversi::{
            Opening,
            testing::{game, square},
        },
    };

    #[test]
    fn every_opening_has_a_question_for_each_colour_whatever_the_bot_replies() {
        for (opening, color, seed) in itertools::iproduct!(Opening::ALL, Color::BOTH, 0..4) {
            let mut drill = Drill::of(&opening.game(), color);
            assert!(opening.game().moves().starts_with(drill.line.moves()));
            if drill.is_bots_turn() {
                drill.reply(&Continuations::new(), &mut Rng::with_seed(seed));
            }
            assert!(drill.has_question(), "{} as {color}", opening.name);
        }
    }

    #[test]
    fn better_replies_come_more_often_unless_the_archive_says_otherwise() {
        let choice = |name, loss| BookChoice { square: square(name), loss, is_sound: loss <= 4.0 };
        let choices = [choice("d6", 0.0), choice("f6", 2.0), choice("f4", 9.0)];
        let shares = |archived: &Continuations| {
            let mut rng = Rng::with_seed(1);
            let counts = (0..10_000).filter_map(|_| draw(&choices, archived, &mut rng)).counts();
            choices.map(|choice| (counts.get(&choice.square).unwrap_or(&0) + 200) / 400 * 4)
        };
        assert_eq!(shares(&Continuations::new()), [80, 20, 0]);
        let only_f4 = [(square("f4"), Results { games: 7, ..Results::default() })];
        assert_eq!(shares(&only_f4.into()), [16, 4, 80]);
    }

    #[test]
    fn a_line_is_kept_as_it_would_be_from_f5() {
        for tiger in ["f5d6c3d3c4", "e6f4c3c4d3", "d3c5f6f5e6", "c4e3f6e6f5"] {
            assert_eq!(from_f5(&game(tiger)).0, game("f5d6c3d3c4"));
        }
    }
}
