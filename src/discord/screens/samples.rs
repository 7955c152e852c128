//! Games, people and reasons for the screens.

use crate::{
    club::{
        GameId, MessageId, UserId,
        game::{
            Action, Actor, Closure, GameBoard, Listed, Match, OfferKind, Player, Setup, Sides,
            StoredGame, Strength, Terms, Venue,
        },
        testing::{START, at, caller, under},
    },
    engine::{Level, Rung},
    guide::{
        coaching::{Improvement, Retry},
        reason::{Comparison, Reason},
    },
    reversi::{
        Color, Game, Position,
        testing::{game, random_game, square},
    },
};

/// The players' ids are as long as Discord's ever get, so that mentions are at their longest.
pub const DARK: UserId = UserId(9_000_000_000_000_000_001);
pub const LIGHT: UserId = UserId(9_000_000_000_000_000_002);
pub const PERSON: Player = Player::Person(LIGHT);
pub const BOT: Player = Player::Bot(Strength::Named(Level::Master));
/// A game that ends after nine moves, with one side wiped out.
pub const WIPE_OUT: &str = "e6f6c4c5c6d6g6g7h8";
/// Dark has to pass after these.
pub const DARK_PASSES: &str = "f5f6d3g5h5h4g7h6";

/// A name that is as long as Discord allows, and twice as long once it is escaped.
pub fn name() -> String {
    "*".repeat(32)
}

pub fn every_rung() -> impl Iterator<Item = Rung> {
    (1..=i64::from(Rung::TOP.number())).map(Rung::from)
}

/// A game between `DARK` and `light` in which these moves have been played.
pub fn played(light: Player, terms: Terms, moves: &Game) -> Match {
    let setup = Setup {
        id: GameId(1_000_000),
        players: Sides { dark: Player::Person(DARK), light },
        terms,
        dealt: 0,
        created_at: START,
    };
    let mut played = Match::new(setup, Game::default(), false);
    for &square in moves.moves() {
        let mover = played.to_move().and_then(Player::user).map_or(Actor::Engine, Actor::Person);
        played.apply(mover, Action::Place(square), START).unwrap();
    }
    played
}

/// Like `played`, with the usual terms for that opponent.
pub fn opened(light: Player, moves: &str) -> Match {
    played(light, if light == BOT { Terms::default() } else { under("5+3") }, &game(moves))
}

/// The game after these actions. An alarm sounds an hour in, when a live clock has run out.
pub fn after(mut game: Match, actions: &[(Actor, Action)]) -> Match {
    for &(actor, action) in actions {
        let now = if action == Action::SoundAlarm { at(3600) } else { START };
        game.apply(actor, action, now).unwrap();
    }
    game
}

/// The first random game of up to this many moves that `wanted` accepts.
pub fn find_game(moves: usize, wanted: impl Fn(&Game) -> bool) -> Game {
    (0..).map(|seed| random_game(Position::START, moves, seed)).find(wanted).unwrap()
}

/// One game for each way in which a game can end.
pub fn endings() -> Vec<Match> {
    let dark = Actor::Person(DARK);
    let light = Actor::Person(LIGHT);
    let closures = [
        Closure::Unplayed,
        Closure::PlaceGone,
        Closure::Forfeited(Color::Dark),
        Closure::BothForfeited,
        Closure::RuledDoubleForfeit,
        Closure::Idle,
        Closure::Aborted,
        Closure::Voided,
        Closure::Cancelled,
        Closure::Damaged,
        Closure::SetAside,
        Closure::Unseen(Color::Dark),
    ];
    let mut actions = vec![
        vec![(dark, Action::Resign)],
        vec![(Actor::Referee, Action::SoundAlarm)],
        vec![(dark, Action::Offer(OfferKind::Draw)), (light, Action::Accept(OfferKind::Draw))],
    ];
    actions.extend(closures.map(|closure| vec![(Actor::Referee, Action::Close(closure))]));
    let rulings = [Some(Color::Dark), Some(Color::Light), None];
    actions.extend(
        rulings.map(|winner| vec![(Actor::Referee, Action::Rule { winner, rated: false })]),
    );
    let mut endings: Vec<Match> =
        actions.iter().map(|actions| after(opened(PERSON, "f5d6"), actions)).collect();
    for winner in [Some(Color::Light), None] {
        endings.push(played(
            PERSON,
            under("1d"),
            &find_game(60, |game| game.position().score().unwrap().winner() == winner),
        ));
    }
    let last_move = Action::Place(game(WIPE_OUT).moves()[8]);
    endings
        .push(after(opened(BOT, &WIPE_OUT[..16]), &[(dark, Action::TakeHelp), (dark, last_move)]));
    endings
}

pub fn plain_board(game: Match) -> GameBoard {
    GameBoard {
        game,
        ratings: None,
        series: None,
        next_rung: None,
        is_first_win: false,
        offers_dms: false,
        offers_ready: false,
        is_struggling: false,
        voting: None,
        superseded: Vec::new(),
        names: Sides::default(),
        global_ratings: Sides::default(),
        viewpoint: Default::default(),
    }
}

pub fn listed(state: Match) -> Listed {
    let board = (!state.is_over()).then_some(MessageId(DARK.0));
    let place = caller(DARK, START).place;
    Listed {
        game: StoredGame {
            venue: Venue::Shared(place),
            state,
            damaged_moves: None,
            may_send_dms: false,
        },
        place: Some(place),
        names: Sides::from_fn(|_| name()),
        board,
    }
}

/// A comparison for every reason, and one with none.
#[rustfmt::skip]
pub fn comparisons() -> Vec<Comparison> {
    use Reason::*;
    let corner = square("a1");
    let reasons = [
        AllowsWipeOut, MissesWipeOut, GivesCorner(corner), GivesCornerBeside(corner), IgnoresThreat(corner),
        AllowsAttack(corner), LeavesOnlyBadMoves, RisksCorner(corner), MissesCorner, MissesAttack, LosesEdge(3),
        MissesEdge(3), RunsOutOfMoves([5, 2]), FlipsTooMany { flips: [2, 5], replies: [2, 5] }, OpensMoves([2, 5]),
        MustPass, MissesPass, OpensPair, CornerCanWait, LosesCorner(corner), BesideCorner(corner), WinsCorner(corner),
        AllowsWedge, MissesWedge, Exposes([4, 9]), QuietSquare, LosesDiscs(5),
        MissesDiscs(5), OpensNewMoves([0, 3]),
    ];
    let plain = Comparison::of(Position::START, game("d3").moves(), game("f5d6").moves()).unwrap();
    reasons.map(Some).into_iter().chain([None]).map(|reason| Comparison { reason, ..plain.clone() }).collect()
}

/// A second try with every verdict, and no plain reason.
pub fn retries() -> [Retry; 4] {
    let comparison = comparisons().pop().unwrap();
    [Improvement::Best, Improvement::Better, Improvement::Same, Improvement::NotEnough].map(
        |improvement| Retry {
            square: square("d3"),
            improvement,
            comparison: comparison.clone(),
            discs: 4,
            is_exact: true,
        },
    )
}
