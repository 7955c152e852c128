//! PGN: tags, then moves with `{comments}`. Text with no tags is simply its moves.

use super::{Cause, Record, lines};

/// One game's tags and the text under them.
#[derive(Default)]
struct Section<'a> {
    tags: Vec<(&'a str, &'a str)>,
    body: String,
}

pub fn read(text: &str) -> Vec<Record> {
    let mut records = Vec::new();
    let mut section = Section::default();
    let mut rest = text;
    while let Some(at) = rest.find(['[', '{']) {
        section.body.push_str(&rest[..at]);
        rest = &rest[at..];
        if rest.starts_with('{') {
            let Some((_, after)) = rest.split_once('}') else {
                records.push(Record {
                    title: section.title(),
                    game: Err(Cause::Unclosed("comment").into()),
                });
                return records;
            };
            section.body.push(' ');
            rest = after;
        } else if let Some((tag, after)) = leading_tag(rest) {
            if !section.body.trim().is_empty() {
                records.extend(std::mem::take(&mut section).records());
            }
            section.body.clear();
            section.tags.push(tag);
            rest = after;
        } else {
            section.body.push('[');
            rest = &rest[1..];
        }
    }
    section.body.push_str(rest);
    records.extend(section.records());
    records
}

/// The name and value of `[Black "Ann"]`, and the text after it.
fn leading_tag(text: &str) -> Option<((&str, &str), &str)> {
    let inside = text[1..].trim_start_matches(' ');
    let after_name =
        inside.trim_start_matches(|mark: char| mark.is_ascii_alphanumeric() || mark == '_');
    let name = &inside[..inside.len() - after_name.len()];
    let quoted =
        after_name.trim_start_matches(' ').strip_prefix('"').filter(|_| !name.is_empty())?;
    // The bound keeps a text full of unclosed tags from being searched over and over.
    let (end, _) = quoted
        .char_indices()
        .take(256)
        .find(|&(at, mark)| mark == ']' && quoted[..at].trim_end().ends_with('"'))?;
    Some(((name, quoted[..end].trim_end().trim_end_matches('"')), &quoted[end + 1..]))
}

impl Section<'_> {
    fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name)).map(|&(_, value)| value)
    }

    fn title(&self) -> Option<String> {
        Some(format!("{} v {}", self.tag("Black")?, self.tag("White")?))
    }

    fn records(self) -> Vec<Record> {
        let title = self.title();
        let mut records = match self.tag("FEN") {
            Some(_) => vec![Record { title: None, game: Err(Cause::Fen.into()) }],
            None => lines::read(&self.body),
        };
        if let Some(first) = records.first_mut() {
            first.title = title.or(first.title.take());
        }
        records
    }
}
