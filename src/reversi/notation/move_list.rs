//! Moves written one after another, with or without separators, numbers, labels and a result.

use super::{
    ReadFault, prose,
    recorder::Recorder,
    tokens::{Token, TokenKind, tokens},
};

/// Plays every move of `line`, and returns the remark that follows them, if any.
///
/// A word between two moves is a fault, since it may be a move that was mistyped.
pub fn read<'a>(line: &'a str, recorder: &mut Recorder) -> Result<Option<&'a str>, ReadFault> {
    let mut has_moved = false;
    let mut run = 0;
    let mut is_labelled = false;
    let mut unread = line;
    for token in tokens(line) {
        recorder.count_brackets(token.gap);
        unread = token.after;
        match token.kind {
            TokenKind::Square(_) if recorder.is_in_brackets() => return Err(ReadFault::Variation),
            TokenKind::Square(square) => {
                recorder.place(square)?;
                run = if token.gap.is_empty() { run + 1 } else { 1 };
                has_moved = true;
                is_labelled = false;
            }
            TokenKind::Pass => recorder.pass()?,
            TokenKind::Label => is_labelled = true,
            _ if prose::is_closing_result(token) => break,
            TokenKind::Number if is_move_number(token, recorder.next_number()) => {}
            _ => {
                // Where moves are run together, the next field of a table is not one of them.
                let is_field = run >= prose::RUN && token.gap.contains(prose::DELIMITERS);
                let is_over = recorder.game.position().turn().is_none();
                let is_apart = is_field
                    || prose::after_result(token).is_some()
                    || (is_over && token.kind != TokenKind::Slip && !token.gap.is_empty())
                    || prose::reads_as_words(token, is_labelled, has_moved);
                if is_apart && !prose::may_hold_a_move(token.onward, recorder.game.position()) {
                    return Ok(Some(token.onward));
                }
                return Err(fault(token, recorder));
            }
        }
    }
    recorder.count_brackets(unread);
    Ok(None)
}

/// Plays a text that must be moves and nothing else.
pub fn read_all(text: &str, recorder: &mut Recorder) -> Result<(), ReadFault> {
    read(text, recorder)?.map_or(Ok(()), |remark| Err(recorder.no_square(remark)))
}

fn fault(token: Token<'_>, recorder: &Recorder) -> ReadFault {
    match token.text.parse::<char>() {
        Ok(column) if token.kind == TokenKind::Slip && tokens(token.after).next().is_none() => {
            ReadFault::NoRow(column.to_ascii_lowercase())
        }
        _ => recorder.no_square(token.text),
    }
}

/// Whether a number only numbers the next move. A bare number could be a move that lost its column,
/// so it has to fit the count.
fn is_move_number(token: Token<'_>, next_move: usize) -> bool {
    let before_a_move = || {
        let next = tokens(token.after).find(|next| next.kind != TokenKind::Label);
        next.is_some_and(|next| matches!(next.kind, TokenKind::Square(_) | TokenKind::Pass))
    };
    token.after.starts_with(['.', ')', ':']) || (fits_count(token, next_move) && before_a_move())
}

/// Whether a number counts moves or pairs up to `next_move`. Written passes can push it ahead.
pub fn fits_count(token: Token<'_>, next_move: usize) -> bool {
    token.text.parse().is_ok_and(|number| {
        [next_move, next_move.div_ceil(2)]
            .iter()
            .any(|&count| (count..=count + count / 4).contains(&number))
    })
}
