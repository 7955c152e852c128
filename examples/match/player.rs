//! One side of a match. Passes are never sent, since some engines refuse them.

use std::{
    fmt,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow, ensure};
use outflank::reversi::{Color, Game, Turn};

pub struct Player {
    name: String,
    mind: Mind,
    thinking_times: Vec<Duration>,
}

enum Mind {
    Random(fastrand::Rng),
    Engine(Engine),
}

impl Player {
    pub fn start(command: &str, seed: u64) -> anyhow::Result<Player> {
        let mind = match command {
            "random" => Mind::Random(fastrand::Rng::with_seed(seed)),
            _ => Mind::Engine(
                Engine::start(command).with_context(|| format!("cannot start `{command}`"))?,
            ),
        };
        Ok(Player { name: command.into(), mind, thinking_times: Vec::new() })
    }

    pub fn set_up(&mut self, game: &Game) -> anyhow::Result<()> {
        self.send("boardsize 8")?;
        self.send("clear_board")?;
        game.turns().try_for_each(|turn| self.tell(turn))
    }

    pub fn tell(&mut self, turn: Turn) -> anyhow::Result<()> {
        self.send(&format!("play {} {}", gtp_name(turn.color), turn.square)).map(drop)
    }

    pub fn take_turn(&mut self, game: &mut Game, color: Color) -> anyhow::Result<Turn> {
        let start = Instant::now();
        let square = if let Mind::Random(rng) = &mut self.mind {
            rng.choice(game.position().legal_moves().collect::<Vec<_>>()).context("no move")?
        } else {
            let reply = self.send(&format!("genmove {}", gtp_name(color)))?;
            reply.parse().with_context(|| format!("`{}` played {reply}", self.name))?
        };
        self.thinking_times.push(start.elapsed());
        game.play(square).map_err(|why| anyhow!("`{}` played {square}, which {why}", self.name))
    }

    fn send(&mut self, command: &str) -> anyhow::Result<String> {
        let Mind::Engine(engine) = &mut self.mind else { return Ok(String::new()) };
        engine.ask(command).with_context(|| format!("`{}` failed at `{command}`", self.name))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let times = &self.thinking_times;
        let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
        let longest = times.iter().max().copied().unwrap_or_default();
        write!(f, "{}: {mean:.1?} a move, {longest:.1?} at most", self.name)
    }
}

fn gtp_name(color: Color) -> &'static str {
    match color {
        Color::Dark => "black",
        Color::Light => "white",
    }
}

struct Engine {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Engine {
    fn start(command: &str) -> anyhow::Result<Engine> {
        let mut words = command.split_whitespace();
        let mut process = Command::new(words.next().context("the command is empty")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let input = process.stdin.take().context("no input pipe")?;
        let output = BufReader::new(process.stdout.take().context("no output pipe")?);
        Ok(Engine { process, input, output })
    }

    fn ask(&mut self, command: &str) -> anyhow::Result<String> {
        self.input.write_all(format!("{command}\n").as_bytes())?;
        let mut reply = String::new();
        // A reply ends at the first blank line after some text.
        loop {
            let mut line = String::new();
            ensure!(self.output.read_line(&mut line)? > 0, "it has exited");
            match line.trim() {
                "" if !reply.is_empty() => break,
                text => reply += text,
            }
        }
        Ok(reply.strip_prefix('=').with_context(|| format!("it said {reply}"))?.trim().into())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // These calls fail only if the engine has already gone.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
