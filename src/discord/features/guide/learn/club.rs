//! The second set of lessons. A right answer stays on the board, with the line that it begins.

use super::part;
use crate::{
    club::Outcome,
    discord::{
        interaction::Interaction,
        message::{Button, ButtonId, Look, MOST_ROWS, Message, Shortcut, words::lines},
        shared::values::line_in_words,
    },
    guide::lessons::{CLUB_LESSONS, ClubLesson},
    render::{Advice, Scene},
    reversi::Square,
    text::{Language, text},
};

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

/// Shows lesson `index`, with the result of the move that was `tried` in it.
pub fn view(index: usize, tried: Option<Square>, look: Look) -> Message {
    let language = look.language;
    let Some(lesson) = CLUB_LESSONS.get(index) else { return finished(language) };
    let heading = text!(
        language,
        "learn-heading",
        number = index + 1,
        lessons = CLUB_LESSONS.len(),
        title = part(language, lesson.key, "title")
    );
    let result = tried.and_then(|square| Some((square, lesson.lead_after(square)?)));
    if let Some((square, lead @ 1..)) = result {
        return answered(heading, index, lesson, (square, lead), look);
    }
    let correction = result
        .map(|(square, lead)| text!(language, "learn-loses", square, discs = lead.unsigned_abs()));
    let reply = result.and_then(|(square, _)| lesson.reply_to(square));
    let text = lines([
        Some(heading),
        Some(part(language, lesson.key, "task")),
        correction.map(|correction| format!("\n{correction}")),
        reply.map(|reply| text!(language, "learn-reply", square = reply.square)),
    ]);
    let position = lesson.position();
    let choice = |square| Button::for_move(square, ButtonId::ClubLesson(index, Some(square)));
    let skip = Button::new(text!(language, "button-skip"), ButtonId::ClubLesson(index + 1, None));
    let mut scene = Scene::new(position).with_legal_moves();
    let mut name = format!("club-lesson-{index}");
    if let Some((square, _)) = result {
        scene = scene.advising(square, Advice::Avoid).with_line(reply.as_slice());
        name = format!("{name}-{square}");
    }
    look.show(Message::private(text), &name, &scene)
        .moves(language, position.legal_moves(), MOST_ROWS - 1, choice)
        .buttons([skip])
}

/// Shows a lesson's right answer, which wins by `lead` discs.
fn answered(
    heading: String,
    index: usize,
    lesson: &ClubLesson,
    (square, lead): (Square, i8),
    look: Look,
) -> Message {
    let language = look.language;
    let line = lesson.line();
    let moral = part(language, lesson.key, "moral");
    let text = [
        heading,
        text!(language, "learn-wins", square, discs = lead.unsigned_abs(), moral),
        text!(language, "line-best", moves = line_in_words(&line)),
    ];
    let next = Button::new(text!(language, "button-next"), ButtonId::ClubLesson(index + 1, None));
    let scene = Scene::new(lesson.position()).advising(square, Advice::Best).with_line(&line);
    look.show(Message::private(lines(text.map(Some))), &format!("club-answer-{index}"), &scene)
        .buttons([next.success()])
}

fn finished(language: Language) -> Message {
    Message::private(text!(language, "learn-club-finished")).buttons(
        [Shortcut::Play, Shortcut::Puzzle].map(|shortcut| Button::running(language, shortcut)),
    )
}
