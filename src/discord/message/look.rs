//! A board as its readers need it: a picture, words, or letters.

use itertools::Itertools;

use super::{
    body::{File, Message},
    words::sentences,
};
use crate::{
    club::messages::Audience,
    render::{Advice, Mark, Scene, Theme, board_png},
    reversi::{Color, Square, Squares},
    text::{Language, text},
};

/// The language of a message, and how its board is shown.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub language: Language,
    pub theme: Theme,
    /// Whether the position is also written out, for screen readers.
    in_words: bool,
}

impl Look {
    pub fn new(language: Language, audience: Audience) -> Look {
        let theme = if audience.high_contrast { Theme::HighContrast } else { Theme::Classic };
        Look { language, theme, in_words: audience.text_board }
    }

    /// The same look in another language.
    pub fn speaking(self, language: Language) -> Look {
        Look { language, ..self }
    }

    /// Adds a board. `name` should change with the scene, or clients may show a picture they have
    /// cached.
    pub fn show(self, mut message: Message, name: &str, scene: &Scene) -> Message {
        if self.in_words {
            message.text += &rows(self.language, scene);
        }
        message.with_file(File {
            name: format!("{name}.png"),
            bytes: board_png(scene, self.theme),
            alt_text: alt_text(self.language, scene),
            in_text: Some(grid(self.language, scene)),
        })
    }
}

/// The position in words, for people who cannot see the picture.
pub fn alt_text(language: Language, scene: &Scene) -> String {
    let position = scene.position;
    let side = |color| {
        let mut discs = position.discs(color);
        text!(language, "alt-discs", color, count = discs.len(), squares = discs.join(" "))
    };
    let listing = |key, is_of_kind: &dyn Fn(&Mark) -> bool| {
        let mut squares = scene.marked(is_of_kind);
        (!squares.is_empty()).then(|| text!(language, key, squares = squares.join(" ")))
    };
    let previous = scene.marked(|mark| matches!(mark, Mark::Previous { .. })).next();
    let last = scene.marked(|mark| *mark == Mark::Played).next();
    sentences([
        Some(text!(language, "alt-board")),
        Some(side(Color::Dark)),
        Some(side(Color::Light)),
        previous.map(|square| text!(language, "alt-previous-move", square)),
        last.map(|square| text!(language, "alt-last-move", square)),
        listing("alt-flipped", &Mark::shows_a_flip),
        listing("alt-marked", &|mark| *mark == Mark::Noted),
        listing("alt-avoid", &|mark| mark.advice() == Advice::Avoid),
        listing("alt-best", &|mark| mark.advice() == Advice::Best),
        numbered_line(language, scene),
        what_comes_next(language, scene),
    ])
}

/// Says that the game is over, or names the squares that are labelled. It names no more than the
/// picture does, or it could give away the answer to an exercise.
fn what_comes_next(language: Language, scene: &Scene) -> Option<String> {
    let Some(color) = scene.position.turn() else { return Some(text!(language, "alt-game-over")) };
    let mut labelled = labelled(scene);
    let has_only_advice =
        labelled.into_iter().all(|square| scene.marks[&square].advice() != Advice::Neutral);
    if has_only_advice && labelled != scene.position.legal_moves() {
        return None;
    }
    let key =
        if labelled == scene.position.legal_moves() { "alt-legal-moves" } else { "alt-labelled" };
    Some(text!(language, key, color, squares = labelled.join(" ")))
}

/// Lists in order the moves that the picture numbers, if there are any.
fn numbered_line(language: Language, scene: &Scene) -> Option<String> {
    let steps = scene.marks.iter().filter_map(|(square, mark)| match *mark {
        Mark::Step(color, number, _) => Some((number, color, square)),
        _ => None,
    });
    let steps = steps.sorted_by_key(|&(number, ..)| number);
    let moves =
        steps.map(|(_, color, square)| format!("{} {square}", language.color(color))).join(", ");
    (!moves.is_empty()).then(|| text!(language, "alt-line", moves))
}

/// The squares that the picture labels.
fn labelled(scene: &Scene) -> Squares {
    scene.marked(|mark| matches!(mark, Mark::Label(..)))
}

/// The position in words, with one line for each row. That reads aloud better than a grid of
/// letters does.
fn rows(language: Language, scene: &Scene) -> String {
    let line = |row: u8| {
        let in_row: Squares = Square::all().filter(|square| square.row() == row).collect();
        let [dark, light] =
            Color::BOTH.map(|color| (scene.position.discs(color) & in_row).join(" "));
        let key = match (dark.is_empty(), light.is_empty()) {
            (true, true) => "row-empty",
            (false, true) => "row-dark",
            (true, false) => "row-light",
            (false, false) => "row-both",
        };
        format!("\n> {}", text!(language, key, row = row + 1, dark, light))
    };
    (0..8).map(line).collect()
}

/// The position as a grid of letters, for where the bot may not attach a picture.
fn grid(language: Language, scene: &Scene) -> String {
    let mut grid = "\n```\n  a b c d e f g h".to_owned();
    for square in Square::all() {
        if square.column() == 0 {
            grid += &format!("\n{}", square.row() + 1);
        }
        grid += match scene.position.disc_at(square) {
            Some(Color::Dark) => " X",
            Some(Color::Light) => " O",
            None if labelled(scene).contains(square) => " +",
            None => " .",
        };
    }
    let are_all_legal = (labelled(scene) & !scene.position.legal_moves()).is_empty();
    let key = text!(language, "grid-key", legal = are_all_legal);
    format!("{grid}\n{key}\n```")
}
