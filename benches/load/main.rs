//! Drives the release binary through the fake Discord. It reads `/proc`, so it needs Linux.

mod backlog;
mod crowd;
#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../../tests/bot/fake/mod.rs"]
mod fake;
mod greedy;
mod history;
mod live_games;
mod rows;
mod strangers;
mod studying;
mod together;
mod tournaments;
mod upgrades;
mod usage;

use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, ValueEnum)]
enum Scenario {
    /// 10,000 live games at 300 and 500 taps a second
    Taps,
    /// 1,000 games at 120 taps a second, beside 20 Master games
    Masters,
    /// 1,000,000 finished games stored, against 100,000
    Archive,
    /// Memory over 200,000 taps
    Soak,
    /// /admin void among 120,000 rated games
    Void,
    /// Migrating each earlier release's database of 1,000,000 games
    Upgrade,
    /// /find with 10,000 people waiting, against 1,000
    Pairing,
    /// Games between two servers, in one process and in two
    TwoBoards,
    /// Pairing the rounds of a tournament of 64, against one of 8
    Rounds,
    /// Opening a league of 20, beside other games
    League,
    /// 1,000 people voting within ten seconds, against 100
    Votes,
    /// The day's puzzle falling due on 2,500 servers, beside games
    Posts,
    /// 3,000 taps while the database takes no writes
    Backlog,
    /// Moves and hints beside someone's hundred taps on an analysis board and two hard reviews
    Greedy,
    /// Adding 130,000 games to the archive, and looking positions up in it
    Collections,
    /// Insights for someone with 100,000 games, against 50
    Insights,
    /// Taps in /train, against moves in games
    Drills,
}

#[derive(Parser)]
struct Args {
    /// Which to run; all of them take about half an hour
    scenarios: Vec<Scenario>,
    /// Another release's binary, for `taps` to compare with
    #[arg(long)]
    baseline: Option<std::path::PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let Args { scenarios: chosen, baseline, .. } = Args::parse();
    let scenarios = if chosen.is_empty() { Scenario::value_variants() } else { &chosen };
    for scenario in scenarios {
        match scenario {
            Scenario::Taps => live_games::taps(baseline.as_deref()).await,
            Scenario::Masters => live_games::masters().await,
            Scenario::Archive => history::archive().await,
            Scenario::Soak => live_games::soak().await,
            Scenario::Void => history::void().await,
            Scenario::Pairing => strangers::pairing().await,
            Scenario::TwoBoards => strangers::two_boards().await,
            Scenario::Rounds => tournaments::rounds().await,
            Scenario::League => tournaments::league().await,
            Scenario::Votes => together::votes().await,
            Scenario::Posts => together::posts().await,
            Scenario::Backlog => backlog::backlog().await,
            Scenario::Greedy => greedy::greedy().await,
            Scenario::Collections => studying::collections().await,
            Scenario::Insights => studying::insights().await,
            Scenario::Drills => studying::drills().await,
            Scenario::Upgrade => upgrades::upgrade().await,
        }
    }
}
