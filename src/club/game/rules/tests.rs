//! The rules of a match, with no database.

use std::time::Duration;

use proptest::prelude::*;

use super::{
    action::{
        Action::{self, Accept, Decline, Offer, Place, Resign},
        Actor, GameEvent, When,
    },
    ending::{Closure, Ending},
    help::Warning,
    offer::{
        OfferKind::{Draw, Undo},
        OfferStatus,
    },
    sides::Sides,
    state::{Match, Player, Setup},
    terms::{Start, Terms},
    timer::Alarm,
};
use crate::{
    club::{GameId, Refusal, TournamentId, UserId},
    db::Timestamp,
    engine::Level,
    guide::coaching::Danger,
    reversi::{
        Color, Game, Square,
        testing::{game, seeded, square},
    },
};

const DARK: Actor = Actor::Person(UserId(1));
const LIGHT: Actor = Actor::Person(UserId(2));
const MINUTE: u64 = 60;
const DAY: u64 = 24 * 60 * MINUTE;

fn at(seconds: u64) -> Timestamp {
    Timestamp(1_800_000_000_000) + Duration::from_secs(seconds)
}

fn against(light: Player, terms: Terms, dealt: Game) -> Match {
    let players = Sides { dark: Player::Person(UserId(1)), light };
    let setup =
        Setup { id: GameId(1), players, terms, dealt: dealt.moves().len(), created_at: at(0) };
    Match::new(setup, dealt, false)
}

fn under(clock: &str) -> Match {
    let terms = Terms { clock: clock.parse().ok(), ..Terms::default() };
    against(Player::Person(UserId(2)), terms, Game::default())
}

fn mover(game: &Match) -> Actor {
    game.to_move().and_then(Player::user).map_or(Actor::Engine, Actor::Person)
}

impl Match {
    /// Plays `moves`, each of which takes a second.
    fn after(mut self, moves: &str) -> Match {
        for (second, &square) in (1..).zip(game(moves).moves()) {
            self.apply(mover(&self), Place(square), at(second)).unwrap();
        }
        self
    }

    fn seconds(&self, now: u64) -> [u64; 2] {
        Color::BOTH.map(|color| self.clocks(at(now)).unwrap()[color].as_secs())
    }

    fn alarm(&mut self, now: u64) -> Vec<GameEvent> {
        self.apply(Actor::Referee, Action::SoundAlarm, at(now)).unwrap()
    }
}

#[test]
fn a_live_clock_charges_each_move_adds_the_increment_and_falls_on_the_second() {
    let mut game = under("30+3").after("f5d6");
    assert_eq!((game.seconds(12), game.deadline()), ([1793, 1803], Some(at(1805))));
    assert_eq!(game.alarm(1804), []);
    assert_eq!(
        game.alarm(1805),
        [GameEvent::Ended(Ending::TimedOut(Color::Dark)), GameEvent::BoardChanged]
    );
}

#[test]
fn a_move_counts_from_when_it_was_made_and_the_delay_is_charged_to_nobody() {
    let mut game = under("1+0").after("f5d6");
    let late = game.clone().apply(DARK, Place(square("c3")), at(62));
    assert_eq!(late, Err(Refusal::OutOfTime(GameId(1), Color::Dark)));
    game.apply(DARK, Place(square("c3")), When { acted: at(60), now: at(64) }).unwrap();
    assert_eq!(game.seconds(64), [2, 60]);
}

#[test]
fn each_sides_first_move_is_free_and_has_two_minutes_or_the_whole_clock() {
    assert_eq!(["5+0", "1+0"].map(|clock| under(clock).deadline()), [Some(at(120)), Some(at(60))]);
    let mut game = under("5+0");
    game.apply(DARK, Place(square("f5")), at(119)).unwrap();
    assert_eq!(game.deadline(), Some(at(239)));
    game.apply(LIGHT, Place(square("d6")), at(200)).unwrap();
    assert_eq!((game.seconds(210), game.deadline()), ([290, 300], Some(at(500))));
}

#[test]
fn terms_agree_if_both_get_what_they_asked_for() {
    let asking = |color, start| Terms { color, start, ..Terms::default() };
    let (dark, light) = (Some(Color::Dark), Some(Color::Light));
    let agreed = |own, theirs| {
        asking(own, Start::Standard)
            .agreed_with(&asking(theirs, Start::Standard))
            .map(|terms| terms.color)
    };
    assert_eq!(
        [agreed(None, None), agreed(None, dark), agreed(dark, light), agreed(dark, dark)],
        [Some(None), Some(light), Some(dark), None]
    );
    let giving = asking(None, Start::Give(2));
    assert_eq!(giving.agreed_with(&asking(None, Start::Receive(2))), Some(giving.clone()));
    assert_eq!(giving.agreed_with(&giving), None);
    assert_eq!(Terms::default().agreed_with(&Terms { rated: true, ..Terms::default() }), None);
}

#[test]
fn an_undo_puts_both_clocks_back() {
    let mut game = under("1+30").after("f5d6");
    let before = game.clocks(at(10));
    game.apply(DARK, Place(square("c3")), at(10)).unwrap();
    game.apply(DARK, Offer(Undo), at(11)).unwrap();
    game.apply(LIGHT, Accept(Undo), at(23)).unwrap();
    assert_eq!(game.clocks(at(23)), before);

    game.apply(DARK, Offer(Undo), at(30)).unwrap();
    game.apply(LIGHT, Accept(Undo), at(40)).unwrap();
    assert_eq!((game.seconds(40), game.game().moves().len()), ([60, 60], 0));
}

#[test]
fn a_slow_clock_gives_one_reminder_and_one_warning_and_no_result_before_both_have_moved() {
    let mut game = under("1d").after("f5");
    let nudge = |alarm| vec![GameEvent::Nudged(UserId(2), alarm)];
    let sounded = [14 * MINUTE, 16 * MINUTE, DAY / 2, DAY - MINUTE].map(|now| game.alarm(now));
    assert_eq!(sounded, [vec![], nudge(Alarm::Reminder), vec![], nudge(Alarm::Warning)]);
    game.alarm(DAY + 1);
    assert_eq!(game.ending(), Some(Ending::Closed(Closure::Unplayed)));
}

#[test]
fn in_a_tournament_an_early_resignation_is_a_forfeit() {
    let terms = Terms { tournament: Some(TournamentId(1)), ..Terms::default() };
    let mut game = against(Player::Person(UserId(2)), terms, Game::default()).after("f5");
    assert_eq!(game.apply(DARK, Offer(Undo), at(2)), Err(Refusal::NoUndo));
    assert_eq!(
        game.apply(LIGHT, Resign, at(2)).unwrap()[0],
        GameEvent::Ended(Ending::Resigned(Color::Light))
    );
    assert_eq!(game.ending(), Some(Ending::Closed(Closure::Forfeited(Color::Light))));
}

fn in_a_tournament(clock: &str) -> Match {
    let terms = Terms { tournament: Some(TournamentId(1)), ..under(clock).terms().clone() };
    against(Player::Person(UserId(2)), terms, Game::default())
}

#[test]
fn when_dark_never_moves_light_has_a_first_moves_time_to_claim_the_win() {
    for (clock, first_move) in [("5+3", 2 * MINUTE), ("1+0", MINUTE)] {
        let mut game = in_a_tournament(clock);
        assert_eq!(game.apply(LIGHT, Action::ClaimWin, at(1)), Err(Refusal::NothingToClaim));
        assert_eq!(
            game.alarm(130),
            [GameEvent::Nudged(UserId(2), Alarm::Flag), GameEvent::BoardChanged]
        );
        let end = 130 + first_move;
        assert_eq!(game.deadline(), Some(at(end)));
        let late = Err(Refusal::OutOfTime(GameId(1), Color::Dark));
        assert_eq!(game.apply(DARK, Place(square("f5")), at(131)), late);
        assert_eq!(game.apply(DARK, Action::ClaimWin, at(131)), Err(Refusal::NothingToClaim));
        assert_eq!(game.apply(LIGHT, Action::ClaimWin, at(end)), Err(Refusal::NothingToClaim));

        let mut unclaimed = game.clone();
        assert_eq!(unclaimed.alarm(end - 1), []);
        unclaimed.alarm(end);
        assert_eq!(unclaimed.ending(), Some(Ending::Closed(Closure::BothForfeited)));
        let mut left = game.clone();
        left.apply(Actor::Referee, Action::ResignFor(Color::Light), at(131)).unwrap();
        assert_eq!(left.ending(), Some(Ending::Closed(Closure::BothForfeited)));
        game.apply(LIGHT, Action::ClaimWin, at(end - 1)).unwrap();
        assert_eq!(game.ending(), Some(Ending::Closed(Closure::Forfeited(Color::Dark))));
    }
}

#[test]
fn no_claim_is_needed_after_a_move_under_a_slow_clock_or_outside_a_tournament() {
    let cases = [
        (in_a_tournament("5+3").after("f5"), Closure::Forfeited(Color::Light)),
        (in_a_tournament("1d"), Closure::Forfeited(Color::Dark)),
        (under("5+3"), Closure::Unplayed),
    ];
    for (mut game, closure) in cases {
        game.alarm(2 * DAY);
        assert_eq!(game.ending(), Some(Ending::Closed(closure)));
    }
}

#[test]
fn the_bot_grants_an_undo_but_not_of_dealt_moves_and_its_game_closes_after_thirty_idle_days() {
    let mut game = against(
        Player::Bot(super::strength::Strength::Named(Level::Easy)),
        Terms::default(),
        game("f5d6"),
    );
    assert_eq!(game.apply(DARK, Offer(Undo), at(0)), Err(Refusal::NothingToUndo));
    game.apply(DARK, Place(square("c3")), at(0)).unwrap();
    assert_eq!(game.apply(DARK, Place(square("d3")), at(0)), Err(Refusal::BotIsThinking));
    game.apply(Actor::Engine, Place(square("d3")), at(0)).unwrap();
    game.apply(DARK, Offer(Undo), at(0)).unwrap();
    assert_eq!((game.game().transcript(), game.is_helped()), ("f5d6".to_owned(), true));
    assert_eq!(game.alarm(29 * DAY), []);
    game.alarm(30 * DAY);
    assert_eq!(game.ending(), Some(Ending::Closed(Closure::Idle)));
}

#[test]
fn the_coach_asks_three_times_and_lets_a_move_through_once_it_has_asked() {
    let bot = Player::Bot(super::strength::Strength::Named(Level::Easy));
    let mut game = against(bot, Terms { is_coached: true, ..Terms::default() }, Game::default());
    assert!(game.counts());
    for name in ["f5", "e6", "d3"] {
        let warning = Warning { square: square(name), danger: Danger::Game };
        assert!(game.is_for_coach(warning.square));
        game.apply(DARK, Action::HoldBack(warning), at(0)).unwrap();
        assert_eq!((game.warning(), game.is_for_coach(warning.square)), (Some(warning), false));
    }
    assert!(!game.counts() && !game.has_begun() && !game.is_for_coach(square("c4")));
    game.apply(DARK, Place(square("d3")), at(0)).unwrap();
    assert_eq!(game.warning(), None);
}

#[test]
fn an_offer_is_made_once_a_turn_and_lapses_with_the_next_move() {
    let mut game = under("1d").after("f5d6");
    game.apply(DARK, Offer(Draw), at(3)).unwrap();
    assert_eq!(game.apply(DARK, Accept(Draw), at(3)), Err(Refusal::OfferClosed));
    game.apply(LIGHT, Decline(Draw), at(3)).unwrap();
    assert_eq!(game.apply(DARK, Offer(Draw), at(3)), Err(Refusal::DrawAlreadyOffered));
    game.apply(LIGHT, Offer(Undo), at(3)).unwrap();
    let lapsed = super::offer::Offer { kind: Undo, by: Color::Light, status: OfferStatus::Lapsed };
    assert_eq!(
        game.apply(DARK, Place(square("c3")), at(4)).unwrap(),
        [GameEvent::OfferClosed(lapsed), GameEvent::OffersCleared, GameEvent::BoardChanged]
    );
    game.apply(DARK, Offer(Draw), at(5)).unwrap();
    game.apply(LIGHT, Offer(Draw), at(5)).unwrap();
    assert_eq!(game.ending(), Some(Ending::AgreedDraw));
}

#[test]
fn a_turn_that_cannot_be_seen_is_not_charged() {
    let mut game = under("1+0").after("f5d6");
    game.apply(Actor::Referee, Action::DelayTurn(at(100)), at(3)).unwrap();
    assert_eq!((game.seconds(100), game.alarm(159)), ([60, 60], vec![]));
}

fn any_step() -> impl Strategy<Value = (Actor, Action, u64)> {
    let actors =
        [DARK, LIGHT, DARK, LIGHT, Actor::Person(UserId(3)), Actor::Engine, Actor::Referee];
    let offers = [Undo, Draw]
        .into_iter()
        .flat_map(|kind| [Offer, Accept, Decline, Action::Withdraw].map(|act| act(kind)));
    let rare =
        [Resign, Action::Close(Closure::Aborted), Action::Void, Action::ResignFor(Color::Dark)];
    let action = prop_oneof![
        40 => (0..64u32).prop_map(|index| Place(Square::from_index(index))),
        30 => prop::sample::select(offers.collect::<Vec<_>>()),
        4 => prop::sample::select(vec![Action::SoundAlarm, Action::RenewBoard, Action::TakeHelp]),
        1 => prop::sample::select(rare.to_vec()),
    ];
    (prop::sample::select(actors.to_vec()), action, 0..3u64)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_anyone_tries_the_match_stays_whole(steps in prop::collection::vec(any_step(), 0..200)) {
        let mut game = under("2+1");
        let mut now = 0;
        for (actor, mut action, wait) in steps {
            // Most squares are illegal, so half of them are swapped for a legal one.
            if let Place(tried) = action && tried.index() % 2 == 0 {
                action = game.game().position().legal_moves().cycle().nth(tried.index()).map_or(action, Place);
            }
            now += wait;
            let before = game.clone();
            let Ok(events) = game.apply(actor, action, at(now)) else {
                prop_assert_eq!(&game, &before, "a refusal changed something");
                continue;
            };
            prop_assert_ne!(actor, Actor::Person(UserId(3)));
            let is_visible = game.game() != before.game() || game.ending() != before.ending();
            prop_assert_eq!(game.revision() > before.revision(), is_visible || action == Action::RenewBoard);
            prop_assert_eq!(events.last() == Some(&GameEvent::BoardChanged), game.revision() > before.revision());
            prop_assert_eq!(events.iter().any(|event| matches!(event, GameEvent::Ended(_))), game.ending() != before.ending());
            prop_assert!(!before.is_over() || (game.is_over() && game.game() == before.game()));
            if let Place(_) = action {
                prop_assert_eq!(actor, mover(&before));
            }
            // Nobody has more time than their allowance and the increments of the moves that stand.
            for (color, left) in Color::BOTH.into_iter().zip(game.seconds(now)) {
                prop_assert!(left <= 120 + game.game().turns().filter(|turn| turn.color == color).count() as u64);
            }
        }
    }
}
