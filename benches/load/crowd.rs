//! Many games between people, and tapping them at a steady rate.

use std::time::Duration;

use serde_json::Value;

use crate::fake::*;

/// Thirty moves, so that a picture costs what it does on average.
pub const MIDGAME: &str = "e6f6f5f4f3d6c6b6g5e3f7g6h5h6h7c5d3d2g4h4h3g3e7f8e8d8d7g8c2c8";
const CHANNELS: u64 = 500;

pub struct Crowd {
    boards: Vec<u64>,
    next: usize,
    rng: fastrand::Rng,
}

/// SQL for the numbers from `first` to `last`, as the column `n`.
pub fn numbers(first: u64, last: u64) -> String {
    format!(
        "WITH RECURSIVE numbers (n) AS (SELECT CAST({first} AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})"
    )
}

impl Crowd {
    /// Plays game 1 up to `opening`, with Dark to move, and copies its rows and its board for the others.
    pub async fn gather(discord: &FakeDiscord, games: u64, opening: &str) -> Crowd {
        let first = discord.tap_out(&discord.start_game(ANN, BEN).await, opening).await;
        discord.database.until_all_is_shown().await;
        let (each, place) =
            (numbers(2, games), format!("guild_id, channel_id + n % {CHANNELS}, shard_key"));
        let same = "moves, dealt, revision, terms, preferences, helped, has_offers, created_at, moved_at, alarm_at";
        let copy = format!(
            "{each} INSERT INTO games (id, dark_id, light_id, guild_id, channel_id, shard_key, {same})
                 SELECT n, 1000000 + n, 2000000 + n, {place}, {same} FROM numbers, games WHERE id = 1;
             {each} INSERT INTO posts (kind, subject_id, message_id, guild_id, channel_id, shard_key, version, failures)
                 SELECT kind, n, n, {place}, version, 0 FROM numbers, posts WHERE kind = 'game' AND subject_id = 1;
             UPDATE counters SET value = {games} WHERE name = 'games'"
        );
        discord.database.run(&copy).await;
        discord.hub.change(|world| {
            for id in 2..=games {
                let body = first
                    .body
                    .to_string()
                    .replace("[1,", &format!("[{id},"))
                    .replace("<@101>", &format!("<@{}>", 1_000_000 + id));
                let body: Value = serde_json::from_str(&body).unwrap();
                world.messages.insert(
                    id,
                    Message { id, channel: GENERAL + id % CHANNELS, body, ..first.clone() },
                );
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
    let (mut times, mut boards) = (Vec::new(), 0);
    for pending in sent {
        let (kind, time) =
            discord.until("an answer", |world| world.interactions[&pending].answered).await;
        discord.hub.change(|world| world.interactions.remove(&pending));
        times.push(time);
        boards += usize::from(kind == 7);
    }
    (times, boards)
}
