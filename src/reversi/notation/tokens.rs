//! Cuts a line into squares, passes, labels, numbers and words. Anything else separates them.

use crate::reversi::{Color, Square};

/// The word that takes the place of a link with no moves.
pub const STAND_IN: &str = "httplink";

const PASSES: [&str; 12] =
    ["pass", "passes", "passe", "passt", "pasa", "passa", "pa", "pp", "ps", "パス", "ﾊﾟｽ", "패스"];

/// Words that go with a move, as the colours do. The rules say whose move it is, so they are passed over.
const LABELS: [&str; 6] = ["move", "plays", "played", "先手", "後手", "手目"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Square(Square),
    Pass,
    Label,
    Number,
    /// Something that is nearly a square: `i9`, `d33`, `5f` or a column alone.
    Slip,
    Word,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// The separators between the last token and this one.
    pub gap: &'a str,
    /// The line from this token on.
    pub onward: &'a str,
    /// The line after this token.
    pub after: &'a str,
}

impl Token<'_> {
    pub fn square(&self) -> Option<Square> {
        match self.kind {
            TokenKind::Square(square) => Some(square),
            _ => None,
        }
    }
}

pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut rest = line;
    std::iter::from_fn(move || {
        let onward = after_separators(rest)?;
        let gap = &rest[..rest.len() - onward.len()];
        let (kind, length) = leading(onward);
        let (text, after) = onward.split_at(length);
        rest = after;
        Some(Token { kind, text, gap, onward, after })
    })
}

/// The square that `text` begins with, whatever follows it.
pub fn square_at(text: &[u8]) -> Option<Square> {
    let [column, row, ..] = *text else { return None };
    Square::new(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
}

pub fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|mark: char| mark.is_ascii_digit())
}

fn after_separators(mut text: &str) -> Option<&str> {
    loop {
        let mut marks = text.chars();
        text = match marks.next()? {
            // PGN writes `!` as `$1`.
            '$' => after_digits(marks.as_str()),
            '-' if is_dashed_pass(text) => return Some(text),
            mark if mark.is_alphanumeric() && mark != '½' => return Some(text),
            _ => marks.as_str(),
        };
    }
}

fn is_dashed_pass(text: &str) -> bool {
    text.strip_prefix("--").is_some_and(|after| ends_word(after) && !after.starts_with('>'))
}

/// Whether `mark` is a letter or digit of a script that puts spaces between words. The scripts that
/// do not begin at U+2E80.
fn is_spaced_script(mark: char) -> bool {
    mark < '\u{2e80}' && mark.is_alphanumeric()
}

fn ends_word(after: &str) -> bool {
    !after.starts_with(is_spaced_script) || leading_square(after).is_some()
}

fn leading_square(text: &str) -> Option<Square> {
    let square = square_at(text.as_bytes())?;
    let past_digits = after_digits(&text[2..]);
    // `a10` is no square, but in `1.f52.d6` the extra digit numbers the next move.
    (past_digits.len() == text.len() - 2 || past_digits.starts_with('.')).then_some(square)
}

fn leading_word(text: &str, words: &[&str]) -> Option<usize> {
    let initial = text.as_bytes().first()?.to_ascii_lowercase();
    let found = words.iter().filter(|word| word.as_bytes()[0] == initial).find(|word| {
        text.split_at_checked(word.len()).is_some_and(|(start, after)| {
            start.eq_ignore_ascii_case(word)
                && (!word.starts_with(is_spaced_script) || ends_word(after))
        })
    });
    found.map(|word| word.len())
}

/// The kind and length of the token that `text` begins with.
fn leading(text: &str) -> (TokenKind, usize) {
    if let Some(square) = leading_square(text) {
        return (TokenKind::Square(square), 2);
    }
    if text.starts_with('-') {
        return (TokenKind::Pass, 2);
    }
    let digits = text.len() - after_digits(text).len();
    if digits > 0 && ends_word(&text[digits..]) {
        return (TokenKind::Number, digits);
    }
    if let Some(length) = leading_word(text, &PASSES) {
        return (TokenKind::Pass, length);
    }
    let label =
        leading_color(text).map(|(_, length)| length).or_else(|| leading_word(text, &LABELS));
    if let Some(length) = label.or_else(|| side_initial(text)) {
        return (TokenKind::Label, length);
    }
    let is_spaced = text.starts_with(is_spaced_script);
    let ends = |mark: char| !mark.is_alphanumeric() || is_spaced_script(mark) != is_spaced;
    let word = &text[..text.find(ends).unwrap_or(text.len())];
    let is_slip = match word.as_bytes() {
        [letter] => matches!(letter.to_ascii_lowercase(), b'a'..=b'h'),
        _ => {
            let letters = word.trim_matches(|mark: char| mark.is_ascii_digit());
            (1..=2).contains(&(word.len() - letters.len())) && letters.chars().nth(1).is_none()
        }
    };
    (if is_slip { TokenKind::Slip } else { TokenKind::Word }, word.len())
}

/// The `B` of `Bf5` or `B: f5`. With only a space after it, it could be a move that lost its row.
fn side_initial(text: &str) -> Option<usize> {
    let after = text.strip_prefix(['B', 'W', 'X', 'O'])?;
    leading_square(after.strip_prefix([':', '[']).map_or(after, str::trim_start)).map(|_| 1)
}

/// The colour whose name `text` begins with, and that name's length.
pub fn leading_color(text: &str) -> Option<(Color, usize)> {
    Color::BOTH.into_iter().find_map(|color| Some((color, leading_word(text, color.names())?)))
}
