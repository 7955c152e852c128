//! `/find`: an opponent from anywhere, and what strangers can ask of each other afterwards.

use itertools::Itertools;

use super::player::direct;
use crate::{
    club::{
        Failure, GameId, Outcome, Refusal, SearchId, UserId,
        game::{Clock, Listed},
        matchmaking::{
            self, Asked, GameWish, Search, SearchStatus, actions::avoiding, store::Pool,
        },
    },
    discord::{
        delivery::show,
        interaction::Interaction,
        message::{
            Button, ButtonId, Message, Shortcut,
            terms::clock_in_words,
            words::{called, lines, link_to},
        },
        shared::{
            invocations::{Context, interaction_of},
            options::{clock_option, clocks},
        },
    },
    reversi::Color,
    text::{Language, text},
};

/// Everyone who names no clock asks for the same one, or they would never meet.
const USUAL: GameWish = GameWish { clock: Clock::Live { minutes: 10, increment: 5 }, rated: false };

#[poise::command(slash_command)]
pub async fn find(
    ctx: Context<'_>,
    #[autocomplete = "clocks"] clock: Option<String>,
    rated: Option<bool>,
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    let wish = GameWish {
        clock: clock_option(it.language, clock)?.unwrap_or(USUAL.clock),
        rated: rated.unwrap_or(USUAL.rated),
    };
    look_for(it, wish).await
}

pub async fn usual(it: &Interaction) -> Outcome<()> {
    look_for(it, USUAL).await
}

/// The search that a button names. With `by_dm`, the tap also asks for DMs.
pub async fn tapped(it: &Interaction, clock: &str, rated: bool, by_dm: bool) -> Outcome<()> {
    let wish = GameWish { clock: clock.parse().map_err(Refusal::BadClock)?, rated };
    if by_dm {
        direct::set(it, true).await?;
    }
    look_for(it, wish).await
}

async fn look_for(it: &Interaction, wish: GameWish) -> Outcome<()> {
    it.admit_work()?;
    match matchmaking::find(it.db(), &it.caller, wish).await {
        Err(Failure::Refused(Refusal::SearchNeedsDm)) => it.say(needs_dm(it.language, wish)).await,
        outcome => {
            let asked: Asked = outcome?;
            show(it, asked.message).await?;
            if let Some(earlier) = asked.replaced {
                it.say(replaced(it.language, earlier)).await;
            }
        }
    }
    Ok(())
}

pub async fn cancel(it: &Interaction, id: SearchId) -> Outcome<()> {
    show(it, matchmaking::cancel(it.db(), &it.caller, id).await?).await
}

pub async fn refresh(it: &Interaction, id: SearchId) -> Outcome<()> {
    show(it, matchmaking::refresh(it.db(), &it.caller, id).await?).await
}

pub async fn decline_rematch(it: &Interaction, game: GameId) -> Outcome<()> {
    matchmaking::decline_rematch(it.db(), &it.caller, game).await?;
    it.say(Message::private(text!(it.language, "rematch-you-declined"))).await;
    Ok(())
}

pub async fn avoid(it: &Interaction, game: GameId, avoids: bool) -> Outcome<()> {
    avoiding::set(it.db(), &it.caller, game, avoids).await?;
    match avoids {
        true => it.say(avoided(it.language, game)).await,
        false => it.replace(Message::private(text!(it.language, "avoid-lifted"))).await,
    }
    Ok(())
}

pub fn avoided(language: Language, game: GameId) -> Message {
    Message::private(text!(language, "avoid-done", game))
        .buttons([Button::new(text!(language, "button-allow-again"), ButtonId::Avoid(game, false))])
}

pub fn replaced(language: Language, earlier: GameWish) -> Message {
    Message::private(text!(language, "find-replaced", clock = earlier.clock))
}

fn button_id(GameWish { clock, rated }: GameWish, by_dm: bool) -> ButtonId {
    ButtonId::Find(clock.to_string(), rated, by_dm)
}

pub fn needs_dm(language: Language, wish: GameWish) -> Message {
    Message::private(text!(language, "refusal-search-needs-dm")).buttons([Button::new(
        text!(language, "button-tell-by-dm"),
        button_id(wish, true),
    )
    .primary()])
}

pub fn view(language: Language, search: &Search, pools: &[Pool]) -> Message {
    let (player, GameWish { clock, rated }) = (search.user, search.wish);
    let button = |key, id| Button::new(text!(language, key), id);
    let play_the_bot = || button("button-play-the-bot", ButtonId::Open(Shortcut::Play));
    let expires = Some(text!(language, "find-expires", time = search.expire_at()));
    let controls = [
        button("button-cancel", ButtonId::CancelSearch(search.id)),
        button("button-refresh", ButtonId::RefreshSearch(search.id)),
    ];
    match (search.status, search.rematch_of) {
        (SearchStatus::Open, Some(game)) => Message::public(lines([
            Some(text!(language, "rematch-waiting", player, game)),
            expires,
        ]))
        .buttons(controls),
        (SearchStatus::Open, None) => {
            let heading = text!(
                language,
                "find-looking",
                player,
                clock,
                meaning = clock_in_words(language, clock),
                rated
            );
            let switch = |&Pool { wish, .. }: &Pool| {
                Button::new(
                    text!(language, "button-play-wish", clock = wish.clock, rated = wish.rated),
                    button_id(wish, false),
                )
                .primary()
            };
            Message::public(lines([
                Some(heading),
                Some(others_waiting(language, pools)),
                pools
                    .iter()
                    .any(|pool| pool.wish == search.wish)
                    .then(|| text!(language, "find-widening")),
                expires,
            ]))
            .buttons(pools.iter().filter(|pool| pool.wish != search.wish).map(switch))
            .buttons(controls.into_iter().chain([play_the_bot()]))
        }
        (SearchStatus::Paired, _) => Message::public(text!(language, "find-paired", player)),
        (SearchStatus::Superseded, _) => {
            Message::public(text!(language, "find-superseded", player))
        }
        (SearchStatus::Cancelled, None) => {
            Message::public(text!(language, "find-cancelled", player))
        }
        (_, Some(game)) => Message::public(text!(language, "rematch-off", game)),
        (SearchStatus::Declined | SearchStatus::Expired, None) => {
            Message::public(text!(language, "find-expired", player, clock)).buttons([
                button("button-look-again", button_id(search.wish, false)).primary(),
                play_the_bot(),
            ])
        }
    }
}

fn others_waiting(language: Language, pools: &[Pool]) -> String {
    let pool = |&Pool { wish, waiting }: &Pool| {
        text!(language, "find-pool", waiting, clock = wish.clock, rated = wish.rated)
    };
    match pools {
        [] => text!(language, "find-nobody-else"),
        _ => text!(language, "find-others", pools = pools.iter().map(pool).join(" · ")),
    }
}

pub fn rematch_asked(language: Language, listed: &Listed, player: UserId) -> Message {
    let game = &listed.game.state;
    let asker =
        &called(language, game, &listed.names)[!game.color_of(player).unwrap_or(Color::Dark)];
    Message::public(text!(
        language,
        "rematch-asked",
        player,
        asker,
        game = game.id(),
        link = link_to(listed)
    ))
    .pinging([player])
    .buttons([
        Button::new(text!(language, "button-accept"), ButtonId::Rematch(game.id())).success(),
        Button::new(text!(language, "button-decline"), ButtonId::NoRematch(game.id())),
    ])
}
