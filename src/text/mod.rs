//! Looks up wording in `locales/`. Everything that a player reads is a whole message from there.

mod argument;
mod catalogue;
#[cfg(test)]
pub mod pseudo;
#[cfg(test)]
mod tests;
mod typed;

pub use argument::Argument;

pub use crate::club::player::Language;

/// A message with its arguments filled in: `text!(language, "refusal-game-over", game = id)`.
macro_rules! text {
    ($language:expr, $key:expr $(,)?) => {
        $language.format($key, None)
    };
    ($language:expr, $key:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let language: $crate::text::Language = $language;
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $crate::text::Argument::value($crate::text::text!(@value $name $($value)?), language));)+
        language.format($key, Some(&arguments))
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use text;
