//! The analysis board's message, and the question of which level to play on against.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    club::archive::{Continuations, Results},
    discord::{
        message::{
            Button, ButtonId, LevelChoice, Look, Message, Variation,
            results::{caption, opening},
            words::{disc, dotted, lines},
        },
        shared::{
            scoring::Scores,
            values::{key, line_in_words, valued, with_values},
        },
    },
    engine::{Level, Line},
    guide::reason::turns,
    render::Scene,
    reversi::{Color, Game, Position, Square},
    text::{Language, text},
};

/// The moves may fill three rows of buttons, which leaves two for the controls. More go in a menu.
pub(super) const ROWS_OF_MOVES: usize = 3;
/// How many moves one tap on `Best line` plays.
const JUMP: usize = 4;
const MOST_PLAYED_LISTED: usize = 4;
/// More than this many would not always fit in a message.
const MOST_ARCHIVED_LISTED: usize = 12;

/// Where an analysis board stands.
#[derive(Clone)]
pub struct Exploration {
    pub variation: Variation,
    /// The game that the board was opened on, if that had any moves.
    pub game: Option<Variation>,
    /// Whether the engine is looking deeper at the position.
    pub is_deepening: bool,
}

/// How other games went on from a position.
#[derive(Default)]
pub struct Precedents {
    pub in_archive: Continuations,
    pub on_server: Continuations,
}

/// Shows the position that has been reached.
pub fn board(
    exploration: &Exploration,
    scores: &Scores,
    played: &Precedents,
    look: Look,
) -> Message {
    let game = exploration.variation.so_far();
    let scored = &scores.lines;
    let language = look.language;
    let position = game.position();
    let text = lines([
        Some(heading(language, "explore-title", &game)),
        scored.first().map(|best| {
            text!(language, "line-best", moves = line_in_words(&turns(position, &best.moves)))
        }),
        Some(figures(language, position, scored, played)).filter(|figures| !figures.is_empty()),
        if exploration.is_deepening {
            Some(text!(language, "explore-deepening"))
        } else {
            first_answer_note(language, scores)
        },
    ]);
    let name = picture_name(position, Some(scores));
    let message = look.show(Message::private(text), &name, &with_values(Scene::of(&game), scored));
    controls(message, exploration, scores, language)
}

/// The first line of a board, under the title with this key.
pub(super) fn heading(language: Language, title: &str, game: &Game) -> String {
    let standing = match game.position().turn() {
        Some(color) => {
            let number = game.moves().len() + 1;
            text!(language, "explore-to-play", number, disc = disc(color), color)
        }
        None => caption(language, game),
    };
    dotted([Some(text!(language, title)), Some(standing), opening(language, game)])
}

/// Warns that the values may change while the reader is looking at them.
pub(super) fn first_answer_note(language: Language, scores: &Scores) -> Option<String> {
    scores.is_first_answer.then(|| text!(language, "explore-first-answer"))
}

/// A name that changes when a longer search replaces the values in the picture.
pub(super) fn picture_name(position: Position, scores: Option<&Scores>) -> String {
    let version = match scores {
        Some(scores) if scores.is_settled => "settled",
        Some(scores) if scores.is_first_answer => "quick",
        Some(_) => "estimated",
        None => "plain",
    };
    let [dark, light] = Color::BOTH.map(|color| position.discs(color).0);
    format!("explore-{dark:x}-{light:x}-{version}")
}

/// The lines about each move: its value, whether it is in the book, and how it has fared.
pub(super) fn figures(
    language: Language,
    position: Position,
    scored: &[Line],
    played: &Precedents,
) -> String {
    let book = scored.iter().filter(|line| line.book).map(|line| line.scored.square).join(" ");
    lines([
        valued(scored),
        (!book.is_empty()).then(|| text!(language, "explore-book", moves = book)),
        position.turn().and_then(|mover| in_the_archive(language, mover, &played.in_archive)),
        on_this_server(language, &played.on_server),
        key(language, position, scored),
    ])
}

fn commonest(played: &Continuations) -> impl Iterator<Item = (Square, Results)> {
    let all = played.iter().map(|(&square, &results)| (square, results));
    all.sorted_by_key(|(_, results)| Reverse(results.games))
}

/// Lists the moves that the archive's games made here, with the share of the points that each took.
fn in_the_archive(language: Language, mover: Color, played: &Continuations) -> Option<String> {
    let each = commonest(played).take(MOST_ARCHIVED_LISTED).map(|(square, results)| {
        let games = results.games as usize;
        Some(match results.percent_for(mover) {
            Some(percent) => text!(language, "explore-archive-move", square, games, percent),
            None => text!(language, "explore-archive-unscored", square, games),
        })
    });
    (!played.is_empty())
        .then(|| text!(language, "explore-archive", color = mover, moves = dotted(each)))
}

/// Lists the moves that have most often been played here, with their results.
fn on_this_server(language: Language, played: &Continuations) -> Option<String> {
    let each = commonest(played).take(MOST_PLAYED_LISTED).map(|(square, results)| {
        let [games, dark, light] =
            [results.games, results.won_by.dark, results.won_by.light].map(|count| count as usize);
        Some(text!(language, "explore-played-move", square, games, dark, light))
    });
    (!played.is_empty()).then(|| text!(language, "explore-played", moves = dotted(each)))
}

fn controls(
    message: Message,
    Exploration { variation, game, is_deepening }: &Exploration,
    scores: &Scores,
    language: Language,
) -> Message {
    let best = scores.lines.first();
    let legal = variation.so_far().position().legal_moves();
    let choice =
        |square| Button::for_move(square, ButtonId::Explore(variation.after(&[square]), 0));
    let message = message.moves(language, legal, ROWS_OF_MOVES, choice);
    // Each control has a number of its own, because two may lead to the same place and Discord
    // refuses a message in which two buttons have the same id.
    let to = |key, next: Variation, number| {
        let goes_anywhere = next != *variation;
        Button::new(text!(language, key), ButtonId::Explore(next, number)).enabled_if(goes_anywhere)
    };
    let steps =
        [("button-back-5", -5), ("button-back", -1), ("button-next", 1), ("button-next-5", 5)];
    let steps =
        (1..).zip(steps).map(|(number, (key, moves))| to(key, variation.stepped(moves), number));
    let jump = match best {
        Some(best) => &best.moves[..best.moves.len().min(JUMP)],
        None => &[],
    };
    let play = Button::new(
        text!(language, "button-play-from-here"),
        ButtonId::AskLevel(variation.clone()),
    );
    let deeper =
        Button::new(text!(language, "button-deeper"), ButtonId::ExploreDeeper(variation.clone()));
    let back = game.as_ref().map(|game| {
        let back = game.where_left_by(variation);
        let is_enabled = back != *variation;
        Button {
            is_enabled,
            ..Button::new(text!(language, "button-back-to-game"), ButtonId::BackToGame(back))
        }
    });
    let others = [
        Some(to("button-best-line", variation.after(jump), 5)),
        Some(deeper.enabled_if(!scores.is_settled && !is_deepening)),
        back,
        Some(play.success().enabled_if(best.is_some())),
        Some(Button::post(language, variation.clone())),
    ];
    message.buttons(steps).buttons(others.into_iter().flatten())
}

/// Asks which level the caller wants to play against from this position.
pub fn levels(language: Language, game: &Game) -> Message {
    let color = game.position().turn().unwrap_or(Color::Dark);
    // An unusual start, its moves and a level would not all fit in a button's id, so such a game is
    // cut down to its current position.
    let game =
        if game.start() == Position::START { game.clone() } else { Game::new(game.position()) };
    let against = |level: Level| {
        Button::new(
            language.level(level),
            ButtonId::PlayFrom(Variation::whole(game.clone()), LevelChoice::from(level)),
        )
    };
    Message::private(text!(language, "explore-which-level", color)).buttons(Level::ALL.map(against))
}
