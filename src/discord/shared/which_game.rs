//! Suggestions for `game`, and asking which one a command means.

use itertools::Itertools;
use serenity::all::CreateAutocompleteResponse;

use super::{
    invocations::{Context, interaction_of},
    options::suggestions,
};
use crate::{
    club::{
        Failure, Outcome, Refusal, UserId,
        game::{Closure, Ending, Listed, Match, actions::lookup},
    },
    discord::{
        interaction::Interaction,
        message::{Button, ButtonId, Message, PendingCommand, results::winner_first, words::name},
    },
    reversi::Color,
    text::{Language, text},
};

/// Passes `outcome` on, unless the command could mean several games: then it asks which.
pub async fn or_ask_which(
    it: &Interaction,
    command: PendingCommand,
    outcome: Outcome<()>,
) -> Outcome<()> {
    let Err(Failure::Refused(Refusal::WhichGame)) = outcome else { return outcome };
    let games = match command {
        PendingCommand::Board => lookup::to_watch(&mut it.db().read().await?, &it.caller).await?,
        _ => lookup::games_here(it.db(), &it.caller).await?,
    };
    it.say(which_game(it.language, &games, command, it.caller.user)).await;
    Ok(())
}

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

/// A game in one plain line, as `viewer` would know it. It is for labels, which take no markup.
fn label(language: Language, listed: &Listed, viewer: UserId) -> String {
    let game = &listed.game.state;
    let Some(color) = game.color_of(viewer) else {
        let [dark, light] = Color::BOTH.map(|color| name(language, listed, color));
        return text!(language, "games-watched-label", game = game.id(), dark, light);
    };
    text!(
        language,
        "games-label",
        game = game.id(),
        color,
        opponent = name(language, listed, !color),
        standing = standing(language, game, color, true)
    )
}

pub fn standing(language: Language, game: &Match, color: Color, is_viewer: bool) -> String {
    let key = match (game.ending(), game.winner().map(|winner| winner == color)) {
        (None, _) if game.turn() != Some(color) => "standing-waiting",
        (None, _) if is_viewer => "standing-your-move",
        (None, _) => "standing-to-move",
        (Some(Ending::Closed(Closure::Forfeited(loser))), _) if loser == color => {
            "standing-forfeited"
        }
        (Some(Ending::Closed(Closure::Forfeited(_))), _) => "standing-won-by-forfeit",
        (Some(Ending::Closed(Closure::BothForfeited)), _) => "standing-forfeited",
        (Some(Ending::Closed(_)), _) => "standing-no-result",
        (Some(Ending::AgreedDraw), _) | (Some(Ending::Ruled(_)), None) => "standing-agreed-draw",
        (Some(Ending::Ruled(_)), Some(true)) => "standing-won-by-ruling",
        (Some(Ending::Ruled(_)), Some(false)) => "standing-lost-by-ruling",
        (Some(_), None) => "standing-drew",
        (Some(Ending::Resigned(_)), Some(true)) => "standing-won-by-resignation",
        (Some(Ending::Resigned(_)), Some(false)) => "standing-resigned",
        (Some(Ending::TimedOut(_)), Some(true)) => "standing-won-on-time",
        (Some(Ending::TimedOut(_)), Some(false)) => "standing-lost-on-time",
        (Some(Ending::PlayedOut), Some(true)) => "standing-won",
        (Some(Ending::PlayedOut), Some(false)) => "standing-lost",
    };
    let score = game.game().position().score().map(winner_first);
    text!(language, key, helped = game.is_helped(), score = score.unwrap_or_default())
}

pub fn which_game(
    language: Language,
    games: &[Listed],
    command: PendingCommand,
    viewer: UserId,
) -> Message {
    let key = match command {
        PendingCommand::Resign => "games-which-to-resign",
        _ if games.iter().all(|listed| listed.game.state.color_of(viewer).is_none()) => {
            "games-which-to-watch"
        }
        _ => "games-which",
    };
    let numbers = games.iter().map(|listed| format!("#{}", listed.game.state.id())).join(", ");
    let options = games.iter().map(|listed| {
        Button::new(
            label(language, listed, viewer),
            ButtonId::Run(command, listed.game.state.id(), listed.game.state.revision()),
        )
    });
    Message::private(text!(language, key, games = games.len(), numbers))
        .menus(options, |_| text!(language, "games-menu"))
}
