//! The messages of leagues and of series, at their largest.

use std::time::Duration;

use super::{
    samples::*,
    tournaments::{entrant, fullest},
};
use crate::{
    club::{
        TournamentId,
        messages::LoadedBulletin,
        testing::START,
        tournament::{
            Entrant, Format, MovableDeadline, Pairing, PairingResult, Rhythm, SeasonReport,
            SeasonStanding, Seat, SeriesEvent, Stage, Tournament,
            rules::testing::league as started_league,
            store::series::{Champion, SeasonTitle},
        },
    },
    discord::{
        features::tournament::{bulletin, league, notices, options, season},
        message::Message,
    },
    text::Language,
};

const WEEK: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// The largest league, in which the games of so many rounds have been played.
fn full_league(clock: &str, rounds_played: usize) -> Tournament {
    let mut league = started_league(20, clock, WEEK);
    league.setup_mut().name = Some("*".repeat(Tournament::LONGEST_NAME));
    let progress = league.progress_mut();
    progress.entrants.fill(entrant());
    for pairing in progress.rounds[..rounds_played].iter_mut().flatten() {
        if let Pairing::Match { verdict, .. } = pairing {
            *verdict = PairingResult::Discs(40);
        }
    }
    league
}

/// Leagues before, during and after their time.
fn leagues() -> Vec<Tournament> {
    let idle = full_league("5+3", 0);
    let mut all_ready = full_league("5+3", 18);
    all_ready.progress_mut().entrants.fill(Entrant { ready_until: Some(START), ..entrant() });
    let mut one_ready = idle.clone();
    one_ready.progress_mut().entrants[0].ready_until = Some(START);
    let mut late = full_league("5+3", 18);
    late.progress_mut().deadline.iter_mut().for_each(|deadline| deadline.has_passed = true);
    let mut slow = full_league("1d", 9);
    for pairing in slow.progress_mut().rounds.iter_mut().flatten() {
        if let Pairing::Match { game, .. } = pairing {
            *game = Some(opened(PERSON, "f5").id());
        }
    }
    let mut planned = idle.clone();
    let progress = planned.progress_mut();
    progress.stage = Stage::SigningUp;
    progress.deadline = None;
    progress.rounds.clear();
    vec![idle, all_ready, one_ready, late, slow, planned]
}

fn event(rhythm: Rhythm) -> SeriesEvent {
    SeriesEvent::first(
        TournamentId(1),
        rhythm,
        "America/Argentina/Buenos_Aires".parse().unwrap(),
        START,
    )
}

/// Events of a series: one that is checking in, one that waits for its channel, and one that was dropped.
fn club_nights() -> [Tournament; 3] {
    let mut checking_in = fullest(Format::Swiss);
    let progress = checking_in.progress_mut();
    progress.stage = Stage::SigningUp;
    progress.rounds.clear();
    progress.plan.clock = "5+3".parse().unwrap();
    progress.series = Some(event(Rhythm::Weekly));
    progress.entrants[0].owes_check_in = true;
    let mut queued = checking_in.clone();
    queued.progress_mut().schedule.begins_at = None;
    queued.progress_mut().schedule.is_queued = true;
    let mut dropped = checking_in.clone();
    dropped.progress_mut().stage = Stage::Cancelled;
    dropped.progress_mut().series =
        Some(SeriesEvent { is_dropped: true, ..event(Rhythm::MonthlyByDate) });
    [checking_in, queued, dropped]
}

pub fn tournaments() -> Vec<Tournament> {
    leagues().into_iter().chain(club_nights()).collect()
}

pub fn titles() -> Vec<SeasonTitle> {
    let name = Some("*".repeat(Tournament::LONGEST_NAME));
    vec![SeasonTitle { season: event(Rhythm::Weekly).season(), name, format: Format::Swiss }; 5]
}

fn seasons(language: Language) -> Vec<Message> {
    let [night, ..] = club_nights();
    let season = event(Rhythm::Weekly).season();
    let standing = SeasonStanding {
        rank: 1,
        user: DARK,
        name: Some(name()),
        points: 512,
        wins: 13,
        events: 13,
    };
    let champions = vec![Champion { season, user_id: DARK, name: Some(name()) }; 8];
    let full =
        SeasonReport { season, rhythm: Rhythm::Weekly, table: vec![standing; 64], champions };
    vec![
        season::table(language, &night, &full),
        season::table(language, &night, &SeasonReport { table: Vec::new(), ..full.clone() }),
        bulletin(language, &night, &LoadedBulletin::SeasonOver(full)),
        season::ask_about_series(language, night.id()),
        notices::checked_in(language),
    ]
}

pub fn screens(language: Language) -> Vec<Message> {
    let boards = vec![listed(opened(PERSON, "f5")); 10];
    let deadline = MovableDeadline { at: START + WEEK, may_come_sooner: true };
    let mut all = seasons(language);
    all.push(league::ask_deadline(language, TournamentId(1), &deadline, START));
    all.push(Message::public(options::game_choices(language, &leagues()[0]).remove(0).0));
    for one in leagues() {
        let bulletins = [LoadedBulletin::League(boards.clone()), LoadedBulletin::DeadlineIsNear];
        all.extend(bulletins.map(|loaded| bulletin(language, &one, &loaded)));
        all.push(league::readiness(language, &one, one.seat_of(DARK).unwrap_or(Seat(0)), None));
    }
    let mut pair = started_league(2, "5+3", WEEK);
    pair.progress_mut().entrants.iter_mut().for_each(|entrant| entrant.ready_until = Some(START));
    all.push(league::readiness(language, &pair, Seat(0), None));
    all.push(league::readiness(language, &pair, Seat(0), boards.first()));
    all
}
