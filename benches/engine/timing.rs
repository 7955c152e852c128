//! Times whole commands by the processor time they use, which other work disturbs least.

use std::{
    io::{Seek, Write},
    process::{Command, Stdio},
};

use anyhow::{Context, ensure};

pub struct Run {
    pub output: String,
    /// User and system time together.
    pub seconds: f64,
}

/// The shell command that runs our own binary.
pub fn outflank(arguments: &str) -> String {
    format!("'{}' {arguments}", env!("CARGO_BIN_EXE_outflank"))
}

pub fn run(command: &str, input: &str) -> anyhow::Result<Run> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let script = format!("({command}) && times");
    let done =
        Command::new("sh").args(["-c", &script]).stdin(stdin).stderr(Stdio::inherit()).output()?;
    ensure!(done.status.success(), "`{command}` failed");

    // `times` adds a line for the shell, then one such as `0m1.5s 0m0.1s` for its children.
    let text = String::from_utf8_lossy(&done.stdout);
    let mut parts = text.trim_end().rsplitn(3, '\n');
    let children = parts.next().unwrap_or_default().split_whitespace();
    let seconds = children.map(seconds).sum::<Option<f64>>().context("cannot read the times")?;
    Ok(Run { output: parts.nth(1).unwrap_or_default().into(), seconds })
}

fn seconds(time: &str) -> Option<f64> {
    let (minutes, seconds) = time.strip_suffix('s')?.split_once('m')?;
    Some(60.0 * minutes.parse::<f64>().ok()? + seconds.parse::<f64>().ok()?)
}

/// Compares the two times. The peer's start-up, such as loading weights, is not counted, but
/// Outflank's is.
pub fn print_ratio(ours: f64, theirs: f64, start_up: f64) {
    let theirs = theirs - start_up;
    println!("peer: {theirs:.2} s, after {start_up:.2} s of start-up");
    println!("outflank takes {:.2} of the peer's time", ours / theirs);
}
