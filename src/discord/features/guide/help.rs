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
    let interaction = &interaction_of(ctx);
    interaction
        .say(opening(interaction.language, &interaction.app.invites, &interaction.app.host_links))
        .await;
    Ok(())
}

pub async fn list_commands(interaction: &Interaction) -> Outcome<()> {
    interaction.say(commands(interaction.language)).await;
    Ok(())
}

/// Prominent buttons that each run a command.
fn starters(language: Language, shortcuts: &[Shortcut]) -> impl Iterator<Item = Button> {
    shortcuts.iter().map(move |&shortcut| Button::running(language, shortcut).primary())
}

/// The first screen of `/help`.
pub fn opening(language: Language, invites: &Invites, host: &HostLinks) -> Message {
    let host_links = [
        ("button-privacy-policy", &host.privacy_policy),
        ("button-terms", &host.terms),
        ("button-contact", &host.contact),
    ];
    let host_links = host_links
        .into_iter()
        .filter_map(|(key, link)| Some((text!(language, key), link.clone()?)));
    let mut invite_links = vec![(text!(language, "button-add-to-server"), invites.server.clone())];
    if let Some(link) = &invites.account {
        invite_links.push((text!(language, "button-add-to-account"), link.clone()));
    }
    let first_steps = [Shortcut::Play, Shortcut::Challenge, Shortcut::Puzzle, Shortcut::Learn];
    Message::private(text!(language, "help-opening"))
        .buttons(starters(language, &first_steps))
        .buttons([
            Button::running(language, Shortcut::Find),
            Button::running(language, Shortcut::Commands),
            Button::new(text!(language, "button-all-questions"), ButtonId::Faq(String::new())),
        ])
        .links(invite_links)
        .links(host_links)
}

/// The message that greets a server. Its buttons answer privately, because an owner who keeps
/// commands out of this channel cannot keep buttons out of it.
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
