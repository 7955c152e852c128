//! Scenes as attachments, or as text where there can be no picture.

use crate::{
    discord::message::File,
    render::{Scene, Theme, board_png},
    reversi::{Color, Square},
};

/// `name` should differ whenever the picture does, or clients may show one that they have cached.
pub fn picture(name: &str, scene: &Scene, theme: Theme) -> File {
    File { name: format!("{name}.png"), bytes: board_png(scene, theme), alt_text: scene.alt_text() }
}

pub fn grid(scene: &Scene) -> String {
    let mut text = "```\n  a b c d e f g h".to_owned();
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
