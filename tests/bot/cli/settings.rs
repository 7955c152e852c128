//! `.env` files, as people write and save them.

use std::{fs, process::Stdio};

use tempfile::TempDir;

use crate::fake::*;

/// Runs the bot in a new folder that holds `env_file`, until it logs in. The fake refuses that login,
/// so the bot always ends. Gives the databases that it made, or else what it said.
async fn start(
    env_file: impl AsRef<[u8]>,
    environment: &[(&str, &str)],
) -> Result<Vec<String>, String> {
    let discord = FakeDiscord::listening(Database::sqlite()).await;
    discord.hub.change(|world| world.gateway.refuses_logins = Some(4004));
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(".env"), env_file).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_outflank"));
    command.env_clear().env("DISCORD_API_BASE", &discord.url).envs(environment.iter().copied());
    command.current_dir(&folder).stdin(Stdio::null());
    let output = tokio::task::spawn_blocking(move || command.output().unwrap()).await.unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!said.contains("secret"), "{said}");
    let names =
        fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let databases: Vec<_> = names.filter(|name| name.ends_with(".db")).collect();
    if discord.hub.read(|world| world.gateway.logins) == 1 {
        return Ok(databases);
    }
    assert_eq!(databases, [""; 0], "{said}");
    Err(said)
}

#[tokio::test]
async fn a_token_added_to_the_end_of_the_example_is_used() {
    let example = include_str!("../../../.env.example");
    assert!(start(example, &[]).await.unwrap_err().contains("DISCORD_TOKEN is not set"));
    assert_eq!(
        start(format!("{example}DISCORD_TOKEN={TOKEN}"), &[]).await.unwrap(),
        ["outflank.db"]
    );
}

#[tokio::test]
async fn a_dollar_is_kept_or_names_a_variable_that_is_set() {
    let cases = [
        ("DATABASE_URL='sqlite://cl$ub.db'", "cl$ub.db"),
        (r"DATABASE_URL=sqlite://cl\$ub.db # costs $0", "cl$ub.db"),
        ("DATABASE_URL=sqlite://${CLUB}.db", "chess.db"),
        ("DATABASE_URL=sqlite://$CLUB.db", "chess.db"),
        ("MY_NAME=go\nDATABASE_URL=sqlite://$MY_NAME.db", "go.db"),
        ("FILE=go.db\nDATABASE_URL=\"sqlite://$FILE\"", "go.db"),
        ("DATABASE_URL=\"sqlite://it's  $CLUB.db\"  # Bo's $5", "it's  chess.db"),
        ("MY_NAME=go\nNONE=\nDATABASE_URL=\"sqlite://${MY_NAME}${NONE}.db\"", "go.db"),
    ];
    for (lines, database) in cases {
        let file = format!("DISCORD_TOKEN={TOKEN}\n{lines}\n");
        assert_eq!(start(file, &[("CLUB", "chess")]).await.unwrap(), [database]);
    }
}

#[tokio::test]
async fn a_dollar_that_would_be_dropped_is_refused() {
    for value in [
        "sqlite://cl$ub.db",
        "\"sqlite://cl$ub.db\"",
        "sqlite://cl${ub}.db",
        "sqlite://cl$.db",
        "sqlite://cl$$.db",
        "sqlite://cl${ub.db",
        "sqlite://cl${}.db",
        "sqlite://club.db$",
    ] {
        let said =
            start(format!("DISCORD_TOKEN={TOKEN}\nDATABASE_URL={value}\n"), &[]).await.unwrap_err();
        assert!(
            said.contains("line 2 of .env has a $") && said.contains("single quotes"),
            "{said}"
        );
    }
}

#[tokio::test]
async fn the_environment_wins_and_then_the_first_value() {
    let file = |first: &str| {
        format!("DISCORD_TOKEN={TOKEN}\nDATABASE_URL={first}\nDATABASE_URL=sqlite://second.db")
    };
    assert_eq!(start(file("sqlite://first.db"), &[]).await.unwrap(), ["first.db"]);
    let own = [("DATABASE_URL", "sqlite://own.db")];
    assert_eq!(start(file("sqlite://cl$ub.db"), &own).await.unwrap(), ["own.db"]);
}

#[tokio::test]
async fn a_bad_line_is_reported_by_its_number_and_never_quoted() {
    let bad_lines: [&[u8]; 6] =
        [b"secret", b"A: secret", b"A=Bot secret", b"A=\"secret", b"A=secret\0", b"A=secret\xe9"];
    for line in bad_lines {
        let file = [b"# A comment\r\n\r\nNOTE='two\r\nlines'\r\n", line, b"\r\nB=1\r\n"].concat();
        let said = start(file, &[]).await.unwrap_err();
        assert!(said.contains("line 5 of .env"), "{said}");
    }
}

#[tokio::test]
async fn the_file_is_read_however_it_was_saved() {
    let plain = format!("DISCORD_TOKEN={TOKEN}\r\nDATABASE_URL=sqlite://club.db\r\n");
    let marked = format!("\u{feff}{plain}");
    let files = [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        [b"# caf\xe9\n", plain.as_bytes()].concat(),
        format!("  export DISCORD_TOKEN = \"Bot {TOKEN}\"\t\n\n DATABASE_URL = sqlite://club.db ")
            .into_bytes(),
        format!(
            "DISCORD_TOKEN={TOKEN}  # the bot's\nDATABASE_URL=sqlite://club.db  # the club's\n"
        )
        .into_bytes(),
    ];
    for file in files {
        assert_eq!(start(file, &[]).await.unwrap(), ["club.db"]);
    }
}
