//! Rounds begin by themselves: the last result of one makes the next due.

use std::time::Duration;

use anyhow::Result;

use super::{round_robin, swiss};
use crate::{
    club::{
        Club, posts,
        tables::{self, Seating},
    },
    model::{
        Closure, Ending, Format, Notice, Pairing, Plan, Player, Sides, Stage, Subject, Table,
        Terms, Timestamp, Tournament, TournamentId, Verdict,
    },
    reversi::Color,
    store::Db,
};

const STAGGER: Duration = Duration::from_millis(150);

pub fn how_many(plan: Plan, entrants: usize) -> usize {
    let everyone_meets = entrants.next_multiple_of(2) - 1;
    let finds_a_winner = entrants.next_power_of_two().ilog2() as usize;
    match plan.format {
        Format::RoundRobin => everyone_meets,
        Format::Swiss => plan.rounds.unwrap_or(finds_a_winner).clamp(1, everyone_meets),
    }
}

/// The next round, or `None` if the tournament has run its course.
pub fn next_round(tournament: &Tournament) -> Option<Vec<Pairing>> {
    if tournament.rounds.len() >= tournament.plan.rounds? || tournament.active_seats().count() < 2 {
        return None;
    }
    match tournament.plan.format {
        Format::RoundRobin => {
            Some(round_robin::round(&tournament.entrants, tournament.rounds.len()))
        }
        Format::Swiss => swiss::round(tournament),
    }
}

impl Club {
    /// Begins the next round or ends the tournament, once no game is pending.
    pub async fn advance_tournament(&self, id: TournamentId, now: Timestamp) -> Result<()> {
        let mut db = self.write_timed(now).await?;
        let Some(mut tournament) = db.tournament(id).await? else { return Ok(()) };
        if is_between_rounds(&tournament) {
            let notice = match next_round(&tournament) {
                Some(round) => begin_round(&mut db, &mut tournament, round, now).await?,
                None => {
                    tournament.stage = Stage::Finished;
                    Notice::Finished { tournament: id }
                }
            };
            posts::announce(&mut db, &notice, tournament.place, now).await?;
            db.touch_post(Subject::Tournament(id), tournament.place, None, now).await?;
        }
        // A round can consist of nothing but forfeits.
        db.save_tournament(&tournament, is_between_rounds(&tournament).then_some(now)).await?;
        self.commit(db, now).await
    }
}

fn is_between_rounds(tournament: &Tournament) -> bool {
    tournament.stage == Stage::Playing
        && !tournament.rounds.last().is_some_and(|round| round.iter().any(Pairing::is_pending))
}

async fn begin_round(
    db: &mut Db,
    tournament: &mut Tournament,
    mut round: Vec<Pairing>,
    now: Timestamp,
) -> Result<Notice> {
    let Plan { clock, rated, .. } = tournament.plan;
    let terms = Terms {
        color: Some(Color::Dark),
        clock: Some(clock),
        rated,
        tournament: Some(tournament.id),
        ..Terms::default()
    };
    // The announcement goes first, and the boards follow in order.
    let mut opens_at = now + STAGGER;
    for pairing in &mut round {
        if let Pairing::Match { seats, game, verdict: Verdict::Pending } = pairing {
            let players = Sides::from_fn(|color| {
                tournament.entrants[seats[color].0].user.map_or(Player::Anonymous, Player::Person)
            });
            let seating = Seating {
                asker: players.dark,
                other: players.light,
                terms: &terms,
                place: tournament.place,
                luck: 0,
            };
            opens_at = opens_at + STAGGER;
            *game = Some(tables::open(db, seating, None, opens_at).await?.id);
        }
    }
    tournament.rounds.push(round);
    let round = tournament.rounds.len() - 1;
    db.save_round(tournament, round).await?;
    Ok(Notice::Round { tournament: tournament.id, round })
}

/// Enters a game's result. `ending` is how it came to end, even if that was too early to be rated.
pub async fn record(db: &mut Db, table: &Table, ending: Ending, now: Timestamp) -> Result<()> {
    let Some(id) = table.terms.tournament else { return Ok(()) };
    let Some(mut tournament) = db.tournament(id).await? else { return Ok(()) };
    let is_this_game = |pairing: &Pairing| matches!(pairing, Pairing::Match { game, .. } if *game == Some(table.id));
    let found = (0..)
        .zip(&tournament.rounds)
        .find_map(|(round, pairings)| Some((round, pairings.iter().position(is_this_game)?)));
    let Some((round, board)) = found else { return Ok(()) };
    let Pairing::Match { seats, verdict, .. } = &mut tournament.rounds[round][board] else {
        return Ok(());
    };
    *verdict = match (ending, table.game.position().score()) {
        (Ending::PlayedOut, Some(score)) => Verdict::Discs(score.of(Color::Dark)),
        (Ending::Resigned(loser) | Ending::TimedOut(loser), _) => Verdict::lost_by(loser),
        (Ending::AgreedDraw, _) if table.has_result() => Verdict::Discs(32),
        _ => Verdict::Struck,
    };
    // Someone who never turns up would hold up every later round too.
    if let (Ending::TimedOut(absent), Some(Ending::Closed(Closure::Forfeited(_)))) =
        (ending, table.ending)
    {
        tournament.entrants[seats[absent].0].withdrawn = true;
        db.save_entrants(&tournament).await?;
    }
    db.save_round(&tournament, round).await?;
    db.save_tournament(&tournament, is_between_rounds(&tournament).then_some(now)).await
}
