//! Examples of pairing, scheduling, correcting and ranking in each format.

use std::time::Duration;

use super::{
    entrant::Presence,
    pairing::{Pairing, PairingResult, Seat},
    plan::Format,
    state::{Schedule, ScheduleNews, Stage, Tournament, TournamentAction, standings::standings},
    testing::{advance, open_games, played, tournament},
};
use crate::club::{
    GameId, Refusal, UserId,
    testing::{MINUTE, START, at},
};

/// Begins the next round, and returns its games.
pub(super) fn next(tournament: &mut Tournament) -> Vec<GameId> {
    assert!(matches!(advance(tournament, START), Some(ScheduleNews::Round(_))));
    open_games(tournament)
}

/// Dark's seat and Light's in each game that is being played.
pub(super) fn live(tournament: &Tournament) -> Vec<(usize, usize)> {
    let pending =
        tournament.pairings().filter(|pairing| pairing.is_pending()).filter_map(Pairing::seats);
    pending.map(|seats| (seats.dark.0, seats.light.0)).collect()
}

pub(super) fn dark_wins(tournament: &mut Tournament, games: Vec<GameId>) {
    for game in games {
        tournament
            .apply(TournamentAction::EnterResult(game, PairingResult::Discs(40)), START)
            .unwrap();
    }
}

#[test]
fn a_swiss_is_seeded_by_rating_and_then_pairs_winners_with_winners() {
    let mut swiss = tournament(Format::Swiss, 9, None);
    swiss.progress_mut().stage = Stage::SigningUp;
    let ratings = (1..9).map(|user| (UserId(user), user as i32)).collect();
    swiss.apply(TournamentAction::Start { ratings }, START).unwrap();
    let seeds: Vec<_> = swiss.entrants().iter().map(|entrant| entrant.user.unwrap().0).collect();
    assert_eq!(seeds, [8, 7, 6, 5, 4, 3, 2, 1, 0]);
    let first = next(&mut swiss);
    assert_eq!(live(&swiss), [(4, 0), (1, 5), (6, 2), (3, 7)]);
    assert_eq!(swiss.rounds()[0][4], Pairing::Bye(Seat(8)));
    dark_wins(&mut swiss, first);
    next(&mut swiss);
    let has_won = |seat| [4, 1, 6, 3, 8].contains(&seat);
    let mixed = live(&swiss).into_iter().filter(|&(dark, light)| has_won(dark) != has_won(light));
    assert_eq!(mixed.count(), 1);
}

#[test]
fn a_latecomer_gets_a_game_and_not_the_bye() {
    let mut swiss = tournament(Format::Swiss, 4, None);
    let first = next(&mut swiss);
    swiss.apply(TournamentAction::Enter(UserId(9)), START).unwrap();
    dark_wins(&mut swiss, first);
    next(&mut swiss);
    assert!(live(&swiss).iter().any(|&(dark, light)| dark.max(light) == 4));
    assert_eq!(
        swiss.apply(TournamentAction::Enter(UserId(10)), START),
        Err(Refusal::TournamentStarted),
        "in the last round"
    );
}

#[test]
fn sitting_out_lasts_one_round_and_never_ends_a_swiss() {
    let mut swiss = tournament(Format::Swiss, 4, Some(3));
    let first = next(&mut swiss);
    let (dark, light) = live(&swiss)[0];
    dark_wins(&mut swiss, first);
    // The two who are left have just met.
    for seat in [dark, light] {
        swiss.apply(TournamentAction::SitOut(UserId(seat as i64)), START).unwrap();
    }
    assert_eq!(next(&mut swiss), []);
    assert!(swiss.rounds()[1].contains(&Pairing::SitsOut(Seat(dark))));
    assert_eq!(next(&mut swiss).len(), 2);
}

#[test]
fn a_knock_outs_top_seeds_have_the_byes_and_meet_last() {
    let mut cup = tournament(Format::KnockOut, 6, None);
    let first = next(&mut cup);
    assert_eq!(live(&cup), [(3, 4), (2, 5)]);
    dark_wins(&mut cup, first);
    let semi_finals = next(&mut cup);
    assert_eq!(live(&cup), [(3, 0), (2, 1)]);
    dark_wins(&mut cup, semi_finals);
    let last = next(&mut cup);
    dark_wins(&mut cup, last);
    assert_eq!(advance(&mut cup, START), Some(ScheduleNews::Finished));
    let places: Vec<_> =
        standings(&cup).iter().map(|standing| (standing.seat.0, standing.rank.unwrap())).collect();
    assert_eq!(places, [(2, 1), (3, 2), (0, 3), (1, 3), (4, 5), (5, 5)]);
}

#[test]
fn a_draw_is_replayed_with_colours_swapped_and_then_the_higher_seed_goes_on() {
    let mut cup = tournament(Format::KnockOut, 2, None);
    let first = next(&mut cup)[0];
    cup.apply(TournamentAction::EnterResult(first, PairingResult::DRAW), START).unwrap();
    assert_eq!(live(&cup), [(1, 0)]);
    let second = open_games(&mut cup)[0];
    cup.apply(TournamentAction::EnterResult(second, PairingResult::DRAW), START).unwrap();
    assert_eq!(advance(&mut cup, START), Some(ScheduleNews::Finished));
    assert_eq!(
        standings(&cup)
            .iter()
            .map(|standing| (standing.seat.0, standing.rank.unwrap()))
            .collect::<Vec<_>>(),
        [(0, 1), (1, 2)]
    );
    assert_eq!(
        cup.apply(TournamentAction::Correct(first.into(), PairingResult::Discs(0)), START),
        Err(Refusal::GameReplayed(second))
    );
}

#[test]
fn a_correction_changes_a_knock_outs_next_game_but_no_other_formats() {
    for (format, changes) in [(Format::KnockOut, true), (Format::Swiss, false)] {
        let mut event = tournament(format, 4, None);
        let first = next(&mut event);
        dark_wins(&mut event, first.clone());
        let second = next(&mut event);
        let paired = live(&event);
        let outdated = event
            .apply(TournamentAction::Correct(first[0].into(), PairingResult::Discs(0)), START)
            .unwrap()
            .outdated_games;
        assert_eq!(outdated, if changes { second } else { Vec::new() });
        assert_eq!(live(&event) != paired, changes);
    }
}

#[test]
fn a_pause_can_be_held_and_ended() {
    let mut swiss = tournament(Format::Swiss, 4, None);
    swiss.progress_mut().plan.pause = Duration::from_secs(MINUTE);
    let first = next(&mut swiss);
    dark_wins(&mut swiss, first);
    assert_eq!(advance(&mut swiss, START), None);
    assert_eq!(swiss.due(START), Some(at(MINUTE)));
    assert_eq!(advance(&mut swiss, at(MINUTE - 1)), None);
    swiss.apply(TournamentAction::Hold, START).unwrap();
    assert_eq!(advance(&mut swiss, at(9 * MINUTE)), None);
    assert_eq!(swiss.due(START), None);
    swiss.apply(TournamentAction::Resume, at(10 * MINUTE)).unwrap();
    assert_eq!(swiss.apply(TournamentAction::Resume, at(10 * MINUTE)), Err(Refusal::NotPaused));
    assert_eq!(advance(&mut swiss, at(10 * MINUTE)), Some(ScheduleNews::Round(1)));
    let last = open_games(&mut swiss);
    dark_wins(&mut swiss, last);
    assert_eq!(advance(&mut swiss, at(10 * MINUTE)), Some(ScheduleNews::Finished), "with no pause");
}

#[test]
fn a_set_start_pings_first_even_after_downtime() {
    let mut set = tournament(Format::Swiss, 2, None);
    set.progress_mut().stage = Stage::SigningUp;
    set.progress_mut().schedule = Schedule::starting_in(Duration::from_secs(30 * MINUTE), START);
    for (ping, start) in [(25, 30), (90, 95)] {
        let mut swiss = set.clone();
        assert_eq!(advance(&mut swiss, at(24 * MINUTE)), None);
        assert_eq!(advance(&mut swiss, at(ping * MINUTE)), Some(ScheduleNews::StartIsNear));
        assert_eq!(swiss.due(START), Some(at(start * MINUTE)));
        assert_eq!(advance(&mut swiss, at(start * MINUTE)), Some(ScheduleNews::TimeToStart));
    }
}

/// Each player's seat, half points and quotient, best first.
fn table(tournament: &Tournament) -> Vec<(usize, u32, u32)> {
    standings(tournament)
        .iter()
        .map(|standing| (standing.seat.0, standing.half_points(), standing.brightwell))
        .collect()
}

#[test]
fn the_brightwell_quotient_breaks_ties() {
    let mut tournament = tournament(Format::Swiss, 3, None);
    tournament.progress_mut().rounds = vec![
        vec![played(0, 1, 40), Pairing::Bye(Seat(2))],
        vec![played(2, 0, 32), Pairing::Bye(Seat(1))],
    ];
    assert_eq!(
        table(&tournament),
        [(0, 3, 40 + 32 + 6 + 9), (2, 3, 32 + 32 + 9 + 9), (1, 2, 24 + 32 + 9 + 6)]
    );
}

#[test]
fn a_game_against_someone_who_withdraws_counts_as_a_draw_against_oneself() {
    let mut tournament = tournament(Format::Swiss, 4, None);
    tournament.progress_mut().rounds = vec![vec![played(0, 1, 64), played(2, 3, 44)]];
    assert_eq!(table(&tournament)[..2], [(0, 2, 64), (2, 2, 44)]);
    tournament.progress_mut().entrants[1].presence = Presence::Withdrawn;
    assert_eq!(table(&tournament)[..2], [(2, 2, 44), (0, 2, 32 + 6)]);
}

#[test]
fn the_disc_count_breaks_a_tie_that_the_quotient_leaves() {
    let mut tournament = tournament(Format::Swiss, 4, None);
    tournament.progress_mut().rounds = vec![vec![played(0, 1, 38), played(2, 3, 50)]];
    tournament.progress_mut().entrants[3].presence = Presence::Withdrawn;
    assert_eq!(table(&tournament)[..2], [(2, 2, 38), (0, 2, 38)]);
    assert_eq!(standings(&tournament)[1].rank, Some(2));
}

#[test]
fn a_round_robins_bye_scores_nothing() {
    let mut tournament = tournament(Format::RoundRobin, 3, None);
    tournament.progress_mut().rounds = vec![vec![played(0, 1, 40), Pairing::Bye(Seat(2))]];
    assert_eq!(table(&tournament), [(0, 2, 40), (1, 0, 24 + 6), (2, 0, 0)]);
}

#[test]
fn a_swiss_grows_to_the_rounds_that_were_asked_for() {
    let mut swiss = tournament(Format::Swiss, 4, Some(5));
    next(&mut swiss);
    assert_eq!(swiss.plan().rounds, Some(3));
    for user in 10..14 {
        swiss.apply(TournamentAction::Enter(UserId(user)), START).unwrap();
    }
    assert_eq!(swiss.plan().rounds, Some(5));
}

#[test]
fn coming_back_to_a_round_robin_undoes_a_forfeit_in_the_round_under_way() {
    let mut league = tournament(Format::RoundRobin, 4, None);
    league.progress_mut().entrants[0].presence = Presence::NoShow;
    assert_eq!(next(&mut league).len(), 1);
    league.apply(TournamentAction::Enter(UserId(0)), START).unwrap();
    assert_eq!(open_games(&mut league).len(), 2);
    assert_eq!(league.next_round_of(UserId(0)), 1);
}

#[test]
fn a_tournament_that_a_replay_reopened_has_nothing_else_left() {
    let mut league = tournament(Format::RoundRobin, 2, None);
    let only = next(&mut league);
    assert!(!league.has_only_replays_left());
    dark_wins(&mut league, only.clone());
    assert_eq!(advance(&mut league, START), Some(ScheduleNews::Finished));
    league
        .apply(TournamentAction::Correct(only[0].into(), PairingResult::Replayed), START)
        .unwrap();
    assert!(league.has_only_replays_left());
}
