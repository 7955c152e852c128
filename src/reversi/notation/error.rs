//! The faults for which a text is refused as a game.

use super::{MAX_BYTES, MAX_GAMES, tokens};
use crate::reversi::{Color, IllegalMove, Square};

/// Why a text is not a game. It displays as a phrase that names the first fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(ReadFault);

impl ReadError {
    /// The fault as data, for wording it in another language.
    pub(crate) fn cause(&self) -> &ReadFault {
        &self.0
    }
}

impl From<ReadFault> for ReadError {
    fn from(cause: ReadFault) -> ReadError {
        ReadError(cause)
    }
}

/// A fault. No field holds wording, and a move's `number` counts from 1, without passes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReadFault {
    #[error("the text is over {} MB", MAX_BYTES >> 20)]
    TooLong,
    #[error("there are over {MAX_GAMES} games in it")]
    TooManyGames,
    #[error("the record is far too long to be one game")]
    RecordTooLong,
    #[error("the link has no moves in it, and links are never fetched; paste the moves")]
    LinkOnly,
    #[error("there are no moves or board in it; a game looks like f5d6c3")]
    NoGame,
    #[error("there are {0} games in it; give one")]
    ManyGames(usize),
    #[error("move {number}, {square}, {why}")]
    Illegal { number: usize, square: Square, why: IllegalMove },
    #[error("the game was over after move {last}, but {square} follows")]
    AfterTheEnd { last: usize, square: Square },
    #[error("{0} cannot open a game; the board looks mirrored")]
    Mirrored(Square),
    #[error("move {number} passes, but {color} has a move")]
    NeedlessPass { number: usize, color: Color },
    #[error("move {number}, {square}, is given to {}, but it is {turn}'s turn", !*turn)]
    WrongColor { number: usize, square: Square, turn: Color },
    /// `word` is up to 16 letters and digits from the text, and may be empty.
    #[error("at move {number}, {} is no square", quoted(word))]
    NoSquare { number: usize, word: String },
    #[error("the last move, {0}, has no row")]
    NoRow(char),
    #[error("row and column order is ambiguous; give squares such as f5")]
    DigitPairs,
    #[error("moves in brackets look like a variation; take it out, or take out the brackets")]
    Variation,
    #[error("a ] in a comment hides where the moves go on; take it out, or write it as \\]")]
    BracketInComment,
    #[error("it is not plain UTF-8 text")]
    NotText,
    #[error("the board has {0} squares, not 64")]
    SquareCount(usize),
    #[error("the board does not say who moves; put X or O after it")]
    NoSide,
    #[error("Reversi programs disagree on what FEN means; give the moves or the 64 squares")]
    Fen,
    #[error("this SGF is not Reversi")]
    AnotherGame,
    #[error("the board is not 8x8")]
    AnotherSize,
    #[error("the record sets up discs after the first move")]
    LateSetup,
    #[error("this is anti-Reversi, where the fewest discs win")]
    Anti,
    #[error("the record has a starting position of its own; give the 64 squares and the moves")]
    UnknownStart,
    #[error("the grid must have move {0} exactly once")]
    GridNumber(usize),
    #[error("the JSON is damaged or cut short")]
    BadJson,
    #[error("the WTHOR file is not as long as its header says")]
    WthorLength,
    #[error("a {} is never closed; the text looks cut short", .0.name())]
    Unclosed(Opener),
}

/// What was left open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opener {
    /// The `{` of PGN.
    Comment,
    /// The `(` or `[` of GGF and SGF.
    Bracket,
}

impl Opener {
    fn name(self) -> &'static str {
        match self {
            Opener::Comment => "comment",
            Opener::Bracket => "bracket",
        }
    }
}

impl ReadFault {
    /// The fault that `text` is no square. It keeps only a few letters and digits, so the message
    /// is safe to show anywhere.
    pub(super) fn no_square(number: usize, text: &str) -> ReadFault {
        if text.starts_with(tokens::STAND_IN) {
            return ReadFault::LinkOnly;
        }
        let word = text.chars().take_while(|mark| mark.is_alphanumeric()).take(16).collect();
        ReadFault::NoSquare { number, word }
    }
}

/// Puts an ordinary word in quotes, so that it does not read as part of the message.
fn quoted(word: &str) -> String {
    let is_squarish = word.ends_with(|mark: char| mark.is_ascii_digit());
    if is_squarish { word.to_owned() } else { format!("\"{word}\"") }
}
