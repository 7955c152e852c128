//! Options that several commands share. Discord sends a choice as its place in the list, so new
//! choices go at the end.

use std::borrow::Cow;

use poise::CommandParameterChoice;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};
use unicode_normalization::UnicodeNormalization;

use super::{
    invocations::{Context, interaction_of},
    openings::{is_a_name, named_opening},
};
use crate::{
    club::{
        GameId, Refusal,
        game::{Clock, Start},
        tournament::Span,
    },
    discord::message::{OPTIONS_A_MENU, clip, terms::clock_in_words},
    reversi::Color,
    text::Language,
};

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum ColorChoice {
    #[name = "color-dark"]
    Dark,
    #[name = "color-light"]
    Light,
    #[name = "color-random"]
    Random,
}

impl ColorChoice {
    pub fn color(self) -> Option<Color> {
        match self {
            ColorChoice::Dark => Some(Color::Dark),
            ColorChoice::Light => Some(Color::Light),
            ColorChoice::Random => None,
        }
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum StartChoice {
    #[name = "start-standard"]
    Standard,
    #[name = "start-balanced"]
    Balanced,
    #[name = "start-get-1"]
    Get1,
    #[name = "start-get-2"]
    Get2,
    #[name = "start-get-3"]
    Get3,
    #[name = "start-get-4"]
    Get4,
    #[name = "start-give-1"]
    Give1,
    #[name = "start-give-2"]
    Give2,
    #[name = "start-give-3"]
    Give3,
    #[name = "start-give-4"]
    Give4,
}

/// A language or, first in the list, none.
pub struct LanguageChoice(pub Option<Language>);

impl LanguageChoice {
    fn all() -> impl Iterator<Item = LanguageChoice> {
        [None].into_iter().chain(Language::all().map(Some)).map(LanguageChoice)
    }
}

impl poise::ChoiceParameter for LanguageChoice {
    fn list() -> Cow<'static, [CommandParameterChoice]> {
        let choice = |it: LanguageChoice| CommandParameterChoice {
            name: it.name().into(),
            localizations: Cow::default(),
            __non_exhaustive: (),
        };
        LanguageChoice::all().map(choice).collect()
    }

    fn from_index(index: usize) -> Option<LanguageChoice> {
        LanguageChoice::all().nth(index)
    }

    fn from_name(name: &str) -> Option<LanguageChoice> {
        LanguageChoice::all().find(|it| it.name() == name)
    }

    fn name(&self) -> &'static str {
        self.0.map_or("language-automatic", Language::tag)
    }

    fn localized_name(&self, _: &str) -> Option<&'static str> {
        None
    }
}

pub fn start_option(
    language: Language,
    choice: Option<StartChoice>,
    position: Option<String>,
) -> Result<Start, Refusal> {
    Ok(match (choice.map_or(0, |choice| choice as u8), position) {
        (0, Some(text)) => Start::at(match named_opening(language, &text) {
            Some(game) => game,
            None if is_a_name(&text) => return Err(Refusal::NoSuchOpening),
            None => text.parse().map_err(Refusal::Unreadable)?,
        })?,
        (_, Some(_)) => return Err(Refusal::StartAndPosition),
        (0, None) => Start::Standard,
        (1, None) => Start::Balanced,
        (get @ 2..=5, None) => Start::Receive(get - 1),
        (give, None) => Start::Give(give - 5),
    })
}

pub fn span_option(language: Language, text: Option<String>) -> Result<Option<Span>, Refusal> {
    text.map(|text| language.read_time(&text)).transpose()
}

pub fn clock_option(language: Language, text: Option<String>) -> Result<Option<Clock>, Refusal> {
    text.map(|text| language.read_time(&text).map_err(Refusal::BadClock)).transpose()
}

/// Suggests what the typed text could mean or, failing that, the usual clocks.
pub async fn clocks(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let it = &interaction_of(ctx);
    let language = it.language;
    let read = |texts: &[&str]| {
        texts.iter().filter_map(|text| language.read_time(text).ok()).collect::<Vec<Clock>>()
    };
    let mut clocks = read(&[
        typed,
        &format!("{}+0", typed.trim_end_matches('+')),
        &format!("{typed}h"),
        &format!("{typed}d"),
    ]);
    clocks.dedup();
    if clocks.is_empty() {
        clocks = read(&["3+2", "5+3", "10+5", "15+10", "12h", "1d", "3d", "7d"]);
    }
    suggestions(
        clocks.into_iter().map(|clock| {
            (format!("{clock} · {}", clock_in_words(language, clock)), clock.to_string())
        }),
    )
}

/// Reads `12`, `#12`, `Game #12`, or the label of a suggestion, which a phone may send as text.
pub fn as_game_number(text: &str) -> Option<GameId> {
    let text = text.nfkc().collect::<String>().to_lowercase();
    let number = match text.split_once('#') {
        // The word for a game, in any language.
        Some((word, number)) if word.trim().chars().all(char::is_alphabetic) => number,
        _ => text.trim().strip_prefix("game").unwrap_or(&text),
    };
    number.split(" ·").next()?.trim().parse().ok().map(GameId)
}

pub fn game_number(text: Option<String>) -> Result<Option<GameId>, Refusal> {
    text.map(|text| as_game_number(&text).ok_or(Refusal::NotAGameNumber)).transpose()
}

/// Each is a label and its value.
pub fn suggestions(
    choices: impl IntoIterator<Item = (String, String)>,
) -> CreateAutocompleteResponse {
    let choices = choices
        .into_iter()
        .take(OPTIONS_A_MENU)
        .map(|(label, value)| AutocompleteChoice::new(clip(&label, 100), value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_number_reads_as_people_type_it() {
        for text in [
            "12",
            " #12 ",
            "Game #12",
            "game 12",
            "GAME12",
            "Partie #12",
            "対局＃１２",
            "#12 · Dark against Ben · your move",
        ] {
            assert_eq!(as_game_number(text), Some(GameId(12)), "{text}");
        }
        for text in ["", "twelve", "1. f5 d6", "56 64 33", "99999999999999999999"] {
            assert_eq!(as_game_number(text), None, "{text}");
        }
    }
}
