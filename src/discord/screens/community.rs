//! The screens of preferences, privacy, a server's settings and statistics.

use super::{samples::*, tournaments::honours};
use crate::{
    club::{
        ChannelId, GameId,
        game::Sides,
        player::{Preferences, Streak, actions::privacy::ExportFile},
        puzzle::actions::posts::{Posting, PuzzleChannel},
        rating::Rating,
        server::ServerSettings,
        stats::{Solo, Stats, Tally, WinningRun},
        tournament::Honours,
    },
    discord::{
        features::{
            player::{preferences, privacy},
            server, stats,
        },
        message::{Look, Message},
    },
    engine::Rung,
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
            PuzzleChannel { channel: Some(ChannelId(DARK.0)), posting, language: None },
        )
    });
    [settings, servers.into(), statistics(look)].concat()
}

fn statistics(look: Look) -> Vec<Message> {
    let tally = Tally { won: 10_000, drawn: 1, lost: 10_000 };
    let rating = Some(Rating::default());
    let solo = || Solo {
        puzzle_rating: rating,
        streak: Some(Streak::default()),
        beaten: every_rung().collect(),
        best_win: Some(opened(BOT, WIPE_OUT)),
        run: WinningRun { now: 0, best: 100 },
        against_bot: tally,
        next_rung: Some(Rung::TOP),
    };
    let empty = |is_in_server| Stats {
        player: DARK,
        is_in_server,
        rating: None,
        global_rating: None,
        history: Vec::new(),
        by_color: Default::default(),
        head_to_head: None,
        solo: Solo::default(),
        private_solo: None,
    };
    let full = Stats {
        rating,
        global_rating: rating,
        history: vec![1500, 1662],
        by_color: Sides::from_fn(|_| tally),
        head_to_head: Some(tally),
        solo: solo(),
        ..empty(true)
    };
    vec![
        stats::stats_view(&full, &honours(), look),
        stats::stats_view(&empty(true), &Honours::default(), look),
        stats::stats_view(&empty(false), &Honours::default(), look),
        stats::private_view(look.language, &solo(), &Solo::default()),
    ]
}
