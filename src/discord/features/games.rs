//! Lists of games: `/games`, suggestions for `game`, and asking which one a command means.

use itertools::Itertools;
use serenity::all::{CreateAutocompleteResponse, User};

use super::interaction_of;
use super::{Context, options::suggestions};
use crate::{
    club::{
        Failure, Outcome, Refusal, UserId,
        challenge::{self, Pending},
        game::{
            Closure, Ending, Listed, Match, Player,
            lookup::{self, GameList},
        },
    },
    discord::{
        interaction::Interaction,
        message::{
            Button, ButtonId, Message, PendingCommand,
            results::winner_first,
            words::{disc, escape, link, link_to, listed_name, name},
        },
    },
    reversi::Color,
    text::{Language, text},
};

/// Tournaments can take someone past the limit on live games, and no more than this fit.
const MOST_LISTED: usize = 22;
const ROOM_FOR_A_NAME: usize = 32;

#[poise::command(slash_command)]
pub async fn games(ctx: Context<'_>, player: Option<User>) -> Outcome<()> {
    let it = &interaction_of(ctx);
    show_list(it, player.map_or(it.caller.user, |user| UserId(user.id.into()))).await
}

pub async fn show_list(it: &Interaction, player: UserId) -> Outcome<()> {
    let games = lookup::games_of(it.db(), &it.caller, player).await?;
    let pending = if player == it.caller.user {
        challenge::pending(it.db(), &it.caller).await?
    } else {
        Vec::new()
    };
    it.say(list(it.language, &games, &pending, it.caller.user)).await;
    Ok(())
}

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

fn standing(language: Language, game: &Match, color: Color, is_viewer: bool) -> String {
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

pub fn list(language: Language, list: &GameList, pending: &[Pending], viewer: UserId) -> Message {
    let is_own = list.player == viewer;
    let line = |listed: &Listed| {
        let game = &listed.game.state;
        let color = game.color_of(list.player).unwrap_or(Color::Dark);
        let number = match game.is_over() {
            true => format!("#{}", game.id()),
            false => format!("[#{}]({})", game.id(), link_to(listed)),
        };
        let (opponent, standing) =
            (escape(&name(language, listed, !color)), standing(language, game, color, is_own));
        text!(language, "games-line", disc = disc(color), number, opponent, standing) + "\n"
    };
    let sections = [
        (text!(language, "games-live", games = list.live.len()), &list.live),
        (text!(language, "games-finished"), &list.finished),
    ];
    let sections = sections.into_iter().filter(|(_, games)| !games.is_empty());
    let mut panels: Vec<_> = sections
        .map(|(title, games)| (title, games.iter().take(MOST_LISTED).map(line).collect()))
        .collect();
    if !pending.is_empty() {
        let lines = pending.iter().map(|pending| challenge_line(language, pending, viewer));
        panels.insert(0, (text!(language, "games-challenges"), { lines }.join("\n")));
    }
    let key = match (panels.is_empty(), is_own) {
        (true, true) => "games-none",
        (true, false) => "games-none-of-theirs",
        (false, true) if list.live.is_empty() && list.finished.is_empty() => "games-none",
        (false, true) => "games-yours",
        (false, false) => "games-theirs",
    };
    let waiting = list
        .live
        .iter()
        .map(|listed| &listed.game.state)
        .filter(|game| is_own && game.to_move() == Some(Player::Person(viewer)));
    let show = |game: &Match| {
        Button::new(
            text!(language, "button-show-game", game = game.id()),
            ButtonId::Run(PendingCommand::Board, game.id(), game.revision()),
        )
        .primary()
    };
    Message { panels, ..Message::private(text!(language, key, player = list.player)) }
        .buttons_that_fit(waiting.map(show))
}

fn challenge_line(
    language: Language,
    Pending { challenge, other, message }: &Pending,
    viewer: UserId,
) -> String {
    let key = match (challenge.challenger == viewer, challenge.opponent) {
        (true, Some(_)) => "games-challenge-sent",
        (true, None) => "games-challenge-posted",
        (false, Some(_)) => "games-challenge-received",
        (false, None) => "games-challenge-open",
    };
    let player = other.as_ref().map(|other| {
        listed_name(language, Some(other.user), other.name.as_deref(), ROOM_FOR_A_NAME)
    });
    text!(
        language,
        key,
        player = player.unwrap_or_default(),
        clock = challenge.terms.clock.unwrap_or_default(),
        link = link(challenge.place, *message)
    )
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
