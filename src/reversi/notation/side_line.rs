//! PGN's side lines: moves in brackets that could have been played in place of the last one.

use super::{
    tags,
    tokens::{TokenKind, after_digits, tokens},
};

/// How far before a bracket, in bytes, the number of the last move is looked for.
const NUMBER_WITHIN: usize = 80;

/// Whether `bracketed`, which begins with a bracket, is a side line of the moves in `main_line`.
///
/// People also put brackets round moves that were played. So a side line must follow a numbered
/// move, and either repeat that number or stand in a game with PGN's tags.
pub fn begins(main_line: &str, bracketed: &str, is_tagged: bool) -> bool {
    last_move_number(main_line).is_some_and(|number| {
        let inside = bracketed[1..].trim_start();
        let repeats_number = inside.strip_prefix(number).is_some_and(|rest| rest.starts_with('.'));
        repeats_number || (is_tagged && bracketed.starts_with('('))
    })
}

/// The last move number in `text`, if only moves follow it.
fn last_move_number(text: &str) -> Option<&str> {
    let text = text.trim_end();
    let tail = &text[text.ceil_char_boundary(text.len().saturating_sub(NUMBER_WITHIN))..];
    // Going no further back than the last bracket keeps a text full of them quick to read.
    let tail = tail.rsplit(['(', '[']).next()?;
    let mut number = None;
    let mut has_moved = false;
    for token in tokens(tail) {
        match token.kind {
            TokenKind::Number if after_digits(token.onward).starts_with('.') => {
                number = Some(token.text);
                has_moved = false;
            }
            TokenKind::Square(_) | TokenKind::Pass => has_moved = true,
            TokenKind::Label => {}
            TokenKind::Number | TokenKind::Slip | TokenKind::Word => number = None,
        }
    }
    if has_moved { number } else { None }
}

/// The text after the side line that `bracketed` begins with, or `None` if its game ends first.
pub fn skip(bracketed: &str) -> Option<&str> {
    let mut rest = bracketed;
    let mut depth = 0;
    loop {
        let at = rest.find(['(', ')', '[', ']', '{', ';'])?;
        if tags::begins_tag(&rest[at..]) {
            return None;
        }
        let after = &rest[at + 1..];
        let stands_apart = rest[..at].ends_with(char::is_whitespace);
        rest = match rest.as_bytes()[at] {
            b'{' => after.split_once('}')?.1,
            b';' if stands_apart => after.split_once('\n')?.1,
            b';' => after,
            b'(' | b'[' => {
                depth += 1;
                after
            }
            _ if depth == 1 => return Some(after),
            _ => {
                depth -= 1;
                after
            }
        };
    }
}
