//! `/rules` and `/strategy`.

use crate::{
    club::Outcome,
    discord::{
        interaction::Interaction,
        message::{Button, ButtonId, Look, Message},
        shared::invocations::{Context, interaction_of},
    },
    guide::{Page, rules::PAGES as RULES, strategy::PAGES as STRATEGY},
    text::{Language, text},
};

/// In the order of the guide's pages.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum Topic {
    #[name = "page-corners.title"]
    Corners,
    #[name = "page-x-squares.title"]
    XSquares,
    #[name = "page-mobility.title"]
    Mobility,
    #[name = "page-quiet-moves.title"]
    QuietMoves,
    #[name = "page-frontier.title"]
    Frontier,
    #[name = "page-tempo.title"]
    Tempo,
    #[name = "page-parity.title"]
    Parity,
    #[name = "page-disc-count.title"]
    DiscCounts,
}

#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>) -> Outcome<()> {
    let it = &interaction_of(ctx);
    it.say(view(&RULES[0], &RULES, it.look().await?)).await;
    Ok(())
}

#[poise::command(slash_command)]
pub async fn strategy(ctx: Context<'_>, topic: Option<Topic>) -> Outcome<()> {
    let it = &interaction_of(ctx);
    show_strategy(it, topic.unwrap_or(Topic::Corners) as usize).await
}

pub async fn show_strategy(it: &Interaction, page: usize) -> Outcome<()> {
    it.say(view(&STRATEGY[page], &STRATEGY, it.look().await?)).await;
    Ok(())
}

/// Turns to any page of the guide.
pub async fn turn_to(it: &Interaction, key: &str) -> Outcome<()> {
    match Page::find(key) {
        Some((page, chapter)) => it.replace(view(page, chapter, it.look().await?)).await,
        None => it.say(Message::private(text!(it.language, "trouble-unknown-button"))).await,
    }
    Ok(())
}

pub fn title(language: Language, page: &Page) -> String {
    text!(language, &format!("page-{}.title", page.key))
}

pub fn view(page: &Page, chapter: &[Page], look: Look) -> Message {
    let language = look.language;
    let text = format!(
        "## {}\n{}",
        title(language, page),
        text!(language, &format!("page-{}.text", page.key))
    );
    let button = |other: &Page| {
        Button::new(title(language, other), ButtonId::Page(other.key.into()))
            .enabled_if(other.key != page.key)
    };
    look.show(Message::private(text), page.key, &page.diagram.scene())
        .buttons(chapter.iter().map(button))
}

#[cfg(test)]
mod tests {
    use poise::ChoiceParameter;

    use super::*;

    #[test]
    fn the_topics_are_the_pages() {
        let topics: Vec<_> = (0..).map_while(Topic::from_index).map(|topic| topic.name()).collect();
        assert_eq!(topics, STRATEGY.each_ref().map(|page| format!("page-{}.title", page.key)));
    }
}
