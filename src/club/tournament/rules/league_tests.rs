//! A league keeps to its rules, whoever is ready and whatever its organiser does.

use std::time::Duration;

use fastrand::Rng;
use proptest::prelude::*;

use super::{
    pairing::{Pairing, PairingResult},
    property_tests::{any_result, check_nobody_has_two_clocks, check_the_end, fixtures},
    state::{ScheduleNews, Stage, Tournament, TournamentAction, standings::standings},
    testing::{advance, league, open_games},
};
use crate::{
    club::{Refusal, UserId, testing::at},
    db::Timestamp,
    reversi::testing::seeded,
};

const MINUTE: u64 = 60;
const LENGTH: Duration = Duration::from_secs(600 * MINUTE);

fn be_ready(league: &mut Tournament, user: i64, minute: u64) -> Result<(), Refusal> {
    league.apply(TournamentAction::BeReady(UserId(user)), at(minute * MINUTE)).map(drop)
}

/// Takes every step that is due, as the scheduler does, and returns the news.
fn catch_up(league: &mut Tournament, now: Timestamp) -> Vec<ScheduleNews> {
    let mut news = Vec::new();
    for _ in 0..10 {
        if league.due(now).is_none_or(|due| due > now) {
            return news;
        }
        news.extend(advance(league, now));
        open_games(league);
    }
    panic!("it stays due: {league:?}");
}

fn live_games(league: &Tournament) -> usize {
    league.pairings().filter_map(Pairing::live_game).count()
}

#[test]
fn a_game_begins_only_while_both_players_are_ready() {
    let mut league = league(3, "5+3", LENGTH);
    be_ready(&mut league, 0, 0).unwrap();
    be_ready(&mut league, 1, 15).unwrap();
    catch_up(&mut league, at(15 * MINUTE));
    assert_eq!((live_games(&league), league.ready_seats().count()), (0, 1));

    be_ready(&mut league, 0, 29).unwrap();
    catch_up(&mut league, at(29 * MINUTE));
    assert_eq!((live_games(&league), league.ready_seats().count()), (1, 0));
    assert!(matches!(be_ready(&mut league, 0, 30), Err(Refusal::LiveClockRunning(_))));
}

#[test]
fn a_replay_in_a_league_that_finished_early_waits_until_both_are_ready() {
    let mut league = league(2, "5+3", LENGTH);
    be_ready(&mut league, 0, 0).unwrap();
    be_ready(&mut league, 1, 0).unwrap();
    let game = open_games(&mut league)[0];
    league
        .apply(TournamentAction::EnterResult(game, PairingResult::Discs(40)), at(MINUTE))
        .unwrap();
    catch_up(&mut league, at(MINUTE));
    assert_eq!(league.stage(), Stage::Finished);

    let replay = TournamentAction::Correct(fixtures(&league)[0], PairingResult::Replayed);
    league.apply(replay, at(2 * MINUTE)).unwrap();
    catch_up(&mut league, at(2 * MINUTE));
    assert!(league.takes_readiness() && live_games(&league) == 0);
}

#[test]
fn an_unplayed_game_goes_to_whoever_was_ready_more_often_and_tapping_again_earns_nothing() {
    let mut league = league(4, "5+3", LENGTH);
    for (user, minute) in [(0, 0), (0, 20), (1, 40), (1, 41), (1, 42), (2, 60), (3, 80)] {
        be_ready(&mut league, user, minute).unwrap();
        catch_up(&mut league, at(minute * MINUTE));
    }
    league.apply(TournamentAction::StopBeingReady(UserId(3)), at(81 * MINUTE)).unwrap();
    assert_eq!(catch_up(&mut league, at(499 * MINUTE)), []);
    assert_eq!(catch_up(&mut league, at(500 * MINUTE)), [ScheduleNews::DeadlineIsNear]);
    assert_eq!(catch_up(&mut league, at(600 * MINUTE)), [ScheduleNews::Finished]);
    let table = standings(&league);
    let wins =
        |user| table.iter().find(|row| Some(row.seat) == league.seat_of(UserId(user))).unwrap().won;
    assert_eq!([0, 1, 2, 3].map(wins), [3, 1, 1, 0]);
}

#[test]
fn a_slow_league_opens_every_game_at_once_and_plays_them_out_past_its_deadline() {
    let mut league = league(20, "1d", LENGTH);
    catch_up(&mut league, at(0));
    catch_up(&mut league, at(601 * MINUTE));
    assert_eq!((live_games(&league), league.stage()), (190, Stage::Playing));
}

#[test]
fn a_second_organiser_gains_nothing_by_removing_the_winner_and_stepping_down() {
    let mut league = league(2, "1d", LENGTH);
    let game = open_games(&mut league)[0];
    let seats = league.pairing_of(game).and_then(|pairing| pairing.seats()).unwrap();
    let [winner, loser] = [seats.dark, seats.light].map(|seat| league.entrant(seat).user.unwrap());
    for action in [
        TournamentAction::SetSecondOrganiser(Some(loser)),
        TournamentAction::EnterResult(game, PairingResult::Discs(40)),
        TournamentAction::Remove(winner),
        TournamentAction::SetSecondOrganiser(None),
    ] {
        league.apply(action, at(0)).unwrap();
    }
    assert!(standings(&league).iter().all(|row| row.rank != Some(1)));
}

/// Takes one action at random, and checks that it changes nothing if it is refused.
fn meddle(league: &mut Tournament, rng: &mut Rng, now: Timestamp) {
    let before = league.clone();
    let user = UserId(rng.i64(0..league.entrants().len() as i64));
    let live = rng.choice(league.pairings().filter_map(Pairing::live_game).collect::<Vec<_>>());
    let action = match (rng.u8(..40), rng.choice(fixtures(league)), live) {
        (0, Some(fixture), _) => TournamentAction::Correct(fixture, PairingResult::Replayed),
        (1, Some(fixture), _) => TournamentAction::Correct(fixture, any_result(rng)),
        (2, Some(fixture), _) => TournamentAction::Correct(fixture, PairingResult::BothForfeited),
        _ if !league.is_open() => return,
        (3, ..) => TournamentAction::Withdraw(user),
        (4, ..) => TournamentAction::Remove(user),
        (5, ..) => TournamentAction::Readmit(user),
        (6, ..) => TournamentAction::MoveDeadline(at(rng.u64(..900) * MINUTE)),
        (7, ..) => TournamentAction::StopBeingReady(user),
        (8..18, _, Some(game)) => TournamentAction::EnterResult(game, any_result(rng)),
        _ => TournamentAction::BeReady(user),
    };
    let outcome = league.apply(action, now);
    assert!(outcome.is_ok() || *league == before);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_pair_meets_once_it_ends_and_the_points_add_up(players in 2..=9usize, is_live: bool, steps in 0..200usize, seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let mut league = league(players, if is_live { "5+3" } else { "1d" }, LENGTH);
        let mut now = at(0);
        let mut news = Vec::new();
        for _ in 0..steps {
            now = now + Duration::from_secs(rng.u64(..10 * MINUTE));
            meddle(&mut league, rng, now);
            // While the bot is down, nothing that is due gets done.
            if rng.u8(..10) > 0 {
                news.extend(catch_up(&mut league, now));
            }
            check_nobody_has_two_clocks(&league);
        }
        now = now.max(at(900 * MINUTE));
        for _ in 0..players * players {
            news.extend(catch_up(&mut league, now));
            for game in open_games(&mut league) {
                league.apply(TournamentAction::EnterResult(game, any_result(rng)), now).unwrap();
            }
        }
        prop_assert_eq!(league.stage(), Stage::Finished);
        prop_assert!(news.iter().filter(|&&news| news == ScheduleNews::DeadlineIsNear).count() <= 1);
        let counted = league.pairings().filter(|pairing| pairing.verdict() != Some(PairingResult::Replayed));
        prop_assert_eq!(counted.count(), players * (players - 1) / 2);
        check_the_end(&league);
    }
}
