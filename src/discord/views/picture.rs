//! Scenes as attachments, or as text.

use crate::{
    discord::message::{File, Message},
    model::Preferences,
    render::{Scene, Theme, board_png},
    reversi::{Color, Square, Squares},
};

/// How boards are shown to someone.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub theme: Theme,
    /// Whether the position is also written out, for screen readers.
    in_words: bool,
    pictures: bool,
}

impl From<Preferences> for Look {
    fn from(preferences: Preferences) -> Look {
        let theme = if preferences.high_contrast { Theme::HighContrast } else { Theme::Classic };
        Look { theme, in_words: preferences.text_board, pictures: true }
    }
}

impl Look {
    /// Without pictures, a board is drawn in letters.
    pub fn with_pictures(self, pictures: bool) -> Look {
        Look { pictures, ..self }
    }

    /// Adds a board. `name` should change with the scene, or clients may show a picture they have cached.
    pub fn show(self, mut message: Message, name: &str, scene: &Scene) -> Message {
        if self.in_words {
            message.text += &rows(scene);
        }
        if !self.pictures {
            message.text += &grid(scene);
            return message;
        }
        message.with_file(File {
            name: format!("{name}.png"),
            bytes: board_png(scene, self.theme),
            alt_text: scene.alt_text(),
        })
    }
}

/// A line a row, which reads aloud better than a grid of letters does.
fn rows(scene: &Scene) -> String {
    let names =
        |squares: Squares| squares.map(|square| square.to_string()).collect::<Vec<_>>().join(" ");
    let mut text = String::new();
    for row in 0..8 {
        let in_row: Squares = Square::all().filter(|square| square.row() == row).collect();
        let sides = Color::BOTH.map(|color| (color, scene.position.discs(color) & in_row));
        let sides: Vec<_> = sides
            .iter()
            .filter(|(_, discs)| !discs.is_empty())
            .map(|&(color, discs)| format!("{color} {}", names(discs)))
            .collect();
        text += &format!(
            "\n> Row {}: {}.",
            row + 1,
            if sides.is_empty() { "empty".to_owned() } else { sides.join("; ") }
        );
    }
    text
}

fn grid(scene: &Scene) -> String {
    let mut text = "\n```\n  a b c d e f g h".to_owned();
    for square in Square::all() {
        if square.column() == 0 {
            text += &format!("\n{}", square.row() + 1);
        }
        text += match scene.position.disc_at(square) {
            Some(Color::Dark) => " X",
            Some(Color::Light) => " O",
            None if scene.marks.contains_key(&square) => " +",
            None => " .",
        };
    }
    text + "\nX Dark, O Light, + legal move\n```"
}
