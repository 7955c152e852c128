//! Players who leave, are removed or never turn up.

use super::{
    entrant::Presence,
    pairing::{Fixture, Forfeit, Pairing, PairingResult, Seat},
    plan::Format,
    state::{ScheduleNews, Stage, Tournament, TournamentAction, standings::standings},
    testing::{advance, open_games, played, tournament},
    tests::{dark_wins, live, next},
};
use crate::{
    club::{GameId, Refusal, UserId, testing::START},
    reversi::Color,
};

/// Each player's seat, place and half points, best first.
fn places(tournament: &Tournament) -> Vec<(usize, Option<usize>, u32)> {
    standings(tournament)
        .iter()
        .map(|standing| (standing.seat.0, standing.rank, standing.half_points()))
        .collect()
}

/// Plays whatever is left, with Dark winning every game.
fn finish(tournament: &mut Tournament) {
    while tournament.stage() == Stage::Playing {
        advance(tournament, START);
        let games = open_games(tournament);
        dark_wins(tournament, games);
    }
}

/// A finished round robin in which Dark missed the first game, and so forfeited all the rest.
fn after_a_no_show(format: Format, players: usize) -> (Tournament, GameId, Seat) {
    let mut league = tournament(format, players, None);
    let game = next(&mut league)[0];
    let absent = league.pairing_of(game).unwrap().seats().unwrap().dark;
    league.progress_mut().entrants[absent.0].presence = Presence::NoShow;
    league
        .apply(TournamentAction::EnterResult(game, PairingResult::Forfeited(Color::Dark)), START)
        .unwrap();
    finish(&mut league);
    (league, game, absent)
}

#[test]
fn a_removed_leader_takes_no_place_in_any_format() {
    for format in [Format::RoundRobin, Format::Swiss, Format::KnockOut] {
        let mut event = tournament(format, 4, None);
        finish(&mut event);
        let leader = standings(&event)[0].seat;
        event.apply(TournamentAction::Remove(UserId(leader.0 as i64)), START).unwrap();
        let table = standings(&event);
        assert_eq!((table[3].seat, table[3].rank), (leader, None));
        assert_eq!(table[0].rank, Some(1));
    }
}

#[test]
fn leaving_a_round_robin_before_half_way_strikes_every_result() {
    let mut league = tournament(Format::RoundRobin, 5, None);
    league.progress_mut().rounds = vec![vec![played(0, 4, 10), played(1, 2, 40)]];
    league.apply(TournamentAction::Withdraw(UserId(4)), START).unwrap();
    assert_eq!(places(&league)[0], (1, Some(1), 2));
    assert_eq!(places(&league)[4], (4, None, 0));
    assert!(
        standings(&league)
            .iter()
            .all(|standing| standing.lost == u32::from(standing.seat == Seat(2)))
    );

    league.progress_mut().rounds.push(vec![played(3, 4, 10)]);
    assert_eq!(places(&league)[0], (4, Some(1), 4), "two of four games are half");
}

#[test]
fn forfeits_do_not_count_as_games_played_and_give_no_points_once_struck() {
    let (league, _, absent) = after_a_no_show(Format::RoundRobin, 4);
    assert_eq!(league.struck_seats(), [absent].into());
    assert_eq!(standings(&league).iter().map(|standing| standing.won).sum::<u32>(), 3);
}

#[test]
fn a_double_forfeit_is_a_loss_for_both_and_leaves_a_bracket_with_no_winner() {
    for (format, rank) in [(Format::Swiss, 1), (Format::KnockOut, 2)] {
        let mut event = tournament(format, 2, None);
        let game = next(&mut event)[0];
        event
            .apply(TournamentAction::EnterResult(game, PairingResult::BothForfeited), START)
            .unwrap();
        assert_eq!(advance(&mut event, START), Some(ScheduleNews::Finished));
        for standing in standings(&event) {
            assert_eq!(
                (standing.rank, standing.half_points(), standing.lost, standing.discs),
                (Some(rank), 0, 1, 0)
            );
        }
        assert!(!event.stands_as(game.into(), PairingResult::lost_by(Color::Dark)));
    }
}

#[test]
fn excusing_a_no_show_has_the_forfeits_that_followed_played() {
    let (mut league, game, absent) = after_a_no_show(Format::RoundRobin, 4);
    league.apply(TournamentAction::Correct(game.into(), PairingResult::DRAW), START).unwrap();
    assert_eq!(league.entrant(absent).presence, Presence::In);
    assert_eq!(live(&league).len(), 2);
    assert!(league.has_only_replays_left());
    finish(&mut league);
    assert!(
        standings(&league)
            .iter()
            .all(|standing| standing.won + standing.drawn + standing.lost == 3)
    );
}

#[test]
fn excusing_a_no_show_reopens_a_tournament_that_it_ended_early() {
    let (mut pair, game, _) = after_a_no_show(Format::DoubleRoundRobin, 2);
    assert_eq!(pair.rounds().len(), 1);
    pair.apply(TournamentAction::Correct(game.into(), PairingResult::DRAW), START).unwrap();
    assert_eq!(next(&mut pair).len(), 1);
}

#[test]
fn a_ruling_on_a_double_forfeit_excuses_only_its_winner() {
    let mut swiss = tournament(Format::Swiss, 4, None);
    let game = next(&mut swiss)[0];
    let seats = swiss.pairing_of(game).unwrap().seats().unwrap();
    for seat in [seats.dark, seats.light] {
        swiss.progress_mut().entrants[seat.0].presence = Presence::NoShow;
    }
    swiss.apply(TournamentAction::EnterResult(game, PairingResult::BothForfeited), START).unwrap();
    swiss
        .apply(TournamentAction::Correct(game.into(), PairingResult::lost_by(Color::Light)), START)
        .unwrap();
    assert_eq!(swiss.entrant(seats.dark).presence, Presence::In);
    assert_eq!(swiss.entrant(seats.light).presence, Presence::NoShow);
}

#[test]
fn a_forfeit_with_no_game_is_ruled_on_and_then_outlasts_a_return() {
    let mut league = tournament(Format::RoundRobin, 4, None);
    league.apply(TournamentAction::Withdraw(UserId(0)), START).unwrap();
    next(&mut league);
    let forfeited = league.pairings().find(|pairing| pairing.has(Seat(0)));
    let dark = forfeited.and_then(Pairing::seats).unwrap().dark;
    let fixture = Fixture::Forfeit(Forfeit { round: 0, dark });
    assert_eq!(
        league.apply(TournamentAction::Correct(fixture, PairingResult::Replayed), START),
        Err(Refusal::PlayerHasLeft)
    );
    let unknown = Fixture::Forfeit(Forfeit { round: 1, dark });
    assert_eq!(
        league.apply(TournamentAction::Correct(unknown, PairingResult::DRAW), START),
        Err(Refusal::NoSuchForfeit)
    );

    league.apply(TournamentAction::Correct(fixture, PairingResult::DRAW), START).unwrap();
    league.apply(TournamentAction::Enter(UserId(0)), START).unwrap();
    assert!(league.stands_as(fixture, PairingResult::DRAW));
    league.apply(TournamentAction::Correct(fixture, PairingResult::Replayed), START).unwrap();
    assert_eq!(open_games(&mut league).len(), 2);
}

#[test]
fn an_organiser_neither_erases_a_loss_nor_takes_a_title_by_removing_the_winner() {
    let events = [
        (Format::RoundRobin, 5),
        (Format::RoundRobin, 2),
        (Format::Swiss, 2),
        (Format::KnockOut, 2),
    ];
    for (format, players) in events {
        let mut event = tournament(format, players, None);
        event.setup_mut().organiser = Some(UserId(0));
        event.progress_mut().rounds = vec![vec![played(0, 1, 10)]];
        event.apply(TournamentAction::Remove(UserId(1)), START).unwrap();
        let standing =
            standings(&event).into_iter().find(|standing| standing.seat == Seat(0)).unwrap();
        assert_eq!(standing.lost, 1, "{format:?}");
        assert!(players > 2 || standing.rank == Some(2), "{format:?}");
    }
}

#[test]
fn nothing_is_struck_from_a_round_robin_of_two() {
    let mut event = tournament(Format::DoubleRoundRobin, 2, None);
    event.apply(TournamentAction::Remove(UserId(1)), START).unwrap();
    assert!(event.struck_seats().is_empty());
}
