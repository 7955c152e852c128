//! `/privacy`: exports or deletes what the bot has stored about the caller.

use crate::{
    club::{
        Outcome,
        player::actions::privacy::{self, ExportFile},
    },
    discord::{
        interaction::Interaction,
        message::{Button, ButtonId, File, Message},
        shared::invocations::{Context, interaction_of},
    },
    text::{Language, text},
};

#[poise::command(slash_command, subcommands("export", "delete"), subcommand_required)]
pub async fn privacy(_: Context<'_>) -> Outcome<()> {
    Ok(())
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    send_export(interaction).await
}

pub async fn send_export(interaction: &Interaction) -> Outcome<()> {
    interaction.responder.expect_private();
    interaction.admit_work()?;
    let files = privacy::export(interaction.db(), interaction.caller.user).await?;
    let count = files.len();
    for (number, file) in (1..).zip(files) {
        interaction.say(export_view(interaction.language, file, number, count)).await;
    }
    Ok(())
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    ask_delete(interaction).await
}

pub async fn ask_delete(interaction: &Interaction) -> Outcome<()> {
    interaction.say(confirm_delete(interaction.language)).await;
    Ok(())
}

pub async fn erase(interaction: &Interaction) -> Outcome<()> {
    privacy::erase(interaction.db(), &interaction.caller).await?;
    interaction.replace(Message::private(text!(interaction.language, "privacy-deleted"))).await;
    Ok(())
}

pub async fn keep(interaction: &Interaction) -> Outcome<()> {
    interaction.replace(Message::private(text!(interaction.language, "privacy-kept"))).await;
    Ok(())
}

pub fn export_view(
    language: Language,
    ExportFile { name, bytes }: ExportFile,
    number: usize,
    files: usize,
) -> Message {
    let key = if files == 1 { "privacy-export" } else { "privacy-export-part" };
    Message::private(text!(language, key, number, files)).with_file(File {
        name,
        bytes,
        alt_text: text!(language, "privacy-alt"),
        in_text: None,
    })
}

pub fn confirm_delete(language: Language) -> Message {
    Message::private(text!(language, "privacy-question")).buttons([
        Button::new(text!(language, "button-delete"), ButtonId::Forget).danger(),
        Button::new(text!(language, "button-cancel"), ButtonId::KeepData),
    ])
}
