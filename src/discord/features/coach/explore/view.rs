//! The analysis board's message, and the question of which level to play on against.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;

use crate::{
    club::coach::store::played::Results,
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
    engine::Level,
    guide::reason::turns,
    render::Scene,
    reversi::{Color, Game, Position, Square},
    text::{Language, text},
};

/// The moves may fill three rows of buttons, which leaves two for the controls. More go in a menu.
const ROWS_OF_MOVES: usize = 3;
/// How many moves one tap on `Best line` plays.
const JUMP: usize = 4;
const MOST_PLAYED_LISTED: usize = 4;

/// Where an analysis board stands.
#[derive(Clone)]
pub struct Exploration {
    pub variation: Variation,
    /// The game that the board was opened on, if that had any moves.
    pub game: Option<Variation>,
    /// Whether the engine is looking deeper at the position.
    pub is_deepening: bool,
}

/// Shows the position that has been reached. `played` says how each move has fared in this server's
/// games.
pub fn board(
    exploration: &Exploration,
    scores: &Scores,
    played: &BTreeMap<Square, Results>,
    look: Look,
) -> Message {
    let game = exploration.variation.so_far();
    let scored = &scores.lines;
    let language = look.language;
    let position = game.position();
    let standing = match position.turn() {
        Some(color) => {
            let number = game.moves().len() + 1;
            text!(language, "explore-to-play", number, disc = disc(color), color)
        }
        None => caption(language, &game),
    };
    let heading =
        dotted([Some(text!(language, "explore-title")), Some(standing), opening(language, &game)]);
    let book = scored.iter().filter(|line| line.book).map(|line| line.scored.square).join(" ");
    let text = lines([
        Some(heading),
        scored.first().map(|best| {
            text!(language, "line-best", moves = line_in_words(&turns(position, &best.moves)))
        }),
        valued(scored),
        (!book.is_empty()).then(|| text!(language, "explore-book", moves = book)),
        on_this_server(language, played),
        key(language, position, scored),
        exploration.is_deepening.then(|| text!(language, "explore-deepening")),
    ]);
    let [dark, light] = Color::BOTH.map(|color| position.discs(color).0);
    let name = format!("explore-{dark:x}-{light:x}-{}", u8::from(scores.is_settled));
    let message = look.show(Message::private(text), &name, &with_values(Scene::of(&game), scored));
    controls(message, exploration, scores, language)
}

/// Lists the moves that have most often been played here, with their results.
fn on_this_server(language: Language, played: &BTreeMap<Square, Results>) -> Option<String> {
    let commonest = played.iter().sorted_by_key(|(_, results)| Reverse(results.games));
    let each = commonest.take(MOST_PLAYED_LISTED).map(|(&square, &Results { games, won_by })| {
        Some(text!(
            language,
            "explore-played-move",
            square,
            games,
            dark = won_by.dark,
            light = won_by.light
        ))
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
