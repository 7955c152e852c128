//! Searches the questions, by the phrasings that the catalogue has for them.

use std::sync::OnceLock;

use super::{
    entries::{ENTRIES, FaqEntry},
    view::question,
};
use crate::{
    guide::search::{Index, Sample, Vocabulary},
    text::{Language, text},
};

/// The entries that `asked` could mean, best first. There are none if nothing comes near.
pub fn search(language: Language, asked: &str) -> Vec<&'static FaqEntry> {
    static INDEXES: [OnceLock<Index>; Language::COUNT] = [const { OnceLock::new() }; _];
    let found = INDEXES[language.index()].get_or_init(|| index(language)).search(asked);
    let mut entries: Vec<&FaqEntry> = found.into_iter().map(|place| &ENTRIES[place]).collect();
    // Someone who picks a suggestion sends its entry's exact question, so that entry goes first.
    let typed = asked.trim().to_lowercase();
    let picked = entries.iter().position(|entry| question(language, entry).to_lowercase() == typed);
    if let Some(place) = picked {
        entries[..=place].rotate_right(1);
    }
    entries
}

fn index(language: Language) -> Index {
    let sample = |entry: &FaqEntry| {
        let part = |name| text!(language, &format!("faq-{}.{name}", entry.key)).replace('\n', " ");
        let phrasings =
            part("asked").split(';').map(str::to_owned).chain([part("question")]).collect();
        Sample { phrasings, answer: part("answer") }
    };
    let vocabulary = Vocabulary::read(
        serde_json::from_value(text!(language, "language-stemmer").into()).ok(),
        &text!(language, "search-spellings"),
        &text!(language, "search-fillers"),
        &text!(language, "search-synonyms"),
        &text!(language, "search-unrelated"),
    );
    Index::new(&ENTRIES.iter().map(sample).collect::<Vec<_>>(), vocabulary)
}
