//! Whether what a message names is still what it was when the message was drawn.
//!
//! A restore from a backup takes the database back, and leaves Discord's messages as they are.
//! Numbers, revisions and rulings then come round again, with new meanings.

use sqlx::query;

use crate::{
    club::{
        AnalysisId, AttemptId, ChallengeId, GameId, MessageId, OfferId, Outcome, Refusal, Revision,
        SearchId, StudyId, TournamentId, UploadId, UserId, ensure, game,
    },
    db::{self, Database, Timestamp, composed},
    reversi::Squares,
};

/// Something that a button names by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbered {
    Game(GameId),
    Challenge(ChallengeId),
    Offer(OfferId),
    Search(SearchId),
    Tournament(TournamentId),
    Analysis(AnalysisId),
    Upload(UploadId),
    Attempt(AttemptId),
    Study(StudyId),
}

impl Numbered {
    /// The name under which its number was handed out, and that number.
    fn in_series(self) -> (&'static str, i64) {
        match self {
            Numbered::Game(id) => ("games", id.0),
            Numbered::Challenge(id) => ("challenges", id.0),
            Numbered::Offer(id) => ("offers", id.0),
            Numbered::Search(id) => ("searches", id.0),
            Numbered::Tournament(id) => ("tournaments", id.0),
            Numbered::Analysis(id) => ("analyses", id.0),
            Numbered::Upload(id) => ("uploads", id.0),
            Numbered::Attempt(id) => ("puzzle_attempts", id.0),
            Numbered::Study(id) => ("studies", id.0),
        }
    }

    /// The column that names it in the rows of its lasting messages.
    fn message_column(self) -> Option<&'static str> {
        match self {
            Numbered::Game(_) => Some("game_id"),
            Numbered::Challenge(_) => Some("challenge_id"),
            Numbered::Offer(_) => Some("offer_id"),
            Numbered::Search(_) => Some("search_id"),
            Numbered::Tournament(_) => Some("tournament_id"),
            Numbered::Analysis(_)
            | Numbered::Upload(_)
            | Numbered::Attempt(_)
            | Numbered::Study(_) => None,
        }
    }
}

/// How a move's button says which turn it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnMark {
    Revision(Revision),
    MovesPlayed(usize),
}

/// Refuses a message that was last drawn before the number got its present meaning. A message that
/// is recorded as showing that very thing passes, whatever the clocks say.
pub async fn check_number(
    db: &Database,
    numbered: Numbered,
    message: MessageId,
    drawn_at: Timestamp,
) -> Outcome<()> {
    let db = &mut db.read().await?;
    let (series, number) = numbered.in_series();
    if db::was_handed_out_by(db, series, number, drawn_at).await? {
        return Ok(());
    }
    let column = numbered.message_column().ok_or(Refusal::Restored)?;
    let recorded = format!("SELECT id FROM messages WHERE {column} = $1 AND discord_id = $2");
    let is_recorded = db.exists(composed(recorded).bind(number).bind(message)).await?;
    ensure!(is_recorded, Refusal::Restored);
    Ok(())
}

/// Refuses a board that claims to show the present turn, but offers other moves than the legal
/// ones. That happens when a game was restored from a backup and has gone another way since.
pub async fn check_moves(
    db: &Database,
    id: GameId,
    turn: TurnMark,
    offered: Squares,
) -> Outcome<()> {
    let Some(stored) = game::store::get(&mut db.read().await?, id).await? else { return Ok(()) };
    let game = stored.state.game();
    let claims_present_turn = match turn {
        TurnMark::Revision(revision) => revision == stored.state.revision(),
        TurnMark::MovesPlayed(moves) => moves == game.moves().len(),
    };
    if claims_present_turn {
        ensure!(offered == game.position().legal_moves(), Refusal::BoardNeedsRepair(id));
    }
    Ok(())
}

/// Refuses the announcement of a ruling if the ruling that now has its number is about someone
/// else.
pub async fn check_ruling(
    db: &Database,
    tournament: TournamentId,
    number: usize,
    is_mentioned: impl Fn(UserId) -> bool,
) -> Outcome<()> {
    let find = query(
        "SELECT player_id FROM rulings WHERE tournament_id = $1 AND number = $2 AND player_id IS NOT NULL",
    );
    let find = find.bind(tournament).bind(number as i64);
    let player = db.read().await?.column::<UserId>(find).await?.pop();
    ensure!(player.is_none_or(is_mentioned), Refusal::Restored);
    Ok(())
}
