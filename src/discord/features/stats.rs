//! `/stats`: a player's rating, results and progress.

use serenity::all::User;

use super::tournament::standings::finish;
use crate::{
    club::{
        Outcome, UserId,
        player::Streak,
        stats::{self, Solo, Stats, Tally},
        tournament::{self, Finish},
    },
    discord::{
        interaction::Interaction,
        message::{
            File, Look, Message,
            words::{disc, ladder_place, lines},
        },
        shared::{
            invocations::{Context, interaction_of},
            ratings::points,
        },
    },
    render::ratings_png,
    reversi::Color,
    text::{Language, text},
};

#[poise::command(slash_command)]
pub async fn stats(ctx: Context<'_>, player: Option<User>) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    show_stats(interaction, player.map_or(interaction.caller.user, |user| UserId(user.id.into())))
        .await
}

pub async fn show_stats(interaction: &Interaction, player: UserId) -> Outcome<()> {
    let Interaction { app, caller, .. } = interaction;
    // Outside the bot's servers, the answer has results from everywhere, which the other people
    // there are not meant to see.
    let is_private = caller.place.tokens_only;
    if is_private {
        interaction.responder.expect_private();
    }
    interaction.admit_work()?;
    let stats = stats::stats(&app.db, caller, player).await?;
    let finishes = tournament::finishes(&app.db, caller, player).await?;
    let look = interaction.look().await?.speaking(interaction.language_if(is_private));
    let private_part =
        stats.private_solo.as_ref().map(|solo| private_view(interaction.language, solo));
    let message = app.off_thread(move || stats_view(&stats, &finishes, look)).await?;
    interaction.say(Message { private: is_private, ..message }).await;
    if let Some(private_part) = private_part {
        interaction.say(private_part).await;
    }
    Ok(())
}

pub fn stats_view(stats: &Stats, finishes: &[Finish], look: Look) -> Message {
    let language = look.language;
    let as_color = |color| {
        let Tally { won, drawn, lost } = stats.by_color[color];
        Some(text!(language, "stats-as-color", disc = disc(color), color, won, drawn, lost))
    };
    let rating = match stats.rating {
        Some(rating) => text!(
            language,
            "stats-rating",
            rating = rating.points(),
            provisional = rating.is_provisional(),
            games = rating.games
        ),
        None if stats.is_in_server => text!(language, "stats-no-rating"),
        None => text!(language, "stats-everywhere"),
    };
    let global_rating = stats.global_rating.map(|rating| {
        text!(language, "stats-global-rating", rating = points(rating), games = rating.games)
    });
    let head_to_head = stats
        .head_to_head
        .map(|Tally { won, drawn, lost }| text!(language, "stats-against-you", won, drawn, lost));
    let tournaments = finishes.iter().map(|result| Some(finish(language, result)));
    let message = Message::public(lines([
        Some(text!(language, "stats-title", player = stats.player)),
        Some(rating),
        global_rating,
        as_color(Color::Dark),
        as_color(Color::Light),
        head_to_head,
        (!finishes.is_empty()).then(|| lines(tournaments)),
        Some(solo_lines(language, &stats.solo)),
    ]));
    Message { files: chart(stats, look).into_iter().collect(), ..message }
}

/// The part of someone's statistics that only they are shown.
pub fn private_view(language: Language, solo: &Solo) -> Message {
    Message::private(lines([
        Some(text!(language, "stats-private")),
        Some(solo_lines(language, solo)),
    ]))
}

/// The lines about games against the bot, and about puzzles.
fn solo_lines(language: Language, solo: &Solo) -> String {
    let at_level = |(&level, &Tally { won, drawn, lost })| {
        Some(text!(language, "stats-at-level", level, won, drawn, lost))
    };
    lines([
        (!solo.by_level.is_empty()).then(|| lines(solo.by_level.iter().map(at_level))),
        solo.auto.map(|(rung, Tally { won, drawn, lost })| {
            text!(language, "stats-auto", place = ladder_place(language, rung), won, drawn, lost)
        }),
        Some(match solo.highest_level {
            Some(level) => text!(language, "stats-highest-level", level),
            None => text!(language, "stats-no-level"),
        }),
        solo.puzzle_rating.map(|rating| {
            text!(
                language,
                "stats-puzzle-rating",
                rating = rating.points().to_string(),
                puzzles = rating.games
            )
        }),
        solo.streak.map(|Streak { days, best, .. }| text!(language, "puzzle-streak", days, best)),
    ])
}

/// Draws the rating's history, if it has at least two points.
fn chart(stats: &Stats, Look { language, theme, .. }: Look) -> Option<File> {
    let games = stats.rating?.games as usize;
    let [first, .., last] = stats.history[..] else { return None };
    let first_game = (games + 1).saturating_sub(stats.history.len());
    Some(File {
        name: format!("rating-{games}.png"),
        bytes: ratings_png(first_game, &stats.history, theme),
        alt_text: text!(language, "stats-alt", first, last),
        in_text: Some(String::new()),
    })
}
