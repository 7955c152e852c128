//! The answer that suggests values for an option while someone types it.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use crate::discord::message::{OPTIONS_A_MENU, clip};

/// Makes an autocomplete answer from pairs of a label and a value. It is cut to Discord's limits:
/// <https://discord.com/developers/docs/interactions/application-commands#autocomplete>.
pub fn suggestions(
    choices: impl IntoIterator<Item = (String, String)>,
) -> CreateAutocompleteResponse {
    let choices = choices
        .into_iter()
        .take(OPTIONS_A_MENU)
        .map(|(label, value)| AutocompleteChoice::new(clip(&label, 100), value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}
