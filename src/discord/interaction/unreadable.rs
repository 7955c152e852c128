//! Why a pasted or uploaded text is not a game.

use crate::{
    reversi::{
        IllegalMove,
        notation::{self, Cause, Opener},
    },
    text::{Language, text},
};

pub fn why(language: Language, cause: &Cause) -> String {
    let plain = |key| text!(language, key);
    match *cause {
        Cause::TooLong => {
            text!(language, "unreadable-too-long", megabytes = notation::MAX_BYTES >> 20)
        }
        Cause::TooManyGames => {
            text!(language, "unreadable-too-many-games", most = notation::MAX_GAMES)
        }
        Cause::RecordTooLong => plain("unreadable-record-too-long"),
        Cause::LinkOnly => plain("unreadable-link-only"),
        Cause::NoGame => plain("unreadable-no-game"),
        Cause::ManyGames(games) => text!(language, "unreadable-many-games", games),
        Cause::Illegal { number, square, why: IllegalMove::Taken } => {
            text!(language, "unreadable-taken", number, square)
        }
        Cause::Illegal { number, square, .. } => {
            text!(language, "unreadable-flips-nothing", number, square)
        }
        Cause::AfterTheEnd { last, square } => {
            text!(language, "unreadable-after-the-end", last, square)
        }
        Cause::Mirrored(square) => text!(language, "unreadable-mirrored", square),
        Cause::NeedlessPass { number, color } => {
            text!(language, "unreadable-needless-pass", number, color)
        }
        Cause::WrongColor { number, square, turn } => {
            text!(language, "unreadable-wrong-color", number, square, turn, given = !turn)
        }
        Cause::NoSquare { number, ref word } => {
            let is_squarish = word.ends_with(|mark: char| mark.is_ascii_digit());
            text!(
                language,
                if is_squarish { "unreadable-no-square" } else { "unreadable-word" },
                number,
                word
            )
        }
        Cause::NoRow(column) => text!(language, "unreadable-no-row", column),
        Cause::DigitPairs => plain("unreadable-digit-pairs"),
        Cause::Variation => plain("unreadable-variation"),
        Cause::BracketInComment => plain("unreadable-bracket-in-comment"),
        Cause::NotText => plain("unreadable-not-text"),
        Cause::SquareCount(squares) => text!(language, "unreadable-square-count", squares),
        Cause::NoSide => plain("unreadable-no-side"),
        Cause::Fen => plain("unreadable-fen"),
        Cause::AnotherGame => plain("unreadable-another-game"),
        Cause::AnotherSize => plain("unreadable-another-size"),
        Cause::LateSetup => plain("unreadable-late-setup"),
        Cause::Anti => plain("unreadable-anti"),
        Cause::UnknownStart => plain("unreadable-unknown-start"),
        Cause::GridNumber(number) => text!(language, "unreadable-grid-number", number),
        Cause::BadJson => plain("unreadable-bad-json"),
        Cause::WthorLength => plain("unreadable-wthor-length"),
        Cause::Unclosed(Opener::Comment) => plain("unreadable-open-comment"),
        Cause::Unclosed(Opener::Bracket) => plain("unreadable-open-bracket"),
    }
}
