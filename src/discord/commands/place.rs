use serenity::all::CreateAutocompleteResponse;

use super::{
    Context,
    options::{as_game_number, game_number, games_here, suggestions},
};
use crate::{
    club::{Outcome, Target},
    discord::{action::Errand, visit::Visit},
    model::Player,
    reversi::{Square, Squares},
};

/// Place a disc by typing its square
#[poise::command(slash_command, rename = "move")]
pub async fn place(
    ctx: Context<'_>,
    #[description = "A square, such as d3"]
    #[autocomplete = "legal_squares"]
    square: String,
    #[description = "The game's number, if you have several here"]
    #[autocomplete = "games_here"]
    game: Option<String>,
) -> Outcome<()> {
    let (visit, square) = (ctx.data(), square.parse().ok());
    visit
        .or_ask_which(
            Errand::Move(square),
            run(visit, Target::Named(game_number(game)?), square).await,
        )
        .await
}

pub async fn run(visit: &Visit, target: Target, square: Option<Square>) -> Outcome<()> {
    visit.show_board(visit.app.club.place(&visit.caller, target, square).await?, target).await
}

async fn legal_squares(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let caller = &ctx.data().caller;
    let option = ctx.interaction.data.options.iter().find(|option| option.name == "game");
    let named = option.and_then(|option| as_game_number(option.value.as_str()?));
    let live = ctx
        .data()
        .app
        .club
        .games_of(caller, caller.user)
        .await
        .map(|list| list.live)
        .unwrap_or_default();
    let tables = live.iter().map(|listed| &listed.table).filter(|table| {
        table.place.channel == caller.place.channel
            && named.is_none_or(|id| id == table.id)
            && table.to_move() == Some(Player::Person(caller.user))
    });
    let legal: Squares = tables.flat_map(|table| table.game.position().legal_moves()).collect();
    let typed = typed.trim().to_lowercase();
    let names = crate::discord::views::by_name(legal).into_iter().map(|square| square.to_string());
    suggestions(names.filter(|name| name.contains(&typed)).map(|name| (name.clone(), name)))
}
