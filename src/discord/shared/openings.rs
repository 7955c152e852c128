//! Finds an opening by a name that someone has typed, and suggests such names.

use serenity::all::CreateAutocompleteResponse;

use super::{
    invocations::{Context, interaction_of},
    options::suggestions,
};
use crate::{
    discord::message::results::opening_name,
    reversi::{Game, Opening},
    text::Language,
};

/// By its English name, or by the shortest of the reader's own that has `text` in it.
pub fn named_opening(language: Language, text: &str) -> Option<Game> {
    let translated = || {
        let typed = text.trim().to_lowercase();
        let names = Opening::ALL.map(|it| (opening_name(language, it).to_lowercase(), it));
        let alike: Vec<_> = names.into_iter().filter(|(name, _)| name.contains(&typed)).collect();
        // A word that is in most of the names is only the word for "opening".
        let is_name = language != Language::ENGLISH
            && typed.chars().count() > 1
            && alike.len() < Opening::ALL.len() / 4;
        alike.into_iter().filter(|_| is_name).min_by_key(|(name, _)| name.len()).map(|(_, it)| it)
    };
    Opening::named(text).or_else(translated).map(Opening::game)
}

/// Whether it can only be meant as an opening: moves have digits, and a board has 64 squares.
pub fn is_a_name(text: &str) -> bool {
    text.chars().count() < 32 && text.chars().all(|it| it.is_alphabetic() || " '’-".contains(it))
}

pub async fn openings(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let it = &interaction_of(ctx);
    suggestions(opening_choices(it.language, typed))
}

pub fn opening_choices(language: Language, typed: &str) -> Vec<(String, String)> {
    let typed = typed.trim().to_lowercase();
    let choices =
        Opening::ALL.map(|opening| (opening_name(language, opening), opening.name.to_owned()));
    choices.into_iter().filter(|(label, _)| label.to_lowercase().contains(&typed)).collect()
}
