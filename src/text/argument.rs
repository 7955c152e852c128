//! The values that can be a message's arguments.

use fluent_bundle::FluentValue;

use crate::{
    club::{GameId, game::Clock, player::Language},
    engine::Level,
    reversi::{Color, Square},
};

pub trait Argument {
    fn value(self, language: Language) -> FluentValue<'static>;
}

/// Passes these types as numbers, so that a message can choose between plurals.
macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Argument for $type {
            fn value(self, _: Language) -> FluentValue<'static> {
                self.into()
            }
        }
    )+};
}
numbers!(u8, u16, u32, usize, i32, f64);

/// Passes these types as the text that they display, which is the same in every language.
macro_rules! as_displayed {
    ($($type:ty),+) => {$(
        impl Argument for $type {
            fn value(self, _: Language) -> FluentValue<'static> {
                self.to_string().into()
            }
        }
    )+};
}
as_displayed!(&str, &String, char, Square, GameId, Clock);

impl Argument for String {
    fn value(self, _: Language) -> FluentValue<'static> {
        self.into()
    }
}

/// A message selects on a `bool` with `[yes]` and `[no]`.
impl Argument for bool {
    fn value(self, _: Language) -> FluentValue<'static> {
        if self { "yes" } else { "no" }.into()
    }
}

impl Argument for Color {
    fn value(self, language: Language) -> FluentValue<'static> {
        language.color(self).into()
    }
}

impl Argument for Level {
    fn value(self, language: Language) -> FluentValue<'static> {
        language.level(self).into()
    }
}

impl Language {
    pub fn level(self, level: Level) -> String {
        let key = match level {
            Level::Beginner => "level-beginner",
            Level::Easy => "level-easy",
            Level::Medium => "level-medium",
            Level::Hard => "level-hard",
            Level::Expert => "level-expert",
            Level::Master => "level-master",
        };
        self.format(key, None)
    }

    pub fn color(self, color: Color) -> String {
        self.format(if color == Color::Dark { "color-dark" } else { "color-light" }, None)
    }
}
