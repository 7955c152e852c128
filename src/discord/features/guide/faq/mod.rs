//! `/faq`: an answer to a question in someone's own words.

pub mod entries;
mod search;
#[cfg(test)]
mod tests;
pub mod view;

use serenity::all::CreateAutocompleteResponse;

use crate::{
    club::Outcome,
    discord::{
        interaction::Interaction,
        shared::{
            autocomplete::suggestions,
            invocations::{Context, interaction_of},
        },
    },
};
use entries::ENTRIES;
use search::search;
use view::question;

#[poise::command(slash_command)]
pub async fn faq(
    ctx: Context<'_>,
    #[autocomplete = "questions"] question: Option<String>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let language = interaction.language;
    let reply = move || match question.map(|question| search(language, &question)).as_deref() {
        None => view::topics(language, false),
        Some([]) => view::topics(language, true),
        Some([best, others @ ..]) => view::answer(language, best, others),
    };
    interaction.say(interaction.app.off_thread(reply).await?).await;
    Ok(())
}

/// Turns to an answer, a topic's questions or, for any other key, the list of topics.
pub async fn turn_to(interaction: &Interaction, key: &str) -> Outcome<()> {
    let entry = ENTRIES.iter().find(|entry| entry.key == key);
    let message = match entry {
        Some(entry) => view::answer(interaction.language, entry, &[]),
        None => view::by_key(interaction.language, key),
    };
    interaction.replace(message).await;
    Ok(())
}

/// Suggests the questions that the search finds or, if it finds none, those that contain what has
/// been typed.
async fn questions(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let interaction = &interaction_of(ctx);
    let language = interaction.language;
    let typed = typed.trim().to_lowercase();
    let suggest = move || {
        let mut found = search(language, &typed);
        if found.is_empty() {
            found.extend(
                ENTRIES
                    .iter()
                    .filter(|entry| question(language, entry).to_lowercase().contains(&typed)),
            );
        }
        suggestions(
            found.into_iter().map(|entry| (question(language, entry), question(language, entry))),
        )
    };
    interaction.app.off_thread(suggest).await.unwrap_or_default()
}
