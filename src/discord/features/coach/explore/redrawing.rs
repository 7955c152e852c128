//! Puts a board in place of the one that is on show, and improves its first answer afterwards.

use crate::{
    club::{
        Failure, Outcome,
        coach::{self, actions::fair_play::Guard},
        game::Match,
    },
    discord::{
        interaction::{Interaction, Placement},
        message::Message,
        shared::scoring,
    },
    reversi::{Game, Position},
    workers::Tap,
};

/// Why a board is being drawn.
#[derive(Clone, Copy)]
pub enum WhyDrawn<'a> {
    /// The caller has asked for it, perhaps for this stored game.
    Asked(Option<&'a Match>),
    /// The engine has finished looking at its position.
    Improved,
}

impl WhyDrawn<'_> {
    /// Refuses unless the caller may have the values for where `game` stands.
    pub async fn allow(self, interaction: &Interaction, game: &Game) -> Outcome<Guard> {
        let (db, caller) = (interaction.db(), &interaction.caller);
        match self {
            WhyDrawn::Asked(stored) => coach::allow_values(db, caller, game, stored).await,
            WhyDrawn::Improved => coach::allow_values_unasked(db, caller, game).await,
        }
    }
}

/// An analysis board that is ready to be sent.
pub struct DrawnBoard {
    pub message: Message,
    /// The board's position, if its values are a first answer that a second look would improve.
    pub to_improve: Option<Position>,
}

/// Replaces the tapped board, and returns its position if that is still to be improved. If a newer
/// tap on the same board has overtaken `tap`, this one is only acknowledged.
pub async fn replace(
    interaction: &Interaction,
    tap: &Tap<'_>,
    board: Option<DrawnBoard>,
) -> Option<Position> {
    if let Some(DrawnBoard { message, to_improve }) = board
        && tap.edit(Box::pin(interaction.replace(message))).await
    {
        return to_improve;
    }
    interaction.responder.buy_time(Placement::InPlace).await;
    None
}

/// Takes a second look at `position`, if there is one, and then shows the board that `draw` gives.
/// The next tap on the board calls that off.
pub async fn improve(
    interaction: &Interaction,
    tap: &Tap<'_>,
    position: Option<Position>,
    draw: impl Future<Output = Outcome<Option<DrawnBoard>>>,
) -> Outcome<()> {
    let Some(position) = position else { return Ok(()) };
    if !scoring::look_again(interaction, position, &tap.outdated).await {
        return Ok(());
    }
    match Box::pin(draw).await {
        Ok(board) => {
            replace(interaction, tap, board).await;
            Ok(())
        }
        // Nobody asked for this edit, so nobody is told that it was refused.
        Err(Failure::Refused(_)) => Ok(()),
        Err(fault) => Err(fault),
    }
}
