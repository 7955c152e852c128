//! How the rules' and the engine's enums are stored.

use crate::{db::stored_names, engine::Level, reversi::Color};

stored_names!(Color { "dark" => [Color::Dark], "light" => [Color::Light] });

stored_names!(Level {
    "Beginner" => [Level::Beginner],
    "Easy" => [Level::Easy],
    "Medium" => [Level::Medium],
    "Hard" => [Level::Hard],
    "Expert" => [Level::Expert],
    "Master" => [Level::Master],
});
