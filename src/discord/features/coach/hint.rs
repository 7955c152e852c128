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

/// A smaller gap between two estimates, in discs, is within their error, and has no reason.
const CLEAR_GAP: f32 = 2.0;

#[poise::command(slash_command)]
pub async fn hint(
    ctx: Context<'_>,
    #[autocomplete = "any_game"] game: Option<String>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    in_game(it, game_number(game)?).await
}

pub async fn in_game(it: &Interaction, named: Option<GameId>) -> Outcome<()> {
    if named.is_none() {
        lookup::check_no_vote(&mut it.db().read().await?, &it.caller).await?;
    }
    let outcome = async {
        give(it, lookup::to_read(it.db(), &it.caller, named).await?.game.state.id(), None).await
    };
    or_ask_which(it, PendingCommand::Hint, outcome.await).await
}

pub async fn give(it: &Interaction, id: GameId, seen: Option<Revision>) -> Outcome<()> {
    it.responder.expect_private();
    it.admit_search()?;
    let (game, guard) = coach::allow_hint(it.db(), &it.caller, id, seen).await?;
    send(it, game.game().position(), &guard, Some((id, game.revision()))).await
}

pub async fn send(
    it: &Interaction,
    position: Position,
    guard: &Guard,
    game: Option<(GameId, Revision)>,
) -> Outcome<()> {
    let scored = search(it, position, guard, &Cancel::default()).await?.unwrap_or_default();
    it.say(view(position, &scored, game, it.look().await?)).await;
    Ok(())
}

/// Every move's value and line, best first, as far as `guard` lets the lines go. `None` if `cancel`
/// called the search off.
pub async fn search(
    it: &Interaction,
    position: Position,
    guard: &Guard,
    cancel: &Cancel,
) -> Outcome<Option<Vec<Line>>> {
    let mut scored = it.app.workers.hint(it.caller.user.into(), position, cancel).await?;
    for line in scored.iter_mut().flatten() {
        guard.shorten(position, &mut line.moves);
    }
    Ok(scored)
}

/// `scored` is best first. Its moves can be tapped to play them in `game`.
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
    let why = match scored.iter().find(|other| best.scored.value - other.scored.value >= CLEAR_GAP)
    {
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
