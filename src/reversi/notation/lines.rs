//! Sorts lines into boards, grids, and text that may hold moves.

use std::iter::Peekable;

use super::{
    ReadFault, Record,
    board::Marks,
    games::Games,
    grid, link,
    prose::TextLine,
    tokens::{TokenKind, after_digits, tokens},
};
use crate::reversi::{Color, Square};

/// Adds the games in `text`, each with the title above it. `lone_square` carries what may have been
/// a first move from one stretch of text to the next.
pub fn read(text: &str, records: &mut Vec<Record>, lone_square: &mut Option<Square>) {
    let mut games = Games::new(records, lone_square);
    let is_content = |line: &&str| {
        line.contains(|mark: char| !mark.is_whitespace() && !",;\"=+|#".contains(mark))
    };
    let mut lines =
        text.lines().map(str::trim).filter(is_content).filter(|line| !is_ruler(line)).peekable();
    while let Some(line) = lines.next()
        && !games.is_full()
    {
        if let Some(game) = grid::read(line, &mut lines) {
            games.begin(game, "");
        } else if let Some(marks) = board_row(line) {
            board(marks, &mut lines, &mut games);
        } else if is_fen(line) {
            games.begin(Err(ReadFault::Fen), "");
        } else if games.is_empty() && is_digit_pairs(line) {
            games.begin(Err(ReadFault::DigitPairs), "");
        } else if let Some((moves, comment)) =
            split_comment(line).filter(|(moves, _)| !moves.is_empty() || !games.is_empty())
        {
            games.text(moves);
            games.comment(comment);
        } else {
            games.text(&link::expand(line));
        }
    }
    games.finish();
}

/// Whether the line holds the letters of the columns, as one above or below a board does.
fn is_ruler(line: &str) -> bool {
    let mut marks = line.chars().filter(|mark| mark.is_alphanumeric());
    ('a'..='h').all(|column| marks.next().is_some_and(|mark| mark.eq_ignore_ascii_case(&column)))
        && !marks.any(|mark| mark.is_ascii_digit())
}

fn board_row(line: &str) -> Option<Marks<'_>> {
    let marks = Marks::leading(line);
    if !marks.is_row() {
        let (label, board) = line.split_once(':')?;
        return Some(Marks::leading(board))
            .filter(|marks| marks.is_whole_board() && TextLine::new(label).first.is_none());
    }
    // Marks with words after them are a decorated heading unless they make a whole board.
    let is_heading = line.len() - marks.rest.len() < 60
        && tokens(marks.rest)
            .find(|token| {
                matches!(token.kind, TokenKind::Word | TokenKind::Label) && token.text.len() >= 3
            })
            .is_some_and(|word| word.text.parse::<Color>().is_err());
    (!is_heading).then_some(marks)
}

fn board<'a>(
    mut marks: Marks<'a>,
    lines: &mut Peekable<impl Iterator<Item = &'a str>>,
    games: &mut Games<'_>,
) {
    let is_short_row = |line: &&str| line.len() < 60 && Marks::leading(line).is_row();
    if marks.is_rule() && !lines.peek().is_some_and(is_short_row) {
        return;
    }
    while marks.wants_more() {
        let Some(line) = lines.next() else { break };
        marks.extend(Marks::leading(line));
    }
    match marks.finish() {
        Ok((recorder, moves)) => games.begin(Ok(recorder), moves),
        Err(cause) => games.begin(Err(cause), ""),
    }
}

fn is_fen(line: &str) -> bool {
    let is_row = |row: &str| {
        (1..=8).contains(&row.len()) && row.chars().all(|mark| "12345678pP-".contains(mark))
    };
    let has_eight_rows = |word: &str| {
        let rows = word.trim_matches(|mark: char| !mark.is_alphanumeric()).split('/');
        word.contains(['p', 'P']) && rows.take_while(|row| is_row(row)).count() >= 8
    };
    line.contains('/') && line.split([' ', '[']).any(has_eight_rows)
}

fn is_digit_pairs(line: &str) -> bool {
    let mut digits = 0;
    let is_pairs = tokens(line).all(|token| {
        let is_spaced = digits == 0 || token.gap.chars().all(|mark| " \t,".contains(mark));
        digits += token.text.len();
        is_spaced && digits % 2 == 0 && token.text.bytes().all(|digit| matches!(digit, b'1'..=b'8'))
    });
    is_pairs && digits >= 4
}

/// Numbered moves and the `;` comment after them, as in PGN that has lost its tags.
fn split_comment(line: &str) -> Option<(&str, &str)> {
    let (moves, comment) = line.split_once(';')?;
    let is_numbered = after_digits(moves).starts_with('.') && TextLine::new(moves).first.is_some();
    let is_words = || {
        TextLine::new(comment.split(';').next().unwrap_or_default()).has_words
            && (is_numbered || TextLine::new(comment).opening.is_none())
    };
    ((is_numbered || moves.is_empty()) && is_words()).then_some((moves, comment))
}
