//! The slash commands and Apps menus. Their descriptions and choices are worded from the catalogue.

use std::{borrow::Cow, sync::Arc};

use anyhow::anyhow;
use poise::FrameworkError;
use serde_json::{Value, json};
use serenity::all::{InstallationContext, InteractionContext};

use crate::{
    club::{Failure, Refusal},
    discord::{
        features::{
            challenge,
            coach::{explore, hint, review},
            game::{self, list, offer, replay, transcript},
            guide::{faq, help, learn, pages},
            matchmaking,
            player::{preferences, privacy},
            puzzle, rating, server, stats, tournament, training,
        },
        shared::invocations::{Invocations, interaction_of},
    },
    text::{Language, text},
};

pub type Commands = poise::Framework<Arc<Invocations>, Failure>;
type Command = poise::Command<Arc<Invocations>, Failure>;

/// Who sees a command's answer. If the answer is slow, Discord shows "thinking" to the same people.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answers {
    Privately,
    /// Its answer is public, or depends on its options. In the second case the feature calls
    /// `expect_private` as soon as it knows.
    AsItsFeatureDecides,
}

/// Every command that the bot has.
fn all() -> Vec<Command> {
    let commands = [
        (game::play(), Answers::AsItsFeatureDecides),
        (challenge::challenge(), Answers::AsItsFeatureDecides),
        (matchmaking::find(), Answers::AsItsFeatureDecides),
        (game::place(), Answers::AsItsFeatureDecides),
        (game::board(), Answers::AsItsFeatureDecides),
        (list::games(), Answers::Privately),
        (game::resign(), Answers::AsItsFeatureDecides),
        (offer::undo(), Answers::AsItsFeatureDecides),
        (offer::draw(), Answers::AsItsFeatureDecides),
        (transcript::transcript(), Answers::AsItsFeatureDecides),
        (learn::learn(), Answers::Privately),
        (hint::hint(), Answers::Privately),
        (review::review(), Answers::Privately),
        (explore::explore(), Answers::Privately),
        (replay::replay(), Answers::AsItsFeatureDecides),
        (puzzle::puzzle(), Answers::Privately),
        (training::train(), Answers::Privately),
        (stats::stats(), Answers::AsItsFeatureDecides),
        (rating::leaderboard(), Answers::AsItsFeatureDecides),
        (tournament::tournament(), Answers::AsItsFeatureDecides),
        (preferences::preferences(), Answers::Privately),
        (privacy::privacy(), Answers::Privately),
        (server::admin(), Answers::AsItsFeatureDecides),
        (pages::rules(), Answers::Privately),
        (pages::strategy(), Answers::Privately),
        (faq::faq(), Answers::Privately),
        (help::help(), Answers::Privately),
        (challenge::challenge_person(), Answers::AsItsFeatureDecides),
        (review::review_message(), Answers::Privately),
    ];
    let mark = |(mut command, answers): (Command, Answers)| {
        command.ephemeral = answers == Answers::Privately;
        command
    };
    commands.into_iter().map(mark).collect()
}

/// The commands as they are registered with Discord. Discord refuses the whole list if it names a
/// way to install that is turned off. `language` is for the clients whose locale no catalogue
/// names. See <https://discord.com/developers/docs/interactions/application-commands#contexts>.
pub fn definitions(language: Language, allows_user_install: bool) -> Value {
    let mut commands = all();
    for command in &mut commands {
        let mut installs = vec![InstallationContext::Guild];
        // A command that names its own context needs the bot in the server. The others work
        // anywhere.
        if command.interaction_context.is_none() {
            let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
            if allows_user_install {
                installs.push(InstallationContext::User);
                contexts.push(InteractionContext::PrivateChannel);
            }
            command.interaction_context = Some(contexts);
        }
        command.install_context = Some(installs);
        if command.context_menu_action.is_none() {
            describe(command, "command", language);
        }
    }
    json!(poise::builtins::create_application_commands(&commands))
}

/// Words a command, its options and its subcommands from the catalogue. The key of `/admin void` is
/// `command-admin-void`, and its options are that message's attributes. A choice's name in the code
/// is its key, and Discord sends back only the choice's place in the list.
fn describe(command: &mut Command, parent: &str, language: Language) {
    let key = format!("{parent}-{}", command.name);
    command.description = Some(text!(language, &key).into());
    command.description_localizations = translations(&key).into();
    for option in &mut command.parameters {
        let key = format!("{key}.{}", option.name);
        option.description = Some(text!(language, &key).into());
        option.description_localizations = translations(&key).into();
        for choice in option.choices.to_mut() {
            // A choice of language is shown in that language, whatever the reader speaks.
            if let Some(named) = Language::all().find(|known| known.tag() == choice.name) {
                choice.name = named.name().into();
            } else {
                choice.localizations = translations(&choice.name).into();
                choice.name = text!(language, &choice.name).into();
            }
        }
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, &key, language);
    }
}

/// The message with this key, for each of Discord's locales whose language is not English. See
/// <https://discord.com/developers/docs/interactions/application-commands#localization>.
fn translations(key: &str) -> Vec<(Cow<'static, str>, Cow<'static, str>)> {
    let worded = |language: Language| {
        language
            .locales()
            .into_iter()
            .map(move |locale| (locale.into(), text!(language, key).into()))
    };
    Language::all().filter(|&language| language != Language::ENGLISH).flat_map(worded).collect()
}

/// Builds the poise framework that runs the commands.
pub fn framework(invocations: Arc<Invocations>) -> Commands {
    poise::Framework::builder()
        .options(poise::FrameworkOptions {
            commands: all(),
            pre_command: |ctx| Box::pin(async move { keep_private_if_marked(ctx) }),
            on_error: |error| Box::pin(on_error(error)),
            manual_cooldowns: true,
            ..Default::default()
        })
        .initialize_owners(false)
        .setup(|_, _, _| Box::pin(async { Ok(invocations) }))
        .build()
}

/// Tells the player that a command failed. poise's own descriptions of its errors quote what was
/// typed, so they stay out of the log.
async fn on_error(error: FrameworkError<'_, Arc<Invocations>, Failure>) {
    let interaction = match (&error, error.ctx()) {
        (FrameworkError::UnknownInteraction { framework, interaction, .. }, _) => {
            framework.user_data.get(interaction.id)
        }
        (_, Some(poise::Context::Application(ctx))) => interaction_of(ctx),
        _ => return tracing::error!("poise failed outside any command"),
    };
    let failure = match error {
        FrameworkError::Command { error, .. } => error,
        FrameworkError::CommandPanic { .. } => anyhow!("a command panicked").into(),
        FrameworkError::GuildOnly { .. } => Refusal::ServerOnly.into(),
        // Someone's client still lists the commands of another release.
        FrameworkError::UnknownInteraction { .. } => {
            tracing::warn!("this release has no such command");
            Refusal::UnknownCommand.into()
        }
        FrameworkError::CommandStructureMismatch { description, .. } => {
            tracing::warn!("the command's options are not this release's: {description}");
            Refusal::UnknownCommand.into()
        }
        FrameworkError::ArgumentParse { .. } => anyhow!("poise could not read an option").into(),
        _ => anyhow!("one of poise's checks stopped the command").into(),
    };
    interaction.settle(Err(failure)).await;
}

fn keep_private_if_marked(ctx: poise::Context<'_, Arc<Invocations>, Failure>) {
    // A subcommand's answer is as private as its parent's.
    if let poise::Context::Application(ctx) = ctx
        && ctx.command_tree.iter().any(|command| command.ephemeral)
    {
        interaction_of(ctx).responder.expect_private();
    }
}
