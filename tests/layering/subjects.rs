//! The rule inside `club`: what a subject's rules, store and actions may each use.

use regex_lite::Regex;

use crate::{
    assert_no_faults,
    imports::{MODULES, Path, definition_of},
};

/// The files at the top of `club`, which belong to no subject.
const SHARED: [&str; 4] = ["caller", "ids", "place", "refusal"];

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Rules,
    Store,
    Actions,
}

/// The subject that a module or an item belongs to, and the part of that subject.
fn part_of(path: &[String]) -> Option<(&str, Part)> {
    let [room, subject, part, ..] = path else { return None };
    let part = match (room.as_str(), part.as_str()) {
        ("club", "rules") => Part::Rules,
        ("club", "store") => Part::Store,
        ("club", "actions") => Part::Actions,
        _ => return None,
    };
    Some((subject, part))
}

/// Whether this is a subject's `mod.rs`, or that of `club`.
fn only_lists_exports(path: &[String]) -> bool {
    match path {
        [room] => room == "club",
        [room, name] => room == "club" && !SHARED.contains(&name.as_str()),
        _ => false,
    }
}

/// Fails if a module of `club` uses anything that `is_forbidden` to it.
fn forbid(is_forbidden: impl Fn(&Path, &Path) -> bool) {
    let mut faults = Vec::new();
    for (path, module) in MODULES.iter() {
        if path[0] != "club" || only_lists_exports(path) {
            continue;
        }
        for used in module.uses().filter(|used| is_forbidden(path, used)) {
            faults.push(format!("{} uses {}", module.file.path, used.join("::")));
        }
    }
    assert_no_faults(faults);
}

fn is_in(part: Part, path: &[String]) -> bool {
    part_of(path).is_some_and(|(_, own)| own == part)
}

#[test]
fn all_code_of_a_subject_is_in_its_rules_store_or_actions() {
    let definition = Regex::new(r"\b(fn|struct|enum|type|trait|impl|const|static)\b").unwrap();
    let mut faults = Vec::new();
    for (path, module) in MODULES.iter().filter(|(path, _)| path[0] == "club") {
        let is_misplaced = if only_lists_exports(path) {
            definition.is_match(&module.file.code)
        } else {
            path.len() > 2 && part_of(path).is_none()
        };
        if is_misplaced {
            faults.push(module.file.path.clone());
        }
    }
    assert_no_faults(faults);
}

#[test]
fn only_actions_use_actions() {
    forbid(|user, used| is_in(Part::Actions, used) && !is_in(Part::Actions, user));
}

#[test]
fn rules_use_no_store() {
    forbid(|user, used| is_in(Part::Rules, user) && is_in(Part::Store, used));
}

/// A value may say how it is read from a column, with a derive or with `stored_names!`.
#[test]
fn rules_know_no_sql() {
    let sql = r"\b(Reader|Transaction|Values|Query|query|composed|SELECT|INSERT|UPDATE|DELETE)\b";
    let sql = Regex::new(sql).unwrap();
    let mut faults = Vec::new();
    for (_, module) in MODULES.iter().filter(|(path, _)| is_in(Part::Rules, path)) {
        for word in sql.find_iter(&module.file.code) {
            faults.push(format!("{} has {}", module.file.path, word.as_str()));
        }
    }
    assert_no_faults(faults);
    forbid(|user, used| is_in(Part::Rules, user) && used == &["db", "database", "Database"]);
}

#[test]
fn a_store_names_only_the_exported_types_of_another_subjects_rules() {
    forbid(|user, used| {
        let (Some((own, Part::Store)), Some((other, Part::Rules))) = (part_of(user), part_of(used))
        else {
            return false;
        };
        let name = used.last().unwrap();
        let is_type = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
        let is_exported = MODULES[&used[..2]].imports(name);
        own != other && !(is_type && is_exported)
    });
}

#[test]
fn a_re_export_does_not_hide_an_action() {
    let exported = ["club", "game", "apply"].map(str::to_owned);
    assert!(is_in(Part::Actions, &definition_of(&exported)));
}
