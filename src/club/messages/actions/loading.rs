//! Reading what a message should show, and choosing its language.

#![deny(clippy::wildcard_enum_match_arm)]

use anyhow::Result;

use super::content::{Content, LoadedBulletin};
use crate::{
    club::{
        ChannelId, GameId, OfferId, TournamentId, UserId, challenge, coach,
        game::{
            self, GameBoard, Listed, Sides, Viewer, Viewpoint,
            actions::{direct, opening, reminders, sharing},
            store::offers,
        },
        insights, matchmaking,
        messages::{self, Bulletin, MessageKey, Subject, TrackedMessage, WithLanguages},
        player::{Language, ServerLanguages, store::languages},
        puzzle::actions::posts,
        tournament::{self, Seat, store::rulings},
        vote,
    },
    db::{Database, Reader, Timestamp},
    reversi::Color,
};

/// Loads a message, what it should show, and the language to show it in. If there is nothing left
/// to show, the message is discarded and the result is `None`.
pub async fn load(
    db: &Database,
    key: MessageKey,
    now: Timestamp,
) -> Result<Option<(TrackedMessage, Content, Language)>> {
    let mut reader = db.read().await?;
    let Some((stored, content)) = read_together(&mut reader, key, now).await? else {
        return Ok(None);
    };
    let message = stored.message;
    let Some(content) = content else {
        drop(reader);
        messages::discard(db, &message).await?;
        return Ok(None);
    };
    let is_private = message.audience.is_private || content.handling().is_private;
    // A server's language applies only to what its members can see.
    let server = if is_private { None } else { message.place.server() };
    let language = if let Content::Board(GameBoard { game, .. }) = &content
        && !game.is_vote()
    {
        // Every move draws a board, so these languages were read in the same query as the message.
        let of_players = Sides { dark: stored.dark_language, light: stored.light_language };
        let of_server = if server.is_some() { stored.server } else { ServerLanguages::default() };
        let is_reader = |&color: &Color| {
            game.players()[color].user().is_some()
                && message.audience.seat.is_none_or(|seat| seat == color)
        };
        let readers = Color::BOTH.into_iter().filter(is_reader);
        of_server.for_players(readers.map(|color| of_players[color]))
    } else if let Content::Puzzle(post) = &content {
        stored.server.for_players([post.language].into_iter())
    } else {
        let readers = readers_of(&mut reader, &message, &content).await?;
        languages::of_message(&mut reader, server, &readers).await?
    };
    Ok(Some((message, content, language)))
}

/// Reads a message and then its content, which is therefore at least as new as its version.
///
/// A tournament takes several queries, and a commit between them would mix two of its states. So
/// it is read once more if its message has changed meanwhile. If it changes yet again, the next
/// send puts it right.
async fn read_together(
    db: &mut Reader,
    key: MessageKey,
    now: Timestamp,
) -> Result<Option<(WithLanguages, Option<Content>)>> {
    let Some(stored) = messages::get(db, key).await? else { return Ok(None) };
    let first_reading = content(db, &stored.message, now).await?;
    if matches!(key.subject, Subject::Tournament(..))
        && let Some(newer) = messages::get(db, key).await?
        && newer.message.delivery.version != stored.message.delivery.version
    {
        let second_reading = Box::pin(content(db, &newer.message, now)).await?;
        return Ok(Some((newer, second_reading)));
    }
    Ok(Some((stored, first_reading)))
}

/// The people whom a message is for. The only board that comes here is a vote game's, since `load`
/// already knows the readers of any other.
async fn readers_of(
    db: &mut Reader,
    message: &TrackedMessage,
    content: &Content,
) -> Result<Vec<UserId>> {
    Ok(match content {
        Content::Board(GameBoard { game, .. }) => {
            let poll = vote::store::poll::get(db, game.id()).await?;
            Vec::from_iter(poll.and_then(|poll| poll.starter))
        }
        Content::Accepted(_, user)
        | Content::Claim(_, user)
        | Content::Reminder(user, ..)
        | Content::Insights(user, _)
        | Content::RematchAsked(_, user)
        | Content::DmRefused(_, user)
        | Content::Ended(_, Some(user)) => vec![*user],
        // Where the players do not share a channel, only the one who is asked sees the offer.
        Content::Offer(stored, Listed { game, .. })
            if !game.venue.is_shared_in(message.place.channel) =>
        {
            Vec::from_iter(game.state.players()[!stored.offer.by].user())
        }
        Content::ReplacedBoard(listed)
        | Content::FoldedBoard(listed)
        | Content::ThreadLink(listed)
        | Content::Ended(listed, None)
        | Content::Offer(_, listed) => listed.game.state.people().collect(),
        Content::Challenge(challenge) => {
            [challenge.challenger].into_iter().chain(challenge.opponent).collect()
        }
        Content::SharedWin(shared) => shared.game.people().collect(),
        Content::Search(search, _) => vec![search.user],
        Content::Tournament(tournament, bulletin) => match bulletin {
            LoadedBulletin::NoShow(seat) | LoadedBulletin::Readiness(seat, _) => {
                Vec::from_iter(tournament.entrant(*seat).user)
            }
            LoadedBulletin::SignUp
            | LoadedBulletin::StartIsNear { .. }
            | LoadedBulletin::TooFewToStart
            | LoadedBulletin::Round(..)
            | LoadedBulletin::Ruling(..)
            | LoadedBulletin::League(_)
            | LoadedBulletin::DeadlineIsNear
            | LoadedBulletin::CheckInClosed
            | LoadedBulletin::WaitsForChannel
            | LoadedBulletin::SeriesStopped
            | LoadedBulletin::SeasonOver(_)
            | LoadedBulletin::FinalStandings => tournament.people(),
        },
        // Several people can share an analysis, so the subject says whose review this one is.
        Content::Review(_) => {
            let Subject::Review(id) = message.subject else { return Ok(Vec::new()) };
            Vec::from_iter(coach::store::asker_of(db, id).await?)
        }
        Content::Spent | Content::Welcome | Content::ErasedChallenge | Content::Puzzle(_) => {
            Vec::new()
        }
    })
}

/// Loads the latest state of a message's subject, or `None` if the subject no longer exists.
async fn content(
    db: &mut Reader,
    message: &TrackedMessage,
    now: Timestamp,
) -> Result<Option<Content>> {
    let for_reader = |user| Viewer { user, channel: message.place.channel };
    Ok(match message.subject {
        Subject::Board(id) => board(db, id, message).await?,
        Subject::ReplacedBoard(id) => {
            listed(db, id, for_reader(None)).await?.map(Content::ReplacedBoard)
        }
        Subject::FoldedBoard(id) => {
            listed(db, id, for_reader(None)).await?.map(Content::FoldedBoard)
        }
        Subject::SharedWin(id) => {
            let shared = sharing::shown(db, id, message.place.channel).await?;
            Some(shared.map_or(Content::Spent, Content::SharedWin))
        }
        Subject::ThreadLink(id) => listed(db, id, for_reader(None)).await?.map(Content::ThreadLink),
        Subject::Accepted(id, user) => {
            listed(db, id, for_reader(Some(user))).await?.map(|game| Content::Accepted(game, user))
        }
        Subject::Claim(id, user) => {
            listed(db, id, for_reader(Some(user))).await?.map(|game| Content::Claim(game, user))
        }
        Subject::RematchAsked(id, user) => listed(db, id, for_reader(Some(user)))
            .await?
            .map(|game| Content::RematchAsked(game, user)),
        Subject::DmRefused(id, user) => {
            listed(db, id, for_reader(Some(user))).await?.map(|game| Content::DmRefused(game, user))
        }
        Subject::Reminder(_, user) | Subject::Warning(_, user) => {
            let waiting = reminders::waiting_for(db, user, message.place.channel).await?;
            if waiting.is_empty() {
                Some(Content::Spent)
            } else {
                let games = Listed::all(db, waiting, for_reader(Some(user))).await?;
                Some(Content::Reminder(user, games, message.place))
            }
        }
        Subject::Ended(id, user) => {
            listed(db, id, for_reader(user)).await?.map(|game| Content::Ended(game, user))
        }
        Subject::Spent | Subject::SpentAnswer => Some(Content::Spent),
        Subject::Welcome => Some(Content::Welcome),
        Subject::Offer(id) => offer(db, id, message.place.channel).await?,
        Subject::Search(id) => match matchmaking::store::get(db, id).await? {
            Some(search) => {
                let pools = matchmaking::store::pools(db, &search).await?;
                Some(Content::Search(search, pools))
            }
            None => None,
        },
        Subject::Challenge(id) => challenge::store::get(db, id).await?.map(Content::Challenge),
        Subject::ErasedChallenge => Some(Content::ErasedChallenge),
        Subject::Insights(user) => Some(Content::Insights(user, insights::shown(db, user).await?)),
        Subject::Review(id) => coach::actions::reading::shown(db, id).await?.map(Content::Review),
        Subject::Puzzle(guild, day) => posts::get(db, guild, day, now).await?.map(Content::Puzzle),
        Subject::Tournament(id, which) => bulletin(db, id, which, now).await?,
    })
}

async fn bulletin(
    db: &mut Reader,
    id: TournamentId,
    which: Bulletin,
    now: Timestamp,
) -> Result<Option<Content>> {
    let Some(tournament) = tournament::store::get(db, id).await? else { return Ok(None) };
    let loaded = match which {
        Bulletin::SignUp => LoadedBulletin::SignUp,
        Bulletin::StartIsNear => {
            LoadedBulletin::StartIsNear { is_ahead: tournament.schedule().begins_at > Some(now) }
        }
        Bulletin::TooFewToStart => LoadedBulletin::TooFewToStart,
        Bulletin::Round(round) => {
            let pairings = tournament.rounds().get(round).map_or(&[][..], Vec::as_slice);
            let boards = tournament::boards(db, pairings, tournament.place().channel).await?;
            LoadedBulletin::Round(round, boards)
        }
        Bulletin::NoShow(seat) => LoadedBulletin::NoShow(Seat(seat)),
        Bulletin::Ruling(number) => match rulings::get(db, id, number).await? {
            Some(ruling) => LoadedBulletin::Ruling(number, ruling),
            None => return Ok(None),
        },
        Bulletin::FinalStandings => LoadedBulletin::FinalStandings,
        Bulletin::League => {
            let linked = if tournament.plan().clock.is_live() {
                tournament.rounds().concat()
            } else {
                Vec::new()
            };
            LoadedBulletin::League(
                tournament::boards(db, &linked, tournament.place().channel).await?,
            )
        }
        Bulletin::Readiness(seat) => {
            let seat = Seat(seat);
            let own: Vec<_> =
                tournament.pairings().filter(|pairing| pairing.has(seat)).copied().collect();
            let mut boards = tournament::boards(db, &own, tournament.place().channel).await?;
            LoadedBulletin::Readiness(seat, boards.pop().map(Box::new))
        }
        Bulletin::CheckInClosed => LoadedBulletin::CheckInClosed,
        Bulletin::DeadlineIsNear => LoadedBulletin::DeadlineIsNear,
        Bulletin::WaitsForChannel => LoadedBulletin::WaitsForChannel,
        Bulletin::SeriesStopped => LoadedBulletin::SeriesStopped,
        Bulletin::SeasonOver => match tournament::season_of(db, &tournament).await? {
            Some(report) => LoadedBulletin::SeasonOver(report),
            None => return Ok(None),
        },
    };
    Ok(Some(Content::Tournament(tournament, loaded)))
}

async fn board(db: &mut Reader, id: GameId, message: &TrackedMessage) -> Result<Option<Content>> {
    let Some(game) = game::store::get(db, id).await? else { return Ok(None) };
    if game.state.leaves_no_board() {
        return Ok(Some(Content::Spent));
    }
    let TrackedMessage { delivery, place, audience, .. } = message;
    let is_first_post = delivery.message.is_none()
        && delivery.replaces.is_none()
        && delivery.answer.is_none()
        && !game.state.has_begun();
    // The player to move plays on the shared board if the game has one, and otherwise on their own.
    let is_movers = |mover| {
        let seat = if game.venue.shared().is_some() { None } else { Some(mover) };
        game.venue.has_side_in(mover, place.channel) && audience.seat == seat
    };
    let viewpoint = Viewpoint {
        seat: audience.seat,
        tokens_only: place.tokens_only,
        is_private: audience.is_private,
        pings: is_first_post
            && place.parent.is_some()
            && audience.seat.is_none()
            && !opening::opens_with_all_the_others(db, game.state.terms()).await?,
        is_movers: game.state.turn().is_some_and(is_movers),
    };
    let offers_dms = direct::is_to_be_offered(db, &game.state, *place).await?;
    let offers_ready = tournament::has_next_league_game(db, &game.state).await?;
    let board = GameBoard::of(db, game.state).await?;
    Ok(Some(Content::Board(GameBoard { viewpoint, offers_dms, offers_ready, ..board })))
}

/// Loads an offer, with its game as the player who is asked may see it.
async fn offer(db: &mut Reader, id: OfferId, channel: ChannelId) -> Result<Option<Content>> {
    let Some(stored) = offers::get(db, id).await? else { return Ok(None) };
    let Some(game) = game::store::get(db, stored.game).await? else { return Ok(None) };
    let user = game.state.players()[!stored.offer.by].user();
    Ok(Some(Content::Offer(stored, Listed::one(db, game, Viewer { user, channel }).await?)))
}

async fn listed(db: &mut Reader, id: GameId, viewer: Viewer) -> Result<Option<Listed>> {
    match game::store::get(db, id).await? {
        Some(game) => Listed::one(db, game, viewer).await.map(Some),
        None => Ok(None),
    }
}
