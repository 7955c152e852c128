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
            invocations::{Context, interaction_of},
            options::suggestions,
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
    let it = &interaction_of(ctx);
    let language = it.language;
    let reply = move || match question.map(|question| search(language, &question)) {
        None => view::topics(language, false),
        Some((found, _)) if found.is_empty() => view::topics(language, true),
        Some((found, true)) => view::answer(language, found[0], &found[1..]),
        Some((found, false)) => view::nearest(language, &found),
    };
    it.say(it.app.off_thread(reply).await?).await;
    Ok(())
}

/// Turns to an answer, a topic's questions or, for any other key, the list of topics.
pub async fn turn_to(it: &Interaction, key: &str) -> Outcome<()> {
    let entry = ENTRIES.iter().find(|entry| entry.key == key);
    it.replace(entry.map_or_else(
        || view::by_key(it.language, key),
        |entry| view::answer(it.language, entry, &[]),
    ))
    .await;
    Ok(())
}

async fn questions(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let it = &interaction_of(ctx);
    let (language, typed) = (it.language, typed.trim().to_lowercase());
    let suggest = move || {
        let (mut found, _) = search(language, &typed);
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
    it.app.off_thread(suggest).await.unwrap_or_default()
}
