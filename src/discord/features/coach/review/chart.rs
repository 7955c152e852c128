//! The chart in a review's summary, which shows who was ahead after each move.

use itertools::Itertools;

use crate::{
    club::coach::Analysis,
    discord::message::{File, Look, words::signed},
    engine::{Graded, Review},
    render::{Swings, swings_png},
    reversi::Color,
    text::text,
};

/// How many of the graded moves come before the values become exact, or `None` if no value is
/// exact. The assessments are kept with the last move first.
pub fn exact_from(review: &Review) -> Option<usize> {
    let exact = review.assessments.iter().take_while(|assessment| assessment.grade.exact).count();
    (exact > 0).then(|| review.assessments.len() - exact)
}

/// Draws Dark's lead through the game, with the key moves marked.
pub fn chart(
    analysis: &Analysis,
    key_moves: &[Graded],
    Look { language, theme, .. }: Look,
) -> File {
    let review = &analysis.review;
    let graded = analysis.review.graded();
    let for_dark =
        |graded: &Graded, value: i32| if graded.turn.color == Color::Dark { value } else { -value };
    // This is Dark's lead before each move and after the last. A hidden move leaves a gap.
    let mut leads = vec![None; review.length() + 1];
    for shown in &graded {
        leads[shown.number - review.dealt - 1] = Some(for_dark(shown, shown.grade.value.into()));
        if shown.number == review.game.moves().len() {
            leads[review.length()] = Some(for_dark(shown, shown.value_played()));
        }
    }
    let samples = (review.dealt..).zip(&leads).filter(|(number, _)| number % 5 == 0);
    let samples = samples.filter_map(|(number, &lead)| Some((number, lead?)));
    let samples = samples
        .map(|(number, lead)| text!(language, "review-alt-sample", number, lead = signed(lead)))
        .join(", ");
    // A move is marked at the position that it led to or, if that one is hidden, at the position in
    // which it was played.
    let place_of_badge = |after: usize| if leads[after].is_some() { after } else { after - 1 };
    let swings = Swings {
        first_move: review.dealt,
        leads: leads.iter().map(|&lead| Some(lead? as f32)).collect(),
        exact_from: exact_from(review).filter(|&first| first > 0),
        marked: key_moves
            .iter()
            .map(|graded| place_of_badge(graded.number - review.dealt))
            .collect(),
    };
    File {
        name: format!("review-{}-{}.png", analysis.id, analysis.thoroughness as u8),
        bytes: swings_png(&swings, theme),
        alt_text: text!(language, "review-alt", samples),
        in_text: Some(String::new()),
    }
}
