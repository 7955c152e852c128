use crate::club::{
    ChallengeId, GameId, GuildId, OfferId, ReviewId, SearchId, TournamentId, UserId, puzzle::Day,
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
    pub(in crate::club::messages) fn key(self) -> (&'static str, &'static str, Option<i64>) {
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
}
