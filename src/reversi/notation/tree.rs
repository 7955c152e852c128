//! SGF and GGF, which share one syntax: `(;NAME[value]NAME[value]…)`.

use std::fmt::Write;

use super::{Cause, Record, board::Marks, recorder::Recorder};
use crate::reversi::{Color, Game, Position, Square, Squares};

type Property<'a> = (String, &'a str);

fn next_tree(text: &str) -> Option<&str> {
    regex!(r"\(\s*;\s*[A-Za-z]+\s*\[").find(text).map(|found| &text[found.start()..])
}

pub fn is_tree(text: &str) -> bool {
    text.contains(';') && next_tree(text).is_some()
}

pub fn read(text: &str) -> Vec<Record> {
    let mut records = Vec::new();
    let mut rest = text;
    while let Some(tree) = next_tree(rest) {
        let Some((properties, after)) = main_line(tree) else {
            records.push(Record { title: None, game: Err(Cause::Unclosed("bracket").into()) });
            break;
        };
        let value = |wanted: &str| {
            properties.iter().find(|(name, _)| name == wanted).map(|&(_, value)| value)
        };
        let title = value("PB").zip(value("PW")).map(|(dark, light)| format!("{dark} v {light}"));
        records.push(Record { title, game: game(&properties).map_err(Into::into) });
        rest = after;
    }
    records
}

/// The properties of a tree, without its variations, and the text after it.
fn main_line(tree: &str) -> Option<(Vec<Property<'_>>, &str)> {
    let mut properties = Vec::new();
    let (mut name, mut name_used) = (String::new(), false);
    let (mut depth, mut in_variations) = (0, false);
    let mut marks = tree.char_indices();
    loop {
        match marks.next()? {
            (_, '(') => depth += 1,
            (at, ')') if depth == 1 => return Some((properties, &tree[at + 1..])),
            (_, ')') => (depth, in_variations) = (depth - 1, true),
            (open, '[') => {
                let close = loop {
                    match marks.next()? {
                        (close, ']') => break close,
                        (_, '\\') => drop(marks.next()),
                        _ => {}
                    }
                };
                if !in_variations {
                    properties.push((name.clone(), tree[open + 1..close].trim()));
                }
                name_used = true;
            }
            (_, letter) if letter.is_ascii_alphabetic() => {
                if std::mem::take(&mut name_used) {
                    name.clear();
                }
                // Every name that matters has at most two letters.
                if name.len() < 3 {
                    name.push(letter.to_ascii_uppercase());
                }
            }
            _ => {}
        }
    }
}

fn game(properties: &[Property<'_>]) -> Result<Game, Cause> {
    let first_move = properties.iter().position(|(name, _)| name == "B" || name == "W");
    let (setup, play) = properties.split_at(first_move.unwrap_or(properties.len()));
    let mut recorder = start(setup, play.first().and_then(|(name, _)| name.parse().ok()))?;
    for (name, value) in play {
        match name.parse() {
            Ok(color) => play_move(&mut recorder, color, value)?,
            Err(_) if ["AB", "AW", "AE"].contains(&name.as_str()) => return Err(Cause::LateSetup),
            Err(_) => {}
        }
    }
    Ok(recorder.game)
}

fn start(setup: &[Property<'_>], first_mover: Option<Color>) -> Result<Recorder, Cause> {
    let (mut dark, mut light, mut next) = (Squares::NONE, Squares::NONE, first_mover);
    let mut drawn = None;
    let size = |value: &str| {
        value.split(|mark: char| !mark.is_ascii_digit()).find(|digits| !digits.is_empty())
            == Some("8")
    };
    for (name, value) in setup {
        match name.as_str() {
            "GM" if !["2", "othello", "reversi"].contains(&value.to_lowercase().as_str()) => {
                return Err(Cause::AnotherGame);
            }
            "SZ" | "TY" | "BO" if !size(value) => return Err(Cause::AnotherSize),
            "BO" => drawn = Some(Marks::leading(value).finish()?.0),
            "AB" => dark = dark | area(value)?,
            "AW" => light = light | area(value)?,
            "PL" => next = value.parse().ok().or(next),
            _ => {}
        }
    }
    if let Some(recorder) = drawn {
        return Ok(recorder);
    }
    // A handicap names only the corners, and takes the four centre discs for granted.
    if ((dark | light) & !Position::START.empties()).is_empty() {
        dark = dark | Position::START.discs(Color::Dark);
        light = light | Position::START.discs(Color::Light);
    }
    let next = next.filter(|_| {
        dark != Position::START.discs(Color::Dark) || setup.iter().any(|(name, _)| name == "PL")
    });
    let next = next.unwrap_or(Color::Dark);
    let start = Position::new(dark & !light, light, next).expect("the sets were made disjoint");
    Ok(Recorder::new(start, next))
}

fn play_move(recorder: &mut Recorder, color: Color, value: &str) -> Result<(), Cause> {
    let written = value.split('/').next().unwrap_or_default().trim().to_lowercase();
    if ["", "pa", "ps", "pass", "tt", "--"].contains(&written.as_str()) {
        return recorder.pass();
    }
    let number = recorder.next_number();
    let square = point(&written).ok_or_else(|| Cause::no_square(number, &written))?;
    match recorder.game.position().turn() {
        Some(turn) if turn != color => Err(Cause::WrongColor { number, square, turn }),
        _ => recorder.place(square),
    }
}

/// `f5`, or `fe` with the row as a letter too.
fn point(text: &str) -> Option<Square> {
    match *text.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => Square::new(column - b'a', row - b'a'),
        [b'a'..=b'h', _] => text.parse().ok(),
        _ => None,
    }
}

/// One point, or the rectangle between two: `dd:ee`.
fn area(text: &str) -> Result<Squares, Cause> {
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let (from, to) = point(from).zip(point(to)).ok_or_else(|| Cause::no_square(1, text))?;
    let inside = |square: &Square| {
        (from.column()..=to.column()).contains(&square.column())
            && (from.row()..=to.row()).contains(&square.row())
    };
    Ok(Square::all().filter(inside).collect())
}

/// Writes GGF, which NBoard, Edax and Egaroucid open.
///
/// ```
/// use outflank::reversi::{Game, notation};
///
/// let game: Game = "f5d6".parse()?;
/// assert!(notation::write_ggf(&game, "Ann", "Ben").ends_with("B[F5]W[D6];)"));
/// # Ok::<(), notation::ReadError>(())
/// ```
pub fn write_ggf(game: &Game, dark: &str, light: &str) -> String {
    // GGF has no escapes, so names lose the marks that would end them.
    let [dark, light] = [dark, light].map(|name| {
        super::tidy(name).replace(|mark: char| mark.is_control() || "[]()\\;".contains(mark), "")
    });
    let mut text = format!("(;GM[Othello]PC[Outflank]PB[{dark}]PW[{light}]");
    if let Some(score) = game.position().score() {
        let _ = write!(text, "RE[{:+}]", score.margin(Color::Dark));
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
