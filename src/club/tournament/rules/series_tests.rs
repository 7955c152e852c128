//! A series comes round at its hour, exactly once, and its season table adds up.

use std::{collections::HashMap, time::Duration};

use fastrand::Rng;
use itertools::Itertools;
use jiff::civil::{DateTime, date};
use proptest::prelude::*;

use super::{
    pairing::{Pairing, PairingResult},
    plan::Format,
    property_tests::{any_result, check_the_end},
    season::season_table,
    series::{Rhythm, SeriesEvent},
    state::{Schedule, ScheduleNews, Stage, Tournament, TournamentAction},
    testing::{advance, open_games, played, tournament},
    zone::Zone,
};
use crate::{
    club::{TournamentId, UserId},
    db::Timestamp,
    reversi::testing::seeded,
};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn berlin() -> Zone {
    "Europe/Berlin".parse().unwrap()
}

fn first_event(rhythm: Rhythm, local: DateTime) -> SeriesEvent {
    SeriesEvent::first(TournamentId(1), rhythm, berlin(), berlin().exactly(local).unwrap())
}

/// The local times of the two events that follow the first.
fn next_two(rhythm: Rhythm, first: DateTime) -> [String; 2] {
    let second = first_event(rhythm, first).next(Timestamp(0)).unwrap();
    let third = second.next(Timestamp(0)).unwrap();
    [second, third].map(|event| berlin().local(event.planned_at).strftime("%F %R").to_string())
}

#[test]
fn neither_a_change_of_the_clocks_nor_a_short_month_shifts_later_events() {
    let evening = |month, day| date(2027, month, day).at(20, 0, 0, 0);
    assert_eq!(next_two(Rhythm::Weekly, evening(3, 19)), ["2027-03-26 20:00", "2027-04-02 20:00"]);
    assert_eq!(
        next_two(Rhythm::Weekly, date(2027, 3, 21).at(2, 30, 0, 0)),
        ["2027-03-28 03:30", "2027-04-04 02:30"]
    );
    assert_eq!(
        next_two(Rhythm::MonthlyByDate, evening(1, 31)),
        ["2027-02-28 20:00", "2027-03-31 20:00"]
    );
    assert_eq!(
        next_two(Rhythm::MonthlyByWeekday, evening(1, 8)),
        ["2027-02-12 20:00", "2027-03-12 20:00"]
    );
    assert_eq!(
        next_two(Rhythm::MonthlyByWeekday, evening(1, 29)),
        ["2027-02-26 20:00", "2027-03-26 20:00"]
    );
}

#[test]
fn only_a_players_best_results_count_and_a_forfeit_earns_nothing() {
    let event = |round: Vec<Pairing>| {
        let mut event = tournament(Format::Swiss, 4, Some(1));
        event.progress_mut().rounds = vec![round];
        event.progress_mut().stage = Stage::Finished;
        event
    };
    let full = event(vec![played(0, 1, 50), played(2, 3, 40)]);
    let seats = played(2, 3, 0).seats().unwrap();
    let thin = event(vec![
        played(1, 0, 40),
        Pairing::Match { seats, game: None, verdict: PairingResult::BothForfeited },
    ]);
    let table = season_table(&[full.clone(), thin, full], Rhythm::MonthlyByDate);
    let rows = table.iter().map(|row| (row.rank, row.user.0, row.points, row.events)).collect_vec();
    assert_eq!(rows, [(1, 0, 8, 3), (2, 2, 6, 2), (3, 3, 4, 2), (4, 1, 3, 3)]);
}

/// A live Swiss that is open for entries, a day before the first event of its series.
fn club_night(rhythm: Rhythm) -> (Tournament, Timestamp) {
    let event = first_event(rhythm, date(2027, 3, 5).at(20, 0, 0, 0));
    let now = event.planned_at - DAY;
    let mut night = tournament(Format::Swiss, 2, None);
    let progress = night.progress_mut();
    progress.stage = Stage::SigningUp;
    progress.entrants.clear();
    progress.plan.clock = "5+3".parse().unwrap();
    progress.schedule = Schedule::starting_in(DAY, now);
    progress.series = Some(event);
    (night, now)
}

/// Runs an event until nothing more is due, with random check-ins, results and downtime. Returns its news.
fn run(event: &mut Tournament, now: &mut Timestamp, rng: &mut Rng) -> Vec<ScheduleNews> {
    let mut all = Vec::new();
    while let Some(due) = event.due(*now) {
        *now = due.max(*now) + if rng.u8(..20) == 0 { 9 * DAY } else { Duration::ZERO };
        let news = advance(event, *now);
        all.extend(news);
        if news == Some(ScheduleNews::TimeToStart) {
            assert!(event.entrants().iter().all(|entrant| !entrant.owes_check_in));
            event.apply(TournamentAction::Start { ratings: HashMap::new() }, *now).unwrap();
        }
        if news == Some(ScheduleNews::StartIsNear) {
            for user in event.people().into_iter().filter(|_| rng.u8(..4) > 0) {
                event.apply(TournamentAction::CheckIn(user), *now).unwrap();
            }
        }
        for game in open_games(event) {
            event.apply(TournamentAction::EnterResult(game, any_result(rng)), *now).unwrap();
        }
    }
    all
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_event_is_followed_once_at_the_same_hour_until_three_are_dropped(rhythm in 0..3usize, crowd in 1..8i64, seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let rhythm = [Rhythm::Weekly, Rhythm::MonthlyByDate, Rhythm::MonthlyByWeekday][rhythm];
        let (mut event, mut now) = club_night(rhythm);
        let mut past: Vec<Tournament> = Vec::new();
        for id in 2..14 {
            for user in 0..rng.i64(0..=crowd) {
                event.apply(TournamentAction::Enter(UserId(user)), now).unwrap();
            }
            let mut news = run(&mut event, &mut now, rng);
            // A ruling that reopens the event must not open another.
            let game = event.pairings().find_map(Pairing::game);
            if let Some(game) = game {
                event.apply(TournamentAction::Correct(game.into(), PairingResult::Replayed), now).unwrap();
                news.extend(run(&mut event, &mut now, rng));
                check_the_end(&event);
            }
            past.push(event.clone());
            let drops = past.iter().rev().take_while(|event| event.stage() == Stage::Cancelled).count();
            let expected = if drops == 3 { ScheduleNews::SeriesStopped } else { ScheduleNews::SeriesGoesOn };
            news.retain(|news| matches!(news, ScheduleNews::SeriesGoesOn | ScheduleNews::SeriesStopped));
            prop_assert_eq!(news, [expected]);
            if drops == 3 {
                break;
            }
            event = event.successor(TournamentId(id), now).unwrap();
            let begins_at = event.schedule().begins_at.unwrap();
            prop_assert!(begins_at > now && berlin().local(begins_at).hour() == 20);
        }
        for event in past.iter().filter(|event| event.stage() == Stage::Finished) {
            let table = season_table(std::slice::from_ref(event), rhythm);
            let pairs_that_differ = table.iter().tuple_combinations().filter(|(one, other)| one.points != other.points).count();
            prop_assert_eq!(table.len(), event.entrants().len());
            prop_assert_eq!(table.iter().map(|row| row.points).sum::<usize>(), table.len() + pairs_that_differ);
        }
    }
}
