//! `/learn`: eight lessons that teach the game, with one tap each.

pub mod club;

use crate::{
    club::Outcome,
    discord::{
        interaction::Interaction,
        message::{Button, ButtonId, Look, MOST_ROWS, Message, Shortcut, words::lines},
        shared::invocations::{Context, interaction_of},
    },
    guide::lessons::{Effect, FIRST_LESSONS, Lesson},
    render::{Advice, Scene},
    reversi::Square,
    text::{Language, text},
};

#[poise::command(slash_command)]
pub async fn learn(ctx: Context<'_>) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    begin(interaction).await
}

pub async fn begin(interaction: &Interaction) -> Outcome<()> {
    interaction.say(view(0, None, interaction.look().await?)).await;
    Ok(())
}

pub async fn turn_to(
    interaction: &Interaction,
    index: usize,
    tried: Option<Square>,
) -> Outcome<()> {
    interaction.replace(view(index, tried, interaction.look().await?)).await;
    Ok(())
}

/// Shows lesson `index`. If `tried` is its answer, it shows the next lesson under a word of praise,
/// so that each lesson takes one tap.
pub fn view(index: usize, tried: Option<Square>, look: Look) -> Message {
    let language = look.language;
    let Some((lesson, square)) = FIRST_LESSONS.get(index).zip(tried) else {
        return exercise(index, None, None, look);
    };
    if lesson.is_answer(square) {
        let effect = effect(language, lesson, square);
        let praise =
            text!(language, "learn-right", effect, moral = part(language, lesson.key, "moral"));
        exercise(index + 1, Some(praise), None, look)
    } else {
        exercise(index, None, Some(square), look)
    }
}

/// One part of a lesson's wording, such as its title or its task.
fn part(language: Language, lesson: &str, name: &str) -> String {
    text!(language, &format!("lesson-{lesson}.{name}"))
}

/// Sets lesson `index`. `praise` is for the lesson before it, and `mistake` is a wrong try at this
/// one.
fn exercise(index: usize, praise: Option<String>, mistake: Option<Square>, look: Look) -> Message {
    let language = look.language;
    let Some(lesson) = FIRST_LESSONS.get(index) else { return finished(praise, look) };
    let heading = text!(
        language,
        "learn-heading",
        number = index + 1,
        lessons = FIRST_LESSONS.len(),
        title = part(language, lesson.key, "title")
    );
    let correction = mistake
        .map(|square| text!(language, "learn-wrong", effect = effect(language, lesson, square)));
    let text = lines([
        praise,
        Some(heading),
        Some(part(language, lesson.key, "task")),
        correction.map(|correction| format!("\n{correction}")),
    ]);
    // A corner's own colour would give the answer to one of these lessons away.
    let choice = |square: Square| {
        Button::new(square.to_string(), ButtonId::Lesson(index, Some(square))).primary()
    };
    let skip = Button::new(text!(language, "button-skip"), ButtonId::Lesson(index + 1, None));
    let mut controls = vec![skip];
    // Someone who knows the game should not have to skip eight lessons to find the others.
    if index == 0 {
        controls.push(Button::running(language, Shortcut::MoreLessons));
    }
    let mut scene = Scene::new(lesson.position()).with_names(lesson.choices());
    let mut name = format!("lesson-{index}");
    if let Some(square) = mistake {
        let punishment = lesson.corner_taken_after(square);
        scene = scene.advising(square, Advice::Avoid).with_line(punishment.as_slice());
        name = format!("{name}-{square}");
    }
    look.show(Message::private(text), &name, &scene)
        .moves(language, lesson.choices(), MOST_ROWS - 1, choice)
        .buttons(controls)
}

fn finished(praise: Option<String>, look: Look) -> Message {
    let language = look.language;
    let message = Message::private(lines([praise, Some(text!(language, "learn-finished"))]));
    let last_lesson = &FIRST_LESSONS[FIRST_LESSONS.len() - 1];
    look.show(message, "lessons-done", &Scene::of(&last_lesson.answered())).buttons([
        Button::running(language, Shortcut::FirstGame).success(),
        Button::running(language, Shortcut::Strategy),
        Button::running(language, Shortcut::MoreLessons),
    ])
}

/// Says what playing on `square` does, as far as the lesson is concerned.
fn effect(language: Language, lesson: &Lesson, square: Square) -> String {
    match lesson.effect_of(square) {
        Effect::TrapsNothing => text!(language, "effect-traps-nothing", square),
        Effect::Flips(discs) => text!(language, "effect-flips", square, discs),
        Effect::Leaves(moves) => text!(language, "effect-leaves", square, moves),
        Effect::TakesCorner => text!(language, "effect-takes-corner", square),
        Effect::CanBeFlipped => text!(language, "effect-can-be-flipped", square),
        Effect::Offers(Some(corner)) => text!(language, "effect-offers-corner", square, corner),
        Effect::Offers(None) => text!(language, "effect-offers-no-corner", square),
        Effect::Frontier(discs) => text!(language, "effect-frontier", square, discs),
        Effect::LastInRegion => text!(language, "effect-last-in-region", square),
        Effect::OpensPair => text!(language, "effect-opens-pair", square),
    }
}
