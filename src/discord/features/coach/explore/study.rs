//! `Post`: an analysis board in the channel, on which anyone can move.

use super::{
    admit_step, precedents,
    redrawing::{self, DrawnBoard, WhyDrawn},
    view::{Precedents, ROWS_OF_MOVES, figures, first_answer_note, heading, picture_name},
};
use crate::{
    club::{
        Failure, Outcome, Refusal, Revision, StudyId,
        study::{
            Study,
            actions::{self, StudyTap},
        },
    },
    discord::{
        interaction::Interaction,
        message::{Button, ButtonId, Look, Message, StudyStep, Variation, words::lines},
        shared::{
            scoring::{self, Scores},
            values::with_values,
        },
    },
    engine::Cancel,
    render::Scene,
    text::text,
    workers::{Requester, Tap, TappedBoard},
};

/// What a posted board says about its moves.
pub enum Commentary {
    Shown(Scores, Precedents),
    /// The position is near a game that is being played.
    Withheld,
}

impl Commentary {
    fn scores(&self) -> Option<&Scores> {
        match self {
            Commentary::Shown(scores, _) => Some(scores),
            Commentary::Withheld => None,
        }
    }
}

pub async fn post(interaction: &Interaction, variation: Variation) -> Outcome<()> {
    admit_step(interaction)?;
    let caller = &interaction.caller;
    // The moves after this position may be from a private game, and stay private.
    let study = actions::post(interaction.db(), caller, variation.so_far()).await?;
    let tap = begin_tap(interaction, &study);
    let first = board(interaction, study.clone(), WhyDrawn::Asked(None), &tap.outdated).await?;
    let Some(DrawnBoard { message, to_improve }) = first else { return Ok(()) };
    if interaction.say_replaceably(message).await.is_none() {
        return Ok(());
    }
    let improved = board(interaction, study, WhyDrawn::Improved, &tap.outdated);
    redrawing::improve(interaction, &tap, to_improve, improved).await
}

pub async fn tap(
    interaction: &Interaction,
    id: StudyId,
    seen: Revision,
    step: StudyStep,
) -> Outcome<()> {
    admit_step(interaction)?;
    let stepped = |study: &Study| {
        let variation = Variation::new(study.line.clone(), study.shown);
        let next = match step {
            StudyStep::Play(square) => variation.after(&[square]),
            StudyStep::Back => variation.stepped(-1),
            StudyStep::Next => variation.stepped(1),
        };
        (next.line().clone(), next.shown())
    };
    let (study, refusal) =
        match actions::advance(interaction.db(), &interaction.caller, id, seen, stepped).await? {
            StudyTap::Applied(study) => (study, None),
            // The board is drawn again even so, in case its last edit never reached Discord.
            StudyTap::Stale(study) => (study, Some(Refusal::StudyMovedOn)),
        };
    let tap = begin_tap(interaction, &study);
    let first = board(interaction, study.clone(), WhyDrawn::Asked(None), &tap.outdated).await?;
    let to_improve = redrawing::replace(interaction, &tap, first).await;
    if let Some(refusal) = refusal {
        interaction.settle(Err(refusal.into())).await;
    }
    let improved = board(interaction, study, WhyDrawn::Improved, &tap.outdated);
    redrawing::improve(interaction, &tap, to_improve, improved).await
}

/// Whoever made them, the tap that shows the latest revision is the one to be drawn.
fn begin_tap<'a>(interaction: &'a Interaction, study: &Study) -> Tap<'a> {
    let tapped = TappedBoard { requester: Requester::NOBODY, message: study.id.0 };
    interaction.app.workers.begin_tap(tapped, study.revision.0)
}

/// Returns `None` if `cancel` called the search off.
async fn board(
    interaction: &Interaction,
    study: Study,
    why: WhyDrawn<'_>,
    cancel: &Cancel,
) -> Outcome<Option<DrawnBoard>> {
    let Some(commentary) = commentary(interaction, &study, why, cancel).await? else {
        return Ok(None);
    };
    let look = interaction.look().await?.speaking(interaction.shared_language);
    let is_first_answer = commentary.scores().is_some_and(|scores| scores.is_first_answer);
    let to_improve = is_first_answer.then(|| study.line.first(study.shown).position());
    let message = interaction.app.off_thread(move || view(&study, &commentary, look)).await?;
    Ok(Some(DrawnBoard { message, to_improve }))
}

async fn commentary(
    interaction: &Interaction,
    study: &Study,
    why: WhyDrawn<'_>,
    cancel: &Cancel,
) -> Outcome<Option<Commentary>> {
    let game = study.line.first(study.shown);
    let position = game.position();
    if actions::is_near_a_game(interaction.db(), &interaction.caller, study).await? {
        return Ok(Some(Commentary::Withheld));
    }
    let guard = match why.allow(interaction, &game).await {
        Err(Failure::Refused(_)) => return Ok(Some(Commentary::Withheld)),
        other => other?,
    };
    let Some(scores) = scoring::score(interaction, position, &guard, cancel).await? else {
        return Ok(None);
    };
    Ok(Some(Commentary::Shown(scores, precedents(interaction, position).await?)))
}

/// Words a posted board. It gives no best line, which could run into a position that it must not judge.
pub fn view(study: &Study, commentary: &Commentary, look: Look) -> Message {
    let language = look.language;
    let variation = Variation::new(study.line.clone(), study.shown);
    let game = variation.so_far();
    let position = game.position();
    let (about_moves, scene) = match commentary {
        Commentary::Shown(Scores { lines: scored, .. }, played) => {
            (figures(language, position, scored, played), with_values(Scene::of(&game), scored))
        }
        Commentary::Withheld => {
            (text!(language, "study-withheld"), Scene::of(&game).with_legal_moves())
        }
    };
    let who = if study.revision == Revision(0) { "study-posted-by" } else { "study-moved-by" };
    let text = lines([
        Some(heading(language, "study-title", &game)),
        study.mover.map(|player| text!(language, who, player)),
        Some(about_moves).filter(|text| !text.is_empty()),
        commentary.scores().and_then(|scores| first_answer_note(language, scores)),
    ]);
    let id = |step| ButtonId::Study(study.id, study.revision, step);
    let controls = [
        Button::new(text!(language, "button-back"), id(StudyStep::Back))
            .enabled_if(study.shown > 0),
        Button::new(text!(language, "button-next"), id(StudyStep::Next))
            .enabled_if(study.shown < study.line.moves().len()),
        Button::new(text!(language, "button-explore"), ButtonId::OpenExplore(variation)),
    ];
    let name = picture_name(position, commentary.scores());
    look.show(Message::public(text), &name, &scene)
        .moves(language, position.legal_moves(), ROWS_OF_MOVES, |square| {
            Button::for_move(square, id(StudyStep::Play(square)))
        })
        .buttons(controls)
}
