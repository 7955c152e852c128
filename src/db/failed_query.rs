//! What a query was doing when it failed.
//!
//! Every query of a `Reader` or a `Transaction` gets this as the context of its error, as in
//! "cannot update games at src/club/game/store/writing.rs:70". Some statements have people's ids
//! written into their text, so nothing is taken from the text but a table's name.

use std::{fmt, panic::Location};

use itertools::Itertools;
use sqlx::{Execute, SqlStr};

use super::values::Query;

/// The place in the source that ran a query.
pub type CallSite = &'static Location<'static>;

/// Returns the query as it was, unless one of its values could not be bound, and its text. sqlx
/// gives the text only by taking the query apart. A literal's text is not copied.
pub fn with_text(mut query: Query) -> (sqlx::Result<Query>, SqlStr) {
    let is_persistent = Execute::persistent(&query);
    let arguments = query.take_arguments().map_err(sqlx::Error::Encode);
    let text = query.sql();
    let rebuilt = arguments.map(|arguments| {
        sqlx::query_with(text.clone(), arguments.unwrap_or_default()).persistent(is_persistent)
    });
    (rebuilt, text)
}

#[derive(Debug)]
pub struct FailedQuery {
    verb: &'static str,
    table: Option<String>,
    call_site: CallSite,
}

impl FailedQuery {
    pub fn new(sql: &str, call_site: CallSite) -> FailedQuery {
        let words = words_of(sql);
        // The statement's own verb is outside all brackets, and follows any `WITH` clause.
        let found = words.iter().enumerate().find_map(|(index, word)| {
            let (verb, keyword) = meaning_of(word.text)?;
            (word.depth == 0).then_some((index, verb, keyword))
        });
        match found {
            Some((index, verb, keyword)) => {
                FailedQuery { verb, table: table_after(keyword, &words[index..]), call_site }
            }
            None => FailedQuery { verb: "use", table: None, call_site },
        }
    }
}

impl fmt::Display for FailedQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let FailedQuery { verb, table, call_site } = self;
        let table = table.as_deref().unwrap_or("the database");
        write!(f, "cannot {verb} {table} at {}:{}", call_site.file(), call_site.line())
    }
}

/// How a verb of SQL is said in a message, and the keyword that its table follows.
fn meaning_of(verb: &str) -> Option<(&'static str, &'static str)> {
    match verb {
        "SELECT" => Some(("read", "FROM")),
        "INSERT" => Some(("insert into", "INTO")),
        "UPDATE" => Some(("update", "UPDATE")),
        "DELETE" => Some(("delete from", "FROM")),
        _ => None,
    }
}

struct Word<'a> {
    text: &'a str,
    /// How many brackets are open around the word.
    depth: usize,
}

/// The words of a statement, apart from those in quotes.
fn words_of(sql: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut depth = 0usize;
    let is_separator = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let outside_quotes = sql.split('\'').step_by(2);
    for piece in outside_quotes.flat_map(|part| part.split_inclusive(is_separator)) {
        let text = piece.trim_end_matches(is_separator);
        if !text.is_empty() {
            words.push(Word { text, depth });
        }
        if piece.ends_with('(') {
            depth += 1;
        } else if piece.ends_with(')') {
            depth = depth.saturating_sub(1);
        }
    }
    words
}

/// The outermost name that follows `keyword`. No table has a digit in its name, and every id does.
fn table_after(keyword: &str, words: &[Word<'_>]) -> Option<String> {
    let is_name = |text: &str| text.chars().all(|letter| matches!(letter, 'a'..='z' | '_'));
    words
        .iter()
        .tuple_windows()
        .filter(|(before, word)| before.text == keyword && is_name(word.text))
        .min_by_key(|(_, word)| word.depth)
        .map(|(_, table)| table.text.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_statement_is_described_by_its_own_verb_and_table() {
        for (sql, expected) in [
            ("UPDATE games SET moves = $1 WHERE id = 77", "update games"),
            ("INSERT INTO seats(game_id) SELECT id FROM games", "insert into seats"),
            ("DELETE FROM offers WHERE game_id IN (SELECT id FROM games)", "delete from offers"),
            ("SELECT *, (SELECT COUNT(*) FROM offers) FROM games", "read games"),
            ("SELECT * FROM (SELECT * FROM games) AS latest", "read games"),
            ("WITH old AS (SELECT id FROM games) DELETE FROM seats", "delete from seats"),
            ("SELECT 'a FROM secret (' FROM players", "read players"),
            ("SELECT 1 FROM 80351110224678912", "read the database"),
            ("VACUUM INTO 'secret'", "use the database"),
            ("", "use the database"),
        ] {
            let message = FailedQuery::new(sql, Location::caller()).to_string();
            assert!(message.starts_with(&format!("cannot {expected} at ")), "{message}");
        }
    }
}
