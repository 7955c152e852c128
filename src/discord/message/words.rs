//! People, times, links and lists, as Discord writes them.
//!
//! See <https://discord.com/developers/docs/reference#message-formatting>.

use std::time::UNIX_EPOCH;

use fluent_bundle::FluentValue;
use itertools::Itertools;

use super::{
    body::{Button, clip},
    button_id::ButtonId,
    opponents,
};
use crate::{
    club::{
        MessageId, Place, UserId,
        game::{Listed, Match, Player, Sides, Strength},
        player::Person,
    },
    db::Timestamp,
    reversi::{Color, Square, Squares, notation::printable},
    text::{Argument, Language, text},
};

/// A player's name is cut to this length.
const LONGEST_NAME: usize = 24;

impl Argument for UserId {
    fn value(self, _: Language) -> FluentValue<'static> {
        mention(self).into()
    }
}

/// A time is written as a relative one, such as "in 3 days", which each reader's client keeps
/// current.
impl Argument for Timestamp {
    fn value(self, _: Language) -> FluentValue<'static> {
        format!("<t:{}:R>", self.seconds()).into()
    }
}

/// The day in UTC, as `2026-12-31`, for labels and files.
pub fn date(at: Timestamp) -> String {
    let time = humantime::format_rfc3339_seconds(UNIX_EPOCH + at.since(Timestamp(0)));
    time.to_string().split('T').take(1).collect()
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

fn player(language: Language, player: Player) -> String {
    match player {
        Player::Person(user) => mention(user),
        Player::Bot(strength) => opponents::full_name(language, strength.rung()),
        Player::Anonymous => text!(language, "player-anonymous"),
        Player::Channel => text!(language, "player-channel"),
    }
}

/// What a message calls a game's players. A mention would give away a person's id, so strangers go
/// by their names.
pub fn called(language: Language, game: &Match, names: &Sides<String>) -> Sides<String> {
    Sides::from_fn(|color| match game.players()[color] {
        Player::Person(_) if game.terms().is_between_strangers => {
            listed_name(language, None, Some(&names[color]), 2 * LONGEST_NAME)
        }
        other => player(language, other),
    })
}

/// A player's name, for where a mention cannot go. It is the user's own text, so pass it through
/// `escape` wherever Discord reads markup.
pub fn name(language: Language, listed: &Listed, color: Color) -> String {
    match listed.game.state.players()[color] {
        Player::Person(_) => clip(&printable(&listed.names[color]), LONGEST_NAME),
        other => player(language, other),
    }
}

/// Like `name`, for a file that other programs read. It says which program the bot is.
pub fn name_in_file(language: Language, listed: &Listed, color: Color) -> String {
    let strength = match listed.game.state.players()[color] {
        Player::Bot(Strength::Named(level)) => language.level(level),
        Player::Bot(strength) => opponents::bare_name(language, strength.rung()),
        Player::Person(_) | Player::Anonymous | Player::Channel => {
            return name(language, listed, color);
        }
    };
    text!(language, "player-bot", level = strength)
}

/// What a list calls someone, in at most `room` characters. A mention that pings nobody can show as
/// a bare number, so one is used only when no name is known or none fits.
pub fn listed_name(
    language: Language,
    user: Option<UserId>,
    name: Option<&str>,
    room: usize,
) -> String {
    let name = name.map(printable).filter(|name| !name.trim().is_empty());
    let fitting = name.and_then(|name| {
        let mut shorter = (1..=LONGEST_NAME).rev().map(|length| escape(&clip(&name, length)));
        shorter.find(|escaped| escaped.encode_utf16().count() <= room)
    });
    fitting.unwrap_or_else(|| player(language, user.map_or(Player::Anonymous, Player::Person)))
}

/// Several people on one line, by their names.
pub fn people<'a>(language: Language, people: impl Iterator<Item = &'a Person>) -> String {
    people
        .map(|person| {
            listed_name(language, Some(person.user), person.name.as_deref(), LONGEST_NAME)
        })
        .join(", ")
}

/// Makes users' text show as it was typed, with no markup, links or mentions.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for mark in printable(text).chars() {
        if r"\*_~`|<>[]#:@/".contains(mark) {
            escaped.push('\\');
        }
        escaped.push(mark);
    }
    escaped
}

pub fn disc(color: Color) -> &'static str {
    match color {
        Color::Dark => "⚫",
        Color::Light => "⚪",
    }
}

/// A link to a message or, with none, to its channel.
pub fn link(place: Place, message: Option<MessageId>) -> String {
    let guild = place.guild.map_or("@me".to_owned(), |guild| guild.to_string());
    let message = message.map(|message| format!("/{message}")).unwrap_or_default();
    format!("https://discord.com/channels/{guild}/{}{message}", place.channel)
}

/// A link to a game's board, or to as near the board as its viewer may know.
pub fn link_to(listed: &Listed) -> String {
    listed
        .place
        .map_or("https://discord.com/channels/@me".to_owned(), |place| link(place, listed.board))
}

/// The squares in alphabetical order, which is how people look for one in a list.
pub fn by_name(squares: Squares) -> impl Iterator<Item = Square> {
    squares.sorted_by_key(|square| (square.column(), square.row()))
}

pub fn progress_bar(done: usize, all: usize) -> String {
    const LENGTH: usize = 12;
    let filled = LENGTH * done / all;
    "▰".repeat(filled) + &"▱".repeat(LENGTH - filled)
}

pub fn square_list(squares: Squares) -> String {
    by_name(squares).join(", ")
}

/// A number of discs with its sign, such as `+4`. Zero has no sign.
pub fn signed(discs: i32) -> String {
    if discs == 0 { "0".to_owned() } else { format!("{discs:+}") }
}

/// Joins whole sentences, and skips any that is `None`.
pub fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    let join = |so_far: String, next: String| {
        // Japanese puts no space after its full stop.
        let gap = if so_far.ends_with(['。', '！', '？']) { "" } else { " " };
        so_far + gap + &next
    };
    sentences.into_iter().flatten().reduce(join).unwrap_or_default()
}

/// Joins items that each stand alone into one line, with dots between them.
pub fn dotted(items: impl IntoIterator<Item = Option<String>>) -> String {
    items.into_iter().flatten().join(" · ")
}

pub fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().join("\n")
}

/// The buttons that turn pages, or none if there is only one page. `page` counts from 0.
pub fn pager(
    language: Language,
    page: usize,
    pages: usize,
    to: impl Fn(usize) -> ButtonId,
) -> Vec<Button> {
    if pages <= 1 {
        return Vec::new();
    }
    vec![
        Button::new(text!(language, "button-previous"), to(page.saturating_sub(1)))
            .enabled_if(page > 0),
        Button::disabled(text!(language, "button-page", page = page + 1, pages)),
        Button::new(text!(language, "button-next"), to(page + 1)).enabled_if(page + 1 < pages),
    ]
}
