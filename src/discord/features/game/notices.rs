//! Short messages about a game.

use itertools::Itertools;

use crate::{
    club::{
        Place, UserId,
        game::{Alarm, Listed},
    },
    discord::{
        features::player::direct,
        message::{
            Button, ButtonId, Message, PendingCommand,
            results::result,
            words::{called, link_to, mention, sentences},
        },
    },
    text::{Language, text},
};

/// A row of buttons.
const MOST_LINKED: usize = 5;

pub fn accepted(language: Language, listed: &Listed, player: UserId) -> Message {
    Message::public(text!(
        language,
        if listed.game.state.terms().is_found { "notice-found" } else { "notice-accepted" },
        player,
        game = listed.game.state.id(),
        link = link_to(listed)
    ))
    .pinging([player])
}

/// `games` are those that wait for `player`, the most urgent first.
pub fn reminder(language: Language, player: UserId, games: &[Listed], place: Place) -> Message {
    let (first, others) = (&games[0].game.state, &games[1..games.len().min(MOST_LINKED)]);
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
    let bring = |Listed { game, .. }: &Listed| {
        let label = text!(
            language,
            if others.is_empty() { "button-show-board" } else { "button-show-game" },
            game = game.state.id()
        );
        Button::new(
            label,
            ButtonId::Run(PendingCommand::Board, game.state.id(), game.state.revision()),
        )
    };
    Message::public(text).pinging([player]).buttons(
        games
            .iter()
            .take(MOST_LINKED)
            .map(bring)
            .chain((!place.is_dm_with_bot()).then(|| direct::button(language))),
    )
}

/// For one player or, with none, for both.
pub fn ended(language: Language, listed: &Listed, only: Option<UserId>) -> Message {
    let game = &listed.game.state;
    let told: Vec<UserId> =
        game.people().filter(|&user| only.is_none_or(|only| only == user)).collect();
    let players = told.iter().map(|&user| mention(user)).join(" ");
    let over = text!(language, "notice-ended", players, game = game.id(), link = link_to(listed));
    Message::public(sentences([
        Some(over),
        game.ending()
            .map(|ending| result(language, game, &called(language, game, &listed.names), ending)),
    ]))
    .pinging(told)
}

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

/// For an old board that could not be deleted.
pub fn replaced_board(language: Language, listed: &Listed) -> Message {
    let key = if listed.board.is_some() { "notice-moved-to" } else { "notice-moved" };
    Message::public(text!(language, key, game = listed.game.state.id(), link = link_to(listed)))
}
