//! `outflank check`: tells a host whether their set-up works.

use anyhow::{Result, ensure};

use super::{logging, settings};
use crate::{
    club::ChannelId,
    db::{self, Readiness},
    discord::{self, Finding, Severity},
};

#[derive(clap::Args)]
pub struct Args {
    /// Also check the bot's permissions in this channel, and post, edit and delete a board there
    #[arg(long, value_name = "ID", value_parser = clap::value_parser!(i64).range(1..))]
    channel: Option<i64>,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> Result<()> {
    println!(
        "Outflank {} on {} {}",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS,
        std::env::consts::ARCH
    );
    let mut failures = 0;
    let mut report = |finding: Finding| {
        failures += usize::from(finding.severity == Severity::Failure);
        println!("{finding}");
    };
    check_all(args.channel.map(ChannelId), &mut report).await?;
    ensure!(failures == 0, "mend what is marked FAIL, and run this again");
    println!("Nothing was found that would stop play.");
    Ok(())
}

async fn check_all(channel: Option<ChannelId>, report: &mut impl FnMut(Finding)) -> Result<()> {
    let failure = |subject, error: anyhow::Error| Finding::failure(subject, format!("{error:#}"));
    // Without the file, even the database's address is unknown.
    if let Err(error) = settings::load_file() {
        report(failure("Settings", error));
        return Ok(());
    }
    // Logging is started because only the log gives the cause of a network error.
    let config = match logging::start().and_then(|()| settings::config()) {
        Ok(config) => {
            report(Finding::fine("Settings", "they can all be read"));
            Some(config)
        }
        Err(error) => {
            report(failure("Settings", error));
            None
        }
    };
    report(match db::inspect(&settings::database_url()).await {
        Ok((name, readiness)) => database(&name, readiness),
        Err(error) => failure("Database", error),
    });
    match config {
        Some(config) => discord::check(&config, channel, report).await,
        None => Ok(()),
    }
}

fn database(name: &str, readiness: Readiness) -> Finding {
    let state = match readiness {
        Readiness::New => "will be set up at the first start",
        Readiness::Outdated => "will be upgraded at the next start, so take a backup first",
        Readiness::Current => "takes reads and writes",
    };
    Finding::fine("Database", format!("{name} {state}"))
}
