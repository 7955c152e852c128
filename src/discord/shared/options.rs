//! Options that several commands share. Discord sends a choice as its place in the list, so new
//! choices go at the end.

use std::borrow::Cow;

use poise::CommandParameterChoice;
use serenity::all::CreateAutocompleteResponse;
use unicode_normalization::UnicodeNormalization;

use super::{
    autocomplete::suggestions,
    invocations::{Context, interaction_of},
    openings::opening_option,
};
use crate::{
    club::{
        GameId, Refusal, ensure,
        game::{Clock, Start},
        tournament::Span,
    },
    discord::message::terms::clock_in_words,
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

/// A side, where there is no random choice. The choices are in the order of `Color::BOTH`.
#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum SideChoice {
    #[name = "color-dark"]
    Dark,
    #[name = "color-light"]
    Light,
}

impl SideChoice {
    pub fn color(self) -> Color {
        Color::BOTH[self as usize]
    }
}

impl ColorChoice {
    /// The colour that was chosen, or `None` for a random one.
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
    #[name = "start-short"]
    Short,
}

impl StartChoice {
    fn start(self) -> Start {
        match self {
            StartChoice::Standard => Start::Standard,
            StartChoice::Balanced => Start::Balanced,
            StartChoice::Short => Start::Short,
            StartChoice::Get1 => Start::Receive(1),
            StartChoice::Get2 => Start::Receive(2),
            StartChoice::Get3 => Start::Receive(3),
            StartChoice::Get4 => Start::Receive(4),
            StartChoice::Give1 => Start::Give(1),
            StartChoice::Give2 => Start::Give(2),
            StartChoice::Give3 => Start::Give(3),
            StartChoice::Give4 => Start::Give(4),
        }
    }
}

/// A language, or `None` for "automatic", which comes first in the list.
pub struct LanguageChoice(pub Option<Language>);

impl LanguageChoice {
    fn all() -> impl Iterator<Item = LanguageChoice> {
        [None].into_iter().chain(Language::all().map(Some)).map(LanguageChoice)
    }
}

impl poise::ChoiceParameter for LanguageChoice {
    fn list() -> Cow<'static, [CommandParameterChoice]> {
        let choice = |language: LanguageChoice| CommandParameterChoice {
            name: language.name().into(),
            localizations: Cow::default(),
            __non_exhaustive: (),
        };
        LanguageChoice::all().map(choice).collect()
    }

    fn from_index(index: usize) -> Option<LanguageChoice> {
        LanguageChoice::all().nth(index)
    }

    fn from_name(name: &str) -> Option<LanguageChoice> {
        LanguageChoice::all().find(|choice| choice.name() == name)
    }

    fn name(&self) -> &'static str {
        self.0.map_or("language-automatic", Language::tag)
    }

    fn localized_name(&self, _: &str) -> Option<&'static str> {
        None
    }
}

/// Reads the `start` and `position` options. A position goes only with the standard start.
pub fn start_option(
    language: Language,
    choice: Option<StartChoice>,
    position: Option<String>,
) -> Result<Start, Refusal> {
    let choice = choice.unwrap_or(StartChoice::Standard);
    let Some(text) = position else { return Ok(choice.start()) };
    ensure!(matches!(choice, StartChoice::Standard), Refusal::StartAndPosition);
    Start::at(opening_option(language, &text)?)
}

pub fn span_option(language: Language, text: Option<String>) -> Result<Option<Span>, Refusal> {
    text.map(|text| language.read_time(&text)).transpose()
}

pub fn clock_option(language: Language, text: Option<String>) -> Result<Option<Clock>, Refusal> {
    text.map(|text| language.read_time(&text).map_err(Refusal::BadClock)).transpose()
}

/// Suggests what the typed text could mean or, failing that, the usual clocks.
pub async fn clocks(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let interaction = &interaction_of(ctx);
    let language = interaction.language;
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
        // The letters before the sign are taken to be the word for a game, in any language.
        Some((word, number)) if word.trim().chars().all(char::is_alphabetic) => number,
        _ => text.trim().strip_prefix("game").unwrap_or(&text),
    };
    number.split(" ·").next()?.trim().parse().ok().map(GameId)
}

pub fn game_number(text: Option<String>) -> Result<Option<GameId>, Refusal> {
    text.map(|text| as_game_number(&text).ok_or(Refusal::NotAGameNumber)).transpose()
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
