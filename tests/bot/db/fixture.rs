//! Writing a record of this release's database and buttons, for later releases to be tested against.

use std::fs;

use serde_json::json;

use super::releases::Kept;
use crate::{
    DARK_PASSES, WIPE_OUT, cli::hosting::outflank, coach::reviews::ready, fake::*,
    game::clocks::age, ladder::auto::win, puzzle::daily_posts::solve_after, rating::ratings::beat,
};

const PLAYER: Person = Person::number(200);
const RIVAL: Person = Person::number(201);
// These are the channels of two more tournaments.
const LEAGUE: u64 = GENERAL + 10;
const CLUB_NIGHT: u64 = GENERAL + 11;

async fn opened(discord: &FakeDiscord, light: Person) -> Message {
    discord.tap_out(&discord.start_game(ANN, light).await, "f5d6").await
}

/// The bot posts only five messages a minute for one person, and a restart begins that count again.
async fn allow_more_posts(discord: &mut FakeDiscord) {
    discord.database.until_all_is_shown().await;
    discord.kill_and_restart_bot().await;
}

#[tokio::test]
#[ignore = "run it once for each release; it writes into the source tree"]
async fn write_this_releases_fixture() {
    let mut discord = FakeDiscord::listening(Database::sqlite()).await;
    discord.start_bot().await;
    let mut kept = Vec::new();
    let mut keep = |who: Person, message: Message| {
        let body =
            json!({"content": message.body["content"], "components": message.body["components"]});
        kept.push(Kept { user: who.id, channel: message.channel, id: message.id, body });
        message
    };

    let end = keep(ANN, discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await);
    let lesson = keep(BEN, ready(&discord, &discord.tap(BEN, &end, "Review").await).await);
    let review = keep(ANN, discord.tap(BEN, &lesson, "Details").await);
    keep(ANN, discord.tap(ANN, &review, "1.").await);
    beat(&discord, ANN, BEN).await;
    let flagged = opened(&discord, BEN).await;
    age(&discord, 4 * 24 * 60, &flagged.game_number()).await;
    discord.until_it_says(&flagged, "out of time").await;
    allow_more_posts(&mut discord).await;
    opened(&discord, BEN).await;
    discord.tap(BEN, &discord.slash(ANN, "draw", json!({})).await, "Accept").await;
    discord
        .slash(MODERATOR, "admin abort", json!({"game": opened(&discord, BEN).await.game_number()}))
        .await;
    allow_more_posts(&mut discord).await;
    opened(&discord, LOUD).await;
    let confirmation = discord.slash(LOUD, "privacy delete", json!({})).await;
    discord.tap(LOUD, &keep(LOUD, confirmation), "Delete").await;

    allow_more_posts(&mut discord).await;
    let live = keep(
        BEN,
        discord
            .tap_out(
                &discord.start_game_with(ANN, BEN, json!({"clock": "60+30"})).await,
                DARK_PASSES,
            )
            .await,
    );
    keep(BEN, discord.tap(ANN, &live, "Draw").await);
    keep(BEN, discord.tap(BEN, &live, "Resign").await);
    keep(
        ANN,
        discord
            .slash(ANN, "play", json!({"level": "Master", "start": "Handicap: I get 4 corners"}))
            .await,
    );
    keep(BEN, discord.slash(CAT, "challenge", json!({"start": "Balanced"})).await);
    keep(CAT, discord.slash(BEN, "challenge", json!({"opponent": CAT.id, "rated": true})).await);
    for command in [
        "board",
        "undo",
        "resign",
        "hint",
        "transcript",
        "replay",
        "learn",
        "puzzle",
        "rules",
        "faq",
        "help",
        "preferences",
    ] {
        allow_more_posts(&mut discord).await;
        keep(ANN, discord.slash(ANN, command, json!({})).await);
    }
    keep(
        CAT,
        discord
            .slash(CAT, "transcript", json!({"file": format!("{WIPE_OUT}\n{DARK_PASSES}")}))
            .await,
    );
    discord.tap(CAT, &discord.slash(CAT, "preferences", json!({})).await, "High contrast").await;

    allow_more_posts(&mut discord).await;
    let sheet = keep(
        BEN,
        discord
            .slash(BEN.at(OFF_TOPIC), "tournament create", json!({"format": "Round robin"}))
            .await,
    );
    for who in [BEN, CAT, MODERATOR] {
        discord.tap(who, &sheet, "Join").await;
    }
    keep(BEN, discord.tap(BEN, &sheet, "Start").await);
    keep(
        CAT,
        discord.find(|message| message.says("tournament ·") && message.to_move().is_some()).await,
    );
    let settings = json!({"puzzles": GENERAL, "language": "English"});
    keep(MODERATOR, discord.slash(MODERATOR, "admin settings", settings).await);
    let post = keep(BEN, discord.find_text("Tap **Solve**").await);
    keep(BEN, solve_after(&discord, BEN, &discord.tap(BEN, &post, "Solve").await, 1).await);
    let vote = keep(BEN, discord.slash(BEN, "play", json!({"vote": "1d"})).await);
    discord.tap(CAT, &vote, "f5").await;
    for command in ["leaderboard", "explore", "find"] {
        keep(MODERATOR, discord.slash(MODERATOR, command, json!({})).await);
    }
    keep(BEN, discord.slash(BEN.at(OFF_TOPIC), "tournament standings", json!({})).await);

    allow_more_posts(&mut discord).await;
    let won = win(&discord, &discord.slash(ANN, "play", json!({})).await).await;
    keep(CAT, discord.tap(ANN, &won, "Share").await);
    let analysis = discord.slash(PLAYER, "explore", json!({"game": "f5f4"})).await;
    keep(PLAYER, discord.tap(PLAYER, &analysis, "Post").await);
    let league = json!({"format": "League", "clock": "5+3"});
    let sheet = discord.slash(PLAYER.at(LEAGUE), "tournament create", league).await;
    for who in [PLAYER, RIVAL] {
        discord.tap(who, &sheet, "Join").await;
    }
    discord.tap(PLAYER, &sheet, "Start").await;
    keep(PLAYER, discord.find_text("games decided").await);
    let series = json!({"format": "Swiss", "begins": "3d", "zone": "Tokyo", "repeat": "Weekly"});
    let sheet = discord.slash(RIVAL.at(CLUB_NIGHT), "tournament create", series).await;
    keep(RIVAL, discord.tap(RIVAL, &sheet, "Join").await);
    discord.database.until_all_is_shown().await;

    let folder = fixtures().join(env!("CARGO_PKG_VERSION"));
    fs::create_dir_all(&folder).unwrap();
    outflank(&discord.database, &["backup", folder.join("outflank.sqlite").to_str().unwrap()])
        .unwrap();
    let lines: Vec<_> = kept.iter().map(|kept| json!(kept).to_string()).collect();
    fs::write(folder.join("buttons.json"), format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
}
