//! Finding the tournament that someone means, and what it has to show.

use anyhow::Result;

use crate::{
    club::{
        Caller, ChannelId, GameId, Outcome, Refusal, TournamentId, UserId, ensure,
        game::{self, Listed, Match, StoredGame, Viewer},
        tournament::{
            self, Pairing, Tournament,
            store::{
                self,
                listing::{self, Preferring, Summary},
                series::{self, SeasonTitle},
            },
        },
    },
    db::{Database, Reader},
};

/// A name is looked for among this many of a server's latest tournaments.
const SEARCHED: i64 = 1000;
/// How many of a player's latest places are listed.
const FINISHES: i64 = 5;
const GAMES_A_QUERY: usize = 200;

pub enum WantedTournament {
    /// One of the channel's tournaments.
    Here,
    /// The channel's tournament or, if it has had none, the server's latest.
    Latest,
    Numbered(TournamentId),
    /// The tournament with this number, or else the latest with this name, or else the only one
    /// whose name contains this text.
    Typed(String),
}

/// Where someone finished.
pub struct Finish {
    /// The rank is `None` if they took no place.
    pub rank: Option<usize>,
    pub tournament: Tournament,
}

/// What someone has achieved in tournaments, the latest first.
#[derive(Default)]
pub struct Honours {
    pub titles: Vec<SeasonTitle>,
    pub finishes: Vec<Finish>,
}

pub async fn look_up(
    db: &Database,
    caller: &Caller,
    wanted: WantedTournament,
) -> Outcome<Tournament> {
    find_wanted(&mut db.read().await?, caller, wanted).await
}

pub(super) async fn find_wanted(
    db: &mut Reader,
    caller: &Caller,
    wanted: WantedTournament,
) -> Outcome<Tournament> {
    let place = caller.place;
    let id = match wanted {
        WantedTournament::Here => None,
        WantedTournament::Numbered(id) => Some(id),
        WantedTournament::Typed(name) => {
            Some(named(&listing::of_server(db, place.guild, SEARCHED).await?, &name)?)
        }
        WantedTournament::Latest => match listing::of_channel(db, place, Preferring::News).await? {
            None => listing::of_server(db, place.guild, 1).await?.pop().map(|latest| latest.id),
            Some(id) => Some(id),
        },
    };
    find(db, caller, id).await
}

fn named(all: &[Summary], wanted: &str) -> Result<TournamentId, Refusal> {
    let wanted = wanted.trim().to_lowercase();
    let number = wanted.trim_start_matches('#');
    if let Some(numbered) = all.iter().find(|summary| summary.id.to_string() == number) {
        return Ok(numbered.id);
    }
    let names =
        all.iter().filter_map(|summary| Some((summary.id, summary.name.as_ref()?.to_lowercase())));
    let alike: Vec<_> = names.filter(|(_, name)| name.contains(&wanted)).collect();
    if let Some(&(id, _)) = alike.iter().find(|(_, name)| *name == wanted) {
        return Ok(id);
    }
    match alike[..] {
        [] => Err(Refusal::NoSuchTournament),
        [(id, _)] => Ok(id),
        _ => Err(Refusal::WhichTournament),
    }
}

/// The server's tournaments, newest first.
pub async fn list(db: &Database, caller: &Caller) -> Result<Vec<Summary>> {
    listing::of_server(&mut db.read().await?, caller.place.guild, SEARCHED).await
}

/// Someone's titles and latest places: in the caller's server or, outside one, anywhere.
pub async fn honours(db: &Database, caller: &Caller, player: UserId) -> Result<Honours> {
    let db = &mut db.read().await?;
    let mut finishes = Vec::new();
    for id in listing::finished_by(db, player, caller.place.server(), FINISHES).await? {
        let Some(tournament) = store::get(db, id).await? else { continue };
        let seat = tournament.seat_of(player);
        let standings = tournament::standings(&tournament);
        if let Some(standing) = standings.into_iter().find(|standing| Some(standing.seat) == seat) {
            finishes.push(Finish { rank: standing.rank, tournament });
        }
    }
    Ok(Honours { titles: series::titles_of(db, player, caller.place.server()).await?, finishes })
}

/// The tournament's games that are over.
pub async fn games(db: &Database, tournament: &Tournament) -> Result<Vec<Match>> {
    let over = tournament.pairings().filter(|pairing| !pairing.is_pending());
    let numbers: Vec<GameId> = over.filter_map(Pairing::game).collect();
    let mut games = Vec::new();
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
        if let Some(game) = game::store::get(db, id).await?
            && !game.state.is_over()
        {
            live.push(game);
        }
    }
    Ok(live)
}

/// The tournament with this `id` in the caller's server or, with no `id`, that of their channel.
pub(super) async fn find(
    db: &mut Reader,
    caller: &Caller,
    id: Option<TournamentId>,
) -> Outcome<Tournament> {
    let place = caller.place;
    let (id, missing) = match id {
        Some(id) => (Some(id), Refusal::NoSuchTournament),
        None => (listing::of_channel(db, place, Preferring::Results).await?, Refusal::NoTournament),
    };
    let found = store::get(db, id.ok_or(missing.clone())?).await?;
    Ok(found.filter(|tournament| tournament.place().guild == place.guild).ok_or(missing)?)
}

pub(super) async fn find_open(
    db: &mut Reader,
    caller: &Caller,
    id: TournamentId,
) -> Outcome<Tournament> {
    let tournament = find(db, caller, Some(id)).await?;
    ensure!(tournament.is_open(), Refusal::TournamentOver);
    Ok(tournament)
}

/// Finds an open tournament that the caller is in charge of.
pub(super) async fn find_own(
    db: &mut Reader,
    caller: &Caller,
    id: TournamentId,
) -> Outcome<Tournament> {
    let tournament = find_open(db, caller, id).await?;
    check_in_charge(&tournament, caller)?;
    Ok(tournament)
}

pub(super) fn check_in_charge(tournament: &Tournament, caller: &Caller) -> Result<(), Refusal> {
    ensure!(tournament.is_organised_by(caller.user) || caller.is_moderator, Refusal::NotOrganiser);
    Ok(())
}

/// Anyone can be an organiser, so an organiser has no power over a game that they play in. Nor can
/// they stop the other organiser's rated game, which would spare a friend a rated loss. A moderator
/// has power over every game.
pub(super) fn check_power_over(
    tournament: &Tournament,
    game: &Match,
    caller: &Caller,
) -> Result<(), Refusal> {
    if caller.is_moderator {
        return Ok(());
    }
    ensure!(game.color_of(caller.user).is_none(), Refusal::OwnGame);
    let is_at_stake = game.terms().rated && game.have_both_moved() && !game.is_over();
    ensure!(
        !is_at_stake || !game.people().any(|user| tournament.is_organised_by(user)),
        Refusal::OrganisersRatedGame
    );
    Ok(())
}
