//! `outflank show`: prints a game's position, or draws it.

use std::io::Write;

use serde_json::json;

use crate::{
    cli::{input::GameArgs, terminal},
    reversi::{Color, Game},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also write a picture: a .png of the board, or a .gif of the whole game
    #[cfg(feature = "bot")]
    #[arg(long, value_name = "FILE")]
    image: Option<std::path::PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (game, _) = args.game.read()?;
    #[cfg(feature = "bot")]
    if let Some(path) = &args.image {
        write_image(&game, path)?;
    }
    let text = if args.json {
        json(&game).to_string()
    } else {
        terminal::board(&game) + &terminal::status(&game)
    };
    Ok(writeln!(anstream::stdout(), "{text}")?)
}

fn json(game: &Game) -> serde_json::Value {
    let position = game.position();
    json!({
        "board": position.board_text(),
        "turn": position.turn().map(Color::key),
        "legal": position.legal_moves().map(|square| square.to_string()).collect::<Vec<_>>(),
        "transcript": game.transcript(),
        "score": position.score().map(|score| json!({"dark": score.of(Color::Dark), "light": score.of(Color::Light)})),
    })
}

#[cfg(feature = "bot")]
fn write_image(game: &Game, path: &std::path::Path) -> anyhow::Result<()> {
    use anyhow::Context;

    use crate::render;

    let bytes = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => render::game_png(game),
        Some("gif") => render::game_gif(game),
        _ => anyhow::bail!("the picture's name must end in .png or .gif"),
    };
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
