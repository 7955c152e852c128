use crate::reversi::{Color, IllegalMove, Square};

/// Why a text is not a game. It displays as a phrase that names the first fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(Cause);

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        ReadError(cause)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("the text is over 1 MB")]
    TooLong,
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
    #[error("at move {number}, {word} is no square")]
    NoSquare { number: usize, word: String },
    #[error("the last move, {0}, has no row")]
    NoRow(char),
    #[error("row and column order is ambiguous; give squares such as f5")]
    DigitPairs,
    #[error("moves in brackets look like a variation; take it out, or take out the brackets")]
    Variation,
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
    #[error("a {0} is never closed; the text looks cut short")]
    Unclosed(&'static str),
}

impl Cause {
    /// Quotes only a few letters and digits, so the message is safe to show anywhere.
    pub fn no_square(number: usize, text: &str) -> Cause {
        let word: String =
            text.chars().take_while(|mark| mark.is_alphanumeric()).take(16).collect();
        let is_squarish = word.ends_with(|mark: char| mark.is_ascii_digit());
        Cause::NoSquare { number, word: if is_squarish { word } else { format!("\"{word}\"") } }
    }
}
