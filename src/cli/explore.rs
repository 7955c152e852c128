//! `outflank explore`: shows the value and the best line of every legal move.

use std::io::Write;

use anyhow::Context;
use serde_json::{Value, json};

use super::{input::GameArgs, terminal};
use crate::{
    engine::{Cancel, Effort, Engine, Line, ScoredMove, deserve_a_second_look},
    reversi::{Game, Opening},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (game, _) = args.game.read()?;
    let text = if args.json { json(&game)?.to_string() } else { table(&game)? };
    Ok(writeln!(anstream::stdout(), "{text}")?)
}

fn lines(game: &Game) -> anyhow::Result<Vec<Line>> {
    let mut engine = Engine::new();
    let cancel = Cancel::default();
    let quick =
        engine.lines(game.position(), Effort::HINT, &cancel).context("the search was cancelled")?;
    if !deserve_a_second_look(game.position(), &quick) {
        return Ok(quick);
    }
    Ok(engine.second_look(game.position(), &cancel).unwrap_or(quick))
}

pub fn json(game: &Game) -> anyhow::Result<Value> {
    let entry = |Line { scored, book, moves }: &Line| {
        let value = scored.value.round() as i8;
        json!({"move": scored.square, "value": value, "exact": scored.exact, "book": book, "line": terminal::joined(moves, "")})
    };
    let moves: Vec<Value> = lines(game)?.iter().map(entry).collect();
    Ok(json!({"opening": Opening::of(game).map(|opening| opening.name), "moves": moves}))
}

pub fn table(game: &Game) -> anyhow::Result<String> {
    let mut text = terminal::board(game) + &terminal::status(game);
    if let Some(opening) = Opening::of(game) {
        text += &format!("\n{} opening", opening.name);
    }
    if game.position().turn().is_none() {
        return Ok(text);
    }
    text += "\nmove  value        line\n";
    for Line { scored: ScoredMove { square, value, exact }, book, moves } in lines(game)? {
        let value = terminal::value(value.round() as i32, exact);
        let book = if book { "book" } else { "" };
        text += &format!("{square}    {value:>5}  {book:4}  {}\n", terminal::joined(&moves, " "));
    }
    Ok(text + "A value is the mover's final lead after that move; ~ marks an estimate.")
}
