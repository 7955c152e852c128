//! One person asks all that they may of the engine, while others play.

use std::time::{Duration, Instant};

use outflank::reversi::Game;
use serde_json::json;

use crate::{crowd::MIDGAME, fake::*, usage::percentile};

const ROUNDS: u64 = 5;
const TAPS: usize = 100;
const BYSTANDERS_A_ROUND: u64 = 4;

/// Random moves make lopsided endings, which are the slowest to solve.
pub fn random_game(moves: usize, seed: u64) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::default();
    while game.moves().len() < moves
        && let Some(square) = rng.choice(game.position().legal_moves().collect::<Vec<_>>())
    {
        game.play(square).unwrap();
    }
    game.transcript()
}

#[derive(Default)]
struct Waits {
    moves: Vec<Duration>,
    hints: Vec<Duration>,
}

impl Waits {
    /// Times Master's reply from the book, and a hint in the midgame, for someone new.
    async fn measure(&mut self, discord: &FakeDiscord, id: u64) {
        let who = Person::number(id).at(GENERAL + id);
        let opening = discord.slash(who, "play", json!({"level": "Master"})).await;
        let began = Instant::now();
        discord.tap(who, &opening, "f5").await;
        discord.until_it_says(&opening, "Last moves: f5 **").await;
        self.moves.push(began.elapsed());

        // Each hint is for a position of its own, so that none is known from the one before.
        let position = &MIDGAME[..2 * (10 + id as usize % 20)];
        let midgame = discord.slash(who, "play", json!({"position": position})).await;
        let began = Instant::now();
        discord.tap(who, &midgame, "Hint").await.saying("💡 Play");
        self.hints.push(began.elapsed());
    }

    fn print(&self, title: &str) {
        println!("{title}");
        for (name, times) in [("a book move", &self.moves), ("a hint", &self.hints)] {
            let [median, worst] = [50, 100].map(|percent| percentile(times, percent));
            println!("  {name}: {median:.0} ms at the median, {worst:.0} ms at worst");
        }
    }
}

/// Compares other people's waits with and without the greedy person. Each round starts a new bot,
/// so that the reviews of the round before are not still running.
pub async fn greedy() {
    for threads in ["2", "1"] {
        let mut alone = Waits::default();
        let mut beside = Waits::default();
        let mut beside_reviews = 0;
        for round in 0..ROUNDS {
            let mut discord = FakeDiscord::listening(Database::new().await).await;
            discord.settings.push(("ENGINE_THREADS", threads.into()));
            discord.start_bot().await;
            alone.measure(&discord, 1019 - round).await;
            take_the_engine(&discord, round).await;
            for bystander in 0..BYSTANDERS_A_ROUND {
                let reviews = "SELECT COUNT(analyse_at) FROM reviews";
                beside_reviews += usize::from(discord.database.number(reviews).await > 0);
                beside.measure(&discord, 2000 + round * BYSTANDERS_A_ROUND + bystander).await;
            }
        }
        alone.print(&format!("ENGINE_THREADS={threads}, with the engine idle:"));
        beside.print(&format!("Beside {TAPS} taps and two reviews (targets: 500 and 2,000 ms):"));
        println!("  a review was running for {beside_reviews} of {} people", beside.moves.len());
    }
}

/// Starts two reviews, and then taps an analysis board whose endings are slow to solve.
async fn take_the_engine(discord: &FakeDiscord, round: u64) {
    let board = discord.slash(ANN, "explore", json!({"game": random_game(39, round)})).await;
    for seed in [100 + round, 200 + round] {
        discord.slash(ANN, "review", json!({"game": random_game(60, seed)})).await;
    }
    for square in board.move_buttons().into_iter().cycle().take(TAPS) {
        discord.send_tap(ANN, &board, square);
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}
