//! A score sheet: a grid in which each square holds the number of the move played there.

use super::{ReadFault, recorder::Recorder, tokens::square_at};
use crate::reversi::{Position, Square};

/// The longest that a row can be, which leaves room for eight padded cells and their borders.
const MAX_ROW_BYTES: usize = 120;

/// Reads the grid that begins with `first`. If there is none, `lines` is left as it was.
pub fn read<'a>(
    first: &'a str,
    lines: &mut (impl Iterator<Item = &'a str> + Clone),
) -> Option<Result<Recorder, ReadFault>> {
    let mut cells = [row(first, "1")?; 8];
    let mut ahead = lines.clone();
    for (cells, label) in cells[1..].iter_mut().zip(["2", "3", "4", "5", "6", "7", "8"]) {
        *cells = row(ahead.by_ref().take(2).find(|line| !is_border(line))?, label)?;
    }
    let cell = |square: Square| cells.as_flattened()[square.index()];
    let outer = Position::START.empties();
    let is_grid = (!outer).all(|square| number(cell(square)).is_none())
        && outer.into_iter().any(|square| number(cell(square)) == Some(1));
    if !is_grid {
        return None;
    }
    *lines = ahead;
    Some(play(outer.map(|square| (square, cell(square)))))
}

fn is_border(line: &str) -> bool {
    line.contains("---") && line.chars().all(|mark| "+-|: ".contains(mark))
}

/// The eight cells of a row, which may have its `label` at the start or at both ends.
fn row<'a>(line: &'a str, label: &str) -> Option<[&'a str; 8]> {
    if !(7..=MAX_ROW_BYTES).contains(&line.len()) {
        return None;
    }
    let inside = line.strip_prefix('|').unwrap_or(line);
    let inside = inside.strip_suffix('|').unwrap_or(inside);
    let delimiter = inside.chars().find(|mark| "|,;".contains(*mark));
    let found = inside
        .split(|mark: char| delimiter.map_or(mark.is_whitespace(), |delimiter| mark == delimiter))
        .filter(|cell| delimiter.is_some() || !cell.is_empty());
    let mut cells = [""; 10];
    let mut count = 0;
    for cell in found.map(|cell| cell.trim().trim_matches('"')) {
        if cell.len() > 6 || square_at(cell.as_bytes()).is_some() {
            return None;
        }
        *cells.get_mut(count)? = cell;
        count += 1;
    }
    let is_labelled = cells[0] == label && (count == 9 || (count == 10 && cells[9] == label));
    if !is_labelled && count != 8 {
        return None;
    }
    cells[usize::from(is_labelled)..].first_chunk().copied()
}

fn number(cell: &str) -> Option<usize> {
    cell.parse().ok().filter(|&number| number > 0)
}

fn play<'a>(cells: impl Iterator<Item = (Square, &'a str)>) -> Result<Recorder, ReadFault> {
    let mut numbered = Vec::new();
    let mut unreadable = None;
    for (square, cell) in cells {
        match number(cell) {
            Some(number) => numbered.push((number, square)),
            None if cell.chars().all(|mark| "0-._·".contains(mark)) => {}
            None => unreadable = unreadable.or(Some(cell)),
        }
    }
    numbered.sort_unstable();
    let mut recorder = Recorder::default();
    for (at, &(number, square)) in numbered.iter().enumerate() {
        if number != at + 1 || numbered.get(at + 1).is_some_and(|next| next.0 == number) {
            return Err(ReadFault::GridNumber(at + 1));
        }
        recorder.place(square)?;
    }
    match unreadable {
        Some(cell) => Err(recorder.no_square(cell)),
        None => Ok(recorder),
    }
}
