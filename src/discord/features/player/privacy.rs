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
    let it = &interaction_of(ctx);
    send_export(it).await
}

pub async fn send_export(it: &Interaction) -> Outcome<()> {
    it.responder.expect_private();
    it.admit_work()?;
    let files = privacy::export(it.db(), it.caller.user).await?;
    let count = files.len();
    for (number, file) in (1..).zip(files) {
        it.say(export_view(it.language, file, number, count)).await;
    }
    Ok(())
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>) -> Outcome<()> {
    let it = &interaction_of(ctx);
    ask_delete(it).await
}

pub async fn ask_delete(it: &Interaction) -> Outcome<()> {
    it.say(confirm_delete(it.language)).await;
    Ok(())
}

pub async fn erase(it: &Interaction) -> Outcome<()> {
    privacy::erase(it.db(), &it.caller).await?;
    it.replace(Message::private(text!(it.language, "privacy-deleted"))).await;
    Ok(())
}

pub async fn keep(it: &Interaction) -> Outcome<()> {
    it.replace(Message::private(text!(it.language, "privacy-kept"))).await;
    Ok(())
}

pub fn export_view(
    language: Language,
    ExportFile { name, bytes }: ExportFile,
    number: usize,
    files: usize,
) -> Message {
    let text = text!(
        language,
        if files == 1 { "privacy-export" } else { "privacy-export-part" },
        number,
        files
    );
    Message::private(text).with_file(File {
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
