//! `outflank review`: grades every move of a game.

use std::io::Write;

use anyhow::Context;
use serde_json::json;

use super::{explore, input::GameArgs, terminal};
use crate::{
    engine::{Cancel, Engine, Graded, Prospect, Review, Thoroughness},
    reversi::Color,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Look further ahead, and be exact from 26 empty squares instead of 24
    #[arg(long)]
    deep: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (game, dealt) = args.game.read()?;
    let mut review = Review::new(game, dealt);
    grade(&mut review, if args.deep { Thoroughness::Deep } else { Thoroughness::Plain })?;
    let text = if args.json {
        json(&review).to_string()
    } else if review.game.moves().is_empty() {
        explore::table(&review.game)?
    } else {
        table(&review) + &summary(&review)
    };
    Ok(writeln!(anstream::stdout(), "{text}")?)
}

fn grade(review: &mut Review, thoroughness: Thoroughness) -> anyhow::Result<()> {
    let mut engine = Engine::new();
    let progress = indicatif::ProgressBar::new(review.length() as u64);
    while let Some(turn) = review.next_to_grade() {
        let assessment =
            engine.assess(turn, review.assessments.last(), thoroughness, &Cancel::default());
        review.assessments.push(assessment.context("the review was cancelled")?);
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(())
}

fn json(review: &Review) -> serde_json::Value {
    let entry = |Graded { turn, grade, assessment, .. }| {
        json!({
            "move": turn.square, "color": turn.color, "best": grade.best, "value": grade.value, "loss": grade.loss,
            "exact": grade.exact, "book": assessment.is_book, "line": terminal::joined(&assessment.line, ""),
        })
    };
    let mut json = json!({"moves": review.graded().into_iter().map(entry).collect::<Vec<_>>()});
    if review.dealt > 0 {
        json["dealt"] = review.dealt.into();
    }
    json
}

fn table(review: &Review) -> String {
    let mut text = " #  side   move  best  value  loss\n".to_owned();
    let graded = review.graded();
    for Graded { number, turn, grade, assessment } in &graded {
        let value = terminal::value(grade.value.into(), grade.exact);
        let loss = if grade.loss > 0 { format!("{:>6}", grade.loss) } else { String::new() };
        let loss = if grade.loss > 0 && assessment.is_book { loss + "  book" } else { loss };
        text += &format!(
            "{number:>2}  {:<5}  {}    {}    {value:>5}{loss}\n",
            turn.color, turn.square, grade.best
        );
    }
    if review.dealt > 0 {
        text += &format!("The opening was dealt up to move {}, and is not graded.\n", review.dealt);
    }
    let [dark, light] = Color::BOTH.map(|color| {
        let own = graded.iter().filter(|graded| graded.turn.color == color);
        own.map(|graded| u32::from(graded.grade.loss)).sum::<u32>()
    });
    text + &format!(
        "Discs lost: Dark {dark}, Light {light}.\nA value is the mover's final lead after the best move; ~ marks an estimate."
    )
}

fn summary(review: &Review) -> String {
    let [dark, light] = Color::BOTH
        .map(|color| review.accuracy(color).map_or("-".into(), |percent| format!("{percent}%")));
    let mut text = format!("\nAccuracy: Dark {dark}, Light {light}.");
    let deciding = review.deciding_move().map(|graded| graded.number);
    for graded @ Graded { number, turn, grade, assessment } in review.key_moves() {
        let effect = match graded.standings() {
            [_, Prospect::Losing] if deciding == Some(number) => ", and lost the game",
            _ if !graded.changed_the_result() => "",
            [Prospect::Winning, _] => ", and gave away the win",
            _ => ", and gave away the draw",
        };
        let [best, played] = [grade.value.into(), graded.value_played()]
            .map(|lead| terminal::value(lead, grade.exact));
        text += &format!(
            "\nMove {number}: {} went from {best} to {played} with {}{effect}. Best line: {}",
            turn.color,
            turn.square,
            terminal::joined(&assessment.line, " ")
        );
    }
    text
}
