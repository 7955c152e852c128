//! Tests of how well the search finds the entry that answers a question.

use super::{entries::ENTRIES, search::search, view::question};
use crate::{guide::Page, text::Language};

fn first(asked: &str) -> Option<&'static str> {
    search(Language::ENGLISH, asked).0.first().map(|entry| entry.key)
}

/// Reads a set of questions, each with the keys of the entries that would be a right answer to it.
fn labelled(set: &str) -> Vec<(&str, Vec<&str>)> {
    let lines = set.lines().filter(|line| !line.starts_with('#'));
    lines
        .map(|line| line.split_once('\t').unwrap())
        .map(|(keys, asked)| (asked, keys.split(',').collect()))
        .collect()
}

/// The share of a set's questions whose first answer is right.
fn score(language: Language, set: &str) -> f64 {
    let questions = labelled(set);
    let mut right = 0;
    let mut sure = 0;
    let mut sure_and_right = 0;
    let mut near = 0;
    for (asked, keys) in &questions {
        assert!(
            keys.iter().all(|&key| key == "-" || ENTRIES.iter().any(|entry| entry.key == key)),
            "{keys:?}"
        );
        let (found, is_sure) = search(language, asked);
        let place = found.iter().position(|entry| keys.contains(&entry.key));
        right += usize::from(place == Some(0));
        near += usize::from(place.is_some_and(|place| place < 3));
        sure += usize::from(is_sure);
        sure_and_right += usize::from(is_sure && place == Some(0));
        if place != Some(0) {
            println!("{asked:?} got {:?}, not {keys:?}", found.first().map(|entry| entry.key));
        }
    }
    println!(
        "{}, of {}: {right} right first, {near} within three; sure of {sure}, and right in {sure_and_right} of those",
        language.tag(),
        questions.len()
    );
    right as f64 / questions.len() as f64
}

#[test]
fn questions_that_it_was_tuned_on_are_answered() {
    let set = include_str!("../../../../../tests/questions/tuning.tsv");
    let answerable: Vec<&str> = set.lines().filter(|line| !line.starts_with('-')).collect();
    assert!(score(Language::ENGLISH, &answerable.join("\n")) >= 0.9);
}

#[test]
fn fresh_questions_are_answered() {
    let scores = Language::all().filter_map(|language| {
        let file = format!("{}/tests/questions/{}.tsv", env!("CARGO_MANIFEST_DIR"), language.tag());
        let least = if language == Language::ENGLISH { 0.85 } else { 0.8 };
        Some((language.tag(), score(language, &std::fs::read_to_string(file).ok()?) >= least))
    });
    let scores: Vec<_> = scores.collect();
    assert!(scores.len() >= 6 && scores.iter().all(|&(_, is_enough)| is_enough), "{scores:?}");
}

#[test]
fn each_question_finds_itself_and_its_diagram() {
    for (language, entry) in itertools::iproduct!(Language::all(), ENTRIES) {
        let (found, is_sure) = search(language, &question(language, entry));
        assert_eq!((found[0].key, is_sure), (entry.key, true), "{}", language.tag());
        assert!(entry.page.is_none_or(|key| Page::find(key).is_some()));
    }
}

#[test]
fn questions_that_sound_alike_are_told_apart() {
    let cases = [
        ("how do i play", "rules"),
        ("what are the rules", "rules"),
        ("who goes frist", "first"),
        ("stop pinging me", "reminders"),
        ("im colorblind", "contrast"),
        ("what does 5+3 mean", "live-clock"),
        ("stoner trap", "stoner"),
        ("why cant i go there", "legal"),
        ("I can’t go anywhere", "pass"),
        ("my friend isnt moving", "flag"),
        ("how do I play with my friend", "friend"),
        ("how do tie-breaks work", "tie-breaks"),
        ("what happens in a tie", "draw"),
    ];
    for (asked, key) in cases {
        assert_eq!(
            (first(asked), search(Language::ENGLISH, asked).1),
            (Some(key), true),
            "{asked}"
        );
    }
}

#[test]
fn an_unrelated_question_is_not_answered_as_if_it_were_understood() {
    for asked in [
        "what is the weather like",
        "how do I bake bread?",
        "",
        "???",
        "best pizza toppings in naples",
    ] {
        assert!(!search(Language::ENGLISH, asked).1, "{asked}");
    }
}
