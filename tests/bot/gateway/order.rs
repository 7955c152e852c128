//! Events that arrive together, as after a resume, count in the order in which Discord sent them.

use std::time::Duration;

use serde_json::json;

use crate::{fake::*, guide::welcome::server};

#[tokio::test]
async fn of_two_votes_that_arrive_together_the_later_one_stands() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.slash(ANN, "play", json!({"vote": "1h", "level": "Beginner"})).await;
    for voter in (200..240).map(Person::number) {
        discord.send_tap(voter, &board, "c4");
        discord.send_tap(voter, &board, "f5");
    }
    // Each vote takes the next number.
    discord.database.until("(SELECT MAX(number) FROM votes) = 80").await;
    assert_eq!(discord.database.texts("SELECT DISTINCT square FROM votes").await, ["f5"]);
}

#[tokio::test]
async fn a_server_that_removes_the_bot_and_adds_it_again_at_once_is_never_purged() {
    let discord = FakeDiscord::with_bot().await;
    for id in (1000..1100).map(|number| number << 22) {
        let mut described = server(id, Duration::from_secs(3600), 0);
        described["preferred_locale"] = "fr".into();
        discord.event("GUILD_DELETE", id, json!({"id": id.to_string()}));
        discord.event("GUILD_CREATE", id, described);
    }
    let french = "SELECT COUNT(*) FROM servers WHERE locale = 'fr'";
    discord.database.until(&format!("({french}) = 100")).await;

    discord.database.run("UPDATE servers SET purge_at = 1").await;
    discord.database.until("NOT EXISTS (SELECT 1 FROM servers WHERE purge_at = 1)").await;
    assert_eq!(discord.database.number(french).await, 100);
}
