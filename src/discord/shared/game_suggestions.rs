//! The games that Discord suggests while someone fills in a command's `game` option.

use serenity::all::CreateAutocompleteResponse;

use super::{
    game_labels::label,
    invocations::{Context, interaction_of},
    options::suggestions,
};
use crate::{
    club::game::{Listed, actions::lookup},
    discord::interaction::Interaction,
};

/// Suggests the caller's live games in this channel.
pub async fn games_here(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let it = &interaction_of(ctx);
    let mut here = lookup::games_here(it.db(), &it.caller).await.unwrap_or_default();
    here.sort_by_key(|listed| {
        listed.game.state.turn() != listed.game.state.color_of(it.caller.user)
    });
    suggest(it, &here, typed)
}

/// Suggests the caller's live games, wherever they are played.
pub async fn live_games(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let it = &interaction_of(ctx);
    let games = lookup::games_of(it.db(), &it.caller, it.caller.user).await;
    suggest(it, &games.map(|games| games.live).unwrap_or_default(), typed)
}

/// Suggests any of the caller's games.
pub async fn any_game(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let it = &interaction_of(ctx);
    suggestions(game_choices(it, typed).await)
}

pub async fn game_choices(it: &Interaction, typed: &str) -> Vec<(String, String)> {
    let games = lookup::games_of(it.db(), &it.caller, it.caller.user).await;
    choices(
        it,
        &games.map(|games| [games.live, games.finished].concat()).unwrap_or_default(),
        typed,
    )
}

fn suggest(it: &Interaction, games: &[Listed], typed: &str) -> CreateAutocompleteResponse {
    suggestions(choices(it, games, typed))
}

fn choices(it: &Interaction, games: &[Listed], typed: &str) -> Vec<(String, String)> {
    let typed = typed.trim().to_lowercase();
    let choices = games.iter().map(|listed| {
        (label(it.language, listed, it.caller.user), listed.game.state.id().to_string())
    });
    choices.filter(|(label, _)| label.to_lowercase().contains(&typed)).collect()
}
