//! The columns that hold a clock, the terms of a game and its coaching, in whichever table.

use anyhow::{Context, Result, bail};

use crate::{
    club::{
        GameId, TournamentId,
        game::rules::{
            clock::Clock,
            help::{Coaching, Warning},
            terms::{Start, Terms},
        },
    },
    db::{Flag, Values},
    guide::coaching::Danger,
    reversi::{Color, Game},
};

/// A clock, or none, as every table holds it.
#[derive(sqlx::FromRow)]
pub struct ClockColumns {
    clock_minutes: Option<i64>,
    clock_increment: Option<i64>,
    clock_hours: Option<i64>,
}

impl ClockColumns {
    pub fn clock(&self) -> Option<Clock> {
        let small = |number: Option<i64>| u16::try_from(number?).ok();
        let live = small(self.clock_minutes).zip(small(self.clock_increment));
        let live = live.map(|(minutes, increment)| Clock::Live { minutes, increment });
        live.or(small(self.clock_hours).map(Clock::of_hours))
    }

    pub fn values(clock: Option<Clock>) -> Values {
        let (minutes, increment, hours) = match clock {
            Some(Clock::Live { minutes, increment }) => (Some(minutes), Some(increment), None),
            Some(Clock::Days(days)) => (None, None, Some(days * 24)),
            Some(Clock::Hours(hours)) => (None, None, Some(hours)),
            None => (None, None, None),
        };
        Values::default()
            .with("clock_minutes", minutes.map(i64::from))
            .with("clock_increment", increment.map(i64::from))
            .with("clock_hours", hours.map(i64::from))
    }
}

impl Terms {
    /// The columns that games and challenges both have.
    pub fn values(&self) -> Values {
        let (kind, corners) = match self.start {
            Start::Standard => ("standard", 0),
            Start::Balanced => ("balanced", 0),
            Start::Short => ("short", 0),
            Start::Receive(corners) => ("receive", corners),
            Start::Give(corners) => ("give", corners),
            Start::From(_) => ("from", 0),
        };
        ClockColumns::values(self.clock)
            .with("start_kind", kind)
            .with("handicap_corners", i64::from(corners))
            .with("rated", Flag::from(self.rated))
            .with("rematch_of", self.rematch_of)
    }
}

#[derive(sqlx::FromRow)]
pub struct TermsColumns {
    /// The asker's colour. Only a challenge has this column, since a game's terms are always
    /// Dark's.
    #[sqlx(default)]
    color: Option<Color>,
    start_kind: String,
    /// The moves to start from. Only a challenge has this column, since a game stores its dealt
    /// moves with its others.
    #[sqlx(default)]
    start_game: Option<String>,
    #[sqlx(try_from = "i64")]
    handicap_corners: u8,
    #[sqlx(flatten)]
    clock: ClockColumns,
    rated: Flag,
    #[sqlx(default)]
    tournament_id: Option<TournamentId>,
    rematch_of: Option<GameId>,
    #[sqlx(default)]
    is_private: Flag,
    #[sqlx(default)]
    is_found: Flag,
    #[sqlx(default)]
    is_coached: Flag,
    #[sqlx(default)]
    tries_to_beat: Option<GameId>,
}

impl TermsColumns {
    /// Reads the terms. `dealt` gives a game's dealt moves, which are stored with its others.
    pub(in crate::club::game) fn terms(
        self,
        dealt: impl FnOnce() -> Option<Game>,
    ) -> Result<Terms> {
        Ok(Terms {
            color: self.color,
            start: match self.start_kind.as_str() {
                "standard" => Start::Standard,
                "balanced" => Start::Balanced,
                "short" => Start::Short,
                "receive" => Start::Receive(self.handicap_corners),
                "give" => Start::Give(self.handicap_corners),
                "from" => Start::From(dealt().context("no moves were dealt")?),
                unknown => bail!("{unknown:?} is no way to start"),
            },
            clock: self.clock.clock(),
            rated: self.rated.into(),
            tournament: self.tournament_id,
            rematch_of: self.rematch_of,
            is_private: self.is_private.into(),
            is_between_strangers: self.is_found.into(),
            is_coached: self.is_coached.into(),
            tries_to_beat: self.tries_to_beat,
        })
    }
}

impl TryFrom<TermsColumns> for Terms {
    type Error = anyhow::Error;

    fn try_from(columns: TermsColumns) -> Result<Terms> {
        let dealt = columns.start_game.as_deref().map(str::parse).transpose()?;
        columns.terms(|| dealt)
    }
}

#[derive(sqlx::FromRow)]
pub(super) struct CoachingColumns {
    #[sqlx(try_from = "i64")]
    warnings: u8,
    held_move: Option<String>,
    held_corner: Option<String>,
}

impl CoachingColumns {
    pub(super) fn coaching(&self) -> Coaching {
        let square = |name: &Option<String>| name.as_ref()?.parse().ok();
        let danger = square(&self.held_corner).map_or(Danger::Game, Danger::Corner);
        let held = square(&self.held_move).map(|square| Warning { square, danger });
        Coaching { warnings: self.warnings, held }
    }

    pub(super) fn values(Coaching { warnings, held }: Coaching) -> Values {
        let corner = held.and_then(|warning| match warning.danger {
            Danger::Corner(corner) => Some(corner.to_string()),
            Danger::Game => None,
        });
        Values::default()
            .with("warnings", i64::from(warnings))
            .with("held_move", held.map(|warning| warning.square.to_string()))
            .with("held_corner", corner)
    }
}
