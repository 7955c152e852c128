//! Finding a question from someone's own words, by BM25 over sample phrasings.

mod terms;

use bm25::{Document, SearchEngine, SearchEngineBuilder};
use itertools::Itertools;
use terms::Analyser;
pub use terms::Vocabulary;

/// The best phrasing counts for this much beside the entry as a whole.
const PHRASING_WEIGHT: f32 = 0.6;
/// A longer question is cut short.
const MOST_CHARACTERS: usize = 300;

/// What can be searched of one entry.
pub struct Sample {
    pub phrasings: Vec<String>,
    pub answer: String,
}

pub struct Index {
    analyser: Analyser,
    entries: SearchEngine<usize, u32, Analyser>,
    /// Each phrasing's id is its entry's index, and its own index among that entry's phrasings.
    phrasings: SearchEngine<(usize, usize), u32, Analyser>,
}

#[derive(Debug, PartialEq)]
pub struct Found {
    /// The indices of the samples that match, best first.
    pub entries: Vec<usize>,
    /// Whether the first stands out enough to be given as the answer.
    pub is_sure: bool,
}

impl Index {
    pub fn new(samples: &[Sample], vocabulary: Vocabulary) -> Index {
        // Phrasings count for more than the answer, which also speaks of other things.
        let whole =
            |sample: &Sample| format!("{0}\n{0}\n{1}", sample.phrasings.join("\n"), sample.answer);
        let entries: Vec<_> = samples
            .iter()
            .map(whole)
            .enumerate()
            .map(|(entry, text)| Document::new(entry, text))
            .collect();
        let phrasings = samples.iter().enumerate().flat_map(|(entry, sample)| {
            sample
                .phrasings
                .iter()
                .enumerate()
                .map(move |(place, text)| Document::new((entry, place), text))
        });
        let analyser =
            Analyser::new(vocabulary, entries.iter().map(|entry| entry.contents.as_str()));
        Index {
            entries: SearchEngineBuilder::with_tokenizer_and_documents(analyser.clone(), entries)
                .k1(2.0)
                .b(0.4)
                .build(),
            phrasings: SearchEngineBuilder::with_tokenizer_and_documents(
                analyser.clone(),
                phrasings,
            )
            .build(),
            analyser,
        }
    }

    pub fn search(&self, question: &str) -> Found {
        let question: String = question.chars().take(MOST_CHARACTERS).collect();
        let phrasings = self
            .phrasings
            .search(&question, None)
            .into_iter()
            .map(|hit| (hit.document.id.0, hit.score));
        let best_phrasing =
            phrasings.into_grouping_map().max_by(|_, one, other| one.total_cmp(other));
        let scored = self.entries.search(&question, None).into_iter().map(|hit| {
            (
                hit.document.id,
                hit.score + PHRASING_WEIGHT * best_phrasing.get(&hit.document.id).unwrap_or(&0.0),
            )
        });
        let scored: Vec<_> = scored
            .sorted_by(|one, other| other.1.total_cmp(&one.1).then(one.0.cmp(&other.0)))
            .collect();
        let known = self.analyser.share_known(&question);
        let is_clear = match scored[..] {
            [(_, first), (_, second), ..] => first > 1.1 * second,
            _ => true,
        };
        let entries =
            if known > 0.0 { scored.iter().map(|&(entry, _)| entry).collect() } else { Vec::new() };
        Found { entries, is_sure: is_clear && known > 0.5 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn index(entries: &[&str]) -> Index {
        let sample = |entry: &&str| Sample {
            phrasings: entry.split(';').map(str::to_owned).collect(),
            answer: String::new(),
        };
        Index::new(&entries.iter().map(sample).collect::<Vec<_>>(), Vocabulary::default())
    }

    #[test]
    fn japanese_is_found_with_no_spaces() {
        let index = index(&[
            "先手はどちらですか;黒と白どっちが先",
            "パスはできますか;打てる場所がない",
            "レーティングの仕組み",
        ]);
        let first = |question| index.search(question).entries[0];
        assert_eq!(["どっちが先手？", "打てないときは", "ﾚｰﾃｨﾝｸﾞって何"].map(first), [0, 1, 2]);
    }

    #[test]
    fn accents_case_and_a_slip_of_the_thumb_make_no_difference() {
        let index = index(&["qui commence", "la parité", "déplacer un pion", "ouverture"]);
        assert_eq!(index.search("l’ouverture").entries[0], 3);
        assert_eq!(
            ["PARITE", "deplacer", "comemnce"].map(|question| index.search(question).entries[0]),
            [1, 2, 0]
        );
    }
}
