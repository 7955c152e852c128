use super::direct;
use crate::{
    club::{
        Outcome, game,
        player::{self, Preferences},
    },
    discord::{
        interaction::Interaction,
        message::{Button, ButtonId, Message, Preference, words::lines},
        shared::invocations::{Context, interaction_of},
    },
    text::{Language, text},
};

#[poise::command(slash_command)]
pub async fn preferences(ctx: Context<'_>) -> Outcome<()> {
    let it = &interaction_of(ctx);
    show(it).await
}

pub async fn show(it: &Interaction) -> Outcome<()> {
    it.say(current(it).await?).await;
    Ok(())
}

pub async fn set(it: &Interaction, preference: Preference, on: bool) -> Outcome<()> {
    match preference {
        Preference::HighContrast => change(it, |own| own.high_contrast = on).await?,
        Preference::TextBoard => change(it, |own| own.text_board = on).await?,
        Preference::Reminders => change(it, |own| own.reminders_off = !on).await?,
        Preference::Challenges => change(it, |own| own.challenges_off = !on).await?,
        Preference::Dms => direct::set(it, on).await?,
    }
    it.replace(current(it).await?).await;
    Ok(())
}

pub async fn set_language(it: &Interaction, language: Option<Language>) -> Outcome<()> {
    change(it, |own| own.language = language).await?;
    it.replace(current(it).await?).await;
    Ok(())
}

async fn change(it: &Interaction, change: impl FnOnce(&mut Preferences)) -> Outcome<()> {
    it.admit_work()?;
    game::set_preferences(it.db(), &it.caller, change).await
}

async fn current(it: &Interaction) -> Outcome<Message> {
    let (db, user) = (&mut it.db().read().await?, it.caller.user);
    let preferences = player::preferences(db, user).await?;
    Ok(view(
        preferences.language.unwrap_or(it.caller.client_language),
        preferences,
        player::dm_channel(db, user).await?.is_some(),
    ))
}

pub fn view(language: Language, preferences: Preferences, gets_dms: bool) -> Message {
    let settings = [
        ("preference-high-contrast", Preference::HighContrast, preferences.high_contrast),
        ("preference-text-board", Preference::TextBoard, preferences.text_board),
        ("preference-reminders", Preference::Reminders, !preferences.reminders_off),
        ("preference-challenges", Preference::Challenges, !preferences.challenges_off),
        ("preference-dms", Preference::Dms, gets_dms),
    ];
    let described = settings.map(|(key, _, on)| {
        format!("**{}** · {}", text!(language, key, on), text!(language, &format!("{key}.about")))
    });
    let text = [text!(language, "preferences-title")].into_iter().chain(described).chain([
        match preferences.language {
            Some(chosen) => text!(language, "preference-language", name = chosen.name()),
            None => text!(language, "preference-language-automatic"),
        },
        text!(language, "preferences-shared"),
    ]);
    let buttons = settings.map(|(key, preference, on)| {
        let button = Button::new(text!(language, key, on), ButtonId::Prefer(preference, !on));
        if on { button.success() } else { button }
    });
    let automatic = Button::new(text!(language, "language-automatic"), ButtonId::Speak(None));
    let languages = Language::all().map(|it| Button::new(it.name(), ButtonId::Speak(Some(it))));
    Message::private(lines(text.map(Some)))
        .buttons(buttons)
        .menus([automatic].into_iter().chain(languages), |_| {
            text!(language, "preference-language-menu")
        })
}
