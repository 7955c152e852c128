//! The real binary, as a child process.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    thread,
};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use tokio::sync::watch;

use super::PATIENCE;

/// A running bot. Dropping it kills the process, as `kill -9` does.
pub struct Bot {
    child: Child,
    log: watch::Receiver<String>,
    _folder: TempDir,
}

impl Bot {
    /// Starts `program` in an empty folder, with `settings` as its whole environment.
    pub fn launch<'a>(
        program: &Path,
        settings: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Bot {
        let folder = TempDir::new().unwrap();
        // Ignoring this signal turns a file size limit into failed writes, as on a full disk.
        let mut command = Command::new("/bin/sh");
        command.args(["-c", "trap '' XFSZ; exec \"$0\""]).arg(program);
        let mut child = command
            .env_clear()
            .envs(settings)
            .current_dir(&folder)
            .stdin(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (lines, log) = watch::channel(String::new());
        let stderr = BufReader::new(child.stderr.take().unwrap());
        thread::spawn(move || {
            for line in stderr.lines().map_while(Result::ok) {
                lines.send_modify(|log| *log += &(line + "\n"));
            }
        });
        Bot { child, log, _folder: folder }
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn log(&self) -> String {
        self.log.borrow().clone()
    }

    /// Waits for `text` in the log, and returns the rest of its line.
    pub async fn logged(&mut self, text: &str) -> String {
        let found =
            tokio::time::timeout(PATIENCE, self.log.wait_for(|log| log.contains(text))).await;
        let log = found.ok().and_then(|log| Some(log.ok()?.clone()));
        let log = log.unwrap_or_else(|| panic!("{text:?} is not in {}", self.log()));
        log.split_once(text).unwrap().1.lines().next().unwrap().to_owned()
    }

    /// Kills it as `kill -9` does, and returns the whole of its log.
    pub async fn kill(mut self) -> String {
        self.child.kill().unwrap();
        self.exit().await;
        self.log()
    }

    /// Asks the bot to stop, with SIGTERM.
    pub fn terminate(&self) {
        kill_process(self.pid(), Signal::TERM).unwrap();
    }

    /// Waits for the process to end.
    pub async fn exit(&mut self) -> ExitStatus {
        // The log closes when the process ends, and only that can end this wait.
        let closing = self.log.wait_for(|_| false);
        drop(tokio::time::timeout(PATIENCE, closing).await.expect("the bot should exit"));
        self.child.wait().unwrap()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
