//! Loads each language's catalogue of messages, and formats a message from it.

use std::{collections::HashMap, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::club::player::Language;

pub(super) type Catalogue = FluentBundle<FluentResource>;

/// Each language's Fluent source, as `build.rs` joins it, in the order of `Language::all`.
pub(super) const SOURCES: &[&str] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

impl Language {
    /// The language for one of Discord's locales:
    /// <https://discord.com/developers/docs/reference#locales>. A locale that no catalogue names
    /// gets English.
    pub fn of_locale(locale: &str) -> Language {
        static BY_LOCALE: LazyLock<HashMap<String, Language>> = LazyLock::new(|| {
            let own = |language: Language| {
                language.locales().into_iter().map(move |locale| (locale, language))
            };
            Language::all().flat_map(own).collect()
        });
        BY_LOCALE.get(locale).copied().unwrap_or_default()
    }

    /// Discord's locales that get this language.
    pub fn locales(self) -> Vec<String> {
        self.format("language-locales", None).split_whitespace().map(str::to_owned).collect()
    }

    /// The language's name for itself.
    pub fn name(self) -> String {
        self.format("language-name", None)
    }

    /// Formats a message. `key` names the message, or one of its attributes after a dot. A fault in
    /// the catalogue stops a test, but in a release a player gets as much of the message as there
    /// is.
    pub fn format(self, key: &str, arguments: Option<&FluentArgs>) -> String {
        let catalogue = self.catalogue();
        let pattern = match key.split_once('.') {
            Some((id, name)) => catalogue
                .get_message(id)
                .and_then(|message| Some(message.get_attribute(name)?.value())),
            None => catalogue.get_message(key).and_then(|message| message.value()),
        };
        let mut errors = Vec::new();
        let text = pattern
            .map(|pattern| catalogue.format_pattern(pattern, arguments, &mut errors).into_owned());
        if text.is_none() || !errors.is_empty() {
            debug_assert!(false, "cannot word {key}: {errors:?}");
            tracing::error!("cannot word {key}: {errors:?}");
        }
        #[cfg(test)]
        super::pseudo::note_use(key);
        text.unwrap_or_else(|| key.to_owned())
    }

    fn catalogue(self) -> &'static Catalogue {
        static ALL: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
            Language::all()
                .zip(SOURCES)
                .map(|(language, source)| catalogue(language.tag(), source))
                .collect()
        });
        #[cfg(test)]
        if self == Language::PSEUDO {
            return &super::pseudo::CATALOGUE;
        }
        &ALL[self.index()]
    }
}

pub(super) fn catalogue(locale: &str, source: &str) -> Catalogue {
    let mut catalogue = Catalogue::new_concurrent(vec![locale.parse().expect("a valid locale")]);
    // Isolating marks would break Discord's mentions and links.
    catalogue.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned())
        .unwrap_or_else(|(_, errors)| panic!("{locale}: {errors:?}"));
    catalogue.add_resource(resource).unwrap_or_else(|errors| panic!("{locale}: {errors:?}"));
    catalogue
}
