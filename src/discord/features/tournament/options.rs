//! The options of `/tournament`, and their suggestions.

use serenity::all::CreateAutocompleteResponse;

use super::words::{label, plain_name, score};
use crate::{
    club::{
        Refusal,
        tournament::{
            self, Fixture, Forfeit, Format, Pairing, Seat, Stage, Tournament, WantedTournament,
            store::rulings::Award,
        },
    },
    discord::shared::{
        autocomplete::suggestions,
        invocations::{Context, interaction_of},
        options::as_game_number,
    },
    reversi::Color,
    text::{Language, text},
};

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum FormatChoice {
    #[name = "format-round-robin"]
    RoundRobin,
    #[name = "format-swiss"]
    Swiss,
    #[name = "format-knock-out"]
    KnockOut,
    #[name = "format-double-round-robin"]
    DoubleRoundRobin,
    #[name = "format-league"]
    League,
}

impl From<FormatChoice> for Format {
    fn from(choice: FormatChoice) -> Format {
        match choice {
            FormatChoice::RoundRobin => Format::RoundRobin,
            FormatChoice::Swiss => Format::Swiss,
            FormatChoice::KnockOut => Format::KnockOut,
            FormatChoice::DoubleRoundRobin => Format::DoubleRoundRobin,
            FormatChoice::League => Format::League,
        }
    }
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum OpeningChoice {
    #[name = "start-standard"]
    Standard,
    #[name = "start-balanced"]
    Balanced,
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum AwardChoice {
    #[name = "color-dark"]
    Dark,
    #[name = "color-light"]
    Light,
    #[name = "award-draw"]
    Draw,
    #[name = "award-replay"]
    Replay,
    #[name = "award-double-forfeit"]
    DoubleForfeit,
}

impl From<AwardChoice> for Award {
    fn from(choice: AwardChoice) -> Award {
        match choice {
            AwardChoice::Dark => Award::Win(Color::Dark),
            AwardChoice::Light => Award::Win(Color::Light),
            AwardChoice::Draw => Award::Draw,
            AwardChoice::Replay => Award::Replay,
            AwardChoice::DoubleForfeit => Award::DoubleForfeit,
        }
    }
}

pub fn wanted(text: Option<String>) -> WantedTournament {
    text.map_or(WantedTournament::Latest, WantedTournament::Typed)
}

/// The same, for a command that changes a tournament, and so reaches into no other channel unasked.
pub fn wanted_here(text: Option<String>) -> WantedTournament {
    text.map_or(WantedTournament::Here, WantedTournament::Typed)
}

/// Suggests the server's tournaments that are running or planned.
pub async fn open_tournaments(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, typed, |stage| matches!(stage, Stage::SigningUp | Stage::Playing)).await
}

/// Suggests the server's tournaments.
pub async fn tournaments(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, typed, |_| true).await
}

async fn suggest(
    ctx: Context<'_>,
    typed: &str,
    is_wanted: fn(Stage) -> bool,
) -> CreateAutocompleteResponse {
    let interaction = &interaction_of(ctx);
    let all = tournament::list(interaction.db(), &interaction.caller).await.unwrap_or_default();
    matching(
        all.iter()
            .filter(|summary| is_wanted(summary.stage))
            .map(|summary| (label(interaction.language, summary), summary.id.to_string())),
        typed,
    )
}

/// Suggests the games and forfeits of the channel's tournament, or else of the server's latest.
pub async fn games(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let interaction = &interaction_of(ctx);
    let look_up =
        async |wanted| tournament::look_up(interaction.db(), &interaction.caller, wanted).await;
    let tournament = match look_up(WantedTournament::Here).await {
        Err(_) => look_up(WantedTournament::Latest).await,
        here => here,
    };
    matching(
        tournament.iter().flat_map(|tournament| game_choices(interaction.language, tournament)),
        typed,
    )
}

/// A label and a value for each of a tournament's games, and for each forfeit that has no game.
/// The latest come first, and each label has Dark's name before Light's.
pub fn game_choices(language: Language, tournament: &Tournament) -> Vec<(String, String)> {
    let choice = |round: usize, pairing: &Pairing| {
        let seats = pairing.seats()?;
        let [dark, light] = Color::BOTH.map(|color| plain_name(language, tournament, seats[color]));
        let score = score(language, pairing.verdict()?);
        if let Some(game) = pairing.game() {
            let label = text!(language, "tournament-game-label", game, dark, light, score);
            return Some((label, game.to_string()));
        }
        let fixture = Fixture::Forfeit(Forfeit { round, dark: seats.dark });
        if tournament.pairing_at(fixture) != Some(*pairing) {
            // The pairing is still to be opened, or a later one has taken its place.
            return None;
        }
        let round = round + 1;
        let code = format!("{round}.{}", seats.dark.0 + 1);
        let key = if tournament.is_league() {
            "tournament-unplayed-label"
        } else {
            "tournament-forfeit-label"
        };
        let label = text!(language, key, code = &code, round, dark, light, score);
        Some((label, code))
    };
    let rounds = tournament.rounds().iter().enumerate();
    let all =
        rounds.flat_map(|(round, pairings)| pairings.iter().map(move |pairing| (round, pairing)));
    all.rev().filter_map(|(round, pairing)| choice(round, pairing)).collect()
}

/// Reads a game's number, or a forfeit's code. A code such as `2.5` is the round and then Dark's
/// seat, both counted from 1.
pub fn fixture(text: &str) -> Result<Fixture, Refusal> {
    let forfeit = || {
        let (round, seat) = text.split(" ·").next()?.split_once('.')?;
        let index =
            |number: &str| number.trim().parse::<u8>().ok()?.checked_sub(1).map(usize::from);
        Some(Fixture::Forfeit(Forfeit { round: index(round)?, dark: Seat(index(seat)?) }))
    };
    forfeit().or_else(|| as_game_number(text).map(Fixture::Game)).ok_or(Refusal::NotAGameNumber)
}

fn matching(
    choices: impl Iterator<Item = (String, String)>,
    typed: &str,
) -> CreateAutocompleteResponse {
    let typed = typed.to_lowercase();
    let has_every_word = |label: &str| typed.split_whitespace().all(|word| label.contains(word));
    suggestions(choices.filter(|(label, _)| has_every_word(&label.to_lowercase())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::{
        GameId,
        tournament::rules::testing::{played, tournament},
    };

    #[test]
    fn a_suggested_forfeit_is_read_back_from_its_value_and_from_its_label() {
        let mut league = tournament(Format::RoundRobin, 4, None);
        league.progress_mut().rounds = vec![Vec::new(), vec![played(2, 1, 0)]];
        let wanted = Ok(Fixture::Forfeit(Forfeit { round: 1, dark: Seat(2) }));
        for language in Language::all() {
            let (label, value) = game_choices(language, &league).remove(0);
            assert_eq!(fixture(&label), wanted);
            assert_eq!(fixture(&value), wanted);
        }
    }

    #[test]
    fn anything_else_is_a_games_number_or_is_refused() {
        assert_eq!(fixture("#12 · ⚫ 1.2 v ⚪ 3.4"), Ok(Fixture::Game(GameId(12))));
        for text in ["0.1", "1.0", "1.", "1.2.3", "-1.2", "1.99999999999999999999", ""] {
            assert_eq!(fixture(text), Err(Refusal::NotAGameNumber), "{text}");
        }
    }
}
