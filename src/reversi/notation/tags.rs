//! Recognises the beginning of a PGN tag.

pub fn begins_tag(text: &str) -> bool {
    tag_opening(text).is_some()
}

/// The name in `[Black "`, and the text after it.
pub fn tag_opening(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let after_name =
        inside.trim_start_matches(|mark: char| mark.is_ascii_alphanumeric() || mark == '_');
    let name = &inside[..inside.len() - after_name.len()];
    let quoted = after_name.trim_start_matches(' ').strip_prefix('"')?;
    (!name.is_empty()).then_some((name, quoted))
}
