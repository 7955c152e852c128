//! `/preferences`: how a player likes their boards, reviews, reminders, challenges and language.

use super::direct;
use crate::{
    club::{
        Outcome, game,
        player::{self, Preferences},
    },
    discord::{
        interaction::Interaction,
        message::{Button, ButtonId, Message, Preference},
        shared::invocations::{Context, interaction_of},
    },
    text::{Language, text},
};

#[poise::command(slash_command)]
pub async fn preferences(ctx: Context<'_>) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    show(interaction).await
}

pub async fn show(interaction: &Interaction) -> Outcome<()> {
    interaction.say(current(interaction).await?).await;
    Ok(())
}

pub async fn set(interaction: &Interaction, preference: Preference, on: bool) -> Outcome<()> {
    match preference {
        Preference::HighContrast => change(interaction, |own| own.high_contrast = on).await?,
        Preference::TextBoard => change(interaction, |own| own.text_board = on).await?,
        Preference::Reminders => change(interaction, |own| own.reminders_off = !on).await?,
        Preference::Challenges => change(interaction, |own| own.challenges_off = !on).await?,
        Preference::Dms => direct::set(interaction, on).await?,
        Preference::DetailsFirst => change(interaction, |own| own.details_first = on).await?,
    }
    interaction.replace(current(interaction).await?).await;
    Ok(())
}

pub async fn set_language(interaction: &Interaction, language: Option<Language>) -> Outcome<()> {
    change(interaction, |own| own.language = language).await?;
    interaction.replace(current(interaction).await?).await;
    Ok(())
}

async fn change(interaction: &Interaction, change: impl FnOnce(&mut Preferences)) -> Outcome<()> {
    interaction.admit_work()?;
    game::set_preferences(interaction.db(), &interaction.caller, change).await
}

/// Words the caller's preferences as they now stand, in the language that they may just have
/// chosen.
async fn current(interaction: &Interaction) -> Outcome<Message> {
    let db = &mut interaction.db().read().await?;
    let user = interaction.caller.user;
    let preferences = player::preferences(db, user).await?;
    let language = preferences.language.unwrap_or(interaction.caller.client_language);
    let gets_dms = player::dm_channel(db, user).await?.is_some();
    Ok(view(language, preferences, gets_dms))
}

pub fn view(language: Language, preferences: Preferences, gets_dms: bool) -> Message {
    let settings = [
        ("preference-high-contrast", Preference::HighContrast, preferences.high_contrast),
        ("preference-text-board", Preference::TextBoard, preferences.text_board),
        ("preference-reminders", Preference::Reminders, !preferences.reminders_off),
        ("preference-challenges", Preference::Challenges, !preferences.challenges_off),
        ("preference-dms", Preference::Dms, gets_dms),
        ("preference-details-first", Preference::DetailsFirst, preferences.details_first),
    ];
    let described = settings.map(|(key, _, on)| {
        format!("**{}** · {}", text!(language, key, on), text!(language, &format!("{key}.about")))
    });
    let mut text = vec![text!(language, "preferences-title")];
    text.extend(described);
    text.push(match preferences.language {
        Some(chosen) => text!(language, "preference-language", name = chosen.name()),
        None => text!(language, "preference-language-automatic"),
    });
    text.push(text!(language, "preferences-shared"));
    let buttons = settings.map(|(key, preference, on)| {
        let button = Button::new(text!(language, key, on), ButtonId::Prefer(preference, !on));
        if on { button.success() } else { button }
    });
    let automatic = Button::new(text!(language, "language-automatic"), ButtonId::Speak(None));
    let languages =
        Language::all().map(|choice| Button::new(choice.name(), ButtonId::Speak(Some(choice))));
    Message::private(text.join("\n"))
        .buttons(buttons)
        .menus([automatic].into_iter().chain(languages), |_| {
            text!(language, "preference-language-menu")
        })
}
