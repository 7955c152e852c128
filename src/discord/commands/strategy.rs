use super::Context;
use crate::{club::Outcome, discord::views, guide::strategy::PAGES};

/// In the order of the guide's pages.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum Topic {
    Corners,
    #[name = "X-squares and C-squares"]
    XSquares,
    Mobility,
    #[name = "Quiet moves"]
    QuietMoves,
    #[name = "The frontier"]
    Frontier,
    Tempo,
    Parity,
    #[name = "Disc counts"]
    DiscCounts,
}

/// How to win, with pictures
#[poise::command(slash_command)]
pub async fn strategy(
    ctx: Context<'_>,
    #[description = "Where to start (default: Corners)"] topic: Option<Topic>,
) -> Outcome<()> {
    ctx.data()
        .say(&views::page(
            &PAGES[topic.unwrap_or(Topic::Corners) as usize],
            &PAGES,
            ctx.data().look().await?,
        ))
        .await;
    Ok(())
}

#[cfg(test)]
mod tests {
    use poise::ChoiceParameter;

    use super::*;

    #[test]
    fn the_topics_are_the_pages() {
        let topics: Vec<_> = (0..).map_while(Topic::from_index).map(|topic| topic.name()).collect();
        assert_eq!(topics, PAGES.each_ref().map(|page| page.title));
    }
}
