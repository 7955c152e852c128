//! Sets up many games between people, and taps them at a steady rate.

use std::time::Duration;

use serde_json::Value;

use crate::{fake::*, rows::copy_row};

/// A game after thirty moves, when its picture costs what pictures do on average.
pub const MIDGAME: &str = "e6f6f5f4f3d6c6b6g5e3f7g6h5h6h7c5d3d2g4h4h3g3e7f8e8d8d7g8c2c8";
const CHANNELS: u64 = 500;
// The players of game `n` have these ids plus `n`.
const DARK_IDS: u64 = 1_000_000;
const LIGHT_IDS: u64 = 2_000_000;

/// Many live games, which are tapped in turn.
pub struct Crowd {
    /// The id of each game's message.
    boards: Vec<u64>,
    next: usize,
    rng: fastrand::Rng,
}

impl Crowd {
    /// Plays game 1 up to `opening`, with Dark to move, and copies it to make the other games.
    pub async fn gather(discord: &FakeDiscord, games: u64, opening: &str) -> Crowd {
        let first = discord.tap_out(&discord.start_game(ANN, BEN).await, opening).await;
        copy_rows(&discord.database, games).await;
        discord.hub.change(|world| {
            for game in 2..=games {
                world.messages.insert(game, copy_board(&first, game));
            }
        });
        Crowd {
            boards: (2..=games).chain([first.id]).collect(),
            next: 0,
            rng: fastrand::Rng::with_seed(1),
        }
    }

    /// Taps a random move in the next game that is not over.
    pub fn tap(&mut self, discord: &FakeDiscord) -> Pending {
        loop {
            self.next = (self.next + 1) % self.boards.len();
            let board = discord.hub.read(|world| world.messages[&self.boards[self.next]].clone());
            if let Some((who, square)) = board.to_move().zip(self.rng.choice(board.move_buttons()))
            {
                return discord.send_tap(who, &board, square);
            }
        }
    }
}

/// Copies the rows of game 1, its players and its board, until there are so many games.
async fn copy_rows(database: &Database, games: u64) {
    for ids in [DARK_IDS, LIGHT_IDS] {
        copy_row(database, "players", "id = 101", ids + 2..=ids + games, &[("id", "n")]).await;
    }
    let dark = format!("{DARK_IDS} + n");
    let light = format!("{LIGHT_IDS} + n");
    let channel = format!("channel_id + n % {CHANNELS}");
    let game = [("id", "n"), ("dark_id", &dark), ("light_id", &light), ("channel_id", &channel)];
    copy_row(database, "games", "id = 1", 2..=games, &game).await;

    // The first release, which can be the baseline, kept its boards in another table.
    if database.tables().await.contains(&"posts".to_owned()) {
        database.until("NOT EXISTS (SELECT 1 FROM posts WHERE show_at IS NOT NULL)").await;
        let board = [("subject_id", "n"), ("message_id", "n"), ("channel_id", &channel)];
        copy_row(database, "posts", "kind = 'game'", 2..=games, &board).await;
    } else {
        database.until_all_is_shown().await;
        let board =
            [("id", "n + 10"), ("game_id", "n"), ("discord_id", "n"), ("channel_id", &channel)];
        copy_row(database, "messages", "kind = 'board'", 2..=games, &board).await;
    }
    let counters = format!(
        "UPDATE counters SET value = {games} + CASE name WHEN 'games' THEN 0 ELSE 10 END
         WHERE name IN ('games', 'messages')"
    );
    database.run(&counters).await;
}

/// Makes the board of game 1 into another game's, by changing its buttons and its player to move.
fn copy_board(first: &Message, game: u64) -> Message {
    let body = first
        .body
        .to_string()
        .replace("[1,", &format!("[{game},"))
        .replace("<@101>", &format!("<@{}>", DARK_IDS + game));
    let body: Value = serde_json::from_str(&body).unwrap();
    Message { id: game, channel: GENERAL + game % CHANNELS, body, ..first.clone() }
}

/// Sends `count` interactions on schedule, however slowly they are answered. Returns how long each
/// first answer took, and how many of those answers were the new board.
pub async fn steadily(
    discord: &FakeDiscord,
    a_second: u32,
    count: usize,
    mut send: impl FnMut() -> Pending,
) -> (Vec<Duration>, usize) {
    let mut schedule = tokio::time::interval(Duration::from_secs(1) / a_second);
    let mut sent = Vec::new();
    for _ in 0..count {
        schedule.tick().await;
        sent.push(send());
    }
    let mut times = Vec::new();
    let mut boards = 0;
    for &pending in &sent {
        let (kind, time) =
            discord.until("an answer", |world| world.interactions[&pending].answered).await;

        times.push(time);
        // An answer of this type updates the message that was tapped.
        if kind == 7 {
            boards += 1;
        }
    }
    // Forgetting an interaction any sooner would make the fake refuse its answer.
    discord.hub.change(|world| {
        for pending in &sent {
            world.interactions.remove(pending);
        }
    });
    (times, boards)
}
