//! The leaderboard and statistics.

use super::{
    Look,
    words::{count, disc, mention, pager},
};
use crate::{
    club::{LEADERBOARD_PAGE, Leaderboard, Stats},
    discord::{
        action::Action,
        message::{File, Message},
    },
    model::{Rating, Tally},
    render::ratings_png,
    reversi::Color,
};

/// The chart shows at most this many of the latest games.
const CHARTED: usize = 200;

pub fn rating(rating: Rating) -> String {
    format!("{}{}", rating.points(), if rating.is_provisional() { "?" } else { "" })
}

pub fn leaderboard(board: &Leaderboard) -> Message {
    if board.entries.is_empty() {
        return Message::public(
            "Nobody here has a rating yet. Use `/challenge` with `rated` set to True to get one.",
        );
    }
    let mut text = "### Leaderboard".to_owned();
    for (rank, &(user, entry)) in (board.page * LEADERBOARD_PAGE + 1..).zip(&board.entries) {
        text += &format!(
            "\n`{rank:>2}` **{}** {} · {}",
            rating(entry),
            mention(user),
            count(entry.games as usize, "game")
        );
    }
    if board.entries.iter().any(|(_, entry)| entry.is_provisional()) {
        text += "\n-# A ? marks a provisional rating: it rests on few games.";
    }
    Message::public(text).buttons(pager(board.page, board.pages, Action::Leaderboard))
}

pub fn stats(stats: &Stats, look: Look) -> Message {
    let tally = |Tally { won, drawn, lost }| format!("{won} won, {drawn} drawn, {lost} lost");
    let mut lines = vec![format!("**Stats** · {}", mention(stats.player))];
    lines.push(match stats.ratings.as_deref() {
        Some([.., last]) => {
            let kind = if last.is_provisional() { "provisional" } else { "established" };
            format!(
                "Rating: **{}** ({kind}), from {}",
                last.points(),
                count(last.games as usize, "rated game")
            )
        }
        Some([]) => "Rating: none yet; it starts from 1500 with a first rated game".to_owned(),
        None => "Ratings belong to a server. These are your results from everywhere.".to_owned(),
    });
    lines.extend(Color::BOTH.map(|color| {
        format!("{} As {color} against people: {}", disc(color), tally(stats.by_color[color]))
    }));
    lines.extend(stats.head_to_head.map(|sides| {
        let (dark, light) = (sides.dark, sides.light);
        format!(
            "Against you: {}",
            tally(Tally {
                won: dark.won + light.won,
                drawn: dark.drawn + light.drawn,
                lost: dark.lost + light.lost
            })
        )
    }));
    lines.push(format!(
        "Highest level beaten without help: {}",
        stats.highest_level.map_or("none yet".to_owned(), |level| format!("**{level}**"))
    ));
    let message = Message::public(lines.join("\n"));
    match stats.ratings.as_deref() {
        Some(ratings @ [_, ..]) => message.with_file(chart(ratings, look)),
        _ => message,
    }
}

fn chart(ratings: &[Rating], look: Look) -> File {
    let first = ratings.len().saturating_sub(CHARTED);
    let points: Vec<i32> = [Rating::default()]
        .iter()
        .chain(ratings)
        .skip(first)
        .map(|rating| rating.points())
        .collect();
    let alt_text = format!(
        "A chart of the rating by game, from {} to {}.",
        points[0],
        points[points.len() - 1]
    );
    File {
        name: format!("rating-{}.png", ratings.len()),
        bytes: ratings_png(first, &points, look.theme),
        alt_text,
    }
}
