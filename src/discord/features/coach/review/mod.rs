//! `/review`: where a game was won and lost.

mod chart;
pub mod step;
pub mod summary;

use serenity::all::Attachment;

use super::hint;
use crate::{
    club::{
        AnalysisId, Outcome,
        coach::{
            self, Analysis,
            actions::reviews::{self, ReviewRequest, Reviewing},
        },
        game::Sides,
    },
    discord::{
        delivery::show,
        interaction::Interaction,
        message::{Look, Message, Purpose},
        shared::{
            game_suggestions::any_game,
            invocations::{Context, interaction_of},
            source::{self, Chosen, Origin, Source},
        },
    },
    engine::Thoroughness,
};
use step::Shown;

#[poise::command(slash_command)]
pub async fn review(
    ctx: Context<'_>,
    #[autocomplete = "any_game"] game: Option<String>,
    file: Option<Attachment>,
    #[min = 1] pick: Option<u32>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    interaction.responder.expect_private();
    match source::choose(interaction, Source { game, file, pick }, Purpose::Review).await? {
        Some(chosen) => send(interaction, &chosen).await,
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
    send(interaction, &chosen).await?;
    if is_guess {
        interaction.say(summary::guessed(interaction.language, &chosen.game)).await;
    }
    Ok(())
}

/// Reviews the game that has been chosen.
pub async fn send(interaction: &Interaction, chosen: &Chosen) -> Outcome<()> {
    let game = &chosen.game;
    let position = chosen.game.position();
    interaction.responder.expect_private();
    interaction.admit_search()?;
    // A pasted position has no moves to grade, but its options can be scored.
    if chosen.stored().is_none() && game.moves().is_empty() && position.turn().is_some() {
        let guard = coach::allow_values(interaction.db(), &interaction.caller, game, None).await?;
        return hint::send(interaction, position, &guard, None).await;
    }
    let dealt = chosen.dealt;
    let stored = chosen.stored();
    let played = sides_played(interaction, chosen);
    ask(
        interaction,
        ReviewRequest { game, dealt, stored, played, thoroughness: Thoroughness::Plain },
    )
    .await
}

/// Which sides the caller played. Either side of a pasted game could be theirs, unless the game
/// names them.
fn sides_played(interaction: &Interaction, chosen: &Chosen) -> Sides<bool> {
    match &chosen.origin {
        Origin::Stored(listed) => Sides::from_fn(|color| {
            listed.game.state.color_of(interaction.caller.user) == Some(color)
        }),
        Origin::Pasted(names) => {
            let is_named = |name: &Option<String>| {
                name.as_ref().is_some_and(|name| {
                    name.to_lowercase() == interaction.caller.name.to_lowercase()
                })
            };
            let names_the_caller = names.iter().any(is_named);
            Sides::from_fn(|color| !names_the_caller || is_named(&names[color as usize]))
        }
    }
}

/// Shows the review if it has been done before, and otherwise its progress.
async fn ask(interaction: &Interaction, request: ReviewRequest<'_>) -> Outcome<()> {
    match reviews::request(interaction.db(), &interaction.caller, interaction.app.shards, request)
        .await?
    {
        Reviewing::Waiting(message) => show(interaction, message).await?,
        Reviewing::Done(analysis) => {
            let look = interaction.look().await?;
            let summary =
                interaction.app.off_thread(move || summary::summary(&analysis, look)).await?;
            interaction.say(summary).await;
        }
    }
    Ok(())
}

pub async fn deepen(interaction: &Interaction, id: AnalysisId) -> Outcome<()> {
    interaction.responder.expect_private();
    interaction.admit_search()?;
    let analysis = reviews::reopen(interaction.db(), &interaction.caller, id).await?;
    ask(interaction, ReviewRequest::again(&analysis, Thoroughness::Deep)).await
}

/// Turns a review to the first graded move at or after `number`. With no number, or past the last
/// move, it turns back to the summary.
pub async fn turn_to(
    interaction: &Interaction,
    id: AnalysisId,
    number: Option<usize>,
    shown: Shown,
) -> Outcome<()> {
    let analysis = reviews::reopen(interaction.db(), &interaction.caller, id).await?;
    let look = interaction.look().await?;
    if !analysis.is_done() {
        interaction.admit_search()?;
        return ask(interaction, ReviewRequest::again(&analysis, Thoroughness::Plain)).await;
    }
    let page = interaction.app.off_thread(move || page(&analysis, number, shown, look)).await?;
    interaction.replace(page).await;
    Ok(())
}

fn page(analysis: &Analysis, number: Option<usize>, shown: Shown, look: Look) -> Message {
    let Some(number) = number else { return summary::summary(analysis, look) };
    let number = number.max(analysis.review.dealt + 1);
    if analysis.review.hidden.contains(&number) {
        return step::hidden_move(analysis, number, look);
    }
    match analysis.review.graded().iter().find(|graded| graded.number >= number) {
        Some(graded) => step::one_move(analysis, graded, shown, look),
        None => summary::summary(analysis, look),
    }
}

/// Starts a game against the bot from a position in a review.
pub async fn play_on(interaction: &Interaction, id: AnalysisId, number: usize) -> Outcome<()> {
    show(interaction, reviews::play_on(interaction.db(), &interaction.caller, id, number).await?)
        .await
}
