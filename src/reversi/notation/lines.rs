//! Sorts lines into titles, boards and moves, and finds where one game ends and the next begins.

use std::iter::Peekable;

use super::{Cause, Record, board::Marks, move_list, recorder::Recorder};
use crate::reversi::{Color, Game};

/// A line that does not continue the game starts another if it opens with this many moves.
const MOVES_THAT_OPEN_A_GAME: usize = 3;

/// The games in `text`, each with the title above it.
pub fn read(text: &str) -> Vec<Record> {
    let mut games = Games::default();
    let is_content = |line: &&str| {
        line.contains(|mark: char| !mark.is_whitespace() && !",;\"=+|#".contains(mark))
    };
    let is_ruler =
        |line: &&str| regex!(r"(?i)^\W*a\W*b\W*c\W*d\W*e\W*f\W*g\W*h\W*$").is_match(line);
    let mut lines =
        text.lines().map(str::trim).filter(is_content).filter(|line| !is_ruler(line)).peekable();
    while let Some(line) = lines.next() {
        let marks = Marks::leading(line);
        if let Some(moves) = moves_in_link(line).or_else(|| moves_after_label(line)) {
            games.moves(moves);
        } else if marks.is_row() && !is_title(line, marks.rest) {
            games.board(marks, &mut lines);
        } else if regex!(r"^\W*[\w-]{1,8}(/[\w-]{1,8}){7}\b").is_match(line)
            && line.contains(['p', 'P'])
        {
            games.begin(Err(Cause::Fen));
        } else if is_title(line, line) {
            games.title.get_or_insert(line);
        } else {
            games.moves(line);
        }
    }
    games.finish()
}

/// A title has an ordinary word in it. A line that reads on like a game is a game with a slip.
fn is_title(line: &str, after_marks: &str) -> bool {
    if after_marks.len() < line.len() {
        // Marks with words after them are a decorated heading unless they make a whole board.
        return line.len() - after_marks.len() < 60
            && first_word(after_marks).is_some_and(|word| word.parse::<Color>().is_err());
    }
    let like_a_game = regex!(r"(?i)^[\W\d]*([a-h][1-8][\W\d]*){2}|([a-h][1-8][\W\d]*){3}");
    let is_date = regex!(r"^\W*\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\W*$").is_match(line);
    is_date
        || (first_word(line).is_some() && !like_a_game.is_match(line) && !holds_an_opening(line))
}

/// Whether the squares among a line's words are the first moves of a game, which is no accident.
fn holds_an_opening(line: &str) -> bool {
    let mut game = Game::default();
    let squares =
        regex!(r"(?i)[a-h][1-8]").find_iter(line).filter_map(|found| found.as_str().parse().ok());
    squares.take(2).filter(|&square| game.play(square).is_ok()).count() == 2
}

fn first_word(line: &str) -> Option<&str> {
    let is_passes = |word: &str| regex!(r"(?i)^(pass|pa|ps)+[a-h]?$").is_match(word);
    line.split(|mark: char| !mark.is_alphabetic()).find(|word| word.len() >= 3 && !is_passes(word))
}

/// The longest run of moves in a link's address. The link is never fetched.
fn moves_in_link(line: &str) -> Option<&str> {
    let link = regex!(r"https?://[^\s>)]+").find(line)?.as_str();
    let is_moves =
        |part: &&str| regex!(r"(?i)^[a-h][1-8]([a-h][1-8]|pass|pa|ps|--|[-_+,])*$").is_match(part);
    link.split(['/', '?', '&', '=', '#']).filter(is_moves).max_by_key(|part| part.len())
}

/// The moves of `Moves: f5d6c3`.
fn moves_after_label(line: &str) -> Option<&str> {
    let (label, moves) = line.split_once(": ")?;
    let opens_a_game = regex!(r"(?i)^\W*(1\W+)?(d3|c4|f5|e6)[\W\d]*[a-h][1-8]").is_match(moves);
    (opens_a_game && is_title(label, label)).then_some(moves)
}

#[derive(Default)]
struct Games<'a> {
    /// The last is the game being read.
    games: Vec<(Option<&'a str>, Result<Recorder, Cause>)>,
    /// Words seen since the last moves: the next game's title, a closing remark, or a slip.
    title: Option<&'a str>,
}

impl<'a> Games<'a> {
    fn begin(&mut self, game: Result<Recorder, Cause>) {
        self.games.push((self.title.take(), game));
    }

    fn board(&mut self, mut marks: Marks<'a>, lines: &mut Peekable<impl Iterator<Item = &'a str>>) {
        let next_is_short_row =
            lines.peek().is_some_and(|line| Marks::leading(line).is_row() && line.len() < 60);
        if marks.is_rule() && !next_is_short_row {
            return;
        }
        while marks.wants_more() {
            let Some(line) = lines.next() else { break };
            marks.extend(Marks::leading(line));
        }
        self.begin(marks.finish().and_then(|(recorder, moves)| continued(recorder, moves)));
    }

    fn moves(&mut self, line: &str) {
        let mut fresh = Recorder::default();
        let alone = move_list::read(line, &mut fresh);
        let opens_a_game = fresh.next_number() > MOVES_THAT_OPEN_A_GAME;
        let Some((_, current)) = self.games.last_mut() else {
            if alone.is_err() || fresh.next_number() > 1 {
                self.begin(alone.map(|()| fresh));
            }
            return;
        };
        let carried_on = current.clone().and_then(|recorder| match self.title {
            Some(words) => Err(slip(&recorder, words)),
            None => continued(recorder, line),
        });
        if carried_on.is_err() && opens_a_game {
            self.begin(alone.map(|()| fresh));
        } else {
            *current = carried_on;
            self.title = None;
        }
    }

    fn finish(mut self) -> Vec<Record> {
        // A closing remark is harmless unless it could hold a move.
        if let Some(words) = self.title.filter(|words| regex!(r"(?i)\b[a-h][1-8]").is_match(words))
            && let Some((_, last)) = self.games.last_mut()
        {
            *last = last.clone().and_then(|recorder| continued(recorder, words));
        }
        let records = self.games.into_iter().map(|(title, game)| Record {
            title: title.map(str::to_owned),
            game: game.map(|recorder| recorder.game).map_err(Into::into),
        });
        records.collect()
    }
}

fn continued(mut recorder: Recorder, line: &str) -> Result<Recorder, Cause> {
    move_list::read(line, &mut recorder)?;
    Ok(recorder)
}

fn slip(recorder: &Recorder, line: &str) -> Cause {
    Cause::no_square(recorder.next_number(), first_word(line).unwrap_or(line))
}
