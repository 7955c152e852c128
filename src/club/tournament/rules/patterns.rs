//! What the readers of dates and times need of regular expressions.

use std::str::FromStr;

use regex_lite::{Captures, Regex};

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("it is valid")
}

/// The number that a match has under this name.
pub(super) fn number<T: FromStr>(found: &Captures, name: &str) -> Option<T> {
    found.name(name)?.as_str().parse().ok()
}
