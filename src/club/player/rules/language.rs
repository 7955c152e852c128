//! The languages that the bot speaks, and which of them a shared message is in.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sqlx::{
    Any, Database, Decode, Encode, Type, any::AnyValueRef, encode::IsNull, error::BoxDynError,
};

/// The lines of `locales/languages.txt`.
const TAGS: &[&str] = include!(concat!(env!("OUT_DIR"), "/tags.rs"));

/// A language that the bot speaks. Its words are in `text`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&str", from = "String")]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Language = Language(0);
    pub const COUNT: usize = TAGS.len();
    /// English in other letters, which shows up any text that bypasses the catalogue.
    #[cfg(test)]
    pub const PSEUDO: Language = Language(Language::COUNT);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..Language::COUNT).map(Language)
    }

    /// The language's position in `all`.
    pub fn index(self) -> usize {
        self.0
    }

    pub fn tag(self) -> &'static str {
        TAGS[self.0]
    }
}

/// The language that a server's moderators chose, and the one that Discord gives as its locale.
#[derive(Clone, Copy, Debug, Default, sqlx::FromRow)]
#[sqlx(default)]
pub struct ServerLanguages {
    server_language: Option<Language>,
    server_locale: Option<Language>,
}

impl ServerLanguages {
    /// The server's setting, or else the language that the players are all known to have, or else
    /// the server's locale, or else English.
    pub fn for_players(self, mut players: impl Iterator<Item = Option<Language>>) -> Language {
        let shared = players.all_equal_value().ok().flatten();
        self.server_language.or(shared).or(self.server_locale).unwrap_or_default()
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> &'static str {
        language.tag()
    }
}

/// A tag that this build does not know is read as English.
impl From<String> for Language {
    fn from(tag: String) -> Language {
        Language::all().find(|language| language.tag() == tag).unwrap_or_default()
    }
}

impl Type<Any> for Language {
    fn type_info() -> sqlx::any::AnyTypeInfo {
        <str as Type<Any>>::type_info()
    }
}

impl Encode<'_, Any> for Language {
    fn encode_by_ref(
        &self,
        buffer: &mut <Any as Database>::ArgumentBuffer,
    ) -> Result<IsNull, BoxDynError> {
        <&str as Encode<Any>>::encode(self.tag(), buffer)
    }
}

impl Decode<'_, Any> for Language {
    fn decode(value: AnyValueRef<'_>) -> Result<Language, BoxDynError> {
        <String as Decode<Any>>::decode(value).map(Language::from)
    }
}
