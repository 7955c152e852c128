//! A public type's name means one thing in the whole crate.

use std::collections::BTreeMap;

use regex_lite::Regex;

use crate::{assert_no_faults, imports::MODULES};

#[test]
fn no_two_public_types_have_one_name() {
    let definition = r"(?m)^ *pub(?:\([^)]+\))? (?:struct|enum|type|trait) (\w+)";
    let definition = Regex::new(definition).unwrap();
    let mut files_by_name: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for (path, module) in MODULES.iter() {
        for found in definition.captures_iter(&module.file.code) {
            let name = &found[1];
            // Each subcommand has its own `Args`.
            if !(path[0] == "cli" && name == "Args") {
                files_by_name.entry(name.to_owned()).or_default().push(&module.file.path);
            }
        }
    }
    assert!(files_by_name.len() > 200);
    let twins = files_by_name.iter().filter(|(_, files)| files.len() > 1);
    let faults = twins.map(|(name, files)| format!("{name} is in {}", files.join(" and ")));
    assert_no_faults(faults.collect());
}
