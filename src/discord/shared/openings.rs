//! Finds an opening by a name that someone has typed, and suggests such names.

use std::sync::OnceLock;

use itertools::Itertools;
use serenity::all::CreateAutocompleteResponse;
use unicode_normalization::UnicodeNormalization;

use super::{
    autocomplete::suggestions,
    invocations::{Context, interaction_of},
};
use crate::{
    club::Refusal,
    discord::message::{Button, ButtonId, Message, OPTIONS_A_MENU, results::opening_name},
    reversi::{Game, Opening},
    text::{Language, text},
};

/// Every way to write each opening's name in one language, in English or in Japanese, in its `plain` form.
struct Names {
    /// The words that only say "opening".
    fillers: Vec<String>,
    spellings: Vec<(String, Opening)>,
}

impl Names {
    fn of(language: Language) -> &'static Names {
        static NAMES: [OnceLock<Names>; Language::COUNT] = [const { OnceLock::new() }; _];
        NAMES[language.index()].get_or_init(|| {
            let languages = [language, Language::ENGLISH, Language::of_locale("ja")];
            let fillers = languages.map(|language| text!(language, "search-opening-words"));
            let fillers = fillers.iter().flat_map(|words| words.split_whitespace()).map(folded);
            let mut names = Names { fillers: fillers.collect(), spellings: Vec::new() };
            for &opening in Opening::ALL {
                let translated = languages.map(|language| opening_name(language, opening));
                for name in opening.names().map(str::to_owned).chain(translated) {
                    names.spellings.push((names.plain(&name), opening));
                }
            }
            let aliases =
                languages.map(|language| text!(language, "search-opening-aliases")).join(";");
            for (name, alias) in aliases.split(';').filter_map(|pair| pair.split_once('=')) {
                let opening = Opening::named(name).expect("a test reads every alias");
                names.spellings.push((names.plain(alias), opening));
            }
            names
        })
    }

    /// A name's letters and digits, without accents or the word for "opening".
    fn plain(&self, name: &str) -> String {
        let name = folded(name);
        let words = name.split(|mark: char| !mark.is_alphanumeric());
        let mut plain: String =
            words.filter(|word| !self.fillers.iter().any(|filler| filler == word)).collect();
        // Japanese puts no space before its word for "opening".
        for filler in self.fillers.iter().filter(|filler| !filler.is_ascii()) {
            plain = plain.replace(filler, "");
        }
        plain
    }

    fn matching(&self, is_match: impl Fn(&str) -> bool) -> Vec<Opening> {
        let matches = self.spellings.iter().filter(|(spelling, _)| is_match(spelling));
        matches.map(|&(_, opening)| opening).unique().collect()
    }
}

/// The text in lower case and without accents, and with its katakana as hiragana.
fn folded(text: &str) -> String {
    const FROM_KATAKANA: u32 = 'ア' as u32 - 'あ' as u32;
    let is_accent = |mark: &char| ('\u{300}'..='\u{36f}').contains(mark);
    let in_hiragana = |mark: char| match mark {
        'ァ'..='ヶ' => char::from_u32(mark as u32 - FROM_KATAKANA).unwrap_or(mark),
        _ => mark,
    };
    text.nfkd()
        .filter(|mark| !is_accent(mark))
        .nfc()
        .flat_map(char::to_lowercase)
        .map(in_hiragana)
        .collect()
}

/// The openings that `text` may mean: the one with exactly that name, or else all whose names
/// contain it, or else those that it is a slip for.
pub fn candidates(language: Language, text: &str) -> Vec<Opening> {
    /// A part of a name that has fewer bytes than this, such as two Latin letters, means nothing.
    const SHORTEST_PART: usize = 3;
    /// The share of a mistyped name's letters that must be right.
    const LEAST_LIKENESS: f64 = 0.75;
    // Lists of openings put a slash between two names of one.
    let text =
        text.split_once('/').filter(|(_, other)| is_a_name(other)).map_or(text, |(first, _)| first);
    let names = Names::of(language);
    let typed = names.plain(text);
    let exact = names.matching(|spelling| spelling == typed);
    if !exact.is_empty() || !is_a_name(text) || typed.len() < SHORTEST_PART {
        return exact;
    }
    let containing = names.matching(|spelling| spelling.contains(&typed));
    if !containing.is_empty() {
        return containing;
    }
    names.matching(|spelling| {
        strsim::normalized_damerau_levenshtein(spelling, &typed) >= LEAST_LIKENESS
    })
}

/// The opening that `text` names, if any. It is refused if it could be several.
pub fn named_opening(language: Language, text: &str) -> Result<Option<Game>, Refusal> {
    match candidates(language, text)[..] {
        [] => Ok(None),
        [only] => Ok(Some(only.game())),
        ref several => Err(Refusal::WhichOpening(several.to_vec())),
    }
}

/// Reads an option that takes an opening's name, moves or a position.
pub fn opening_option(language: Language, text: &str) -> Result<Game, Refusal> {
    match named_opening(language, text)? {
        Some(game) => Ok(game),
        None if is_a_name(text) => Err(Refusal::NoSuchOpening),
        None => text.parse().map_err(Refusal::Unreadable),
    }
}

/// Offers the openings that a name could mean, each as the button that `id` gives it.
pub fn which_opening(
    language: Language,
    openings: &[Opening],
    id: impl Fn(Game) -> ButtonId,
) -> Message {
    let choice =
        |&opening: &Opening| Button::new(opening_name(language, opening), id(opening.game()));
    Message::private(text!(language, "opening-which"))
        .menus(openings.iter().take(OPTIONS_A_MENU).map(choice), |_| {
            text!(language, "opening-menu")
        })
}

/// Whether the text can only be meant as the name of an opening. Moves would have digits in them,
/// and a board would be 64 characters long.
pub fn is_a_name(text: &str) -> bool {
    text.chars().count() < 48
        && text.chars().all(|mark| mark.is_alphabetic() || " '’-.()・\u{3000}".contains(mark))
}

/// Suggests the openings whose names contain what has been typed.
pub async fn openings(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let interaction = &interaction_of(ctx);
    suggestions(opening_choices(interaction.language, typed))
}

/// Each matching opening's name in the reader's language, with its English name as the value. Those
/// with the shortest names come first, which puts the best known ones there.
pub fn opening_choices(language: Language, typed: &str) -> Vec<(String, String)> {
    let names = Names::of(language);
    let typed = names.plain(typed);
    let matches = names.matching(|spelling| spelling.contains(&typed)).into_iter();
    let sorted = matches.sorted_by_key(|opening| opening.name.len());
    sorted.map(|opening| (opening_name(language, opening), opening.name.to_owned())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meant(tag: &str, text: &str) -> Vec<&'static str> {
        let language = Language::all().find(|language| language.tag() == tag).unwrap();
        candidates(language, text).iter().map(|opening| opening.name).collect()
    }

    #[test]
    fn a_slip_or_a_pair_of_names_still_finds_its_opening() {
        assert_eq!(meant("en-US", "tigr"), ["Tiger"]);
        assert_eq!(meant("en-US", "stevenson"), ["Stephenson"]);
        assert_eq!(meant("en-US", "Snake / Peasant"), ["Snake"]);
    }

    #[test]
    fn every_name_in_every_language_means_its_own_opening_alone() {
        for language in Language::all() {
            for &opening in Opening::ALL {
                for name in
                    opening.names().map(str::to_owned).chain([opening_name(language, opening)])
                {
                    assert_eq!(candidates(language, &name), [opening], "{name}");
                }
            }
        }
    }

    #[test]
    fn a_name_needs_no_accents_and_no_suffix_and_takes_either_kana() {
        let typed = [
            ("fr", "cheminee", "Chimney"),
            ("es", "BUFALO", "Buffalo"),
            ("de", "tiger eroffnung", "Tiger"),
            ("ja", "ローズ", "Rose"),
            ("ja", "ろーず定石", "Rose"),
            ("ja", "ﾛｰｽﾞ", "Rose"),
            ("ja", "兎", "Rabbit"),
            ("ja", "ウサギ定石", "Rabbit"),
            ("en-US", "tobidashi", "Heath"),
            ("en-US", "stephen", "Stephenson"),
        ];
        for (tag, text, name) in typed {
            assert_eq!(meant(tag, text), [name], "{text}");
        }
    }

    #[test]
    fn part_of_several_names_means_them_all_and_a_move_or_a_number_means_none() {
        assert_eq!(meant("en-US", "bill"), ["Rose-Bill", "Central Rose-Bill"]);
        for text in ["", "2", "f5", "opening", "ro"] {
            assert_eq!(meant("en-US", text), [""; 0], "{text}");
        }
    }
}
