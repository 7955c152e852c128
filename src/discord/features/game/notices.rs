//! Short messages about a game.

use itertools::Itertools;

use super::sharing;
use crate::{
    club::{
        Place, UserId,
        game::{Alarm, Listed},
    },
    discord::{
        features::player::direct,
        message::{
            Button, ButtonId, Message, PendingCommand, Purpose,
            results::result,
            words::{called, dotted, link_to, mention, sentences},
        },
    },
    reversi::Color,
    text::{Language, text},
};

/// How many games a reminder links to. Their buttons fill one row.
const MOST_LINKED: usize = 5;

/// Tells `player` that their game has begun, because a challenge was accepted or an opponent was
/// found.
pub fn accepted(language: Language, listed: &Listed, player: UserId) -> Message {
    let game = &listed.game.state;
    let key = if game.terms().is_between_strangers { "notice-found" } else { "notice-accepted" };
    let text = text!(language, key, player, game = game.id(), link = link_to(listed));
    Message::public(text).pinging([player])
}

/// Reminds `player` of the games that are waiting for their move. `games` has the most urgent
/// first, and must not be empty.
pub fn reminder(language: Language, player: UserId, games: &[Listed], place: Place) -> Message {
    let first = &games[0].game.state;
    let others = &games[1..games.len().min(MOST_LINKED)];
    let key = if first.last_alarm() == Some(Alarm::Warning) {
        "notice-warning"
    } else {
        "notice-reminder"
    };
    let deadline = first.deadline().unwrap_or(first.turn_began());
    let links = others
        .iter()
        .map(|other| format!("[#{}](<{}>)", other.game.state.id(), link_to(other)))
        .join(", ");
    let text = sentences([
        Some(text!(language, key, player, game = first.id(), link = link_to(&games[0]), deadline)),
        (!others.is_empty()).then(|| {
            text!(language, "notice-also-waiting", links, more = games.len() - 1 - others.len())
        }),
    ]);
    let label_key = if others.is_empty() { "button-show-board" } else { "button-show-game" };
    let bring = |listed: &Listed| {
        let game = &listed.game.state;
        let id = ButtonId::Run(PendingCommand::Board, game.id(), game.revision());
        Button::new(text!(language, label_key, game = game.id()), id)
    };
    let mut buttons: Vec<Button> = games.iter().take(MOST_LINKED).map(bring).collect();
    if !place.is_dm_with_bot() {
        buttons.push(direct::button(language));
    }
    Message::public(text).pinging([player]).buttons(buttons)
}

/// Says that a game is over. It pings `only` or, if that is `None`, both players.
pub fn ended(language: Language, listed: &Listed, only: Option<UserId>) -> Message {
    let game = &listed.game.state;
    let told: Vec<UserId> =
        game.people().filter(|&user| only.is_none_or(|only| only == user)).collect();
    let players = told.iter().map(|&user| mention(user)).join(" ");
    let over = text!(language, "notice-ended", players, game = game.id(), link = link_to(listed));
    let outcome = game
        .ending()
        .map(|ending| result(language, game, &called(language, game, &listed.names), ending));
    Message::public(sentences([Some(over), outcome])).pinging(told)
}

/// Points from a channel to the thread in which a game is played.
pub fn thread_link(language: Language, Listed { game, names, place, .. }: &Listed) -> Message {
    let players = called(language, &game.state, names);
    let thread = place.map(|thread| format!("<#{}>", thread.channel)).unwrap_or_default();
    Message::public(text!(
        language,
        "notice-thread",
        game = game.state.id(),
        dark = players.dark,
        light = players.light,
        thread
    ))
}

/// Tells `player` that Discord would not deliver a direct message to them.
pub fn dm_refused(language: Language, listed: &Listed, player: UserId) -> Message {
    Message::public(text!(
        language,
        "notice-dm-refused",
        player,
        game = listed.game.state.id(),
        link = link_to(listed)
    ))
    .pinging([player])
}

/// The text that takes the place of an old board that could not be deleted.
pub fn replaced_board(language: Language, listed: &Listed) -> Message {
    let key = if listed.board.is_some() { "notice-moved-to" } else { "notice-moved" };
    Message::public(text!(language, key, game = listed.game.state.id(), link = link_to(listed)))
}

/// The line that is left of a board once its game has had a rematch.
pub fn folded_board(language: Language, Listed { game, names, .. }: &Listed) -> Message {
    let game = &game.state;
    let players = called(language, game, names);
    let [dark, light] = Color::BOTH.map(|color| game.game().position().discs(color).len());
    let line = dotted([
        Some(text!(language, "board-title", game = game.id())),
        Some(format!("⚫ {} {dark}-{light} ⚪ {}", players.dark, players.light)),
        game.winner().map(|winner| text!(language, "notice-won-by", winner)),
    ]);
    let review =
        Button::new(text!(language, "button-review"), ButtonId::Read(Purpose::Review, game.id()));
    Message::public(line).buttons([review].into_iter().chain(sharing::button(language, game)))
}
