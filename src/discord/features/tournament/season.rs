//! The messages of a series: its season table, its champions, and its end.

use itertools::Itertools;

use super::words::{ROOM_FOR_A_NAME, format_name, season_button, title};
use crate::{
    club::{
        TournamentId,
        tournament::{
            Season, SeasonReport, SeasonStanding, Tournament, store::series::SeasonTitle,
        },
    },
    discord::message::{
        Button, ButtonId, Message, TournamentButton,
        words::{escape, lines, listed_name, mention, sentences},
    },
    text::{Language, text},
};

const PLAYERS_LISTED: usize = 16;
const MOST_CHAMPIONS_PINGED: usize = 10;
const TITLES_LISTED: usize = 3;

fn in_words(language: Language, season: Season) -> String {
    // The year is passed as text, so that no language groups its digits.
    text!(
        language,
        "season-name",
        quarter = season.quarter().to_string(),
        year = season.year().to_string()
    )
}

pub fn table(language: Language, event: &Tournament, report: &SeasonReport) -> Message {
    let heading = text!(
        language,
        "season-heading",
        name = title(language, event),
        season = in_words(language, report.season)
    );
    let line = |standing: &SeasonStanding| {
        let player =
            listed_name(language, Some(standing.user), standing.name.as_deref(), ROOM_FOR_A_NAME);
        let rank = format!("{:>2}", standing.rank);
        Some(text!(
            language,
            "season-line",
            rank,
            points = standing.points,
            player,
            events = standing.events
        ))
    };
    let champions = report.champions.iter().map(|champion| {
        let player = listed_name(
            language,
            Some(champion.user_id),
            champion.name.as_deref(),
            ROOM_FOR_A_NAME / 2,
        );
        format!("{player} ({})", in_words(language, champion.season))
    });
    let foot = [
        report.table.is_empty().then(|| text!(language, "season-empty")),
        (!report.champions.is_empty()).then(|| {
            text!(language, "season-past-champions", champions = champions.collect_vec().join(", "))
        }),
        Some(text!(language, "season-key", counted = report.rhythm.results_counted())),
    ];
    Message::private(lines(
        [Some(heading)]
            .into_iter()
            .chain(report.table.iter().take(PLAYERS_LISTED).map(line))
            .chain(foot),
    ))
}

/// Names the champions of a season that has ended.
pub fn over(language: Language, event: &Tournament, report: &SeasonReport) -> Message {
    let leaders = report.table.iter().filter(|standing| standing.rank == 1);
    let champions = leaders.map(|standing| standing.user).take(MOST_CHAMPIONS_PINGED).collect_vec();
    let players = champions.iter().copied().map(mention).join(" ");
    let season = in_words(language, report.season);
    Message::public(text!(language, "season-over", name = title(language, event), season, players))
        .pinging(champions)
        .buttons(season_button(language, event))
}

pub fn series_stopped(language: Language, event: &Tournament) -> Message {
    let news = text!(language, "series-stopped", name = title(language, event));
    let organisers = event.organisers().map(|user| Some(mention(user)));
    Message::public(sentences(organisers.chain([Some(news)]))).pinging(event.organisers())
}

pub fn ask_about_series(language: Language, id: TournamentId) -> Message {
    let choice = |key, button| Button::new(text!(language, key), ButtonId::Tournament(id, button));
    Message::private(text!(language, "series-cancel-which")).buttons([
        choice("button-cancel-event", TournamentButton::CancelEvent),
        choice("button-cancel-series", TournamentButton::CancelSeries).danger(),
    ])
}

/// The lines of `/stats` that give the seasons which a player has won.
pub fn titles(language: Language, titles: &[SeasonTitle]) -> Vec<Option<String>> {
    let line = |title: &SeasonTitle| {
        let name =
            title.name.as_deref().map_or_else(|| format_name(language, title.format), escape);
        Some(text!(language, "stats-champion", name, season = in_words(language, title.season)))
    };
    let more = titles.len().saturating_sub(TITLES_LISTED);
    let earlier = (more > 0).then(|| text!(language, "stats-earlier-titles", more));
    titles.iter().take(TITLES_LISTED).map(line).chain([earlier]).collect()
}
