use std::io::{Write, stdout};

use anyhow::Context;
use serde_json::json;

use super::input::GameArgs;
use crate::{
    engine::{Cancel, Grade, grade},
    reversi::{Color, Turn},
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
    let game = args.game.read()?;
    let progress = indicatif::ProgressBar::new(game.moves().len() as u64);
    let graded =
        progress.wrap_iter(game.turns()).map(|turn| Some((turn, grade(turn, &Cancel::default())?)));
    let graded: Vec<_> = graded.collect::<Option<_>>().context("the review was cancelled")?;
    progress.finish_and_clear();
    let text = if args.json { json(&graded).to_string() } else { table(&graded) };
    Ok(writeln!(stdout(), "{text}")?)
}

fn json(graded: &[(Turn, Grade)]) -> serde_json::Value {
    let entry = |(turn, grade): &(Turn, Grade)| json!({"move": turn.square, "color": turn.color, "best": grade.best, "value": grade.value, "loss": grade.loss, "exact": grade.exact});
    json!({"moves": graded.iter().map(entry).collect::<Vec<_>>()})
}

fn table(graded: &[(Turn, Grade)]) -> String {
    let mut text = " #  side   move  best  value  loss\n".to_owned();
    for (number, (turn, grade)) in (1..).zip(graded) {
        let value = format!("{}{:+}", if grade.exact { "" } else { "~" }, grade.value);
        let loss = if grade.loss > 0 { format!("{:>6}", grade.loss) } else { String::new() };
        text += &format!(
            "{number:>2}  {:<5}  {}    {}    {value:>5}{loss}\n",
            turn.color, turn.square, grade.best
        );
    }
    let [dark, light] = Color::BOTH.map(|color| {
        graded
            .iter()
            .filter(|(turn, _)| turn.color == color)
            .map(|(_, grade)| u32::from(grade.loss))
            .sum::<u32>()
    });
    text + &format!(
        "Discs lost: Dark {dark}, Light {light}.\nA value is the mover's final lead after the best move; ~ marks an estimate."
    )
}
