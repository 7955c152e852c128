//! `/play vote`: a channel against the bot.

pub mod view;

use crate::{
    club::{
        Failure, GameId, Outcome, Refusal,
        game::{self, Terms},
        ladder::WantedStrength,
        tournament::Span,
        vote,
    },
    discord::{
        delivery::show,
        interaction::Interaction,
        message::{Message, VoteButton},
    },
    engine::Level,
    reversi::Square,
    text::text,
};

/// A channel has no rung for Auto to follow.
const USUAL_LEVEL: Level = Level::Medium;

fn level(wanted: WantedStrength) -> Level {
    if let WantedStrength::Named(level) = wanted { level } else { USUAL_LEVEL }
}

pub async fn start(
    it: &Interaction,
    wanted: WantedStrength,
    terms: &Terms,
    window: Span,
) -> Outcome<()> {
    show(it, vote::start(it.db(), &it.caller, level(wanted), terms, window).await?).await
}

pub async fn tap(it: &Interaction, game: GameId, button: VoteButton) -> Outcome<()> {
    let (db, caller) = (it.db(), &it.caller);
    match button {
        VoteButton::For(after_moves, square) => cast(it, game, after_moves, square).await?,
        VoteButton::AskEnd => {
            it.responder.expect_private();
            vote::check_may_end(db, caller, game).await?;
            it.say(view::confirm_end(it.language, game)).await;
        }
        VoteButton::End => {
            vote::end(db, caller, game).await?;
            it.stop_thinking(Some(game));
            it.replace(Message::private(text!(it.language, "vote-ended", game))).await;
        }
        VoteButton::Again(choice) => {
            show(it, vote::again(db, caller, game, level(choice.wanted())).await?).await?
        }
    }
    Ok(())
}

async fn cast(it: &Interaction, game: GameId, after_moves: usize, square: Square) -> Outcome<()> {
    it.responder.expect_private();
    let (db, caller) = (it.db(), &it.caller);
    Refusal::TooFast.when(!it.app.workers.allow_step(caller.user.into()))?;
    let (board, outcome) = match vote::cast(db, caller, (game, after_moves), square).await {
        Ok(counted) => (counted.board, Ok(counted.closes_at)),
        Err(Failure::Refused(Refusal::StaleBoard(_))) => {
            let mut board = None;
            if vote::may_be_behind(db, caller, game).await? {
                (_, board) = game::repair_board(db, caller, game).await?;
            }
            (board, Err(Refusal::VoteClosed))
        }
        Err(failure) => return Err(failure),
    };
    if let Some(board) = board {
        show(it, board).await?;
    }
    it.say(view::counted(it.language, square, outcome?)).await;
    Ok(())
}
