use super::{picture::Look, words::by_name};
use crate::{
    discord::{
        action::Action,
        message::{Button, Message},
    },
    guide::lessons::LESSONS,
    render::Scene,
    reversi::{Square, Turn},
};

/// Exercise `index`, with the outcome of a tap on `tried` if there was one.
pub fn lesson(index: usize, tried: Option<Square>, look: Look) -> Message {
    let index = index.min(LESSONS.len() - 1);
    let lesson = &LESSONS[index];
    let heading = format!("### {} of {}: {}", index + 1, LESSONS.len(), lesson.title);
    let name = format!("lesson-{index}");
    if let Some(turn) = tried
        .filter(|&square| lesson.is_answer(square))
        .and_then(|square| Turn::new(lesson.position(), square).ok())
    {
        let mut text =
            format!("{heading}\n✅ **Right:** {} {}", lesson.explain(turn.square), lesson.moral);
        let next = if index + 1 < LESSONS.len() {
            Button::new("Next", Action::Lesson(index + 1, None))
        } else {
            text +=
                "\n\nThat is all you need for a first game. `/strategy` has more when you want it.";
            Button::new("Play a Beginner game", Action::FirstGame)
        };
        return look
            .show(Message::private(text), &format!("{name}-done"), &Scene::after(turn))
            .buttons([next.success()]);
    }
    let correction = tried
        .map(|square| format!("\n\n❌ {} Try another.", lesson.explain(square)))
        .unwrap_or_default();
    let choice = |square: Square| {
        Button::new(square.to_string(), Action::Lesson(index, Some(square))).primary()
    };
    let scene = Scene::new(lesson.position()).with_names(lesson.choices());
    look.show(Message::private(format!("{heading}\n{}{correction}", lesson.task)), &name, &scene)
        .buttons(by_name(lesson.choices()).into_iter().map(choice))
}
