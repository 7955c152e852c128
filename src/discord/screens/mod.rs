//! Builds every screen at its fullest, and checks it. In a pseudo-language, no screen may have text
//! that bypasses the catalogue, and between them they must use all of it. In every real language,
//! each must fit Discord's limits.

mod anywhere;
mod coaching;
mod community;
mod guide;
mod leagues;
mod playing;
mod puzzles;
mod records;
mod refusing;
mod reviewing;
mod samples;
#[path = "../../../tests/layering/source_files.rs"]
mod source_files;
mod together;
mod tournaments;
mod training;

use std::collections::BTreeSet;

use regex_lite::Regex;
use serde_json::Value;

use crate::{
    club::messages::Audience,
    discord::{
        commands::definitions,
        message::{ControlRow, Look, Message, clip},
    },
    text::{Language, pseudo, text},
};

fn screens(language: Language) -> Vec<Message> {
    let look = Look::new(
        language,
        Audience { high_contrast: false, text_board: true, ..Audience::default() },
    );
    let all = [
        playing::screens,
        anywhere::screens,
        coaching::screens,
        reviewing::screens,
        guide::screens,
        puzzles::screens,
        records::screens,
        community::screens,
        together::screens,
        tournaments::screens,
        training::screens,
        refusing::screens,
    ]
    .map(|screens| screens(look))
    .concat();
    let all: Vec<Message> =
        all.into_iter().map(|screen| screen.flagging_public_buttons(language, false)).collect();
    let in_text: Vec<Message> = all.iter().filter_map(Message::without_file).collect();
    [all, in_text].concat()
}

/// Collects into `found` every string in `value` that is under one of `keys`.
fn shown(value: &Value, keys: &[&str], found: &mut Vec<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| shown(item, keys, found)),
        Value::Object(fields) => {
            for (key, field) in fields {
                if let Some(text) = field.as_str()
                    && keys.contains(&key.as_str())
                {
                    found.push(text.to_owned());
                }
                shown(field, if key == "choices" { &["name"] } else { keys }, found);
            }
        }
        _ => {}
    }
}

fn everything_shown(language: Language) -> Vec<String> {
    let mut found = Vec::new();
    let bodies =
        screens(language).iter().map(Message::body).chain([definitions(language, true)]).collect();
    shown(&bodies, &["content", "title", "description", "label", "placeholder"], &mut found);
    found
}

/// The first letters in `text` that are neither the catalogue's nor notation, a link, a time or a time zone.
fn bypass(text: &str) -> Option<String> {
    let notation = r"https://\S+|`\w+/[\w/]+`|<t:\d+:[RFD]>|`\(;GM.*;\)`|`\[Dealt|```\n\[[^`]+```|[-XO]{64} [-XO]|a b c d e f g h|\n\d( [XO+.]){8}|[a-h][1-8…]|\d[dh]\b";
    let rest = Regex::new(notation).unwrap().replace_all(text, "");
    Regex::new("[A-Za-z]+").unwrap().find(&rest).map(|letters| letters.as_str().to_owned())
}

/// The keys of messages that have no arguments and that a handler words on the spot. They are found
/// by reading the source, so such a call counts only if its key is written out in it.
fn keys_in_handlers() -> BTreeSet<String> {
    let call = Regex::new(r#"text!\(\s*[\w.:()*]+,\s*"([a-z0-9.-]+)"\s*\)"#).unwrap();
    let sources = source_files::all().into_iter().filter(|file| file.path.starts_with("discord/"));
    sources
        .flat_map(|file| {
            call.captures_iter(&file.code).map(|call| call[1].to_owned()).collect::<Vec<_>>()
        })
        .collect()
}

#[test]
fn no_text_bypasses_the_catalogue_and_no_message_is_unused() {
    assert_eq!(bypass("ｆｉｎｅ f5 <@1> 3d but").as_deref(), Some("but"));
    for text in everything_shown(Language::PSEUDO) {
        // A language goes by its own name in every other.
        let text = Language::all().fold(text, |text, language| text.replace(&language.name(), ""));
        assert_eq!(bypass(&text), None, "in {text}");
    }
    for key in keys_in_handlers() {
        text!(Language::PSEUDO, &key);
    }
    let mut unused = pseudo::unused_keys();
    // These keys hold data for the search and for reading times, and no player sees them.
    let is_data = |key: &str| {
        key.starts_with("search-")
            || key.ends_with(".asked")
            || [
                "language-stemmer",
                "language-time-words",
                "language-date-words",
                "language-writes-times-with-h",
            ]
            .contains(&key)
    };
    unused.retain(|key| !is_data(key));
    assert_eq!(unused, [""; 0]);
}

#[test]
fn no_handler_makes_a_message_from_words_of_its_own() {
    let worded = Regex::new(
        r#"(Message::(public|private)|Button::(new|disabled))\(\s*(format!\(\s*)?"[^"{]*[A-Za-z]"#,
    )
    .unwrap();
    assert!(worded.is_match(r#"interaction.say(Message::private("Done."))"#));
    for file in source_files::all() {
        assert!(!worded.is_match(&file.code), "{}", file.path);
    }
}

/// The length of a text in UTF-16 units, which is never less than Discord counts.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The limits are given at <https://discord.com/developers/docs/resources/message#create-message>
/// and <https://discord.com/developers/docs/components/reference>.
#[test]
fn every_screen_fits_discords_limits_in_every_language() {
    let mut too_long = Vec::new();
    for language in Language::all() {
        for message in screens(language) {
            let panels = message.panels.iter();
            let row_fits = |row: &ControlRow| match row {
                ControlRow::Buttons(buttons) => {
                    buttons.iter().all(|button| length(&button.label) <= 80)
                }
                ControlRow::Links(links) => links.iter().all(|(label, _)| length(label) <= 80),
                ControlRow::Menu { prompt, .. } | ControlRow::People(prompt) => {
                    length(prompt) <= 150
                }
            };
            let fits = length(&message.text) <= 2000
                && message.rows.len() <= 5
                && message.rows.iter().all(row_fits)
                && panels.clone().all(|(title, text)| length(title) <= 256 && length(text) <= 4096)
                && panels.map(|(title, text)| length(title) + length(text)).sum::<usize>() <= 6000;
            if !fits {
                too_long.push((language.tag(), length(&message.text), clip(&message.text, 150)));
            }
        }
    }
    assert_eq!(too_long, []);
}

/// Counts the characters that go towards a command's limit, which takes the longest translation of
/// each field:
/// <https://discord.com/developers/docs/interactions/application-commands#slash-commands>.
fn counted(value: &Value) -> usize {
    let longest = |field: &str| {
        let translated = value[format!("{field}_localizations")].as_object();
        let all =
            translated.into_iter().flat_map(|by_locale| by_locale.values()).chain([&value[field]]);
        let longest = all.filter_map(Value::as_str).map(length).max().unwrap_or(0);
        assert!(longest <= 100, "{field} of {}", value["name"]);
        longest
    };
    let parts =
        ["options", "choices"].into_iter().filter_map(|field| value[field].as_array()).flatten();
    let own = value.get("value").map_or(0, |choice| choice.to_string().len());
    longest("name") + longest("description") + own + parts.map(counted).sum::<usize>()
}

#[test]
fn every_command_fits_discords_limits_with_all_its_translations() {
    let commands = definitions(Language::ENGLISH, true);
    let largest = commands.as_array().unwrap().iter().map(counted).max().unwrap();
    assert!((1000..=8000).contains(&largest), "{largest}");
}
