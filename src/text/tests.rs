//! Tests that the catalogues agree with each other, and that messages are formatted and times read.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser::parse,
};

use crate::{
    club::{GameId, game::Clock, tournament::Span},
    text::{Language, catalogue::SOURCES, text},
};

fn language(tag: &str) -> Language {
    Language::all().find(|language| language.tag() == tag).unwrap()
}

fn find_arguments<'a>(pattern: &Pattern<&'a str>, found: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| find_arguments(&variant.value, found));
        }
    }
}

/// Each message and attribute, with its arguments.
fn outline(language: Language) -> BTreeMap<String, BTreeSet<&'static str>> {
    let mut outline = BTreeMap::new();
    for entry in parse(SOURCES[language.index()]).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let name = message.id.name;
        let parts = message
            .attributes
            .iter()
            .map(|attribute| (format!("{name}.{}", attribute.id.name), &attribute.value));
        for (key, pattern) in
            parts.chain(message.value.iter().map(|value| (name.to_owned(), value)))
        {
            find_arguments(pattern, outline.entry(key).or_default());
        }
    }
    outline
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = outline(Language::ENGLISH);
    assert_eq!(english["refusal-game-over"], ["game"].into());
    for language in Language::all() {
        let own = outline(language);
        for key in english.keys().chain(own.keys()) {
            assert_eq!(own.get(key), english.get(key), "{key} in {}", language.tag());
        }
    }
}

#[test]
fn every_folder_of_locales_is_listed() {
    let entries = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    let folders = entries.filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), Language::COUNT);
}

#[test]
fn each_locale_gets_its_language_and_an_unknown_one_english() {
    let locales = ["ja", "fr", "es-ES", "es-419", "pt-BR", "de", "en-GB", "tlh", ""];
    let tags = ["ja", "fr", "es", "es", "pt-BR", "de", "en-US", "en-US", "en-US"];
    assert_eq!(locales.map(|locale| Language::of_locale(locale).tag()), tags);
}

#[test]
fn a_number_chooses_its_plural() {
    let days = |days: u8| text!(Language::ENGLISH, "clock-days", days);
    assert_eq!([days(1), days(3)], ["1 day a move", "3 days a move"]);
    let days = |days: u8| text!(language("fr"), "clock-days", days);
    assert!(days(0).contains("jour ") && days(1).contains("jour ") && days(2).contains("jours"));
}

#[test]
fn clocks_and_spans_are_read_in_the_readers_language_and_in_english() {
    let typed = [
        ("ja", ["１手３日", "5分+3秒", "1時間30分"]),
        ("fr", ["3 Jours par coup", "5 minutes + 3 secondes", "dans 1 heure et 30 minutes"]),
        ("es", ["3 días por jugada", "5 minutos + 3 segundos", "en 1 hora y 30 minutos"]),
        ("pt-BR", ["3 dias por lance", "5 minutos + 3 segundos", "em 1 hora e 30 minutos"]),
        ("de", ["3 Tage pro Zug", "5 Minuten + 3 Sekunden", "in 1 Stunde und 30 Minuten"]),
        ("de", ["3 days a move", "blitz", "90m"]),
    ];
    for (tag, [slow, live, span]) in typed {
        let language = language(tag);
        assert_eq!(language.read_time(slow), Ok(Clock::Days(3)), "{slow}");
        assert_eq!(
            language.read_time(live),
            Ok(Clock::Live { minutes: 5, increment: 3 }),
            "{live}"
        );
        assert_eq!(
            language.read_time(span).map(|Span(length)| length.as_secs()),
            Ok(5400),
            "{span}"
        );
        assert!(language.read_time::<Clock>("3 zzz").is_err());
    }
}

#[test]
fn a_game_number_is_written_whole_with_no_marks_around_it() {
    let over = text!(Language::ENGLISH, "refusal-game-over", game = GameId(9_007_199_254_740_993));
    assert_eq!(over, "Game #9007199254740993 is over.");
}

#[test]
#[should_panic(expected = "cannot word refusal-game-over")]
fn a_missing_argument_fails_a_test() {
    text!(Language::ENGLISH, "refusal-game-over");
}

#[test]
#[should_panic(expected = "cannot word no-such-message")]
fn a_missing_message_fails_a_test() {
    text!(Language::ENGLISH, "no-such-message");
}
