//! Finding a question from someone's own words, by BM25 over sample phrasings.

mod terms;

use bm25::{Document, SearchEngine, SearchEngineBuilder};
use itertools::Itertools;
pub use terms::Vocabulary;
use terms::{Analyser, Fragments};

/// What a match of fragments counts for, where a match of the entry's words counts for 1.
const FRAGMENT_WEIGHT: f32 = 0.35;
/// What a match in the answer counts for. It is low because an answer also speaks of other things.
const ANSWER_WEIGHT: f32 = 0.4;
/// What the entry's best phrasing counts for.
const PHRASING_WEIGHT: f32 = 0.45;
/// BM25's `k1` for whole entries. It is high, so that a word in many of an entry's phrasings counts
/// for much more than a word in one.
const SATURATION: f32 = 3.0;
/// BM25's `b` for whole entries. It is low, because the entries with most phrasings are those that
/// people ask for most.
const LENGTH_PENALTY: f32 = 0.5;
/// The score that a question with unknown words needs, once they have been allowed for.
const LEAST_SCORE: f32 = 11.0;
/// A longer question is cut short.
const MOST_CHARACTERS: usize = 300;

/// What can be searched of one entry.
pub struct Sample {
    pub phrasings: Vec<String>,
    pub answer: String,
}

/// An entry's score adds up four searches. In each, a document's id is its entry's index.
pub struct Index {
    analyser: Analyser,
    /// All of an entry's phrasings, as one document.
    entries: SearchEngine<usize, u32, Analyser>,
    /// The same documents, as runs of letters.
    fragments: SearchEngine<usize, u32, Fragments>,
    answers: SearchEngine<usize, u32, Analyser>,
    /// Each phrasing alone. Its id also has its own index among its entry's phrasings.
    phrasings: SearchEngine<(usize, usize), u32, Analyser>,
    entry_count: usize,
}

impl Index {
    pub fn new(samples: &[Sample], vocabulary: Vocabulary) -> Index {
        let mut entries = Vec::new();
        let mut answers = Vec::new();
        let mut phrasings = Vec::new();
        for (entry, sample) in samples.iter().enumerate() {
            entries.push(Document::new(entry, sample.phrasings.join("\n")));
            answers.push(Document::new(entry, &sample.answer));
            for (place, phrasing) in sample.phrasings.iter().enumerate() {
                phrasings.push(Document::new((entry, place), phrasing));
            }
        }
        let texts = entries.iter().chain(&answers).map(|document| document.contents.as_str());
        let analyser = Analyser::new(vocabulary, texts);
        let fragments = Fragments(analyser.clone());
        Index {
            entries: SearchEngineBuilder::with_tokenizer_and_documents(
                analyser.clone(),
                entries.clone(),
            )
            .k1(SATURATION)
            .b(LENGTH_PENALTY)
            .build(),
            fragments: SearchEngineBuilder::with_tokenizer_and_documents(fragments, entries)
                .k1(SATURATION)
                .b(LENGTH_PENALTY)
                .build(),
            answers: SearchEngineBuilder::with_tokenizer_and_documents(analyser.clone(), answers)
                .build(),
            phrasings: SearchEngineBuilder::with_tokenizer_and_documents(
                analyser.clone(),
                phrasings,
            )
            .build(),
            analyser,
            entry_count: samples.len(),
        }
    }

    /// The indices of the samples that match, best first. There are none if nothing comes near.
    pub fn search(&self, question: &str) -> Vec<usize> {
        let question: String = question.chars().take(MOST_CHARACTERS).collect();
        let scores = self.scores(&question);
        let best = scores.iter().copied().fold(0.0, f32::max);
        let known = self.analyser.share_known(&question);
        // A question with unknown words may be on another subject. The more of them it has, the
        // better the rest must match.
        let is_weak = known < 1.0 && best * known * known < LEAST_SCORE;
        if is_weak || self.analyser.is_unrelated(&question) {
            return Vec::new();
        }
        (0..self.entry_count)
            .filter(|&entry| scores[entry] > 0.0)
            .sorted_by(|&one, &other| scores[other].total_cmp(&scores[one]))
            .collect()
    }

    /// Each entry's score, in the order of the samples.
    fn scores(&self, question: &str) -> Vec<f32> {
        let mut scores = vec![0.0; self.entry_count];
        let searches = [
            (self.entries.search(question, None), 1.0),
            (self.fragments.search(question, None), FRAGMENT_WEIGHT),
            (self.answers.search(question, None), ANSWER_WEIGHT),
        ];
        for (hits, weight) in searches {
            for hit in hits {
                scores[hit.document.id] += weight * hit.score;
            }
        }
        // Hits come best first. Each of an entry's phrasings counts half as much as the one before.
        let hits = self.phrasings.search(question, None);
        let mut weights = vec![PHRASING_WEIGHT; self.entry_count];
        for hit in hits {
            let (entry, _) = hit.document.id;
            scores[entry] += weights[entry] * hit.score;
            weights[entry] /= 2.0;
        }
        scores
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn index(entries: &[&str], vocabulary: Vocabulary) -> Index {
        let sample = |entry: &&str| Sample {
            phrasings: entry.split(';').map(str::to_owned).collect(),
            answer: String::new(),
        };
        Index::new(&entries.iter().map(sample).collect::<Vec<_>>(), vocabulary)
    }

    /// The entry with the best score, however low. Scores are low in an index as small as these.
    fn best(index: &Index, question: &str) -> Option<usize> {
        let scores = index.scores(question);
        let place = scores.iter().position_max_by(|one, other| one.total_cmp(other));
        place.filter(|&place| scores[place] > 0.0)
    }

    #[test]
    fn japanese_is_found_with_no_spaces() {
        let entries = [
            "先手はどちらですか;黒と白どっちが先",
            "パスはできますか;打てる場所がない",
            "レーティングの仕組み",
        ];
        let index = index(&entries, Vocabulary::default());
        let questions = ["どっちが先手？", "打てないときは", "ﾚｰﾃｨﾝｸﾞって何"];
        assert_eq!(questions.map(|question| best(&index, question)), [0, 1, 2].map(Some));
    }

    #[test]
    fn accents_case_and_a_slip_of_the_thumb_make_no_difference() {
        let entries = ["qui commence", "la parité", "déplacer un pion", "ouverture"];
        let index = index(&entries, Vocabulary::default());
        let questions = ["PARITE", "deplacer", "comemnce", "l’ouverture"];
        assert_eq!(questions.map(|question| best(&index, question)), [1, 2, 0, 3].map(Some));
    }

    #[test]
    fn a_phrase_finds_its_synonym_and_the_longest_phrase_wins() {
        let vocabulary =
            Vocabulary::read(None, "", "", "draw, tie, call it even; tiebreak, tie break;", "");
        let index = index(&["draw", "tiebreak"], vocabulary);
        let questions = ["can we call it even", "tie", "tie break", "call"];
        assert_eq!(
            questions.map(|question| best(&index, question)),
            [Some(0), Some(0), Some(1), None]
        );
    }

    #[test]
    fn a_word_is_found_inside_a_compound() {
        let index = index(&["rangliste", "turnier"], Vocabulary::default());
        assert_eq!(best(&index, "wochenendturnier"), Some(1));
    }

    #[test]
    fn a_compound_of_known_words_is_known() {
        let index = index(&["rangliste", "zufall gegner"], Vocabulary::default());
        assert_eq!(index.search("zufallgegner"), [1]);
    }

    #[test]
    fn any_clock_matches_a_clock_and_any_value_a_value() {
        let index = index(&["5+3", "+4"], Vocabulary::default());
        assert_eq!(
            ["15+10", "+12", "is -6"].map(|question| best(&index, question)),
            [0, 1, 1].map(Some)
        );
    }

    #[test]
    fn a_question_on_an_unrelated_subject_is_not_near_however_well_it_matches() {
        let index = index(&["price of bitcoin"], Vocabulary::read(None, "", "", "", "bitcoin"));
        assert_eq!(index.search("price"), [0]);
        assert!(index.search("price of Bitcoin").is_empty());
    }

    #[test]
    fn one_known_word_among_unknown_ones_is_not_near() {
        let index = index(&["corner", "parity"], Vocabulary::default());
        assert_eq!(index.search("corner"), [0]);
        assert!(index.search("corner shop opening hours").is_empty());
    }
}
