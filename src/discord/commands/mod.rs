//! The slash commands: each parses its options, calls the club, and shows a view.

mod admin;
pub mod board;
mod challenge;
pub mod faq;
mod games;
mod help;
pub mod hint;
mod leaderboard;
mod learn;
pub mod offer;
mod options;
pub mod place;
mod play;
pub mod preferences;
mod privacy;
pub mod puzzle;
mod replay;
pub mod resign;
pub mod review;
pub mod rules;
pub mod source;
mod stats;
mod strategy;
pub mod tournament;
mod transcript;

use anyhow::anyhow;
use poise::FrameworkError;
use serenity::all::{CreateCommand, InstallationContext, InteractionContext};

use super::{views, visit::Visit};
use crate::club::Failure;

type Context<'a> = poise::ApplicationContext<'a, Visit, Failure>;
type Command = poise::Command<Visit, Failure>;

fn all() -> Vec<Command> {
    let mut commands = vec![
        play::play(),
        challenge::challenge(),
        place::place(),
        board::board(),
        games::games(),
        resign::resign(),
        offer::undo(),
        offer::draw(),
        transcript::transcript(),
        learn::learn(),
        hint::hint(),
        review::review(),
        replay::replay(),
        puzzle::puzzle(),
        stats::stats(),
        leaderboard::leaderboard(),
        tournament::tournament(),
        preferences::preferences(),
        privacy::privacy(),
        admin::admin(),
        rules::rules(),
        strategy::strategy(),
        faq::faq(),
        help::help(),
    ];
    for command in &mut commands {
        command.install_context = Some(vec![InstallationContext::Guild]);
        command
            .interaction_context
            .get_or_insert(vec![InteractionContext::Guild, InteractionContext::BotDm]);
    }
    commands
}

/// What is registered with Discord.
pub fn definitions() -> Vec<CreateCommand> {
    poise::builtins::create_application_commands(&all())
}

pub fn options() -> poise::FrameworkOptions<Visit, Failure> {
    poise::FrameworkOptions {
        commands: all(),
        on_error: |error| Box::pin(on_error(error)),
        manual_cooldowns: true,
        ..Default::default()
    }
}

async fn on_error(error: FrameworkError<'_, Visit, Failure>) {
    match error {
        FrameworkError::Command { error, ctx, .. } => ctx.data().settle(Err(error)).await,
        FrameworkError::CommandPanic { ctx, .. } => {
            ctx.data().settle(Err(anyhow!("a command panicked").into())).await
        }
        // Someone's client still lists the commands of another release.
        FrameworkError::UnknownInteraction { framework, .. } => {
            framework.user_data.say(&views::unknown_command()).await
        }
        other => {
            if let Some(ctx) = other.ctx() {
                ctx.data().say(&views::unknown_command()).await;
            }
        }
    }
}
