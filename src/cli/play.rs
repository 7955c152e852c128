//! `outflank play`: a game against the engine in the terminal.

use std::io::{BufRead, Write, stdin};

use super::terminal;
use crate::{
    engine::{Cancel, Engine, Level},
    reversi::{Color, Game, ParseColorError, Turn},
};

const HOW_TO_PLAY: &str = "Type a square marked +, such as d3. You can also type undo or quit.";

#[derive(clap::Args)]
pub struct Args {
    /// Beginner, Easy, Medium, Hard, Expert or Master
    #[arg(long, default_value = "Easy")]
    level: Level,
    /// Your colour: Dark (who moves first), Light or Random
    #[arg(long, default_value = "Dark", value_parser = color_or_random)]
    color: Color,
}

fn color_or_random(text: &str) -> Result<Color, ParseColorError> {
    if text.trim().eq_ignore_ascii_case("random") {
        Ok(Color::BOTH[fastrand::usize(..2)])
    } else {
        text.parse()
    }
}

pub fn run(&Args { level, color: you }: &Args) -> anyhow::Result<()> {
    let mut out = anstream::stdout();
    let mut lines = stdin().lock().split(b'\n');
    let mut game = Game::default();
    let mut engine = Engine::new();
    let seed = fastrand::u64(..);
    let mut shown = None;
    writeln!(out, "You are {you}, against {level}. {HOW_TO_PLAY}")?;
    while let Some(color) = game.position().turn() {
        if color != you {
            if let Some(square) =
                engine.choose_move(game.position(), level, seed, &Cancel::default())
            {
                writeln!(out, "{}", narrate(game.play(square)?))?;
            }
            continue;
        }
        if shown != Some(game.position()) {
            shown = Some(game.position());
            writeln!(out, "\n{}{}", terminal::board(&game), terminal::status(&game))?;
        }
        write!(out, "> ")?;
        out.flush()?;
        let Some(line) = lines.next().transpose()? else { break };
        match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
            "quit" | "q" | "exit" | "resign" => break,
            typed => writeln!(out, "{}", obey(typed, you, &mut game))?,
        }
    }
    if game.position().score().is_some() {
        writeln!(out, "\n{}{}", terminal::board(&game), terminal::status(&game))?;
    }
    if !game.moves().is_empty() {
        writeln!(out, "\nMoves: {}", game.transcript())?;
    }
    Ok(())
}

/// Does what was typed, and says what happened.
fn obey(typed: &str, you: Color, game: &mut Game) -> String {
    match typed {
        "" | "help" | "?" => HOW_TO_PLAY.to_owned(),
        "pass" => "You have a move, so you cannot pass.".to_owned(),
        "undo" | "u" => match game.before_last_move_of(you) {
            Some(earlier) => {
                *game = earlier;
                "Taken back.".to_owned()
            }
            None => "You have no move to take back.".to_owned(),
        },
        _ => match typed.parse() {
            Ok(square) => game.play(square).map_or_else(|why| format!("{square} {why}."), narrate),
            Err(why) => format!("That is not a square: {why}."),
        },
    }
}

fn narrate(turn: Turn) -> String {
    let Turn { color, square, .. } = turn;
    let pass = if turn.forces_pass() {
        format!(" {} has no move and passes.", !color)
    } else {
        String::new()
    };
    format!("{color} plays {square}, flipping {}.{pass}", turn.flipped().len())
}
