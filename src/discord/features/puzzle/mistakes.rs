//! `My mistakes`: positions that someone misplayed in their own games, set again.

use super::view::{answer_button, asking};
use crate::{
    club::{
        AttemptId, Outcome, Refusal, coach,
        puzzle::{
            PuzzleKind, Series,
            actions::mistakes::{self, Mended},
            store::mistakes::{Mistake, MistakeSource},
        },
    },
    db::Timestamp,
    discord::{
        interaction::Interaction,
        message::{
            Button, ButtonId, Look, Message, Packed, Shortcut, Variation,
            words::{escape, lines, sentences},
        },
        shared::{reasons::merit, retries, scoring},
    },
    guide::{
        coaching::{Improvement, Retry},
        reason::Comparison,
    },
    render::{Advice, Scene},
    reversi::{Game, Position, Square},
    text::{Language, text},
};

/// Sets the caller the next of their mistakes that is due.
pub async fn set(interaction: &Interaction) -> Outcome<()> {
    interaction.responder.expect_private();
    interaction.admit_work()?;
    let (series, mistake) = mistakes::begin(interaction.db(), &interaction.caller).await?;
    let (position, played) = mistake.puzzle()?;
    let look = interaction.look().await?;
    let Mistake { source, move_number, created_at, .. } = mistake;
    let origin = origin(look.language, &source, move_number, created_at);
    interaction.say(question(series, position, played, origin, look)).await;
    Ok(())
}

/// Says which game a mistake is from. A pasted game has no number, and goes by when it was reviewed.
pub fn origin(
    language: Language,
    source: &MistakeSource,
    move_number: Option<i64>,
    time: Timestamp,
) -> String {
    let Some(number) = move_number.map(|number| number as usize) else {
        return text!(language, "mistake-from-review", time);
    };
    match (source.game, &source.opponent) {
        (Some(game), _) => text!(language, "mistake-from-game", number, game),
        (None, Some(name)) => {
            text!(language, "mistake-from-opponent", number, opponent = escape(name), time)
        }
        (None, None) => text!(language, "mistake-from-pasted", number, time),
    }
}

pub fn question(
    series: Series,
    position: Position,
    played: Square,
    origin: String,
    look: Look,
) -> Message {
    let task = text!(look.language, "puzzle-task-mistake", square = played);
    let puzzle = (series, PuzzleKind::Mistake(played));
    asking(sentences([Some(origin), Some(task)]), Scene::new(position), puzzle, look)
}

/// Judges a try at `square`, where the game had `played`.
pub async fn judge(
    interaction: &Interaction,
    id: AttemptId,
    position: Position,
    played: Square,
    square: Square,
) -> Outcome<()> {
    let db = interaction.db();
    let guard = coach::allow_values(db, &interaction.caller, &Game::new(position), None).await?;
    let scored = scoring::lines(interaction, position, &guard).await?;
    let retry = Retry::judge(position, &scored, played, square).ok_or(Refusal::Forgotten)?;
    let wrong = (retry.improvement != Improvement::Best).then_some(square);
    let mended = mistakes::record(db, &interaction.caller, id, wrong).await?;
    let look = interaction.look().await?;
    interaction.replace(verdict(Series::Set(id), played, &retry, mended, look)).await;
    Ok(())
}

/// Words the verdict on a try. `mended` is what came of it, if it was right.
pub fn verdict(
    series: Series,
    played: Square,
    retry: &Retry,
    mended: Option<Mended>,
    look: Look,
) -> Message {
    let language = look.language;
    let position = retry.comparison.better.before;
    let opponent = language.color(!retry.comparison.better.color);
    let button = |key, id| Button::new(text!(language, key), id);
    let Some(mended) = mended else {
        let again = button("button-try-again", ButtonId::Solve(series, Packed(position), None));
        return retries::verdict(retry, played, &opponent, None, look)
            .buttons([again.success(), answer_button(language, series)]);
    };
    retries::verdict(retry, played, &opponent, Some(news(language, mended)), look)
        .buttons(onwards(language, position, mended))
}

/// Gives a mistake up, and shows the move that was better than `played`.
pub async fn give_up(
    interaction: &Interaction,
    id: AttemptId,
    position: Position,
    played: Square,
) -> Outcome<()> {
    let db = interaction.db();
    let guard = coach::allow_values(db, &interaction.caller, &Game::new(position), None).await?;
    let scored = scoring::lines(interaction, position, &guard).await?;
    let best = scored.iter().map(|line| line.scored.square).find(|&square| square != played);
    let retry = best
        .and_then(|best| Retry::judge(position, &scored, played, best))
        .ok_or(Refusal::Forgotten)?;
    let mended = mistakes::give_up(db, &interaction.caller, id).await?;
    interaction.replace(answer(&retry.comparison, mended, interaction.look().await?)).await;
    Ok(())
}

/// Shows the better move of `comparison` as the answer.
pub fn answer(comparison: &Comparison, mended: Mended, look: Look) -> Message {
    let language = look.language;
    let best = comparison.better;
    let why = merit(language, comparison, &language.color(!best.color));
    let answer = sentences([Some(text!(language, "lesson-better", square = best.square)), why]);
    let text = lines([Some(answer), Some(news(language, mended))]);
    let scene = Scene::new(best.before).advising(best.square, Advice::Best);
    look.show(Message::private(text), "mistake-answer", &scene).buttons(onwards(
        language,
        best.before,
        mended,
    ))
}

/// Says when a finished mistake comes back, and how many others are waiting.
fn news(language: Language, Mended { due_at, others_due }: Mended) -> String {
    let comes_back = match due_at {
        Some(time) => text!(language, "mistake-comes-back", time),
        None => text!(language, "mistake-learnt"),
    };
    sentences([
        Some(comes_back),
        Some(text!(language, "puzzle-mistakes-left", mistakes = others_due)),
    ])
}

fn onwards(language: Language, position: Position, mended: Mended) -> [Button; 2] {
    let next =
        Button::new(text!(language, "button-next-mistake"), ButtonId::Open(Shortcut::Mistakes));
    let explore = ButtonId::OpenExplore(Variation::whole(Game::new(position)));
    [
        next.success().enabled_if(mended.others_due > 0),
        Button::new(text!(language, "button-explore"), explore),
    ]
}
