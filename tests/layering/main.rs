//! How the crate is put together: which of its modules may use which. These tests read the source.

mod imports;
mod source_files;
mod subjects;
mod transactions;
mod type_names;

use std::collections::{BTreeMap, BTreeSet};

use imports::{MODULES, Path};

/// The crate's top modules, which these tests call rooms. Imports point down this list.
const ROOMS: [&str; 11] = [
    "cli",
    "scheduler",
    "discord",
    "text",
    "club",
    "db",
    "workers",
    "guide",
    "render",
    "engine",
    "reversi",
];

#[track_caller]
fn assert_no_faults(mut faults: Vec<String>) {
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn imports_point_down_the_list_of_rooms() {
    let depth = |path: &[String]| ROOMS.iter().position(|room| path[0] == *room);
    let mut checked = 0;
    let mut faults = Vec::new();
    for (path, module) in MODULES.iter().filter(|(path, _)| path[0] != "lib" && path[0] != "main") {
        let own = depth(path).unwrap_or_else(|| panic!("{} is in no room", module.file.path));
        for used in module.uses() {
            if depth(&used).is_some_and(|other| other < own) {
                faults.push(format!("{} uses {}", module.file.path, used.join("::")));
            }
            checked += 1;
        }
    }
    assert!(checked > 1000);
    assert_no_faults(faults);
}

/// The subjects of `club` may use each other, under the rule that `subjects` checks.
#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut siblings_used: BTreeMap<Path, BTreeSet<Path>> = BTreeMap::new();
    for (path, module) in MODULES.iter() {
        for used in module.uses() {
            // An import counts as one between the two sibling modules at which the paths part.
            let shared = path.iter().zip(&used).take_while(|(one, other)| one == other).count();
            let (Some(from), Some(to)) = (path.get(..=shared), used.get(..=shared)) else {
                continue;
            };
            let is_between_subjects = path[..shared] == ["club"];
            if MODULES.contains_key(to) && !is_between_subjects {
                siblings_used.entry(from.to_vec()).or_default().insert(to.to_vec());
            }
        }
    }
    assert!(siblings_used.values().flatten().count() > 200);
    let mut faults = Vec::new();
    for start in siblings_used.keys() {
        let mut reached = BTreeSet::new();
        let mut unvisited = vec![start];
        while let Some(next) = unvisited.pop() {
            let onward = siblings_used.get(next).into_iter().flatten();
            unvisited.extend(onward.filter(|&sibling| reached.insert(sibling)));
        }
        if reached.contains(start) {
            faults.push(format!("{} is in a circle", start.join("::")));
        }
    }
    assert_no_faults(faults);
}

#[test]
fn only_discord_knows_discords_crates_and_only_club_and_db_know_sql() {
    for (path, module) in MODULES.iter() {
        let room = &path[0];
        let file = &module.file;
        assert!(
            room == "discord"
                || !(file.code.contains("serenity::") || file.code.contains("poise::"))
                || file.path == "cli/logging.rs",
            "{}",
            file.path
        );
        assert!(room == "club" || room == "db" || !file.code.contains("sqlx::"), "{}", file.path);
    }
}
