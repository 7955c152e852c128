//! Tests of how well the search finds the entry that answers a question.

use super::{
    entries::ENTRIES,
    search::search,
    view::{OTHERS_OFFERED, question},
};
use crate::{guide::Page, text::Language};

/// The label of a question that is about something else, and should get no answer.
const UNRELATED: &str = "-";

fn first(asked: &str) -> Option<&'static str> {
    search(Language::ENGLISH, asked).first().map(|entry| entry.key)
}

/// How a set of questions fared, each figure as a percentage of them.
#[derive(Debug)]
struct Score {
    right_first: f64,
    /// The answer was wrong, and so were the questions on the buttons under it.
    wrong_with_no_right_button: f64,
}

/// Asks a language's questions from a folder, if it has any there. Each line has the keys of the
/// entries that would be a right answer, a tab, and the question.
fn score(language: Language, folder: &str) -> Option<Score> {
    let file =
        format!("{}/tests/questions/{folder}/{}.tsv", env!("CARGO_MANIFEST_DIR"), language.tag());
    let set = std::fs::read_to_string(file).ok()?;
    let lines: Vec<&str> = set.lines().filter(|line| !line.starts_with('#')).collect();
    let mut right = 0;
    let mut misled = 0;
    for line in &lines {
        let (keys, asked) = line.split_once('\t').unwrap();
        let keys: Vec<&str> = keys.split(',').collect();
        let is_label =
            |&key: &&str| key == UNRELATED || ENTRIES.iter().any(|entry| entry.key == key);
        assert!(keys.iter().all(is_label), "{keys:?}");

        let found = search(language, asked);
        let shown: Vec<&str> =
            found.iter().take(1 + OTHERS_OFFERED).map(|entry| entry.key).collect();
        if keys.contains(shown.first().unwrap_or(&UNRELATED)) {
            right += 1;
            continue;
        }
        println!("{asked:?} got {shown:?}, not {keys:?}");
        if !shown.is_empty() && !shown.iter().any(|key| keys.contains(key)) {
            misled += 1;
        }
    }
    println!(
        "{}, of {}: {right} right first, {misled} wrong with no right button",
        language.tag(),
        lines.len()
    );
    let percentage = |count: u32| f64::from(100 * count) / lines.len() as f64;
    Some(Score { right_first: percentage(right), wrong_with_no_right_button: percentage(misled) })
}

/// The score of each language that has questions in a folder.
fn scores(folder: &str) -> Vec<(Language, Score)> {
    let scores: Vec<_> =
        Language::all().filter_map(|language| Some((language, score(language, folder)?))).collect();
    assert!(scores.len() >= 6, "{folder} lacks a language");
    scores
}

#[test]
fn questions_that_it_was_tuned_on_are_answered() {
    for (language, score) in scores("tuned") {
        assert!(score.right_first >= 95.0, "{}: {score:?}", language.tag());
    }
}

#[test]
fn fresh_questions_are_answered() {
    for (language, score) in scores("fresh") {
        if language == Language::ENGLISH {
            assert!(score.right_first >= 90.0, "{score:?}");
            assert!(score.wrong_with_no_right_button <= 3.0, "{score:?}");
        } else {
            assert!(score.right_first >= 85.0, "{}: {score:?}", language.tag());
        }
    }
}

#[test]
fn each_question_finds_itself_and_its_diagram() {
    for (language, entry) in itertools::iproduct!(Language::all(), ENTRIES) {
        let found = search(language, &question(language, entry));
        assert_eq!(found.first().map(|best| best.key), Some(entry.key), "{}", language.tag());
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
        ("can i play in dms", "anywhere"),
        ("stop dming me", "dms"),
        ("tourney", "tournament"),
        ("is this rated???", "rated"),
        ("is this rated ?", "rated"),
        ("can we call it even", "draw"),
    ];
    for (asked, key) in cases {
        assert_eq!(first(asked), Some(key), "{asked}");
    }
}

#[test]
fn an_unrelated_question_gets_no_answer() {
    for asked in [
        "what's the weather",
        "how do I bake bread?",
        "",
        "???",
        "best pizza toppings in naples",
        "how tall is mount everest",
        "play despacito",
    ] {
        assert_eq!(first(asked), None, "{asked}");
    }
}
