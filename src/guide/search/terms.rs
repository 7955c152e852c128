//! Turning text into the terms that are searched.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use itertools::Itertools;
use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;

/// A word shorter than this is never corrected, because it is one slip away from too many others.
const SHORTEST_CORRECTED: usize = 4;
/// A word of this length may have two slips in it, and is seldom near another word by chance.
const LONG_WORD: usize = 8;
/// Two words count as used together if one is among this many after the other, fillers apart.
const REACH: usize = 3;
/// How many letters a fragment has.
const FRAGMENT_LENGTH: usize = 4;

/// What a language needs beside its samples.
#[derive(Default)]
pub struct Vocabulary {
    pub stemming: Option<Algorithm>,
    /// Chat spellings, each with the word that replaces it.
    pub spellings: HashMap<String, String>,
    /// Words that say little about what is asked.
    pub fillers: HashSet<String>,
    /// Groups of words and phrases that mean much the same, such as "draw" and "call it even".
    pub synonyms: Vec<Vec<String>>,
    /// Words and phrases that show a question to be on another subject, such as "weather". Each is
    /// held as its words.
    pub unrelated: Vec<Vec<String>>,
}

impl Vocabulary {
    /// Reads the lists as the catalogue writes them. Spellings, written `typed=meant`, and fillers
    /// have spaces between them. Synonyms and unrelated phrases have commas between them, and a
    /// semicolon ends a group of synonyms.
    pub fn read(
        stemming: Option<Algorithm>,
        spellings: &str,
        fillers: &str,
        synonyms: &str,
        unrelated: &str,
    ) -> Vocabulary {
        let spellings = spellings.split_whitespace().filter_map(|pair| pair.split_once('='));
        let group = |group: &str| group.split(',').map(str::to_owned).collect();
        Vocabulary {
            stemming,
            spellings: spellings
                .map(|(typed, meant)| (words(typed).concat(), words(meant).concat()))
                .collect(),
            fillers: words(fillers).into_iter().collect(),
            synonyms: synonyms.split(';').map(group).collect(),
            unrelated: unrelated
                .split(',')
                .map(words)
                .filter(|phrase| !phrase.is_empty())
                .collect(),
        }
    }
}

/// Reads text as words, pairs of words and meanings.
#[derive(Clone)]
pub struct Analyser(Arc<Known>);

/// Reads text as runs of letters, which find a word inside a compound, in a form that the stemmer
/// misses, or spelt too badly to correct.
#[derive(Clone)]
pub struct Fragments(pub Analyser);

struct Known {
    vocabulary: Vocabulary,
    stemmer: Option<Stemmer>,
    /// The words of the samples and of the vocabulary, and how often each comes.
    words: BTreeMap<String, usize>,
    stems: HashSet<String>,
    /// The characters that come side by side in a script with no spaces.
    pairs: HashSet<String>,
    /// Every synonym, filed under its first stem.
    synonyms: HashMap<String, Vec<Synonym>>,
}

struct Synonym {
    stems: Vec<String>,
    /// The index of its group in the vocabulary.
    group: usize,
}

struct Word {
    /// The word with any slip corrected, in the spelling that the vocabulary prefers.
    spelling: String,
    stem: String,
    is_filler: bool,
    is_corrected: bool,
}

impl Analyser {
    pub fn new<'a>(vocabulary: Vocabulary, texts: impl Iterator<Item = &'a str>) -> Analyser {
        let listed = vocabulary.spellings.keys().chain(&vocabulary.fillers).cloned();
        let in_synonyms = vocabulary.synonyms.iter().flatten().flat_map(|synonym| words(synonym));
        let all: Vec<String> = texts.flat_map(words).chain(listed).chain(in_synonyms).collect();
        let pairs = all.windows(2).map(<[String]>::concat);
        let pairs = pairs.filter(|pair| pair.chars().all(is_unspaced)).collect();
        let mut known = Known {
            stemmer: vocabulary.stemming.map(Stemmer::create),
            vocabulary,
            words: all.into_iter().counts().into_iter().collect(),
            pairs,
            stems: HashSet::new(),
            synonyms: HashMap::new(),
        };
        known.stems = known.words.keys().map(|word| known.stem(word)).collect();
        known.synonyms = known.synonyms_by_first_stem();
        Analyser(Arc::new(known))
    }

    /// Whether the text names one of the vocabulary's unrelated subjects.
    pub fn is_unrelated(&self, text: &str) -> bool {
        let words = words(text);
        let is_in_text =
            |phrase: &Vec<String>| words.windows(phrase.len()).any(|run| run == phrase);
        self.0.vocabulary.unrelated.iter().any(is_in_text)
    }

    /// How many of the words that are not fillers are known, from 0 to 1.
    pub fn share_known(&self, text: &str) -> f32 {
        let words = self.0.read(text);
        // Each run is of words that have no filler between them.
        let runs = words.split(|word| word.is_filler);
        let credits: Vec<f32> =
            runs.flat_map(|run| (0..run.len()).map(|place| self.0.credit(run, place))).collect();
        if credits.is_empty() {
            return f32::from(!words.is_empty());
        }
        credits.iter().sum::<f32>() / credits.len() as f32
    }
}

impl bm25::Tokenizer for Analyser {
    fn tokenize(&self, text: &str) -> Vec<String> {
        text.lines().flat_map(|line| self.0.terms(line)).collect()
    }
}

impl bm25::Tokenizer for Fragments {
    /// Each run of letters in the words that are not fillers. A space counts as a letter.
    fn tokenize(&self, text: &str) -> Vec<String> {
        let Fragments(Analyser(known)) = self;
        let mut terms = Vec::new();
        for word in known.read(text).iter().filter(|word| !word.is_filler) {
            let letters: Vec<char> = format!(" {} ", word.spelling).chars().collect();
            terms.extend(letters.windows(FRAGMENT_LENGTH).map(String::from_iter));
        }
        terms
    }
}

impl Known {
    /// The terms of one line: its words, its groups of synonyms, each two neighbours in their
    /// order, and each two meanings that are used together, in either order.
    fn terms(&self, line: &str) -> Vec<String> {
        let words = self.read(line);
        let stems: Vec<&str> = words.iter().map(|word| word.stem.as_str()).collect();
        let telling: Vec<&Word> = words.iter().filter(|word| !word.is_filler).collect();
        let mut terms: Vec<String> = stems.iter().map(|&stem| stem.to_owned()).collect();

        // A word that is not a filler gives a second term and a group gives two, so that they count
        // double. The terms must differ, because BM25 gives less for each repeat of one.
        terms.extend(telling.iter().map(|word| format!("{}!", word.stem)));
        for group in self.groups_in(&stems) {
            terms.extend([format!("={group}"), format!("={group}!")]);
        }

        terms.extend(stems.iter().tuple_windows().map(|(one, next)| format!("{one} {next}")));
        let meanings: Vec<String> = telling.iter().map(|word| self.meaning(word)).collect();
        for (place, one) in meanings.iter().enumerate() {
            for other in meanings.iter().skip(place + 1).take(REACH) {
                terms.push(format!("{}&{}", one.min(other), one.max(other)));
            }
        }
        terms
    }

    /// What stands for a word and all its synonyms: its first group or, with none, its stem.
    fn meaning(&self, word: &Word) -> String {
        match self.groups_in(&[&word.stem]).first() {
            Some(group) => format!("={group}"),
            None => word.stem.clone(),
        }
    }

    /// How surely the word at `place` in a run is known, from 0 to 1.
    fn credit(&self, run: &[Word], place: usize) -> f32 {
        let word = &run[place];
        // In a script with no spaces nearly every character is known, so one that is never
        // seen beside its neighbours is in doubt.
        let around = &run[place.saturating_sub(1)..run.len().min(place + 2)];
        let is_in_known_pair = around
            .iter()
            .tuple_windows()
            .any(|(one, next)| self.pairs.contains(&format!("{}{}", one.stem, next.stem)));
        let is_stray = word.stem.chars().all(is_unspaced) && around.len() > 1 && !is_in_known_pair;
        // A short word that was corrected may be a real one: "bake" is one slip from "take".
        let is_guessed = word.is_corrected && word.spelling.chars().count() < LONG_WORD;
        if !self.stems.contains(&word.stem) {
            0.0
        } else if is_stray || is_guessed {
            0.5
        } else {
            1.0
        }
    }

    fn read(&self, text: &str) -> Vec<Word> {
        let mut read = Vec::new();
        for typed in &words(text) {
            if let Some(correction) = self.corrected(typed) {
                read.push(Word { is_corrected: true, ..self.word(correction) });
            } else if let Some((head, tail)) = self.parted(typed) {
                read.extend([self.word(head), self.word(tail)]);
            } else {
                read.push(self.word(typed));
            }
        }
        read
    }

    fn word(&self, word: &str) -> Word {
        let spelling = self.vocabulary.spellings.get(word).map_or(word, String::as_str);
        Word {
            spelling: spelling.to_owned(),
            stem: self.stem(spelling),
            is_filler: self.vocabulary.fillers.contains(spelling),
            is_corrected: false,
        }
    }

    fn knows(&self, word: &str) -> bool {
        self.stems.contains(&self.stem(word))
    }

    /// The two known words that an unknown one is made of, as with the German "Zufallsgegner" or
    /// the French "jconnais". Only a filler may be short, and only at the front.
    fn parted<'a>(&self, word: &'a str) -> Option<(&'a str, &'a str)> {
        if self.knows(word) {
            return None;
        }
        let is_part = |part: &str| part.chars().count() >= SHORTEST_CORRECTED && self.knows(part);
        let mut partings = word.char_indices().map(|(place, _)| word.split_at(place));
        partings.find(|&(head, tail)| {
            (is_part(head) || self.vocabulary.fillers.contains(head)) && is_part(tail)
        })
    }

    fn synonyms_by_first_stem(&self) -> HashMap<String, Vec<Synonym>> {
        let mut filed: HashMap<String, Vec<Synonym>> = HashMap::new();
        for (group, synonyms) in self.vocabulary.synonyms.iter().enumerate() {
            for synonym in synonyms {
                let stems: Vec<String> =
                    self.read(synonym).into_iter().map(|word| word.stem).collect();
                if let Some(first) = stems.first() {
                    filed.entry(first.clone()).or_default().push(Synonym { stems, group });
                }
            }
        }
        filed
    }

    /// The groups of the synonyms in a line. Where synonyms overlap the longest wins, so that
    /// "tie break" does not also mean a draw.
    fn groups_in(&self, stems: &[&str]) -> Vec<usize> {
        let mut groups = Vec::new();
        let mut rest = stems;
        while let Some(&first) = rest.first() {
            let candidates = self.synonyms.get(first).into_iter().flatten();
            let longest = candidates
                .filter(|synonym| rest.iter().take(synonym.stems.len()).eq(&synonym.stems))
                .max_set_by_key(|synonym| synonym.stems.len());
            groups.extend(longest.iter().map(|synonym| synonym.group).dedup());
            rest = &rest[longest.first().map_or(1, |synonym| synonym.stems.len())..];
        }
        groups
    }

    /// The commonest known word that is a slip of the thumb from an unknown one, or two from a long one.
    fn corrected(&self, word: &str) -> Option<&str> {
        let length = word.chars().count();
        if length < SHORTEST_CORRECTED || self.knows(word) {
            return None;
        }
        let slips = if length < LONG_WORD { 1 } else { 2 };
        let alike =
            self.words.iter().filter(|(known, _)| known.chars().next() == word.chars().next());
        let near =
            alike.map(|(known, &count)| (strsim::osa_distance(word, known), Reverse(count), known));
        near.filter(|&(distance, ..)| distance <= slips).min().map(|(.., known)| known.as_str())
    }

    /// The word without its ending. A word with a plus sign loses its figures instead, so that any
    /// clock matches `5+3`, and any value matches `+4`.
    fn stem(&self, word: &str) -> String {
        if word.contains('+') {
            return word
                .chars()
                .map(|mark| if mark.is_ascii_digit() { '0' } else { mark })
                .dedup()
                .collect();
        }
        self.stemmer.as_ref().map_or(word.into(), |stemmer| stemmer.stem(word)).into_owned()
    }
}

/// Whether a character is Japanese or Chinese, which are written with no spaces.
fn is_unspaced(mark: char) -> bool {
    ('\u{3040}'..='\u{9fff}').contains(&mark)
}

/// The words of `text`, in lower case and with no accents or apostrophes. In a script with no
/// spaces each character is a word, and so pairs of neighbours do the work of real words.
fn words(text: &str) -> Vec<String> {
    let is_accent = |mark: &char| ('\u{300}'..='\u{36f}').contains(mark);
    let mut marks =
        text.nfkd().filter(|mark| !is_accent(mark)).nfc().flat_map(char::to_lowercase).peekable();
    let mut spaced = String::new();
    let mut follows_space = false;
    while let Some(mark) = marks.next() {
        let stands_alone = std::mem::replace(&mut follows_space, mark.is_whitespace());
        match mark {
            // An apostrophe before a vowel parts two words, as in `l'ouverture`. Any other is
            // dropped, so `don't` is one word.
            '\'' | '’' if !marks.peek().is_some_and(|&next| "aeiouhy".contains(next)) => {}
            'ß' => spaced += "ss",
            _ if is_unspaced(mark) => spaced.extend([' ', mark, ' ']),
            '%' | '@' | '#' => spaced.extend([' ', mark, ' ']),
            // A question mark that stands alone may be the subject, as in "the ? by my rating".
            '?' if stands_alone && marks.peek().is_some_and(|next| next.is_whitespace()) => {
                spaced += "? "
            }
            // A negative value is searched for as a positive one is. The dash of `32-32` is not a sign.
            '-' if spaced.ends_with(' ') && marks.peek().is_some_and(char::is_ascii_digit) => {
                spaced.push('+')
            }
            _ if mark.is_alphanumeric() || mark == '+' => spaced.push(mark),
            _ => spaced.push(' '),
        }
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
