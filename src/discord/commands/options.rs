//! Options that several commands share.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::Context;
use crate::{
    club::{Listed, Refusal},
    discord::{message::OPTIONS_A_MENU, views},
    model::{Clock, GameId, Start},
    reversi::Color,
};

// Discord sends a choice as its place in the list, so new choices go at the end.
#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum ColorChoice {
    Dark,
    Light,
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
    Standard,
    Balanced,
    #[name = "Handicap: I get 1 corner"]
    Get1,
    #[name = "Handicap: I get 2 corners"]
    Get2,
    #[name = "Handicap: I get 3 corners"]
    Get3,
    #[name = "Handicap: I get 4 corners"]
    Get4,
    #[name = "Handicap: I give 1 corner"]
    Give1,
    #[name = "Handicap: I give 2 corners"]
    Give2,
    #[name = "Handicap: I give 3 corners"]
    Give3,
    #[name = "Handicap: I give 4 corners"]
    Give4,
}

pub fn start_option(choice: Option<StartChoice>) -> Start {
    match choice.map_or(0, |choice| choice as u8) {
        0 => Start::Standard,
        1 => Start::Balanced,
        get @ 2..=5 => Start::Receive(get - 1),
        give => Start::Give(give - 5),
    }
}

pub fn clock_option(text: Option<String>) -> Result<Option<Clock>, Refusal> {
    text.map(|text| text.parse().map_err(Refusal::BadClock)).transpose()
}

/// Suggests what the typed text could mean or, failing that, the usual clocks.
pub async fn clocks(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let read =
        |texts: &[&str]| texts.iter().filter_map(|text| text.parse().ok()).collect::<Vec<Clock>>();
    let mut clocks =
        read(&[typed, &format!("{}+0", typed.trim_end_matches('+')), &format!("{typed}d")]);
    clocks.dedup();
    if clocks.is_empty() {
        clocks = read(&["3+2", "5+3", "10+5", "20+0", "1d", "3d", "7d"]);
    }
    suggestions(
        clocks.into_iter().map(|clock| {
            (format!("{clock} · {}", views::clock_in_words(clock)), clock.to_string())
        }),
    )
}

/// Reads `12`, `#12`, `Game #12`, or the label of a suggestion, which a phone may send as text.
pub fn as_game_number(text: &str) -> Option<GameId> {
    let text = text.trim().to_lowercase();
    let number = text
        .strip_prefix("game")
        .unwrap_or(&text)
        .trim_start()
        .trim_start_matches('#')
        .trim_start();
    number.split(" ·").next()?.parse().ok().map(GameId)
}

pub fn game_number(text: Option<String>) -> Result<Option<GameId>, Refusal> {
    text.map(|text| as_game_number(&text).ok_or(Refusal::NotAGameNumber)).transpose()
}

pub fn suggestions(
    choices: impl IntoIterator<Item = (String, String)>,
) -> CreateAutocompleteResponse {
    let choices = choices
        .into_iter()
        .take(OPTIONS_A_MENU)
        .map(|(label, value)| AutocompleteChoice::new(label, value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

/// Suggests the caller's live games in this channel.
pub async fn games_here(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let channel = ctx.data().caller.place.channel;
    suggest_games(ctx, typed, &|listed| {
        listed.table.ending.is_none() && listed.table.place.channel == channel
    })
    .await
}

/// Suggests any of the caller's games.
pub async fn any_game(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest_games(ctx, typed, &|_| true).await
}

async fn suggest_games(
    ctx: Context<'_>,
    typed: &str,
    wanted: &(dyn Fn(&Listed) -> bool + Sync),
) -> CreateAutocompleteResponse {
    let caller = &ctx.data().caller;
    let Ok(list) = ctx.data().app.club.games_of(caller, caller.user).await else {
        return suggestions([]);
    };
    let typed = typed.trim().to_lowercase();
    let games = list.live.iter().chain(&list.finished).filter(|listed| wanted(listed));
    let choices =
        games.map(|listed| (views::game_label(listed, caller.user), listed.table.id.to_string()));
    suggestions(choices.filter(|(label, _)| label.to_lowercase().contains(&typed)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_number_reads_as_people_type_it() {
        for text in
            ["12", " #12 ", "Game #12", "game 12", "GAME12", "#12 · Dark against Ben · your move"]
        {
            assert_eq!(as_game_number(text), Some(GameId(12)), "{text}");
        }
        for text in ["", "twelve", "1. f5 d6", "56 64 33", "99999999999999999999"] {
            assert_eq!(as_game_number(text), None, "{text}");
        }
    }
}
