//! A board written as 64 marks, on one line or eight, and the side to move.

use super::{Cause, recorder::Recorder};
use crate::reversi::{Color, Position, Square};

/// What a mark puts on its square, or `None` if it is no mark.
fn meaning(mark: char) -> Option<Option<Color>> {
    match mark {
        'X' | 'x' | 'B' | 'b' | '*' | '●' | '⚫' => Some(Some(Color::Dark)),
        'O' | 'o' | 'W' | 'w' | '○' | '⚪' => Some(Some(Color::Light)),
        '-' | '.' | '_' | '·' | '🟩' => Some(None),
        _ => None,
    }
}

/// The marks at the start of a line.
pub struct Marks<'a> {
    squares: Vec<Option<Color>>,
    /// Whether the last mark stands apart from a run of them, as the side to move does.
    last_stands_apart: bool,
    pub rest: &'a str,
}

impl<'a> Marks<'a> {
    pub fn leading(line: &'a str) -> Marks<'a> {
        let is_gap = |mark: char| mark.is_whitespace() || "|/,\"".contains(mark);
        let mut rest = line.trim_start_matches(is_gap);
        // A row may be numbered.
        rest = rest.strip_prefix(|mark| matches!(mark, '1'..='8')).unwrap_or(rest);
        let (mut squares, mut gaps, mut gap_before_last) = (Vec::new(), 0, false);
        loop {
            let next = rest.trim_start_matches(is_gap);
            let mut marks = next.chars();
            let Some((mark, square)) = marks.next().and_then(|mark| Some((mark, meaning(mark)?)))
            else {
                break;
            };
            // The b of `b4` or `black` begins a move or a word.
            let begins_word = "BbWw".contains(mark)
                && marks.as_str().starts_with(|after| "12345678lLhH".contains(after));
            if begins_word {
                break;
            }
            gap_before_last = next.len() < rest.len();
            gaps += usize::from(gap_before_last);
            squares.push(square);
            rest = marks.as_str();
        }
        Marks { last_stands_apart: gap_before_last && gaps < squares.len() / 2, squares, rest }
    }

    /// Whether there are enough marks for a row, give or take a slip.
    pub fn is_row(&self) -> bool {
        self.squares.len() >= 7
    }

    /// Whether the line is only a rule, such as the one under a heading.
    pub fn is_rule(&self) -> bool {
        self.squares.len() != 64
            && self.squares.windows(2).all(|pair| pair[0] == pair[1])
            && self.rest.trim().is_empty()
    }

    /// Whether the marks need another line to make a board and a side.
    pub fn wants_more(&self) -> bool {
        self.squares.len() <= 64
            && !self.last_stands_apart
            && regex!(r"^[\s|\x22]*[1-8]?\s*$").is_match(self.rest)
    }

    pub fn extend(&mut self, line: Marks<'a>) {
        self.last_stands_apart = line.squares.len() == 1 || line.last_stands_apart;
        self.squares.extend(line.squares);
        self.rest = line.rest;
    }

    /// The start that the marks describe, and the moves written after it.
    pub fn finish(mut self) -> Result<(Recorder, &'a str), Cause> {
        let mut rest = self.rest;
        let named = regex!(r"(?i)^\W*(?:(?:turn|side|to move)\W+)?(dark|black|light|white)\b")
            .captures(rest);
        let side = if let Some(found) = named {
            rest = &rest[found[0].len()..];
            found[1].parse().ok()
        } else if self.last_stands_apart || self.squares.len() == 65 {
            self.squares.pop().flatten()
        } else {
            None
        };
        if let Some(words) = regex!(r"(?i)^\s*to (move|play)").find(rest) {
            rest = &rest[words.end()..];
        }
        if self.squares.len() != 64 {
            return Err(Cause::SquareCount(self.squares.len()));
        }
        let discs = |color| {
            Square::all().filter(|square| self.squares[square.index()] == Some(color)).collect()
        };
        let next = side.unwrap_or(Color::Dark);
        let start = Position::new(discs(Color::Dark), discs(Color::Light), next)
            .expect("a square has one mark");
        if side.is_none() && start.turn().is_some() {
            return Err(Cause::NoSide);
        }
        Ok((Recorder::new(start, next), without_answer(rest)))
    }
}

/// Problem files follow a position with its answer or a remark: `; F4:+0;`.
fn without_answer(text: &str) -> &str {
    match text.split_once([';', '%']) {
        Some((moves, remark)) if !regex!(r"(?i)^(\W*[a-h][1-8])+\W*$").is_match(remark) => moves,
        _ => text,
    }
}
