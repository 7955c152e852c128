//! What a board shows when its channel votes on the moves, and what a voter is told.

use std::time::Duration;

use itertools::Itertools;

use crate::{
    club::{
        GameId,
        game::{Match, Strength},
        ladder,
        vote::store::poll::Voting,
    },
    discord::message::{
        Button, ButtonId, Message, VoteButton,
        words::{disc, lines, people, sentences},
    },
    engine::Level,
    reversi::{Color, Square},
    text::{Language, text},
};

/// How many of the sharpest voters a finished game names.
const MOST_NAMED: usize = 5;

/// The board's lines about the vote: the tally so far or, once the game is over, thanks to the
/// voters. `color` is the channel's colour if it is the channel's move, and otherwise `None`.
pub fn status(language: Language, color: Option<Color>, voting: &Voting) -> Option<String> {
    match voting {
        Voting::Open { window, closes_at, tally, last_tally } => {
            let color = color?;
            let closing = match *closes_at {
                Some(when) => text!(language, "vote-closes", when),
                None => window_in_words(language, *window),
            };
            let open = text!(language, "vote-open", disc = disc(color), color);
            Some(lines([
                Some(sentences([open, closing].map(Some))),
                counts(tally).map(|tally| text!(language, "vote-tally", tally)),
                counts(last_tally).map(|tally| text!(language, "vote-last-tally", tally)),
            ]))
        }
        Voting::Over { voters: 0, .. } => None,
        &Voting::Over { voters, ref sharpest, times } => {
            let names = people(language, sharpest.iter().take(MOST_NAMED));
            let named = match sharpest.len() {
                0 => None,
                1..=MOST_NAMED => Some(text!(language, "vote-sharpest", times, names)),
                all => Some(text!(
                    language,
                    "vote-sharpest-more",
                    times,
                    names,
                    more = all - MOST_NAMED
                )),
            };
            Some(lines([Some(text!(language, "vote-thanks", voters)), named]))
        }
    }
}

/// Lists each move with its number of votes, if any has one.
fn counts(tally: &[(Square, usize)]) -> Option<String> {
    let mut each = tally.iter().map(|(square, votes)| format!("**{square}** ×{votes}"));
    (!tally.is_empty()).then(|| each.join(" · "))
}

/// Says how long a vote stays open, in the largest unit that gives a whole number.
pub(super) fn window_in_words(language: Language, window: Duration) -> String {
    let seconds = window.as_secs() as u32;
    let (key, unit) = [("vote-window-hours", 60 * 60), ("vote-window-minutes", 60)]
        .into_iter()
        .find(|&(_, unit)| seconds.is_multiple_of(unit))
        .unwrap_or(("vote-window-seconds", 1));
    text!(language, key, count = seconds / unit)
}

pub fn end_button(language: Language, game: GameId) -> Button {
    Button::new(text!(language, "button-end-game"), ButtonId::Vote(game, VoteButton::AskEnd))
}

/// Buttons for another game: at the same level, at the level below if the channel lost, and at the
/// level above.
pub fn rematches(language: Language, game: &Match) -> Vec<Button> {
    let Some((_, Strength::Named(played))) = game.bot() else { return Vec::new() };
    let again = |level: Level| ButtonId::Vote(game.id(), VoteButton::Again(level.into()));
    let next = Level::ALL.into_iter().find(|&level| level > played);
    let others = ladder::level_to_try(game).into_iter().chain(next).dedup();
    let others =
        others.map(|level| Button::new(text!(language, "button-try-level", level), again(level)));
    let same = Button::new(text!(language, "button-rematch"), again(played));
    [same.primary()].into_iter().chain(others).collect()
}

/// Tells a voter that their first vote has been counted.
pub fn counted(language: Language, square: Square) -> Message {
    Message::private(text!(language, "vote-counted", square))
}

pub fn confirm_end(language: Language, game: GameId) -> Message {
    Message::private(text!(language, "vote-end-question", game)).buttons([
        Button::new(text!(language, "button-end-game"), ButtonId::Vote(game, VoteButton::End))
            .danger(),
        Button::new(text!(language, "button-keep-playing"), ButtonId::KeepPlaying),
    ])
}
