use crate::{
    discord::{
        action::{Action, Preference},
        message::{Button, Message},
    },
    model::Preferences,
};

pub fn preferences(preferences: Preferences) -> Message {
    let settings = [
        (
            "High contrast",
            Preference::HighContrast,
            preferences.high_contrast,
            "flat, outlined discs on blue",
        ),
        (
            "Text board",
            Preference::TextBoard,
            preferences.text_board,
            "the position in words as well, for screen readers",
        ),
        (
            "Reminders",
            Preference::Reminders,
            !preferences.reminders_off,
            "a ping when a slow game is waiting for you",
        ),
    ];
    let state = |on| if on { "on" } else { "off" };
    let lines: String = settings
        .iter()
        .map(|&(name, _, on, about)| format!("\n**{name}: {}** · {about}", state(on)))
        .collect();
    let button = |(name, preference, on, _): (&str, Preference, bool, &str)| {
        let button = Button::new(format!("{name}: {}", state(on)), Action::Prefer(preference, !on));
        if on { button.success() } else { button }
    };
    Message::private(format!("Your preferences. Tap one to switch it.{lines}\n-# An opponent sees the board that you share in the same way.")).buttons(settings.map(button))
}
