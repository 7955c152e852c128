//! `/help`, and the welcome that a server gets.

use crate::{
    club::Outcome,
    discord::{
        app::{HostLinks, Invites},
        interaction::Interaction,
        message::{Button, ButtonId, Message, Shortcut},
        shared::invocations::{Context, interaction_of},
    },
    guide::{rules, strategy},
    text::{Language, text},
};

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Outcome<()> {
    let it = &interaction_of(ctx);
    it.say(opening(it.language, &it.app.invites, &it.app.host_links)).await;
    Ok(())
}

pub async fn list_commands(it: &Interaction) -> Outcome<()> {
    it.say(commands(it.language)).await;
    Ok(())
}

fn starters(language: Language, shortcuts: &[Shortcut]) -> impl Iterator<Item = Button> {
    shortcuts.iter().map(move |&shortcut| Button::running(language, shortcut).primary())
}

pub fn opening(language: Language, invites: &Invites, host: &HostLinks) -> Message {
    let host_links = [
        ("button-privacy-policy", &host.privacy_policy),
        ("button-terms", &host.terms),
        ("button-contact", &host.contact),
    ];
    let host_links = host_links
        .into_iter()
        .filter_map(|(key, link)| Some((text!(language, key), link.clone()?)));
    let to_account =
        invites.account.clone().map(|link| (text!(language, "button-add-to-account"), link));
    Message::private(text!(language, "help-opening"))
        .buttons(starters(
            language,
            &[Shortcut::Play, Shortcut::Challenge, Shortcut::Puzzle, Shortcut::Learn],
        ))
        .buttons([
            Button::running(language, Shortcut::Find),
            Button::running(language, Shortcut::Commands),
            Button::new(text!(language, "button-all-questions"), ButtonId::Faq(String::new())),
        ])
        .links(
            [(text!(language, "button-add-to-server"), invites.server.clone())]
                .into_iter()
                .chain(to_account),
        )
        .links(host_links)
}

/// Its buttons answer privately, since an owner who keeps commands out of this channel cannot keep buttons out.
pub fn welcome(language: Language) -> Message {
    Message::public(text!(language, "help-welcome"))
        .buttons(starters(language, &[Shortcut::PlayPrivately, Shortcut::Puzzle, Shortcut::Learn]))
}

pub fn commands(language: Language) -> Message {
    Message::private(text!(language, "help")).buttons([
        Button::new(text!(language, "button-rules"), ButtonId::Page(rules::PAGES[0].key.into())),
        Button::new(
            text!(language, "button-strategy"),
            ButtonId::Page(strategy::PAGES[0].key.into()),
        ),
    ])
}
