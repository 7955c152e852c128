//! `/explore`: a private analysis board. Its buttons hold all of its state.

mod redrawing;
pub mod study;
pub mod view;

use redrawing::{DrawnBoard, WhyDrawn};
use serenity::all::{Attachment, CreateAutocompleteResponse};

use crate::{
    club::{
        MessageId, Outcome, Refusal, archive, ensure,
        game::{Match, Start, Terms},
    },
    discord::{
        features::game,
        interaction::Interaction,
        message::{ButtonId, LevelChoice, Purpose, Variation},
        shared::{
            autocomplete::suggestions,
            game_suggestions::game_choices,
            invocations::{Context, interaction_of},
            openings::{candidates, opening_choices, which_opening},
            scoring,
            source::{self, Chosen, Source},
        },
    },
    engine::Cancel,
    reversi::{Game, Position},
    workers::{Tap, TappedBoard},
};
use view::{Exploration, Precedents};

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
    let meant =
        game.as_deref().map(|name| candidates(interaction.language, name)).unwrap_or_default();
    if meant.len() > 1 {
        let open = |game| ButtonId::OpenExplore(Variation::whole(game));
        interaction.say(which_opening(interaction.language, &meant, open)).await;
        return Ok(());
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
    let game = Some(variation.clone()).filter(Variation::has_moves);
    let exploration = Exploration { variation, game, is_deepening: false };
    let first =
        board(interaction, exploration.clone(), WhyDrawn::Asked(stored), &Cancel::default())
            .await?;
    let Some(DrawnBoard { message, to_improve }) = first else { return Ok(()) };
    let Some(sent) = interaction.say_replaceably(message).await else { return Ok(()) };
    let tap = begin_tap(interaction, Some(sent));
    let improved = board(interaction, exploration, WhyDrawn::Improved, &tap.outdated);
    redrawing::improve(interaction, &tap, to_improve, improved).await
}

/// Turns the tapped board to `variation`.
pub async fn turn_to(
    interaction: &Interaction,
    variation: Variation,
    tapped: &serenity::all::Message,
) -> Outcome<()> {
    admit_step(interaction)?;
    let exploration = Exploration { variation, game: game_on(tapped), is_deepening: false };
    let tap = begin_tap(interaction, interaction.caller.message);
    let to_improve = redraw(interaction, exploration.clone(), WhyDrawn::Asked(None), &tap).await?;
    let improved = board(interaction, exploration, WhyDrawn::Improved, &tap.outdated);
    redrawing::improve(interaction, &tap, to_improve, improved).await
}

/// Says on the tapped board that the engine is looking deeper, and then shows what it has found.
pub async fn deepen(
    interaction: &Interaction,
    variation: Variation,
    tapped: &serenity::all::Message,
) -> Outcome<()> {
    interaction.admit_search()?;
    let tap = begin_tap(interaction, interaction.caller.message);
    let position = variation.so_far().position();
    let waiting = Exploration { variation, game: game_on(tapped), is_deepening: true };
    redraw(interaction, waiting.clone(), WhyDrawn::Asked(None), &tap).await?;
    let deepened = scoring::deepen(interaction, position, &tap.outdated).await;
    redraw(interaction, Exploration { is_deepening: false, ..waiting }, WhyDrawn::Improved, &tap)
        .await?;
    deepened
}

/// The game that a board was opened on, if it had any moves.
fn game_on(board: &serenity::all::Message) -> Option<Variation> {
    ButtonId::all_on(board)
        .find_map(|id| if let ButtonId::BackToGame(game) = id { Some(game) } else { None })
}

fn begin_tap(interaction: &Interaction, board: Option<MessageId>) -> Tap<'_> {
    let tapped = TappedBoard {
        requester: interaction.caller.user.into(),
        message: board.map_or(0, |message| message.0),
    };
    interaction.app.workers.begin_tap(tapped, interaction.caller.acted_at.0)
}

/// Replaces the tapped board, and returns its position if that is still to be improved.
async fn redraw(
    interaction: &Interaction,
    exploration: Exploration,
    why: WhyDrawn<'_>,
    tap: &Tap<'_>,
) -> Outcome<Option<Position>> {
    let board = board(interaction, exploration, why, &tap.outdated).await?;
    Ok(redrawing::replace(interaction, tap, board).await)
}

/// Refuses a step on the board if the engine is busy, or if the caller is tapping too fast.
fn admit_step(interaction: &Interaction) -> Result<(), Refusal> {
    ensure!(interaction.app.workers.has_room(), Refusal::EngineBusy);
    interaction.admit_step()
}

/// Scores a position and words its board. Returns `None` if `cancel` called the search off.
async fn board(
    interaction: &Interaction,
    exploration: Exploration,
    why: WhyDrawn<'_>,
    cancel: &Cancel,
) -> Outcome<Option<DrawnBoard>> {
    let game = exploration.variation.so_far();
    let position = game.position();
    let guard = why.allow(interaction, &game).await?;
    let Some(scores) = scoring::score(interaction, position, &guard, cancel).await? else {
        return Ok(None);
    };
    let played = precedents(interaction, position).await?;
    let look = interaction.look().await?;
    let to_improve = scores.is_first_answer.then_some(position);
    let view = move || view::board(&exploration, &scores, &played, look);
    Ok(Some(DrawnBoard { message: interaction.app.off_thread(view).await?, to_improve }))
}

/// How the games in the archive, and those of the caller's server, went on from a position.
async fn precedents(interaction: &Interaction, position: Position) -> anyhow::Result<Precedents> {
    let db = &mut interaction.db().read().await?;
    let on_server = match interaction.caller.place.server() {
        Some(server) => archive::in_server(db, server, position).await?,
        None => Default::default(),
    };
    Ok(Precedents { in_archive: archive::in_collections(db, position).await?, on_server })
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
