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
    let it = &interaction_of(ctx);
    let game = as_game_number(&game).ok_or(Refusal::NotAGameNumber)?;
    moderation::abort(it.db(), &it.caller, game).await?;
    it.stop_thinking(Some(game));
    it.say(aborted(it.shared_language, game)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn void(ctx: Context<'_>, game: String) -> Outcome<()> {
    let it = &interaction_of(ctx);
    let game = as_game_number(&game).ok_or(Refusal::NotAGameNumber)?;
    it.say(voided(it.shared_language, game, moderation::void(it.db(), &it.caller, game).await?))
        .await;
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
) -> Outcome<()> {
    let it = &interaction_of(ctx);
    it.responder.expect_private();
    let changes = Changes {
        clock: clock_option(it.language, clock)?,
        threads,
        reminders,
        puzzles: puzzles.map(|channel| Some(ChannelId(channel.into()))),
        language: language.map(|LanguageChoice(language)| language),
    };
    it.say(configure(it, changes).await?).await;
    Ok(())
}

pub async fn stop_puzzles(it: &Interaction) -> Outcome<()> {
    it.replace(configure(it, Changes { puzzles: Some(None), ..Changes::default() }).await?).await;
    Ok(())
}

/// A first post is sent before the answer, which can then say if Discord has refused it.
async fn configure(it: &Interaction, changes: Changes) -> Outcome<Message> {
    let Interaction { app, caller, .. } = it;
    if let Some(Some(channel)) = changes.puzzles
        && caller.is_moderator
        && channel != caller.place.channel
    {
        // What the bot last knew of that channel may be out of date.
        app.permissions.reconsider(channel, Permissions::empty(), caller.now).await?;
    }
    for post in moderation::configure(it.db(), &app.workers, caller, changes).await? {
        delivery::catch_up(app, post).await?;
    }
    let (settings, puzzles) = moderation::settings(it.db(), caller).await?;
    Ok(settings_view(it.language, settings, puzzles))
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
        text!(language, posting, channel),
        match settings.language {
            Some(chosen) => text!(language, "admin-language", name = chosen.name()),
            None => text!(language, "admin-language-automatic"),
        },
    ];
    let stop = Button::new(text!(language, "button-stop-puzzles"), ButtonId::StopPuzzles).danger();
    Message::private(lines(text.map(Some)))
        .buttons((puzzles.posting != Posting::Off).then_some(stop))
}
