//! The games that Discord suggests while someone fills in a command's `game` option.

use serenity::all::CreateAutocompleteResponse;

use super::{
    autocomplete::suggestions,
    game_labels::label,
    invocations::{Context, interaction_of},
};
use crate::{
    club::game::{Listed, actions::lookup},
    discord::interaction::Interaction,
};

/// Suggests the caller's live games in this channel, beginning with those in which it is their
/// move.
pub async fn games_here(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let interaction = &interaction_of(ctx);
    let mut here =
        lookup::games_here(interaction.db(), &interaction.caller).await.unwrap_or_default();
    here.sort_by_key(|listed| {
        listed.game.state.turn() != listed.game.state.color_of(interaction.caller.user)
    });
    suggest(interaction, &here, typed)
}

/// Suggests the caller's live games, wherever they are played.
pub async fn live_games(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let interaction = &interaction_of(ctx);
    let games =
        lookup::games_of(interaction.db(), &interaction.caller, interaction.caller.user).await;
    suggest(interaction, &games.map(|games| games.live).unwrap_or_default(), typed)
}

/// Suggests any of the caller's games.
pub async fn any_game(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let interaction = &interaction_of(ctx);
    suggestions(game_choices(interaction, typed).await)
}

/// The label and the number of each of the caller's games that matches what they have typed.
pub async fn game_choices(interaction: &Interaction, typed: &str) -> Vec<(String, String)> {
    let games =
        lookup::games_of(interaction.db(), &interaction.caller, interaction.caller.user).await;
    let games = games.map(|games| [games.live, games.finished].concat()).unwrap_or_default();
    choices(interaction, &games, typed)
}

fn suggest(interaction: &Interaction, games: &[Listed], typed: &str) -> CreateAutocompleteResponse {
    suggestions(choices(interaction, games, typed))
}

fn choices(interaction: &Interaction, games: &[Listed], typed: &str) -> Vec<(String, String)> {
    let typed = typed.trim().to_lowercase();
    let choices = games.iter().map(|listed| {
        (
            label(interaction.language, listed, interaction.caller.user),
            listed.game.state.id().to_string(),
        )
    });
    choices.filter(|(label, _)| label.to_lowercase().contains(&typed)).collect()
}
