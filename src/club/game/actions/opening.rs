//! Beginning a game.

use anyhow::Result;

use super::{audience::shared_board, direct};
use crate::{
    club::{
        Caller, GameId, Outcome, Place, Refusal, UserId, ensure,
        game::{
            Match, Player, Setup, Sides, StoredGame, Terms, Venue,
            store::{self, PendingStart, superseding},
        },
        ladder::WantedStrength,
        messages::{self, Draft, InteractionToken, MessageKey, Response},
        player, server, tournament,
    },
    db::{Database, Reader, Timestamp, Transaction},
    reversi::Color,
};

/// The most games that one person may be playing at once, besides those of tournaments.
pub const MAX_LIVE_GAMES: usize = 20;

/// Who is to play whom. `terms` are as `asker` sees them, and `venue` has the asker's place as
/// Dark's.
pub struct Seating<'a> {
    pub asker: Player,
    pub other: Player,
    pub terms: &'a Terms,
    pub venue: Venue,
    pub luck: u64,
}

/// Whether someone may begin another game.
pub async fn has_room(db: &mut Reader, user: UserId) -> Result<bool> {
    Ok(leave_room(&store::live_games_of(db, user).await?))
}

fn leave_room(live: &[StoredGame]) -> bool {
    live.iter().filter(|game| game.state.terms().tournament.is_none()).count() < MAX_LIVE_GAMES
}

pub async fn check_room(db: &mut Reader, user: UserId) -> Outcome<()> {
    ensure!(has_room(db, user).await?, Refusal::TooManyGames(user));
    Ok(())
}

/// Whether a game belongs to a slow league. Those all begin together, and stay in the league's channel
/// with no pings of their own, so that one ping and one reminder serve for all of a player's games.
pub async fn opens_with_all_the_others(db: &mut Reader, terms: &Terms) -> Result<bool> {
    let is_slow = terms.clock.is_some_and(|clock| !clock.is_live());
    Ok(is_slow && tournament::store::is_league(db, terms.tournament).await?)
}

/// Stores a new game in one place, and returns it with the board that it needs.
pub async fn open_shared(
    tx: &mut Transaction,
    [asker, other]: [Player; 2],
    terms: &Terms,
    place: Place,
    luck: u64,
    now: Timestamp,
) -> Result<(StoredGame, Draft)> {
    server::make_known(tx, place.guild).await?;
    let game =
        open(tx, Seating { asker, other, terms, venue: Venue::Shared(place), luck }, now).await?;
    let board = shared_board(tx, &game, place).await?;
    Ok((game, board))
}

/// Stores a new game. The caller gives it its boards, except that a first turn by DM is sent here.
pub async fn open(
    tx: &mut Transaction,
    seating: Seating<'_>,
    now: Timestamp,
) -> Result<StoredGame> {
    let Seating { asker, other, terms, mut venue, luck } = seating;
    let mut rng = fastrand::Rng::with_seed(luck);
    let color = terms.color.unwrap_or(Color::BOTH[rng.usize(..2)]);
    // A game's terms are kept as Dark sees them.
    let mut terms = if color == Color::Dark { terms.clone() } else { terms.reversed() };
    terms.color = Some(Color::Dark);
    let copied = match terms.tries_to_beat {
        Some(shared) => store::get(tx, shared).await?,
        None => None,
    };
    let dealt = match copied {
        Some(StoredGame { state, .. }) => state.game().first(state.dealt()),
        None => terms.start.deal(rng.u64(..)),
    };
    if let Venue::Apart(places) = &mut venue {
        *places = Sides::seen_by(color, places.dark, places.light);
    }

    let may_have_thread = !terms.is_private && asker != Player::Channel;
    let wants_thread = match terms.tournament {
        Some(_) => !opens_with_all_the_others(tx, &terms).await?,
        None => may_have_thread && server::settings(tx, venue.server()).await?.threads,
    };
    let awaits_thread = wants_thread && venue.shared().is_some_and(|place| place.parent.is_none());
    let setup = Setup {
        id: GameId(tx.next_number("games").await?),
        players: Sides::seen_by(color, asker, other),
        terms,
        dealt: dealt.moves().len(),
        created_at: now,
    };
    let game = StoredGame {
        venue,
        state: Match::new(setup, dealt, awaits_thread),
        damaged_moves: None,
        may_send_dms: true,
    };
    // The engine's move and the thread wait until this time at the latest. Both are brought forward
    // once the first message has been shown.
    let latest = now + InteractionToken::ANSWER_WINDOW;
    let opening = PendingStart {
        think_at: game.state.awaits_engine().then_some(latest),
        thread_at: awaits_thread.then_some(latest),
    };
    store::insert(tx, &game, opening).await?;
    superseding::supersede(tx, &game.state, now).await?;
    direct::send_turn(tx, &game, now).await?;
    Ok(game)
}

pub async fn against_bot(
    db: &Database,
    caller: &Caller,
    wanted: WantedStrength,
    terms: &Terms,
) -> Outcome<MessageKey> {
    let mut tx = db.begin(caller).await?;
    let board = open_against_bot(&mut tx, caller, wanted, terms).await?;
    tx.commit().await?;
    Ok(board)
}

pub async fn open_against_bot(
    tx: &mut Transaction,
    caller: &Caller,
    wanted: WantedStrength,
    terms: &Terms,
) -> Outcome<MessageKey> {
    ensure!(!terms.rated && terms.clock.is_none(), Refusal::PeopleOnly);
    let live = store::live_games_of(tx, caller.user).await?;
    ensure!(leave_room(&live), Refusal::TooManyGames(caller.user));
    let strength = wanted.for_player(tx, caller.user).await?;
    // A button that starts a game names no revision, so a double tap is known by what it started.
    let is_twin = |game: &&StoredGame| {
        let is_alike = game.state.bot().is_some_and(|(color, own)| {
            // The first game may have been made private, although it was not asked to be.
            let theirs = game.state.terms_for(!color);
            own == strength
                && Terms { is_private: theirs.is_private && terms.is_private, ..theirs } == *terms
        });
        let is_here = game.venue.shared().is_some_and(|place| {
            [Some(place.channel), place.parent].contains(&Some(caller.place.channel))
        });
        is_alike && is_here && !game.state.has_begun()
    };
    let is_tap = caller.message.is_some();
    if is_tap && let Some(twin) = live.iter().find(is_twin) {
        return Err(Refusal::RematchLive(twin.state.id()).into());
    }
    player::remember(tx, caller).await?;
    let is_private = terms.is_private
        || server::settings(tx, caller.place.server()).await?.is_private
        || !caller.claim_public_message();
    let terms = Terms { is_private, ..terms.clone() };
    let players = [Player::Person(caller.user), Player::Bot(strength)];
    let (_, board) =
        open_shared(tx, players, &terms, caller.place, caller.luck, caller.now).await?;
    let response = Response::new_message(caller);
    Ok(messages::answer_with(tx, board.subject, Some(board.audience), response).await?)
}
