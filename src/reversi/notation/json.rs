//! JSON: any object with a `transcript`, or with `moves`, which Othello Quest keeps in `position`.

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use super::{
    MAX_GAMES, ReadFault, Record, egaroucid, lines, move_list, prose, recorder::Recorder,
    text::tidy, tree,
};
use crate::reversi::{Game, Position};

/// The longest object that is parsed, since it can then take a hundred times the room of its text.
const MAX_OBJECT_BYTES: usize = 256 << 10;

/// A text with none of these keys holds no game.
const KEYS: [&str; 3] = ["\"moves\"", "\"transcript\"", "\"policy\""];

/// Whether the first brace opens an object with moves, rather than a comment or part of a name.
pub fn is_json(text: &str) -> bool {
    text.split_once('{').is_some_and(|(before, inside)| {
        let key = inside.trim_start().strip_prefix('"').and_then(|key| key.split_once('"'));
        key.is_some_and(|(_, after)| after.trim_start().starts_with(':'))
            && KEYS.iter().any(|key| inside.contains(key))
            && !before.contains("(;")
            && !before.contains('"')
    })
}

/// Reads each outermost object, whether alone, in an array or one to a line.
pub fn read(text: &str, records: &mut Vec<Record>) {
    let mut rest = text;
    while records.len() <= MAX_GAMES
        && let Some(at) = rest.find('{')
    {
        tree::read_between(&tidy(&rest[..at]), records);
        let mut objects = Deserializer::from_str(&rest[at..]).into_iter::<IgnoredAny>();
        let Some(Ok(_)) = objects.next() else {
            return records.push(Record::new(Err(ReadFault::BadJson)));
        };
        let (object, after) = rest[at..].split_at(objects.byte_offset());
        rest = after;
        if object.len() > MAX_OBJECT_BYTES {
            records.push(Record::new(Err(ReadFault::RecordTooLong)));
        } else if let Ok(value) = serde_json::from_str(object) {
            find_games(&value, records);
        } else {
            records.push(Record::new(Err(ReadFault::BadJson)));
        }
    }
    tree::read_between(&tidy(rest), records);
}

fn find_games(value: &Value, records: &mut Vec<Record>) {
    if let Some(record) = egaroucid::record(value).or_else(|| record(value)) {
        records.push(record);
    } else if let Some(fields) = value.as_object() {
        for field in fields.values() {
            find_games(field, records);
        }
    } else if let Some(items) = value.as_array() {
        for item in items {
            find_games(item, records);
        }
    }
}

/// The game in an object that has a `transcript` or `moves`.
fn record(value: &Value) -> Option<Record> {
    let holds_moves = |value: &&Value| value["moves"].is_array() || value["moves"].is_string();
    let mut record = match value["transcript"].as_str() {
        Some(transcript) => transcribed(transcript, value),
        None => listed([&value["position"], value].into_iter().find(holds_moves)?),
    };
    record.name_players([0, 1].map(|side| value["players"][side]["name"].as_str()));
    Some(record)
}

/// Reads an object with a `transcript`, as `show --json` and the privacy export write it.
fn transcribed(transcript: &str, value: &Value) -> Record {
    let mut game = only_game(transcript);
    // `show --json` leaves out an unusual start, and then only its board says where the game stands.
    if let Some(position) = shown_position(value) {
        let moves = transcript.chars().filter(char::is_ascii_digit).count();
        let has_usual_start = match &game {
            Ok(game) => game.position() == position,
            Err(_) => moves > 0 && moves + usize::from(position.empties().len()) == 60,
        };
        if !has_usual_start {
            game = Ok(Game::new(position));
        }
    }
    let mut record = Record::new(game);
    record.deal(value["dealt"].as_u64().map_or(0, |dealt| dealt as usize));
    record
}

fn shown_position(value: &Value) -> Option<Position> {
    let board = value["board"].as_str()?;
    let turn = value["turn"].as_str().unwrap_or_default();
    Some(only_game(&format!("{board} {turn}")).ok()?.position())
}

fn only_game(text: &str) -> Result<Game, ReadFault> {
    let mut records = Vec::new();
    lines::read(&tidy(text), &mut records, &mut None);
    match records.len() {
        0 => Err(ReadFault::NoGame),
        1 => records.remove(0).game.map_err(|error| error.cause().clone()),
        games => Err(ReadFault::ManyGames(games)),
    }
}

/// Reads an object with `moves`. They follow any that Othello Quest dealt in `startPos`.
fn listed(position: &Value) -> Record {
    let start = start(position);
    let dealt = start.as_ref().map_or(0, |recorder| recorder.game.moves().len());
    let mut record = Record::new(start.and_then(|recorder| play(&position["moves"], recorder)));
    record.deal(dealt);
    record
}

fn start(position: &Value) -> Result<Recorder, ReadFault> {
    if position["size"].as_u64().is_some_and(|size| size != 8) {
        return Err(ReadFault::AnotherSize);
    }
    let mut recorder = Recorder::default();
    match &position["startPos"] {
        Value::Null => {}
        Value::String(moves) if moves.is_empty() => {}
        Value::String(moves) if prose::all_squares(moves).next().is_some() => {
            move_list::read_all(&tidy(moves), &mut recorder)?;
        }
        _ => return Err(ReadFault::UnknownStart),
    }
    Ok(recorder)
}

fn play(moves: &Value, mut recorder: Recorder) -> Result<Game, ReadFault> {
    let entries = moves.as_array().map_or(std::slice::from_ref(moves), Vec::as_slice);
    for (number, entry) in (1..).zip(entries) {
        match entry.as_str().or(entry["m"].as_str()) {
            Some("-") => recorder.pass()?,
            Some(text) => move_list::read_all(&tidy(text), &mut recorder)?,
            // A last entry with no move tells how the game ended.
            None if number == entries.len() && entry.is_object() && entry["m"].is_null() => {}
            None => {
                let text = entry.to_string();
                return Err(recorder.no_square(text.trim_start_matches(['{', '[', '"', '-'])));
            }
        }
    }
    if recorder.game.moves().is_empty() { Err(ReadFault::NoGame) } else { Ok(recorder.game) }
}
