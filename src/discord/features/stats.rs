//! `/stats`: a player's rating, results and progress.

use itertools::Itertools;
use serenity::all::User;

use super::tournament::{season, standings::finish};
use crate::{
    club::{
        Outcome, UserId,
        player::Streak,
        stats::{self, Solo, Stats, Tally, WinningRun},
        tournament::{self, Honours},
    },
    discord::{
        interaction::Interaction,
        message::{
            Button, File, Look, Message, Shortcut,
            opponents::{full_name, short_name},
            results::winner_first,
            words::{disc, dotted, lines},
        },
        shared::{
            invocations::{Context, interaction_of},
            ratings::points,
        },
    },
    engine::Rung,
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
    let is_private = caller.place.tokens_only || interaction.is_kept_private().await?;
    if is_private {
        interaction.responder.expect_private();
    }
    interaction.admit_work()?;
    let mut stats = stats::stats(&app.db, caller, player).await?;
    // An answer that is private anyway needs no second message.
    if let Some(whole) = stats.private_solo.take_if(|_| is_private) {
        stats.solo = whole;
    }
    let honours = tournament::honours(&app.db, caller, player).await?;
    let look = interaction.look().await?.speaking(interaction.language_if(is_private));
    let private_part = stats
        .private_solo
        .as_ref()
        .map(|solo| private_view(interaction.language, solo, &stats.solo));
    let message = app.off_thread(move || stats_view(&stats, &honours, look)).await?;
    let insights =
        (player == caller.user).then(|| Button::running(look.language, Shortcut::Insights));
    interaction.say(Message { private: is_private, ..message.buttons(insights) }).await;
    if let Some(private_part) = private_part {
        interaction.say(private_part).await;
    }
    Ok(())
}

pub fn stats_view(stats: &Stats, honours: &Honours, look: Look) -> Message {
    let language = look.language;
    let finishes = honours.finishes.iter().map(|result| Some(finish(language, result)));
    let tournaments = season::titles(language, &honours.titles).into_iter().chain(finishes);
    let figures =
        solo_lines(language, &stats.solo).into_iter().chain(among_people(language, stats));
    let figures = lines(figures.chain(tournaments));
    let nothing_yet = if stats.is_in_server { "stats-none-here" } else { "stats-none" };
    let message = Message::public(lines([
        Some(text!(language, "stats-title", player = stats.player)),
        Some(if figures.is_empty() { text!(language, nothing_yet) } else { figures }),
    ]));
    Message { files: chart(stats, look).into_iter().collect(), ..message }
}

/// The part of someone's statistics that only they are shown. It leaves out what `public` has said.
pub fn private_view(language: Language, solo: &Solo, public: &Solo) -> Message {
    let title = text!(language, "stats-private");
    let said = solo_lines(language, public);
    let new = solo_lines(language, solo).into_iter().filter(|line| !said.contains(line));
    Message::private(lines([Some(title)].into_iter().chain(new)))
}

/// The lines about games against the bot, and about puzzles. What only goes up comes first.
fn solo_lines(language: Language, solo: &Solo) -> [Option<String>; 7] {
    let beaten = (!solo.beaten.is_empty()).then(|| {
        let opponents = solo.beaten.iter().map(|&rung| short_name(language, rung)).join(" · ");
        text!(
            language,
            "stats-beaten",
            count = solo.beaten.len(),
            all = Rung::TOP.number(),
            opponents
        )
    });
    let best_win = solo.best_win.as_ref().and_then(|game| {
        let opponent = full_name(language, game.bot()?.1.rung());
        let score = winner_first(game.game().position().score()?);
        Some(text!(language, "stats-best-win", score, opponent, game = game.id()))
    });
    let WinningRun { now, best } = solo.run;
    let puzzle_rating = solo.puzzle_rating.map(|rating| {
        let points = rating.points().to_string();
        text!(language, "stats-puzzle-rating", rating = points, puzzles = rating.games)
    });
    [
        beaten,
        best_win,
        (best > 1).then(|| text!(language, "stats-run", now, best)),
        solo.streak
            .map(|Streak { days, best, .. }| text!(language, "stats-puzzle-streak", days, best)),
        solo.next_rung.map(|rung| {
            text!(language, "board-next-opponent", opponent = full_name(language, rung))
        }),
        results(language, solo.against_bot)
            .map(|results| text!(language, "stats-against-bot", results)),
        puzzle_rating,
    ]
}

/// The lines about games against people.
fn among_people(language: Language, stats: &Stats) -> [Option<String>; 5] {
    let rating = stats.rating.map(|rating| {
        let provisional = rating.is_provisional();
        text!(language, "stats-rating", rating = rating.points(), provisional, games = rating.games)
    });
    let global_rating = stats.global_rating.map(|rating| {
        text!(language, "stats-global-rating", rating = points(rating), games = rating.games)
    });
    let as_color = |color| {
        let results = results(language, stats.by_color[color])?;
        Some(text!(language, "stats-as-color", disc = disc(color), color, results))
    };
    let head_to_head = stats.head_to_head.and_then(|tally| results(language, tally));
    [
        rating,
        global_rating,
        as_color(Color::Dark),
        as_color(Color::Light),
        head_to_head.map(|results| text!(language, "stats-against-you", results)),
    ]
}

/// Words the wins, draws and losses of a tally, and leaves out any that are zero.
pub fn results(language: Language, Tally { won, drawn, lost }: Tally) -> Option<String> {
    let counts = [("stats-won", won), ("stats-drawn", drawn), ("stats-lost", lost)];
    let worded = counts.map(|(key, games)| (games > 0).then(|| text!(language, key, games)));
    Some(dotted(worded)).filter(|results| !results.is_empty())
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
