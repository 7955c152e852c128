//! What the properties of SGF and GGF say about a game.

use super::{
    MAX_GAMES, Opener, ReadFault, Record,
    board::Marks,
    pgn,
    properties::{
        self, DEALT, MAX_PROPERTIES, Property, STRAY_BRACKET, STRAY_NODE, STRAY_SQUARE, next_tree,
    },
    prose,
    record::XOT_MOVES,
    recorder::Recorder,
    tokens::square_at,
};
use crate::reversi::{Color, Game, Position, Square, Squares};

const PASSES: [&str; 7] = ["", "pa", "pp", "ps", "pass", "tt", "--"];

/// What programs write in place of a move, when a player gives up or runs out of time.
const ENDINGS: [&str; 6] = ["resign", "resigns", "resigned", "forfeit", "time", "timeout"];

/// Where row 1 is, in a point such as `fe` whose second letter counts from the top of the board.
#[derive(Clone, Copy)]
enum FirstRow {
    Top,
    Bottom,
}

/// Reads the trees in `text`, and any other games around them.
pub fn read(text: &str, records: &mut Vec<Record>) {
    if next_tree(text).is_none() {
        return pgn::read(text, records);
    }
    let mut rest = text;
    while records.len() <= MAX_GAMES
        && let Some(at) = next_tree(rest)
    {
        read_between(&rest[..at], records);
        let (properties, after) = match properties::main_line(&rest[at..]) {
            Ok(tree) => tree,
            Err(cause) => return records.push(Record::new(Err(cause))),
        };
        let mut record = record(&properties);
        // Brackets in a comment can close a tree early, and leave its later moves outside it.
        let outside = &after[..next_tree(after).unwrap_or(after.len())];
        if record.game.is_ok() && properties::holds_a_move(outside) {
            record.game = Err(ReadFault::BracketInComment.into());
        }
        records.push(record);
        rest = after;
    }
    read_between(rest, records);
}

/// Reads the text beside a self-contained record. It is skipped, unless it holds moves.
pub fn read_between(text: &str, records: &mut Vec<Record>) {
    if prose::holds_an_opening(text) {
        pgn::read(text, records);
    } else if let Some(last) = records.last_mut() {
        last.refuse_if_continued_in(text);
    }
}

fn record(properties: &[Property<'_>]) -> Record {
    let value = |wanted| properties.iter().find(|(name, _)| *name == wanted).map(|found| found.1);
    let is_xot = value("TY").is_some_and(|kind| kind.to_ascii_lowercase().contains("xot"));
    let dealt = value(DEALT).and_then(|count| count.parse().ok());
    let mut record = Record::new(game(properties, value("AP")));
    record.name_players(["PB", "PW"].map(value));
    record.deal(dealt.unwrap_or(if is_xot { XOT_MOVES } else { 0 }));
    record
}

/// Plays the game with its rows numbered as `program` numbers them. GoGui numbers its rows upwards,
/// as Go does. It also saves other programs' files under its own name, and the first move tells
/// those apart.
fn game(properties: &[Property<'_>], program: Option<&str>) -> Result<Game, ReadFault> {
    let program = program.unwrap_or_default().to_ascii_lowercase();
    if !program.contains("gogui") && !program.contains("twogtp") {
        return play(properties, FirstRow::Top);
    }
    match play(properties, FirstRow::Bottom) {
        Err(ReadFault::Mirrored(_)) => play(properties, FirstRow::Top),
        game => game,
    }
}

fn play(properties: &[Property<'_>], first_row: FirstRow) -> Result<Game, ReadFault> {
    if properties.len() > MAX_PROPERTIES {
        return Err(ReadFault::RecordTooLong);
    }
    let is_move = |(name, _): &Property<'_>| {
        ["B", "W", STRAY_SQUARE, STRAY_BRACKET, STRAY_NODE].contains(name)
    };
    let first_move = properties.iter().position(is_move).unwrap_or(properties.len());
    let (setup, moves) = properties.split_at(first_move);
    let first_mover = moves.first().and_then(|(name, _)| name.parse().ok());
    let mut recorder = start(setup, first_mover, first_row)?;
    let mut ending = None;
    for &(name, value) in moves {
        let color = match name {
            "B" => Color::Dark,
            "W" => Color::Light,
            "AB" | "AW" | "AE" => return Err(ReadFault::LateSetup),
            "TY" if is_anti(value) => return Err(ReadFault::Anti),
            STRAY_SQUARE => return Err(ReadFault::Unclosed(Opener::Bracket)),
            STRAY_BRACKET => return Err(ReadFault::BracketInComment),
            STRAY_NODE => return Err(ReadFault::Variation),
            _ => continue,
        };
        // GGF puts a value and a time after the move.
        let written = value.split('/').next().unwrap_or_default().trim().to_lowercase();
        if let Some(word) = ending {
            return Err(recorder.no_square(word));
        }
        ending = ENDINGS.into_iter().find(|word| *word == written);
        if ending.is_none() {
            play_move(&mut recorder, color, &written, first_row)?;
        }
    }
    Ok(recorder.game)
}

fn start(
    setup: &[Property<'_>],
    first_mover: Option<Color>,
    first_row: FirstRow,
) -> Result<Recorder, ReadFault> {
    let mut dark = Squares::NONE;
    let mut light = Squares::NONE;
    let mut next = first_mover;
    let mut drawn = None;
    for &(name, value) in setup {
        match name {
            "GM" if !["2", "othello", "reversi"].contains(&value.to_lowercase().as_str()) => {
                return Err(ReadFault::AnotherGame);
            }
            "TY" if is_anti(value) => return Err(ReadFault::Anti),
            // Some programs write no size in the type, and leave it to the board.
            "TY" if matches!(size(value), None | Some("0")) => {}
            "SZ" | "TY" | "BO" if size(value) != Some("8") => return Err(ReadFault::AnotherSize),
            "BO" => drawn = Some(Marks::leading(value).finish()?.0),
            "AB" => dark = dark | area(value, first_row)?,
            "AW" => light = light | area(value, first_row)?,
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
    // Dark moves first, unless the record changes Dark's discs or names the player.
    let is_set_up =
        dark != Position::START.discs(Color::Dark) || setup.iter().any(|(name, _)| *name == "PL");
    let next = if is_set_up { next.unwrap_or(Color::Dark) } else { Color::Dark };
    let start = Position::new(dark & !light, light, next).expect("the sets were made disjoint");
    Ok(Recorder::new(start, next))
}

fn size(value: &str) -> Option<&str> {
    value.split(|mark: char| !mark.is_ascii_digit()).find(|digits| !digits.is_empty())
}

/// Whether a GGF type is anti-Reversi. A type is a size among one-letter flags, as in `s8r18a`,
/// where `a` is for anti.
fn is_anti(kind: &str) -> bool {
    let kind = kind.to_ascii_lowercase();
    let is_flags = kind.chars().all(|mark| !mark.is_alphabetic() || "abkrsw".contains(mark));
    kind.contains(if is_flags { "a" } else { "anti" })
}

fn play_move(
    recorder: &mut Recorder,
    color: Color,
    written: &str,
    first_row: FirstRow,
) -> Result<(), ReadFault> {
    if PASSES.contains(&written) {
        return recorder.pass();
    }
    let number = recorder.next_number();
    let square = point(written, first_row).ok_or_else(|| ReadFault::no_square(number, written))?;
    match recorder.game.position().turn() {
        Some(turn) if turn != color => Err(ReadFault::WrongColor { number, square, turn }),
        _ => recorder.place(square),
    }
}

/// The square that is written as `f5`, or as `fe` with the row as a letter too.
fn point(text: &str, first_row: FirstRow) -> Option<Square> {
    match *text.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => match first_row {
            FirstRow::Top => Square::new(column - b'a', row - b'a'),
            FirstRow::Bottom => Square::new(column - b'a', b'h' - row),
        },
        [_, _] => square_at(text.as_bytes()),
        _ => None,
    }
}

/// One point, or the rectangle between two: `dd:ee`.
fn area(text: &str, first_row: FirstRow) -> Result<Squares, ReadFault> {
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let corners = point(from, first_row).zip(point(to, first_row));
    let (from, to) = corners.ok_or_else(|| ReadFault::no_square(1, text))?;
    let between = |one: u8, other: u8| one.min(other)..=one.max(other);
    let inside = |square: &Square| {
        between(from.column(), to.column()).contains(&square.column())
            && between(from.row(), to.row()).contains(&square.row())
    };
    Ok(Square::all().filter(inside).collect())
}
