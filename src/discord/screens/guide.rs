//! The screens of the guide: help, questions, pages and lessons.

use crate::{
    discord::{
        app::{HostLinks, Invites},
        features::guide::{
            faq::{
                self,
                entries::{ENTRIES, Topic},
            },
            help, learn, pages,
        },
        message::{Look, Message},
    },
    guide::{
        lessons::{CLUB_LESSONS, FIRST_LESSONS},
        rules, strategy,
    },
};

pub fn screens(look: Look) -> Vec<Message> {
    [guide_pages(look), lessons(look)].concat()
}

fn guide_pages(look: Look) -> Vec<Message> {
    let language = look.language;
    let mut screens = vec![
        help::opening(language, &Invites::new(1.into(), true), &host_links()),
        help::commands(language),
        crate::discord::check::trial_board(
            look,
            "check",
            &crate::render::Scene::new(crate::reversi::Position::START),
        ),
    ];
    let all: Vec<_> = ENTRIES.iter().collect();
    screens
        .extend([true, false].map(|nothing_matched| faq::view::topics(language, nothing_matched)));
    screens.extend(
        Topic::ALL.map(|topic| faq::view::by_key(language, &format!("topic-{}", topic.key()))),
    );
    for chapter in [&rules::PAGES[..], &strategy::PAGES] {
        screens.extend(chapter.iter().map(|page| pages::view(page, chapter, look)));
    }
    // Each answer offers the entries from its own onwards, so that every question is on a button.
    screens.extend(
        all.iter()
            .enumerate()
            .map(|(place, entry)| faq::view::answer(language, entry, &all[place..])),
    );
    screens
}

fn lessons(look: Look) -> Vec<Message> {
    let mut screens = vec![learn::club::view(CLUB_LESSONS.len(), None, look)];
    for (index, lesson) in CLUB_LESSONS.iter().enumerate() {
        let tries = lesson.position().legal_moves();
        screens.extend(tries.map(|tried| learn::club::view(index, Some(tried), look)));
    }
    for (index, lesson) in FIRST_LESSONS.iter().enumerate() {
        screens.extend(
            lesson.choices().map(Some).chain([None]).map(|tried| learn::view(index, tried, look)),
        );
    }
    screens
}

fn host_links() -> HostLinks {
    let link = || Some("https://example.org".to_owned());
    HostLinks { privacy_policy: link(), terms: link(), contact: link() }
}
