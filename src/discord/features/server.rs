//! `/admin`: a server's settings, and what its moderators can do to a game.

use serenity::all::Permissions;

use crate::{
    club::{
        ChannelId, GameId, Outcome, Refusal,
        puzzle::actions::posts::{Posting, PuzzleChannel},
        server::{
            ServerSettings,
            actions::moderation::{self, Changes},
        },
    },
    discord::{
        delivery,
        interaction::Interaction,
        message::{
            Button, ButtonId, Message,
            terms::clock_in_words,
            words::{lines, sentences},
        },
        shared::{
            invocations::{Context, interaction_of},
            options::{LanguageChoice, as_game_number, clock_option, clocks},
        },
    },
    text::{Language, text},
};

#[poise::command(
    slash_command,
    subcommands("abort", "void", "settings"),
    subcommand_required,
    default_member_permissions = "MANAGE_GUILD",
    interaction_context = "Guild"
)]
pub async fn admin(_: Context<'_>) -> Outcome<()> {
    Ok(())
}

#[poise::command(slash_command)]
async fn abort(ctx: Context<'_>, game: String) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let game = as_game_number(&game).ok_or(Refusal::NotAGameNumber)?;
    moderation::abort(interaction.db(), &interaction.caller, game).await?;
    interaction.stop_thinking(Some(game));
    interaction.say(aborted(interaction.shared_language, game)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn void(ctx: Context<'_>, game: String) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let game = as_game_number(&game).ok_or(Refusal::NotAGameNumber)?;
    let was_rated = moderation::void(interaction.db(), &interaction.caller, game).await?;
    interaction.say(voided(interaction.shared_language, game, was_rated)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn settings(
    ctx: Context<'_>,
    #[autocomplete = "clocks"] clock: Option<String>,
    threads: Option<bool>,
    reminders: Option<bool>,
    #[channel_types("Text", "News")] puzzles: Option<serenity::all::ChannelId>,
    language: Option<LanguageChoice>,
    private: Option<bool>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    interaction.responder.expect_private();
    let changes = Changes {
        clock: clock_option(interaction.language, clock)?,
        threads,
        reminders,
        private,
        puzzles: puzzles.map(|channel| Some(ChannelId(channel.into()))),
        language: language.map(|LanguageChoice(language)| language),
    };
    interaction.say(configure(interaction, changes).await?).await;
    Ok(())
}

pub async fn stop_puzzles(interaction: &Interaction) -> Outcome<()> {
    let changes = Changes { puzzles: Some(None), ..Changes::default() };
    interaction.replace(configure(interaction, changes).await?).await;
    Ok(())
}

/// Applies the changes, and words the settings as they then stand. A first puzzle post is sent
/// before the answer, so that the answer can say if Discord has refused it.
async fn configure(interaction: &Interaction, changes: Changes) -> Outcome<Message> {
    let Interaction { app, caller, .. } = interaction;
    if let Some(Some(channel)) = changes.puzzles
        && caller.is_moderator
        && channel != caller.place.channel
    {
        // What the bot last knew of that channel may be out of date.
        app.permissions.reconsider(channel, Permissions::empty(), caller.now).await?;
    }
    for post in moderation::configure(interaction.db(), &app.workers, caller, changes).await? {
        delivery::catch_up(app, post).await?;
    }
    let (settings, puzzles) = moderation::settings(interaction.db(), caller).await?;
    Ok(settings_view(interaction.language, settings, puzzles))
}

pub fn aborted(language: Language, game: GameId) -> Message {
    Message::public(text!(language, "admin-aborted", game))
}

pub fn voided(language: Language, game: GameId, was_rated: bool) -> Message {
    Message::public(sentences([
        Some(text!(language, "admin-voided", game)),
        was_rated.then(|| text!(language, "admin-rerated")),
    ]))
}

pub fn settings_view(
    language: Language,
    settings: ServerSettings,
    puzzles: PuzzleChannel,
) -> Message {
    let ServerSettings { clock, threads, reminders_off, .. } = settings;
    let meaning = clock_in_words(language, clock);
    let channel = puzzles.channel.map(|channel| format!("<#{channel}>")).unwrap_or_default();
    let posting = match puzzles.posting {
        Posting::Off => "admin-puzzles-off",
        Posting::On => "admin-puzzles-on",
        Posting::ChannelGone => "admin-puzzles-gone",
        Posting::Forbidden => "admin-puzzles-forbidden",
    };
    let text = [
        text!(language, "admin-settings", clock, meaning, threads, reminders = !reminders_off),
        text!(language, "admin-private", on = settings.is_private),
        text!(language, posting, channel),
        match settings.language {
            Some(chosen) => text!(language, "admin-language", name = chosen.name()),
            None => text!(language, "admin-language-automatic"),
        },
    ];
    let message = Message::private(lines(text.map(Some)));
    if puzzles.posting == Posting::Off {
        return message;
    }
    let stop = Button::new(text!(language, "button-stop-puzzles"), ButtonId::StopPuzzles);
    message.buttons([stop.danger()])
}
