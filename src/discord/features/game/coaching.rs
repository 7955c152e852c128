//! A game with a coach, which asks before a blunder is played.

use crate::{
    club::{
        Outcome, Revision,
        coach::actions::fair_play::Guard,
        game::{GameBoard, Match, Start, Vetting, Warning},
    },
    discord::{
        interaction::Interaction,
        message::{Button, ButtonId},
    },
    guide::coaching::{Danger, danger_of},
    reversi::Turn,
    text::{Language, text},
};

/// Looks at a move that the caller wants to play in a game at revision `seen`.
pub async fn vet(interaction: &Interaction, seen: Revision, turn: Turn) -> Outcome<Vetting> {
    let user = interaction.caller.user;
    let scored = interaction.app.workers.survey(user.into(), turn.before).await?;
    let Some(danger) = danger_of(turn, &scored) else { return Ok(Vetting::Passed) };
    // A warning is the engine's opinion, so it is withheld wherever a hint would be.
    let guard = Guard::of(&mut interaction.db().read().await?, user).await?;
    Ok(match guard.allow(turn.before) {
        Ok(()) => Vetting::Failed(seen, Warning { square: turn.square, danger }),
        Err(_) => Vetting::Passed,
    })
}

/// Asks whether the move that is held back is really to be played.
pub fn question(language: Language, game: &Match) -> Option<String> {
    let Warning { square, danger } = game.warning()?;
    Some(match danger {
        Danger::Corner(corner) => text!(language, "coach-asks-corner", square, corner),
        Danger::Game => text!(language, "coach-asks-game", square),
    })
}

/// Says at the start of a game what its coach does, and what that costs.
pub fn introduction(language: Language, game: &Match) -> Option<String> {
    let is_starting = !game.have_both_moved() && !game.is_over();
    (game.terms().is_coached && game.counts() && is_starting)
        .then(|| text!(language, "coach-introduction"))
}

/// The button that plays the move that is held back.
pub fn play_anyway(language: Language, game: &Match) -> Option<Button> {
    let id = ButtonId::Move(game.id(), game.revision(), game.warning()?.square);
    Some(Button::new(text!(language, "button-play-anyway"), id).danger())
}

/// The easier games that are offered to someone who keeps losing at the lowest strength. Help that
/// this game had already is left out, since a rematch keeps it.
pub fn easier_games(language: Language, board: &GameBoard) -> Vec<Button> {
    if !board.is_struggling {
        return Vec::new();
    }
    let game = &board.game;
    let has_corner =
        game.bot().is_some_and(|(bot, _)| matches!(game.terms_for(!bot).start, Start::Receive(_)));
    let offers = [
        (game.terms().is_coached, "button-with-coach", ButtonId::RematchWithCoach(game.id())),
        (has_corner, "button-with-corner", ButtonId::RematchWithCorner(game.id())),
    ];
    let new = offers.into_iter().filter(|(had_it, ..)| !had_it);
    new.map(|(_, key, id)| Button::new(text!(language, key), id).success()).collect()
}
