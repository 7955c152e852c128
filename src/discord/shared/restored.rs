//! Checking a button's id against the message that it came from, which may be older than a restore.

use serenity::all::{ActionRowComponent, ButtonKind, Message};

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
        let offered: Squares =
            buttons(message).filter_map(|id| as_move(&id)).map(|(.., square)| square).collect();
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

/// The ids of a message's buttons, and of its menus' options.
fn buttons(message: &Message) -> impl Iterator<Item = ButtonId> {
    let mut ids = Vec::new();
    for component in message.components.iter().flat_map(|row| &row.components) {
        if let ActionRowComponent::Button(button) = component
            && let ButtonKind::NonLink { custom_id, .. } = &button.data
        {
            ids.push(custom_id);
        } else if let ActionRowComponent::SelectMenu(menu) = component {
            ids.extend(menu.options.iter().map(|option| &option.value));
        }
    }
    ids.into_iter().filter_map(|id| ButtonId::read(id))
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
        | ButtonId::Hint(game, _)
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
        | ButtonId::PlayedLine(id, _) => vec![Numbered::Analysis(id)],
        ButtonId::Solve(Series::Set(id), ..) => vec![Numbered::Attempt(id)],
        ButtonId::Tournament(id, TournamentButton::Watch(game) | TournamentButton::Claim(game)) => {
            vec![Numbered::Tournament(id), Numbered::Game(game)]
        }
        ButtonId::Join(id)
        | ButtonId::Leave(id)
        | ButtonId::Start(id)
        | ButtonId::Standings(id)
        | ButtonId::StandingsPage(id, _)
        | ButtonId::Tournament(id, _) => vec![Numbered::Tournament(id)],
        ButtonId::Solve(Series::Daily(_), ..)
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
        | ButtonId::Explore(..)
        | ButtonId::OpenExplore(_)
        | ButtonId::AskLevel(_)
        | ButtonId::PlayFrom(..)
        | ButtonId::Retired(_)
        | ButtonId::Inert(_) => Vec::new(),
    }
}
