use super::{
    picture::Look,
    words::{by_name, count, disc, relative},
};
use crate::{
    discord::{
        action::{Action, Packed, Series},
        message::{Button, Message},
    },
    guide::puzzle::{Difficulty, Verdict},
    model::Streak,
    render::{Scene, plain_result},
    reversi::{Color, Game, Position, Square},
};

fn heading(series: Series) -> String {
    match series {
        Series::Daily(_) => "**The day's puzzle**".to_owned(),
        Series::Practice(difficulty) => format!("**{difficulty:?} puzzle**"),
    }
}

fn asking(text: &str, scene: Scene, series: Series, look: Look) -> Message {
    let position = scene.position;
    let mover = position.turn().unwrap_or(Color::Dark);
    let text = format!("{} · {} {mover} to play and win\n{text}", heading(series), disc(mover));
    let choice = |square: Square| {
        Button::new(square.to_string(), Action::Solve(series, Packed(position), Some(square)))
            .primary()
    };
    let name = format!("puzzle-{}", position.empties().len());
    look.show(Message::private(text), &name, &scene.with_legal_moves())
        .buttons(by_name(position.legal_moves()).into_iter().map(choice))
}

pub fn puzzle(position: Position, series: Series, streak: Option<Streak>, look: Look) -> Message {
    let standing = match (series, streak) {
        (Series::Daily(day), Some(streak)) if streak.last == day => {
            format!("\nYou have solved it today. {}", streak_line(streak))
        }
        (Series::Daily(day), Some(streak)) if streak.on(day) > 0 => {
            format!("\n{}", streak_line(streak))
        }
        _ => String::new(),
    };
    asking(
        &format!("Exactly one move wins. Find it, and then play the game out.{standing}"),
        Scene::new(position),
        series,
        look,
    )
}

pub fn puzzle_again(position: Position, series: Series, look: Look) -> Message {
    asking("Try another move.", Scene::new(position), series, look)
}

pub fn puzzle_verdict(
    verdict: &Verdict,
    series: Series,
    streak: Option<Streak>,
    look: Look,
) -> Message {
    let (Verdict::KeepGoing(game) | Verdict::Solved(game) | Verdict::Refuted(game)) = verdict;
    let (played, replies) = (game.moves()[0], replies(game));
    let (text, button) = match verdict {
        Verdict::KeepGoing(_) if replies.is_empty() => {
            return asking(
                &format!("✅ **{played}** keeps the win. Your opponent has to pass, so go again."),
                Scene::of(game),
                series,
                look,
            );
        }
        Verdict::KeepGoing(_) => {
            return asking(
                &format!("✅ **{played}** keeps the win. The reply: {replies}."),
                Scene::of(game),
                series,
                look,
            );
        }
        Verdict::Refuted(_) => {
            let line = if replies.is_empty() {
                "The game ends".to_owned()
            } else {
                format!("Best play goes on {replies}, and ends like this")
            };
            let text = format!("❌ **{played}** doesn't win. {line}: {}.", plain_result(game));
            (text, Button::new("Try again", Action::Solve(series, Packed(game.start()), None)))
        }
        Verdict::Solved(_) => {
            let mut text = format!("🎉 **Solved.** {}.", plain_result(game));
            if let (Series::Daily(day), Some(streak)) = (series, streak) {
                text += &format!(
                    "\n{} The next one comes {}.",
                    streak_line(streak),
                    relative(day.end())
                );
            }
            let difficulty = if let Series::Practice(difficulty) = series {
                difficulty
            } else {
                Difficulty::Medium
            };
            (text, Button::new("Another puzzle", Action::Puzzle(difficulty)))
        }
    };
    look.show(
        Message::private(format!("{}\n{text}", heading(series))),
        &format!("puzzle-{played}"),
        &Scene::of(game),
    )
    .buttons([button.success()])
}

/// The moves after the first, each with who made it.
fn replies(game: &Game) -> String {
    game.turns()
        .skip(1)
        .map(|turn| format!("{} {}", disc(turn.color), turn.square))
        .collect::<Vec<_>>()
        .join(" ")
}

fn streak_line(streak: Streak) -> String {
    format!("🔥 Streak: {} (best {}).", count(streak.days as usize, "day"), streak.best)
}
