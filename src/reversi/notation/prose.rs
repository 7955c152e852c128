//! Tells moves from the words around them.
//!
//! The rules of the game decide which is which. Two squares that open a game are no accident, so a
//! game begins there. Words are skipped only if no square in them could be the next move.

use super::tokens::{Token, TokenKind, after_digits, square_at, tokens};
use crate::reversi::{Position, Square};

/// This many squares in a row are moves, legal or not.
pub const RUN: usize = 3;

/// What ends a field of a table.
pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// What a line is made of.
#[derive(Default)]
pub struct TextLine<'a> {
    pub first: Option<Square>,
    pub squares: usize,
    /// Whether it has words other than labels, or letters in another encoding.
    pub has_words: bool,
    /// Whether it has a run of squares, or begins with two.
    pub has_run: bool,
    /// The line from where a game opens, if all before that is a caption.
    pub opening: Option<&'a str>,
}

impl<'a> TextLine<'a> {
    pub fn new(text: &'a str) -> TextLine<'a> {
        let mut line = TextLine::default();
        let mut run = 0;
        let mut slips = 0;
        let mut passes = 0;
        let mut has_opened = false;
        // The last square, and whether what stood before it could be skipped.
        let mut previous: Option<(Square, Token<'a>, bool)> = None;
        for token in tokens(text) {
            match token.kind {
                TokenKind::Square(square) => {
                    if let Some((first, start, has_caption)) = previous
                        && !has_opened
                        && is_opening((first, square))
                    {
                        has_opened = true;
                        // Words must not hide earlier moves. An id may spell two by chance, but
                        // not ones that the rest of the line carries on from.
                        let up_to_start = &text[..text.len() - start.after.len()];
                        let is_clean = !holds_an_opening(up_to_start)
                            || (is_field(start) && !is_playable(text));
                        line.opening = (has_caption && is_clean).then_some(start.onward);
                    }
                    let has_caption = match line.squares + slips {
                        0 => line.has_words || passes == 0,
                        _ if !line.has_words && line.squares > 0 => false,
                        count => is_field(token) || (count == 1 && token.gap.contains(':')),
                    };
                    previous = Some((square, token, has_caption));
                    run += 1;
                    line.squares += 1;
                    line.has_run |= run >= RUN || (run == 2 && !line.has_words);
                    line.first = line.first.or(Some(square));
                }
                TokenKind::Word if line.squares > 0 && is_closing_result(token) => break,
                TokenKind::Word => {
                    run = 0;
                    line.has_words = true;
                }
                TokenKind::Slip => slips += 1,
                TokenKind::Pass => passes += 1,
                TokenKind::Label | TokenKind::Number => {}
            }
        }
        line.has_words |= text.contains(char::REPLACEMENT_CHARACTER);
        line
    }
}

/// Whether a field of a table begins here, with moves run together.
fn is_field(token: Token<'_>) -> bool {
    token.gap.contains(DELIMITERS) && begins_run(token.onward)
}

pub fn begins_run(text: &str) -> bool {
    (0..RUN).all(|index| text.as_bytes().get(index * 2..).and_then(square_at).is_some())
}

pub fn ends_field(text: &str) -> bool {
    text.trim_end_matches([' ', '"']).ends_with(DELIMITERS)
}

pub fn is_opening((first, second): (Square, Square)) -> bool {
    Position::START.play(first).is_ok_and(|position| position.legal_moves().contains(second))
}

/// Every square in `text`, even inside a word.
pub fn all_squares(text: &str) -> impl DoubleEndedIterator<Item = Square> {
    text.as_bytes().windows(2).filter_map(square_at)
}

pub fn holds_an_opening(text: &str) -> bool {
    let mut previous = None;
    all_squares(text)
        .any(|square| previous.replace(square).is_some_and(|first| is_opening((first, square))))
}

fn is_playable(text: &str) -> bool {
    all_squares(text).try_fold(Position::START, Position::play).is_ok()
}

/// The first word of `text`, if a square anywhere in it could be played in `position`.
pub fn playable_word(text: &str, position: Position) -> Option<&str> {
    let mut squares = all_squares(text).peekable();
    let legal = squares.peek().map(|_| position.legal_moves())?;
    squares.find(|&square| legal.contains(square))?;
    let mut words =
        tokens(text).filter(|token| matches!(token.kind, TokenKind::Word | TokenKind::Slip));
    Some(words.next().map_or(text.trim_start(), |token| token.text))
}

/// Whether a remark after the moves could hide one more, playable or not.
pub fn may_hold_a_move(remark: &str, position: Position) -> bool {
    if position.turn().is_none() {
        // A finished game has no next move, so words about it may name its squares.
        let line = TextLine::new(remark);
        return line.has_run || (line.first.is_some() && !line.has_words);
    }
    let is_squarish = |token: Token<'_>| match token.kind {
        TokenKind::Square(_) => true,
        TokenKind::Slip => token.text.len() > 1,
        _ => false,
    };
    tokens(remark).any(is_squarish) || playable_word(remark, position).is_some()
}

/// Whether a whole line is ordinary words, however it begins: `A good game`.
pub fn is_remark(line: &str, position: Position) -> bool {
    let is_year = |token: Token<'_>| token.kind == TokenKind::Number && token.text.len() == 4;
    tokens(line).any(|token| is_long(token) || is_year(token)) && !may_hold_a_move(line, position)
}

fn is_long(token: Token<'_>) -> bool {
    token.kind == TokenKind::Word && token.text.len() >= 3
}

/// Whether the text from `token` on begins like words, rather than like a mistyped move.
pub fn reads_as_words(token: Token<'_>, is_labelled: bool, follows_a_move: bool) -> bool {
    let is_joined = follows_a_move && token.gap.is_empty() && token.text.is_ascii();
    match token.kind {
        _ if is_joined => false,
        TokenKind::Word if is_long(token) => true,
        // `by Ann` and `Li vs Wu` are words, but `cc` is not.
        TokenKind::Word => tokens(token.after).any(|next| {
            let is_columns = next.text.chars().all(|mark| matches!(mark, 'a'..='h' | 'A'..='H'));
            is_long(next) || (next.kind == TokenKind::Word && !is_columns)
        }),
        // A year, or `Black 33 White 31`.
        TokenKind::Number => {
            token.text.len() > 2 || (is_labelled && tokens(token.after).nth(1).is_some())
        }
        _ => false,
    }
}

/// Whether the rest of the line is only a recorded result.
pub fn is_closing_result(token: Token<'_>) -> bool {
    after_result(token).is_some_and(|after| tokens(after).next().is_none())
}

/// What follows a recorded result, which is dropped because the moves decide.
pub fn after_result(token: Token<'_>) -> Option<&str> {
    let is = |word: &str| token.text.eq_ignore_ascii_case(word);
    if token.kind != TokenKind::Number {
        let margin = if is("b") || is("w") { token.after.strip_prefix('+') } else { None };
        let is_ending = ["resign", "resigns", "resigned", "draw"].into_iter().any(is);
        return margin.and_then(after_margin).or(is_ending.then_some(token.after));
    }
    if token.text.len() > 2 {
        return None;
    }
    let score = token.after.trim_start_matches(' ').strip_prefix(['-', ':']).and_then(|other| {
        let other = other.trim_start_matches(' ');
        let after = after_digits(other);
        (1..=2).contains(&(other.len() - after.len())).then_some(after)
    });
    // In `f5-6`, the dash is a separator; in `f5 -6`, it is a sign.
    let is_signed = token.gap.len() > 1 && token.gap.ends_with(['+', '-']);
    token.onward.strip_prefix("1/2-1/2").or(score).or(is_signed.then_some(token.after))
}

/// What follows the `4` of `B+4` or the `R` of `W+R`, unless a move has stuck to it.
fn after_margin(text: &str) -> Option<&str> {
    let after = text.trim_start_matches(|mark: char| mark.is_alphanumeric() || mark == '.');
    all_squares(&text[..text.len() - after.len()]).next().is_none().then_some(after)
}
