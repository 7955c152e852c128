//! The kind of game that someone asks for, and how it begins.

use anyhow::Result;
use serde::Serialize;

use super::clock::Clock;
use crate::{
    club::{GameId, Refusal, TournamentId, ensure},
    engine::{balanced_opening, short_opening},
    reversi::{Color, Game, Position, Square, Squares, notation},
};

/// Handicap corners in the customary order, so that two are opposite each other: a1, h8, h1, a8.
const CORNERS: [u32; 4] = [0, 63, 7, 56];

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Terms {
    /// The asker's colour; left to chance if `None`.
    pub color: Option<Color>,
    pub start: Start,
    /// The clock. It is `None` against the bot, and in a request for the server's default.
    pub clock: Option<Clock>,
    pub rated: bool,
    pub tournament: Option<TournamentId>,
    pub rematch_of: Option<GameId>,
    /// Whether only its player sees the game, which must then be against the bot.
    #[serde(rename = "private")]
    pub is_private: bool,
    /// Whether a search paired its players, who are then strangers to each other.
    #[serde(rename = "found")]
    pub is_between_strangers: bool,
    /// Whether the bot asks before its opponent plays a blunder.
    #[serde(rename = "coach", skip_serializing_if = "std::ops::Not::not")]
    pub is_coached: bool,
    /// The shared game whose opponent, colour and dealt moves this one copies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tries_to_beat: Option<GameId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    #[default]
    Standard,
    /// Eight dealt moves that the engine rates as even.
    Balanced,
    /// Thirty dealt moves that the engine rates as even.
    Short,
    /// The asker gets this many corners.
    Receive(u8),
    /// The asker's opponent gets this many corners.
    Give(u8),
    /// A position, with the moves that led to it if they are known.
    From(#[serde(serialize_with = "in_notation")] Game),
}

fn in_notation<S: serde::Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    notation::write(game).serialize(serializer)
}

impl Terms {
    pub fn allows_undo(&self) -> bool {
        !self.rated && self.tournament.is_none()
    }

    /// The same terms, as the other player sees them.
    pub fn reversed(&self) -> Terms {
        let start = match self.start {
            Start::Receive(corners) => Start::Give(corners),
            Start::Give(corners) => Start::Receive(corners),
            ref even => even.clone(),
        };
        Terms { color: self.color.map(|color| !color), start, ..self.clone() }
    }

    /// If these terms and `theirs` ask for the same game from either side, returns these, with
    /// whatever they left open filled in from `theirs`.
    pub fn agreed_with(&self, theirs: &Terms) -> Option<Terms> {
        let wanted = theirs.reversed();
        let colors_suit = self.color.zip(wanted.color).is_none_or(|(own, wanted)| own == wanted);
        let is_same =
            self.start == wanted.start && self.clock == wanted.clock && self.rated == wanted.rated;
        (colors_suit && is_same).then(|| Terms {
            color: self.color.or(wanted.color),
            rematch_of: self.rematch_of.or(wanted.rematch_of),
            ..self.clone()
        })
    }
}

impl Start {
    /// A start from where `game` stands. Refuses a position in which nobody can move.
    pub fn at(game: Game) -> Result<Start, Refusal> {
        ensure!(game.position().turn().is_some(), Refusal::PositionOver);
        Ok(if game == Game::default() { Start::Standard } else { Start::From(game) })
    }

    /// The game before anyone has chosen a move, if Dark is the asker.
    pub fn deal(&self, luck: u64) -> Game {
        match *self {
            Start::Standard => Game::default(),
            Start::Balanced => balanced_opening(luck),
            Start::Short => short_opening(luck),
            Start::Receive(corners) => handicap(Color::Dark, corners),
            Start::Give(corners) => handicap(Color::Light, corners),
            Start::From(ref game) => game.clone(),
        }
    }
}

fn handicap(receiver: Color, corners: u8) -> Game {
    let corners: Squares =
        CORNERS.into_iter().take(corners.into()).map(Square::from_index).collect();
    let [dark, light] = Color::BOTH.map(|color| {
        let discs = Position::START.discs(color);
        if color == receiver { discs | corners } else { discs }
    });
    Game::new(Position::new(dark, light, Color::Dark).expect("the corners are empty at the start"))
}
