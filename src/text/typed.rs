//! Reading a clock or a length of time that is typed in the reader's language.

use std::str::FromStr;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::club::player::Language;

impl Language {
    /// Reads a clock or a length of time, in this language or in English, which is understood from
    /// everyone.
    pub fn read_time<T: FromStr>(self, typed: &str) -> Result<T, T::Err> {
        let english = self.in_english(typed);
        // The word for "every" makes a weekday repeat, but means nothing in a clock.
        let without_every = english.replace("every", " ").split_whitespace().join(" ");
        typed.parse().or_else(|_| english.parse()).or_else(|_| without_every.parse())
    }

    /// `typed` with this language's words for time replaced by the English ones.
    fn in_english(self, typed: &str) -> String {
        let listed = self.format("language-time-words", None);
        let words: Vec<_> =
            listed.split_whitespace().filter_map(|pair| pair.split_once('=')).collect();
        let typed = typed.nfkc().collect::<String>().to_lowercase();
        let mut rest = typed.as_str();
        let mut english = String::new();
        let mut last = None;
        while let Some(first) = rest.chars().next() {
            let is_whole = |word: &str| {
                rest.strip_prefix(word).is_some_and(|after| {
                    !run_together(last, Some(first))
                        && !run_together(word.chars().next_back(), after.chars().next())
                })
            };
            let known = words.iter().filter(|(word, _)| !word.is_empty() && is_whole(word));
            let unknown = &rest[..first.len_utf8()];
            let (word, meant) =
                known.max_by_key(|(word, _)| word.len()).copied().unwrap_or((unknown, unknown));
            english += meant;
            rest = &rest[word.len()..];
            last = word.chars().next_back();
        }
        english.split_whitespace().join(" ")
    }
}

/// Whether two neighbouring characters are parts of one word or number. Scripts with no spaces have
/// no such runs.
fn run_together(one: Option<char>, next: Option<char>) -> bool {
    let is_letter = |mark: char| mark.is_alphabetic() && mark < '\u{3000}';
    one.zip(next).is_some_and(|(one, next)| {
        (is_letter(one) && is_letter(next)) || (one.is_ascii_digit() && next.is_ascii_digit())
    })
}
