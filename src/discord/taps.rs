//! Routes each button and menu to what it does.

use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind};

use super::{
    action::{Action, Errand},
    commands::{
        board, faq, hint, offer, place, preferences, puzzle, resign, review, rules, source,
        tournament,
    },
    courier::Manner,
    message::Message,
    views,
    visit::Visit,
};
use crate::{
    club::{Outcome, Rematch, Target},
    engine::Level,
    model::{GameId, OfferKind, Revision, Subject, Terms},
    reversi::Color,
};

pub fn action(data: &ComponentInteractionData) -> Option<Action> {
    match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => Action::parse(values.first()?),
        _ => Action::parse(&data.custom_id),
    }
}

pub async fn route(visit: &Visit, action: Option<Action>) -> Outcome<()> {
    let (club, caller) = (&visit.app.club, &visit.caller);
    match action.unwrap_or(Action::Inert(0)) {
        Action::Move(game, seen, square) => {
            place::run(visit, Target::Tapped(game, seen), Some(square)).await?
        }
        Action::Undo(game, seen) => {
            offer::run(visit, Target::Tapped(game, seen), OfferKind::Undo).await?
        }
        Action::Offer(game, seen, kind) => {
            offer::run(visit, Target::Chosen(game, seen), kind).await?
        }
        Action::AskResign(game, seen) => {
            visit
                .say(&views::confirm_resign(
                    &club.check_seat(caller, Target::Tapped(game, seen)).await?,
                ))
                .await
        }
        Action::Resign(game) => resign::run(visit, Target::Confirmed(game)).await?,
        Action::KeepPlaying => visit.replace(&views::kept_playing()).await,
        Action::Rematch(game) => match club.rematch(caller, game).await? {
            Rematch::Started(game) => visit.show(Subject::Game(game), Manner::NewMessage).await?,
            Rematch::Asked(challenge) => {
                visit.show(Subject::Challenge(challenge), Manner::NewMessage).await?
            }
        },
        Action::Accept(challenge) => {
            // The board takes over this message, so no send of the challenge may land after it.
            let _lane = visit.app.lanes.enter(Subject::Challenge(challenge)).await;
            visit
                .show(
                    Subject::Game(club.accept_challenge(caller, challenge).await?.id),
                    Manner::InPlace,
                )
                .await?;
        }
        Action::Decline(challenge) | Action::Withdraw(challenge) => {
            club.turn_down_challenge(caller, challenge).await?;
            visit.show(Subject::Challenge(challenge), Manner::InPlace).await?;
        }
        Action::Answer(offer, accepted) => {
            club.answer_offer(caller, offer, accepted).await?;
            visit.show(Subject::Offer(offer), Manner::InPlace).await?;
        }
        Action::Run(errand, game, seen) => run(visit, errand, game, seen).await?,
        Action::Hint(game, seen) => hint::run(visit, game, Some(seen)).await?,
        Action::Read(purpose, game) => source::stored(visit, Some(game), purpose).await?,
        Action::Pick(purpose, upload, index) => {
            source::fulfil(visit, &club.uploaded_game(upload, index).await?, None, purpose).await?
        }
        Action::Reviewed(analysis, number) => review::turn_to(visit, analysis, number).await?,
        Action::PlayOn(analysis, number) => {
            visit
                .show(
                    Subject::Game(club.play_on(caller, analysis, number).await?),
                    Manner::NewMessage,
                )
                .await?
        }
        Action::Lesson(index, tried) => {
            visit.replace(&views::lesson(index, tried, visit.look().await?)).await
        }
        Action::FirstGame => {
            let terms = Terms { color: Some(Color::Dark), ..Terms::default() };
            visit
                .show(
                    Subject::Game(club.play_bot(caller, Level::Beginner, &terms).await?.id),
                    Manner::NewMessage,
                )
                .await?;
        }
        Action::Puzzle(difficulty) => puzzle::practise(visit, difficulty).await?,
        Action::Solve(series, position, square) => {
            puzzle::attempt(visit, series, position.0, square).await?
        }
        Action::Leaderboard(page) => {
            visit.replace(&views::leaderboard(&club.leaderboard(caller, page).await?)).await
        }
        Action::Join(id) => {
            club.join_tournament(caller, id).await?;
            visit.show(Subject::Tournament(id), Manner::InPlace).await?;
        }
        Action::Leave(id) => {
            visit
                .show(
                    Subject::Tournament(club.withdraw(caller, Some(id)).await?.id),
                    Manner::InPlace,
                )
                .await?
        }
        Action::Start(id) => tournament::begin(visit, Some(id)).await?,
        Action::Standings(id) => {
            visit
                .say(&Message {
                    private: true,
                    ..views::standings(&club.tournament(caller, Some(id)).await?, 0)
                })
                .await
        }
        Action::StandingsPage(id, page) => {
            visit.replace(&views::standings(&club.tournament(caller, Some(id)).await?, page)).await
        }
        Action::Prefer(preference, on) => preferences::set(visit, preference, on).await?,
        Action::Forget => {
            club.forget(caller).await?;
            visit.replace(&views::deleted()).await;
        }
        Action::KeepData => visit.replace(&views::kept_data()).await,
        Action::Page(key) => rules::turn_to(visit, &key).await?,
        Action::Faq(key) => faq::turn_to(visit, &key).await,
        Action::Inert(_) => visit.say(&views::unknown_button()).await,
    }
    Ok(())
}

async fn run(visit: &Visit, errand: Errand, game: GameId, seen: Revision) -> Outcome<()> {
    let target = Target::Chosen(game, seen);
    match errand {
        Errand::Move(square) => place::run(visit, target, square).await,
        Errand::Board => board::run(visit, target).await,
        Errand::Resign => resign::run(visit, target).await,
        Errand::Offer(kind) => offer::run(visit, target, kind).await,
        Errand::Hint => hint::run(visit, game, None).await,
        Errand::Read(purpose) => source::stored(visit, Some(game), purpose).await,
    }
}
