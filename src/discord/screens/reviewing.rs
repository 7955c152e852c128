//! The screens of a review.

use itertools::{Itertools, iproduct};

use super::samples::*;
use crate::{
    club::{
        AnalysisId, GameId,
        coach::{Analysis, Contestant, Perspective, Reading},
        game::{Sides, Strength},
    },
    discord::{
        features::coach::review::{
            self, details, lesson, progress, retry,
            step::{self, Shown},
        },
        message::{Look, Message},
    },
    engine::{Assessment, Grade, Level, Review, RunnerUp, Thoroughness},
    guide::coaching::Takeaway,
    reversi::{Color, Game, testing::square},
    text::Language,
};

pub fn screens(look: Look) -> Vec<Message> {
    [lessons, other_first_screens, second_tries, figures].map(|screens| screens(look)).concat()
}

/// Dark's reading of made-up grades for a game: `grade` gives a move's value and loss by its index.
fn reading(game: &Game, exact_from: usize, grade: impl Fn(usize) -> (i8, u8)) -> Reading {
    let assessments = game.turns().enumerate().map(|(index, turn)| {
        let (value, loss) = grade(index);
        let other = turn.before.legal_moves().find(|&square| square != turn.square);
        let better = other.filter(|_| loss > 0);
        let best = better.unwrap_or(turn.square);
        let is_exact = index >= exact_from;
        Assessment {
            grade: Grade { best, value, loss: better.map_or(0, |_| loss), exact: is_exact },
            line: vec![best],
            played_line: Vec::from_iter(better.map(|_| turn.square)),
            is_book: index < 2,
            stake: 8,
            ending_work: 0,
            runner_up: other.map(|other| RunnerUp { gap: value, is_exact, line: vec![other] }),
        }
    });
    let assessments = assessments.collect_vec().into_iter().rev().collect();
    let review = Review { assessments, ..Review::new(game.clone(), 0) };
    let analysis = Analysis {
        id: AnalysisId(1),
        thoroughness: Thoroughness::Plain,
        review,
        hidden_for: Default::default(),
    };
    // This name has more words than a sentence uses, and is twice as long once it is escaped.
    let opponent = Contestant::Named("******* ******* ******* ********".into());
    Reading {
        analysis,
        perspective: Perspective { color: Some(Color::Dark), ..Perspective::default() },
        contestants: Sides { dark: Contestant::Bot(Strength::Named(Level::Easy)), light: opponent },
        winner: None,
        wants_details_first: false,
    }
}

fn with_hidden(mut reading: Reading, moves: impl IntoIterator<Item = usize>) -> Reading {
    reading.analysis.review.hidden.extend(moves);
    reading.analysis.hidden_for.extend((1_000_000..1_000_020).map(GameId));
    reading
}

fn without_side(reading: &Reading) -> Reading {
    Reading { perspective: Perspective::default(), ..reading.clone() }
}

/// A lesson and a word of praise for every reason, with each last line that they can have.
fn lessons(look: Look) -> Vec<Message> {
    let game = find_game(6, |_| true);
    let readings = [
        reading(&game, 0, |_| (4, 8)),
        reading(&game, 0, |_| (0, 8)),
        reading(&game, 0, |_| (8, 8)),
        reading(&game, 0, |_| (-30, 8)),
        reading(&game, 9, |_| (8, 8)),
        reading(&game, 9, |_| (0, 20)),
        with_hidden(reading(&game, 9, |_| (8, 8)), [1]),
    ];
    let mut screens = Vec::new();
    for (reading, comparison) in iproduct!(&readings, comparisons()) {
        let graded = reading.analysis.review.graded().into_iter().find(|graded| graded.number == 3);
        let takeaway = Takeaway { graded: graded.unwrap(), comparison };
        screens.extend([
            lesson::teach(reading, &takeaway, 0, 3, look),
            lesson::praise(reading, &takeaway, look),
        ]);
    }
    screens
}

#[test]
fn a_weak_players_lesson_writes_out_both_lines_only_if_it_has_no_reason() {
    let mut reading = reading(&find_game(6, |_| true), 9, |_| (0, 8));
    for assessment in &mut reading.analysis.review.assessments {
        assessment.line.extend(["a1", "a2"].map(square));
        assessment.played_line.extend(["h1", "h2"].map(square));
    }
    for comparison in comparisons() {
        let has_no_reason = comparison.reason.is_none();
        let graded = reading.analysis.review.graded().into_iter().find(|graded| graded.number == 3);
        let takeaway = Takeaway { graded: graded.unwrap(), comparison };
        let look = Look::new(Language::default(), Default::default());
        let text = lesson::teach(&reading, &takeaway, 0, 3, look).text;
        assert_eq!(text.contains(": h1 h2\n") && text.contains(": a1 a2"), has_no_reason, "{text}");
    }
}

#[test]
fn a_strong_players_lesson_gives_the_cost_and_both_lines_beside_its_reason() {
    let one_slip = |index| (0, if index == 2 { 8 } else { 0 });
    let mut reading = reading(&find_game(30, |_| true), 40, one_slip);
    for assessment in &mut reading.analysis.review.assessments {
        assessment.line.push(square("a1"));
        assessment.played_line.push(square("h1"));
    }
    let graded = reading.analysis.review.graded()[2];
    let comparison = comparisons().into_iter().find(|comparison| comparison.reason.is_some());
    let takeaway = Takeaway { graded, comparison: comparison.unwrap() };
    let look = Look::new(Language::default(), Default::default());
    let text = lesson::teach(&reading, &takeaway, 0, 1, look).text;
    for part in ["about 8 discs better", ": h1\n", ": a1"] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn a_lesson_has_at_most_60_words_in_every_language() {
    for language in Language::all() {
        for lesson in lessons(Look::new(language, Default::default())) {
            assert!(lesson.text.split_whitespace().count() <= 60, "{}", lesson.text);
        }
    }
}

fn other_first_screens(look: Look) -> Vec<Message> {
    let game = find_game(60, |_| true);
    let flawless = reading(&game, 0, |_| (0, 0));
    let mut begun = flawless.clone();
    begun.analysis.review.assessments.clear();
    let mut deepening = begun.clone();
    deepening.analysis.thoroughness = Thoroughness::Deep;
    let readings = [without_side(&flawless), flawless, begun, deepening];
    let screens = readings.iter().map(|reading| review::first_screen(reading, look));
    screens.chain([progress::guessed(look.language, &game)]).collect()
}

fn second_tries(look: Look) -> Vec<Message> {
    let reading = reading(&find_game(6, |_| true), 0, |_| (4, 8));
    let verdicts =
        retries().into_iter().map(|tried| retry::verdict(&reading, 3, square("f5"), &tried, look));
    verdicts.chain([retry::question(&reading, 3, look)]).collect()
}

fn figures(look: Look) -> Vec<Message> {
    let whole = find_game(60, |game| game.turns().any(|turn| turn.before.legal_moves().len() == 1));
    let drawn =
        find_game(60, |game| game.position().score().is_some_and(|score| score.winner().is_none()));
    let mixed = reading(&whole, 30, |index| [(0, 0), (4, 8), (4, 4), (0, 4), (-4, 0)][index % 5]);
    let mut deep = mixed.clone();
    deep.analysis.thoroughness = Thoroughness::Deep;
    let concealed = with_hidden(mixed.clone(), (1..=7).chain([20, 22]).chain(40..=46));
    let all = [
        concealed.clone(),
        without_side(&mixed),
        deep,
        reading(&whole, 0, |_| (0, 0)),
        reading(&whole, 99, |index| (0, if index % 2 == 0 { 1 } else { 0 })),
        reading(&drawn, 0, |index| if index == 40 { (4, 4) } else { (0, 0) }),
        reading(&whole.first(20), 0, |_| (4, 12)),
        reading(&whole, 0, |index| if index < 21 { (4, 12) } else { ([-4, 4][index % 2], 0) }),
        reading(&whole, 0, |index| [(4, 8), (40, 1)][index % 2]),
    ];
    let mut screens = all.iter().map(|reading| details::view(reading, look)).collect_vec();
    screens.push(step::hidden_move(&concealed.analysis, 20, look));
    for (graded, shown) in
        iproduct!(mixed.analysis.review.graded(), [Shown::BestLine, Shown::PlayedLine])
    {
        screens.push(step::one_move(&mixed, &graded, shown, look));
    }
    screens
}

#[test]
fn nothing_in_a_review_depends_on_the_grades_of_its_hidden_moves() {
    let look = Look::new(Default::default(), Default::default());
    let whole = find_game(60, |_| true);
    let seen = |reading: &Reading| {
        let graded = reading.analysis.review.graded();
        let steps =
            graded.iter().map(|graded| step::one_move(reading, graded, Shown::BestLine, look));
        let lessons = (0..3).map(|rank| lesson::mistake(reading, rank, look));
        let won = lesson::first(&Reading { winner: Some(Color::Dark), ..reading.clone() }, look);
        let screens = steps.chain(lessons).chain([won, details::view(reading, look)]);
        let pictures =
            |screen: &Message| screen.files.iter().map(|file| file.bytes.clone()).collect_vec();
        screens.map(|screen| (screen.body(), pictures(&screen))).collect_vec()
    };
    for hidden in [1..=7, 25..=31, 54..=60] {
        let graded = reading(&whole, 30, |index| [(0, 0), (4, 8), (4, 4), (0, 4)][index % 4]);
        let graded = with_hidden(graded, hidden.clone());
        let mut regraded = graded.clone();
        for number in hidden {
            let assessment = &mut regraded.analysis.review.assessments[60 - number];
            assessment.grade = Grade { value: 60, loss: 100, ..assessment.grade };
            assessment.stake = 100;
            assessment.line.clear();
        }
        assert!(seen(&graded) == seen(&regraded));
    }
}
