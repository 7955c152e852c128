//! Moves in a link's address. A link is never fetched.

use std::{borrow::Cow, ops::Range};

use super::{
    prose::{TextLine, is_opening},
    tokens::{STAND_IN, TokenKind, square_at, tokens},
};

/// Whether `text` has an address in it, even one typed without its scheme.
pub fn is_in(text: &str) -> bool {
    text.contains("://") || text.contains("www.")
}

/// Where the first link is.
fn find(text: &str) -> Option<Range<usize>> {
    let mut starts = text.match_indices("://").filter_map(|(at, _)| {
        let before = &text[..at];
        before.strip_suffix("https").or(before.strip_suffix("http")).map(str::len)
    });
    let start = starts.next()?;
    let next = starts.next().unwrap_or(text.len());
    let ends = |mark: char| mark.is_whitespace() || ">)\"".contains(mark);
    Some(start..text[start..next].find(ends).map_or(next, |length| start + length))
}

/// `line` with each link replaced by its moves, or by a word if it has none.
pub fn expand(line: &str) -> Cow<'_, str> {
    let mut expanded = String::new();
    let mut rest = line;
    while let Some(link) = find(rest) {
        let before = &rest[..link.start];
        let address = &rest[link.clone()];
        match moves(address) {
            // A link's text often repeats its moves.
            Some(moves) if TextLine::new(before).first.is_none() || before.contains(&moves) => {
                expanded.extend([" ", &moves]);
            }
            Some(moves) => expanded.extend([before, ": ", &moves]),
            // The address's last part is kept, because a move may have stuck to its end.
            None => {
                let end = address.rsplit('/').next().unwrap_or_default();
                expanded.extend([before, " ", STAND_IN]);
                expanded.extend(end.chars().filter(char::is_ascii_alphanumeric));
            }
        }
        rest = &rest[link.end..];
    }
    if expanded.is_empty() { Cow::Borrowed(line) } else { Cow::Owned(expanded + rest) }
}

/// The longest part of an address that is a game. A part with a slip in it counts too, so that the
/// slip is reported.
fn moves(address: &str) -> Option<String> {
    let opens = |part: &str| {
        let mut squares = tokens(part).map(|token| token.square());
        square_at(part.as_bytes()).is_some()
            && squares.next().flatten().zip(squares.next().flatten()).is_some_and(is_opening)
    };
    let is_moves = |part: &str| {
        square_at(part.as_bytes()).is_some()
            && tokens(part)
                .all(|token| matches!(token.kind, TokenKind::Square(_) | TokenKind::Pass))
    };
    let address = address.replace("%20", " ").replace("%2C", ",").replace("%2c", ",");
    let games = address.split(['?', '&', '#']).filter_map(|field| {
        let value = field.rsplit_once('=').map(|(_, value)| value);
        let mut parts = value.unwrap_or(field).split('/');
        // In a path, a lone square or a run of them is more likely an id.
        let first = parts.find(|part| opens(part) || (value.is_some() && is_moves(part)))?;
        Some(parts.take_while(|part| is_moves(part)).fold(first.to_owned(), |all, part| all + part))
    });
    games.max_by_key(String::len)
}
