//! Turning text into the terms that are searched.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use itertools::Itertools;
use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;

/// A word shorter than this is never corrected, because it is one slip away from too many others.
const SHORTEST_CORRECTED: usize = 4;

/// What a language needs beside its samples.
#[derive(Default)]
pub struct Vocabulary {
    pub stemming: Option<Algorithm>,
    /// Chat spellings and synonyms, each with the word that stands for it.
    pub spellings: HashMap<String, String>,
    /// Words that count only as part of a phrase.
    pub fillers: HashSet<String>,
}

#[derive(Clone)]
pub struct Analyser(Arc<Known>);

struct Known {
    vocabulary: Vocabulary,
    stemmer: Option<Stemmer>,
    /// The samples' words, and how often each comes.
    words: BTreeMap<String, usize>,
    stems: HashSet<String>,
}

impl Analyser {
    pub fn new<'a>(vocabulary: Vocabulary, texts: impl Iterator<Item = &'a str>) -> Analyser {
        let listed = vocabulary.spellings.keys().chain(&vocabulary.fillers).cloned();
        let words: BTreeMap<String, usize> =
            texts.flat_map(words).chain(listed).counts().into_iter().collect();
        let mut known = Known {
            stemmer: vocabulary.stemming.map(Stemmer::create),
            vocabulary,
            words,
            stems: HashSet::new(),
        };
        known.stems = known.words.keys().map(|word| known.stem(word)).collect();
        Analyser(Arc::new(known))
    }

    /// How many of the words that are not fillers appear in the samples, from 0 to 1.
    pub fn share_known(&self, text: &str) -> f32 {
        let all: Vec<String> = words(text).iter().map(|word| self.0.standard(word)).collect();
        let telling: Vec<_> =
            all.iter().filter(|word| !self.0.vocabulary.fillers.contains(*word)).collect();
        if telling.is_empty() {
            return f32::from(!all.is_empty());
        }
        telling.iter().filter(|word| self.0.stems.contains(&self.0.stem(word))).count() as f32
            / telling.len() as f32
    }
}

impl bm25::Tokenizer for Analyser {
    /// Each word that is not a filler, and each pair of neighbours on a line.
    fn tokenize(&self, text: &str) -> Vec<String> {
        let mut terms = Vec::new();
        for line in text.lines() {
            let words: Vec<String> = words(line).iter().map(|word| self.0.standard(word)).collect();
            let stems: Vec<String> = words.iter().map(|word| self.0.stem(word)).collect();
            let telling = words
                .iter()
                .zip(&stems)
                .filter(|(word, _)| !self.0.vocabulary.fillers.contains(*word));
            // Each word gives two terms, so that it counts for more than a pair.
            terms.extend(telling.flat_map(|(_, stem)| [stem.clone(), format!("{stem}.")]));
            terms.extend(stems.iter().tuple_windows().map(|(one, next)| format!("{one} {next}")));
        }
        terms
    }
}

impl Known {
    /// The word with any slip corrected, in the spelling that the vocabulary prefers.
    fn standard(&self, word: &str) -> String {
        let word = self.corrected(word).unwrap_or(word);
        self.vocabulary.spellings.get(word).map_or(word, String::as_str).to_owned()
    }

    /// The commonest known word that is a slip of the thumb from an unknown one, or two from a long one.
    fn corrected(&self, word: &str) -> Option<&str> {
        let length = word.chars().count();
        if length < SHORTEST_CORRECTED || self.stems.contains(&self.stem(word)) {
            return None;
        }
        let slips = if length < 8 { 1 } else { 2 };
        let alike =
            self.words.iter().filter(|(known, _)| known.chars().next() == word.chars().next());
        let near = alike.map(|(known, &count)| {
            (strsim::osa_distance(word, known), std::cmp::Reverse(count), known)
        });
        near.filter(|&(distance, ..)| distance <= slips).min().map(|(.., known)| known.as_str())
    }

    fn stem(&self, word: &str) -> String {
        self.stemmer.as_ref().map_or(word.into(), |stemmer| stemmer.stem(word)).into_owned()
    }
}

/// The words of `text`, in lower case and with no accents or apostrophes. In a script with no
/// spaces each character is a word, and so pairs of neighbours do the work of real words.
fn words(text: &str) -> Vec<String> {
    let is_accent = |mark: &char| ('\u{300}'..='\u{36f}').contains(mark);
    let mut marks =
        text.nfkd().filter(|mark| !is_accent(mark)).nfc().flat_map(char::to_lowercase).peekable();
    let mut spaced = String::new();
    while let Some(mark) = marks.next() {
        match mark {
            // An apostrophe before a vowel parts two words, as in `l'ouverture`. Any other is
            // dropped, so `don't` is one word.
            '\'' | '’' if !marks.peek().is_some_and(|&next| "aeiouhy".contains(next)) => {}
            'ß' => spaced += "ss",
            '\u{3040}'..='\u{9fff}' => spaced.extend([' ', mark, ' ']),
            _ if mark.is_alphanumeric() || mark == '+' => spaced.push(mark),
            _ => spaced.push(' '),
        }
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
