//! The bot's strengths, as the opponents whom a player meets in turn.

use crate::{
    engine::Rung,
    text::{Language, text},
};

/// Each opponent's name in the catalogue and its emoji, weakest first. None of these animals gives
/// its name to an opening.
const OPPONENTS: [(&str, &str); Rung::TOP.number() as usize] = [
    ("opponent-chick", "🐣"),
    ("opponent-snail", "🐌"),
    ("opponent-ladybird", "🐞"),
    ("opponent-frog", "🐸"),
    ("opponent-duck", "🦆"),
    ("opponent-penguin", "🐧"),
    ("opponent-hedgehog", "🦔"),
    ("opponent-fox", "🦊"),
    ("opponent-otter", "🦦"),
    ("opponent-parrot", "🦜"),
    ("opponent-dolphin", "🐬"),
    ("opponent-owl", "🦉"),
    ("opponent-octopus", "🐙"),
    ("opponent-wolf", "🐺"),
    ("opponent-eagle", "🦅"),
    ("opponent-shark", "🦈"),
    ("opponent-lion", "🦁"),
    ("opponent-unicorn", "🦄"),
];

fn entry(rung: Rung) -> (&'static str, &'static str) {
    OPPONENTS[usize::from(rung.number() - 1)]
}

/// An opponent's name alone, such as "Frog".
pub fn bare_name(language: Language, rung: Rung) -> String {
    text!(language, entry(rung).0)
}

/// An opponent's emoji and name, such as "🐸 Frog".
pub fn short_name(language: Language, rung: Rung) -> String {
    format!("{} {}", entry(rung).1, bare_name(language, rung))
}

/// The short name, with the level if the opponent is one of the six: "🐸 Frog (Easy)".
pub fn full_name(language: Language, rung: Rung) -> String {
    let name = short_name(language, rung);
    match rung.level().filter(|&level| Rung::from(level) == rung) {
        Some(level) => text!(language, "opponent-at-level", name, level),
        None => name,
    }
}
