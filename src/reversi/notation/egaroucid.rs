//! Egaroucid's saved games: a JSON object that keys each position by its number of discs.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{ReadFault, Record, recorder::Recorder};
use crate::reversi::{Color, Game, Position, Square, Squares};

/// The game in `value`, if it is one of Egaroucid's.
pub fn record(value: &Value) -> Option<Record> {
    let positions: BTreeMap<u8, &Value> = value
        .as_object()?
        .iter()
        .filter_map(|(key, entry)| Some((key.parse().ok()?, entry)))
        .collect();
    positions.values().find(|entry| entry["policy"].is_number())?;
    let mut record = Record::new(game(&positions));
    record.name_players(["black_player", "white_player"].map(|key| value[key].as_str()));
    Some(record)
}

fn game(positions: &BTreeMap<u8, &Value>) -> Result<Game, ReadFault> {
    let mut positions = positions.iter();
    let (&first_discs, first) = positions.next().ok_or(ReadFault::NoGame)?;
    let mut recorder = start(first_discs, first).ok_or(ReadFault::UnknownStart)?;
    for (&discs, entry) in positions {
        // A gap in the keys is a move that has been lost.
        if usize::from(discs - first_discs) != recorder.next_number() {
            return Err(ReadFault::BadJson);
        }
        // The policy is the move that led to the position, counted from h8 = 0 to a1 = 63.
        let square = match entry["policy"].as_i64().ok_or(ReadFault::BadJson)? {
            policy @ 0..64 => Square::from_index(63 - policy as u32),
            -1 => return Err(ReadFault::LateSetup),
            policy => return Err(recorder.no_square(&policy.unsigned_abs().to_string())),
        };
        recorder.place(square)?;
    }
    Ok(recorder.game)
}

/// Begins a game at the first position, whose boards number their bits as a policy does.
fn start(discs: u8, entry: &Value) -> Option<Recorder> {
    if discs == 4 && entry["board_player"].is_null() {
        return Some(Recorder::default());
    }
    let board = |key: &str| entry[key].as_u64().map(|bits| Squares(bits.reverse_bits()));
    let own = board("board_player")?;
    let other = board("board_opponent")?;
    let (next, dark, light) = match entry["player"].as_u64()? {
        0 => (Color::Dark, own, other),
        1 => (Color::Light, other, own),
        _ => return None,
    };
    Some(Recorder::new(Position::new(dark, light, next)?, next))
}
