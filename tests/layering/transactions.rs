//! An action begins its transaction on behalf of its caller.
//!
//! `db.begin(caller)` refuses a repeated command, refunds downtime first, and notes whether the
//! action was saved. `db.begin(Unprompted)` compiles just as well and does none of that, so a
//! function that has a caller must say why it does not pass them.

use std::{fs, path::Path};

use regex_lite::Regex;

use crate::{assert_no_faults, imports::MODULES};

/// The numbers of the lines on which a function that takes a `Caller` begins `Unprompted`, with no
/// comment on the line above. It relies on the source being laid out as rustfmt does it.
fn unexplained_lines(source: &str) -> Vec<usize> {
    let function = Regex::new(r"^( *)(?:pub(?:\([^)]+\))? )?(?:async )?fn \w").unwrap();
    let caller = Regex::new(r"\bCaller\b").unwrap();
    let unprompted = Regex::new(r"\bbegin\((?:\w+::)*Unprompted\)").unwrap();
    let lines: Vec<&str> = source.lines().collect();
    let is_comment = |index: usize| lines[index].trim_start().starts_with("//");
    let mut unexplained = Vec::new();
    for (start, line) in lines.iter().enumerate() {
        let Some(found) = function.captures(line) else { continue };
        let opening = (start..lines.len()).find(|&index| lines[index].ends_with(['{', '}', ';']));
        let Some(opening) = opening else { continue };
        let has_body = lines[opening].ends_with('{');
        let takes_caller = lines[start..=opening].iter().any(|line| caller.is_match(line));
        if !has_body || !takes_caller {
            continue;
        }
        let closing = format!("{}}}", &found[1]);
        for index in (opening + 1..lines.len()).take_while(|&index| lines[index] != closing) {
            if unprompted.is_match(lines[index]) && !is_comment(index) && !is_comment(index - 1) {
                unexplained.push(index + 1);
            }
        }
    }
    unexplained
}

#[test]
fn a_function_that_takes_a_caller_says_why_it_begins_unprompted() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for (_, module) in MODULES.iter().filter(|(path, _)| path[0] == "club") {
        // The module's own `code` has had its comments taken out.
        let path = &module.file.path;
        let source = fs::read_to_string(root.join(path)).unwrap();
        for line in unexplained_lines(&source) {
            faults.push(format!("{path}:{line} should begin with its caller, or say why not"));
        }
    }
    assert_no_faults(faults);
}

#[test]
fn only_an_unexplained_beginning_beside_a_caller_is_a_fault() {
    let source = "\
pub async fn wrong(
    db: &Database,
    caller: &Caller,
) -> Outcome<()> {
    if caller.is_moderator {
        return Ok(());
    }
    let mut tx = db.begin(Unprompted).await?;
}
async fn due(db: &Database) {
    let mut tx = db.begin(Unprompted).await?;
}
async fn explained(db: &Database, caller: &Caller) {
    // This is bookkeeping.
    let mut tx = db.begin(Unprompted).await?;
}";
    assert_eq!(unexplained_lines(source), [8]);
}
