//! `/hint`: the best move in a position, with every move's value.

use crate::{
    club::{
        GameId, Outcome, Revision,
        coach::{self, actions::fair_play::Guard},
        game::actions::lookup,
    },
    discord::{
        interaction::Interaction,
        message::{
            Button, ButtonId, Look, Message, PendingCommand, Variation,
            words::{lines, sentences},
        },
        shared::{
            game_suggestions::any_game,
            invocations::{Context, interaction_of},
            options::game_number,
            reasons::explain,
            values::{key, line_in_words, value, valued, with_values},
            which_game::or_ask_which,
        },
    },
    engine::{Cancel, Line},
    guide::reason::turns,
    render::Scene,
    reversi::{Game, Position},
    text::text,
};

/// How many discs worse than the best move another must be before a reason is given. A smaller gap
/// between two estimates is within their error.
const CLEAR_GAP: f32 = 2.0;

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
    interaction.admit_search()?;
    let (game, guard) = coach::allow_hint(interaction.db(), &interaction.caller, id, seen).await?;
    send(interaction, game.game().position(), &guard, Some((id, game.revision()))).await
}

/// Scores a position and sends the result. Fair play has allowed it, which `guard` shows.
pub async fn send(
    interaction: &Interaction,
    position: Position,
    guard: &Guard,
    game: Option<(GameId, Revision)>,
) -> Outcome<()> {
    let scored =
        search(interaction, position, guard, &Cancel::default()).await?.unwrap_or_default();
    interaction.say(view(position, &scored, game, interaction.look().await?)).await;
    Ok(())
}

/// Finds every move's value and line, best first, and cuts each line where `guard` says. Returns
/// `None` if `cancel` called the search off.
pub async fn search(
    interaction: &Interaction,
    position: Position,
    guard: &Guard,
    cancel: &Cancel,
) -> Outcome<Option<Vec<Line>>> {
    let mut scored =
        interaction.app.workers.hint(interaction.caller.user.into(), position, cancel).await?;
    for line in scored.iter_mut().flatten() {
        guard.shorten(position, &mut line.moves);
    }
    Ok(scored)
}

/// Words a hint from `scored`, which has the best move first. If there is a `game`, each move has a
/// button that plays it there.
pub fn view(
    position: Position,
    scored: &[Line],
    game: Option<(GameId, Revision)>,
    look: Look,
) -> Message {
    let language = look.language;
    let Some(best) = scored.first() else {
        return Message::private(text!(language, "hint-no-move"));
    };
    let is_clearly_worse = |other: &&Line| best.scored.value - other.scored.value >= CLEAR_GAP;
    let why = match scored.iter().find(is_clearly_worse) {
        Some(worse) => explain(language, position, &best.moves, &worse.moves),
        None => (scored.len() == 1).then(|| text!(language, "hint-only-move")),
    };
    let text = lines([
        Some(sentences([Some(text!(language, "hint-best", square = best.scored.square)), why])),
        Some(text!(language, "line-best", moves = line_in_words(&turns(position, &best.moves)))),
        valued(scored),
        key(language, position, scored),
    ]);
    let message =
        look.show(Message::private(text), "hint", &with_values(Scene::new(position), scored));
    let Some((id, revision)) = game else {
        let explore = ButtonId::OpenExplore(Variation::whole(Game::new(position)));
        return message.buttons([Button::new(text!(language, "button-explore"), explore)]);
    };
    message.buttons_that_fit(scored.iter().map(|line| {
        let square = line.scored.square;
        let button = Button::new(
            square.to_string(),
            ButtonId::Run(PendingCommand::Move(Some(square)), id, revision),
        );
        if value(line) == value(best) { button.success() } else { button }
    }))
}
