//! `/explore`: a private analysis board. Its buttons hold all of its state.

pub mod view;

use serenity::all::{Attachment, CreateAutocompleteResponse};

use super::hint;
use crate::{
    club::{
        Outcome, Refusal,
        coach::{self, store::played},
        game::{Match, Start, Terms},
    },
    discord::{
        features::game,
        interaction::{Interaction, Placement},
        message::{LevelChoice, Message, Purpose, Variation},
        shared::{
            game_suggestions::game_choices,
            invocations::{Context, interaction_of},
            openings::opening_choices,
            options::suggestions,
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
    let it = &interaction_of(ctx);
    it.responder.expect_private();
    if game.is_none() && file.is_none() {
        return from_the_start(it).await;
    }
    match source::choose(it, Source { game, file, pick }, Purpose::Explore).await? {
        Some(chosen) => send(it, &chosen).await,
        None => Ok(()),
    }
}

async fn games_and_openings(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let it = &interaction_of(ctx);
    let games = game_choices(it, typed).await;
    suggestions(games.into_iter().chain(opening_choices(it.language, typed)))
}

pub async fn from_the_start(it: &Interaction) -> Outcome<()> {
    open(it, Variation::whole(Game::default())).await
}

pub async fn send(it: &Interaction, chosen: &Chosen) -> Outcome<()> {
    it.responder.expect_private();
    // There is nothing to try at the end of a game, so a finished one opens at its first choice.
    let game = chosen.game.clone();
    let shown = if game.position().turn().is_some() { game.moves().len() } else { chosen.dealt };
    send_board(it, Variation::new(game, shown), chosen.stored()).await
}

pub async fn open(it: &Interaction, variation: Variation) -> Outcome<()> {
    it.responder.expect_private();
    send_board(it, variation, None).await
}

async fn send_board(it: &Interaction, variation: Variation, stored: Option<&Match>) -> Outcome<()> {
    admit_step(it)?;
    if let Some(board) = board(it, variation, stored, &Cancel::default()).await? {
        it.say(board).await;
    }
    Ok(())
}

/// A tap that a newer one on the same board outdates is only acknowledged.
pub async fn turn_to(it: &Interaction, variation: Variation) -> Outcome<()> {
    admit_step(it)?;
    let tapped = TappedBoard {
        requester: it.caller.user.into(),
        message: it.caller.message.map_or(0, |message| message.0),
    };
    let tap = it.app.workers.begin_tap(tapped, it.caller.acted_at.0);
    match board(it, variation, None, &tap.outdated).await? {
        Some(board) if !tap.outdated.is_cancelled() => it.replace(board).await,
        _ => it.responder.buy_time(Placement::InPlace).await,
    }
    Ok(())
}

fn admit_step(it: &Interaction) -> Result<(), Refusal> {
    Refusal::EngineBusy.when(!it.app.workers.has_room())?;
    Refusal::TooFast.when(!it.app.workers.allow_step(it.caller.user.into()))
}

/// `None` if `cancel` called its search off.
async fn board(
    it: &Interaction,
    variation: Variation,
    stored: Option<&Match>,
    cancel: &Cancel,
) -> Outcome<Option<Message>> {
    let game = variation.so_far();
    let position = game.position();
    let guard = coach::allow_values(it.db(), &it.caller, &game, stored).await?;
    let Some(lines) = hint::search(it, position, &guard, cancel).await? else { return Ok(None) };
    // These are thousands of rows, so they are read only for a board that will be shown.
    let finished = played::finished_in(it.db(), it.caller.place.server()).await?;
    let look = it.look().await?;
    let view =
        move || view::board(&variation, &lines, &played::moves_at(position, &finished), look);
    Ok(Some(it.app.off_thread(view).await?))
}

pub async fn ask_level(it: &Interaction, variation: &Variation) -> Outcome<()> {
    it.say(view::levels(it.language, &variation.so_far())).await;
    Ok(())
}

pub async fn play_from(it: &Interaction, variation: &Variation, level: LevelChoice) -> Outcome<()> {
    it.responder.expect_private();
    let game = variation.so_far();
    let terms = Terms {
        color: game.position().turn(),
        start: Start::at(game)?,
        is_private: true,
        ..Terms::default()
    };
    game::against_bot(it, level.wanted(), &terms).await
}
