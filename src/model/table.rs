use std::{
    ops::{Index, IndexMut},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{Alarm, GameId, Place, Preferences, RatingChange, Revision, Terms, Timestamp, UserId};
use crate::{
    engine::Level,
    reversi::{Color, Game},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person(UserId),
    Bot(Level),
    /// Someone who has deleted their data.
    Anonymous,
}

impl Player {
    pub fn user(self) -> Option<UserId> {
        match self {
            Player::Person(user) => Some(user),
            Player::Bot(_) | Player::Anonymous => None,
        }
    }
}

/// One value for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sides<T> {
    pub dark: T,
    pub light: T,
}

impl<T> Sides<T> {
    /// `own` for `color`, and `other` for the other side.
    pub fn seen_by(color: Color, own: T, other: T) -> Sides<T> {
        match color {
            Color::Dark => Sides { dark: own, light: other },
            Color::Light => Sides { dark: other, light: own },
        }
    }

    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Sides<T> {
        Sides { dark: value(Color::Dark), light: value(Color::Light) }
    }
}

impl<T> Index<Color> for Sides<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        match color {
            Color::Dark => &self.dark,
            Color::Light => &self.light,
        }
    }
}

impl<T> IndexMut<Color> for Sides<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        match color {
            Color::Dark => &mut self.dark,
            Color::Light => &mut self.light,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Neither side could move.
    PlayedOut,
    Resigned(Color),
    TimedOut(Color),
    AgreedDraw,
    /// The game stopped with no result.
    Closed(Closure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Closure {
    /// It ended before both sides had moved.
    Unplayed,
    /// Its channel was deleted, or the bot left its server.
    PlaceGone,
    /// Like `Unplayed`, in a tournament, where it costs this side the point.
    Forfeited(Color),
    /// A game against the bot was left for too long.
    Idle,
    Aborted,
    Voided,
    /// Its tournament was called off.
    Cancelled,
}

/// A game, with who plays it and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub id: GameId,
    pub place: Place,
    pub players: Sides<Player>,
    pub game: Game,
    /// How many moves at the start were dealt rather than played.
    pub dealt: usize,
    pub revision: Revision,
    /// As Dark sees them.
    pub terms: Terms,
    /// What the players need of the board that they share.
    pub preferences: Preferences,
    /// Whether a player of the bot has taken a hint or an undo.
    pub helped: bool,
    /// Whether an offer was made since the last move. It saves most moves a query.
    pub has_offers: bool,
    pub created_at: Timestamp,
    /// When this turn began, not counting any time that the bot has been down since.
    pub moved_at: Timestamp,
    /// Each side's time at `moved_at`, under a live clock.
    pub time_left: Option<Sides<Duration>>,
    /// The last alarm of this turn.
    pub last_alarm: Option<Alarm>,
    /// Whether it is about to move into a thread of its own.
    pub awaits_thread: bool,
    pub ratings: Option<RatingChange>,
    pub ending: Option<Ending>,
    pub ended_at: Option<Timestamp>,
}

impl Table {
    /// Whose move it is, while the game is live.
    pub fn turn(&self) -> Option<Color> {
        self.game.position().turn().filter(|_| self.ending.is_none())
    }

    pub fn to_move(&self) -> Option<Player> {
        self.turn().map(|color| self.players[color])
    }

    pub fn color_of(&self, user: UserId) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.players[color] == Player::Person(user))
    }

    /// The bot's colour and level, if it is playing.
    pub fn bot(&self) -> Option<(Color, Level)> {
        Color::BOTH.into_iter().find_map(|color| match self.players[color] {
            Player::Bot(level) => Some((color, level)),
            _ => None,
        })
    }

    pub fn people(&self) -> impl Iterator<Item = UserId> {
        [self.players.dark, self.players.light].into_iter().filter_map(Player::user)
    }

    /// The game before `color`'s last move, not counting dealt moves.
    pub fn before_last_move_of(&self, color: Color) -> Option<Game> {
        self.game.before_last_move_of(color).filter(|earlier| earlier.moves().len() >= self.dealt)
    }

    pub fn terms_for(&self, color: Color) -> Terms {
        if color == Color::Dark { self.terms.clone() } else { self.terms.reversed() }
    }

    pub fn is_bots_turn(&self) -> bool {
        matches!(self.to_move(), Some(Player::Bot(_)))
    }

    pub fn has_result(&self) -> bool {
        !matches!(self.ending, None | Some(Ending::Closed(_)))
    }

    pub fn winner(&self) -> Option<Color> {
        match self.ending? {
            Ending::PlayedOut => self.game.position().score()?.winner(),
            Ending::Resigned(loser) | Ending::TimedOut(loser) => Some(!loser),
            Ending::AgreedDraw | Ending::Closed(_) => None,
        }
    }
}
