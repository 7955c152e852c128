//! `Claim the win`, for Light, when Dark has not turned up under a live clock.

use crate::{
    club::{
        GameId, Outcome, UserId,
        game::{Listed, Match},
        tournament,
    },
    discord::{
        interaction::Interaction,
        message::{Button, ButtonId, Message, TournamentButton, words::link_to},
    },
    reversi::Color,
    text::{Language, text},
};

pub async fn tap(interaction: &Interaction, game: GameId) -> Outcome<Message> {
    tournament::claim_win(interaction.db(), &interaction.caller, game).await?;
    Ok(Message::private(text!(interaction.language, "claim-done", game)))
}

pub fn button(language: Language, game: &Match) -> Option<Button> {
    let id = ButtonId::Tournament(game.terms().tournament?, TournamentButton::Claim(game.id()));
    Some(Button::new(text!(language, "button-claim"), id).success())
}

/// The status line of a board whose game is waiting for the claim.
pub fn status(language: Language, game: &Match) -> Option<String> {
    let player = game.players()[Color::Light].user()?;
    Some(text!(language, "claim-open", player, deadline = game.deadline()?))
}

/// Tells Light that the win can be claimed.
pub fn ping(language: Language, listed: &Listed, player: UserId) -> Message {
    let game = &listed.game.state;
    let Some(status) = status(language, game) else {
        return Message::public(text!(language, "notice-spent"));
    };
    let board = text!(language, "round-board-link", game = game.id(), link = link_to(listed));
    Message::public(format!("{status}\n{board}")).pinging([player]).buttons(button(language, game))
}
