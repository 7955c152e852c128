//! Othello Sensei's saved games: the moves, then named fields, of which the last is free notes.

use super::{MAX_GAMES, Record, prose::TextLine, tree};

/// The names of the fields, in the order in which they are written.
const FIELDS: [&str; 8] = [
    "Round:",
    "Black:",
    "White:",
    "Tournament:",
    "Year:",
    "Black disks:",
    "White disks:",
    "Notes:",
];

/// The most bytes from the name of one field to the end of the next one's.
const LONGEST_FIELD: usize = 256;

/// A game's fields, and the text on either side of them.
struct Fields<'a> {
    before: &'a str,
    players: [&'a str; 2],
    after: &'a str,
}

/// Reads the saved games in `text`, and any other games around them.
pub fn read(text: &str, records: &mut Vec<Record>) {
    let mut rest = text;
    while records.len() <= MAX_GAMES
        && let Some(fields) = next_fields(rest)
    {
        let earlier = records.len();
        tree::read(fields.before, records);
        if let Some(record) = records[earlier..].last_mut() {
            record.name_players(fields.players.map(Some));
        }
        rest = fields.after;
    }
    tree::read(rest, records);
}

fn next_fields(text: &str) -> Option<Fields<'_>> {
    text.match_indices(FIELDS[0]).find_map(|(at, name)| {
        let mut rest = &text[at + name.len()..];
        let mut values = [""; FIELDS.len() - 1];
        for (value, next_name) in values.iter_mut().zip(&FIELDS[1..]) {
            let end = rest[..rest.floor_char_boundary(LONGEST_FIELD)].find(next_name)?;
            *value = rest[..end].trim_end();
            if value.contains('\n') {
                return None;
            }
            rest = &rest[end + next_name.len()..];
        }
        let [_round, dark, light, ..] = values;
        Some(Fields { before: &text[..at], players: [dark, light], after: after_notes(rest) })
    })
}

/// The text after a game's notes. Notes can take many lines, so they last until a line on which
/// another game begins.
fn after_notes(notes: &str) -> &str {
    let begins_game = |text: &str| {
        let line = TextLine::new(text);
        line.has_run && line.opening.is_some()
    };
    let mut lines = notes.split_inclusive('\n');
    let first = lines.next().map_or(0, str::len);
    let others: usize = lines.take_while(|line| !begins_game(line)).map(str::len).sum();
    &notes[first + others..]
}
