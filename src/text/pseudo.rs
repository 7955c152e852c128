//! A language for tests: English in full-width letters.

use std::{borrow::Cow, cell::RefCell, collections::BTreeSet, sync::LazyLock};

use fluent_syntax::{ast::Entry, parser::parse};

use super::catalogue::{Catalogue, SOURCES, catalogue};

pub(super) static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let mut pseudo = catalogue("en-US", SOURCES[0]);
    pseudo.set_transform(Some(widen));
    pseudo
});

thread_local! {
    static USED: RefCell<BTreeSet<String>> = const { RefCell::new(BTreeSet::new()) };
}

fn widen(text: &str) -> Cow<'_, str> {
    let wide = |mark: char| match char::from_u32(u32::from(mark) + 0xfee0) {
        Some(wide) if mark.is_ascii_alphabetic() => wide,
        _ => mark,
    };
    text.chars().map(wide).collect()
}

pub(super) fn note_use(key: &str) {
    USED.with_borrow_mut(|used| used.insert(key.to_owned()));
}

/// Every message and attribute in the catalogue.
pub fn all_keys() -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for entry in parse(SOURCES[0]).unwrap().body {
        if let Entry::Message(message) = entry {
            if message.value.is_some() {
                keys.insert(message.id.name.to_owned());
            }
            keys.extend(
                message
                    .attributes
                    .iter()
                    .map(|attribute| format!("{}.{}", message.id.name, attribute.id.name)),
            );
        }
    }
    keys
}

/// The keys that this thread has not looked up.
pub fn unused_keys() -> Vec<String> {
    USED.with_borrow(|used| all_keys().difference(used).cloned().collect())
}
