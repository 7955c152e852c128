//! Guesses at a game in a chat message that the exact reader refuses. A guess is worth making
//! because whoever asks cannot edit that message.

use itertools::Itertools;

use crate::reversi::{Game, Square};

/// The shortest game that is guessed at. Fewer moves could be mere talk about squares.
const FEWEST_MOVES: usize = 4;
/// How many squares the other words may mention, as in "was e7 better than d7?".
const MOST_MENTIONED: usize = 2;

/// Plays the longest run of moves, if the other words mention only a square or two. Failing that,
/// it plays every square in order. The result is a guess, so the caller has to be told what was
/// read.
pub fn guess(text: &str) -> Option<Game> {
    let words = text.split(|mark: char| !mark.is_alphanumeric());
    let words = words.filter(|word| !word.chars().all(|mark| mark.is_ascii_digit())).map(squares);
    let runs = words.chunk_by(Option::is_some);
    let runs: Vec<Vec<Square>> =
        runs.into_iter().map(|(_, run)| run.flatten().flatten().collect()).collect();
    let longest = runs.iter().max_by_key(|run| run.len())?;
    let all = runs.concat();
    let is_alone = all.len() - longest.len() <= MOST_MENTIONED;
    if is_alone && let Some(game) = play(longest) {
        return Some(game);
    }
    play(&all)
}

/// The squares in a word such as `f5` or `f5d6`, or `None` if it has anything else in it.
fn squares(word: &str) -> Option<Vec<Square>> {
    word.as_bytes().chunks(2).map(|name| str::from_utf8(name).ok()?.parse().ok()).collect()
}

fn play(moves: &[Square]) -> Option<Game> {
    if moves.len() < FEWEST_MOVES {
        return None;
    }
    let mut game = Game::default();
    for &square in moves {
        game.play(square).ok()?;
    }
    Some(game)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::{
        Position,
        testing::{random_game, seeded},
    };

    #[test]
    fn moves_told_in_a_sentence_are_a_game_and_talk_about_squares_is_not() {
        let read = |text| guess(text).map(|game| game.transcript());
        assert_eq!(read("I played f5, he played D6, then c3 and d3").as_deref(), Some("f5d6c3d3"));
        assert_eq!(read("f5 d6 c3 d3 then c4 f4 f6 f3").as_deref(), Some("f5d6c3d3c4f4f6f3"));
        for text in
            ["", "is f5 better than d6?", "a1 a8 h1 h8 are corners", "f5 d6 c3 d3 z9 f4 f6 f3"]
        {
            assert_eq!(read(text), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_question_about_a_square_changes_nothing(moves in 4..=60usize, seed in any::<u64>(), asked in 0..64u32, spaced in any::<bool>()) {
            let game = random_game(Position::START, moves, seed);
            let asked = Square::from_index(asked);
            let written = game.moves().iter().join(if spaced { " " } else { "" });
            for text in [format!("{written} was {asked} a mistake?"), format!("why is {asked} bad here?\n{written}")] {
                prop_assert_eq!(guess(&text), Some(game.clone()));
            }
        }
    }
}
