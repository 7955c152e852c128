//! The first set of lessons: from the rules to parity.

use crate::{
    guide::{
        diagram::at,
        shapes::{corners_offered, frontier, region, replies},
    },
    reversi::{Game, Position, Square, Squares, Turn},
};

pub struct Lesson {
    /// The lesson's name in the catalogue.
    pub key: &'static str,
    pub(in crate::guide) moves: &'static str,
    /// The wrong squares to offer beside the answer. Without them, the legal moves are offered.
    decoys: Option<&'static str>,
    pub(in crate::guide) answer: &'static str,
    effect: fn(Turn) -> Effect,
}

/// What a move does, as far as one lesson is concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    TrapsNothing,
    Flips(u8),
    /// The move leaves the opponent this many moves.
    Leaves(u8),
    TakesCorner,
    CanBeFlipped,
    /// The move offers the opponent this corner, or none.
    Offers(Option<Square>),
    Frontier(u8),
    LastInRegion,
    OpensPair,
}

pub static FIRST_LESSONS: [Lesson; 8] = [
    Lesson {
        key: "outflanking",
        moves: "",
        decoys: Some("c3 d6 f4"),
        answer: "d3",
        effect: |turn| Effect::Flips(turn.flipped().len()),
    },
    Lesson {
        key: "many-lines",
        moves: "c4c3d3e3f3c5c2f4",
        decoys: None,
        answer: "c6",
        effect: |turn| Effect::Flips(turn.flipped().len()),
    },
    Lesson {
        key: "passing",
        moves: "d3c5d6e3b5a5b4c3a3c7b6a7",
        decoys: None,
        answer: "b7",
        effect: |turn| Effect::Leaves(replies(turn)),
    },
    Lesson {
        key: "corners",
        moves: "c4c3c2d6c6c5e6c1b2f7e7a2",
        decoys: None,
        answer: "a1",
        effect: |turn| {
            if Squares::CORNERS.contains(turn.square) {
                Effect::TakesCorner
            } else {
                Effect::CanBeFlipped
            }
        },
    },
    Lesson {
        key: "x-squares",
        moves: "d3c5b6b5e6f3f5a7c6d7c8e8",
        decoys: None,
        answer: "a5",
        effect: |turn| Effect::Offers(corners_offered(turn).next()),
    },
    Lesson {
        key: "mobility",
        moves: "e6f4e3f2e2d6c6e1f3d7f5g4e8d8",
        decoys: None,
        answer: "c8",
        effect: |turn| Effect::Leaves(replies(turn)),
    },
    Lesson {
        key: "frontier",
        moves: "e6f6f5f4f3d6c6b6g5e3f7g6h5h6h7c5",
        decoys: None,
        answer: "c4",
        effect: |turn| Effect::Frontier(frontier(turn)),
    },
    Lesson {
        key: "parity",
        moves: "f5f6f7g7c4f8h8h6f4g4d3e3b5e6h4c3c2g8d7d2d6b3a4f3f2a3e2g2b4e1g3b1h1h5c5c8e7g6d1g1h3c1d8h7h2c6b6a5g5a2b2a1b7e8c7b8a8",
        decoys: None,
        answer: "f1",
        effect: |turn| {
            if region(turn).len() == 1 { Effect::LastInRegion } else { Effect::OpensPair }
        },
    },
];

impl Lesson {
    pub fn position(&self) -> Position {
        self.moves.parse().map_or(Position::START, |game: Game| game.position())
    }

    /// The lesson's game, with the answer played.
    pub fn answered(&self) -> Game {
        format!("{}{}", self.moves, self.answer).parse().unwrap_or_default()
    }

    pub fn choices(&self) -> Squares {
        self.decoys.map_or(self.position().legal_moves(), |decoys| at(decoys) | at(self.answer))
    }

    pub fn is_answer(&self, square: Square) -> bool {
        at(self.answer).contains(square)
    }

    pub fn effect_of(&self, square: Square) -> Effect {
        Turn::new(self.position(), square).map_or(Effect::TrapsNothing, self.effect)
    }

    /// Light's move to the corner that `square` gives away, in a lesson that is about that.
    pub fn corner_taken_after(&self, square: Square) -> Option<Turn> {
        let Effect::Offers(Some(corner)) = self.effect_of(square) else { return None };
        Turn::new(self.position().play(square).ok()?, corner).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Cancel, Effort, score_moves},
        reversi::{Color, testing::square},
    };

    #[test]
    fn each_exercise_is_darks_and_only_its_answer_does_the_task() {
        let effects = [
            Effect::Flips(1),
            Effect::Flips(5),
            Effect::Leaves(0),
            Effect::TakesCorner,
            Effect::Offers(None),
            Effect::Leaves(3),
            Effect::Frontier(7),
            Effect::LastInRegion,
        ];
        for (lesson, effect) in FIRST_LESSONS.iter().zip(effects) {
            assert_eq!(lesson.position().turn(), Some(Color::Dark));
            assert!(lesson.choices().len() > 1);
            let doing_it: Squares =
                lesson.choices().filter(|&square| lesson.effect_of(square) == effect).collect();
            assert_eq!(doing_it, at(lesson.answer), "{}", lesson.key);
        }
    }

    #[test]
    fn each_x_square_in_its_exercise_throws_away_a_lead() {
        let scored =
            score_moves(FIRST_LESSONS[4].position(), Effort::HINT, &Cancel::default()).unwrap();
        let (best, others) = scored.split_first().unwrap();
        assert!(FIRST_LESSONS[4].is_answer(best.square) && best.value > 0.0);
        for other in others {
            assert!(Squares::X_SQUARES.contains(other.square) && other.value < 0.0, "{other:?}");
        }
    }

    #[test]
    fn the_parity_exercise_is_won_only_by_its_answer() {
        let scored =
            score_moves(FIRST_LESSONS[7].position(), Effort::HINT, &Cancel::default()).unwrap();
        assert!(scored[0].square == square("f1") && scored[0].value > 0.0 && scored[1].value < 0.0);
        for (opened, after) in
            FIRST_LESSONS[7].position().successors().filter(|&(opened, _)| opened != square("f1"))
        {
            assert!(
                after
                    .moves_of(Color::Light)
                    .any(|last| Squares::from(opened).neighbors().contains(last))
            );
        }
    }
}
