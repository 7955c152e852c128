//! Nobody can take more than their share of the bot, or of its engine.

use crate::fake::*;

#[tokio::test]
async fn a_tap_past_the_backlogs_limit_is_refused_without_waiting_for_the_database() {
    let discord = FakeDiscord::with_bot().await;
    let anns = discord.start_game(ANN, BEN).await;
    let cats = discord.start_game(CAT, BEN).await;
    let lock = discord.database.lock().await;
    for _ in 0..128 {
        discord.send_tap(ANN, &anns, "f5");
    }
    let cats_move = discord.send_tap(CAT, &cats, "f5");
    discord.tap(ANN, &anns, "f5").await.whispering("too busy just now, so that **did not count**");
    drop(lock);
    assert_eq!(discord.answer(cats_move).await.to_move(), Some(BEN));
}
