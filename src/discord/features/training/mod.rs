//! `/train`: drills an opening in private, and brings back what was missed.

pub mod view;

use super::puzzle::mistakes;
use crate::{
    club::{
        Outcome, Refusal,
        training::{
            Drill,
            actions::{self, Practice},
        },
    },
    discord::{
        interaction::Interaction,
        message::{ButtonId, DrillTap, Message, Variation},
        shared::{
            invocations::{Context, interaction_of},
            openings::{candidates, opening_option, openings, which_opening},
            options::SideChoice,
        },
    },
    reversi::{Color, Game, Square},
};
use view::Occasion;

#[poise::command(slash_command)]
pub async fn train(
    ctx: Context<'_>,
    #[autocomplete = "openings"] opening: Option<String>,
    color: Option<SideChoice>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let language = interaction.language;
    let color = color.map(SideChoice::color);
    let Some(typed) = opening else { return next(interaction, color).await };
    let meant = candidates(language, &typed);
    if meant.len() > 1 {
        let drill = |game| ButtonId::Train(Variation::whole(game), color);
        interaction.say(which_opening(language, &meant, drill)).await;
        return Ok(());
    }
    begin(interaction, opening_option(language, &typed)?, color).await
}

/// Brings what is due. Someone who names only a colour is drilled with it from the first move.
pub async fn next(interaction: &Interaction, color: Option<Color>) -> Outcome<()> {
    if color.is_some() {
        return begin(interaction, Game::default(), color).await;
    }
    interaction.responder.expect_private();
    interaction.admit_step()?;
    let look = interaction.look().await?;
    let message =
        match actions::next(interaction.db(), &interaction.app.workers, &interaction.caller).await?
        {
            Practice::Opening(card, step) => {
                let occasion = match card.game {
                    Some(game) => Occasion::LeftInGame(game, card.loss as u8),
                    None => Occasion::Due,
                };
                view::drill(&step, occasion, look)
            }
            Practice::Mistake => return mistakes::set(interaction).await,
            Practice::NothingDue(overview) => view::overview(look.language, &overview),
        };
    interaction.say(message).await;
    Ok(())
}

pub async fn begin(interaction: &Interaction, opening: Game, color: Option<Color>) -> Outcome<()> {
    interaction.responder.expect_private();
    interaction.say(first_step(interaction, &opening, color).await?).await;
    Ok(())
}

pub async fn begin_again(interaction: &Interaction, opening: Game, color: Color) -> Outcome<()> {
    interaction.replace(first_step(interaction, &opening, Some(color)).await?).await;
    Ok(())
}

async fn first_step(
    interaction: &Interaction,
    opening: &Game,
    color: Option<Color>,
) -> Outcome<Message> {
    interaction.admit_step()?;
    let step = actions::begin(interaction.db(), &interaction.caller, opening, color).await?;
    let is_early = step.drill.opening_moves < opening.moves().len();
    let occasion = if is_early { Occasion::BeganEarly } else { Occasion::Began };
    Ok(view::drill(&step, occasion, interaction.look().await?))
}

/// Judges a move at the end of `line`, whose shown moves are the opening that is being drilled.
pub async fn answer(
    interaction: &Interaction,
    line: &Variation,
    square: Square,
    DrillTap { is_retry, is_single }: DrillTap,
) -> Outcome<()> {
    interaction.admit_step()?;
    let color = line.line().position().turn().ok_or(Refusal::Forgotten)?;
    let drill = Drill { line: line.line().clone(), opening_moves: line.shown(), color, is_single };
    let Interaction { app, caller, .. } = interaction;
    let (verdict, step) =
        actions::answer(&app.db, &app.workers, caller, drill, square, is_retry).await?;
    let look = interaction.look().await?;
    interaction.replace(view::drill(&step, Occasion::Answered(square, verdict), look)).await;
    Ok(())
}
