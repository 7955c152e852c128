use serenity::all::CreateAutocompleteResponse;

use super::view;
use crate::discord::features::interaction_of;
use crate::{
    club::{
        GameId, Outcome, Refusal, Revision, coach,
        game::{Player, Start, Terms, lookup},
        ladder::Wanted,
        play::{self as playing, Brought, Placed, Target},
    },
    discord::{
        delivery::show,
        features::{
            self, Context,
            games::{games_here, live_games, or_ask_which},
            options::{
                ColorChoice, StartChoice, as_game_number, game_number, openings, span_option,
                start_option, suggestions,
            },
        },
        interaction::Interaction,
        message::{LevelChoice, Message, PendingCommand, words::by_name},
    },
    reversi::{Color, Square, Squares},
    text::text,
};

#[poise::command(slash_command)]
pub async fn play(
    ctx: Context<'_>,
    level: Option<LevelChoice>,
    color: Option<ColorChoice>,
    start: Option<StartChoice>,
    private: Option<bool>,
    #[autocomplete = "openings"] position: Option<String>,
    vote: Option<String>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    let level = level.map_or(Wanted::Auto, LevelChoice::wanted);
    let start = start_option(it.language, start, position)?;
    let first =
        if let Start::From(game) = &start { game.position().turn() } else { Some(Color::Dark) };
    let terms = Terms {
        color: color.map_or(first, ColorChoice::color),
        start,
        is_private: private.unwrap_or(false),
        ..Terms::default()
    };
    if let Some(window) = span_option(it.language, vote).map_err(|_| Refusal::VoteWindow)? {
        return features::vote::start(it, level, &terms, window).await;
    }
    if terms.is_private {
        it.responder.expect_private();
    }
    against_bot(it, level, &terms).await
}

pub async fn against_bot(it: &Interaction, level: Wanted, terms: &Terms) -> Outcome<()> {
    // The bot's moves in a position are as good as its values.
    if let Start::From(game) = &terms.start {
        coach::allow_values(it.db(), &it.caller, game, None).await?;
    }
    show(it, playing::against_bot(it.db(), &it.caller, level, terms).await?).await
}

#[poise::command(slash_command, rename = "move")]
pub async fn place(
    ctx: Context<'_>,
    #[autocomplete = "legal_squares"] square: String,
    #[autocomplete = "games_here"] game: Option<String>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    let square = square.parse().ok();
    or_ask_which(
        it,
        PendingCommand::Move(square),
        place_disc(it, Target::Named(game_number(game)?), square).await,
    )
    .await
}

#[poise::command(slash_command)]
pub async fn board(
    ctx: Context<'_>,
    #[autocomplete = "live_games"] game: Option<String>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    or_ask_which(it, PendingCommand::Board, bring_board(it, game_number(game)?).await).await
}

#[poise::command(slash_command)]
pub async fn resign(
    ctx: Context<'_>,
    #[autocomplete = "games_here"] game: Option<String>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    or_ask_which(it, PendingCommand::Resign, give_up(it, Target::Named(game_number(game)?)).await)
        .await
}

/// A game as Dark, for a button that can give no options.
pub async fn quick_game(it: &Interaction, level: Wanted, is_private: bool) -> Outcome<()> {
    if is_private {
        it.responder.expect_private();
    }
    let terms = Terms { color: Some(Color::Dark), is_private, ..Terms::default() };
    against_bot(it, level, &terms).await
}

pub async fn place_disc(it: &Interaction, target: Target, square: Option<Square>) -> Outcome<()> {
    let Placed { board, ended_in_sight } =
        playing::place(it.db(), &it.caller, target, square).await?;
    // These are boxed, so that a move holds no room for sending while it waits for the database.
    if let Some(game) = ended_in_sight
        && Box::pin(it.has_tapped_buried_message()).await
    {
        Box::pin(playing::notices::ended_out_of_sight(it.db(), &it.caller, &game)).await?;
    }
    Box::pin(show(it, board)).await
}

pub async fn bring_board(it: &Interaction, game: Option<GameId>) -> Outcome<()> {
    match playing::bring_board(it.db(), &it.caller, game).await? {
        Brought::Board(board) => show(it, board).await?,
        Brought::Copy(board) => it.say(view::copy(&board, it.look().await?)).await,
    }
    Ok(())
}

pub async fn refresh(it: &Interaction, game: GameId) -> Outcome<()> {
    show(it, playing::refresh_board(it.db(), &it.caller, game).await?).await
}

/// Answers a tap on a board that is out of date.
pub async fn repair(it: &Interaction, game: GameId) -> Outcome<()> {
    let (refusal, board) = playing::repair_board(it.db(), &it.caller, game).await?;
    if let Some(board) = board {
        show(it, board).await?;
    }
    Err(refusal.into())
}

pub async fn give_up(it: &Interaction, target: Target) -> Outcome<()> {
    let board = playing::resign(it.db(), &it.caller, target).await?;
    it.stop_thinking(board.subject.game());
    show(it, board).await
}

pub async fn ask_resign(it: &Interaction, game: GameId, seen: Revision) -> Outcome<()> {
    playing::check_seat(it.db(), &it.caller, Target::Tapped(game, seen)).await?;
    it.say(view::confirm_resign(it.language, game)).await;
    Ok(())
}

pub async fn confirm_resign(it: &Interaction, game: GameId) -> Outcome<()> {
    let resigned = playing::confirm_resignation(it.db(), &it.caller, game).await?;
    it.stop_thinking(Some(game));
    it.replace(view::resigned(it.language, &resigned)).await;
    Ok(())
}

pub async fn keep_playing(it: &Interaction) -> Outcome<()> {
    it.replace(Message::private(text!(it.language, "resign-kept-playing"))).await;
    Ok(())
}

async fn legal_squares(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let it = &interaction_of(ctx);
    let option = ctx.interaction.data.options.iter().find(|option| option.name == "game");
    let named = option.and_then(|option| as_game_number(option.value.as_str()?));
    let meant = match named {
        Some(_) => {
            lookup::games_of(it.db(), &it.caller, it.caller.user).await.map(|games| games.live)
        }
        None => lookup::games_here(it.db(), &it.caller).await,
    }
    .unwrap_or_default();
    let games = meant.iter().map(|listed| &listed.game.state);
    let games = games.filter(|game| {
        named.is_none_or(|id| id == game.id())
            && game.to_move() == Some(Player::Person(it.caller.user))
    });
    let legal: Squares = games.flat_map(|game| game.game().position().legal_moves()).collect();
    let typed = typed.trim().to_lowercase();
    let names =
        by_name(legal).map(|square| square.to_string()).filter(|name| name.contains(&typed));
    suggestions(names.map(|name| (name.clone(), name)))
}
