//! Turning a row of `games` back into a game.

use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::FromRow;

use super::{
    columns::{CoachingColumns, TermsColumns},
    stored_game::StoredGame,
};
use crate::{
    club::{
        ChannelId, GameId, GuildId, Place, Revision, UserId,
        game::{
            Alarm, Ending, Match, Offer, Player, Setup, Sides, Strength, Terms, Venue,
            rules::{state::MatchProgress, timer::Timer},
        },
    },
    db::{Flag, Timestamp},
    engine::{Level, Rung},
    reversi::{Color, Game},
};

#[derive(FromRow)]
pub(super) struct GameRow {
    id: GameId,
    guild_id: Option<GuildId>,
    channel_id: Option<ChannelId>,
    parent_id: Option<ChannelId>,
    tokens_only: Flag,
    dark_id: Option<UserId>,
    light_id: Option<UserId>,
    bot_level: Option<Level>,
    bot_rung: Option<i64>,
    is_rung_fixed: Flag,
    bot_color: Option<Color>,
    is_vote: Flag,
    #[sqlx(flatten)]
    terms: TermsColumns,
    start: Option<String>,
    moves: String,
    #[sqlx(try_from = "i64")]
    dealt: usize,
    revision: Revision,
    helped: Flag,
    #[sqlx(flatten)]
    coaching: CoachingColumns,
    awaits_claim: Flag,
    created_at: Timestamp,
    moved_at: Timestamp,
    dark_time_left: Option<i64>,
    light_time_left: Option<i64>,
    clock_history: String,
    is_free_turn: Flag,
    last_alarm: Option<Alarm>,
    thread_at: Option<Timestamp>,
    ending: Option<Ending>,
    ended_at: Option<Timestamp>,
    /// How many current offers the game has. If none, as on most moves, the offers are not queried.
    #[sqlx(default)]
    pub current_offers: i64,
    /// How many of the players have asked for DMs, if the query counted them.
    #[sqlx(default)]
    dm_players: Option<i64>,
}

impl TryFrom<GameRow> for StoredGame {
    type Error = anyhow::Error;

    fn try_from(row: GameRow) -> Result<StoredGame> {
        row.into_game(Vec::new())
    }
}

impl GameRow {
    pub(super) fn into_game(self, offers: Vec<Offer>) -> Result<StoredGame> {
        let mut game = Game::default();
        let damage = replay(&mut game, self.start.as_deref(), &self.moves).err();
        if let Some(error) = &damage {
            tracing::error!(game = self.id.0, "the stored moves are damaged: {error:#}");
        }
        let people = Sides { dark: self.dark_id, light: self.light_id };
        let on_rung = if self.is_rung_fixed.into() { Strength::Fixed } else { Strength::Auto };
        let strength =
            self.bot_rung.map(Rung::from).map(on_rung).or(self.bot_level.map(Strength::Named));
        let players = Sides::from_fn(|color| match (people[color], strength) {
            (_, Some(strength)) if self.bot_color == Some(color) => Player::Bot(strength),
            (Some(user), _) => Player::Person(user),
            (None, _) if self.is_vote.into() => Player::Channel,
            (None, _) => Player::Anonymous,
        });
        let terms = self.terms.terms(|| Some(game.first(self.dealt)))?;
        let terms = Terms { color: Some(Color::Dark), ..terms };
        let timer = Timer {
            clock: terms.clock,
            turn_began: self.moved_at,
            left: self.dark_time_left.zip(self.light_time_left).map(times),
            history: read_history(&self.clock_history),
            is_free_turn: self.is_free_turn.into(),
            last_alarm: self.last_alarm,
            is_held: self.thread_at.is_some(),
        };
        let dealt = self.dealt.min(game.moves().len());
        let setup = Setup { id: self.id, players, terms, dealt, created_at: self.created_at };
        let progress = MatchProgress {
            game,
            revision: self.revision,
            timer,
            offers,
            helped: self.helped.into(),
            coaching: self.coaching.coaching(),
            awaits_claim: self.awaits_claim.into(),
            ended: self.ending.map(|ending| (ending, self.ended_at.unwrap_or(self.moved_at))),
        };
        let state = Match::restore(setup, progress);
        let place = self.channel_id.map(|channel| Place {
            guild: self.guild_id,
            channel,
            parent: self.parent_id,
            tokens_only: self.tokens_only.into(),
        });
        Ok(StoredGame {
            // For a game between strangers, `finding::with_seats` fills in the two places.
            venue: place.map_or(Venue::Apart(Sides::default()), Venue::Shared),
            state,
            damaged_moves: damage.map(|_| self.moves),
            may_send_dms: self.dm_players != Some(0),
        })
    }
}

/// Plays the stored moves on `game`. After an error, `game` has the moves before the fault.
fn replay(game: &mut Game, start: Option<&str>, moves: &str) -> Result<()> {
    if let Some(start) = start {
        *game = start.parse()?;
    }
    for square in moves.as_bytes().chunks(2) {
        let square = str::from_utf8(square)?.parse()?;
        game.play(square).with_context(|| format!("cannot play {square}"))?;
    }
    Ok(())
}

fn times((dark, light): (i64, i64)) -> Sides<Duration> {
    let time = |milliseconds: i64| Duration::from_millis(milliseconds.max(0) as u64);
    Sides { dark: time(dark), light: time(light) }
}

/// Reads the clocks as they stood at each move. An undo counts back from the end, so nothing before
/// a damaged entry can be used.
fn read_history(text: &str) -> Vec<Sides<Duration>> {
    let mut history: Vec<_> = text.split_whitespace().rev().map_while(read_times).collect();
    history.reverse();
    history
}

fn read_times(pair: &str) -> Option<Sides<Duration>> {
    let (dark, light) = pair.split_once(':')?;
    Some(times((dark.parse().ok()?, light.parse().ok()?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_entry_of_a_clocks_history_gives_no_move_anothers_times() {
        let history = read_history("1:2 3:x 5:6 7:8");
        assert_eq!(history.iter().map(|left| left.dark.as_millis()).collect::<Vec<_>>(), [5, 7]);
    }
}
