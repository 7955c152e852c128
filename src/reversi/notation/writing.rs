//! Writes a game as a transcript, as GGF or as PGN.

use std::fmt::Write;

use unicode_normalization::UnicodeNormalization;

use super::{printable, properties, text::tidy};
use crate::reversi::{Color, Game, Position};

/// The transcript, after the board and side if the game has an unusual start.
pub fn write(game: &Game) -> String {
    if game.start() == Position::START && !game.moves().is_empty() {
        game.transcript()
    } else {
        format!("{} {}", game.start(), game.transcript()).trim_end().to_owned()
    }
}

/// The tag that goes before a transcript to count its dealt moves, or nothing if there are none.
#[cfg(any(test, feature = "bot"))]
pub(crate) fn dealt_tag(dealt: usize) -> String {
    if dealt == 0 { String::new() } else { format!("[{} \"{dealt}\"] ", super::pgn::DEALT) }
}

/// Writes GGF, which NBoard, Edax and Egaroucid open. The first `dealt` moves are marked as dealt.
///
/// ```
/// use outflank::reversi::{Game, notation};
///
/// let game: Game = "f5d6".parse()?;
/// assert!(notation::write_ggf(&game, 0, "Ann", "Ben").ends_with("B[F5]W[D6];)"));
/// # Ok::<(), notation::ReadError>(())
/// ```
pub fn write_ggf(game: &Game, dealt: usize, dark: &str, light: &str) -> String {
    let [dark, light] = [dark, light].map(|name| plain_name(name, "[]()\\;"));
    let mut text = format!("(;GM[Othello]PC[Outflank]PB[{dark}]PW[{light}]");
    if let Some(score) = game.position().score() {
        let _ = write!(text, "RE[{:+}]", score.margin(Color::Dark));
    }
    if dealt > 0 {
        let _ = write!(text, "{}[{dealt}]", properties::DEALT);
    }
    let _ = write!(text, "TY[8]BO[8 {}]", game.start().to_string().replace('X', "*"));
    for turn in game.turns() {
        let (mover, other) = if turn.color == Color::Dark { ('B', 'W') } else { ('W', 'B') };
        let _ = write!(text, "{mover}[{}]", turn.square.to_string().to_uppercase());
        if turn.forces_pass() {
            let _ = write!(text, "{other}[PA]");
        }
    }
    text + ";)"
}

/// Writes PGN, with `tags` before the result: Dark's discs and Light's. An unusual start is a
/// board and side before the moves, since programs disagree on FEN.
#[cfg(feature = "bot")]
pub(crate) fn write_pgn(
    game: &Game,
    dealt: usize,
    tags: &[(&str, &str)],
    result: Option<[u8; 2]>,
) -> String {
    let result = result.map_or("*".to_owned(), |[dark, light]| format!("{dark}-{light}"));
    let mut text = String::new();
    let count = dealt.to_string();
    let result_tag = ("Result", result.as_str());
    let dealt_tag = (dealt > 0).then_some((super::pgn::DEALT, count.as_str()));
    for (name, value) in tags.iter().copied().chain([result_tag]).chain(dealt_tag) {
        let _ = writeln!(text, "[{name} \"{}\"]", plain_name(value, "[]\"\\"));
    }
    text.push('\n');
    if game.start() != Position::START {
        let _ = writeln!(text, "{}", game.start());
    }
    for (number, pair) in (1..).zip(game.moves().chunks(2)) {
        let _ = write!(text, "{number}.");
        for square in pair {
            text += &format!(" {}", square.to_string().to_uppercase());
        }
        text.push(if number % 6 == 0 { '\n' } else { ' ' });
    }
    text + &result + "\n"
}

/// `name` without the `marks` that would end it. They are dropped because readers disagree on
/// escapes.
fn plain_name(name: &str, marks: &str) -> String {
    let name = tidy(&name.nfkc().collect::<String>());
    printable(&name.replace(|mark: char| mark.is_control() || marks.contains(mark), ""))
}
