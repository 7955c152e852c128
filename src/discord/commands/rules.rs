use super::Context;
use crate::{
    club::Outcome,
    discord::{views, visit::Visit},
    guide::{Page, rules::PAGES},
};

/// How to play, with pictures
#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>) -> Outcome<()> {
    ctx.data().say(&views::page(&PAGES[0], &PAGES, ctx.data().look().await?)).await;
    Ok(())
}

/// Turns to any page of the guide.
pub async fn turn_to(visit: &Visit, key: &str) -> Outcome<()> {
    match Page::find(key) {
        Some((page, chapter)) => {
            visit.replace(&views::page(page, chapter, visit.look().await?)).await
        }
        None => visit.say(&views::unknown_button()).await,
    }
    Ok(())
}
