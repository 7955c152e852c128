//! Finding the tournament that someone means, and what it has to show.

use anyhow::Result;

use crate::{
    club::{
        Caller, ChannelId, GameId, Outcome, Refusal, TournamentId, UserId,
        game::{self, Listed, Match, StoredGame, Viewer},
        tournament::{
            self, Pairing, Tournament,
            store::{
                self,
                listing::{self, Summary},
            },
        },
    },
    db::{Database, Reader},
};

/// A name is looked for among this many of a server's latest.
const SEARCHED: i64 = 1000;
const FINISHES: i64 = 5;
const GAMES_A_QUERY: usize = 200;

pub enum WantedTournament {
    /// The channel's or, if it has had none, the server's latest.
    Latest,
    Numbered(TournamentId),
    /// The one with that number, or else the latest with that name, or else the only one whose
    /// name has it in it.
    Typed(String),
}

/// Where someone finished.
pub struct Finish {
    /// `None` if they took no place.
    pub rank: Option<usize>,
    pub tournament: Tournament,
}

pub async fn look_up(
    db: &Database,
    caller: &Caller,
    wanted: WantedTournament,
) -> Outcome<Tournament> {
    let (db, place) = (&mut db.read().await?, caller.place);
    let id = match wanted {
        WantedTournament::Numbered(id) => Some(id),
        WantedTournament::Typed(name) => {
            Some(named(&listing::of_server(db, place.guild, SEARCHED).await?, &name)?)
        }
        WantedTournament::Latest => {
            match listing::of_channel(db, place.channel, place.parent).await? {
                None => listing::of_server(db, place.guild, 1).await?.pop().map(|it| it.id),
                own => own,
            }
        }
    };
    find(db, caller, id).await
}

fn named(all: &[Summary], wanted: &str) -> Result<TournamentId, Refusal> {
    let wanted = wanted.trim().to_lowercase();
    if let Some(it) = all.iter().find(|it| it.id.to_string() == wanted.trim_start_matches('#')) {
        return Ok(it.id);
    }
    let names = all.iter().filter_map(|it| Some((it.id, it.name.as_ref()?.to_lowercase())));
    let alike: Vec<_> = names.filter(|(_, name)| name.contains(&wanted)).collect();
    match (alike.iter().find(|(_, name)| *name == wanted), &alike[..]) {
        (Some(&(id, _)), _) | (_, &[(id, _)]) => Ok(id),
        (_, []) => Err(Refusal::NoSuchTournament),
        _ => Err(Refusal::WhichTournament),
    }
}

/// The server's tournaments, newest first.
pub async fn list(db: &Database, caller: &Caller) -> Result<Vec<Summary>> {
    listing::of_server(&mut db.read().await?, caller.place.guild, SEARCHED).await
}

/// Someone's latest places: in the caller's server or, outside one, anywhere.
pub async fn finishes(db: &Database, caller: &Caller, player: UserId) -> Result<Vec<Finish>> {
    let (db, mut finishes) = (&mut db.read().await?, Vec::new());
    for id in listing::finished_by(db, player, caller.place.server(), FINISHES).await? {
        let Some(tournament) = store::get(db, id).await? else { continue };
        let seat = tournament.seat_of(player);
        let own = tournament::standings(&tournament).into_iter().find(|it| Some(it.seat) == seat);
        finishes.extend(own.map(|standing| Finish { rank: standing.rank, tournament }));
    }
    Ok(finishes)
}

/// Its games that are over.
pub async fn games(db: &Database, tournament: &Tournament) -> Result<Vec<Match>> {
    let over = tournament.pairings().filter(|pairing| !pairing.is_pending());
    let (numbers, mut games) = (over.filter_map(Pairing::game).collect::<Vec<_>>(), Vec::new());
    for page in numbers.chunks(GAMES_A_QUERY) {
        let stored = game::store::several(&mut db.read().await?, page).await?;
        games.extend(stored.into_iter().map(|game| game.state));
    }
    Ok(games)
}

/// The live games among `pairings`, with where their boards are.
pub async fn boards(
    db: &mut Reader,
    pairings: &[Pairing],
    channel: ChannelId,
) -> Result<Vec<Listed>> {
    let live: Vec<GameId> = pairings.iter().filter_map(Pairing::live_game).collect();
    if live.is_empty() {
        return Ok(Vec::new());
    }
    let games = game::store::several(db, &live).await?;
    Listed::all(db, games, Viewer { user: None, channel }).await
}

pub(super) async fn live_games(
    db: &mut Reader,
    tournament: &Tournament,
) -> Result<Vec<StoredGame>> {
    let mut live = Vec::new();
    for id in tournament.pairings().filter_map(Pairing::live_game).collect::<Vec<_>>() {
        live.extend(game::store::get(db, id).await?.filter(|game| !game.state.is_over()));
    }
    Ok(live)
}

/// With no `id`, the channel's.
pub(super) async fn find(
    db: &mut Reader,
    caller: &Caller,
    id: Option<TournamentId>,
) -> Outcome<Tournament> {
    let place = caller.place;
    let (id, missing) = match id {
        Some(id) => (Some(id), Refusal::NoSuchTournament),
        None => {
            (listing::of_channel(db, place.channel, place.parent).await?, Refusal::NoTournament)
        }
    };
    let found = store::get(db, id.ok_or(missing.clone())?).await?;
    Ok(found.filter(|tournament| tournament.place.guild == place.guild).ok_or(missing)?)
}

pub(super) async fn find_open(
    db: &mut Reader,
    caller: &Caller,
    id: Option<TournamentId>,
) -> Outcome<Tournament> {
    let tournament = find(db, caller, id).await?;
    Refusal::TournamentOver.when(!tournament.is_open())?;
    Ok(tournament)
}

/// An open one that the caller is in charge of.
pub(super) async fn find_own(
    db: &mut Reader,
    caller: &Caller,
    id: Option<TournamentId>,
) -> Outcome<Tournament> {
    let tournament = find_open(db, caller, id).await?;
    check_in_charge(&tournament, caller)?;
    Ok(tournament)
}

pub(super) fn check_in_charge(tournament: &Tournament, caller: &Caller) -> Result<(), Refusal> {
    Refusal::NotOrganiser.when(tournament.organiser != Some(caller.user) && !caller.is_moderator)
}

/// Anyone can be an organiser, so only a moderator has power over a game that they play in.
pub(super) fn has_power_over(game: &Match, caller: &Caller) -> bool {
    caller.is_moderator || game.color_of(caller.user).is_none()
}
