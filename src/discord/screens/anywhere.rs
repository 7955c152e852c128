//! The screens of games between strangers: searches, players' own boards and direct messages.

use itertools::iproduct;

use super::samples::*;
use crate::{
    club::{
        GameId, SearchId,
        game::{Action, Actor, GameBoard, OfferKind, Sides, Terms, Viewpoint},
        matchmaking::{GameWish, Search, SearchStatus, store::Pool},
        messages::actions::content::Content,
        rating::Rating,
        testing::{START, caller, under},
    },
    discord::{
        features::{matchmaking, player::direct},
        lasting,
        message::{Look, Message},
    },
    reversi::{Color, testing::game},
};

pub fn screens(look: Look) -> Vec<Message> {
    let language = look.language;
    let found = || listed(played(PERSON, found_terms(), &game("f5")));
    let notices = vec![
        Content::Accepted(found(), DARK),
        Content::RematchAsked(found(), DARK),
        Content::DmRefused(found(), DARK),
    ];
    let lasting = [boards(), searches(), notices]
        .into_iter()
        .flatten()
        .map(|content| lasting::view(&content, look));
    let others = [
        direct::view(language, true),
        direct::view(language, false),
        matchmaking::avoided(language, GameId(1)),
        matchmaking::needs_dm(language, wish("1d")),
        matchmaking::replaced(language, wish("1d")),
    ];
    lasting.chain(others).collect()
}

fn found_terms() -> Terms {
    Terms { is_between_strangers: true, ..under("1d") }
}

fn wish(clock: &str) -> GameWish {
    GameWish { clock: clock.parse().unwrap(), rated: clock.len() > 2 }
}

fn boards() -> Vec<Content> {
    let dark = Actor::Person(DARK);
    let light = Actor::Person(LIGHT);
    let crowded = find_game(26, |game| game.position().legal_moves().len() == 20);
    let start = played(PERSON, found_terms(), &crowded);
    let mut games = vec![after(start.clone(), &[(dark, Action::Resign)])];
    for kind in [OfferKind::Undo, OfferKind::Draw] {
        let offered = after(start.clone(), &[(dark, Action::Offer(kind))]);
        games.extend(
            [Action::Accept(kind), Action::Decline(kind)]
                .map(|answer| after(offered.clone(), &[(light, answer)])),
        );
        games.push(offered);
    }
    let board = |(game, seat)| {
        Content::Board(GameBoard {
            names: Sides::from_fn(|_| name()),
            global_ratings: Sides::from_fn(|_| Some(Rating::default())),
            viewpoint: Viewpoint { seat: Some(seat), tokens_only: true, ..Viewpoint::default() },
            offers_dms: true,
            ..plain_board(game)
        })
    };
    let just_begun =
        played(PERSON, Terms { is_between_strangers: true, ..under("15+10") }, &game("f5"));
    let superseding = GameBoard { superseded: vec![DARK, LIGHT], ..plain_board(just_begun) };
    iproduct!(games, Color::BOTH).map(board).chain([Content::Board(superseding)]).collect()
}

fn searches() -> Vec<Content> {
    let statuses = [
        SearchStatus::Open,
        SearchStatus::Paired,
        SearchStatus::Cancelled,
        SearchStatus::Declined,
        SearchStatus::Expired,
        SearchStatus::Superseded,
    ];
    let pools = ["1d", "2d", "14d", "5+3", "180+180"]
        .map(|clock| Pool { wish: wish(clock), waiting: 10_000 });
    let search = |(status, rematch_of, others)| {
        let place = caller(DARK, START).place;
        let search = Search {
            id: SearchId(1),
            user: DARK,
            place,
            wish: wish("2d"),
            rating: 1500.0,
            rematch_of,
            status,
            game: None,
            superseded_by: None,
            created_at: START,
        };
        Content::Search(search, pools[..others].to_vec())
    };
    iproduct!(statuses, [None, Some(GameId(1))], [0, 5]).map(search).collect()
}
