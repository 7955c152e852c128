//! `outflank gtp`: the Go Text Protocol, version 2, as Reversi programs speak it.

mod clock;
mod gogui;

use std::{
    io::{BufRead, Write, stdin, stdout},
    time::{Duration, Instant},
};

use anyhow::{Context, bail, ensure};

use self::clock::{GtpClock, Period};
use crate::{
    engine::{Cancel, Engine, Level, Rung},
    reversi::{Color, Game, Square},
};

/// Controllers know the game by either name.
const GAMES: [&str; 2] = ["Othello", "Reversi"];
const COMMANDS: [&str; 26] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "undo",
    "showboard",
    "final_score",
    "outflank-position",
    "list_games",
    "set_game",
    "time_settings",
    "time_left",
    "reg_genmove",
    "gogui-rules_game_id",
    "gogui-rules_board_size",
    "gogui-rules_board",
    "gogui-rules_legal_moves",
    "gogui-rules_side_to_move",
    "gogui-rules_final_result",
];

#[derive(clap::Args)]
pub struct Args {
    /// Beginner, Easy, Medium, Hard, Expert or Master
    #[arg(long, default_value_t = Level::Master)]
    level: Level,
    /// Play the same moves on every run
    #[arg(long)]
    seed: Option<u64>,
    /// Search in the opening too, instead of playing from the book
    #[arg(long)]
    no_book: bool,
    /// In place of a level, a rung of the ladder, counted from 1
    #[arg(long, conflicts_with = "level")]
    rung: Option<Rung>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut rng = args.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
    let mut player = Player {
        engine: if args.no_book { Engine::without_book() } else { Engine::new() },
        rung: args.rung.unwrap_or(args.level.into()),
        seed: rng.u64(..),
        rng,
        game: Game::default(),
        history: Vec::new(),
        time_settings: None,
        clocks: [None; 2],
    };
    for line in stdin().lock().split(b'\n') {
        let line = line.context("cannot read standard input")?;
        let line = String::from_utf8_lossy(&line);
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace().peekable();
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        if id.is_none() && words.peek().is_none() {
            continue;
        }
        let id = id.unwrap_or_default();
        let command = words.next().unwrap_or_default();
        match player.obey(command, &words.collect::<Vec<_>>()) {
            Ok(reply) => writeln!(stdout(), "={id} {reply}\n")?,
            // A blank line would end the reply early.
            Err(error) => writeln!(stdout(), "?{id} {}\n", error.to_string().replace('\n', " "))?,
        }
        if command == "quit" {
            break;
        }
    }
    Ok(())
}

struct Player {
    engine: Engine,
    rung: Rung,
    /// The seed of the current game. Each new game draws one from `rng`.
    seed: u64,
    rng: fastrand::Rng,
    game: Game,
    /// The game before each move or pass that `undo` can take back.
    history: Vec<Game>,
    /// The clock that each side begins a game with.
    time_settings: Option<GtpClock>,
    clocks: [Option<GtpClock>; 2],
}

impl Player {
    /// Carries out one command, and returns the text of its reply.
    fn obey(&mut self, command: &str, arguments: &[&str]) -> anyhow::Result<String> {
        match (command, arguments) {
            ("protocol_version", []) => return Ok("2".into()),
            ("name", []) => return Ok("Outflank".into()),
            ("version", []) => return Ok(env!("CARGO_PKG_VERSION").into()),
            ("known_command", [name]) => return Ok(COMMANDS.contains(name).to_string()),
            ("list_commands", []) => return Ok(COMMANDS.join("\n")),
            ("genmove", [color]) => return self.generate(color.parse().context("syntax error")?),
            ("reg_genmove", [color]) => {
                return self.choose(color.parse().context("syntax error")?).map(vertex);
            }
            ("list_games", []) => return Ok(GAMES.join("\n")),
            ("showboard", []) => return Ok(self.diagram()),
            ("final_score", []) => return self.result(),
            ("gogui-rules_game_id", []) => return Ok("Othello".into()),
            ("gogui-rules_board_size", []) => return Ok("8".into()),
            ("gogui-rules_board", []) => return Ok(gogui::board(self.game.position())),
            ("gogui-rules_legal_moves", []) => return Ok(gogui::legal_moves(self.game.position())),
            ("gogui-rules_side_to_move", []) => {
                return Ok(gogui::side_to_move(self.game.position()).into());
            }
            ("gogui-rules_final_result", []) => {
                return Ok(gogui::final_result(self.game.position()));
            }
            ("quit", _) => {}
            ("boardsize", [size]) => {
                ensure!(size.parse::<u64>().context("syntax error")? == 8, "unacceptable size");
                self.set_up(Game::default());
            }
            ("clear_board", []) => self.set_up(Game::default()),
            // Reversi has no komi, but controllers made for Go always send one.
            ("komi", [komi]) => drop(komi.parse::<f32>().context("syntax error")?),
            ("play", [color, vertex]) => {
                let square = if vertex.eq_ignore_ascii_case("pass") {
                    None
                } else {
                    Some(vertex.parse().context("syntax error")?)
                };
                self.play(color.parse().context("syntax error")?, square)?;
            }
            ("set_game", [_, ..]) => ensure!(
                GAMES.iter().any(|game| game.eq_ignore_ascii_case(&arguments.join(" "))),
                "unsupported game"
            ),
            ("time_settings", [main, time, moves]) => {
                self.time_settings = GtpClock::new(seconds(main)?, period(time, moves)?);
                self.clocks = [self.time_settings; 2];
            }
            ("time_left", [color, time, moves]) => {
                let color = color.parse::<Color>().context("syntax error")?;
                let left = period(time, moves)?;
                self.clocks[color as usize].get_or_insert(GtpClock::with_only(left)).left = left;
            }
            ("undo", []) => self.game = self.history.pop().context("cannot undo")?,
            ("outflank-position", [_, ..]) => self.set_up(arguments.join(" ").parse()?),
            _ if COMMANDS.contains(&command) => bail!("syntax error"),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    fn set_up(&mut self, game: Game) {
        self.history = (0..game.moves().len()).map(|moves| game.first(moves)).collect();
        self.game = game;
        self.seed = self.rng.u64(..);
        self.engine.forget();
        self.clocks = [self.time_settings; 2];
    }

    /// Plays a move, or a pass if `square` is `None`. The game makes forced passes itself, so a
    /// pass is only checked.
    fn play(&mut self, color: Color, square: Option<Square>) -> anyhow::Result<()> {
        let before = self.game.clone();
        let legal = match square {
            Some(square) => {
                before.position().turn() == Some(color) && self.game.play(square).is_ok()
            }
            None => before.position().moves_of(color).is_empty(),
        };
        ensure!(legal, "illegal move");
        self.history.push(before);
        Ok(())
    }

    fn generate(&mut self, color: Color) -> anyhow::Result<String> {
        let began = Instant::now();
        let square = self.choose(color)?;
        self.play(color, square)?;
        if let Some(clock) = &mut self.clocks[color as usize] {
            clock.charge(began.elapsed());
        }
        Ok(vertex(square))
    }

    /// The engine's move for `color`, or `None` for a pass.
    fn choose(&mut self, color: Color) -> anyhow::Result<Option<Square>> {
        let position = self.game.position();
        if position.moves_of(color).is_empty() {
            return Ok(None);
        }
        ensure!(position.turn() == Some(color), "it is {}'s turn", !color);
        let limit =
            self.clocks[color as usize].map(|clock| clock.allowance(position.empties().len()));
        self.engine.set_time_limit(limit);
        Ok(self.engine.choose_move(position, self.rung, self.seed, &Cancel::default()))
    }

    fn diagram(&self) -> String {
        let mut diagram = String::from("\n  a b c d e f g h");
        for (square, mark) in Square::all().zip(self.game.position().board_text().chars()) {
            if square.column() == 0 {
                diagram += &format!("\n{}", square.row() + 1);
            }
            diagram.extend([' ', mark]);
        }
        diagram
    }

    fn result(&self) -> anyhow::Result<String> {
        let score = self.game.position().score().context("cannot score")?;
        Ok(match score.margin(Color::Dark) {
            0 => "0".into(),
            margin @ 1.. => format!("B+{margin}"),
            margin => format!("W+{}", -margin),
        })
    }
}

fn vertex(square: Option<Square>) -> String {
    square.map_or("pass".into(), |square| square.to_string())
}

/// Reads a length of time. GTP has whole seconds, but some controllers send fractions or negative
/// numbers.
fn seconds(text: &str) -> anyhow::Result<Duration> {
    let seconds =
        text.parse::<f32>().ok().filter(|seconds| seconds.is_finite()).context("syntax error")?;
    Ok(Duration::from_secs_f32(seconds.clamp(0.0, 1e9)))
}

fn period(time: &str, moves: &str) -> anyhow::Result<Period> {
    Ok(Period { time: seconds(time)?, moves: moves.parse().context("syntax error")? })
}
