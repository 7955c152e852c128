//! The messages of `/faq`: an answer, and the lists to browse.

use super::entries::{ENTRIES, FaqEntry, Topic};
use crate::{
    discord::{
        features::guide::pages::title,
        message::{Button, ButtonId, Message},
    },
    guide::Page,
    text::{Language, text},
};

/// How many other questions are offered under an answer.
pub const OTHERS_OFFERED: usize = 2;

pub fn question(language: Language, entry: &FaqEntry) -> String {
    text!(language, &format!("faq-{}.question", entry.key))
}

fn button(language: Language, entry: &FaqEntry) -> Button {
    Button::new(question(language, entry), ButtonId::Faq(entry.key.into()))
}

fn all_questions(language: Language) -> Button {
    Button::new(text!(language, "button-all-questions"), ButtonId::Faq(String::new()))
}

fn topic_key(topic: Topic) -> String {
    format!("topic-{}", topic.key())
}

/// Shows an entry's answer. `others` are what else the question could have meant, nearest first.
pub fn answer(language: Language, entry: &FaqEntry, others: &[&FaqEntry]) -> Message {
    let text = format!(
        "**{}**\n{}",
        question(language, entry),
        text!(language, &format!("faq-{}.answer", entry.key))
    );
    let show_me = |(page, _): (&Page, _)| {
        Button::new(
            text!(language, "button-show-me", title = title(language, page)),
            ButtonId::Page(page.key.into()),
        )
    };
    let buttons = [
        entry.shortcut.map(|shortcut| Button::running(language, shortcut).primary()),
        entry.page.and_then(Page::find).map(show_me),
        Some(all_questions(language)),
    ];
    let mut message = Message::private(text).buttons(buttons.into_iter().flatten());
    // Each has a row to itself, so that a phone shows it whole.
    for other in others.iter().take(OTHERS_OFFERED) {
        message = message.buttons([button(language, other)]);
    }
    message
}

pub fn topics(language: Language, nothing_matched: bool) -> Message {
    let key = if nothing_matched { "questions-no-answer" } else { "questions-title" };
    Message::private(text!(language, key)).buttons(Topic::ALL.map(|topic| {
        Button::new(text!(language, &topic_key(topic)), ButtonId::Faq(topic_key(topic)))
    }))
}

/// Lists the questions of the topic that `key` names. For any other key, it lists the topics.
pub fn by_key(language: Language, key: &str) -> Message {
    let Some(topic) = Topic::ALL.into_iter().find(|&topic| topic_key(topic) == key) else {
        return topics(language, false);
    };
    let questions =
        ENTRIES.iter().filter(|entry| entry.topic == topic).map(|entry| button(language, entry));
    Message::private(format!("**{}**", text!(language, key)))
        .menus(questions, |_| text!(language, "questions-choose"))
        .buttons([all_questions(language)])
}
