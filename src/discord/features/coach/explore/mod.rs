//! `/explore`: a private analysis board. Its buttons hold all of its state.

pub mod view;

use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::hint;
use crate::{
    club::{
        Outcome, Refusal,
        coach::{self, store::played},
        ensure,
        game::{Match, Start, Terms},
    },
    discord::{
        features::game,
        interaction::{Interaction, Placement},
        message::{LevelChoice, Message, Purpose, Variation},
        shared::{
            autocomplete::suggestions,
            game_suggestions::game_choices,
            invocations::{Context, interaction_of},
            openings::opening_choices,
            source::{self, Chosen, Source},
        },
    },
    engine::Cancel,
    reversi::Game,
    workers::TappedBoard,
};

#[poise::command(slash_command)]
pub async fn explore(
    ctx: Context<'_>,
    #[autocomplete = "games_and_openings"] game: Option<String>,
    file: Option<Attachment>,
    #[min = 1] pick: Option<u32>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    interaction.responder.expect_private();
    if game.is_none() && file.is_none() {
        return from_the_start(interaction).await;
    }
    match source::choose(interaction, Source { game, file, pick }, Purpose::Explore).await? {
        Some(chosen) => send(interaction, &chosen).await,
        None => Ok(()),
    }
}

async fn games_and_openings(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let interaction = &interaction_of(ctx);
    let games = game_choices(interaction, typed).await;
    suggestions(games.into_iter().chain(opening_choices(interaction.language, typed)))
}

pub async fn from_the_start(interaction: &Interaction) -> Outcome<()> {
    open(interaction, Variation::whole(Game::default())).await
}

/// Opens a board on the game that has been chosen.
pub async fn send(interaction: &Interaction, chosen: &Chosen) -> Outcome<()> {
    interaction.responder.expect_private();
    // There is nothing to try at the end of a game, so a finished one opens at its first choice.
    let game = chosen.game.clone();
    let shown = if game.position().turn().is_some() { game.moves().len() } else { chosen.dealt };
    send_board(interaction, Variation::new(game, shown), chosen.stored()).await
}

pub async fn open(interaction: &Interaction, variation: Variation) -> Outcome<()> {
    interaction.responder.expect_private();
    send_board(interaction, variation, None).await
}

async fn send_board(
    interaction: &Interaction,
    variation: Variation,
    stored: Option<&Match>,
) -> Outcome<()> {
    admit_step(interaction)?;
    if let Some(board) = board(interaction, variation, stored, &Cancel::default()).await? {
        interaction.say(board).await;
    }
    Ok(())
}

/// Turns the tapped board to `variation`. If a newer tap on the same board overtakes this one, this
/// one is only acknowledged.
pub async fn turn_to(interaction: &Interaction, variation: Variation) -> Outcome<()> {
    admit_step(interaction)?;
    let tapped = TappedBoard {
        requester: interaction.caller.user.into(),
        message: interaction.caller.message.map_or(0, |message| message.0),
    };
    let tap = interaction.app.workers.begin_tap(tapped, interaction.caller.acted_at.0);
    match board(interaction, variation, None, &tap.outdated).await? {
        Some(board) if !tap.outdated.is_cancelled() => interaction.replace(board).await,
        _ => interaction.responder.buy_time(Placement::InPlace).await,
    }
    Ok(())
}

/// Refuses a step on the board if the engine is busy, or if the caller is tapping too fast.
fn admit_step(interaction: &Interaction) -> Result<(), Refusal> {
    ensure!(interaction.app.workers.has_room(), Refusal::EngineBusy);
    interaction.admit_step()
}

/// Scores a position and words its board. Returns `None` if `cancel` called the search off.
async fn board(
    interaction: &Interaction,
    variation: Variation,
    stored: Option<&Match>,
    cancel: &Cancel,
) -> Outcome<Option<Message>> {
    let game = variation.so_far();
    let position = game.position();
    let guard = coach::allow_values(interaction.db(), &interaction.caller, &game, stored).await?;
    let Some(lines) = hint::search(interaction, position, &guard, cancel).await? else {
        return Ok(None);
    };
    // The finished games can be thousands of rows, so they are read only once the search is over
    // and the board is going to be shown.
    let finished = played::finished_in(interaction.db(), interaction.caller.place.server()).await?;
    let look = interaction.look().await?;
    let view =
        move || view::board(&variation, &lines, &played::moves_at(position, &finished), look);
    Ok(Some(interaction.app.off_thread(view).await?))
}

pub async fn ask_level(interaction: &Interaction, variation: &Variation) -> Outcome<()> {
    interaction.say(view::levels(interaction.language, &variation.so_far())).await;
    Ok(())
}

/// Starts a private game against the bot, in which the caller has the side that is to move.
pub async fn play_from(
    interaction: &Interaction,
    variation: &Variation,
    level: LevelChoice,
) -> Outcome<()> {
    interaction.responder.expect_private();
    let game = variation.so_far();
    let terms = Terms {
        color: game.position().turn(),
        start: Start::at(game)?,
        is_private: true,
        ..Terms::default()
    };
    game::against_bot(interaction, level.wanted(), &terms).await
}
