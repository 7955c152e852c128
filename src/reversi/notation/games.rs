//! Finds where one game ends and the next begins, among titles and remarks.

use super::{
    MAX_GAMES, ReadFault, Record, move_list,
    prose::{self, TextLine},
    record::caption,
    recorder::Recorder,
    tokens::{TokenKind, tokens},
};
use crate::reversi::{Position, Square};

/// Gathers lines into records.
pub struct Games<'a> {
    records: &'a mut Vec<Record>,
    current: Option<Current>,
    /// The first line of words since the last move, which heads the next game.
    title: Option<String>,
    /// The last square named in a line of words. If the next square is a legal reply to it, it was
    /// a game's first move.
    lone_square: &'a mut Option<Square>,
}

/// The game being read. What follows its last move is judged by what comes after that.
struct Current {
    title: Option<String>,
    game: Result<Recorder, ReadFault>,
    /// Whether it is a row of a table, so that the next row is another game even if it is damaged.
    is_row: bool,
    /// The fault to report if the moves go on, because something was skipped.
    if_moves_follow: Option<ReadFault>,
    /// The fault to report if the text ends here, because something looked like a move and heads no
    /// other game.
    if_text_ends: Option<ReadFault>,
    /// The fault to report unless the numbering goes on, because a comment held a playable square.
    unless_numbered: Option<ReadFault>,
}

impl<'a> Games<'a> {
    pub fn new(records: &'a mut Vec<Record>, lone_square: &'a mut Option<Square>) -> Games<'a> {
        Games { records, current: None, title: None, lone_square }
    }

    pub fn is_empty(&self) -> bool {
        self.current.is_none()
    }

    pub fn is_full(&self) -> bool {
        self.records.len() > MAX_GAMES
    }

    /// Starts a game, and plays `moves` in it.
    pub fn begin(&mut self, mut game: Result<Recorder, ReadFault>, moves: &str) {
        self.close();
        let mut if_moves_follow = None;
        if let Ok(recorder) = &mut game {
            match move_list::read(moves, recorder) {
                Ok(remark) => if_moves_follow = remark.map(|remark| recorder.no_square(remark)),
                Err(cause) => game = Err(cause),
            }
        }
        let title = self.title.take();
        *self.lone_square = None;
        self.current = Some(Current {
            title,
            game,
            is_row: false,
            if_moves_follow,
            if_text_ends: None,
            unless_numbered: None,
        });
    }

    /// Takes a line of moves, of words, or of both.
    pub fn text(&mut self, text: &str) {
        let line = TextLine::new(text);
        let goes_on = line.first.and(self.position()).is_some_and(|position| {
            let mut squares = tokens(text).filter_map(|token| token.square());
            squares.try_fold(position, Position::play).is_ok()
        });
        let pair = self.lone_square.and_then(|at| Some((at, prose::all_squares(text).next()?)));
        if goes_on {
            self.carry_on(text, &line);
        } else if let Some((opener, _)) = pair.filter(|&pair| prose::is_opening(pair)) {
            let mut recorder = Recorder::default();
            self.begin(recorder.place(opener).map(|()| recorder), text);
        } else if let Some(moves) = self.damaged_row(text, &line) {
            self.guard(text);
            let mut recorder = Recorder::default();
            self.begin(move_list::read_all(moves, &mut recorder).map(|()| recorder), "");
            self.mark_row(true);
        } else if line.first.is_none() {
            self.no_moves(text, &line);
        } else if let Some(moves) = self.opening(text, &line) {
            let caption = &text[..text.len() - moves.len()];
            self.guard(caption);
            self.begin(Ok(Recorder::default()), moves);
            self.mark_row(prose::ends_field(caption) && prose::begins_run(moves));
        } else if line.has_words && !line.has_run && !prose::holds_an_opening(text) {
            self.words(text);
        } else if self.is_empty() {
            self.begin(Ok(Recorder::default()), text);
        } else {
            self.carry_on(text, &line);
        }
    }

    /// Takes a comment, and notes a doubt if it names a square that could be the next move.
    pub fn comment(&mut self, text: &str) {
        if let Some(Current { game: Ok(recorder), unless_numbered: doubt @ None, .. }) =
            &mut self.current
        {
            let word = prose::playable_word(text, recorder.game.position());
            *doubt = word.map(|word| recorder.no_square(word));
        }
    }

    pub fn finish(mut self) {
        if let Some(current) = &mut self.current {
            let fault = current.if_text_ends.take();
            current.fail(fault);
        }
        self.close();
    }

    fn close(&mut self) {
        if let Some(mut current) = self.current.take() {
            let fault = current.unless_numbered.take();
            current.fail(fault);
            let record = Record::new(current.game.map(|recorder| recorder.game));
            self.records.push(Record { title: current.title, ..record });
        }
    }

    fn position(&self) -> Option<Position> {
        Some(self.current.as_ref()?.game.as_ref().ok()?.game.position())
    }

    /// The part of a line that starts a new game.
    fn opening<'t>(&self, text: &'t str, line: &TextLine<'t>) -> Option<&'t str> {
        let is_first = tokens(text)
            .find(|token| token.kind != TokenKind::Label)
            .is_some_and(|token| token.text == "1");
        let is_lone_move = line.squares == 1
            && !line.has_words
            && line.first.is_some_and(|square| Position::START.play(square).is_ok());
        let Some(moves) = line.opening else {
            return (is_first && is_lone_move).then_some(text);
        };
        // With nothing else to mark a new game, two moves could be a slip in the old one.
        let is_marked = is_first
            || self.is_empty()
            || self.title.is_some()
            || self.follows_row()
            || self.position().is_some_and(|position| position.turn().is_none());
        let squares = tokens(moves).filter_map(|token| token.square()).take(prose::RUN);
        let legal = squares.scan(Position::START, |position, square| {
            position.play(square).map(|after| *position = after).ok()
        });
        (is_marked || legal.count() == prose::RUN).then_some(moves)
    }

    fn mark_row(&mut self, is_row: bool) {
        if let Some(current) = &mut self.current {
            current.is_row = is_row;
        }
    }

    fn follows_row(&self) -> bool {
        self.current.as_ref().is_some_and(|current| current.is_row)
    }

    /// If the line is a table's row in which no game opens, the field that has the most squares.
    fn damaged_row<'t>(&self, text: &'t str, line: &TextLine<'t>) -> Option<&'t str> {
        let is_damaged =
            self.follows_row() && line.opening.is_none() && text.contains(prose::DELIMITERS);
        if !is_damaged {
            return None;
        }
        let count = |field: &&str| prose::all_squares(field).count();
        let field = text.split(prose::DELIMITERS).max_by_key(count);
        field.filter(|field| count(field) >= 2)
    }

    /// Plays a line's moves in the current game.
    fn carry_on(&mut self, text: &str, line: &TextLine<'_>) {
        let Some(current) = &mut self.current else { return };
        self.title = None;
        *self.lone_square = None;
        let Ok(recorder) = &mut current.game else { return };
        let start = tokens(text).next();
        let is_numbered =
            start.is_some_and(|token| move_list::fits_count(token, recorder.next_number()));
        let mut doubt = current.unless_numbered.take();
        if is_numbered {
            doubt = None;
        }
        let fault = current.if_moves_follow.take().or(doubt).or_else(|| {
            // `d3 was better` is a remark about a move, and not the move.
            let may_be_prose =
                line.squares == 1 && start.is_some_and(|token| token.square().is_some());
            match move_list::read(text, recorder) {
                Ok(Some(remark)) if may_be_prose => Some(recorder.no_square(remark)),
                Ok(remark) => {
                    current.if_moves_follow = remark.map(|remark| recorder.no_square(remark));
                    None
                }
                Err(cause) => Some(cause),
            }
        });
        current.fail(fault);
    }

    /// Takes a line with no square in it: a title, a remark, a pass, a result or a slip.
    fn no_moves(&mut self, text: &str, line: &TextLine<'_>) {
        if prose::holds_an_opening(text) {
            // The moves are joined to a word.
            let word = tokens(text).find(|token| token.kind == TokenKind::Word);
            self.begin(Err(ReadFault::no_square(1, word.map_or(text, |word| word.text))), "");
        } else if line.has_words {
            self.words(text);
        } else if !self.is_empty() {
            self.note(text);
        } else if tokens(text)
            .next()
            .is_some_and(|token| token.kind == TokenKind::Slip && token.text == text)
        {
            self.begin(Ok(Recorder::default()), text);
        } else if self.title.is_none() && tokens(text).next().is_some() {
            self.title = caption(text);
        }
    }

    fn words(&mut self, text: &str) {
        self.guard(text);
        self.note(text);
        *self.lone_square = prose::all_squares(text).next_back().or(*self.lone_square);
        if self.title.is_none() {
            self.title = caption(text);
        }
    }

    /// Fails the current game if words that are about to be skipped could hold its next move.
    fn guard(&mut self, words: &str) {
        if let Some(current) = &mut self.current
            && let Ok(recorder) = &current.game
            && let Some(word) = prose::playable_word(words, recorder.game.position())
        {
            let fault = current.if_moves_follow.take().unwrap_or_else(|| recorder.no_square(word));
            current.fail(Some(fault));
        }
    }

    /// Notes what a line that plays no move would mean for the current game.
    fn note(&mut self, text: &str) {
        let Some(Current {
            game: Ok(recorder), if_moves_follow, if_text_ends: fault @ None, ..
        }) = &mut self.current
        else {
            return;
        };
        match move_list::read(text, recorder) {
            Ok(Some(remark)) if if_moves_follow.is_none() => {
                *if_moves_follow = Some(recorder.no_square(remark));
            }
            Ok(_) => {}
            Err(cause) => {
                if_moves_follow.get_or_insert_with(|| cause.clone());
                *fault = (!prose::is_remark(text, recorder.game.position())).then_some(cause);
            }
        }
    }
}

impl Current {
    /// Marks the game as unreadable if there is a fault, unless it has an earlier one.
    fn fail(&mut self, fault: Option<ReadFault>) {
        if let Some(cause) = fault
            && self.game.is_ok()
        {
            self.game = Err(cause);
        }
    }
}
