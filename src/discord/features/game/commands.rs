//! `/play`, `/move`, `/board` and `/resign`, and the buttons that do the same.

use serenity::all::CreateAutocompleteResponse;

use super::{coaching, view};
use crate::{
    club::{
        GameId, Outcome, Refusal, Revision, coach,
        game::{
            self, Brought, Placed, Placing, Player, Resigned, Start, Target, Terms, Vetting,
            actions::lookup,
        },
        ladder::WantedStrength,
    },
    discord::{
        delivery::show,
        features::{self, vote::vote_lengths},
        interaction::Interaction,
        message::{LevelChoice, Message, PendingCommand, words::by_name},
        shared::{
            autocomplete::suggestions,
            game_suggestions::{games_here, live_games},
            invocations::{Context, interaction_of},
            openings::openings,
            options::{
                ColorChoice, StartChoice, as_game_number, game_number, span_option, start_option,
            },
            which_game::or_ask_which,
        },
    },
    reversi::{Color, Square, Squares},
    text::text,
};

#[poise::command(slash_command)]
#[allow(clippy::too_many_arguments, reason = "each is one of the command's options")]
pub async fn play(
    ctx: Context<'_>,
    level: Option<LevelChoice>,
    color: Option<ColorChoice>,
    start: Option<StartChoice>,
    private: Option<bool>,
    #[autocomplete = "openings"] position: Option<String>,
    #[autocomplete = "vote_lengths"] vote: Option<String>,
    coach: Option<bool>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let level = level.map_or(WantedStrength::Auto, LevelChoice::wanted);
    let start = start_option(interaction.language, start, position)?;
    // Unless the caller chooses a colour, they play the side that moves first.
    let first_to_move =
        if let Start::From(game) = &start { game.position().turn() } else { Some(Color::Dark) };
    let terms = Terms {
        color: color.map_or(first_to_move, ColorChoice::color),
        start,
        is_private: private.unwrap_or(false),
        is_coached: coach.unwrap_or(false),
        ..Terms::default()
    };
    if let Some(window) =
        span_option(interaction.language, vote).map_err(|_| Refusal::VoteWindow)?
    {
        return features::vote::start(interaction, level, &terms, window).await;
    }
    against_bot(interaction, level, &terms).await
}

pub async fn against_bot(
    interaction: &Interaction,
    level: WantedStrength,
    terms: &Terms,
) -> Outcome<()> {
    if terms.is_private || interaction.is_kept_private().await? {
        interaction.responder.expect_private();
    }
    // Seeing the bot's move in a position helps as much as seeing its values, so the same check of
    // fair play applies.
    if let Start::From(game) = &terms.start {
        coach::allow_values(interaction.db(), &interaction.caller, game, None).await?;
    }
    show(interaction, game::against_bot(interaction.db(), &interaction.caller, level, terms).await?)
        .await
}

#[poise::command(slash_command, rename = "move")]
pub async fn place(
    ctx: Context<'_>,
    #[autocomplete = "legal_squares"] square: String,
    #[autocomplete = "games_here"] game: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let square = square.parse().ok();
    let target = Target::Named(game_number(game)?);
    let outcome = place_disc(interaction, target, square).await;
    or_ask_which(interaction, PendingCommand::Move(square), outcome).await
}

#[poise::command(slash_command)]
pub async fn board(
    ctx: Context<'_>,
    #[autocomplete = "live_games"] game: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let outcome = bring_board(interaction, game_number(game)?).await;
    or_ask_which(interaction, PendingCommand::Board, outcome).await
}

#[poise::command(slash_command)]
pub async fn resign(
    ctx: Context<'_>,
    #[autocomplete = "games_here"] game: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let outcome = give_up(interaction, Target::Named(game_number(game)?)).await;
    or_ask_which(interaction, PendingCommand::Resign, outcome).await
}

/// Starts a game against the bot with the caller as Dark, for a button that gives no options.
pub async fn quick_game(
    interaction: &Interaction,
    level: WantedStrength,
    is_private: bool,
) -> Outcome<()> {
    let terms = Terms { color: Some(Color::Dark), is_private, ..Terms::default() };
    against_bot(interaction, level, &terms).await
}

pub async fn ask_level(interaction: &Interaction) -> Outcome<()> {
    interaction.say(view::levels(interaction.language)).await;
    Ok(())
}

/// Plays a move and shows the new board. `square` is `None` if what was typed is not a square.
pub async fn place_disc(
    interaction: &Interaction,
    target: Target,
    square: Option<Square>,
) -> Outcome<()> {
    // The calls that few moves need are boxed, and so is the last, to keep small the future that a
    // move holds while it waits for the database.
    let mut vetting = Vetting::NotYet;
    let Placed { board, ended_in_sight } = loop {
        match game::place(interaction.db(), &interaction.caller, target, square, vetting).await? {
            Placing::Done(placed) => break placed,
            Placing::NeedsVetting(seen, turn) => {
                vetting = Box::pin(coaching::vet(interaction, seen, turn)).await?;
            }
        }
    };
    if let Some(game) = ended_in_sight
        && Box::pin(interaction.has_tapped_buried_message()).await
    {
        Box::pin(game::actions::notices::ended_out_of_sight(
            interaction.db(),
            &interaction.caller,
            &game,
        ))
        .await?;
    }
    Box::pin(show(interaction, board)).await
}

/// Brings a game's board to the bottom of the channel, or shows the caller a copy of it.
pub async fn bring_board(interaction: &Interaction, game: Option<GameId>) -> Outcome<()> {
    match game::bring_board(interaction.db(), &interaction.caller, game).await? {
        Brought::Board(board) => show(interaction, board).await?,
        Brought::Copy(board) => {
            interaction.say(view::copy(&board, interaction.look().await?)).await
        }
    }
    Ok(())
}

pub async fn refresh(interaction: &Interaction, game: GameId) -> Outcome<()> {
    show(interaction, game::refresh_board(interaction.db(), &interaction.caller, game).await?).await
}

/// Answers a tap on a board that is out of date. It brings the board up to date if that is needed,
/// and always refuses the tap.
pub async fn repair(interaction: &Interaction, game: GameId) -> Outcome<()> {
    let (refusal, board) = game::repair_board(interaction.db(), &interaction.caller, game).await?;
    if let Some(board) = board {
        show(interaction, board).await?;
    }
    Err(refusal.into())
}

/// Resigns at once, without asking the caller whether they are sure.
pub async fn give_up(interaction: &Interaction, target: Target) -> Outcome<()> {
    match game::resign(interaction.db(), &interaction.caller, target).await? {
        Resigned::Board(board) => {
            interaction.stop_thinking(board.subject.game());
            show(interaction, board).await?;
        }
        Resigned::NoBoard(game) => {
            interaction.stop_thinking(Some(game.id()));
            interaction.say(view::resigned(interaction.language, &game)).await;
        }
    }
    Ok(())
}

pub async fn ask_resign(interaction: &Interaction, game: GameId, seen: Revision) -> Outcome<()> {
    game::check_seat(interaction.db(), &interaction.caller, Target::Tapped(game, seen)).await?;
    interaction.say(view::confirm_resign(interaction.language, game)).await;
    Ok(())
}

pub async fn confirm_resign(interaction: &Interaction, game: GameId) -> Outcome<()> {
    let resigned = game::confirm_resignation(interaction.db(), &interaction.caller, game).await?;
    interaction.stop_thinking(Some(game));
    interaction.replace(view::resigned(interaction.language, &resigned)).await;
    Ok(())
}

pub async fn keep_playing(interaction: &Interaction) -> Outcome<()> {
    interaction.replace(Message::private(text!(interaction.language, "resign-kept-playing"))).await;
    Ok(())
}

/// Suggests the caller's legal moves in the game that the `game` option names or, if it names none,
/// in their games in this channel.
async fn legal_squares(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let interaction = &interaction_of(ctx);
    let option = ctx.interaction.data.options.iter().find(|option| option.name == "game");
    let named = option.and_then(|option| as_game_number(option.value.as_str()?));
    let meant = match named {
        Some(_) => lookup::games_of(interaction.db(), &interaction.caller, interaction.caller.user)
            .await
            .map(|games| games.live),
        None => lookup::games_here(interaction.db(), &interaction.caller).await,
    }
    .unwrap_or_default();
    let games = meant.iter().map(|listed| &listed.game.state);
    let games = games.filter(|game| {
        named.is_none_or(|id| id == game.id())
            && game.to_move() == Some(Player::Person(interaction.caller.user))
    });
    let legal: Squares = games.flat_map(|game| game.game().position().legal_moves()).collect();
    let typed = typed.trim().to_lowercase();
    let names =
        by_name(legal).map(|square| square.to_string()).filter(|name| name.contains(&typed));
    suggestions(names.map(|name| (name.clone(), name)))
}
