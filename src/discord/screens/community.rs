//! The screens of preferences, privacy, a server's settings and statistics.

use super::{samples::*, tournaments::finishes};
use crate::{
    club::{
        ChannelId, GameId,
        player::{Preferences, Streak, actions::privacy::ExportFile},
        puzzle::actions::posts::{Posting, PuzzleChannel},
        rating::Rating,
        server::ServerSettings,
        stats::{Solo, Stats, Tally},
    },
    discord::{
        features::{
            player::{preferences, privacy},
            server, stats,
        },
        message::{Look, Message},
    },
    engine::Level,
};

pub fn screens(look: Look) -> Vec<Message> {
    let language = look.language;
    let export = |files| {
        privacy::export_view(
            language,
            ExportFile { name: String::new(), bytes: Vec::new() },
            1,
            files,
        )
    };
    let settings = vec![
        preferences::view(language, Preferences::default(), false),
        export(1),
        export(2),
        privacy::confirm_delete(language),
        server::aborted(language, GameId(1)),
        server::voided(language, GameId(1), true),
        preferences::view(
            language,
            Preferences { language: Some(language), ..Preferences::default() },
            true,
        ),
    ];
    let postings = [Posting::Off, Posting::On, Posting::ChannelGone, Posting::Forbidden];
    let servers = postings.map(|posting| {
        let own = ServerSettings {
            language: (posting == Posting::On).then_some(language),
            ..ServerSettings::default()
        };
        server::settings_view(
            language,
            own,
            PuzzleChannel { channel: Some(ChannelId(DARK.0)), posting },
        )
    });
    [settings, servers.into(), statistics(look)].concat()
}

fn statistics(look: Look) -> Vec<Message> {
    let solo = |rating: Option<Rating>| Solo {
        puzzle_rating: rating,
        streak: Some(Streak::default()),
        by_level: Level::ALL.map(|level| (level, Tally::default())).into(),
        auto: Some((Level::Hard.into(), Tally::default())),
        highest_level: rating.map(|_| Level::Hard),
    };
    let stats = |is_in_server, rating: Option<Rating>| Stats {
        player: DARK,
        is_in_server,
        rating,
        global_rating: rating,
        history: vec![1500, 1662],
        by_color: Default::default(),
        head_to_head: Some(Tally::default()),
        solo: solo(rating),
        private_solo: None,
    };
    let private_part = stats::private_view(look.language, &solo(Some(Rating::default())));
    let all = [stats(true, Some(Rating::default())), stats(true, None), stats(false, None)];
    all.iter()
        .map(|stats| stats::stats_view(stats, &finishes(), look))
        .chain([private_part])
        .collect()
}
