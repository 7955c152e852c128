//! Finds an opening by a name that someone has typed, and suggests such names.

use serenity::all::CreateAutocompleteResponse;

use super::{
    autocomplete::suggestions,
    invocations::{Context, interaction_of},
};
use crate::{
    discord::message::results::opening_name,
    reversi::{Game, Opening},
    text::Language,
};

/// Finds an opening by its English name or, failing that, by the shortest name in the reader's
/// language that contains `text`.
pub fn named_opening(language: Language, text: &str) -> Option<Game> {
    Opening::named(text).or_else(|| by_translated_name(language, text)).map(Opening::game)
}

fn by_translated_name(language: Language, text: &str) -> Option<Opening> {
    let typed = text.trim().to_lowercase();
    if language == Language::ENGLISH || typed.chars().count() <= 1 {
        return None;
    }
    let names =
        Opening::ALL.map(|opening| (opening_name(language, opening).to_lowercase(), opening));
    let alike: Vec<_> = names.into_iter().filter(|(name, _)| name.contains(&typed)).collect();
    // A word that is in so many of the names is only the language's word for "opening".
    if alike.len() >= Opening::ALL.len() / 4 {
        return None;
    }
    alike.into_iter().min_by_key(|(name, _)| name.len()).map(|(_, opening)| opening)
}

/// Whether the text can only be meant as the name of an opening. Moves would have digits in them,
/// and a board would be 64 characters long.
pub fn is_a_name(text: &str) -> bool {
    text.chars().count() < 32
        && text.chars().all(|mark| mark.is_alphabetic() || " '’-".contains(mark))
}

/// Suggests the openings whose names contain what has been typed.
pub async fn openings(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let interaction = &interaction_of(ctx);
    suggestions(opening_choices(interaction.language, typed))
}

/// Each matching opening's name in the reader's language, with its English name as the value.
pub fn opening_choices(language: Language, typed: &str) -> Vec<(String, String)> {
    let typed = typed.trim().to_lowercase();
    let choices =
        Opening::ALL.map(|opening| (opening_name(language, opening), opening.name.to_owned()));
    choices.into_iter().filter(|(label, _)| label.to_lowercase().contains(&typed)).collect()
}
