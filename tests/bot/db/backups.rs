//! The database's files, and backups that go wrong.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::{cli::hosting::outflank, fake::*};

async fn on_sqlite() -> FakeDiscord {
    let mut discord = FakeDiscord::listening(Database::sqlite()).await;
    discord.start_bot().await;
    discord.start_game(ANN, BEN).await;
    discord
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn modes_in(folder: &Path) -> Vec<u32> {
    let mode = |file| fs::metadata(file).unwrap().permissions().mode() & 0o777;
    files_in(folder).into_iter().map(mode).collect()
}

/// Starts a backup after the shell has run `preparation`.
fn start_backup(database: &Database, file: &Path, preparation: &str) -> Child {
    Command::new("/bin/sh")
        .args(["-c", &format!("{preparation}; exec \"$0\" backup \"$1\"")])
        .arg(env!("CARGO_BIN_EXE_outflank"))
        .arg(file)
        .current_dir(&database.folder)
        .env("DATABASE_URL", &database.url)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

async fn add_ballast(database: &Database, megabytes: u64) {
    let rows = numbers(1, megabytes);
    database
        .run(&format!("CREATE TABLE ballast AS {rows} SELECT zeroblob(1048576) FROM numbers"))
        .await;
}

#[tokio::test]
async fn the_database_its_log_and_its_backups_are_for_their_owner_alone() {
    let mut discord = on_sqlite().await;
    let folder = discord.database.folder.path().to_owned();
    let mut backup = start_backup(&discord.database, &folder.join("monday.db"), "umask 0");
    assert!(backup.wait().unwrap().success());
    assert_eq!(modes_in(&folder), [0o600; 4]);

    // As an earlier release would have left them after a crash.
    discord.bot = None;
    fs::remove_file(folder.join("monday.db")).unwrap();
    for file in files_in(&folder) {
        fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap();
    }
    discord.start_bot().await;
    assert_eq!(modes_in(&folder), [0o600; 3]);
}

#[tokio::test]
async fn a_backup_that_fills_the_disk_leaves_nothing_and_can_be_repeated() {
    let discord = on_sqlite().await;
    add_ballast(&discord.database, 4).await;
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("monday.db");
    let mut backup = start_backup(&discord.database, &file, "trap '' XFSZ; ulimit -f 1000");
    assert_eq!(backup.wait().unwrap().code(), Some(1));
    assert_eq!(files_in(folder.path()), [] as [PathBuf; 0]);

    outflank(&discord.database, &["backup", file.to_str().unwrap()]).unwrap();
    assert_eq!(files_in(folder.path()), [file]);
}

#[tokio::test]
async fn an_interrupted_backup_never_has_its_final_name() {
    let mut discord = on_sqlite().await;
    discord.bot = None;
    add_ballast(&discord.database, 60).await;
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("monday.db");
        let mut backup = start_backup(&discord.database, &file, "true");
        while files_in(folder.path()).is_empty() {
            assert!(backup.try_wait().unwrap().is_none(), "it ended before it wrote anything");
        }
        kill_process(Pid::from_child(&backup), signal).unwrap();
        assert!(!backup.wait().unwrap().success());
        assert!(!file.exists());
        assert_eq!(files_in(folder.path()).is_empty(), signal != Signal::KILL);
    }
}
