//! The rules, strategy, questions and help.

use super::Look;
use crate::{
    discord::{
        action::Action,
        message::{Button, Message},
    },
    guide::{
        Page,
        faq::{ENTRIES, Entry},
    },
};

pub fn page(page: &Page, chapter: &[Page], look: Look) -> Message {
    let button = |other: &Page| {
        Button::new(other.title, Action::Page(other.key.into())).enabled_if(other.key != page.key)
    };
    look.show(
        Message::private(format!("## {}\n{}", page.title, page.text)),
        page.key,
        &page.diagram.scene(),
    )
    .buttons(chapter.iter().map(button))
}

pub fn faq_answer(entry: &Entry) -> Message {
    let mut message = Message::private(format!("**{}**\n{}", entry.question, entry.answer));
    if let Some((page, _)) = entry.page.and_then(Page::find) {
        message = message.buttons([Button::new(
            format!("Show me: {}", page.title),
            Action::Page(page.key.into()),
        )]);
    }
    with_questions(message, "Another question")
}

pub fn faq_list(nothing_matched: bool) -> Message {
    let lead = if nothing_matched {
        "I have no answer to that one. Try `/rules`, `/strategy` or `/help`, or one of these:"
    } else {
        "**Questions that people ask**"
    };
    let questions: String = ENTRIES.iter().map(|entry| format!("\n- {}", entry.question)).collect();
    with_questions(Message::private(format!("{lead}{questions}")), "Choose a question")
}

fn with_questions(message: Message, prompt: &str) -> Message {
    message.menus(
        ENTRIES.iter().map(|entry| Button::new(entry.question, Action::Faq(entry.key.into()))),
        |_| prompt.to_owned(),
    )
}

pub fn help() -> Message {
    Message::private(
        "## Outflank\n\
         Play Reversi here. To move, tap the button with the same label as the square. A gold ring marks the last move, and diamonds the discs it flipped.\n\
         ### Play\n\
         `/play` the bot, from Beginner to Master\n\
         `/challenge` a friend, or anyone\n\
         `/games` lists your games, and `/board` brings one to the bottom\n\
         `/move`, `/undo`, `/draw` and `/resign` do what the buttons do\n\
         `/transcript` writes out the moves\n\
         ### Learn\n\
         `/learn` teaches the game in eight taps; `/rules`, `/strategy` and `/faq` have the rest\n\
         `/hint` scores your moves against the bot\n\
         `/review` shows why you lost, and `/replay` animates a game\n\
         `/puzzle` is a new endgame every day\n\
         ### Compete\n\
         `/challenge` also takes a `clock` and `rated`\n\
         `/leaderboard` and `/stats` show ratings and results\n\
         `/tournament create` opens a round robin or a Swiss\n\
         ### Settings\n\
         `/preferences` for high contrast, a text board and reminders\n\
         `/privacy` to export or delete your data, and `/admin` for moderators",
    )
    .buttons([
        Button::new("Learn to play", Action::Lesson(0, None)).primary(),
        Button::new("Rules", Action::Page("rules".into())),
        Button::new("Strategy", Action::Page("corners".into())),
    ])
}
