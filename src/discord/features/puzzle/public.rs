//! What everyone sees of the day's puzzle: its post in a channel, and a result that is shared.

use itertools::Itertools;

use super::view::{heading, to_play};
use crate::{
    club::{
        UserId,
        puzzle::{
            PuzzleKind,
            actions::{
                posts::{Post, Yesterday},
                solves::{Shared, Solver},
            },
            store::daily,
        },
    },
    discord::message::{
        Button, ButtonId, Look, Message,
        results::caption,
        words::{disc, dotted, lines, people, sentences},
    },
    render::{Advice, Scene},
    text::{Language, text},
};

/// Solvers are listed by their number of tries. Those who took this many or more share one line.
const MOST_TRIES: u32 = 4;
const NAMES_A_LINE: usize = 8;
/// A shared result has a red square for each wrong try, up to this many. More are written as a
/// number.
const MOST_RED_SQUARES: u32 = 9;

/// Words a server's post of the day's puzzle. Once the day is over, it shows the answer.
pub fn post(Post { day, solution, solvers, yesterday, is_over, .. }: &Post, look: Look) -> Message {
    let language = look.language;
    let kind = PuzzleKind::Daily(*day);
    let position = solution.start();
    let title = dotted([heading(language, kind), to_play(language, position, kind)].map(Some));
    let scene = Scene::new(position);
    let (task, scene) = match solution.moves().first() {
        Some(&square) if *is_over => {
            let moves = solution
                .turns()
                .map(|turn| format!("{} {}", disc(turn.color), turn.square))
                .join(" ");
            let result = caption(language, solution);
            let answer = text!(language, "post-answer", square, moves, result);
            (answer, scene.advising(square, Advice::Best))
        }
        _ => (text!(language, "post-task"), scene.with_legal_moves()),
    };
    let by_tries =
        solvers.chunk_by(|one, other| one.tries.min(MOST_TRIES) == other.tries.min(MOST_TRIES));
    let solved = by_tries.map(|alike| solvers_line(language, alike));
    // Once a post's own day is over, its "yesterday" would be the wrong day.
    let opening =
        yesterday.as_ref().filter(|_| !is_over).map(|yesterday| result_of(language, yesterday));
    let text =
        lines([opening].into_iter().chain([title, task].into_iter().chain(solved).map(Some)));
    let name = format!("daily-{}{}", daily::number(*day), if *is_over { "-answer" } else { "" });
    let message = look.show(Message::public(text), &name, &scene);
    if *is_over {
        return message;
    }
    message.buttons([solve_button(language)])
}

fn solve_button(language: Language) -> Button {
    Button::new(text!(language, "button-solve"), ButtonId::SolveDaily).success()
}

/// Says who did best at the puzzle before, and how long the server's streak is.
fn result_of(language: Language, Yesterday { best, streak }: &Yesterday) -> String {
    let Some(first) = best.first() else { return text!(language, "post-nobody-yesterday") };
    sentences([
        Some(text!(language, "post-yesterday", tries = first.tries, names = names(language, best))),
        Some(text!(language, "post-server-streak", days = *streak)),
    ])
}

fn names(language: Language, solvers: &[Solver]) -> String {
    let names = people(language, solvers.iter().take(NAMES_A_LINE).map(|solver| &solver.person));
    match solvers.len().saturating_sub(NAMES_A_LINE) {
        0 => names,
        more => text!(language, "post-names-and-more", names, more),
    }
}

/// Names solvers who took the same number of tries.
fn solvers_line(language: Language, alike: &[Solver]) -> String {
    let tries = alike[0].tries.min(MOST_TRIES);
    let key = if tries < MOST_TRIES { "post-solvers" } else { "post-solvers-more-tries" };
    text!(language, key, tries, names = names(language, alike))
}

pub fn shared(
    language: Language,
    player: UserId,
    Shared { day, tries, streak }: Shared,
) -> Message {
    let wrong = tries - 1;
    let squares = match wrong {
        ..=MOST_RED_SQUARES => format!("{}🟩", "🟥".repeat(wrong as usize)),
        _ => format!("🟥×{wrong} 🟩"),
    };
    let number = daily::number(day);
    Message::public(text!(language, "puzzle-shared", player, number, squares, days = streak))
        .buttons([solve_button(language)])
}
