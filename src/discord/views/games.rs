//! Lists of games.

use super::words::{count, disc, escape, link, mention, name};
use crate::{
    club::{GameList, Listed},
    discord::{
        action::{Action, Errand},
        message::{Button, Message},
    },
    model::{Closure, Ending, UserId},
    reversi::Color,
};

/// Tournaments can take someone past the limit on live games, and no more than this fit.
const MOST_LISTED: usize = 22;

/// A game in one plain line, as `viewer` would know it. It is for labels, which take no markup.
pub fn game_label(listed: &Listed, viewer: UserId) -> String {
    let color = listed.table.color_of(viewer).unwrap_or(Color::Dark);
    format!(
        "#{} · {color} against {} · {}",
        listed.table.id,
        name(listed, !color),
        standing(listed, color, true)
    )
}

fn standing(listed: &Listed, color: Color, is_viewer: bool) -> String {
    let table = &listed.table;
    let outcome =
        table.winner().map_or("drew", |winner| if winner == color { "won" } else { "lost" });
    let helped = if table.helped && outcome == "won" { ", helped" } else { "" };
    match (table.ending, table.game.position().score()) {
        (None, _) if table.turn() != Some(color) => "waiting".to_owned(),
        (None, _) if is_viewer => "your move".to_owned(),
        (None, _) => "to move".to_owned(),
        (Some(Ending::Closed(Closure::Forfeited(loser))), _) => {
            if loser == color { "forfeited" } else { "won by forfeit" }.to_owned()
        }
        (Some(Ending::Closed(_)), _) => "no result".to_owned(),
        (Some(Ending::Resigned(_)), _) => format!("{outcome} by resignation{helped}"),
        (Some(Ending::TimedOut(_)), _) => format!("{outcome} on time"),
        (Some(_), Some(score)) => format!("{outcome} {score}{helped}"),
        (Some(_), None) => outcome.to_owned(),
    }
}

pub fn game_list(list: &GameList, viewer: UserId) -> Message {
    let is_own = list.player == viewer;
    let line = |listed: &Listed| {
        let (table, color) =
            (&listed.table, listed.table.color_of(list.player).unwrap_or(Color::Dark));
        let number = match table.ending {
            None => format!("[#{}]({})", table.id, link(table.place, listed.board)),
            Some(_) => format!("#{}", table.id),
        };
        format!(
            "{} {number} against {} · **{}**\n",
            disc(color),
            escape(&name(listed, !color)),
            standing(listed, color, is_own)
        )
    };
    let sections = [
        (count(list.live.len(), "live game"), &list.live),
        ("Finished".to_owned(), &list.finished),
    ];
    let panels: Vec<_> = sections
        .into_iter()
        .filter(|(_, games)| !games.is_empty())
        .map(|(title, games)| (title, games.iter().take(MOST_LISTED).map(line).collect()))
        .collect();
    let text = match (panels.is_empty(), is_own) {
        (true, true) => "You have no games yet. Start one with `/play` or `/challenge`.".to_owned(),
        (true, false) => format!("{} has no games here.", mention(list.player)),
        (false, true) => "Your games:".to_owned(),
        (false, false) => format!("{}'s games here:", mention(list.player)),
    };
    Message { panels, ..Message::private(text) }
}

pub fn which_game(games: &[Listed], errand: Errand, viewer: UserId) -> Message {
    let question = match errand {
        Errand::Resign => "Which game do you resign?",
        _ => "Which game?",
    };
    let options = games.iter().map(|listed| {
        Button::new(
            game_label(listed, viewer),
            Action::Run(errand, listed.table.id, listed.table.revision),
        )
    });
    let numbers: Vec<_> = games.iter().map(|listed| format!("#{}", listed.table.id)).collect();
    Message::private(format!("{question} You have {} here: {}.", games.len(), numbers.join(", ")))
        .menus(options, |_| "Choose a game".to_owned())
}

pub fn thread_name(listed: &Listed) -> String {
    format!(
        "Game #{}: {} v {}",
        listed.table.id,
        name(listed, Color::Dark),
        name(listed, Color::Light)
    )
}
