//! The screens of ordinary games: boards, notices, offers, challenges and lists.

use super::samples::*;
use crate::{
    club::{
        ChallengeId, GameId, MessageId, OfferId, TournamentId, UserId,
        challenge::{Challenge, ChallengeStatus, Pending},
        game::{
            Action, Actor, Clock, GameBoard, Match, Offer, OfferKind, OfferStatus, Player, Setup,
            Sides, Start, Strength, Terms, Warning,
            actions::{lookup::GameList, sharing::SharedWin},
            store::offers::StoredOffer,
        },
        messages::actions::content::Content,
        player::Person,
        rating::{Rating, RatingChange},
        testing::{START, at, caller, under},
    },
    discord::{
        delivery::thread_name,
        features::{
            challenge::whom,
            game::{list, view},
        },
        lasting,
        message::{Look, Message, PendingCommand},
        shared::which_game,
    },
    engine::{Level, Rung},
    guide::coaching::Danger,
    reversi::{
        Color, Game, Opening,
        testing::{game, square},
    },
};

pub fn screens(look: Look) -> Vec<Message> {
    let language = look.language;
    let lasting =
        [boards(), notices(), offers(), challenges(), shared_wins()].into_iter().flatten();
    let mut screens: Vec<Message> = lasting.map(|content| lasting::view(&content, look)).collect();
    screens.extend(endings().iter().map(|game| view::resigned(language, game)));
    screens.push(view::levels(language));
    screens.push(whom(language, &vec![Person { user: LIGHT, name: Some(name()) }; 4]));
    screens.push(view::confirm_resign(language, GameId(1)));
    screens.push(Message::public(thread_name(language, &listed(opened(PERSON, "f5")))));

    let live: Vec<_> =
        ["f5", "f5d6"].repeat(11).into_iter().map(|moves| listed(opened(PERSON, moves))).collect();
    let finished: Vec<_> = endings().into_iter().map(listed).collect();
    for (player, viewer) in [(DARK, DARK), (LIGHT, DARK)] {
        screens.push(list::list(
            language,
            &GameList { player, live: live.clone(), finished: finished[..10].to_vec() },
            &pending(),
            viewer,
        ));
        screens.push(list::list(
            language,
            &GameList { player, live: Vec::new(), finished: finished.clone() },
            &[],
            viewer,
        ));
        screens.push(list::list(
            language,
            &GameList { player, live: Vec::new(), finished: Vec::new() },
            &[],
            viewer,
        ));
    }
    screens.extend(
        [PendingCommand::Resign, PendingCommand::Board]
            .map(|command| which_game::which_game(language, &live, command, DARK)),
    );
    screens.push(which_game::which_game(language, &live, PendingCommand::Board, UserId(1)));
    screens
}

fn pending() -> Vec<Pending> {
    let sides =
        [(DARK, Some(LIGHT)), (DARK, None), (LIGHT, Some(DARK)), (LIGHT, None), (LIGHT, None)];
    let pending = |(challenger, opponent)| Pending {
        challenge: Challenge {
            challenger,
            ..challenge(opponent, ChallengeStatus::Open, under("180+180"))
        },
        other: Some(Person { user: LIGHT, name: Some(name()) }),
        message: Some(MessageId(DARK.0)),
    };
    sides.map(pending).into()
}

fn starts() -> [Start; 6] {
    [
        Start::Standard,
        Start::Balanced,
        Start::Short,
        Start::Receive(1),
        Start::Give(4),
        Start::From(Game::default()),
    ]
}

fn boards() -> Vec<Content> {
    let mut games = endings();
    games.push(played(
        Player::Bot(Strength::Named(Level::Easy)),
        Terms::default(),
        &game(WIPE_OUT),
    ));
    games.extend(Opening::ALL.iter().map(|opening| opened(PERSON, &opening.game().transcript())));
    games.extend(
        Level::ALL.map(|level| {
            played(Player::Bot(Strength::Named(level)), Terms::default(), &game("f5"))
        }),
    );
    games.extend(
        [DARK_PASSES.to_owned(), format!("{DARK_PASSES}c5")].map(|moves| opened(BOT, &moves)),
    );
    games.push(played(
        BOT,
        Terms::default(),
        &find_game(27, |game| game.first(26).position().legal_moves().len() > 20),
    ));
    games.push(played(
        PERSON,
        under("1d"),
        &find_game(26, |game| game.position().legal_moves().len() > 20),
    ));
    let terms =
        |start| Terms { start, rated: true, tournament: Some(TournamentId(1)), ..under("3h") };
    games.extend(starts().map(|start| played(Player::Anonymous, terms(start), &Game::default())));
    let setup = Setup {
        id: GameId(1),
        players: Sides::from_fn(|_| PERSON),
        terms: under("1d"),
        dealt: 0,
        created_at: START,
    };
    games.push(Match::new(setup, Game::default(), true));
    let ratings = Some(RatingChange::new(Sides::<Rating>::default(), Some(Color::Dark)));
    let board = |(game, light)| {
        Content::Board(GameBoard {
            ratings,
            series: Some(Sides { dark: 3, light }),
            ..plain_board(game)
        })
    };
    games
        .into_iter()
        .zip([1, 3].into_iter().cycle())
        .map(board)
        .chain(against_auto())
        .chain(with_a_coach())
        .collect()
}

fn against_auto() -> impl Iterator<Item = Content> {
    let dark = Actor::Person(DARK);
    let easy = Rung::from(Level::Easy);
    let won = played(Player::Bot(Strength::Auto(easy)), Terms::default(), &game(WIPE_OUT));
    let risen = Content::Board(GameBoard {
        next_rung: Some(Rung::from(13)),
        is_first_win: true,
        ..plain_board(won)
    });
    let ends = [(Rung::BOTTOM, false), (easy, false), (easy, true)];
    let lost = ends.into_iter().map(move |(rung, helped)| {
        let actions = [(dark, Action::TakeHelp), (dark, Action::Resign)];
        let game = opened(Player::Bot(Strength::Auto(easy)), "f5d6");
        let game = after(game, if helped { &actions } else { &actions[1..] });
        Content::Board(GameBoard { next_rung: Some(rung), ..plain_board(game) })
    });
    lost.chain([risen])
}

fn with_a_coach() -> impl Iterator<Item = Content> {
    let dark = Actor::Person(DARK);
    let coached = played(BOT, Terms { is_coached: true, ..Terms::default() }, &game("f5d6"));
    let asked = [Danger::Game, Danger::Corner(square("a1"))].map(|danger| {
        let warning = Warning { square: square("c3"), danger };
        plain_board(after(coached.clone(), &[(dark, Action::HoldBack(warning))]))
    });
    let lost = plain_board(after(opened(BOT, "f5d6"), &[(dark, Action::Resign)]));
    asked.into_iter().chain([GameBoard { is_struggling: true, ..lost }]).map(Content::Board)
}

fn notices() -> Vec<Content> {
    let place = caller(DARK, START).place;
    let live = || listed(opened(PERSON, "f5"));
    let slow = |seconds| {
        let mut slow = played(PERSON, under("1d"), &game("f5d6c3"));
        slow.apply(Actor::Referee, Action::SoundAlarm, at(seconds)).unwrap();
        listed(slow)
    };
    let mut notices: Vec<_> =
        endings().into_iter().map(|game| Content::Ended(listed(game), None)).collect();
    notices.extend([
        Content::Accepted(live(), LIGHT),
        Content::Reminder(LIGHT, vec![slow(13 * 3600)], place),
        Content::Reminder(LIGHT, vec![slow(24 * 3600 - 60); 20], place),
        Content::Spent,
        Content::Welcome,
        Content::ThreadLink(live()),
        Content::FoldedBoard(listed(opened(BOT, WIPE_OUT))),
        Content::ReplacedBoard(live()),
        Content::ReplacedBoard(listed(opened(PERSON, WIPE_OUT))),
    ]);
    notices
}

fn shared_wins() -> Vec<Content> {
    let game = opened(BOT, WIPE_OUT);
    let score = (Person { user: DARK, name: Some(name()) }, game.clone());
    vec![Content::SharedWin(SharedWin { game, best: vec![score; 3] })]
}

fn offers() -> Vec<Content> {
    let statuses = [
        OfferStatus::Open,
        OfferStatus::Accepted,
        OfferStatus::Declined,
        OfferStatus::Withdrawn,
        OfferStatus::Lapsed,
    ];
    let offers = itertools::iproduct!([OfferKind::Undo, OfferKind::Draw], statuses)
        .map(|(kind, status)| Offer { kind, by: Color::Dark, status });
    offers
        .map(|offer| {
            Content::Offer(
                StoredOffer { id: OfferId(1), game: GameId(1), offer, is_current: true },
                listed(opened(PERSON, "f5")),
            )
        })
        .collect()
}

fn challenge(opponent: Option<UserId>, status: ChallengeStatus, terms: Terms) -> Challenge {
    Challenge {
        id: ChallengeId(1),
        place: caller(DARK, START).place,
        challenger: DARK,
        opponent,
        is_quiet: false,
        terms,
        status,
        superseded_by: None,
        created_at: START,
        expire_at: START,
    }
}

fn challenges() -> Vec<Content> {
    let challenge =
        |opponent, status, terms| Content::Challenge(challenge(opponent, status, terms));
    let statuses = [
        ChallengeStatus::Open,
        ChallengeStatus::Accepted,
        ChallengeStatus::Declined,
        ChallengeStatus::Withdrawn,
        ChallengeStatus::Expired,
        ChallengeStatus::Superseded,
    ];
    let mut all = vec![Content::ErasedChallenge];
    all.extend(
        itertools::iproduct!([Some(LIGHT), None], statuses)
            .map(|(opponent, status)| challenge(opponent, status, under("10+0"))),
    );
    all.extend(["12h", "5+3"].map(|clock| challenge(None, ChallengeStatus::Open, under(clock))));
    let rematch = |start| Terms {
        start,
        rematch_of: Some(GameId(1)),
        clock: Some(Clock::default()),
        ..Terms::default()
    };
    all.extend(starts().map(|start| challenge(Some(LIGHT), ChallengeStatus::Open, rematch(start))));
    all
}
