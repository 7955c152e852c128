//! `Try it again`: a second try at a move of a review.

use super::{lesson, players::name, step::details_button};
use crate::{
    club::{
        AnalysisId, Outcome, Refusal,
        coach::{self, Reading, actions::reading},
    },
    discord::{
        interaction::Interaction,
        message::{Button, ButtonId, Look, MOST_ROWS, Message, ReviewButton, words::disc},
        shared::{retries, scoring},
    },
    engine::Graded,
    guide::coaching::{Improvement, Retry},
    render::Scene,
    reversi::Square,
    text::text,
};

/// The move with this number, unless it is hidden from the reader.
fn graded_move(reading: &Reading, number: usize) -> Option<Graded<'_>> {
    reading.analysis.review.graded().into_iter().find(|graded| graded.number == number)
}

/// Sets the position before a move, with a button for each legal one.
pub fn question(reading: &Reading, number: usize, look: Look) -> Message {
    let language = look.language;
    let id = reading.analysis.id;
    let Some(Graded { turn, .. }) = graded_move(reading, number) else {
        return lesson::first(reading, look);
    };
    let text =
        text!(language, "retry-question", disc = disc(turn.color), number, played = turn.square);
    let scene = Scene::of(&reading.analysis.review.game.first(number - 1)).with_legal_moves();
    let choice = |square| {
        Button::for_move(square, ButtonId::Review(id, ReviewButton::Retry(number, Some(square))))
    };
    look.show(Message::private(text), &format!("retry-{id}-{number}"), &scene).moves(
        language,
        turn.before.legal_moves(),
        MOST_ROWS,
        choice,
    )
}

/// Judges `square` as the move with this number.
pub async fn judge(
    interaction: &Interaction,
    id: AnalysisId,
    number: usize,
    square: Square,
) -> Outcome<()> {
    interaction.admit_search()?;
    let reading = reading::reopen(interaction.db(), &interaction.caller, id).await?;
    let turn = graded_move(&reading, number).ok_or(Refusal::Forgotten)?.turn;
    let so_far = reading.analysis.review.game.first(number - 1);
    let guard = coach::allow_values(interaction.db(), &interaction.caller, &so_far, None).await?;
    let scored = scoring::lines(interaction, turn.before, &guard).await?;
    let retry =
        Retry::judge(turn.before, &scored, turn.square, square).ok_or(Refusal::Forgotten)?;
    let look = interaction.look().await?;
    interaction.replace(verdict(&reading, number, turn.square, &retry, look)).await;
    Ok(())
}

/// Words the verdict on a try at move `number`, where the game had `played`.
pub fn verdict(
    reading: &Reading,
    number: usize,
    played: Square,
    retry: &Retry,
    look: Look,
) -> Message {
    let language = look.language;
    let analysis = &reading.analysis;
    let button = |key, id| Button::new(text!(language, key), ButtonId::Review(analysis.id, id));
    let is_right = retry.improvement == Improvement::Best;
    let tried = if is_right { retry.comparison.better } else { retry.comparison.worse };
    let again = button("button-try-it-again", ReviewButton::Retry(number, None));
    let play_on = button("button-play-on-with", ReviewButton::PlayOn(number, retry.square))
        .enabled_if(tried.after.turn().is_some());
    let first = if is_right { vec![play_on.success()] } else { vec![again.primary(), play_on] };
    let taught = lesson::taught(reading);
    let rank = taught.iter().position(|takeaway| takeaway.graded.number == number);
    let next =
        lesson::next_button(language, reading, rank.map_or(0, |rank| rank + 1), taught.len());
    let opponent = name(language, reading, !tried.color);
    retries::verdict(retry, played, &opponent, None, look)
        .buttons(first.into_iter().chain([next, details_button(language, analysis)]))
}
