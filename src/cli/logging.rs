//! Sets up the log, and keeps tokens and people's names out of it.

use std::{
    io::{IsTerminal, stderr},
    panic::PanicHookInfo,
};

use anyhow::{Context, Result, bail};
use tracing::Level;
use tracing_subscriber::{
    EnvFilter,
    filter::{LevelFilter, filter_fn},
    fmt,
    prelude::*,
};

use super::settings;

pub fn start() -> Result<()> {
    let mut wanted = settings::text("RUST_LOG").unwrap_or_else(|| "warn,outflank=info".to_owned());
    // A filter that names no level of its own, such as a misspelt one, would silence faults too.
    if !wanted.split(',').any(|part| part.parse::<LevelFilter>().is_ok()) {
        wanted = format!("warn,outflank=info,{wanted}");
    }
    // Other crates log whole requests and frames, tokens included, whatever RUST_LOG asks of them.
    let safe = filter_fn(|event| match event.target() {
        target if target.starts_with("outflank") || target.starts_with("sqlx") => true,
        "serenity::gateway::ws" => false,
        _ => *event.level() <= Level::WARN,
    });
    let lines = fmt::layer().with_writer(stderr);
    let lines = match settings::text("LOG_FORMAT") {
        Some(format) if format.eq_ignore_ascii_case("json") => lines.json().boxed(),
        Some(format) if !format.eq_ignore_ascii_case("text") => {
            bail!("LOG_FORMAT is not valid; it should be text or json")
        }
        _ => lines.with_ansi(stderr().is_terminal()).boxed(),
    };
    tracing_subscriber::registry()
        .with(lines)
        .with(safe)
        .with(EnvFilter::try_new(wanted).context("RUST_LOG is not valid")?)
        .init();
    std::panic::set_hook(Box::new(log_panic));
    Ok(())
}

/// Logs a panic. A message that was formatted at run time is left out, because it can quote
/// anyone's name or id.
fn log_panic(panic: &PanicHookInfo<'_>) {
    let place = panic.location().map(ToString::to_string).unwrap_or_default();
    match panic.payload().downcast_ref::<&str>() {
        Some(fixed_message) => tracing::error!("panicked at {place}: {fixed_message}"),
        None => tracing::error!("panicked at {place}"),
    }
}
