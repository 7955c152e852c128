//! PGN: tags, then moves with comments and side lines. Text with no tags is simply its moves.

use super::{
    MAX_GAMES, Opener, ReadFault, Record, lines, prose, record::XOT_MOVES, side_line,
    tags::tag_opening,
};
use crate::reversi::Square;

/// Outflank's own tag, for the number of dealt moves.
pub const DEALT: &str = "Dealt";

/// The tags that bear on a record.
const TAGS: [&str; 5] = ["Black", "White", "FEN", "Variant", DEALT];

/// One game's tags and the text under them.
#[derive(Default)]
struct Section<'a> {
    /// The value of each of `TAGS`.
    tags: [Option<&'a str>; TAGS.len()],
    is_tagged: bool,
    /// Whether a `;` has stood between moves, so that none begins a comment.
    semicolons_separate: bool,
    /// Whether a side line was never closed, so that looking for the end of another is no use.
    has_open_side_line: bool,
    body: String,
}

pub fn read(text: &str, records: &mut Vec<Record>) {
    let mut section = Section::default();
    let mut lone_square = None;
    let mut rest = text;
    while records.len() <= MAX_GAMES
        && let Some(at) = rest.find(['[', '{', ';', '('])
    {
        section.body.push_str(&rest[..at]);
        rest = &rest[at..];
        let before = &text[..text.len() - rest.len()];
        if rest.starts_with('{') {
            let Some((_, after)) = rest.split_once('}') else {
                records.push(Record::new(Err(ReadFault::Unclosed(Opener::Comment))));
                return section.describe(records.last_mut());
            };
            section.body.push(' ');
            rest = after;
        } else if rest.starts_with(';') && section.begins_comment(before, &rest[1..]) {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        } else if let Some(((name, value), after)) = leading_tag(rest) {
            if !section.body.trim().is_empty() {
                std::mem::take(&mut section).read(records, &mut lone_square);
            }
            section.body.clear();
            section.is_tagged = true;
            if let Some(index) = TAGS.iter().position(|tag| tag.eq_ignore_ascii_case(name)) {
                section.tags[index].get_or_insert(value);
            }
            rest = after;
        } else if let Some(after) = section.skip_side_line(rest) {
            rest = after;
        } else {
            section.body.push_str(&rest[..1]);
            rest = &rest[1..];
        }
    }
    section.body.push_str(rest);
    section.read(records, &mut lone_square);
}

/// The name and value of `[Black "Ann"]`, and the text after it.
fn leading_tag(text: &str) -> Option<((&str, &str), &str)> {
    let (name, quoted) = tag_opening(text)?;
    let is_next_tag = |text| tag_opening(text).is_some_and(|(_, value)| !value.starts_with(']'));
    // A value ends on its own line and before the next tag, or it could swallow moves. That
    // also keeps a text full of unclosed tags from being searched over and over.
    let (end, _) = quoted
        .match_indices(['[', ']', '\n'])
        .take_while(|&(at, mark)| mark != "\n" && !is_next_tag(&quoted[at..]))
        .find(|&(at, mark)| mark == "]" && quoted[..at].trim_end().ends_with('"'))?;
    Some(((name, quoted[..end].trim_end().trim_end_matches('"')), &quoted[end + 1..]))
}

impl Section<'_> {
    /// Whether the `;` between `before` and `after` begins a comment. People also put `;` between
    /// moves, so a comment must stand apart and begin with words.
    fn begins_comment(&mut self, before: &str, after: &str) -> bool {
        if !self.is_tagged || self.semicolons_separate || !before.ends_with(char::is_whitespace) {
            return false;
        }
        let until =
            |ends: &[char]| prose::TextLine::new(after.split(ends).next().unwrap_or_default());
        let is_comment = until(&[';', '{', '\n']).has_words || until(&['\n']).first.is_none();
        self.semicolons_separate = !is_comment;
        is_comment
    }

    /// The text after the side line that `text` begins with, if it begins with one.
    fn skip_side_line<'t>(&mut self, text: &'t str) -> Option<&'t str> {
        if self.has_open_side_line
            || !text.starts_with(['(', '['])
            || !side_line::begins(&self.body, text, self.is_tagged)
        {
            return None;
        }
        let Some(after) = side_line::skip(text) else {
            self.has_open_side_line = true;
            return None;
        };
        self.body.truncate(self.body.trim_end().len());
        self.body.push(' ');
        Some(after)
    }

    fn read(self, records: &mut Vec<Record>, lone_square: &mut Option<Square>) {
        let [_, _, fen, variant, _] = self.tags;
        let first = records.len();
        if fen.is_some() {
            records.push(Record::new(Err(ReadFault::Fen)));
        } else if variant.is_some_and(|name| name.to_ascii_lowercase().contains("anti")) {
            records.push(Record::new(Err(ReadFault::Anti)));
        } else {
            lines::read(&self.body, records, lone_square);
        }
        if records.len() == first
            && let Some(last) = records.last_mut()
        {
            last.refuse_if_continued_in(&self.body);
        }
        self.describe(records.get_mut(first));
    }

    /// Gives the record the players' names and the number of dealt moves from the tags.
    fn describe(&self, record: Option<&mut Record>) {
        let Some(record) = record else { return };
        let [dark, light, _, variant, dealt] = self.tags;
        let is_xot = variant.is_some_and(|name| name.to_ascii_lowercase().contains("xot"));
        let dealt = dealt.and_then(|count| count.parse().ok());
        record.name_players([dark, light]);
        record.deal(dealt.unwrap_or(if is_xot { XOT_MOVES } else { 0 }));
    }
}
