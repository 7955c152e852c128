//! `/review`: the few things to learn from a game, with all its figures behind `Details`.

mod chart;
pub mod details;
pub mod lesson;
mod players;
pub mod progress;
pub mod retry;
pub mod step;

use serenity::all::Attachment;

use super::hint;
use crate::{
    club::{
        AnalysisId, Outcome,
        coach::{
            self, Perspective, Provenance, Reading,
            actions::{
                reading,
                reviews::{self, ReviewRequest, Reviewing},
            },
        },
        game::Sides,
    },
    discord::{
        delivery::show,
        interaction::Interaction,
        message::{Look, Message, Purpose, ReviewButton},
        shared::{
            game_suggestions::any_game,
            invocations::{Context, interaction_of},
            options::SideChoice,
            source::{self, Chosen, Origin, Source},
        },
    },
    engine::Thoroughness,
    reversi::{Color, Square},
};
use step::Shown;

#[poise::command(slash_command)]
pub async fn review(
    ctx: Context<'_>,
    #[autocomplete = "any_game"] game: Option<String>,
    file: Option<Attachment>,
    #[min = 1] pick: Option<u32>,
    color: Option<SideChoice>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    interaction.responder.expect_private();
    let color = color.map(SideChoice::color);
    match source::choose(interaction, Source { game, file, pick }, Purpose::Review).await? {
        Some(chosen) => send(interaction, &chosen, color).await,
        None => Ok(()),
    }
}

#[poise::command(context_menu_command = "Review game")]
pub async fn review_message(ctx: Context<'_>, message: serenity::all::Message) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    interaction.responder.expect_private();
    let Some((chosen, is_guess)) =
        source::in_message(interaction, message, Purpose::Review).await?
    else {
        return Ok(());
    };
    send(interaction, &chosen, None).await?;
    if is_guess {
        interaction.say(progress::guessed(interaction.language, &chosen.game)).await;
    }
    Ok(())
}

/// Reviews the game that has been chosen. `color` is the side that the caller says was theirs.
pub async fn send(interaction: &Interaction, chosen: &Chosen, color: Option<Color>) -> Outcome<()> {
    let game = &chosen.game;
    let position = chosen.game.position();
    interaction.responder.expect_private();
    interaction.admit_search()?;
    // A pasted position has no moves to grade, but its options can be scored.
    if chosen.stored().is_none() && game.moves().is_empty() && position.turn().is_some() {
        let guard = coach::allow_values(interaction.db(), &interaction.caller, game, None).await?;
        interaction.say(hint::in_position(interaction, position, &guard, None).await?).await;
        return Ok(());
    }
    let perspective = perspective(interaction, chosen, color);
    ask(
        interaction,
        ReviewRequest { game, dealt: chosen.dealt, stored: chosen.stored(), perspective },
    )
    .await
}

/// A game that was played here says which side was the caller's. In a pasted one, it is the side that
/// they have `claimed`, or else the one that has their name.
fn perspective(interaction: &Interaction, chosen: &Chosen, claimed: Option<Color>) -> Perspective {
    let caller = &interaction.caller;
    let (color, provenance) = match &chosen.origin {
        Origin::Stored(listed) => {
            let game = &listed.game.state;
            (game.color_of(caller.user), Provenance::Stored(game.id()))
        }
        Origin::Pasted(names) => {
            let names = Sides::from_fn(|color| {
                names[color as usize].as_deref().and_then(players::kept_name)
            });
            let is_named = |color: &Color| {
                let name = names[*color].as_ref();
                name.is_some_and(|name| name.to_lowercase() == caller.name.to_lowercase())
            };
            let named =
                Color::BOTH.into_iter().find(|color| is_named(color) && !is_named(&!*color));
            (claimed.or(named), Provenance::Pasted(names))
        }
    };
    Perspective { color, provenance, thoroughness: Thoroughness::Plain }
}

/// Shows the review if it has been done before, and otherwise its progress.
async fn ask(interaction: &Interaction, request: ReviewRequest<'_>) -> Outcome<()> {
    let app = &interaction.app;
    match reviews::request(&app.db, &interaction.caller, app.shards, request).await? {
        Reviewing::Waiting(message) => show(interaction, message).await?,
        Reviewing::Done(reading) => {
            let look = interaction.look().await?;
            interaction.say(app.off_thread(move || first_screen(&reading, look)).await?).await;
        }
    }
    Ok(())
}

/// Words a review that has just been asked for. It opens on a lesson, except for someone who did not
/// play the game, or who has asked for its figures.
pub fn first_screen(reading: &Reading, look: Look) -> Message {
    let is_deep = reading.analysis.thoroughness == Thoroughness::Deep;
    if !reading.analysis.is_done() {
        progress::view(look.language, &reading.analysis)
    } else if reading.wants_details_first || is_deep {
        details::view(reading, look)
    } else {
        lesson::first(reading, look)
    }
}

pub async fn deepen(interaction: &Interaction, id: AnalysisId) -> Outcome<()> {
    interaction.responder.expect_private();
    interaction.admit_search()?;
    let reading = reading::reopen(interaction.db(), &interaction.caller, id).await?;
    ask(interaction, ReviewRequest::again(&reading, Thoroughness::Deep)).await
}

/// Turns a review to the first graded move at or after `number`. With no number, or past the last
/// move, it turns to the details.
pub async fn turn_to(
    interaction: &Interaction,
    id: AnalysisId,
    number: Option<usize>,
    shown: Shown,
) -> Outcome<()> {
    let reading = reading::reopen(interaction.db(), &interaction.caller, id).await?;
    redraw(interaction, reading, move |reading, look| page(reading, number, shown, look)).await
}

fn page(reading: &Reading, number: Option<usize>, shown: Shown, look: Look) -> Message {
    let Some(number) = number else { return details::view(reading, look) };
    let review = &reading.analysis.review;
    let number = number.max(review.dealt + 1);
    if review.hidden.contains(&number) {
        return step::hidden_move(&reading.analysis, number, look);
    }
    match review.graded().iter().find(|graded| graded.number >= number) {
        Some(graded) => step::one_move(reading, graded, shown, look),
        None => details::view(reading, look),
    }
}

/// Answers a tap on one of the buttons of a review's lessons.
pub async fn tap(interaction: &Interaction, id: AnalysisId, button: ReviewButton) -> Outcome<()> {
    let db = interaction.db();
    let caller = &interaction.caller;
    match button {
        ReviewButton::Lessons => {
            redraw(interaction, reading::reopen(db, caller, id).await?, lesson::first).await
        }
        ReviewButton::Side(color) => {
            redraw(interaction, reading::choose_side(db, caller, id, color).await?, lesson::first)
                .await
        }
        ReviewButton::Mistake(rank) => {
            let view = move |reading: &Reading, look| lesson::mistake(reading, rank, look);
            redraw(interaction, reading::reopen(db, caller, id).await?, view).await
        }
        ReviewButton::Retry(number, None) => {
            let view = move |reading: &Reading, look| retry::question(reading, number, look);
            redraw(interaction, reading::reopen(db, caller, id).await?, view).await
        }
        ReviewButton::Retry(number, Some(square)) => {
            retry::judge(interaction, id, number, square).await
        }
        ReviewButton::PlayOn(number, square) => {
            play_on(interaction, id, number, Some(square)).await
        }
    }
}

/// Replaces the tapped screen with `view`. If the review's grades came from an older engine, it has
/// them worked out again instead.
async fn redraw(
    interaction: &Interaction,
    reading: Reading,
    view: impl FnOnce(&Reading, Look) -> Message + Send + 'static,
) -> Outcome<()> {
    if !reading.analysis.is_done() {
        interaction.admit_search()?;
        return ask(interaction, ReviewRequest::again(&reading, Thoroughness::Plain)).await;
    }
    let look = interaction.look().await?;
    interaction.replace(interaction.app.off_thread(move || view(&reading, look)).await?).await;
    Ok(())
}

/// Starts a private game against the bot from a position in a review, or from the position after
/// `first_move` there.
pub async fn play_on(
    interaction: &Interaction,
    id: AnalysisId,
    number: usize,
    first_move: Option<Square>,
) -> Outcome<()> {
    interaction.responder.expect_private();
    let board = reading::play_on(interaction.db(), &interaction.caller, id, number, first_move);
    show(interaction, board.await?).await
}
