//! Reading a tournament's entrants and pairings.
//!
//! Results name seats, and messages name rounds. So each row goes where its own number says, and a
//! damaged one keeps as much as can be read of it.

use anyhow::Result;
use sqlx::{FromRow, any::AnyRow, query};

use crate::{
    club::{
        GameId, TournamentId,
        game::Sides,
        tournament::rules::{
            entrant::{Entrant, Presence},
            pairing::{Pairing, PairingResult, Seat},
            state::Tournament,
        },
    },
    db::{Reader, Timestamp, readable_cell},
    reversi::Color,
};

/// No format has more rounds than a double round robin of the largest field.
const MOST_ROUNDS: usize = 2 * Tournament::MOST_ENTRANTS;

struct EntrantRow {
    seat: Option<usize>,
    entrant: Entrant,
}

struct PairingRow {
    round: Option<usize>,
    dark: Option<Seat>,
    light: Option<Seat>,
    game: Option<GameId>,
    verdict: Option<String>,
    dark_discs: Option<usize>,
}

fn number_below(limit: usize, row: &AnyRow, column: &str) -> Option<usize> {
    let number = usize::try_from(readable_cell::<i64>(row, column)?).ok();
    number.filter(|&number| number < limit)
}

impl FromRow<'_, AnyRow> for EntrantRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<EntrantRow> {
        let entrant = Entrant {
            user: readable_cell(row, "user_id"),
            name: readable_cell(row, "name"),
            presence: readable_cell(row, "presence").unwrap_or_default(),
            joined_at: readable_cell(row, "joined_at"),
            owes_check_in: readable_cell::<i64>(row, "owes_check_in") == Some(1),
            has_organised: readable_cell::<i64>(row, "has_organised") == Some(1),
            ready_until: readable_cell(row, "ready_until"),
            times_ready: number_below(u32::MAX as usize, row, "times_ready").unwrap_or(0) as u32,
        };
        Ok(EntrantRow { seat: number_below(Tournament::MOST_ENTRANTS, row, "seat"), entrant })
    }
}

impl FromRow<'_, AnyRow> for PairingRow {
    fn from_row(row: &AnyRow) -> sqlx::Result<PairingRow> {
        let seat = |column| number_below(Tournament::MOST_ENTRANTS, row, column).map(Seat);
        Ok(PairingRow {
            round: number_below(MOST_ROUNDS, row, "round"),
            dark: seat("dark_seat"),
            light: seat("light_seat"),
            game: readable_cell(row, "game_id"),
            verdict: readable_cell(row, "verdict"),
            dark_discs: number_below(65, row, "dark_discs"),
        })
    }
}

impl PairingRow {
    fn stored_verdict(&self) -> Option<PairingResult> {
        match self.verdict.as_deref()? {
            "pending" => Some(PairingResult::Pending),
            "struck" => Some(PairingResult::Struck),
            "replayed" => Some(PairingResult::Replayed),
            "dark_forfeited" => Some(PairingResult::Forfeited(Color::Dark)),
            "light_forfeited" => Some(PairingResult::Forfeited(Color::Light)),
            "both_forfeited" => Some(PairingResult::BothForfeited),
            "scored" => self.dark_discs.map(|discs| PairingResult::Discs(discs as u8)),
            _ => None,
        }
    }

    /// Returns `None` if the row does not say who is in the pairing.
    async fn pairing(&self, db: &mut Reader) -> Result<Option<Pairing>> {
        let Some(dark) = self.dark else { return Ok(None) };
        let Some(light) = self.light else {
            return Ok(match self.verdict.as_deref() {
                Some("bye") => Some(Pairing::Bye(dark)),
                Some("sits_out") => Some(Pairing::SitsOut(dark)),
                _ => None,
            });
        };
        let verdict = match self.stored_verdict() {
            Some(verdict) => verdict,
            None => verdict_from_game(db, self.game).await?,
        };
        Ok(Some(Pairing::Match { seats: Sides { dark, light }, game: self.game, verdict }))
    }
}

/// Stands in for a verdict that cannot be read. The stand-in has the game's winner, but not its
/// discs.
async fn verdict_from_game(db: &mut Reader, game: Option<GameId>) -> Result<PairingResult> {
    tracing::error!(game = game.map(|id| id.0), "a pairing's verdict is damaged");
    let find = query("SELECT ended_at, result FROM games WHERE id = $1").bind(game);
    let found: Option<(Option<Timestamp>, Option<String>)> = db.rows(find).await?.pop();
    let Some((ended_at, result)) = found else { return Ok(PairingResult::Struck) };
    if ended_at.is_none() {
        return Ok(PairingResult::Pending);
    }
    Ok(match result.as_deref() {
        Some("dark") => PairingResult::lost_by(Color::Light),
        Some("light") => PairingResult::lost_by(Color::Dark),
        Some("draw") => PairingResult::DRAW,
        _ => PairingResult::Struck,
    })
}

/// The item at `index`, after making the list long enough to have one.
fn slot<T: Clone>(list: &mut Vec<T>, index: usize, blank: T) -> &mut T {
    if list.len() <= index {
        list.resize(index + 1, blank);
    }
    &mut list[index]
}

pub(super) async fn field_and_rounds(
    db: &mut Reader,
    id: TournamentId,
) -> Result<(Vec<Entrant>, Vec<Vec<Pairing>>)> {
    // The pairings are read first. Whoever they seat was entered before they were written, and so
    // is among the entrants that are read next.
    let pairings = query("SELECT * FROM pairings WHERE tournament_id = $1 ORDER BY round, board");
    let pairings: Vec<PairingRow> = db.rows(pairings.bind(id)).await?;
    let entrants = query(
        "SELECT seat, user_id, name, presence, joined_at, owes_check_in, ready_until, times_ready, has_organised
         FROM entrants LEFT JOIN players ON id = user_id WHERE tournament_id = $1",
    );
    let entrants: Vec<EntrantRow> = db.rows(entrants.bind(id)).await?;

    // A seat whose row is missing is filled with someone anonymous who has withdrawn.
    let vacant = || Entrant { presence: Presence::Withdrawn, ..Entrant::default() };
    let mut field = Vec::new();
    for EntrantRow { seat, entrant } in entrants {
        match seat {
            Some(seat) => *slot(&mut field, seat, vacant()) = entrant,
            None => tracing::error!(tournament = id.0, "an entrant with no seat is left out"),
        }
    }
    let mut rounds = Vec::new();
    for row in pairings {
        for seat in [row.dark, row.light].into_iter().flatten() {
            slot(&mut field, seat.0, vacant());
        }
        let round = row.round.map(|round| slot(&mut rounds, round, Vec::new()));
        match round.zip(row.pairing(db).await?) {
            Some((round, pairing)) => round.push(pairing),
            None => tracing::error!(tournament = id.0, "a damaged pairing is left out"),
        }
    }
    Ok((field, rounds))
}
