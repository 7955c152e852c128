//! `/challenge`, and rematches.

use serenity::all::{CommandDataResolved, User};

use super::game;
use crate::{
    club::{
        Caller, ChallengeId, GameId, Outcome, Refusal, UserId,
        challenge::{self, Challenge, ChallengeStatus, RematchChange},
        ensure,
        game::{Start, Terms},
        ladder::WantedStrength,
        player::Person,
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
    reversi::notation::printable,
    text::{Language, text},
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
    let interaction = &interaction_of(ctx);
    let terms = Terms {
        color: color.and_then(ColorChoice::color),
        start: start_option(interaction.language, start, position)?,
        clock: clock_option(interaction.language, clock)?,
        rated: rated.unwrap_or(false),
        ..Terms::default()
    };
    issue(ctx, opponent, terms).await
}

#[poise::command(context_menu_command = "Challenge")]
pub async fn challenge_person(ctx: Context<'_>, opponent: User) -> Outcome<()> {
    issue(ctx, Some(opponent), Terms::default()).await
}

/// Challenges `opponent`, or anyone if there is none. A challenge to this bot starts a game at
/// once.
async fn issue(ctx: Context<'_>, opponent: Option<User>, terms: Terms) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    if let Some(opponent) = &opponent {
        if opponent.id == ctx.framework().bot_id() {
            return game::against_bot(interaction, WantedStrength::Auto, &terms).await;
        }
        check_picked(&interaction.caller, opponent, &ctx.interaction.data.resolved)?;
    }
    let opponent = opponent.map(|user| UserId(user.id.into()));
    show(
        interaction,
        challenge::issue(interaction.db(), &interaction.caller, opponent, terms).await?,
    )
    .await
}

/// Refuses to challenge someone who could not accept.
fn check_picked(caller: &Caller, picked: &User, resolved: &CommandDataResolved) -> Outcome<()> {
    ensure!(!picked.bot, Refusal::ChallengeBot);
    // Discord resolves a user to a member only if they are in the server:
    // https://discord.com/developers/docs/interactions/receiving-and-responding#interaction-object-resolved-data-structure
    let is_member = resolved.members.contains_key(&picked.id);
    ensure!(is_member || caller.place.server().is_none(), Refusal::ChallengeOutsider);
    Ok(())
}

/// Asks privately whom the caller wants to challenge.
pub async fn ask_whom(interaction: &Interaction) -> Outcome<()> {
    interaction.responder.expect_private();
    ensure!(!interaction.caller.place.is_dm_with_bot(), Refusal::ChallengeInDm);
    let recent = challenge::recent_opponents(interaction.db(), &interaction.caller).await?;
    interaction.say(whom(interaction.language, &recent)).await;
    Ok(())
}

/// Offers Discord's menu of people, with a button for anyone and one for each `recent` opponent.
pub fn whom(language: Language, recent: &[Person]) -> Message {
    let anyone = Button::new(text!(language, "button-anyone"), ButtonId::ChallengeFriend(None));
    let named = recent.iter().filter_map(|person| {
        let name = Some(printable(person.name.as_ref()?)).filter(|name| !name.trim().is_empty())?;
        Some(Button::new(name, ButtonId::ChallengeFriend(Some(person.user))))
    });
    Message::private(text!(language, "challenge-whom"))
        .menu_of_people(text!(language, "challenge-pick-friend"))
        .buttons([anyone.primary()].into_iter().chain(named))
}

/// Challenges the person who was picked or, with none, anyone. `resolved` describes someone who was
/// picked from the menu of people.
pub async fn ask_picked(
    interaction: &Interaction,
    friend: Option<UserId>,
    resolved: &CommandDataResolved,
) -> Outcome<()> {
    if friend == Some(UserId(interaction.app.user().into())) {
        return game::quick_game(interaction, WantedStrength::Auto, false).await;
    }
    for picked in resolved.users.values() {
        check_picked(&interaction.caller, picked, resolved)?;
    }
    let issued = challenge::issue(interaction.db(), &interaction.caller, friend, Terms::default());
    show(interaction, issued.await?).await
}

pub async fn accept(interaction: &Interaction, id: ChallengeId) -> Outcome<()> {
    let is_buried = interaction.has_tapped_buried_message().await;
    show(
        interaction,
        challenge::accept(interaction.db(), &interaction.caller, id, is_buried).await?,
    )
    .await
}

/// Declines a challenge or, if the caller issued it, withdraws it.
pub async fn turn_down(interaction: &Interaction, id: ChallengeId) -> Outcome<()> {
    show(interaction, challenge::turn_down(interaction.db(), &interaction.caller, id).await?).await
}

pub async fn rematch(
    interaction: &Interaction,
    game: GameId,
    change: Option<RematchChange>,
) -> Outcome<()> {
    show(
        interaction,
        challenge::rematch(interaction.db(), &interaction.caller, game, change).await?,
    )
    .await
}

pub fn view(look: Look, challenge: &Challenge) -> Message {
    let challenger = challenge.challenger;
    let language = look.language;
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

/// Words a challenge that can still be accepted.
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
    let expires = text!(language, "challenge-expires", time = expire_at);
    let text = lines([headline, colors, invitation(language, terms), expires].map(Some));
    let mut buttons =
        vec![Button::new(text!(language, "button-accept"), ButtonId::Accept(id)).success()];
    if opponent.is_some() {
        buttons.push(Button::new(text!(language, "button-decline"), ButtonId::Decline(id)));
    }
    buttons.push(Button::new(text!(language, "button-withdraw"), ButtonId::Withdraw(id)));
    let mut message = Message::public(text);
    if let Start::From(game) = &terms.start {
        message = look.show(message, &format!("challenge-{id}"), &Scene::of(game));
    }
    let pinged = if is_quiet { None } else { opponent };
    message.buttons(buttons).pinging(pinged)
}
