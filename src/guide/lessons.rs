//! A first lesson: one-move exercises, in each of which the learner is Dark.

use super::{
    diagram::at,
    reason::{corners_offered, frontier, region, replies},
};
use crate::reversi::{Game, Position, Square, Squares, Turn};

pub struct Lesson {
    pub title: &'static str,
    pub task: &'static str,
    pub(super) moves: &'static str,
    /// Squares on offer besides the legal moves.
    decoys: Option<&'static str>,
    pub(super) answer: &'static str,
    /// What a move does, as far as this lesson is concerned.
    effect: fn(Turn) -> String,
    pub moral: &'static str,
}

pub static LESSONS: [Lesson; 8] = [
    Lesson {
        title: "Outflanking",
        task: "You are Dark. You move by placing a disc so that light discs are trapped in a straight line between it and another \
            of yours. They then flip to your colour.\n\n**Only one of the labelled squares traps anything. Tap its button.**",
        moves: "",
        decoys: Some("c3 d6 f4"),
        answer: "d3",
        effect: flips,
        moral: "d4 lay between your new disc and d5. Every move must outflank like this. The gold ring marks the last move, and a diamond each disc that it flipped.",
    },
    Lesson {
        title: "Many lines at once",
        task: "Lines run across, up and down, and diagonally, and one move flips every line that it closes.\n\n\
            **Find the move that flips five discs.**",
        moves: "c4c3d3e3f3c5c2f4",
        decoys: None,
        answer: "c6",
        effect: flips,
        moral: "Only lines from the disc you placed count: flipped discs don't flip others. Whoever has more discs at the end wins.",
    },
    Lesson {
        title: "Passing",
        task: "A player who can't outflank anything has to pass, and the other moves again.\n\n**Leave Light with no move.**",
        moves: "d3c5d6e3b5a5b4c3a3c7b6a7",
        decoys: None,
        answer: "b7",
        effect: leaves,
        moral: "Light has to pass. When neither side can move, the game ends.",
    },
    Lesson {
        title: "Corners",
        task: "Most discs can be flipped back, so flipping many means little until the end.\n\n\
            **Play the one disc that can never be flipped.**",
        moves: "c4c3c2d6c6c5e6c1b2f7e7a2",
        decoys: None,
        answer: "a1",
        effect: |turn| {
            if Squares::CORNERS.contains(turn.square) {
                "takes a corner"
            } else {
                "has squares on both sides, so it can be outflanked"
            }
            .into()
        },
        moral: "Nothing can get behind a corner, and discs that join it along an edge are safe too.",
    },
    Lesson {
        title: "X-squares",
        task: "The squares that touch a corner diagonally are X-squares. A disc there gives your opponent something to jump over.\n\n\
            **Find the move that doesn't give Light a corner.**",
        moves: "c4c5e6c3b6c6b2a7c7d8c8b8a6a5d6e7f3f4d7",
        decoys: None,
        answer: "f2",
        effect: |turn| {
            corners_offered(turn).next().map_or("offers no corner".into(), |corner| {
                format!("lets Light take the {corner} corner")
            })
        },
        moral: "Stay off an X-square while its corner is empty.",
    },
    Lesson {
        title: "Mobility",
        task: "A player with few moves soon has to play a bad one. So look at what a move gives your opponent.\n\n\
            **Leave Light the fewest moves.**",
        moves: "e6f4e3f2e2d6c6e1f3d7f5g4e8d8",
        decoys: None,
        answer: "c8",
        effect: leaves,
        moral: "A quiet move flips little and opens nothing up. It is usually the best kind.",
    },
    Lesson {
        title: "The frontier",
        task: "Your frontier is your discs that touch an empty square. They are what your opponent moves against.\n\n\
            **Keep your frontier as short as you can.**",
        moves: "e6f6f5f4f3d6c6b6g5e3f7g6h5h6h7c5",
        decoys: None,
        answer: "c4",
        effect: |turn| format!("leaves you {} frontier discs", frontier(turn)),
        moral: "Flip inner discs, and leave your opponent's walls standing.",
    },
    Lesson {
        title: "Parity",
        task: "At the end the empty squares form regions, and whoever moves last in a region keeps what they flip.\n\n\
            **Play where you get the last move, and win.**",
        moves: "f5f6f7g7c4f8h8h6f4g4d3e3b5e6h4c3c2g8d7d2d6b3a4f3f2a3e2g2b4e1g3b1h1h5c5c8e7g6d1g1h3c1d8h7h2c6b6a5g5a2b2a1b7e8c7b8a8",
        decoys: None,
        answer: "f1",
        effect: |turn| {
            if region(turn) == 1 {
                "is the last move in its region"
            } else {
                "opens a region of two, so Light gets the last move there"
            }
            .into()
        },
        moral: "Play into odd regions, and let your opponent open the even ones.",
    },
];

fn flips(turn: Turn) -> String {
    format!("flips {}", plural(turn.flipped().len(), "disc"))
}

fn leaves(turn: Turn) -> String {
    format!("leaves Light {}", plural(replies(turn), "move"))
}

fn plural(count: u8, noun: &str) -> String {
    match count {
        0 => format!("no {noun}"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

impl Lesson {
    pub fn position(&self) -> Position {
        self.moves.parse().map_or(Position::START, |game: Game| game.position())
    }

    pub fn choices(&self) -> Squares {
        self.decoys.map_or(self.position().legal_moves(), |decoys| at(decoys) | at(self.answer))
    }

    pub fn is_answer(&self, square: Square) -> bool {
        at(self.answer).contains(square)
    }

    /// What playing `square` does, as a sentence.
    pub fn explain(&self, square: Square) -> String {
        match Turn::new(self.position(), square) {
            Ok(turn) => format!("{square} {}.", (self.effect)(turn)),
            Err(_) => format!(
                "{square} traps nothing: no line from it runs over a light disc to a dark one."
            ),
        }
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
            "flips 1 disc",
            "flips 5 discs",
            "no move",
            "takes a corner",
            "no corner",
            "Light 3 moves",
            "7 frontier",
            "is the last move",
        ];
        for (lesson, effect) in LESSONS.iter().zip(effects) {
            assert_eq!(lesson.position().turn(), Some(Color::Dark));
            assert!(lesson.choices().len() > 1);
            let doing_it: Squares = lesson
                .choices()
                .filter(|&square| lesson.explain(square).contains(effect))
                .collect();
            assert_eq!(doing_it, at(lesson.answer), "{}", lesson.title);
        }
    }

    #[test]
    fn the_parity_exercise_is_won_only_by_its_answer() {
        let scored = score_moves(LESSONS[7].position(), Effort::HINT, &Cancel::default()).unwrap();
        assert!(scored[0].square == square("f1") && scored[0].value > 0.0 && scored[1].value < 0.0);
        for (opened, after) in
            LESSONS[7].position().successors().filter(|&(opened, _)| opened != square("f1"))
        {
            assert!(
                after
                    .moves_of(Color::Light)
                    .any(|last| Squares::from(opened).neighbors().contains(last))
            );
        }
    }
}
