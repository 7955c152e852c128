//! `Insights`: what someone's latest games say about their play.

use super::stats::results;
use crate::{
    club::{
        Outcome,
        insights::{self, Insights, InsightsAnswer, PlaySummary},
    },
    discord::{
        delivery::show,
        interaction::Interaction,
        message::{
            Button, ButtonId, File, Look, Message, Shortcut,
            results::opening_name,
            words::{disc, dotted, lines, progress_bar},
        },
    },
    guide::{
        puzzle::{Difficulty, PuzzleTheme},
        reason::Principle,
    },
    render::accuracy_png,
    reversi::Color,
    text::{Language, text},
};

const OPENINGS_A_COLOR: usize = 2;

pub async fn open(interaction: &Interaction) -> Outcome<()> {
    interaction.responder.expect_private();
    interaction.admit_work()?;
    match insights::ask(interaction.db(), &interaction.caller).await? {
        InsightsAnswer::Waiting(message) => show(interaction, message).await?,
        InsightsAnswer::AtOnce(insights) => {
            let look = interaction.look().await?;
            interaction.say(interaction.app.off_thread(move || view(&insights, look)).await?).await;
        }
    }
    Ok(())
}

pub fn view(insights: &Insights, look: Look) -> Message {
    let language = look.language;
    match *insights {
        Insights::TooFewGames { missing } => Message::private(lines(
            [text!(language, "insights-too-few", missing), text!(language, "insights-which-games")]
                .map(Some),
        ))
        .buttons([Button::running(language, Shortcut::PlayPrivately).success()]),
        Insights::Grading { done, games } => Message::private(text!(
            language,
            "insights-grading",
            bar = progress_bar(done, games),
            done,
            games
        )),
        Insights::Ready(ref summary) => ready(summary, look),
    }
}

fn ready(summary: &PlaySummary, look: Look) -> Message {
    let language = look.language;
    let accuracies = &summary.accuracies;
    let (earlier, later) = accuracies.split_at(accuracies.len() / 2);
    let [before, lately] = [earlier, later].map(mean);
    let stages = ["insights-opening", "insights-middle", "insights-ending"]
        .into_iter()
        .zip(summary.by_stage);
    let stages =
        dotted(stages.map(|(key, percent)| Some(text!(language, key, percent = percent?))));
    let openings = Color::BOTH.into_iter().flat_map(|color| {
        let own = summary.openings.iter().filter(move |record| record.color == color);
        own.take(OPENINGS_A_COLOR).map(move |record| {
            let opening = opening_name(language, record.opening);
            let results = results(language, record.tally)?;
            Some(text!(language, "insights-record", disc = disc(color), opening, results))
        })
    });
    let weakness = summary.costliest.map(|(principle, mistakes)| {
        let kind = text!(language, remedy(principle).0);
        text!(language, "insights-costliest", kind, mistakes)
    });
    let weakness = weakness.or_else(|| Some(text!(language, "insights-no-pattern")));
    let top = [
        Some(text!(language, "insights-title", games = accuracies.len())),
        Some(text!(language, "insights-trend", lately, before, games = later.len())),
        Some(text!(language, "insights-stages", stages)),
    ];
    let chart = File {
        name: format!("accuracy-{}-{before}-{lately}.png", accuracies.len()),
        bytes: accuracy_png(accuracies, look.theme),
        alt_text: text!(language, "insights-alt", before, lately),
        in_text: Some(String::new()),
    };
    Message::private(lines(top.into_iter().chain(openings).chain([weakness])))
        .with_file(chart)
        .buttons(
            practice(language, summary)
                .into_iter()
                .chain([Button::running(language, Shortcut::Train)]),
        )
}

fn mean(percents: &[u8]) -> u8 {
    let sum: f32 = percents.iter().copied().map(f32::from).sum();
    (sum / percents.len().max(1) as f32).round() as u8
}

fn practice(language: Language, summary: &PlaySummary) -> Option<Button> {
    let (principle, _) = summary.costliest?;
    Some(Button::new(text!(language, "button-practise"), remedy(principle).1).success())
}

/// The key of the words for a kind of mistake, and the exercise that practises it.
fn remedy(principle: Principle) -> (&'static str, ButtonId) {
    let puzzle = |theme| ButtonId::ThemedPuzzle(Difficulty::Medium, theme);
    match principle {
        Principle::Corner => ("insights-kind-corner", puzzle(PuzzleTheme::Corner)),
        Principle::Edge => ("insights-kind-edge", ButtonId::Open(Shortcut::MoreLessons)),
        Principle::Mobility => ("insights-kind-mobility", puzzle(PuzzleTheme::Pass)),
        Principle::Tempo => ("insights-kind-tempo", puzzle(PuzzleTheme::Parity)),
        Principle::Counting => ("insights-kind-counting", puzzle(PuzzleTheme::Ending)),
    }
}
