use anyhow::{Context, anyhow};

use crate::{
    club::common::{
        ChallengeId, Day, GameId, GuildId, OfferId, ReviewId, SearchId, TournamentId, UserId,
    },
    db::Values,
};

/// What a lasting message shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Board(GameId),
    /// A board that a newer one has taken over from.
    ReplacedBoard(GameId),
    /// A line in place of the message that a game's thread was started from.
    ThreadLink(GameId),
    /// Tells someone who may have looked away that their game is on.
    Accepted(GameId, UserId),
    /// Tells Light that Dark has not turned up, and that they may claim the win.
    Claim(GameId, UserId),
    /// These two list all that waits for a player in the channel. The game is the one that led to it.
    Reminder(GameId, UserId),
    Warning(GameId, UserId),
    /// Tells one player, or both, of a result that they did not watch.
    Ended(GameId, Option<UserId>),
    /// Tells a player that a stranger wants to play them again.
    RematchAsked(GameId, UserId),
    /// Tells a player that Discord refused the DM that they had asked for.
    DmRefused(GameId, UserId),
    /// A notice that has done its job.
    Spent,
    Welcome,
    Offer(OfferId),
    Challenge(ChallengeId),
    /// A line in place of a challenge that named someone who has deleted their data.
    ErasedChallenge,
    Search(SearchId),
    /// A search that its player has replaced, or their search or own board once they have deleted their data.
    SpentAnswer,
    Review(ReviewId),
    SignUp(TournamentId),
    /// It counts from 0.
    Round(TournamentId, usize),
    FinalStandings(TournamentId),
    StartIsNear(TournamentId),
    TooFewToStart(TournamentId),
    /// Tells the entrant with this seat that they are withdrawn.
    NoShow(TournamentId, usize),
    /// The ruling with this number.
    Ruling(TournamentId, usize),
    /// A server's post of the day's puzzle.
    Puzzle(GuildId, Day),
}

impl Subject {
    pub fn game(self) -> Option<GameId> {
        match self {
            Subject::Board(game)
            | Subject::ReplacedBoard(game)
            | Subject::ThreadLink(game)
            | Subject::Accepted(game, _)
            | Subject::Claim(game, _)
            | Subject::Reminder(game, _)
            | Subject::Warning(game, _)
            | Subject::RematchAsked(game, _)
            | Subject::DmRefused(game, _)
            | Subject::Ended(game, _) => Some(game),
            _ => None,
        }
    }

    pub fn is_reminder(self) -> bool {
        matches!(self, Subject::Reminder(..) | Subject::Warning(..))
    }

    /// Whether it is never an interaction's own answer, so that a token can only have it as a follow-up.
    pub fn is_ping(self) -> bool {
        matches!(
            self,
            Subject::Accepted(..)
                | Subject::Claim(..)
                | Subject::Ended(..)
                | Subject::RematchAsked(..)
                | Subject::DmRefused(..)
                | Subject::Spent
        )
    }

    /// The board, for the messages that are or were one; otherwise itself.
    pub fn family(self) -> Subject {
        match self {
            Subject::ReplacedBoard(game) | Subject::ThreadLink(game) => Subject::Board(game),
            other => other,
        }
    }

    /// The name that its kind is stored under.
    pub fn kind(self) -> &'static str {
        self.key().0
    }

    /// Its stored kind, and the column and value that name what it is about.
    pub(super) fn key(self) -> (&'static str, &'static str, Option<i64>) {
        match self {
            Subject::Board(id) => ("board", "game_id", Some(id.0)),
            Subject::ReplacedBoard(id) => ("replaced_board", "game_id", Some(id.0)),
            Subject::ThreadLink(id) => ("thread_link", "game_id", Some(id.0)),
            Subject::Accepted(id, _) => ("accepted", "game_id", Some(id.0)),
            Subject::Claim(id, _) => ("claim", "game_id", Some(id.0)),
            Subject::Reminder(id, _) => ("reminder", "game_id", Some(id.0)),
            Subject::Warning(id, _) => ("warning", "game_id", Some(id.0)),
            Subject::Ended(id, _) => ("ended", "game_id", Some(id.0)),
            Subject::RematchAsked(id, _) => ("rematch_asked", "game_id", Some(id.0)),
            Subject::DmRefused(id, _) => ("dm_refused", "game_id", Some(id.0)),
            Subject::Search(id) => ("search", "search_id", Some(id.0)),
            Subject::SpentAnswer => ("spent_answer", "search_id", None),
            Subject::Spent => ("spent", "game_id", None),
            Subject::Welcome => ("welcome", "game_id", None),
            Subject::Offer(id) => ("offer", "offer_id", Some(id.0)),
            Subject::Challenge(id) => ("challenge", "challenge_id", Some(id.0)),
            Subject::ErasedChallenge => ("erased_challenge", "challenge_id", None),
            Subject::Review(id) => ("review", "review_id", Some(id.0)),
            Subject::SignUp(id) => ("sign_up", "tournament_id", Some(id.0)),
            Subject::Round(id, _) => ("round", "tournament_id", Some(id.0)),
            Subject::FinalStandings(id) => ("final_standings", "tournament_id", Some(id.0)),
            Subject::StartIsNear(id) => ("start_is_near", "tournament_id", Some(id.0)),
            Subject::TooFewToStart(id) => ("too_few_to_start", "tournament_id", Some(id.0)),
            Subject::NoShow(id, _) => ("no_show", "tournament_id", Some(id.0)),
            Subject::Ruling(id, _) => ("ruling", "tournament_id", Some(id.0)),
            Subject::Puzzle(id, _) => ("puzzle", "server_id", Some(id.0)),
        }
    }

    pub(super) fn values(self) -> Values {
        let (kind, own_column, id) = self.key();
        let (round, user) = match self {
            Subject::Round(_, number) | Subject::NoShow(_, number) | Subject::Ruling(_, number) => {
                (Some(number as i64), None)
            }
            Subject::Accepted(_, user)
            | Subject::Claim(_, user)
            | Subject::Reminder(_, user)
            | Subject::Warning(_, user)
            | Subject::RematchAsked(_, user)
            | Subject::DmRefused(_, user) => (None, Some(user)),
            Subject::Ended(_, user) => (None, user),
            Subject::Puzzle(_, day) => (Some(day.0), None),
            _ => (None, None),
        };
        let values =
            Values::default().with("kind", kind).with("round", round).with("user_id", user);
        [
            "game_id",
            "challenge_id",
            "search_id",
            "offer_id",
            "review_id",
            "tournament_id",
            "server_id",
        ]
        .into_iter()
        .fold(values, |values, column| values.with(column, id.filter(|_| column == own_column)))
    }
}

#[derive(sqlx::FromRow)]
pub struct SubjectColumns {
    kind: String,
    game_id: Option<GameId>,
    challenge_id: Option<ChallengeId>,
    search_id: Option<SearchId>,
    offer_id: Option<OfferId>,
    review_id: Option<ReviewId>,
    tournament_id: Option<TournamentId>,
    server_id: Option<GuildId>,
    round: Option<i64>,
    user_id: Option<UserId>,
}

impl TryFrom<SubjectColumns> for Subject {
    type Error = anyhow::Error;

    fn try_from(row: SubjectColumns) -> anyhow::Result<Subject> {
        let (game, tournament) = (row.game_id, row.tournament_id);
        let to_player = |subject: fn(GameId, UserId) -> Subject| Some(subject(game?, row.user_id?));
        let numbered = |subject: fn(TournamentId, usize) -> Subject| {
            Some(subject(tournament?, row.round? as usize))
        };
        let subject = match row.kind.as_str() {
            "board" => game.map(Subject::Board),
            "replaced_board" => game.map(Subject::ReplacedBoard),
            "thread_link" => game.map(Subject::ThreadLink),
            "accepted" => to_player(Subject::Accepted),
            "claim" => to_player(Subject::Claim),
            "reminder" => to_player(Subject::Reminder),
            "warning" => to_player(Subject::Warning),
            "ended" => game.map(|game| Subject::Ended(game, row.user_id)),
            "rematch_asked" => to_player(Subject::RematchAsked),
            "dm_refused" => to_player(Subject::DmRefused),
            "search" => row.search_id.map(Subject::Search),
            "spent_answer" => Some(Subject::SpentAnswer),
            "spent" => Some(Subject::Spent),
            "welcome" => Some(Subject::Welcome),
            "offer" => row.offer_id.map(Subject::Offer),
            "challenge" => row.challenge_id.map(Subject::Challenge),
            "erased_challenge" => Some(Subject::ErasedChallenge),
            "review" => row.review_id.map(Subject::Review),
            "sign_up" => tournament.map(Subject::SignUp),
            "round" => numbered(Subject::Round),
            "no_show" => numbered(Subject::NoShow),
            "ruling" => numbered(Subject::Ruling),
            "start_is_near" => tournament.map(Subject::StartIsNear),
            "too_few_to_start" => tournament.map(Subject::TooFewToStart),
            "final_standings" => tournament.map(Subject::FinalStandings),
            "puzzle" => row.server_id.zip(row.round).map(|(id, day)| Subject::Puzzle(id, Day(day))),
            unknown => return Err(anyhow!("{unknown:?} is no kind of message")),
        };
        subject.context("a message does not say what it is about")
    }
}
