//! `/hint`: the best move in a position and why, with every move's value behind `Details`.

use crate::{
    club::{
        GameId, Outcome, Revision,
        coach::{self, actions::fair_play::Guard},
        game::actions::lookup,
    },
    discord::{
        interaction::Interaction,
        message::{
            Button, ButtonId, Look, Message, Packed, PendingCommand, Variation,
            words::{lines, sentences},
        },
        shared::{
            game_suggestions::any_game,
            invocations::{Context, interaction_of},
            options::game_number,
            reasons::{harm, merit},
            scoring,
            values::{key, line_in_words, value, valued, with_values},
            which_game::or_ask_which,
        },
    },
    engine::Line,
    guide::{
        coaching::point_of,
        reason::{Comparison, turns},
    },
    render::{Advice, Scene},
    reversi::{Game, Position},
    text::text,
};

/// The game that a hint is for, at the revision in which its moves can be played.
type ForGame = Option<(GameId, Revision)>;

#[poise::command(slash_command)]
pub async fn hint(
    ctx: Context<'_>,
    #[autocomplete = "any_game"] game: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    in_game(interaction, game_number(game)?).await
}

/// Gives a hint in the game that is named or, if none is, in the one that the caller means.
pub async fn in_game(interaction: &Interaction, named: Option<GameId>) -> Outcome<()> {
    if named.is_none() {
        lookup::check_no_vote(&mut interaction.db().read().await?, &interaction.caller).await?;
    }
    let outcome = async {
        let id =
            lookup::to_read(interaction.db(), &interaction.caller, named).await?.game.state.id();
        give(interaction, id, None).await
    };
    or_ask_which(interaction, PendingCommand::Hint, outcome.await).await
}

/// Gives a hint in a game. `seen` is the revision of the board whose button asked for it.
pub async fn give(interaction: &Interaction, id: GameId, seen: Option<Revision>) -> Outcome<()> {
    interaction.responder.expect_private();
    interaction.say(in_stored_game(interaction, id, seen).await?).await;
    Ok(())
}

/// Gives a hint in the place of the question whether it is really wanted.
pub async fn give_in_place(interaction: &Interaction, id: GameId) -> Outcome<()> {
    interaction.replace(in_stored_game(interaction, id, None).await?).await;
    Ok(())
}

async fn in_stored_game(
    interaction: &Interaction,
    id: GameId,
    seen: Option<Revision>,
) -> Outcome<Message> {
    interaction.admit_search()?;
    let (game, guard) = coach::allow_hint(interaction.db(), &interaction.caller, id, seen).await?;
    in_position(interaction, game.game().position(), &guard, Some((id, game.revision()))).await
}

/// Scores a position and words its hint. Fair play has allowed that, which `guard` shows.
pub async fn in_position(
    interaction: &Interaction,
    position: Position,
    guard: &Guard,
    game: ForGame,
) -> Outcome<Message> {
    let scored = scoring::lines(interaction, position, guard).await?;
    Ok(view(position, &scored, point_of(position, &scored), game, interaction.look().await?))
}

/// Turns a hint to its details.
pub async fn show_details(
    interaction: &Interaction,
    position: Position,
    game: ForGame,
) -> Outcome<()> {
    interaction.admit_search()?;
    let asked = Game::new(position);
    let guard = coach::allow_values(interaction.db(), &interaction.caller, &asked, None).await?;
    let scored = scoring::lines(interaction, position, &guard).await?;
    interaction.replace(details(position, &scored, game, interaction.look().await?)).await;
    Ok(())
}

/// Words a hint from `scored`, which has the best move first, with the `point` that it makes.
pub fn view(
    position: Position,
    scored: &[Line],
    point: Option<Comparison>,
    game: ForGame,
    look: Look,
) -> Message {
    let language = look.language;
    let (Some(best), Some(color)) = (scored.first(), position.turn()) else {
        return Message::private(text!(language, "hint-no-move"));
    };
    let square = best.scored.square;
    let opponent = language.color(!color);
    let mut scene = Scene::new(position).with_legal_moves().advising(square, Advice::Best);
    let mut advice = vec![Some(text!(language, "hint-best", square))];
    match point {
        Some(point) if point.reason.is_some_and(|reason| reason.is_a_virtue()) => {
            advice.push(merit(language, &point, &opponent));
        }
        Some(point) => {
            scene = scene.advising(point.worse.square, Advice::Avoid);
            advice.push(Some(text!(language, "hint-avoid", square = point.worse.square)));
            advice.push(harm(language, &point, &opponent));
        }
        None => advice.push((scored.len() == 1).then(|| text!(language, "hint-only-move"))),
    }
    let more = Button::new(
        text!(language, "button-details"),
        ButtonId::HintDetails(Packed(position), game),
    );
    let name = format!("hint-{}", position.empties().len());
    look.show(Message::private(sentences(advice)), &name, &scene)
        .buttons(move_buttons(&scored[..1], game).into_iter().chain([more]))
}

/// Shows every move's value, and the best line.
pub fn details(position: Position, scored: &[Line], game: ForGame, look: Look) -> Message {
    let language = look.language;
    let Some(best) = scored.first() else {
        return Message::private(text!(language, "hint-no-move"));
    };
    let text = lines([
        Some(text!(language, "hint-best", square = best.scored.square)),
        Some(text!(language, "line-best", moves = line_in_words(&turns(position, &best.moves)))),
        valued(scored),
        key(language, position, scored),
    ]);
    let name = format!("hint-values-{}", position.empties().len());
    let message =
        look.show(Message::private(text), &name, &with_values(Scene::new(position), scored));
    if game.is_some() {
        return message.buttons_that_fit(move_buttons(scored, game));
    }
    let explore = ButtonId::OpenExplore(Variation::whole(Game::new(position)));
    message.buttons([Button::new(text!(language, "button-explore"), explore)])
}

/// A button that plays each of these moves in the game, if the hint is for one.
fn move_buttons(scored: &[Line], game: ForGame) -> Vec<Button> {
    let Some((id, revision)) = game else { return Vec::new() };
    let button = |line: &Line| {
        let square = line.scored.square;
        let play = ButtonId::Run(PendingCommand::Move(Some(square)), id, revision);
        let button = Button::new(square.to_string(), play);
        if value(line) == value(&scored[0]) { button.success() } else { button }
    };
    scored.iter().map(button).collect()
}
