//! Reads a board that is written as 64 marks, on one line or eight, and the side to move.

use super::{
    ReadFault,
    recorder::Recorder,
    tokens::{TokenKind, leading_color, tokens},
};
use crate::reversi::{Color, Position, Square};

/// How far after a board, in bytes, words can say who moves.
const SIDE_WITHIN: usize = 64;

/// What a mark puts on its square, or `None` if it is no mark.
fn meaning(mark: char) -> Option<Option<Color>> {
    match mark {
        'X' | 'x' | 'B' | 'b' | '*' | '●' | '⚫' => Some(Some(Color::Dark)),
        'O' | 'o' | 'W' | 'w' | '○' | '⚪' => Some(Some(Color::Light)),
        '-' | '.' | '_' | '·' | '🟩' => Some(None),
        _ => None,
    }
}

pub fn is_mark(mark: char) -> bool {
    meaning(mark).is_some()
}

/// The marks at the start of a line.
pub struct Marks<'a> {
    squares: Vec<Option<Color>>,
    /// Whether the last mark stands apart from a run of them, as the side to move does.
    last_stands_apart: bool,
    /// Who moves, if a note beside a row says so.
    side_in_margin: Option<Color>,
    pub rest: &'a str,
}

impl<'a> Marks<'a> {
    pub fn leading(line: &'a str) -> Marks<'a> {
        let is_gap = |mark: char| mark.is_whitespace() || "|/,\"".contains(mark);
        let mut rest = line.trim_start_matches(is_gap);
        // GGS puts a board in brackets, after its size.
        rest = rest.strip_prefix("BO[").or(rest.strip_prefix('[')).unwrap_or(rest);
        let row_number = rest.chars().next().filter(|mark| matches!(mark, '1'..='8'));
        rest = &rest[usize::from(row_number.is_some())..];
        let mut squares = Vec::new();
        let mut gaps = 0;
        let mut gap_before_last = false;
        loop {
            let next = rest.trim_start_matches(is_gap);
            let mut marks = next.chars();
            let Some((mark, square)) = marks.next().and_then(|mark| Some((mark, meaning(mark)?)))
            else {
                break;
            };
            // The b of `b4` or `black` begins a move or a word.
            let begins_word = "BbWw".contains(mark)
                && (marks.as_str().starts_with(|after| "12345678lLhH".contains(after))
                    || leading_color(next).is_some());
            if begins_word {
                break;
            }
            gap_before_last = next.len() < rest.len();
            gaps += usize::from(gap_before_last);
            squares.push(square);
            rest = marks.as_str();
        }
        let mut side_in_margin = None;
        // A console diagram numbers a row at both ends, and prints notes beside it.
        if let Some(number) = row_number
            && squares.len() == 8
            && let Some(margin) = rest.trim_start_matches(is_gap).strip_prefix(number)
        {
            side_in_margin = side_to_move(margin);
            rest = if number == '8' && side_in_margin.is_none() { margin } else { "" };
        }
        let last_stands_apart = gap_before_last && gaps < squares.len() / 2;
        Marks { last_stands_apart, side_in_margin, squares, rest }
    }

    pub fn is_whole_board(&self) -> bool {
        self.squares.len() >= 64
    }

    /// Whether there are enough marks for a row, give or take a slip.
    pub fn is_row(&self) -> bool {
        self.squares.len() >= 7
    }

    /// Whether the line is only a rule, such as the one under a heading.
    pub fn is_rule(&self) -> bool {
        let is_board = self.squares.len() == 64 + usize::from(self.last_stands_apart);
        !is_board
            && self.squares.windows(2).all(|pair| pair[0] == pair[1])
            && self.rest.trim().is_empty()
    }

    /// Whether the marks need another line to make a board and a side.
    pub fn wants_more(&self) -> bool {
        let rest =
            self.rest.trim_matches(|mark: char| mark.is_whitespace() || "|\"".contains(mark));
        self.squares.len() + usize::from(self.side_in_margin.is_some()) <= 64
            && !self.last_stands_apart
            && matches!(rest.as_bytes(), [] | [b'1'..=b'8'])
    }

    pub fn extend(&mut self, line: Marks<'a>) {
        self.last_stands_apart = line.squares.len() == 1 || line.last_stands_apart;
        self.squares.extend(line.squares);
        self.side_in_margin = self.side_in_margin.or(line.side_in_margin);
        self.rest = line.rest;
    }

    /// The start that the marks describe, and the moves written after it.
    pub fn finish(mut self) -> Result<(Recorder, &'a str), ReadFault> {
        let mut rest = self.rest;
        let words = past_marks(rest);
        let words = regex!(r"(?i)^(turn|side|to move)\b")
            .find(words)
            .map_or(words, |lead| past_marks(&words[lead.end()..]));
        let side = if let Some((color, length)) = leading_color(words) {
            rest = &words[length..];
            Some(color)
        } else if self.last_stands_apart || self.squares.len() == 65 {
            self.squares.pop().flatten()
        } else {
            self.side_in_margin
        };
        if let Some(words) =
            regex!(r"(?i)^\s*to (move|play)").find(&rest[..rest.floor_char_boundary(SIDE_WITHIN)])
        {
            rest = &rest[words.end()..];
        }
        if self.squares.len() != 64 {
            return Err(ReadFault::SquareCount(self.squares.len()));
        }
        let discs = |color| {
            Square::all().filter(|square| self.squares[square.index()] == Some(color)).collect()
        };
        let next = side.unwrap_or(Color::Dark);
        let start = Position::new(discs(Color::Dark), discs(Color::Light), next)
            .expect("a square has one mark");
        if side.is_none() && start.turn().is_some() {
            return Err(ReadFault::NoSide);
        }
        Ok((Recorder::new(start, next), without_answer(rest)))
    }
}

/// `text` from its first letter or digit, if one comes soon.
fn past_marks(text: &str) -> &str {
    let near = &text[..text.floor_char_boundary(SIDE_WITHIN)];
    &text[near.find(char::is_alphanumeric).unwrap_or(0)..]
}

/// The side in `O to move` or `White to play`.
fn side_to_move(note: &str) -> Option<Color> {
    let (before, _) = note.split_once(" to move").or_else(|| note.split_once(" to play"))?;
    let side = before.split_whitespace().next_back()?;
    side.parse().ok().or_else(|| meaning(side.parse().ok()?)?)
}

/// Drops the answer or remark with which problem files follow a position, such as `; F4:+0;`.
fn without_answer(text: &str) -> &str {
    let is_moves = |text| {
        tokens(text).all(|token| {
            matches!(token.kind, TokenKind::Square(_) | TokenKind::Pass | TokenKind::Label)
                || (token.kind == TokenKind::Number && token.after.starts_with(". "))
        })
    };
    match text.split_once([';', '%']) {
        Some((moves, remark)) if !is_moves(remark) => moves,
        _ => text,
    }
}
