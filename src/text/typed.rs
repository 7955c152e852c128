//! Reading a clock or a length of time that is typed in the reader's language.

use std::str::FromStr;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::club::player::Language;

impl Language {
    /// Reads a clock or a length of time, in this language or in English, which is understood from
    /// everyone.
    pub fn read_time<T: FromStr>(self, typed: &str) -> Result<T, T::Err> {
        typed.parse().or_else(|_| self.in_english(typed, &["language-time-words"]).parse())
    }

    /// Reads a date and a time, or a length of time. Some words have a second meaning in a date, as
    /// Portuguese `dez` is both ten and December, and that meaning is tried first.
    pub fn read_date<T: FromStr>(self, typed: &str) -> Result<T, T::Err> {
        let as_a_date = self.in_english(typed, &["language-time-words", "language-date-words"]);
        typed.parse().or_else(|_| as_a_date.parse()).or_else(|error| {
            // Elsewhere the word for "every" is dropped, which would change what is meant here.
            if as_a_date.contains("every") {
                Err(error)
            } else {
                self.in_english(typed, &["language-time-words"]).parse().or(Err(error))
            }
        })
    }

    /// `typed` with the words in these `lists` replaced by the English ones. If a word is in several
    /// lists, the last one counts.
    fn in_english(self, typed: &str, lists: &[&str]) -> String {
        let listed = lists.iter().map(|list| self.format(list, None)).join(" ");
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
