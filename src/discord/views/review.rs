//! A review: its progress, its summary, and each of its moves.

use super::{
    picture::Look,
    reason::explain,
    words::{count, disc, signed},
};
use crate::{
    discord::{
        action::Action,
        message::{Button, File, Message},
    },
    guide::openings,
    model::{Analysis, Graded},
    render::{Mark, Scene, Swings, plain_result, swings_png},
    reversi::Color,
};

const BAR: usize = 12;

pub fn review(analysis: &Analysis, look: Look) -> Message {
    if !analysis.is_done() {
        let (done, total) = (analysis.grades.len(), analysis.game.moves().len() - analysis.dealt);
        let filled = BAR * done / total;
        return Message::private(format!(
            "Reviewing… {}{} {done} of {total} moves",
            "▰".repeat(filled),
            "▱".repeat(BAR - filled)
        ));
    }
    let costliest = analysis.costliest();
    let opening =
        openings::name(&analysis.game).map(|name| format!(" · {name} opening")).unwrap_or_default();
    let [dark, light] = Color::BOTH
        .map(|color| format!("{} {color} **{}**", disc(color), analysis.discs_lost(color)));
    let mut lines = vec![
        format!("**Review** · {}{opening}", plain_result(&analysis.game)),
        format!("Discs lost: {dark} · {light}"),
    ];
    lines.push(
        if costliest.is_empty() {
            "No move lost anything."
        } else {
            "**The moves that cost most**"
        }
        .to_owned(),
    );
    lines
        .extend((1..).zip(&costliest).map(|(rank, graded)| format!("{rank}. {}", verdict(graded))));
    lines.push(match exact_from(analysis) {
        Some(0) => "-# All values are exact.".to_owned(),
        Some(first) => format!(
            "-# Values are estimates up to move {}, the dashed line, and exact after it.",
            analysis.dealt + first
        ),
        None => "-# Values are estimates.".to_owned(),
    });
    lines.push("-# Discs lost adds up what each move gave away against the best one.".to_owned());
    let to =
        |label: String, number| Button::new(label, Action::Reviewed(analysis.id, Some(number)));
    let worst = (1..).zip(&costliest).map(|(rank, graded)| {
        to(format!("{rank}. Move {}", graded.number), graded.number).primary()
    });
    // Whoever asked should find a mistake of their own, even if the opponent's were all worse.
    let unlisted = Color::BOTH
        .into_iter()
        .filter(|&color| costliest.iter().all(|graded| graded.turn.color != color))
        .filter_map(|color| {
            let own = analysis
                .graded()
                .filter(|graded| graded.turn.color == color && graded.grade.loss > 0);
            Some(to(format!("{color}'s worst"), own.max_by_key(|graded| graded.grade.loss)?.number))
        });
    Message::private(lines.join("\n"))
        .with_file(chart(analysis, &costliest, look))
        .buttons(worst)
        .buttons(
            unlisted.chain([Button::new("Step through", Action::Reviewed(analysis.id, Some(0)))]),
        )
}

fn verdict(&Graded { number, turn, grade }: &Graded) -> String {
    let played = format!("Move {number}: {} played **{}**", turn.color, turn.square);
    if grade.loss == 0 {
        return format!(
            "{played}, {}.",
            if turn.before.legal_moves().len() == 1 { "the only move" } else { "as good as any" }
        );
    }
    let about = if grade.exact { "" } else { "about " };
    let why = explain(turn.before, grade.best, turn.square.into())
        .map(|why| format!(" {why}"))
        .unwrap_or_default();
    format!(
        "{played} and lost {about}{}. Better was **{}**.{why}",
        count(grade.loss.into(), "disc"),
        grade.best
    )
}

/// Where the values are exact from, as a place among the graded moves.
fn exact_from(analysis: &Analysis) -> Option<usize> {
    let first = analysis.grades.iter().rposition(|grade| !grade.exact).map_or(0, |last| last + 1);
    (first < analysis.grades.len()).then_some(first)
}

fn chart(analysis: &Analysis, costliest: &[Graded], look: Look) -> File {
    let for_dark = |graded: Graded, loss: u8| {
        (f32::from(graded.grade.value) - f32::from(loss))
            * if graded.turn.color == Color::Dark { 1.0 } else { -1.0 }
    };
    let last = analysis.graded().last().map(|graded| for_dark(graded, graded.grade.loss));
    let swings = Swings {
        first_move: analysis.dealt,
        leads: analysis.graded().map(|graded| for_dark(graded, 0)).chain(last).collect(),
        exact_from: exact_from(analysis).filter(|&first| first > 0),
        marked: costliest.iter().map(|graded| graded.number - analysis.dealt).collect(),
    };
    let samples = (analysis.dealt..).zip(&swings.leads).filter(|(number, _)| number % 5 == 0);
    let samples: Vec<_> =
        samples.map(|(number, &lead)| format!("move {number}: {}", signed(lead as i32))).collect();
    File {
        name: format!("review-{}.png", analysis.id),
        bytes: swings_png(&swings, look.theme),
        alt_text: format!("A chart of Dark's lead in discs. {}.", samples.join(", ")),
    }
}

pub fn reviewed_move(analysis: &Analysis, graded: Graded, look: Look) -> Message {
    let Graded { number, turn, grade } = graded;
    let scene = Scene::new(turn.before)
        .with_names(turn.square.into())
        .with(grade.best.into(), Mark::Highlight(grade.best.to_string()));
    let outlook = |value: i32| {
        let (about, discs) =
            (if grade.exact { "" } else { "about " }, count(value.unsigned_abs() as usize, "disc"));
        match value {
            0 => format!("{about}level"),
            1.. => format!("{about}{discs} ahead"),
            _ => format!("{about}{discs} behind"),
        }
    };
    let after = outlook(i32::from(grade.value) - i32::from(grade.loss));
    let instead = if grade.loss > 0 {
        format!(", instead of {}", outlook(grade.value.into()))
    } else {
        String::new()
    };
    let text = format!(
        "{} {}\n-# With best play from there {} finishes {after}{instead}. The gold square is the best move.",
        disc(turn.color),
        verdict(&graded),
        turn.color
    );
    let (first, last) = (analysis.dealt + 1, analysis.game.moves().len());
    let step = |label: &str, to: usize| {
        Button::new(label, Action::Reviewed(analysis.id, Some(to)))
            .enabled_if((first..=last).contains(&to))
    };
    let steps = [
        step("Back 5", number.saturating_sub(5)),
        step("Back", number - 1),
        step("Next", number + 1),
        step("Next 5", number + 5),
    ];
    let others = [
        Button::new("Play on from here", Action::PlayOn(analysis.id, number)).success(),
        Button::new("Summary", Action::Reviewed(analysis.id, None)),
    ];
    look.show(Message::private(text), &format!("review-{}-{number}", analysis.id), &scene)
        .buttons(steps)
        .buttons(others)
}
