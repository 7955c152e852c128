use super::Context;
use crate::{
    club::Outcome,
    discord::{action::Preference, views, visit::Visit},
    model::Preferences,
};

/// Your own settings: high contrast, a text board, reminders
#[poise::command(slash_command)]
pub async fn preferences(ctx: Context<'_>) -> Outcome<()> {
    let visit = ctx.data();
    visit.say(&views::preferences(visit.app.club.preferences(visit.caller.user).await?)).await;
    Ok(())
}

pub async fn set(visit: &Visit, preference: Preference, on: bool) -> Outcome<()> {
    visit.admit_work()?;
    let change = |old| match preference {
        Preference::HighContrast => Preferences { high_contrast: on, ..old },
        Preference::TextBoard => Preferences { text_board: on, ..old },
        Preference::Reminders => Preferences { reminders_off: !on, ..old },
    };
    visit
        .replace(&views::preferences(visit.app.club.set_preferences(&visit.caller, change).await?))
        .await;
    Ok(())
}
