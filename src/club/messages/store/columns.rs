//! The columns of `messages` that hold a subject and an audience.

use anyhow::{Context, anyhow};

use crate::{
    club::{
        ChallengeId, GameId, GuildId, OfferId, ReviewId, SearchId, TournamentId, UserId,
        messages::rules::{audience::Audience, subject::Subject},
        puzzle::Day,
    },
    db::{Flag, Values},
};

impl Subject {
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

impl Audience {
    pub(super) fn values(self) -> Values {
        Values::default()
            .with("high_contrast", Flag::from(self.high_contrast))
            .with("text_board", Flag::from(self.text_board))
            .with("seat", self.seat)
            .with("is_private", Flag::from(self.is_private))
    }
}
