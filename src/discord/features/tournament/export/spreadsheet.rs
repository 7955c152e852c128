//! The crosstable as CSV.

use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet},
};

use anyhow::Result;
use itertools::Itertools;

use super::{name, termination::Termination};
use crate::club::{
    GameId,
    game::Match,
    tournament::{self, Pairing, PairingResult, Seat, Standing, Tournament},
};

/// Without this mark, Excel reads UTF-8 in the computer's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COLUMNS: [&str; 9] =
    ["rank", "player", "points", "wins", "draws", "losses", "discs", "tie_break", "withdrawn"];
const FORMULA_MARKS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

struct Sheet<'a> {
    tournament: &'a Tournament,
    games: HashMap<GameId, &'a Match>,
    struck: HashSet<Seat>,
}

/// The bytes of the CSV file. `games` are the tournament's games that are over.
pub fn crosstable(tournament: &Tournament, games: &[Match]) -> Result<Vec<u8>> {
    let sheet = Sheet {
        tournament,
        games: games.iter().map(|game| (game.id(), game)).collect(),
        struck: tournament.struck_seats(),
    };
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut headings = Vec::from(COLUMNS.map(str::to_owned));
    headings.extend((1..=tournament.rounds().len()).map(|round| format!("round_{round}")));
    headings.push("note".to_owned());
    writer.write_record(headings)?;
    for standing in tournament::standings(tournament) {
        writer.write_record(sheet.row(standing).iter().map(|cell| as_text(cell)))?;
    }
    Ok(writer.into_inner()?)
}

/// A spreadsheet would run a cell that begins like a formula. Where semicolons separate cells, as
/// in much of Europe, a new cell begins after each semicolon, even inside quotes.
fn as_text(cell: &str) -> String {
    let defused = |part: &str| {
        let start = part.trim_start_matches(|mark: char| mark.is_whitespace() || mark == '"');
        if start.starts_with(FORMULA_MARKS) { format!("'{part}") } else { part.to_owned() }
    };
    cell.split(';').map(defused).join(";")
}

impl Sheet<'_> {
    fn row(&self, standing: Standing) -> Vec<String> {
        let Standing { rank, seat, won, drawn, lost, discs, brightwell } = standing;
        let entrant = self.tournament.entrant(seat);
        let mut row = vec![
            rank.map(|rank| rank.to_string()).unwrap_or_default(),
            name(self.tournament, seat),
            standing.points().to_string(),
        ];
        row.extend([won, drawn, lost, discs, brightwell].map(|figure| figure.to_string()));
        row.push(if entrant.is_withdrawn() { "yes" } else { "no" }.to_owned());
        for round in self.tournament.rounds() {
            row.push(round.iter().filter_map(|pairing| self.result(pairing, seat)).join(" / "));
        }
        let notes = [
            entrant.is_removed().then_some("removed"),
            self.struck.contains(&seat).then_some("results struck"),
        ];
        row.push(notes.into_iter().flatten().join(" / "));
        row
    }

    /// A player's result in a pairing, such as `won 40-24 as dark v Ben` or
    /// `lost 0-64 on time as light v Ann`.
    fn result(&self, pairing: &Pairing, seat: Seat) -> Option<String> {
        if !pairing.has(seat) {
            return None;
        }
        let (seats, game, verdict) = match *pairing {
            Pairing::Bye(_) => return Some("bye".to_owned()),
            Pairing::SitsOut(_) => return Some("sat out".to_owned()),
            Pairing::Match { verdict: PairingResult::Replayed, .. } => return None,
            Pairing::Match { seats, game, verdict } => (seats, game, verdict),
        };
        let color = pairing.color_of(seat)?;
        let outcome = match verdict.result_for(color).zip(verdict.discs()) {
            Some((result, discs)) => {
                let word = match result {
                    Ordering::Greater => "won",
                    Ordering::Equal => "drew",
                    Ordering::Less => "lost",
                };
                format!("{word} {}-{}", discs[color], discs[!color])
            }
            None if verdict == PairingResult::Pending => "unfinished".to_owned(),
            None => "no result".to_owned(),
        };
        let game = game.and_then(|id| self.games.get(&id).copied());
        let how = Termination::of(verdict, game).map(Termination::after_result).unwrap_or_default();
        let is_struck = self.struck.contains(&seats.dark) || self.struck.contains(&seats.light);
        let struck = if is_struck { "struck: " } else { "" };
        let opponent = name(self.tournament, seats[!color]);
        Some(format!("{struck}{outcome}{how} as {} v {opponent}", color.key()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        club::tournament::{
            Format,
            rules::testing::{played, tournament},
        },
        reversi::testing::seeded,
    };

    fn between(names: [&str; 2]) -> String {
        let mut league = tournament(Format::RoundRobin, 2, None);
        for (entrant, name) in league.progress_mut().entrants.iter_mut().zip(names) {
            entrant.name = Some(name.to_owned());
        }
        league.progress_mut().rounds = vec![vec![played(0, 1, 40)]];
        String::from_utf8(crosstable(&league, &[]).unwrap()).unwrap()
    }

    #[test]
    fn it_has_a_byte_order_mark_and_leaves_harmless_names_alone() {
        let file = between(["Zoë; Jr-2", "a;=1+1;"]);
        assert!(file.starts_with("\u{feff}rank,player,"));
        assert!(file.contains("1,Zoë; Jr-2,1,") && file.contains("2,a;'=1+1;,0,"), "{file}");
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn no_name_makes_a_formula_whatever_separates_cells(
            one in "[a=+@＝;,\" \t\n-]{1,8}",
            other in "[a=+@＝;,\" \t\n-]{1,8}",
        ) {
            let file = between([&one, &other]);
            for separator in [b',', b';', b'\t'] {
                let mut reader = csv::ReaderBuilder::new();
                reader.delimiter(separator).flexible(true);
                for row in reader.from_reader(file.as_bytes()).records() {
                    for cell in &row.unwrap() {
                        prop_assert!(!cell.trim_start().starts_with(FORMULA_MARKS), "{}", file);
                    }
                }
            }
        }
    }
}
