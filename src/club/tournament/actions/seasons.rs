//! A series' season table, and crowning its champions.

use anyhow::Result;
use itertools::Itertools;

use crate::{
    club::{
        messages::{self, Bulletin, Draft, Subject},
        tournament::{
            Rhythm, Season, SeasonStanding, Tournament,
            rules::season::season_table,
            store::{
                self,
                series::{self, Champion},
            },
        },
    },
    db::{Reader, Timestamp, Transaction},
};

const CHAMPIONS_LISTED: i64 = 8;

/// How a season stands.
#[derive(Clone, Debug)]
pub struct SeasonReport {
    pub season: Season,
    pub rhythm: Rhythm,
    pub table: Vec<SeasonStanding>,
    /// The champions of the series' other seasons, the latest first.
    pub champions: Vec<Champion>,
}

/// The season that a tournament belongs to, if it is part of a series.
pub async fn season_of(db: &mut Reader, tournament: &Tournament) -> Result<Option<SeasonReport>> {
    let Some(event) = tournament.series() else { return Ok(None) };
    let events = series::of_season(db, event).await?;
    let table = season_table(&store::several(db, events).await?, event.rhythm);
    let mut champions = series::champions(db, event.series, CHAMPIONS_LISTED).await?;
    champions.retain(|champion| champion.season != event.season());
    Ok(Some(SeasonReport { season: event.season(), rhythm: event.rhythm, table, champions }))
}

/// Stores the champions of a tournament's season, if no event of it is left. They are announced the
/// first time, and a later ruling only corrects them.
pub(super) async fn crown(
    tx: &mut Transaction,
    tournament: &Tournament,
    now: Timestamp,
) -> Result<()> {
    let is_left = |event: &Tournament| event.is_open() || event.series_goes_on();
    let Some(event) = tournament.series().filter(|_| !is_left(tournament)) else { return Ok(()) };
    let events = series::of_season(tx, event).await?;
    let events = store::several(tx, events).await?;
    if events.iter().any(is_left) {
        return Ok(());
    }
    let table = season_table(&events, event.rhythm);
    let champions = table
        .iter()
        .filter(|standing| standing.rank == 1)
        .map(|standing| standing.user)
        .collect_vec();
    let had_champions = series::replace_champions(tx, event, &champions).await?;
    if !had_champions && !champions.is_empty() {
        let news = Subject::Tournament(tournament.id(), Bulletin::SeasonOver);
        messages::announce(tx, Draft::new(news, tournament.place()), now).await?;
    }
    Ok(())
}
