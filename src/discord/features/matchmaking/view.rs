//! The messages of a search for an opponent, and of a rematch between strangers.

use itertools::Itertools;

use crate::{
    club::{
        GameId, UserId,
        game::Listed,
        matchmaking::{GameWish, Search, SearchStatus, store::Pool},
    },
    discord::message::{
        Button, ButtonId, Message, Shortcut,
        terms::clock_in_words,
        words::{called, lines, link_to},
    },
    reversi::Color,
    text::{Language, text},
};

pub fn avoided(language: Language, game: GameId) -> Message {
    Message::private(text!(language, "avoid-done", game))
        .buttons([Button::new(text!(language, "button-allow-again"), ButtonId::Avoid(game, false))])
}

/// Says that a new search has taken the place of the caller's earlier one.
pub fn replaced(language: Language, earlier: GameWish) -> Message {
    Message::private(text!(language, "find-replaced", clock = earlier.clock))
}

fn button_id(GameWish { clock, rated }: GameWish, by_dm: bool) -> ButtonId {
    ButtonId::Find(clock.to_string(), rated, by_dm)
}

/// Refuses a slow search that could not tell its player of their game, and offers to run it with
/// direct messages switched on.
pub fn needs_dm(language: Language, wish: GameWish) -> Message {
    let by_dm = Button::new(text!(language, "button-tell-by-dm"), button_id(wish, true));
    Message::private(text!(language, "refusal-search-needs-dm")).buttons([by_dm.primary()])
}

/// Words a search. `pools` says what other people are waiting for.
pub fn view(language: Language, search: &Search, pools: &[Pool]) -> Message {
    let player = search.user;
    let GameWish { clock, rated } = search.wish;
    let button = |key, id| Button::new(text!(language, key), id);
    let play_the_bot = || button("button-play-the-bot", ButtonId::Open(Shortcut::Play));
    let expires = Some(text!(language, "find-expires", time = search.expire_at()));
    let controls = [
        button("button-cancel", ButtonId::CancelSearch(search.id)),
        button("button-refresh", ButtonId::RefreshSearch(search.id)),
    ];
    match (search.status, search.rematch_of) {
        (SearchStatus::Open, Some(game)) => Message::public(lines([
            Some(text!(language, "rematch-waiting", player, game)),
            expires,
        ]))
        .buttons(controls),
        (SearchStatus::Open, None) => {
            let heading = text!(
                language,
                "find-looking",
                player,
                clock,
                meaning = clock_in_words(language, clock),
                rated
            );
            let switch = |&Pool { wish, .. }: &Pool| {
                Button::new(
                    text!(language, "button-play-wish", clock = wish.clock, rated = wish.rated),
                    button_id(wish, false),
                )
                .primary()
            };
            let others_want_the_same = pools.iter().any(|pool| pool.wish == search.wish);
            let widening = others_want_the_same.then(|| text!(language, "find-widening"));
            let waiting = others_waiting(language, pools);
            Message::public(lines([Some(heading), Some(waiting), widening, expires]))
                .buttons(pools.iter().filter(|pool| pool.wish != search.wish).map(switch))
                .buttons(controls.into_iter().chain([play_the_bot()]))
        }
        (SearchStatus::Paired, _) => Message::public(text!(language, "find-paired", player)),
        (SearchStatus::Superseded, _) => {
            Message::public(text!(language, "find-superseded", player))
        }
        (SearchStatus::Cancelled, None) => {
            Message::public(text!(language, "find-cancelled", player))
        }
        (_, Some(game)) => Message::public(text!(language, "rematch-off", game)),
        (SearchStatus::Declined | SearchStatus::Expired, None) => {
            Message::public(text!(language, "find-expired", player, clock)).buttons([
                button("button-look-again", button_id(search.wish, false)).primary(),
                play_the_bot(),
            ])
        }
    }
}

fn others_waiting(language: Language, pools: &[Pool]) -> String {
    let pool = |&Pool { wish, waiting }: &Pool| {
        text!(language, "find-pool", waiting, clock = wish.clock, rated = wish.rated)
    };
    match pools {
        [] => text!(language, "find-nobody-else"),
        _ => text!(language, "find-others", pools = pools.iter().map(pool).join(" · ")),
    }
}

/// Tells `player` that their opponent in a finished game has asked for a rematch.
pub fn rematch_asked(language: Language, listed: &Listed, player: UserId) -> Message {
    let game = &listed.game.state;
    let own_color = game.color_of(player).unwrap_or(Color::Dark);
    let asker = &called(language, game, &listed.names)[!own_color];
    let link = link_to(listed);
    Message::public(text!(language, "rematch-asked", player, asker, game = game.id(), link))
        .pinging([player])
        .buttons([
            Button::new(text!(language, "button-accept"), ButtonId::Rematch(game.id())).success(),
            Button::new(text!(language, "button-decline"), ButtonId::NoRematch(game.id())),
        ])
}
