//! Drives the release binary through the fake Discord. It reads `/proc`, so it needs Linux.

mod crowd;
#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../../tests/bot/fake/mod.rs"]
mod fake;
mod scenarios;
mod usage;

use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, ValueEnum)]
enum Scenario {
    /// 10,000 live games at 300 taps a second
    Taps,
    /// 1,000 games at 120 taps a second, beside 20 Master games
    Masters,
    /// 1,000,000 finished games stored, against 100,000
    Archive,
    /// Memory over 200,000 taps
    Soak,
}

#[derive(Parser)]
struct Args {
    /// Which to run; all of them take about a quarter of an hour
    scenarios: Vec<Scenario>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let chosen = Args::parse().scenarios;
    for scenario in if chosen.is_empty() { Scenario::value_variants() } else { &chosen } {
        match scenario {
            Scenario::Taps => scenarios::taps().await,
            Scenario::Masters => scenarios::masters().await,
            Scenario::Archive => scenarios::archive().await,
            Scenario::Soak => scenarios::soak().await,
        }
    }
}
