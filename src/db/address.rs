//! Where a database is, and what differs between the two kinds.

use std::{env, io, net::IpAddr, path::PathBuf, time::Duration};

use anyhow::{Context, Result, bail};
use sqlx::{
    AnyConnection, ConnectOptions, Executor, any::AnyConnectOptions, postgres::PgConnectOptions,
    sqlite::SqliteConnectOptions,
};
use tokio::time::timeout;

use super::files;

const EXAMPLES: &str =
    "DATABASE_URL must look like sqlite://outflank.db or postgres://user:password@host/outflank";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Sqlite,
    Postgres,
}

impl Backend {
    /// The SQL that begins a transaction by taking the one write lock, which every process shares.
    /// With a single lock there is no order to get wrong, and both databases behave alike.
    /// PostgreSQL ends the session of a process that freezes while it holds the lock.
    pub fn begin(self) -> &'static str {
        match self {
            Backend::Sqlite => "BEGIN IMMEDIATE",
            Backend::Postgres => {
                "BEGIN; SET LOCAL lock_timeout = '5s'; SET LOCAL idle_in_transaction_session_timeout = '4s';
                 SET LOCAL statement_timeout = '6s'; DO 'BEGIN PERFORM pg_advisory_xact_lock(1971); END'"
            }
        }
    }
}

/// A database's URL and kind. This type has no `Debug`, because the URL can hold a password.
#[derive(Clone)]
pub struct Address {
    pub backend: Backend,
    pub url: String,
}

impl Address {
    pub fn parse(url: &str, may_create: bool) -> Result<Address> {
        sqlx::any::install_default_drivers();
        let (backend, url) = match url.split_once(':') {
            Some(("sqlite", _)) if url.contains("memory") && !url.contains('.') => {
                bail!("DATABASE_URL must name a file, or games would be lost")
            }
            Some(("sqlite", _)) if url.contains("mode=") => (Backend::Sqlite, url.to_owned()),
            Some(("sqlite", _)) => {
                let joiner = if url.contains('?') { '&' } else { '?' };
                let mode = if may_create { "rwc" } else { "rw" };
                (Backend::Sqlite, format!("{url}{joiner}mode={mode}"))
            }
            Some(("postgres" | "postgresql", _)) => {
                (Backend::Postgres, verified_if_remote(url).context(EXAMPLES)?)
            }
            _ => bail!(EXAMPLES),
        };
        // In `sqlite://my club.db` the file's name is where a host goes, and a host can hold no
        // space.
        Ok(Address { backend, url: url.replace(' ', "%20") })
    }

    /// Opens a connection. `limit` applies only to PostgreSQL, since SQLite limits its own wait for
    /// a lock.
    pub async fn connect(&self, limit: Duration) -> sqlx::Result<AnyConnection> {
        // sqlx would log a slow statement, and some statements have people's ids written out.
        let options = self.url.parse::<AnyConnectOptions>()?.disable_statement_logging();
        match self.backend {
            Backend::Sqlite => {
                let mut connection = options.connect().await?;
                // Deleted rows are overwritten, since people can ask to be forgotten.
                connection.execute("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON").await?;
                Ok(connection)
            }
            Backend::Postgres => {
                let silence = |_| io::Error::new(io::ErrorKind::TimedOut, "no answer in time");
                timeout(limit, options.connect()).await.map_err(silence)?
            }
        }
    }

    /// Lets only their owner open SQLite's files. A database that may be created is created that
    /// way.
    pub fn keep_private(&self) {
        if let Some(file) = self.file() {
            if self.url.contains("mode=rwc") {
                files::create_private(&file);
            }
            files::make_private(&file);
        }
    }

    /// Names the database for a message: a file's full path, or a server and a database, with no
    /// password.
    pub fn describe(&self) -> String {
        let described = match self.backend {
            Backend::Sqlite => self.file().map(|file| file.display().to_string()),
            Backend::Postgres => self.url.parse::<PgConnectOptions>().ok().map(|options| {
                let name = options.get_database().unwrap_or(options.get_username());
                format!("{name} on {}:{}", options.get_host(), options.get_port())
            }),
        };
        described.unwrap_or_else(|| "in DATABASE_URL".to_owned())
    }

    /// The full path of a SQLite database.
    pub fn file(&self) -> Option<PathBuf> {
        if self.backend != Backend::Sqlite {
            return None;
        }
        let options = self.url.parse::<SqliteConnectOptions>().ok()?;
        let name = options.get_filename().to_str()?;
        // SQLite reads a name with this prefix as a URI.
        std::path::absolute(name.strip_prefix("file:").unwrap_or(name)).ok()
    }
}

/// Has a server on another machine prove who it is, unless the URL itself gives an `sslmode`.
/// Left alone, sqlx would check no certificate, and fall back to plain text.
fn verified_if_remote(url: &str) -> sqlx::Result<String> {
    let mut url = url.parse::<AnyConnectOptions>()?.database_url;
    let has_mode = url.query_pairs().any(|(name, _)| name == "sslmode" || name == "ssl-mode");
    // sqlx reads this setting too, but does not pass it on.
    let address = url.query_pairs().filter(|(name, _)| name == "hostaddr").last();
    let address = address.map(|(_, value)| value.into()).or(env::var("PGHOSTADDR").ok());
    let address = address.and_then(|address| address.parse().ok());
    if !has_mode && !is_on_this_machine(&PgConnectOptions::from_url(&url)?, address) {
        url.query_pairs_mut().append_pair("sslmode", "verify-full");
    }
    Ok(url.into())
}

/// Whether the server is on this machine. If `address` is given, the connection goes there, and the
/// host is only the name on the certificate.
fn is_on_this_machine(options: &PgConnectOptions, address: Option<IpAddr>) -> bool {
    let host = options.get_host();
    if options.get_socket().is_some() {
        return true;
    }
    match address.or(host.trim_matches(['[', ']']).parse().ok()) {
        Some(address) => address.to_canonical().is_loopback(),
        None => host.starts_with('/') || host.eq_ignore_ascii_case("localhost"),
    }
}

#[cfg(test)]
mod tests {
    use sqlx::postgres::PgSslMode;

    use super::*;

    fn options(url: &str) -> PgConnectOptions {
        Address::parse(url, true).unwrap().url.parse().unwrap()
    }

    fn is_verified(url: &str) -> bool {
        matches!(options(url).get_ssl_mode(), PgSslMode::VerifyFull)
    }

    #[test]
    fn a_server_on_another_machine_is_verified() {
        for url in [
            "postgres://ann:secret@db.example/outflank",
            "postgresql://db/outflank",
            "postgres://192.0.2.7:5433/outflank",
            "postgres://[2001:db8::1]/outflank",
            "postgres://localhost.example/outflank",
            "postgres://127.0.0.1.example/outflank",
            "postgres://localhost/outflank?host=db.example",
            "postgres://localhost/outflank?hostaddr=192.0.2.7",
            "postgres://db.example/outflank?sslrootcert=/etc/ca.pem",
            "postgres://ann:sslmode=disable@db.example/outflank#sslmode=disable",
        ] {
            assert!(is_verified(url), "{url}");
        }
    }

    #[test]
    fn loopback_a_socket_and_a_url_with_its_own_mode_are_left_alone() {
        for url in [
            "postgres://localhost/outflank",
            "postgres://127.0.0.1/outflank",
            "postgres://127.8.0.3/outflank",
            "postgres://[::1]/outflank",
            "postgres://db.example/outflank?hostaddr=127.0.0.1",
            "postgres://%2Frun%2Fpostgresql/outflank",
            "postgres:///outflank?host=/run/postgresql",
            "postgres://db.example/outflank?sslmode=disable",
            "postgres://db.example/outflank?ssl-mode=require",
            "postgres://db.example/outflank?application_name=bot&sslmode=prefer",
        ] {
            assert!(!is_verified(url), "{url}");
        }
    }

    #[test]
    fn verifying_keeps_the_rest_of_the_url() {
        let options = options("postgres://a%40b:p%2Fw@db.example:6432/club?application_name=bot");
        assert_eq!(options.get_username(), "a@b");
        assert_eq!(options.get_port(), 6432);
        assert_eq!(options.get_database(), Some("club"));
        assert_eq!(options.get_application_name(), Some("bot"));
    }
}
