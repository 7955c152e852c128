//! What a database's error means for its host.

use std::io::ErrorKind;

use super::address::Backend;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Locked,
    Damaged,
    /// The disk is full, or failing.
    Disk,
    /// The connection has ended, or gone silent.
    Disconnected,
    /// The server is a standby, or has been told to take no writes.
    ReadOnly,
    /// The server offers no encryption, or no certificate that can be trusted.
    Unverified,
    Other,
}

impl Trouble {
    pub fn of(error: &sqlx::Error) -> Trouble {
        let code = match error {
            sqlx::Error::Database(error) => error.code().unwrap_or_default(),
            sqlx::Error::Tls(_) => return Trouble::Unverified,
            // This is how rustls reports a certificate that it refuses.
            sqlx::Error::Io(error) if error.kind() == ErrorKind::InvalidData => {
                return Trouble::Unverified;
            }
            sqlx::Error::Io(_) | sqlx::Error::Protocol(_) | sqlx::Error::WorkerCrashed => {
                return Trouble::Disconnected;
            }
            _ => return Trouble::Other,
        };
        // PostgreSQL's codes have five characters. SQLite's are numbers, with the kind in the low
        // byte.
        let sqlite =
            if code.len() < 5 { code.parse::<u32>().ok().map(|code| code & 0xff) } else { None };
        match (&*code, sqlite) {
            ("55P03", _) | (_, Some(5)) => Trouble::Locked,
            ("XX001" | "XX002", _) | (_, Some(11 | 26)) => Trouble::Damaged,
            ("53100" | "58030", _) | (_, Some(10 | 13)) => Trouble::Disk,
            // PostgreSQL sends one of these as it ends a session.
            ("57P01" | "57P02" | "57P03" | "57P04" | "57P05" | "25P03", _) => Trouble::Disconnected,
            ("25006", _) => Trouble::ReadOnly,
            _ => Trouble::Other,
        }
    }

    pub fn advice(self, backend: Backend) -> &'static str {
        match (self, backend) {
            (Trouble::Locked, _) => "another program is keeping it locked",
            (Trouble::Damaged, _) => "it is damaged, or is not a database; restore a backup",
            (Trouble::Disk, _) => "its disk is full or failing; make room, and start again",
            (Trouble::ReadOnly, _) => {
                "it takes no writes; point DATABASE_URL at the primary server"
            }
            (Trouble::Unverified, _) => {
                "the server did not prove who it is; add sslrootcert=/path/to/ca.pem to DATABASE_URL if it has a \
                 certificate of its own, or sslmode=disable if the network between is private"
            }
            (Trouble::Disconnected | Trouble::Other, Backend::Sqlite) => {
                "set DATABASE_URL to a SQLite file in a folder that exists and that this user can write"
            }
            (Trouble::Disconnected | Trouble::Other, Backend::Postgres) => {
                "check that PostgreSQL is running, and that the user in DATABASE_URL may create tables"
            }
        }
    }
}
