//! `/games`: a player's live games, finished games and open challenges.

use itertools::Itertools;
use serenity::all::User;

use crate::{
    club::{
        Outcome, UserId,
        challenge::{self, Pending},
        game::{
            Listed, Match, Player,
            actions::lookup::{self, GameList},
        },
    },
    discord::{
        interaction::Interaction,
        message::{
            Button, ButtonId, Message, PendingCommand,
            words::{disc, escape, link, link_to, listed_name, name},
        },
        shared::{
            game_labels::standing,
            invocations::{Context, interaction_of},
        },
    },
    reversi::Color,
    text::{Language, text},
};

/// How many games fit in one section of the list. Tournaments can take someone past the usual limit
/// on live games, so there may be more.
const MOST_LISTED: usize = 22;
const ROOM_FOR_A_NAME: usize = 32;

#[poise::command(slash_command)]
pub async fn games(ctx: Context<'_>, player: Option<User>) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    show_list(interaction, player.map_or(interaction.caller.user, |user| UserId(user.id.into())))
        .await
}

pub async fn show_list(interaction: &Interaction, player: UserId) -> Outcome<()> {
    let games = lookup::games_of(interaction.db(), &interaction.caller, player).await?;
    let pending = if player == interaction.caller.user {
        challenge::pending(interaction.db(), &interaction.caller).await?
    } else {
        Vec::new()
    };
    interaction.say(list(interaction.language, &games, &pending, interaction.caller.user)).await;
    Ok(())
}

pub fn list(language: Language, list: &GameList, pending: &[Pending], viewer: UserId) -> Message {
    let is_own = list.player == viewer;
    let line = |listed: &Listed| {
        let game = &listed.game.state;
        let color = game.color_of(list.player).unwrap_or(Color::Dark);
        let number = if game.is_over() {
            format!("#{}", game.id())
        } else {
            format!("[#{}]({})", game.id(), link_to(listed))
        };
        let opponent = escape(&name(language, listed, !color));
        let standing = standing(language, game, color, is_own);
        text!(language, "games-line", disc = disc(color), number, opponent, standing) + "\n"
    };
    let sections = [
        (text!(language, "games-live", games = list.live.len()), &list.live),
        (text!(language, "games-finished"), &list.finished),
    ];
    let sections = sections.into_iter().filter(|(_, games)| !games.is_empty());
    let mut panels: Vec<_> = sections
        .map(|(title, games)| (title, games.iter().take(MOST_LISTED).map(line).collect()))
        .collect();
    if !pending.is_empty() {
        let mut lines = pending.iter().map(|pending| challenge_line(language, pending, viewer));
        panels.insert(0, (text!(language, "games-challenges"), lines.join("\n")));
    }
    let key = match (panels.is_empty(), is_own) {
        (true, true) => "games-none",
        (true, false) => "games-none-of-theirs",
        (false, true) if list.live.is_empty() && list.finished.is_empty() => "games-none",
        (false, true) => "games-yours",
        (false, false) => "games-theirs",
    };
    let waiting = list
        .live
        .iter()
        .map(|listed| &listed.game.state)
        .filter(|game| is_own && game.to_move() == Some(Player::Person(viewer)));
    let show = |game: &Match| {
        Button::new(
            text!(language, "button-show-game", game = game.id()),
            ButtonId::Run(PendingCommand::Board, game.id(), game.revision()),
        )
        .primary()
    };
    Message { panels, ..Message::private(text!(language, key, player = list.player)) }
        .buttons_that_fit(waiting.map(show))
}

fn challenge_line(
    language: Language,
    Pending { challenge, other, message }: &Pending,
    viewer: UserId,
) -> String {
    let key = match (challenge.challenger == viewer, challenge.opponent) {
        (true, Some(_)) => "games-challenge-sent",
        (true, None) => "games-challenge-posted",
        (false, Some(_)) => "games-challenge-received",
        (false, None) => "games-challenge-open",
    };
    let player = other.as_ref().map(|other| {
        listed_name(language, Some(other.user), other.name.as_deref(), ROOM_FOR_A_NAME)
    });
    text!(
        language,
        key,
        player = player.unwrap_or_default(),
        clock = challenge.terms.clock.unwrap_or_default(),
        link = link(challenge.place, *message)
    )
}
