//! Cleaning text, on the way in and on the way out.

use unicode_normalization::char::decompose_compatible;

use super::board::is_mark;

/// `text` without the characters that break a line or reorder what follows them: controls, and
/// the marks, overrides and isolates of direction. A tab or a line break becomes a space. Joiners
/// stay, because emoji and some scripts are spelt with them.
pub(crate) fn printable(text: &str) -> String {
    let shown = text.chars().filter_map(|mark| match mark {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => Some(' '),
        _ if mark.is_control() || sets_direction(mark) => None,
        _ => Some(mark),
    });
    shown.collect()
}

fn sets_direction(mark: char) -> bool {
    matches!(
        mark,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}'
    )
}

/// Undoes what keyboards, editors and chat do to text.
pub fn tidy(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut is_garbled = false;
    let mut marks = text.chars();
    while let Some(mark) = marks.next() {
        is_garbled = mark == char::REPLACEMENT_CHARACTER || (is_garbled && mark != '\n');
        let follows_non_ascii = |plain: &str| plain.ends_with(|last: char| !last.is_ascii());
        match mark {
            '\r' if marks.as_str().starts_with('\n') => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '`' => marks = after_code_mark(marks.as_str()).chars(),
            // In a two-byte encoding these can be the second half of a letter.
            '{' | '\\' if is_garbled && follows_non_ascii(&plain) => {}
            _ if mark.is_ascii() => plain.push(mark),
            '—' => plain.push_str("--"),
            '–' | '−' | '‐' | '‑' => plain.push('-'),
            '“' | '”' => plain.push('"'),
            '\u{200c}' | '\u{200d}' | '\u{fe0f}' => {
                if follows_non_ascii(&plain) && !plain.ends_with(is_mark) {
                    plain.push(mark);
                }
            }
            '\u{feff}' | '\u{200b}' => {}
            // A run of these is kept as one, since each takes three bytes in place of one of the
            // file's.
            char::REPLACEMENT_CHARACTER if plain.ends_with(mark) => {}
            _ if sets_direction(mark) => {}
            _ => push_as_ascii(mark, &mut plain),
        }
    }
    plain
}

/// What follows a backtick, less the language's name if it opens a fence.
fn after_code_mark(text: &str) -> &str {
    let code = text.strip_prefix("``").and_then(|name| {
        let after = name.trim_start_matches(|mark: char| mark.is_ascii_alphabetic());
        if after.len() < name.len() { after.strip_prefix(['\r', '\n']) } else { None }
    });
    code.unwrap_or(text)
}

/// Adds `mark`, in its ASCII form if it has one, as `Ｆ` does. Notation needs no other normalising,
/// which can swell a text elevenfold.
fn push_as_ascii(mark: char, plain: &mut String) {
    let start = plain.len();
    let mut is_ascii = true;
    decompose_compatible(mark, |part| {
        is_ascii &= part.is_ascii();
        if is_ascii {
            plain.push(part);
        }
    });
    if !is_ascii {
        plain.truncate(start);
        plain.push(mark);
    }
}
