//! Players who leave, are removed or never turn up.

use super::{
    entrant::Presence,
    pairing::{Fixture, Forfeit, Pairing, PairingResult, Seat},
    standings::standings,
    state::schedule::ScheduleNews,
    testing::{open_games, played, tournament},
    tests::{dark_wins, live, next},
    types::{Format, Stage, Tournament},
};
use crate::{
    club::{GameId, Refusal, UserId, testing::START},
    reversi::Color,
};

/// Each player's seat, place and half points, best first.
fn places(tournament: &Tournament) -> Vec<(usize, Option<usize>, u32)> {
    standings(tournament).iter().map(|own| (own.seat.0, own.rank, own.half_points())).collect()
}

/// Plays whatever is left, with Dark winning every game.
fn finish(tournament: &mut Tournament) {
    while tournament.stage == Stage::Playing {
        tournament.advance(START);
        let games = open_games(tournament);
        dark_wins(tournament, games);
    }
}

/// A finished round robin in which Dark missed the first game, and so forfeited all the rest.
fn after_a_no_show(format: Format, players: usize) -> (Tournament, GameId, Seat) {
    let mut league = tournament(format, players, None);
    let game = next(&mut league)[0];
    let absent = league.pairing_of(game).unwrap().seats().unwrap().dark;
    league.entrants[absent.0].presence = Presence::NoShow;
    league.enter_result(game, PairingResult::Forfeited(Color::Dark));
    finish(&mut league);
    (league, game, absent)
}

#[test]
fn a_removed_leader_takes_no_place_in_any_format() {
    for format in [Format::RoundRobin, Format::Swiss, Format::KnockOut] {
        let mut event = tournament(format, 4, None);
        finish(&mut event);
        let leader = standings(&event)[0].seat;
        event.remove(UserId(leader.0 as i64)).unwrap();
        let table = standings(&event);
        assert_eq!((table[3].seat, table[3].rank), (leader, None));
        assert_eq!(table[0].rank, Some(1));
    }
}

#[test]
fn leaving_a_round_robin_before_half_way_strikes_every_result() {
    let mut league = tournament(Format::RoundRobin, 5, None);
    league.rounds = vec![vec![played(0, 4, 10), played(1, 2, 40)]];
    league.withdraw(UserId(4)).unwrap();
    assert_eq!(places(&league)[0], (1, Some(1), 2));
    assert_eq!(places(&league)[4], (4, None, 0));
    assert!(standings(&league).iter().all(|own| own.lost == u32::from(own.seat == Seat(2))));

    league.rounds.push(vec![played(3, 4, 10)]);
    assert_eq!(places(&league)[0], (4, Some(1), 4), "two of four games are half");
}

#[test]
fn forfeits_do_not_count_as_games_played_and_give_no_points_once_struck() {
    let (league, _, absent) = after_a_no_show(Format::RoundRobin, 4);
    assert_eq!(league.struck_seats(), [absent].into());
    assert_eq!(standings(&league).iter().map(|own| own.won).sum::<u32>(), 3);
}

#[test]
fn a_double_forfeit_is_a_loss_for_both_and_leaves_a_bracket_with_no_winner() {
    for (format, rank) in [(Format::Swiss, 1), (Format::KnockOut, 2)] {
        let mut event = tournament(format, 2, None);
        let game = next(&mut event)[0];
        event.enter_result(game, PairingResult::BothForfeited);
        assert_eq!(event.advance(START), Some(ScheduleNews::Finished));
        for own in standings(&event) {
            assert_eq!((own.rank, own.half_points(), own.lost, own.discs), (Some(rank), 0, 1, 0));
        }
        assert!(!event.stands_as(game.into(), PairingResult::lost_by(Color::Dark)));
    }
}

#[test]
fn excusing_a_no_show_has_the_forfeits_that_followed_played() {
    let (mut league, game, absent) = after_a_no_show(Format::RoundRobin, 4);
    league.correct(game, PairingResult::DRAW).unwrap();
    assert_eq!(league.entrant(absent).presence, Presence::In);
    assert_eq!(live(&league).len(), 2);
    assert!(league.has_only_replays_left());
    finish(&mut league);
    assert!(standings(&league).iter().all(|own| own.won + own.drawn + own.lost == 3));
}

#[test]
fn excusing_a_no_show_reopens_a_tournament_that_it_ended_early() {
    let (mut pair, game, _) = after_a_no_show(Format::DoubleRoundRobin, 2);
    assert_eq!(pair.rounds.len(), 1);
    pair.correct(game, PairingResult::DRAW).unwrap();
    assert_eq!(next(&mut pair).len(), 1);
}

#[test]
fn a_ruling_on_a_double_forfeit_excuses_only_its_winner() {
    let mut swiss = tournament(Format::Swiss, 4, None);
    let game = next(&mut swiss)[0];
    let seats = swiss.pairing_of(game).unwrap().seats().unwrap();
    for seat in [seats.dark, seats.light] {
        swiss.entrants[seat.0].presence = Presence::NoShow;
    }
    swiss.enter_result(game, PairingResult::BothForfeited);
    swiss.correct(game, PairingResult::lost_by(Color::Light)).unwrap();
    assert_eq!(swiss.entrant(seats.dark).presence, Presence::In);
    assert_eq!(swiss.entrant(seats.light).presence, Presence::NoShow);
}

#[test]
fn a_forfeit_with_no_game_is_ruled_on_and_then_outlasts_a_return() {
    let mut league = tournament(Format::RoundRobin, 4, None);
    league.withdraw(UserId(0)).unwrap();
    next(&mut league);
    let forfeited = league.pairings().find(|pairing| pairing.has(Seat(0)));
    let dark = forfeited.and_then(Pairing::seats).unwrap().dark;
    let fixture = Fixture::Forfeit(Forfeit { round: 0, dark });
    assert_eq!(league.correct(fixture, PairingResult::Replayed), Err(Refusal::PlayerHasLeft));
    let unknown = Fixture::Forfeit(Forfeit { round: 1, dark });
    assert_eq!(league.correct(unknown, PairingResult::DRAW), Err(Refusal::NoSuchForfeit));

    league.correct(fixture, PairingResult::DRAW).unwrap();
    league.enter(UserId(0)).unwrap();
    assert!(league.stands_as(fixture, PairingResult::DRAW));
    league.correct(fixture, PairingResult::Replayed).unwrap();
    assert_eq!(open_games(&mut league).len(), 2);
}

#[test]
fn an_organiser_neither_erases_a_loss_nor_takes_a_title_by_removing_the_winner() {
    for (format, players) in [(Format::RoundRobin, 5), (Format::KnockOut, 2)] {
        let mut event = tournament(format, players, None);
        event.organiser = Some(UserId(0));
        event.rounds = vec![vec![played(0, 1, 10)]];
        event.remove(UserId(1)).unwrap();
        let own = standings(&event).into_iter().find(|own| own.seat == Seat(0)).unwrap();
        assert_eq!(own.lost, 1, "{format:?}");
        assert!(format != Format::KnockOut || own.rank == Some(2));
    }
}
