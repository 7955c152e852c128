//! `/challenge`, and rematches.

use serenity::all::User;

use super::game;
use crate::{
    club::{
        ChallengeId, GameId, Outcome, Refusal, UserId,
        challenge::{self, Challenge, ChallengeStatus},
        game::{Start, Terms},
        ladder::WantedStrength,
    },
    discord::{
        delivery::show,
        interaction::Interaction,
        message::{
            Button, ButtonId, Look, Message,
            terms::invitation,
            words::{disc, lines},
        },
        shared::{
            invocations::{Context, interaction_of},
            openings::openings,
            options::{ColorChoice, StartChoice, clock_option, clocks, start_option},
        },
    },
    render::Scene,
    text::text,
};

#[poise::command(slash_command)]
pub async fn challenge(
    ctx: Context<'_>,
    opponent: Option<User>,
    color: Option<ColorChoice>,
    start: Option<StartChoice>,
    #[autocomplete = "clocks"] clock: Option<String>,
    rated: Option<bool>,
    #[autocomplete = "openings"] position: Option<String>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    let terms = Terms {
        color: color.and_then(ColorChoice::color),
        start: start_option(it.language, start, position)?,
        clock: clock_option(it.language, clock)?,
        rated: rated.unwrap_or(false),
        ..Terms::default()
    };
    issue(ctx, opponent, terms).await
}

#[poise::command(context_menu_command = "Challenge")]
pub async fn challenge_person(ctx: Context<'_>, opponent: User) -> Outcome<()> {
    issue(ctx, Some(opponent), Terms::default()).await
}

async fn issue(ctx: Context<'_>, opponent: Option<User>, terms: Terms) -> Outcome<()> {
    let it = &interaction_of(ctx);
    if let Some(opponent) = &opponent {
        if opponent.id == ctx.framework().bot_id() {
            return game::against_bot(it, WantedStrength::Auto, &terms).await;
        }
        Refusal::ChallengeBot.when(opponent.bot)?;
        let is_member = ctx.interaction.data.resolved.members.contains_key(&opponent.id);
        Refusal::ChallengeOutsider.when(it.caller.place.server().is_some() && !is_member)?;
    }
    let opponent = opponent.map(|user| UserId(user.id.into()));
    show(it, challenge::issue(it.db(), &it.caller, opponent, terms).await?).await
}

pub async fn ask_anyone(it: &Interaction) -> Outcome<()> {
    show(it, challenge::issue(it.db(), &it.caller, None, Terms::default()).await?).await
}

pub async fn accept(it: &Interaction, id: ChallengeId) -> Outcome<()> {
    let is_buried = it.has_tapped_buried_message().await;
    show(it, challenge::accept(it.db(), &it.caller, id, is_buried).await?).await
}

pub async fn turn_down(it: &Interaction, id: ChallengeId) -> Outcome<()> {
    show(it, challenge::turn_down(it.db(), &it.caller, id).await?).await
}

pub async fn rematch(it: &Interaction, game: GameId, level: Option<WantedStrength>) -> Outcome<()> {
    show(it, challenge::rematch(it.db(), &it.caller, game, level).await?).await
}

pub fn view(look: Look, challenge: &Challenge) -> Message {
    let (challenger, language) = (challenge.challenger, look.language);
    Message::public(match (challenge.status, challenge.opponent) {
        (ChallengeStatus::Open, _) => return open(look, challenge),
        (ChallengeStatus::Accepted, Some(opponent)) => {
            text!(language, "challenge-accepted", challenger, opponent)
        }
        (ChallengeStatus::Accepted, None) => {
            text!(language, "challenge-accepted-by-someone", challenger)
        }
        (ChallengeStatus::Declined, Some(opponent)) => {
            text!(language, "challenge-declined", challenger, opponent)
        }
        (ChallengeStatus::Declined | ChallengeStatus::Withdrawn, _) => {
            text!(language, "challenge-withdrawn", challenger)
        }
        (ChallengeStatus::Superseded, _) => text!(language, "challenge-superseded", challenger),
        (ChallengeStatus::Expired, _) => text!(language, "challenge-expired", challenger),
    })
}

fn open(
    look: Look,
    &Challenge { id, challenger, opponent, ref terms, expire_at, is_quiet, .. }: &Challenge,
) -> Message {
    let language = look.language;
    let headline = match (opponent, terms.rematch_of) {
        (Some(opponent), Some(game)) => {
            text!(language, "challenge-rematch", challenger, opponent, game)
        }
        (Some(opponent), None) => text!(language, "challenge-to-someone", challenger, opponent),
        (None, _) => text!(language, "challenge-to-anyone", challenger),
    };
    let colors = match terms.color {
        Some(theirs) => {
            text!(language, "challenge-your-color", disc = disc(!theirs), color = !theirs)
        }
        None => text!(language, "challenge-random-colors"),
    };
    let text = lines(
        [
            headline,
            colors,
            invitation(language, terms),
            text!(language, "challenge-expires", time = expire_at),
        ]
        .map(Some),
    );
    let buttons = [
        Some(Button::new(text!(language, "button-accept"), ButtonId::Accept(id)).success()),
        opponent.map(|_| Button::new(text!(language, "button-decline"), ButtonId::Decline(id))),
        Some(Button::new(text!(language, "button-withdraw"), ButtonId::Withdraw(id))),
    ];
    let mut message = Message::public(text);
    if let Start::From(game) = &terms.start {
        message = look.show(message, &format!("challenge-{id}"), &Scene::of(game));
    }
    message.buttons(buttons.into_iter().flatten()).pinging(opponent.filter(|_| !is_quiet))
}
