//! `Insights` in `/stats`.

use serde_json::json;

use crate::{WIPE_OUT, fake::*};

async fn open_insights(discord: &FakeDiscord, who: Person, stats: &Message) -> Message {
    let insights = discord.tap(who, stats, "Insights").await;
    assert!(insights.private);
    insights
}

#[tokio::test]
async fn insights_wait_for_enough_games_then_grade_them_once() {
    let discord = FakeDiscord::with_bot().await;
    let mut stats = Message::default();
    for game in 1..=5 {
        let [ann, ben] = [ANN, BEN].map(|who| who.at(GENERAL + game));
        discord.tap_out(&discord.start_game(ann, ben).await, WIPE_OUT).await;
        if game == 3 {
            stats = discord.slash(BEN, "stats", json!({})).await;
            open_insights(&discord, BEN, &stats).await.saying("Finish 2 more games");
        }
    }
    let waiting = open_insights(&discord, BEN, &stats).await;
    let ready = discord.until_it_says(&waiting, "from your latest 5 games").await;
    let ready =
        ready.saying("Accuracy by stage: opening").saying("5 lost").saying("What costs you most");
    assert!(ready.file.is_some());
    assert!(discord.tap(BEN, &ready, "Practise that").await.private);

    assert_eq!(discord.database.number("SELECT COUNT(*) FROM gradings").await, 0);
    assert_eq!(open_insights(&discord, BEN, &stats).await.text(), ready.text());
    // Whoever taps the button is shown their own play, and nobody else's.
    open_insights(&discord, CAT, &stats).await.saying("Finish 5 more games");
}
