//! Keeping SQLite's files from the machine's other users. They hold names, ids and tokens.

use std::path::Path;

/// Makes an empty file that only its owner can read, unless the file exists. SQLite gives its log
/// the permissions of the database.
#[cfg(unix)]
pub fn create_private(file: &Path) {
    use std::os::unix::fs::OpenOptionsExt;

    // An existing file is never opened, because closing it would drop SQLite's locks on it. Any
    // other fault is SQLite's to report.
    drop(std::fs::OpenOptions::new().write(true).create_new(true).mode(0o600).open(file));
}

/// Takes away everyone else's access to a database and its logs.
#[cfg(unix)]
pub fn make_private(database: &Path) {
    use std::{fs, os::unix::fs::PermissionsExt};

    // The logs lie beside the file that a link points to.
    let Ok(database) = database.canonicalize() else { return };
    for suffix in ["", "-wal", "-shm", "-journal"] {
        let mut file = database.clone().into_os_string();
        file.push(suffix);
        let Some(metadata) = fs::metadata(&file).ok().filter(fs::Metadata::is_file) else {
            continue;
        };
        let mode = metadata.permissions().mode();
        if mode & 0o077 != 0
            && let Err(error) = fs::set_permissions(&file, fs::Permissions::from_mode(mode & 0o600))
        {
            tracing::warn!(
                "other users can open {}; make this user its owner: {error}",
                file.display()
            );
        }
    }
}

/// On other systems a file has the permissions of its folder.
#[cfg(not(unix))]
pub fn create_private(_: &Path) {}

#[cfg(not(unix))]
pub fn make_private(_: &Path) {}
