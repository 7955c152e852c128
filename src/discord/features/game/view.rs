//! A game's board.

use itertools::Itertools;

use super::{coaching, controls, progress};
use crate::{
    club::{
        GameId,
        game::{Closure, Ending, GameBoard, Match, OfferKind, OfferStatus, Player, Sides},
    },
    discord::{
        features::{tournament::claim, vote},
        message::{
            Button, ButtonId, Look, Message,
            opponents::full_name,
            results::{opening, result},
            terms::{conditions, stakes},
            words::{called, disc, dotted, lines, sentences},
        },
        shared::ratings::points,
    },
    engine::Level,
    render::{Advice, Scene},
    reversi::{Color, Turn},
    text::{Language, text},
};

/// A board lists this many of the latest moves: the reader's own, and the reply.
const MOVES_RECALLED: usize = 2;

pub fn board(board: &GameBoard, look: Look) -> Message {
    let GameBoard { game, series, viewpoint, .. } = board;
    let language = look.language;
    let players = &called(look.language, game, &board.names);
    if game.is_clock_held() {
        return Message::public(text!(
            language,
            "board-opening-thread",
            game = game.id(),
            dark = &players.dark,
            light = &players.light
        ));
    }
    let turns: Vec<Turn> = game.game().turns().collect();
    let voting_color = if game.is_bots_turn() { None } else { game.turn() };
    let easier_games = coaching::easier_games(language, board);
    let shows_series = game.is_over() || !game.have_both_moved();
    let text = lines([
        Some(heading(language, game)),
        Some(side(language, board, players, Color::Dark)),
        Some(side(language, board, players, Color::Light)),
        series.filter(|_| shows_series).and_then(|series| series_score(language, players, series)),
        if game.is_over() { None } else { last_moves(language, &turns) },
        pass(language, game, &turns),
        status(language, board, players),
        coaching::question(language, game),
        coaching::introduction(language, game),
        board.voting.as_ref().and_then(|voting| vote::view::status(language, voting_color, voting)),
        progress::first_win(language, board),
        progress::next_opponent(language, board),
        (!easier_games.is_empty()).then(|| text!(language, "coach-offer")),
        offer(language, board, players),
        superseded(language, board, players),
        board.offers_dms.then(|| text!(language, "board-no-reminders")),
        board.may_miss_the_reply().then(|| text!(language, "board-may-fall-behind")),
    ]);
    let own_last = turns[game.dealt()..].iter().rfind(|turn| is_readers(board, turn.color));
    let name = format!("game-{}-{}", game.id(), game.revision());
    let mut message = Message::public(text);
    if viewpoint.pings {
        message = message.pinging(game.people());
    }
    let message = look.show(message, &name, &scene(board, &turns, own_last));
    let in_play = || controls::during_play(language, board, own_last.is_some());
    match game.turn() {
        None => message.buttons(easier_games).buttons(controls::afterwards(language, board)),
        Some(_) if game.awaits_claim() => message.buttons(claim::button(language, game)),
        Some(color) if is_readers(board, color) => {
            controls::with_moves(language, message, game, in_play())
        }
        Some(_) => controls::while_waiting(language, message, own_last, in_play()),
    }
}

/// The game's number, with what is at stake. Its other terms show only until both sides have moved.
fn heading(language: Language, game: &Match) -> String {
    let title = text!(language, "board-title", game = game.id());
    let at_the_start =
        if game.have_both_moved() { None } else { Some(conditions(language, game.terms())) };
    // An opening's name means nothing to a beginner, who might take it for their opponent's.
    let names_opening =
        game.bot().is_none_or(|(_, strength)| strength.rung() >= Level::Hard.into());
    let opening = if names_opening { opening(language, game.game()) } else { None };
    let terms =
        stakes(language, game.terms()).into_iter().chain(at_the_start.into_iter().flatten());
    dotted([Some(title)].into_iter().chain(terms).chain([opening]))
}

/// Whether the people who read this board are the ones who play `color` on it.
fn is_readers(GameBoard { game, viewpoint, .. }: &GameBoard, color: Color) -> bool {
    match viewpoint.seat {
        Some(seat) => seat == color,
        None => {
            !game.terms().is_between_strangers
                && matches!(game.players()[color], Player::Person(_) | Player::Channel)
        }
    }
}

/// A private copy of a board, with no buttons.
pub fn copy(shown: &GameBoard, look: Look) -> Message {
    Message { private: true, rows: Vec::new(), ..board(shown, look) }
}

/// What the board's picture shows. `own_last` is the reader's latest move.
fn scene(board: &GameBoard, turns: &[Turn], own_last: Option<&Turn>) -> Scene {
    let game = &board.game;
    let mut scene =
        turns.last().map_or(Scene::new(game.game().start()), |&last| Scene::after(last));
    // The bot replies quickly, so the square of the reader's own last move stays marked too.
    if turns.last().is_some_and(|last| matches!(game.players()[last.color], Player::Bot(_)))
        && let Some(own) = own_last
    {
        scene = scene.with_previous(own.square);
    }
    if game.turn().is_some_and(|color| is_readers(board, color)) && !game.awaits_claim() {
        scene = scene.with_legal_moves();
    }
    match game.warning() {
        Some(warning) => scene.advising(warning.square, Advice::Avoid),
        None => scene,
    }
}

/// Says who leads a series of rematches, once anyone has scored.
fn series_score(
    language: Language,
    players: &Sides<String>,
    half_points: Sides<u32>,
) -> Option<String> {
    let leader = if half_points.dark >= half_points.light { Color::Dark } else { Color::Light };
    let points = |color| match (half_points[color] / 2, half_points[color] % 2) {
        (0, 1) => "½".to_owned(),
        (whole, half) => format!("{whole}{}", if half == 1 { "½" } else { "" }),
    };
    let key = if half_points.dark == half_points.light {
        "board-series-level"
    } else {
        "board-series-led"
    };
    let score = format!("{}-{}", points(leader), points(!leader));
    (half_points[leader] > 0).then(|| text!(language, key, leader = &players[leader], score))
}

/// One player's line: their discs, colour, name, time left and rating.
fn side(language: Language, board: &GameBoard, players: &Sides<String>, color: Color) -> String {
    let GameBoard { game, ratings, global_ratings, .. } = board;
    let left = game.clocks(game.turn_began()).map(|left| left[color].as_secs());
    let rating = match ratings {
        Some(change) => {
            Some(format!("{} → **{}**", points(change.before[color]), points(change.after[color])))
        }
        None => global_ratings[color].map(points),
    };
    dotted([
        Some(format!("{} **{}**", disc(color), game.game().position().discs(color).len())),
        Some(language.color(color)),
        Some(players[color].clone()),
        left.map(|left| format!("⏱️ {}:{:02}", left / 60, left % 60)),
        rating,
    ])
}

fn last_moves(language: Language, turns: &[Turn]) -> Option<String> {
    let (last, earlier) = turns[turns.len().saturating_sub(MOVES_RECALLED)..].split_last()?;
    let recalled = |turn: &Turn| {
        if turn.forces_pass() {
            text!(language, "board-move-then-pass", square = turn.square)
        } else {
            turn.square.to_string()
        }
    };
    let moves = earlier.iter().map(recalled).chain([format!("**{}**", last.square)]).join(" ");
    Some(text!(language, "board-last-moves", moves))
}

/// Announces a pass. The bot replies at once, so a pass between its last two moves is still
/// announced until the person moves.
fn pass(language: Language, game: &Match, turns: &[Turn]) -> Option<String> {
    let last = turns.last()?;
    if last.forces_pass() {
        return Some(text!(language, "board-passes", color = !last.color));
    }
    let bot_moved_twice = matches!(game.players()[last.color], Player::Bot(_))
        && turns.iter().rev().nth(1)?.forces_pass();
    bot_moved_twice
        .then(|| text!(language, "board-passed", color = !last.color, other = last.color))
}

/// Says whose move it is, or how the game ended.
fn status(language: Language, board: &GameBoard, players: &Sides<String>) -> Option<String> {
    let game = &board.game;
    if let Some(ending) = game.ending() {
        let person_won = game.winner().is_some_and(|color| game.players()[color].user().is_some());
        let helped = (person_won && game.is_helped()).then(|| text!(language, "result-helped"));
        return Some(sentences([Some(result(language, game, players, ending)), helped]));
    }
    if game.awaits_claim() {
        return claim::status(language, game);
    }
    let color = game.turn()?;
    if game.is_bots_turn() {
        return Some(text!(
            language,
            "board-thinking",
            disc = disc(color),
            player = &players[color]
        ));
    }
    if game.is_vote() {
        return None;
    }
    let disc = disc(color);
    let whose_move = match game.players()[color].user() {
        Some(player) if is_readers(board, color) => {
            text!(language, "board-your-move", disc, player)
        }
        _ => text!(language, "board-waiting", disc, player = &players[color]),
    };
    // A game without a clock has a deadline too, which is not shown.
    let deadline = if game.terms().clock.is_some() { game.deadline() } else { None };
    let key = if game.is_free_turn() { "board-first-deadline" } else { "board-deadline" };
    let deadline = deadline.map(|deadline| text!(language, key, deadline));
    Some(sentences([Some(whose_move), deadline]))
}

/// Says whose other challenges or searches this game has ended. A player's own board leaves out
/// their opponent's, so that it does not tell them what the opponent was looking for.
fn superseded(language: Language, board: &GameBoard, players: &Sides<String>) -> Option<String> {
    let colors = board.superseded.iter().filter_map(|&player| board.game.color_of(player));
    let notes = colors
        .filter(|&color| board.viewpoint.seat.is_none_or(|seat| seat == color))
        .map(|color| text!(language, "board-superseded", player = &players[color]));
    notes.reduce(|first, second| lines([Some(first), Some(second)]))
}

fn offer(language: Language, board: &GameBoard, players: &Sides<String>) -> Option<String> {
    let offer = board.offer()?;
    let key = match (offer.kind, offer.status) {
        (OfferKind::Undo, OfferStatus::Open) => "board-undo-open",
        (OfferKind::Undo, OfferStatus::Accepted) => "board-undo-accepted",
        (OfferKind::Undo, OfferStatus::Declined) => "board-undo-declined",
        (OfferKind::Draw, OfferStatus::Open) => "board-draw-open",
        (OfferKind::Draw, OfferStatus::Declined) => "board-draw-declined",
        _ => return None,
    };
    Some(text!(language, key, asker = &players[offer.by], asked = &players[!offer.by]))
}

/// Offers a game at each of the six levels.
pub fn levels(language: Language) -> Message {
    let against = |level: Level| {
        Button::new(full_name(language, level.into()), ButtonId::PlayAt(level.into()))
    };
    Message::private(text!(language, "play-which-level")).buttons(Level::ALL.map(against))
}

pub fn confirm_resign(language: Language, game: GameId) -> Message {
    Message::private(text!(language, "resign-question", game)).buttons([
        Button::new(text!(language, "button-resign"), ButtonId::Resign(game)).danger(),
        Button::new(text!(language, "button-keep-playing"), ButtonId::KeepPlaying),
    ])
}

pub fn resigned(language: Language, game: &Match) -> Message {
    let is_unplayed = game.ending() == Some(Ending::Closed(Closure::Unplayed));
    Message::private(sentences([
        Some(text!(language, "resign-done", game = game.id())),
        is_unplayed.then(|| text!(language, "resign-no-result")),
    ]))
}
