//! `Share` and `Beat this`: the post of a win against the bot.

use crate::{
    club::{
        GameId, Outcome,
        game::{
            Match,
            actions::sharing::{self, SharedWin},
        },
        player::Person,
    },
    discord::{
        delivery::show,
        interaction::Interaction,
        message::{
            Button, ButtonId, Look, Message,
            opponents::full_name,
            results::winner_first,
            terms::conditions,
            words::{dotted, lines, people},
        },
    },
    render::Scene,
    text::{Language, text},
};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub async fn share(interaction: &Interaction, game: GameId) -> Outcome<()> {
    show(interaction, sharing::share(interaction.db(), &interaction.caller, game).await?).await
}

pub async fn try_to_beat(interaction: &Interaction, game: GameId) -> Outcome<()> {
    interaction.responder.expect_private();
    show(interaction, sharing::try_to_beat(interaction.db(), &interaction.caller, game).await?)
        .await
}

/// The button that shares a game, if a person has beaten the bot in it.
pub fn button(language: Language, game: &Match) -> Option<Button> {
    let share = Button::new(text!(language, "button-share"), ButtonId::ShareWin(game.id()));
    game.bot_beaten_by().map(|_| share.success())
}

pub fn post(SharedWin { game, best }: &SharedWin, look: Look) -> Message {
    let language = look.language;
    let headline = game.bot_beaten_by().zip(game.bot()).map(|(player, (_, strength))| {
        let opponent = full_name(language, strength.rung());
        text!(language, "shared-win", player, opponent, score = score(language, game))
    });
    let headline = dotted([headline].into_iter().chain(conditions(language, game.terms())));
    let place = |(medal, (person, win)): (&str, &(Person, Match))| {
        Some(format!("{medal} {} {}", people(language, [person].into_iter()), score(language, win)))
    };
    let text = lines([Some(headline)].into_iter().chain(MEDALS.into_iter().zip(best).map(place)));
    let beat = Button::new(text!(language, "button-beat-this"), ButtonId::BeatThis(game.id()));
    let scene = Scene::new(game.game().position());
    look.show(Message::public(text), &format!("shared-{}", game.id()), &scene)
        .buttons([beat.primary()])
}

fn score(language: Language, win: &Match) -> String {
    let score = win.game().position().score().map(winner_first).unwrap_or_default();
    text!(language, "shared-score", score, helped = win.is_helped())
}
