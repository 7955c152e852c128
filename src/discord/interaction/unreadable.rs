//! Why a pasted or uploaded text is not a game.

use crate::{
    reversi::{
        IllegalMove,
        notation::{self, Opener, ReadFault},
    },
    text::{Language, text},
};

/// Words the reason why a text could not be read as a game.
pub fn why(language: Language, cause: &ReadFault) -> String {
    let plain = |key| text!(language, key);
    match *cause {
        ReadFault::TooLong => {
            text!(language, "unreadable-too-long", megabytes = notation::MAX_BYTES >> 20)
        }
        ReadFault::TooManyGames => {
            text!(language, "unreadable-too-many-games", most = notation::MAX_GAMES)
        }
        ReadFault::RecordTooLong => plain("unreadable-record-too-long"),
        ReadFault::LinkOnly => plain("unreadable-link-only"),
        ReadFault::NoGame => plain("unreadable-no-game"),
        ReadFault::ManyGames(games) => text!(language, "unreadable-many-games", games),
        ReadFault::Illegal { number, square, why: IllegalMove::Taken } => {
            text!(language, "unreadable-taken", number, square)
        }
        ReadFault::Illegal { number, square, .. } => {
            text!(language, "unreadable-flips-nothing", number, square)
        }
        ReadFault::AfterTheEnd { last, square } => {
            text!(language, "unreadable-after-the-end", last, square)
        }
        ReadFault::Mirrored(square) => text!(language, "unreadable-mirrored", square),
        ReadFault::NeedlessPass { number, color } => {
            text!(language, "unreadable-needless-pass", number, color)
        }
        ReadFault::WrongColor { number, square, turn } => {
            text!(language, "unreadable-wrong-color", number, square, turn, given = !turn)
        }
        ReadFault::NoSquare { number, ref word } => {
            let looks_like_a_square = word.ends_with(|mark: char| mark.is_ascii_digit());
            let key = if looks_like_a_square { "unreadable-no-square" } else { "unreadable-word" };
            text!(language, key, number, word)
        }
        ReadFault::NoRow(column) => text!(language, "unreadable-no-row", column),
        ReadFault::DigitPairs => plain("unreadable-digit-pairs"),
        ReadFault::Variation => plain("unreadable-variation"),
        ReadFault::BracketInComment => plain("unreadable-bracket-in-comment"),
        ReadFault::NotText => plain("unreadable-not-text"),
        ReadFault::SquareCount(squares) => text!(language, "unreadable-square-count", squares),
        ReadFault::NoSide => plain("unreadable-no-side"),
        ReadFault::Fen => plain("unreadable-fen"),
        ReadFault::AnotherGame => plain("unreadable-another-game"),
        ReadFault::AnotherSize => plain("unreadable-another-size"),
        ReadFault::LateSetup => plain("unreadable-late-setup"),
        ReadFault::Anti => plain("unreadable-anti"),
        ReadFault::UnknownStart => plain("unreadable-unknown-start"),
        ReadFault::GridNumber(number) => text!(language, "unreadable-grid-number", number),
        ReadFault::BadJson => plain("unreadable-bad-json"),
        ReadFault::WthorLength => plain("unreadable-wthor-length"),
        ReadFault::Unclosed(Opener::Comment) => plain("unreadable-open-comment"),
        ReadFault::Unclosed(Opener::Bracket) => plain("unreadable-open-bracket"),
    }
}
