//! Checking a button's id against the message that it came from, which may be older than a restore.

use serenity::all::Message;

use crate::{
    club::{
        GameId, MessageId, Outcome,
        messages::actions::restored::{self, Numbered, TurnMark},
        puzzle::Series,
    },
    db::{Database, Timestamp},
    discord::message::{ButtonId, TournamentButton, VoteButton},
    reversi::{Square, Squares},
};

/// Refuses a tap if a restore from a backup has changed what its button means.
pub async fn check_tap(db: &Database, button: &ButtonId, message: &Message) -> Outcome<()> {
    // Nearly every tap is on a message that was drawn since the bot started, and costs no query.
    if !db.may_be_restored_since(drawn_at(message)) {
        return Ok(());
    }
    Box::pin(check_older_tap(db, button, message)).await
}

/// Refuses a message if the number that it gives now belongs to something else.
pub async fn check_number(db: &Database, numbered: Numbered, message: &Message) -> Outcome<()> {
    restored::check_number(db, numbered, MessageId(message.id.into()), drawn_at(message)).await
}

async fn check_older_tap(db: &Database, button: &ButtonId, message: &Message) -> Outcome<()> {
    for numbered in numbers(button) {
        check_number(db, numbered, message).await?;
    }
    if let Some((game, turn, _)) = as_move(button) {
        let offered: Squares = ButtonId::all_on(message)
            .filter_map(|id| as_move(&id))
            .map(|(.., square)| square)
            .collect();
        if !offered.is_empty() {
            restored::check_moves(db, game, turn, offered).await?;
        }
    }
    if let ButtonId::Tournament(id, TournamentButton::Readmit(ruling)) = *button {
        let is_mentioned = |player| message.content.contains(&format!("<@{player}>"));
        restored::check_ruling(db, id, ruling, is_mentioned).await?;
    }
    Ok(())
}

/// When a message's buttons were last set, by Discord's clock.
fn drawn_at(message: &Message) -> Timestamp {
    let drawn = message.edited_timestamp.unwrap_or(message.id.created_at());
    Timestamp((drawn.unix_timestamp_nanos() / 1_000_000) as i64)
}

/// The game, the turn and the square of a button that plays a move or votes for one.
fn as_move(button: &ButtonId) -> Option<(GameId, TurnMark, Square)> {
    if let ButtonId::Move(game, revision, square) = *button {
        Some((game, TurnMark::Revision(revision), square))
    } else if let ButtonId::Vote(game, VoteButton::For(moves, square)) = *button {
        Some((game, TurnMark::MovesPlayed(moves), square))
    } else {
        None
    }
}

/// Everything that a button names by a number that the database handed out.
fn numbers(button: &ButtonId) -> Vec<Numbered> {
    match *button {
        ButtonId::Move(game, ..)
        | ButtonId::Undo(game, _)
        | ButtonId::Offer(game, ..)
        | ButtonId::Draw(game, _)
        | ButtonId::Reply(game, ..)
        | ButtonId::Refresh(game)
        | ButtonId::AskResign(game, _)
        | ButtonId::Resign(game)
        | ButtonId::Rematch(game)
        | ButtonId::RematchAt(game, _)
        | ButtonId::NoRematch(game)
        | ButtonId::Avoid(game, _)
        | ButtonId::Run(_, game, _)
        | ButtonId::ShareWin(game)
        | ButtonId::BeatThis(game)
        | ButtonId::RematchWithCoach(game)
        | ButtonId::RematchWithCorner(game)
        | ButtonId::Hint(game, _)
        | ButtonId::HintDetails(_, Some((game, _)))
        | ButtonId::TakeHelp(game, _)
        | ButtonId::Read(_, game)
        | ButtonId::Vote(game, _) => vec![Numbered::Game(game)],
        ButtonId::Accept(id) | ButtonId::Decline(id) | ButtonId::Withdraw(id) => {
            vec![Numbered::Challenge(id)]
        }
        ButtonId::Answer(id, _) => vec![Numbered::Offer(id)],
        ButtonId::CancelSearch(id) | ButtonId::RefreshSearch(id) => vec![Numbered::Search(id)],
        ButtonId::Pick(_, id, _) => vec![Numbered::Upload(id)],
        ButtonId::Reviewed(id, _)
        | ButtonId::PlayOn(id, _)
        | ButtonId::Deeper(id)
        | ButtonId::Review(id, _)
        | ButtonId::PlayedLine(id, _) => vec![Numbered::Analysis(id)],
        ButtonId::Solve(Series::Set(id), ..) | ButtonId::ShowAnswer(Series::Set(id)) => {
            vec![Numbered::Attempt(id)]
        }
        ButtonId::Tournament(id, TournamentButton::Watch(game) | TournamentButton::Claim(game)) => {
            vec![Numbered::Tournament(id), Numbered::Game(game)]
        }
        ButtonId::Join(id)
        | ButtonId::Leave(id)
        | ButtonId::Start(id)
        | ButtonId::Standings(id)
        | ButtonId::StandingsPage(id, _)
        | ButtonId::Tournament(id, _) => vec![Numbered::Tournament(id)],
        ButtonId::Study(id, ..) => vec![Numbered::Study(id)],
        ButtonId::Solve(Series::Daily(_), ..)
        | ButtonId::Post(_)
        | ButtonId::Train(..)
        | ButtonId::TrainAgain(..)
        | ButtonId::Drill(..)
        | ButtonId::ShowAnswer(Series::Daily(_))
        | ButtonId::PlayAt(_)
        | ButtonId::ChallengeFriend(_)
        | ButtonId::KeepPlaying
        | ButtonId::Lesson(..)
        | ButtonId::ClubLesson(..)
        | ButtonId::ThemedPuzzle(..)
        | ButtonId::SolveDaily
        | ButtonId::Share(_)
        | ButtonId::StopPuzzles
        | ButtonId::Ranking(..)
        | ButtonId::Prefer(..)
        | ButtonId::Speak(_)
        | ButtonId::Forget
        | ButtonId::KeepData
        | ButtonId::Page(_)
        | ButtonId::Faq(_)
        | ButtonId::Open(_)
        | ButtonId::Find(..)
        | ButtonId::Dms(_)
        | ButtonId::HintDetails(_, None)
        | ButtonId::Explore(..)
        | ButtonId::BackToGame(_)
        | ButtonId::ExploreDeeper(_)
        | ButtonId::OpenExplore(_)
        | ButtonId::AskLevel(_)
        | ButtonId::PlayFrom(..)
        | ButtonId::Retired(_)
        | ButtonId::Inert(_) => Vec::new(),
    }
}
