use serenity::all::CreateAutocompleteResponse;

use super::{Context, options::suggestions};
use crate::{
    club::Outcome,
    discord::{views, visit::Visit},
    guide::faq::{ENTRIES, search},
};

/// Ask a question about the game, in your own words
#[poise::command(slash_command)]
pub async fn faq(
    ctx: Context<'_>,
    #[description = "Your question (default: see them all)"]
    #[autocomplete = "questions"]
    question: Option<String>,
) -> Outcome<()> {
    let found = question.as_deref().and_then(|question| search(question).first().copied());
    ctx.data()
        .say(&found.map_or_else(|| views::faq_list(question.is_some()), views::faq_answer))
        .await;
    Ok(())
}

pub async fn turn_to(visit: &Visit, key: &str) {
    let entry = ENTRIES.iter().find(|entry| entry.key == key);
    visit.replace(&entry.map_or_else(|| views::faq_list(false), views::faq_answer)).await;
}

async fn questions(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let mut found = search(typed);
    if found.is_empty() {
        let typed = typed.trim().to_lowercase();
        found.extend(ENTRIES.iter().filter(|entry| entry.question.to_lowercase().contains(&typed)));
    }
    suggestions(found.iter().map(|entry| (entry.question.to_owned(), entry.question.to_owned())))
}
