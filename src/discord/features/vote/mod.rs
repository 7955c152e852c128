//! `/play vote`: a whole channel plays the bot, by voting on each move.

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

/// The level that stands in for Auto, which follows a person's results and so cannot follow a
/// channel's.
const USUAL_LEVEL: Level = Level::Medium;

fn level(wanted: WantedStrength) -> Level {
    if let WantedStrength::Named(level) = wanted { level } else { USUAL_LEVEL }
}

pub async fn start(
    interaction: &Interaction,
    wanted: WantedStrength,
    terms: &Terms,
    window: Span,
) -> Outcome<()> {
    show(
        interaction,
        vote::start(interaction.db(), &interaction.caller, level(wanted), terms, window).await?,
    )
    .await
}

pub async fn tap(interaction: &Interaction, game: GameId, button: VoteButton) -> Outcome<()> {
    let db = interaction.db();
    let caller = &interaction.caller;
    match button {
        VoteButton::For(after_moves, square) => {
            cast(interaction, game, after_moves, square).await?
        }
        VoteButton::AskEnd => {
            interaction.responder.expect_private();
            vote::check_may_end(db, caller, game).await?;
            interaction.say(view::confirm_end(interaction.language, game)).await;
        }
        VoteButton::End => {
            vote::end(db, caller, game).await?;
            interaction.stop_thinking(Some(game));
            interaction
                .replace(Message::private(text!(interaction.language, "vote-ended", game)))
                .await;
        }
        VoteButton::Again(choice) => {
            show(interaction, vote::again(db, caller, game, level(choice.wanted())).await?).await?
        }
    }
    Ok(())
}

/// Casts the caller's vote for the move that follows the game's first `after_moves` moves.
async fn cast(
    interaction: &Interaction,
    game: GameId,
    after_moves: usize,
    square: Square,
) -> Outcome<()> {
    interaction.responder.expect_private();
    let db = interaction.db();
    let caller = &interaction.caller;
    interaction.admit_step()?;
    match vote::cast(db, caller, (game, after_moves), square).await {
        Ok(counted) => {
            if let Some(board) = counted.board {
                show(interaction, board).await?;
            }
            interaction.say(view::counted(interaction.language, square, counted.closes_at)).await;
            Ok(())
        }
        Err(Failure::Refused(Refusal::BoardNeedsRepair(_))) => {
            if vote::may_be_behind(db, caller, game).await? {
                let (_, board) = game::repair_board(db, caller, game).await?;
                if let Some(board) = board {
                    show(interaction, board).await?;
                }
            }
            Err(Refusal::VoteClosed.into())
        }
        Err(failure) => Err(failure),
    }
}
