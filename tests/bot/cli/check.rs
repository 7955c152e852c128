//! `outflank check`, and the links that Discord's terms ask of a host.

use std::process::Command;

use serde_json::json;

use crate::fake::*;

/// Returns the exit code and all that was printed.
async fn check(
    discord: &FakeDiscord,
    settings: &[(&str, &str)],
    channel: Option<u64>,
) -> (i32, String) {
    let mut command = Command::new(&discord.program);
    command
        .arg("check")
        .args(channel.map(|id| format!("--channel={id}")))
        .current_dir(&discord.database.folder)
        .env_clear()
        .env("DISCORD_TOKEN", TOKEN)
        .env("DISCORD_API_BASE", &discord.url)
        .env("DATABASE_URL", &discord.database.url)
        .envs(settings.iter().copied());
    let output = tokio::task::spawn_blocking(move || command.output().unwrap()).await.unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(!printed.contains(TOKEN), "{printed}");
    (output.status.code().unwrap(), printed)
}

#[track_caller]
fn assert_has((code, printed): &(i32, String), wanted_code: i32, lines: &[&str]) {
    assert_eq!(*code, wanted_code, "{printed}");
    for line in lines {
        assert!(printed.contains(line), "{line:?} is not in {printed}");
    }
}

#[tokio::test]
async fn before_the_first_start_it_passes_and_leaves_nothing_behind() {
    let discord = FakeDiscord::listening(Database::new().await).await;
    let lines = [
        "will be set up at the first start",
        "ok   Token",
        "ok   Gateway",
        "1000 of the day's logins",
        "warn Privacy policy",
        "warn Contact",
        "ok   Attach Files",
        "warn Send Messages in Threads",
        "ok   Deleting a board",
    ];
    assert_has(&check(&discord, &[], Some(GENERAL)).await, 0, &lines);
    assert_eq!(std::fs::read_dir(&discord.database.folder).unwrap().count(), 0);
    assert!(discord.database.is_sqlite() || discord.database.tables().await.is_empty());
    discord.hub.read(|world| {
        assert_eq!((world.gateway.logins, world.messages.len(), world.deleted.len()), (0, 0, 1));
        assert!(world.deleted.values().all(|board| board.file.is_some()));
        assert!(world.commands.is_null());
    });
}

#[tokio::test]
async fn beside_a_running_bot_it_disturbs_no_game() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN, BEN).await;
    assert_has(&check(&discord, &[], None).await, 0, &["takes reads and writes", "999 of"]);
    discord.tap(ANN, &board, "f5").await.saying("**f5**");
    assert_eq!(discord.hub.read(|world| world.gateway.logins), 1);
}

#[tokio::test]
async fn an_earlier_releases_database_is_not_upgraded_and_a_later_ones_fails() {
    let discord = FakeDiscord::listening(Database::left_by("0.2.0").await).await;
    assert_has(&check(&discord, &[], None).await, 0, &["will be upgraded"]);
    assert_eq!(discord.database.number("SELECT MAX(version) FROM _sqlx_migrations").await, 8);
    discord.database.run("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 8").await;
    assert_has(&check(&discord, &[], None).await, 1, &["FAIL Database", "newer Outflank"]);
}

#[tokio::test]
async fn what_would_stop_play_fails_with_what_to_do() {
    let discord = FakeDiscord::listening(Database::new().await).await;
    let settings = [
        ("DISCORD_TOKEN", "", ["FAIL Settings", "is not set"]),
        ("DISCORD_TOKEN", "wrong", ["FAIL Token", "Reset Token"]),
        ("CONTACT", "mailto:host@example.org", ["FAIL Settings", "a web address"]),
        ("DATABASE_URL", "sqlite://no/such/games.db", ["FAIL Database", "a folder that exists"]),
    ];
    for (name, value, lines) in settings {
        assert_has(&check(&discord, &[(name, value)], None).await, 1, &lines);
    }
    discord.hub.change(|world| {
        world.gateway.is_down = true;
        world.interactions_endpoint_url = Some("https://example.org".into());
    });
    assert_has(
        &check(&discord, &[], None).await,
        1,
        &["FAIL Gateway", "FAIL Interactions endpoint"],
    );
}

#[tokio::test]
async fn a_missing_permission_is_named_and_fails_only_if_it_stops_a_board() {
    let discord = FakeDiscord::listening(Database::new().await).await;
    let cases = [
        (VIEW_CHANNEL, 1, "FAIL View Channel"),
        (SEND_MESSAGES, 1, "FAIL Send Messages:"),
        (ATTACH_FILES, 0, "warn Attach Files"),
        (CREATE_THREADS, 0, "warn Create Public Threads"),
    ];
    for (denied, code, line) in cases {
        discord.hub.change(|world| world.denied.insert(GENERAL, denied));
        assert_has(&check(&discord, &[], Some(GENERAL)).await, code, &[line]);
    }
    discord.fail("PATCH", Fault::Refuse(200000), 1);
    assert_has(&check(&discord, &[], Some(GENERAL)).await, 1, &["FAIL Editing a board"]);
    assert!(discord.messages(|_| true).is_empty());
}

#[tokio::test]
async fn help_links_to_what_the_host_has_set_and_the_start_logs_the_rest() {
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    discord
        .hub
        .change(|world| world.privacy_policy_url = Some("https://example.org/privacy".into()));
    discord.settings.push(("CONTACT", "https://example.org/contact".into()));
    discord.start_bot().await;
    let help = discord.slash(ANN, "help", json!({})).await.body.to_string();
    for link in ["Privacy policy", "example.org/privacy", "Report a problem", "example.org/contact"]
    {
        assert!(help.contains(link), "{link}");
    }
    assert!(!help.contains("Terms of service"));
    discord.bot().logged("Terms of service: it is missing").await;
    assert!(!discord.bot().log().contains("Privacy policy"));
}
