//! Every format keeps to its rules, whatever its players and its organiser do.

use std::{collections::HashSet, time::Duration};

use fastrand::Rng;
use proptest::prelude::*;

use super::{
    entrant::Presence,
    pairing::{Fixture, Forfeit, Pairing, PairingResult, Seat},
    plan::Format,
    state::{ScheduleNews, Stage, Tournament, TournamentAction, standings::standings},
    testing::{advance, open_games, tournament},
};
use crate::{
    club::{
        GameId, UserId,
        game::Clock,
        testing::{START, at},
    },
    reversi::{Color, testing::seeded},
};

const FORMATS: [Format; 4] =
    [Format::RoundRobin, Format::Swiss, Format::KnockOut, Format::DoubleRoundRobin];

pub(super) fn any_result(rng: &mut Rng) -> PairingResult {
    PairingResult::Discs([0, 20, 32, 44, 64][rng.usize(..5)])
}

pub(super) fn fixtures(tournament: &Tournament) -> Vec<Fixture> {
    let mut all = Vec::new();
    for (round, pairings) in tournament.rounds().iter().enumerate() {
        all.extend(pairings.iter().filter_map(Pairing::game).map(Fixture::Game));
        let forfeits = pairings.iter().filter(|pairing| pairing.is_decided_without_game());
        let forfeits = forfeits.filter_map(Pairing::seats);
        all.extend(forfeits.map(|seats| Fixture::Forfeit(Forfeit { round, dark: seats.dark })));
    }
    all
}

/// One of a game's players does not turn up, or neither does.
fn miss(tournament: &mut Tournament, game: GameId, rng: &mut Rng) {
    let [dark, light] = Color::BOTH.map(PairingResult::Forfeited);
    let verdict = [dark, light, PairingResult::BothForfeited][rng.usize(..3)];
    let seats = tournament.pairing_of(game).and_then(|pairing| pairing.seats()).unwrap();
    for color in Color::BOTH.into_iter().filter(|&color| verdict.is_forfeited_by(color)) {
        if !tournament.is_knock_out() && tournament.entrant(seats[color]).can_play() {
            tournament.apply(TournamentAction::MarkNoShow(seats[color]), START).unwrap();
        }
    }
    tournament.apply(TournamentAction::EnterResult(game, verdict), START).unwrap();
}

/// Takes one action at random, and checks that it changes nothing if it is refused.
fn meddle(tournament: &mut Tournament, rng: &mut Rng) {
    let before = tournament.clone();
    let user = UserId(rng.i64(0..tournament.entrants().len() as i64 + 2));
    let action = match (rng.u8(..11), rng.choice(fixtures(tournament))) {
        (0..2, Some(fixture)) => TournamentAction::Correct(fixture, PairingResult::Replayed),
        (2..4, Some(fixture)) => TournamentAction::Correct(fixture, any_result(rng)),
        (4, Some(Fixture::Game(game))) => {
            TournamentAction::EnterResult(game, PairingResult::Struck)
        }
        _ if !tournament.is_open() => return,
        (5, _) => TournamentAction::Withdraw(user),
        (6, _) => TournamentAction::SitOut(user),
        (7, _) => TournamentAction::Remove(user),
        (8..10, _) => {
            let live: Vec<GameId> = tournament.pairings().filter_map(Pairing::live_game).collect();
            if let Some(game) = rng.choice(live) {
                miss(tournament, game, rng);
            }
            return;
        }
        _ => TournamentAction::Enter(user),
    };
    let outcome = tournament.apply(action, START);
    assert!(outcome.is_ok() || *tournament == before);
}

/// Plays to the end, with so many interventions on the way and a few after it.
fn play_out(tournament: &mut Tournament, interventions: usize, seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    let mut left = interventions;
    let rounds = tournament.plan().rounds.unwrap();
    let most_rounds = tournament.plan().rounds_for(tournament.entrants().len() + interventions);
    // A round takes at most four steps, and an intervention can undo every round.
    for minute in 0..(4 * most_rounds + 2) * (interventions + 1) {
        if tournament.stage() == Stage::Finished && left == 0 {
            return;
        }
        if let Some(ScheduleNews::Round(round)) = advance(tournament, at(60 * minute as u64)) {
            check_new_round(tournament, round);
        }
        let mut live = open_games(tournament);
        if left > 0
            && (tournament.stage() == Stage::Finished || rng.usize(..rounds) < interventions)
        {
            left -= 1;
            meddle(tournament, rng);
            live = open_games(tournament);
        }
        check_nobody_has_two_clocks(tournament);
        for game in live {
            tournament.apply(TournamentAction::EnterResult(game, any_result(rng)), START).unwrap();
        }
    }
    panic!("it does not end: {tournament:?}");
}

fn check_new_round(tournament: &Tournament, round: usize) {
    let pairings = &tournament.rounds()[round];
    for seats in pairings.iter().filter(|pairing| pairing.is_pending()).filter_map(Pairing::seats) {
        assert!(
            [seats.dark, seats.light].iter().all(|&seat| !tournament.entrant(seat).is_withdrawn())
        );
    }
    if !tournament.is_knock_out() {
        let count = |seat| pairings.iter().filter(|pairing| pairing.has(seat)).count();
        assert!(tournament.active_seats().all(|seat| count(seat) == 1));
    }
}

pub(super) fn check_nobody_has_two_clocks(tournament: &Tournament) {
    if !tournament.plan().clock.is_live() {
        return;
    }
    let mut playing = HashSet::new();
    let live = tournament.pairings().filter(|pairing| pairing.live_game().is_some());
    for seats in live.filter_map(Pairing::seats) {
        assert!(playing.insert(seats.dark) && playing.insert(seats.light));
    }
}

pub(super) fn check_the_end(tournament: &Tournament) {
    let format = tournament.plan().format;
    let counts = |pairing: &&Pairing| match pairing.verdict() {
        Some(PairingResult::Replayed) => false,
        // A knock-out goes on until one game decides.
        Some(PairingResult::DRAW | PairingResult::Struck) => format != Format::KnockOut,
        _ => true,
    };
    let mut met = Vec::new();
    for round in tournament.rounds() {
        let mut seated = HashSet::new();
        for pairing in round.iter().filter(counts) {
            let seats =
                (0..tournament.entrants().len()).map(Seat).filter(|&seat| pairing.has(seat));
            for seat in seats {
                assert!(seated.insert(seat), "{seat:?} twice in {round:?}");
            }
            met.extend(pairing.seats().map(|seats| match format {
                Format::DoubleRoundRobin => (seats.dark, seats.light),
                _ => (seats.dark.min(seats.light), seats.dark.max(seats.light)),
            }));
        }
    }
    assert_eq!(met.iter().collect::<HashSet<_>>().len(), met.len(), "a repeated pairing");
    assert!(!tournament.pairings().any(Pairing::is_pending));

    let struck = tournament.struck_seats();
    let counted =
        tournament.pairings().filter(|pairing| !struck.iter().any(|&seat| pairing.has(seat)));
    let verdicts = counted.filter_map(Pairing::verdict);
    let scored = verdicts
        .filter(|verdict| matches!(verdict, PairingResult::Discs(_) | PairingResult::Forfeited(_)));
    let byes = tournament
        .pairings()
        .filter(|pairing| matches!(pairing, Pairing::Bye(_)) && format == Format::Swiss);
    let scored = scored.count() as u32;
    let byes = byes.count() as u32;
    let table = standings(tournament);
    assert_eq!(
        table.iter().map(|standing| standing.half_points()).sum::<u32>(),
        2 * (scored + byes)
    );
    assert_eq!(table.iter().map(|standing| standing.discs).sum::<u32>(), 64 * scored + 32 * byes);
    for standing in &table {
        let is_out =
            struck.contains(&standing.seat) || tournament.entrant(standing.seat).is_removed();
        assert_eq!(standing.rank.is_none(), is_out);
    }
    assert!(table.is_sorted_by_key(|standing| standing.rank.unwrap_or(usize::MAX)));
    let has_double_forfeit = tournament
        .pairings()
        .any(|pairing| pairing.verdict() == Some(PairingResult::BothForfeited));
    let is_whole = tournament.active_seats().count() == table.len() && !has_double_forfeit;
    if format == Format::KnockOut && is_whole {
        assert_eq!([table[0].rank, table[1].rank], [Some(1), Some(2)]);
    }
}

fn run(format: Format, players: usize, interventions: usize, seed: u64) -> Tournament {
    let mut tournament = tournament(format, players, None);
    if seed.is_multiple_of(2) {
        tournament.progress_mut().plan.clock = Clock::Live { minutes: 5, increment: 3 };
        tournament.progress_mut().plan.pause = Duration::from_secs(60);
    }
    play_out(&mut tournament, interventions, seed);
    check_the_end(&tournament);
    tournament
}

#[test]
fn every_format_ends_with_any_number_of_players() {
    for (format, players) in
        FORMATS.into_iter().flat_map(|format| (2..=64).map(move |players| (format, players)))
    {
        run(format, players, 6, players as u64);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_intervention_breaks_a_rule(format in 0..4usize, players in 2..=12usize, interventions in 0..20usize, seed: u64) {
        run(FORMATS[format], players, interventions, seed);
    }

    #[test]
    fn left_alone_it_plays_all_its_rounds_with_even_colours(format in 0..4usize, players in 2..=16usize, seed: u64) {
        let tournament = run(FORMATS[format], players, 0, seed);
        prop_assert_eq!(Some(tournament.rounds().len()), tournament.plan().rounds);
        let games: Vec<_> = tournament.pairings().filter_map(Pairing::seats).collect();
        let (most_imbalance, meetings) = match FORMATS[format] {
            Format::RoundRobin => (1, Some(players * (players - 1) / 2)),
            Format::DoubleRoundRobin => (0, Some(players * (players - 1))),
            Format::Swiss => (2, None),
            Format::KnockOut | Format::League => return Ok(()),
        };
        prop_assert!(meetings.is_none_or(|all| all == games.len()));
        for seat in tournament.active_seats() {
            let dark = games.iter().filter(|seats| seats.dark == seat).count();
            let light = games.iter().filter(|seats| seats.light == seat).count();
            prop_assert!(dark.abs_diff(light) <= most_imbalance);
            let byes = tournament.pairings().filter(|&&pairing| pairing == Pairing::Bye(seat)).count();
            prop_assert!(byes <= 1 + usize::from(FORMATS[format] == Format::DoubleRoundRobin));
        }
    }

    #[test]
    fn a_player_who_leaves_a_round_robin_early_changes_nobodys_score(players in 4..=10usize, leaver in 0..4usize, seed: u64) {
        let mut league = run(Format::RoundRobin, players, 0, seed);
        league.progress_mut().entrants[leaver].presence = Presence::Withdrawn;
        let mut without = league.clone();
        for round in &mut without.progress_mut().rounds {
            round.retain(|pairing| !pairing.has(Seat(leaver)));
        }
        let own_games = league.progress_mut().rounds.iter_mut().flatten().filter(|pairing| pairing.color_of(Seat(leaver)).is_some());
        for pairing in own_games.skip((players - 2) / 2) {
            let absent = pairing.color_of(Seat(leaver)).unwrap();
            if let Pairing::Match { verdict, .. } = pairing {
                *verdict = PairingResult::Forfeited(absent);
            }
        }
        prop_assert_eq!(standings(&league), standings(&without));
    }

    #[test]
    fn a_swiss_with_too_many_rounds_breaks_no_rule(players in 2..=10usize, interventions in 0..6usize, seed: u64) {
        let mut tournament = tournament(Format::Swiss, players, Some(99));
        play_out(&mut tournament, interventions, seed);
        check_the_end(&tournament);
    }
}
