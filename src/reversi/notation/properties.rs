//! The syntax that SGF and GGF share: `(;NAME[value]NAME[value]…)`.

use super::{Opener, ReadFault, tokens::square_at};

/// Outflank's own property, for the number of dealt moves. Neither format has one for that.
pub const DEALT: &str = "XD";

/// The properties that bear on a game. Their values have a fixed form, with no bracket in it.
const FORMAL: [&str; 11] = ["B", "W", "AB", "AW", "AE", "BO", "GM", "PL", "SZ", "TY", DEALT];

/// The properties of free text that bear on a record: the program and the players.
const NAMES: [&str; 3] = ["AP", "PB", "PW"];

/// Stands for a square outside any brackets, which is a move that has lost them.
pub const STRAY_SQUARE: &str = "";

/// Stands for a `]` that leaves it unclear where a comment ends and the moves go on.
pub const STRAY_BRACKET: &str = "]";

/// Stands for a property after a variation and outside any, as if the variation were PGN's.
pub const STRAY_NODE: &str = ")";

/// The most properties that are kept, which is far more than the set-up, moves and passes of any
/// game.
pub const MAX_PROPERTIES: usize = 1000;

pub type Property<'a> = (&'static str, &'a str);

/// Where the next `(;NAME[` begins.
pub fn next_tree(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|at| {
        text[at + 1..].trim_start().strip_prefix(';').map(str::trim_start).is_some_and(|node| {
            let after = node.trim_start_matches(|mark: char| mark.is_ascii_alphabetic());
            after.len() < node.len() && after.trim_start().starts_with('[')
        })
    })
}

/// The properties of a tree, without its variations, and the text after it.
pub fn main_line(tree: &str) -> Result<(Vec<Property<'_>>, &str), ReadFault> {
    let cut_short = || ReadFault::Unclosed(Opener::Bracket);
    let mut properties = Vec::new();
    let mut name = String::new();
    let mut is_name_used = false;
    let mut depth = 0;
    let mut in_variations = false;
    let mut follows_variation = false;
    let mut rest = tree;
    loop {
        let keeps = !in_variations && properties.len() <= MAX_PROPERTIES;
        let onward = rest;
        let mark = onward.chars().next().ok_or_else(cut_short)?;
        rest = &onward[mark.len_utf8()..];
        match mark {
            '(' => {
                depth += 1;
                follows_variation = false;
            }
            ')' if depth == 1 => return Ok((properties, rest)),
            ')' => {
                depth -= 1;
                in_variations = true;
                follows_variation = true;
            }
            '[' => {
                let first_close = closing_bracket(rest).ok_or_else(cut_short)?;
                let close = if FORMAL.contains(&name.as_str()) {
                    first_close
                } else {
                    end_of_free_text(rest, first_close, depth).ok_or_else(cut_short)?
                };
                let known = FORMAL.iter().chain(&NAMES).find(|known| **known == name);
                if follows_variation && properties.len() <= MAX_PROPERTIES {
                    properties.push((STRAY_NODE, ""));
                } else if keeps && holds_a_move(&rest[first_close..=close]) {
                    properties.push((STRAY_BRACKET, ""));
                } else if keeps && let Some(known) = known {
                    properties.push((known, rest[..close].trim()));
                }
                is_name_used = true;
                rest = &rest[close + 1..];
            }
            ']' if keeps => properties.push((STRAY_BRACKET, "")),
            _ if keeps && square_at(onward.as_bytes()).is_some() => {
                properties.push((STRAY_SQUARE, &onward[..2]));
            }
            _ if mark.is_ascii_alphabetic() => {
                if std::mem::take(&mut is_name_used) {
                    name.clear();
                }
                // Every name that matters has at most two letters.
                if name.len() < 3 {
                    name.push(mark.to_ascii_uppercase());
                }
            }
            _ => {}
        }
    }
}

/// Whether `text` has a move written as a property, such as `B[f5]`, even if its `[` is lost.
pub fn holds_a_move(text: &str) -> bool {
    // The pattern is slow, and most texts are only the one bracket that ends a value.
    text.len() > 1
        && text.contains(']')
        && regex!(r"\b[BWbw]\s*\[|\b[BW][a-hA-H][a-hA-H1-8]\]").is_match(text)
}

/// Where the first `]` that has no `\` before it is.
fn closing_bracket(text: &str) -> Option<usize> {
    let mut marks = text.bytes().enumerate();
    loop {
        match marks.next()? {
            (at, b']') => return Some(at),
            (_, b'\\') => drop(marks.next()),
            _ => {}
        }
    }
}

/// Where a comment or a name ends. A `]` in one should be written `\]`, but people and servers
/// write `Ben [2k]: hello`. So it ends at the first `]` after which the record makes sense again.
fn end_of_free_text(text: &str, first_close: usize, depth: usize) -> Option<usize> {
    let mut close = first_close;
    while !resumes_record(&text[close + 1..], depth) {
        close += 1 + closing_bracket(&text[close + 1..])?;
    }
    Some(close)
}

/// Whether `text` can follow a value that lies within `depth` round brackets.
fn resumes_record(text: &str, depth: usize) -> bool {
    // A chat's quotation begins each line with `>`.
    let is_gap = |mark: char| mark.is_whitespace() || ",>".contains(mark);
    let property = text.trim_start_matches(|mark| is_gap(mark) || "();".contains(mark));
    let marks = text[..text.len() - property.len()].trim_end_matches(is_gap);
    let ends_tree = marks.split('(').next().unwrap_or_default().matches(')').count() >= depth;
    let is_in_node = marks.is_empty() || marks.ends_with(';');
    let value = property.trim_start_matches(|mark: char| mark.is_ascii_alphabetic()).trim_start();
    ends_tree || (is_in_node && value.starts_with('['))
}
