//! Reading what a message should show.

use anyhow::Result;

use super::content::{Bulletin, Content};
use crate::{
    club::{
        ChannelId, GameId, OfferId, TournamentId, UserId, challenge, coach,
        game::{
            self, GameBoard, Listed, Sides, Viewer, Viewpoint, actions::reminders, store::offers,
        },
        matchmaking,
        messages::{self, MessageKey, Subject, TrackedMessage},
        player::{Language, store::languages},
        puzzle::actions::posts,
        tournament::{self, Seat, store::rulings},
        vote,
    },
    db::{Database, Reader, Timestamp},
    reversi::Color,
};

/// A message, what it should show and in which language, or `None` if there is nothing left to show.
pub async fn load(
    db: &Database,
    key: MessageKey,
    now: Timestamp,
) -> Result<Option<(TrackedMessage, Content, Language)>> {
    let mut reader = db.read().await?;
    // The message is read first, so the content is at least as new as its version.
    let Some(stored) = messages::get(&mut reader, key).await? else { return Ok(None) };
    let message = stored.message;
    let Some(content) = content(&mut reader, &message, now).await? else {
        drop(reader);
        return messages::discard(db, &message).await.map(|()| None);
    };
    let is_private = message.audience.is_private || matches!(content, Content::Review(_));
    let server = message.place.server().filter(|_| !is_private);
    let language = match &content {
        Content::Board(GameBoard { game, .. }) if !game.is_vote() => {
            let theirs = Sides { dark: stored.dark_language, light: stored.light_language };
            let reads_it = |&color: &Color| {
                game.players()[color].user().is_some()
                    && message.audience.seat.is_none_or(|seat| seat == color)
            };
            let readers = Color::BOTH.into_iter().filter(reads_it).map(|color| theirs[color]);
            server.map(|_| stored.server).unwrap_or_default().for_players(readers)
        }
        _ => {
            let players = players_of(&mut reader, &message, &content).await?;
            languages::of_message(&mut reader, server, &players).await?
        }
    };
    Ok(Some((message, content, language)))
}

/// The people whom a message is for, unless it is the board of a game that people play.
async fn players_of(
    db: &mut Reader,
    message: &TrackedMessage,
    content: &Content,
) -> Result<Vec<UserId>> {
    Ok(match (content, message.subject) {
        (Content::Board(GameBoard { game, .. }), _) => Vec::from_iter(
            vote::store::poll::get(db, game.id()).await?.and_then(|poll| poll.starter),
        ),
        (
            Content::Accepted(_, user)
            | Content::Claim(_, user)
            | Content::Reminder(user, ..)
            | Content::RematchAsked(_, user)
            | Content::DmRefused(_, user)
            | Content::Ended(_, Some(user)),
            _,
        ) => vec![*user],
        (Content::Offer(stored, Listed { game, .. }), _)
            if !game.venue.is_shared_in(message.place.channel) =>
        {
            Vec::from_iter(game.state.players()[!stored.offer.by].user())
        }
        (
            Content::ReplacedBoard(listed)
            | Content::ThreadLink(listed)
            | Content::Ended(listed, None)
            | Content::Offer(_, listed),
            _,
        ) => listed.game.state.people().collect(),
        (Content::Challenge(it), _) => [it.challenger].into_iter().chain(it.opponent).collect(),
        (Content::Search(search, _), _) => vec![search.user],
        (Content::Tournament(it, Bulletin::NoShow(seat)), _) => {
            Vec::from_iter(it.entrant(*seat).user)
        }
        (Content::Tournament(it, _), _) => it.people(),
        (_, Subject::Review(id)) => Vec::from_iter(coach::store::asker_of(db, id).await?),
        _ => Vec::new(),
    })
}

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
            Some(if waiting.is_empty() {
                Content::Spent
            } else {
                Content::Reminder(
                    user,
                    Listed::all(db, waiting, for_reader(Some(user))).await?,
                    message.place,
                )
            })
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
        Subject::Review(id) => coach::actions::reviews::shown(db, id).await?.map(Content::Review),
        Subject::Puzzle(guild, day) => posts::get(db, guild, day, now).await?.map(Content::Puzzle),
        Subject::SignUp(id)
        | Subject::StartIsNear(id)
        | Subject::TooFewToStart(id)
        | Subject::Round(id, _)
        | Subject::NoShow(id, _)
        | Subject::Ruling(id, _)
        | Subject::FinalStandings(id) => bulletin(db, id, message.subject).await?,
    })
}

async fn bulletin(db: &mut Reader, id: TournamentId, subject: Subject) -> Result<Option<Content>> {
    let Some(tournament) = tournament::store::get(db, id).await? else { return Ok(None) };
    let bulletin = match subject {
        Subject::StartIsNear(_) => Bulletin::StartIsNear,
        Subject::TooFewToStart(_) => Bulletin::TooFewToStart,
        Subject::Round(_, round) => {
            let pairings = tournament.rounds.get(round).map_or(&[][..], Vec::as_slice);
            Bulletin::Round(
                round,
                tournament::boards(db, pairings, tournament.place.channel).await?,
            )
        }
        Subject::NoShow(_, seat) => Bulletin::NoShow(Seat(seat)),
        Subject::Ruling(_, number) => match rulings::get(db, id, number).await? {
            Some(ruling) => Bulletin::Ruling(number, ruling),
            None => return Ok(None),
        },
        Subject::FinalStandings(_) => Bulletin::FinalStandings,
        _ => Bulletin::SignUp,
    };
    Ok(Some(Content::Tournament(tournament, bulletin)))
}

async fn board(db: &mut Reader, id: GameId, message: &TrackedMessage) -> Result<Option<Content>> {
    let Some(game) = game::store::get(db, id).await? else { return Ok(None) };
    let TrackedMessage { delivery, place, audience, .. } = message;
    let is_first = delivery.message.or(delivery.replaces).is_none()
        && delivery.answer.is_none()
        && !game.state.has_begun();
    let is_movers = |mover| {
        game.venue.has_side_in(mover, place.channel)
            && audience.seat == game.venue.shared().is_none().then_some(mover)
    };
    let viewpoint = Viewpoint {
        seat: audience.seat,
        tokens_only: place.tokens_only,
        is_private: audience.is_private,
        pings: is_first && place.parent.is_some() && audience.seat.is_none(),
        is_movers: game.state.turn().is_some_and(is_movers),
    };
    Ok(Some(Content::Board(GameBoard { viewpoint, ..GameBoard::of(db, game.state).await? })))
}

/// It is shown to whoever is asked.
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
