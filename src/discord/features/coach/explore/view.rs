//! The analysis board's message, and the question of which level to play on against.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;

use crate::{
    club::coach::store::played::Results,
    discord::{
        message::{
            Button, ButtonId, LevelChoice, Look, Message, Variation,
            results::{caption, opening},
            words::{by_name, disc, dotted, lines},
        },
        shared::values::{key, line_in_words, valued, with_values},
    },
    engine::{Level, Line},
    guide::reason::turns,
    render::Scene,
    reversi::{Color, Game, Position, Square},
    text::{Language, text},
};

/// The moves may fill three rows of buttons, which leaves two for the controls. More go in a menu.
const MOST_MOVE_BUTTONS: usize = 15;
/// How many moves one tap on `Best line` plays.
const JUMP: usize = 4;
const MOST_PLAYED_LISTED: usize = 4;

/// Shows the position that `variation` has reached. `scored` has the best move first, and `played`
/// says how each move has fared in this server's games.
pub fn board(
    variation: &Variation,
    scored: &[Line],
    played: &BTreeMap<Square, Results>,
    look: Look,
) -> Message {
    let game = variation.so_far();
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
    ]);
    let name =
        format!("explore-{:x}-{:x}", position.discs(Color::Dark).0, position.discs(Color::Light).0);
    let message = look.show(Message::private(text), &name, &with_values(Scene::of(&game), scored));
    controls(message, variation, scored.first(), language)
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
    variation: &Variation,
    best: Option<&Line>,
    language: Language,
) -> Message {
    let legal = variation.so_far().position().legal_moves();
    let moves = by_name(legal).map(|square| {
        Button::new(square.to_string(), ButtonId::Explore(variation.after(&[square]), 0)).primary()
    });
    let message = if usize::from(legal.len()) <= MOST_MOVE_BUTTONS {
        message.buttons(moves)
    } else {
        message.menus(moves, |moves| {
            text!(
                language,
                "explore-menu",
                first = &moves[0].label,
                last = &moves[moves.len() - 1].label
            )
        })
    };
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
    message.buttons(steps).buttons([
        to("button-best-line", variation.after(jump), 5),
        play.success().enabled_if(best.is_some()),
    ])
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
