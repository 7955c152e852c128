//! Reading `.env`. encoding_rs decodes it, and dotenvy parses it.
//!
//! No message here quotes the file, since any line may hold the token.

use std::{
    cell::Cell,
    collections::HashSet,
    env, fs,
    io::{self, ErrorKind, Read},
};

use anyhow::{Context, Result, ensure};
use regex_lite::{Captures, Regex};

/// What dotenvy is given in place of each `$`, because it silently drops a `$name` that is not set.
/// In single quotes, dotenvy keeps all of this. Elsewhere it drops the `${}`, and the private
/// character that is left shows [`expand`] where a name begins.
const GUARDED_DOLLAR: &str = "${}\u{e000}";

/// Adds the settings in `.env` that the environment lacks. The first value that is not blank wins.
///
/// This changes the environment, so it must be called before any thread is started.
pub fn load() -> Result<()> {
    let bytes = match fs::read(".env") {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        bytes => bytes.context("cannot read .env")?,
    };
    // A byte order mark overrides UTF-8, so this also reads the UTF-16 that PowerShell writes.
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    let lines = prepared_lines(&text);
    let lines_read = Cell::new(0);
    let mut entries =
        dotenvy::from_read_iter(LineByLine { lines: &lines, lines_read: &lines_read, rest: &[] });
    let mut blank = HashSet::new();
    loop {
        let number = next_entry_number(&lines, lines_read.get());
        let Some(entry) = entries.next() else { return Ok(()) };
        // dotenvy's own error quotes the line.
        let (name, value) = entry.ok().with_context(|| {
            format!(
                "line {number} of .env is not NAME=value; put a value with spaces, quotes or \\ in single quotes, and compare it with .env.example"
            )
        })?;
        if env::var_os(&name).is_some() {
            continue;
        }
        ensure!(
            !value.contains(['\0', char::REPLACEMENT_CHARACTER]),
            "line {number} of .env has an unreadable character; save the file as UTF-8"
        );
        let value = expand(&value, &blank).with_context(|| {
            format!(
                "line {number} of .env has a $ that names no variable; put the value in single quotes to keep the $"
            )
        })?;
        if value.trim().is_empty() {
            blank.insert(name);
        } else {
            #[allow(unsafe_code, reason = "libraries read PGPASSWORD and the like for themselves")]
            // SAFETY: each subcommand loads the file first, while the process has only one thread.
            unsafe {
                env::set_var(name, value);
            }
        }
    }
}

/// The lines of `text`, each with its line break, in a form that dotenvy reads without loss.
fn prepared_lines(text: &str) -> Vec<String> {
    let escape_or_dollar = Regex::new(r"\\.|\$").expect("the pattern is valid");
    let guard = |found: &Captures<'_>| match &found[0] {
        "$" => GUARDED_DOLLAR.to_owned(),
        escape => escape.to_owned(),
    };
    // After two spaces dotenvy misses a `#`, and an apostrophe in the comment swallows later lines.
    let comment = Regex::new(r#"^((?:[^'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")*?)[ \t]+#.*"#)
        .expect("the pattern is valid");
    let prepare = |line: &str| {
        // Files that were joined together have a byte order mark where each began.
        let line = comment.replace(line.trim_start_matches('\u{feff}'), "$1");
        format!("{}\n", escape_or_dollar.replace_all(&line, guard))
    };
    text.lines().map(prepare).collect()
}

/// Replaces each `$name` and `${name}` outside single quotes. `None` if one names no variable.
fn expand(value: &str, blank: &HashSet<String>) -> Option<String> {
    let value = value.replace(GUARDED_DOLLAR, "$");
    let mut parts = value.split('\u{e000}');
    let mut expanded = parts.next()?.to_owned();
    for part in parts {
        let ends_name = |mark: char| !mark.is_ascii_alphanumeric() && mark != '_';
        let (name, after) = match part.strip_prefix('{') {
            Some(braced) => braced.split_once('}')?,
            None => part.split_at(part.find(ends_name).unwrap_or(part.len())),
        };
        if let Ok(variable) = env::var(name) {
            expanded += &variable;
        } else if !blank.contains(name) {
            return None;
        }
        expanded += after;
    }
    Some(expanded)
}

/// The number, from 1, of the next line that is neither empty nor a comment.
fn next_entry_number(lines: &[String], lines_read: usize) -> usize {
    let is_skipped = |line: &&String| line.trim().is_empty() || line.trim().starts_with('#');
    lines_read + lines[lines_read..].iter().take_while(is_skipped).count() + 1
}

/// Hands dotenvy one line at a time and counts them, since its errors have no line numbers.
struct LineByLine<'a> {
    lines: &'a [String],
    lines_read: &'a Cell<usize>,
    /// What is left of the current line.
    rest: &'a [u8],
}

impl Read for LineByLine<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.rest.is_empty()
            && let Some(line) = self.lines.get(self.lines_read.get())
        {
            self.rest = line.as_bytes();
            self.lines_read.set(self.lines_read.get() + 1);
        }
        self.rest.read(buffer)
    }
}
