//! Moves written one after another, with or without separators, numbers and a result.

use super::{Cause, recorder::Recorder};
use crate::reversi::Square;

const PASSES: [&str; 4] = ["pass", "pa", "ps", "--"];

/// The rules say whose move it is, so these are passed over.
const SIDES: [&str; 4] = ["black", "white", "dark", "light"];

/// Plays every move of `line`.
pub fn read(line: &str, recorder: &mut Recorder) -> Result<(), Cause> {
    if regex!(r"^\W*([1-8]{2}[\s,]*){2,}$").is_match(line) && recorder.next_number() == 1 {
        return Err(Cause::DigitPairs);
    }
    let line = line.to_lowercase();
    if regex!(r"[a-h][1-8][^(]*\([^)]*[a-h][1-8]|^\(\d+\.").is_match(&line) {
        return Err(Cause::Variation);
    }
    let mut rest = without_result(&line);
    while let Some(first) = rest.chars().next() {
        rest = if let Some((square, after)) = leading_square(rest) {
            recorder.place(square)?;
            after
        } else if let Some(after) = leading_pass(rest) {
            recorder.pass()?;
            after
        } else if let Some(after) = SIDES.iter().find_map(|side| rest.strip_prefix(side)) {
            after
        } else if let Some(after) = after_move_number(rest, recorder.next_number()) {
            after
        } else if !first.is_alphanumeric() {
            &rest[first.len_utf8()..]
        } else if matches!(first, 'a'..='h') && !rest[1..].contains(char::is_alphanumeric) {
            return Err(Cause::NoRow(first));
        } else {
            return Err(Cause::no_square(recorder.next_number(), rest));
        };
    }
    Ok(())
}

/// The moves decide the result, so a recorded one is dropped.
fn without_result(line: &str) -> &str {
    let result = regex!(
        r"(^|[^a-z0-9])(\d\d? ?[-:] ?\d\d?|1/2-1/2|[bw]\+[\w.]*|[+-]\d\d?|resign(s|ed)?|draw)\W*$"
    );
    let kept = result.find(line).map_or(line, |found| &line[..found.start()]);
    // In `f5-d6`, the dash is a separator; in `f5 -6`, it is a sign.
    if kept.ends_with(|mark: char| mark.is_ascii_alphabetic()) { line } else { kept }
}

fn leading_square(text: &str) -> Option<(Square, &str)> {
    let [column @ b'a'..=b'h', row @ b'1'..=b'8', ..] = *text.as_bytes() else { return None };
    let after = &text[2..];
    let past_digits = after.trim_start_matches(|mark: char| mark.is_ascii_digit());
    // `a10` is no square, but in `1.f52.d6` the extra digit numbers the next move.
    let ends_here = past_digits.len() == after.len() || past_digits.starts_with('.');
    ends_here.then_some((Square::new(column - b'a', row - b'1')?, after))
}

fn leading_pass(text: &str) -> Option<&str> {
    PASSES
        .iter()
        .filter_map(|pass| text.strip_prefix(pass))
        .find(|after| !after.starts_with(char::is_alphanumeric) || leading_square(after).is_some())
}

/// A bare number could be a move that lost its column, so it has to fit the count.
fn after_move_number(text: &str, next_move: usize) -> Option<&str> {
    let after = text.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let number: usize = text[..text.len() - after.len()].parse().ok()?;
    let marked = after.starts_with(['.', ')', ':']);
    let next = after.trim_start_matches([' ', '\t', ',', ';', '|', '"']);
    let before_a_move = next.len() < after.len()
        && (leading_square(next).is_some() || leading_pass(next).is_some());
    // Written passes can push the count ahead.
    let fits = [next_move, next_move.div_ceil(2)]
        .iter()
        .any(|&count| (count..=count + count / 4).contains(&number));
    (marked || (before_a_move && fits)).then_some(after)
}
