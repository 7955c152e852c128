//! Phrases that many views use.

use crate::{
    club::Listed,
    discord::{
        action::Action,
        message::{Button, clip},
    },
    model::{Closure, Ending, MessageId, Place, Player, Table, Timestamp, UserId},
    reversi::{Color, Square, Squares},
};

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub fn player(player: Player) -> String {
    match player {
        Player::Person(user) => mention(user),
        Player::Bot(level) => format!("Outflank ({level})"),
        Player::Anonymous => "Anonymous".to_owned(),
    }
}

/// A player's name, for where a mention cannot go. It is the user's own text: see `escape`.
pub fn name(listed: &Listed, color: Color) -> String {
    match listed.table.players[color] {
        Player::Person(_) => clip(&listed.names[color], 24),
        other => player(other),
    }
}

/// Makes users' text show as it was typed, with no markup, links or mentions.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for mark in text.chars().filter(|mark| !mark.is_control()) {
        if r"\*_~`|<>[]#:@".contains(mark) {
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

/// A time that each reader's client keeps current: "in 3 days".
pub fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.seconds())
}

pub fn link(place: Place, message: Option<MessageId>) -> String {
    let guild = place.guild.map_or("@me".to_owned(), |guild| guild.to_string());
    let message = message.map(|message| format!("/{message}")).unwrap_or_default();
    format!("https://discord.com/channels/{guild}/{}{message}", place.channel)
}

/// In alphabetical order, which is how people look for a square among buttons.
pub fn by_name(squares: Squares) -> Vec<Square> {
    let mut sorted: Vec<_> = squares.collect();
    sorted.sort_by_key(|square| (square.column(), square.row()));
    sorted
}

pub fn square_list(squares: Squares) -> String {
    by_name(squares).iter().map(Square::to_string).collect::<Vec<_>>().join(", ")
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn signed(discs: i32) -> String {
    if discs == 0 { "0".to_owned() } else { format!("{discs:+}") }
}

/// How a game ended, as a sentence.
pub fn result(table: &Table, ending: Ending) -> String {
    let position = table.game.position();
    let discs =
        format!("{}-{}", position.discs(Color::Dark).len(), position.discs(Color::Light).len());
    let side = |color| player(table.players[color]);
    match (ending, table.winner(), position.score()) {
        (Ending::PlayedOut, Some(winner), Some(score)) => {
            let empties = match position.empties().count() {
                0 => String::new(),
                empties => format!(" That includes {}.", count(empties, "empty square")),
            };
            let order = if winner == Color::Light { " (Dark's score comes first)" } else { "" };
            format!("🏆 {} **wins {score}** as {winner}{order}.{empties}", side(winner))
        }
        (Ending::PlayedOut, ..) => "**A draw, 32-32.**".to_owned(),
        (Ending::Resigned(loser), ..) => {
            format!("🏆 {} **wins**: {loser} resigned at {discs}.", side(!loser))
        }
        (Ending::TimedOut(loser), ..) => {
            format!("🏆 {} **wins**: {loser} ran out of time at {discs}.", side(!loser))
        }
        (Ending::Closed(Closure::Forfeited(loser)), ..) => {
            format!("{} **wins by forfeit**. The game is not rated.", player(table.players[!loser]))
        }
        (Ending::Closed(Closure::Idle), ..) => {
            "**No result**: nobody moved for 30 days.".to_owned()
        }
        (Ending::Closed(Closure::Aborted), ..) => {
            "**No result**: a moderator ended the game.".to_owned()
        }
        (Ending::Closed(Closure::Voided), ..) => "**No result**: a moderator struck it.".to_owned(),
        (Ending::Closed(Closure::Cancelled), ..) => {
            "**No result**: the tournament was cancelled.".to_owned()
        }
        (Ending::AgreedDraw, ..) => format!("**A draw by agreement**, at {discs}."),
        (Ending::Closed(Closure::Unplayed), ..) => {
            "**No result**: the game ended before both sides had moved.".to_owned()
        }
        (Ending::Closed(Closure::PlaceGone), ..) => {
            "**No result**: the game's channel is gone.".to_owned()
        }
    }
}

/// Buttons to turn pages, if there is more than one.
pub fn pager(page: usize, pages: usize, to: impl Fn(usize) -> Action) -> Vec<Button> {
    if pages <= 1 {
        return Vec::new();
    }
    vec![
        Button::new("Previous", to(page.saturating_sub(1))).enabled_if(page > 0),
        Button::disabled(format!("{} of {pages}", page + 1)),
        Button::new("Next", to(page + 1)).enabled_if(page + 1 < pages),
    ]
}
