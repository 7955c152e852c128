//! The values that button ids are made of. Their names are in the ids, and so outlive releases too.

use serde::{Deserialize, Serialize};

use crate::{
    club::{GameId, game::OfferKind},
    discord::message::LevelChoice,
    reversi::{Color, Position, Square, Squares},
};

/// A button of a review's lessons. Moves are given by their numbers in the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReviewButton {
    /// Turns to the first lesson.
    Lessons,
    /// Says which side was the reader's.
    Side(Color),
    /// Turns to the lesson about the mistake with this rank, counted from 0.
    Mistake(usize),
    /// Sets the position of a move again, or answers it with a square.
    Retry(usize, Option<Square>),
    /// Plays on against the bot, with this square in the place of a move.
    PlayOn(usize, Square),
}

/// A button of an analysis board in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyStep {
    Play(Square),
    Back,
    Next,
}

/// A button of a vote game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VoteButton {
    /// Votes for a move. The number is how many moves have been played before it.
    For(usize, Square),
    AskEnd,
    End,
    Again(LevelChoice),
}

/// A button of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentButton {
    Hold,
    Resume,
    /// Undoes the removal that has this number among the rulings.
    Readmit(usize),
    ComeBack,
    SitOut,
    PlayAfterAll,
    /// Turns to a page of the crosstable, or of a knock-out's bracket.
    Crosstable(usize),
    Export,
    Watch(GameId),
    Claim(GameId),
    CheckIn,
    Ready,
    NotReady,
    /// Asks where a league's deadline is to be moved.
    AskDeadline,
    /// Moves it to this time, in milliseconds since 1970.
    MoveDeadline(i64),
    /// Cancels one event of a series, which goes on.
    CancelEvent,
    CancelSeries,
    Season,
}

/// What a move in a drill is an answer to. An id holds it as a pair, which is shorter than its names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "(bool, bool)", from = "(bool, bool)")]
pub struct DrillTap {
    /// The better move has been shown already.
    pub is_retry: bool,
    /// The drill asks only this position.
    pub is_single: bool,
}

impl From<DrillTap> for (bool, bool) {
    fn from(tap: DrillTap) -> (bool, bool) {
        (tap.is_retry, tap.is_single)
    }
}

impl From<(bool, bool)> for DrillTap {
    fn from((is_retry, is_single): (bool, bool)) -> DrillTap {
        DrillTap { is_retry, is_single }
    }
}

/// A command that was given no game, and waits for the player to pick one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PendingCommand {
    Move(Option<Square>),
    Board,
    Resign,
    Offer(OfferKind),
    Hint,
    Read(Purpose),
}

/// A setting that a player can turn on or off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preference {
    HighContrast,
    TextBoard,
    Reminders,
    Challenges,
    Dms,
    DetailsFirst,
}

/// What a game is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Transcript(TranscriptFormat),
    Replay,
    Review,
    Explore,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, poise::ChoiceParameter)]
#[serde(rename_all = "snake_case")]
pub enum TranscriptFormat {
    #[name = "format-moves"]
    Moves,
    #[name = "format-board"]
    Board,
    #[name = "format-ggf"]
    Ggf,
    #[name = "format-pgn"]
    Pgn,
}

/// A position in few enough characters for an id: the side to move, and each colour's squares in
/// hex.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "(Color, String)", try_from = "(Color, String)")]
pub struct Packed(pub Position);

impl From<Packed> for (Color, String) {
    fn from(Packed(position): Packed) -> (Color, String) {
        let [dark, light] = Color::BOTH.map(|color| position.discs(color).0);
        (position.turn().unwrap_or(Color::Dark), format!("{dark:016x}{light:016x}"))
    }
}

impl TryFrom<(Color, String)> for Packed {
    type Error = &'static str;

    fn try_from((next, hex): (Color, String)) -> Result<Packed, &'static str> {
        let both = u128::from_str_radix(&hex, 16).map_err(|_| "not hex")?;
        let dark = Squares((both >> 64) as u64);
        let light = Squares(both as u64);
        Position::new(dark, light, next).map(Packed).ok_or("two discs on one square")
    }
}
