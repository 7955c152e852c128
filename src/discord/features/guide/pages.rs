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

/// The choices are in the order of the strategy guide's pages.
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
    let interaction = &interaction_of(ctx);
    interaction.say(view(&RULES[0], &RULES, interaction.look().await?)).await;
    Ok(())
}

#[poise::command(slash_command)]
pub async fn strategy(ctx: Context<'_>, topic: Option<Topic>) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    show_strategy(interaction, topic.unwrap_or(Topic::Corners) as usize).await
}

pub async fn show_strategy(interaction: &Interaction, page: usize) -> Outcome<()> {
    interaction.say(view(&STRATEGY[page], &STRATEGY, interaction.look().await?)).await;
    Ok(())
}

/// Turns to any page of the guide.
pub async fn turn_to(interaction: &Interaction, key: &str) -> Outcome<()> {
    match Page::find(key) {
        Some((page, chapter)) => {
            interaction.replace(view(page, chapter, interaction.look().await?)).await
        }
        None => {
            interaction
                .say(Message::private(text!(interaction.language, "trouble-unknown-button")))
                .await
        }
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
