//! A game's board, with its buttons.

use super::{
    Look,
    ratings::rating,
    terms::tags,
    words::{by_name, disc, player, relative, result},
};
use crate::{
    discord::{
        action::{Action, Purpose},
        message::{Button, Message},
    },
    guide::openings,
    model::{Closure, Ending, OfferKind, Player, Preferences, Table},
    render::Scene,
    reversi::{Color, Turn},
};

/// Four rows of five, which leaves one row for the controls.
const MOST_MOVE_BUTTONS: u8 = 20;
const MOVES_RECALLED: usize = 4;

pub fn board(table: &Table, pictures: bool) -> Message {
    if table.awaits_thread {
        let [dark, light] = Color::BOTH.map(|color| player(table.players[color]));
        return Message::public(format!(
            "**Game #{}** · ⚫ {dark} against ⚪ {light} · opening a thread…",
            table.id
        ));
    }
    let persons_turn = matches!(table.to_move(), Some(Player::Person(_)));
    let scene = if persons_turn {
        Scene::of(&table.game).with_legal_moves()
    } else {
        Scene::of(&table.game)
    };
    let look = Look::from(table.preferences).with_pictures(pictures);
    let message = look.show(
        Message::public(text(table)),
        &format!("game-{}-{}", table.id, table.revision),
        &scene,
    );
    match table.turn() {
        None => message.buttons(afterwards(table)),
        Some(_) if persons_turn => with_moves(message, table).buttons(controls(table)),
        Some(_) => message.buttons([Button::disabled("Thinking…")]).buttons(controls(table)),
    }
}

pub fn spectators_copy(table: Table, preferences: Preferences) -> Message {
    Message { private: true, rows: Vec::new(), ..board(&Table { preferences, ..table }, true) }
}

fn text(table: &Table) -> String {
    let turns: Vec<Turn> = table.game.turns().collect();
    let mut lines = vec![heading(table)];
    lines.extend(Color::BOTH.map(|color| side(table, color)));
    lines.extend(last_moves(&turns));
    lines.extend(pass(table, &turns));
    lines.push(match (table.ending, table.turn()) {
        (Some(ending), _)
            if table.helped
                && table.winner().is_some_and(|color| table.players[color].user().is_some()) =>
        {
            format!("{} Helped by hints or undos.", result(table, ending))
        }
        (Some(ending), _) => result(table, ending),
        (None, Some(color)) if table.is_bots_turn() => {
            format!("{} {color} is thinking…", disc(color))
        }
        (None, Some(color)) => {
            let deadline = table
                .terms
                .clock
                .and(table.deadline())
                .map(|deadline| format!(" Time runs out {}.", relative(deadline)));
            format!(
                "{} **Your move**, {} ({color}).{}",
                disc(color),
                player(table.players[color]),
                deadline.unwrap_or_default()
            )
        }
        (None, None) => String::new(),
    });
    lines.join("\n")
}

fn side(table: &Table, color: Color) -> String {
    let discs = table.game.position().discs(color).len();
    let mut parts = vec![
        format!("{} **{discs}**", disc(color)),
        color.to_string(),
        player(table.players[color]),
    ];
    parts.extend(
        table
            .time_left
            .map(|left| left[color].as_secs())
            .map(|left| format!("⏱️ {}:{:02}", left / 60, left % 60)),
    );
    parts.extend(table.ratings.map(|change| {
        format!("{} → **{}**", rating(change.before[color]), rating(change.after[color]))
    }));
    parts.join(" · ")
}

fn heading(table: &Table) -> String {
    let mut parts = vec![format!("**Game #{}**", table.id)];
    parts.extend(tags(&table.terms));
    parts.extend(openings::name(&table.game).map(|name| format!("{name} opening")));
    parts.join(" · ")
}

fn last_moves(turns: &[Turn]) -> Option<String> {
    let (last, earlier) = turns[turns.len().saturating_sub(MOVES_RECALLED)..].split_last()?;
    let earlier: String = earlier
        .iter()
        .map(|turn| format!("{}{} ", turn.square, if turn.forces_pass() { " (pass)" } else { "" }))
        .collect();
    Some(format!("Last moves: {earlier}**{}**", last.square))
}

/// The bot replies at once, so a pass among its last moves is announced until the person moves.
fn pass(table: &Table, turns: &[Turn]) -> Option<String> {
    let last = turns.last()?;
    if last.forces_pass() {
        return Some(format!("**{} has no move and passes.**", !last.color));
    }
    let bot_moved_twice = matches!(table.players[last.color], Player::Bot(_))
        && turns.iter().rev().nth(1)?.forces_pass();
    bot_moved_twice.then(|| {
        format!("**{} had no move and passed**, so {} moved again.", !last.color, last.color)
    })
}

fn with_moves(message: Message, table: &Table) -> Message {
    let legal = table.game.position().legal_moves();
    let moves = by_name(legal).into_iter().map(|square| {
        Button::new(square.to_string(), Action::Move(table.id, table.revision, square)).primary()
    });
    if legal.len() <= MOST_MOVE_BUTTONS {
        return message.buttons(moves);
    }
    message.menus(moves, |options| {
        format!("Your move: {} to {}", options[0].label, options[options.len() - 1].label)
    })
}

fn afterwards(table: &Table) -> [Button; 3] {
    let read = |label, purpose| {
        Button::new(label, Action::Read(purpose, table.id))
            .enabled_if(table.game.moves().len() > table.dealt)
    };
    [
        Button::new("Rematch", Action::Rematch(table.id)).primary(),
        read("Review", Purpose::Review),
        read("Replay", Purpose::Replay),
    ]
}

fn controls(table: &Table) -> Vec<Button> {
    let (game, revision) = (table.id, table.revision);
    let can_undo =
        table.game.turns().skip(table.dealt).any(|turn| table.players[turn.color].user().is_some());
    let draw = Button::new("Draw", Action::Offer(game, revision, OfferKind::Draw));
    let mut controls = match table.bot() {
        Some(_) => vec![
            Button::new("Hint", Action::Hint(game, revision)).enabled_if(!table.is_bots_turn()),
            Button::new("Undo", Action::Undo(game, revision)).enabled_if(can_undo),
        ],
        None if !table.terms.allows_undo() => vec![draw],
        None => vec![
            Button::new("Undo", Action::Offer(game, revision, OfferKind::Undo))
                .enabled_if(can_undo),
            draw,
        ],
    };
    controls.push(Button::new("Resign", Action::AskResign(game, revision)));
    controls
}

pub fn confirm_resign(table: &Table) -> Message {
    Message::private(format!("Resign game #{}? This can't be undone.", table.id)).buttons([
        Button::new("Resign", Action::Resign(table.id)).danger(),
        Button::new("Keep playing", Action::KeepPlaying),
    ])
}

pub fn resigned(table: &Table) -> Message {
    let unplayed = table.ending == Some(Ending::Closed(Closure::Unplayed));
    Message::private(format!(
        "You resigned game #{}.{}",
        table.id,
        if unplayed { " It had barely begun, so it has no result." } else { "" }
    ))
}

pub fn kept_playing() -> Message {
    Message::private("Good: play on.")
}
