//! Which of a channel's tournaments a command means, when it may have several.

use itertools::Itertools;

use super::lookup::{WantedTournament, check_in_charge, find_wanted};
use crate::{
    club::{
        Caller, Outcome, Refusal, ensure,
        tournament::{
            Tournament,
            store::{self, listing},
        },
    },
    db::Reader,
};

/// The tournament that is `wanted` or, if none is named, the open one here that has the highest `fit`.
/// Refuses if that leaves a choice. If none fits at all, any is returned, for the action to refuse.
pub(super) async fn meant<Fit: Ord + Default>(
    db: &mut Reader,
    caller: &Caller,
    wanted: WantedTournament,
    fit: impl Fn(&Tournament) -> Fit,
) -> Outcome<Tournament> {
    if matches!(wanted, WantedTournament::Here) {
        for channel in [Some(caller.place.channel), caller.place.parent].into_iter().flatten() {
            let open = listing::open_in_channel(db, channel).await?;
            let mut best = store::several(db, open).await?.into_iter().max_set_by_key(&fit);
            if let Some(one) = best.pop() {
                ensure!(
                    best.is_empty() || fit(&one) == Fit::default(),
                    Refusal::SeveralTournaments
                );
                return Ok(one);
            }
        }
    }
    find_wanted(db, caller, wanted).await
}

/// The same, for a tournament that is open and that the caller is in charge of.
pub(super) async fn own_open<Fit: Ord + Default>(
    db: &mut Reader,
    caller: &Caller,
    wanted: WantedTournament,
    fit: impl Fn(&Tournament) -> Fit,
) -> Outcome<Tournament> {
    let fit_if_own = |tournament: &Tournament| {
        check_in_charge(tournament, caller).ok().map(|()| fit(tournament))
    };
    let tournament = meant(db, caller, wanted, fit_if_own).await?;
    ensure!(tournament.is_open(), Refusal::TournamentOver);
    check_in_charge(&tournament, caller)?;
    Ok(tournament)
}
