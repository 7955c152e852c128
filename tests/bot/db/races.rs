//! Two processes change the same rows at once.

use serde_json::json;

use crate::{fake::*, player::own_data::tables_with};

/// Has the away server's process handle what `send` sends in the home server.
fn by_other_process<T>(discord: &FakeDiscord, send: impl FnOnce() -> T) -> T {
    let swap = || {
        discord
            .hub
            .change(|world| world.sessions.iter_mut().for_each(|session| session.shard.0 ^= 1))
    };
    swap();
    let sent = send();
    swap();
    sent
}

/// Begins a game in the channel for this `round`, since one takes only five challenges in a minute.
async fn rated_game(discord: &FakeDiscord, round: u64, dark: Person, light: Person) -> String {
    let dark = dark.at(GENERAL + round);
    discord
        .tap_out(&discord.start_game_with(dark, light, json!({"rated": true})).await, "f5d6")
        .await
        .game_number()
}

#[tokio::test]
async fn no_rating_update_is_lost_whatever_the_order_of_the_players() {
    let (discord, _other) = FakeDiscord::with_two_processes().await;
    let mut games = Vec::new();
    for round in 0..6 {
        games.push([
            rated_game(&discord, round, ANN, BEN).await,
            rated_game(&discord, round, BEN, ANN).await,
        ]);
    }
    let resign = |who, game: &String| discord.send_slash(who, "resign", json!({"game": game}));
    let sent: Vec<_> = games
        .iter()
        .flat_map(|[one, other]| {
            [resign(ANN, one), by_other_process(&discord, || resign(BEN, other))]
        })
        .collect();
    for resignation in sent {
        discord.answer(resignation).await.saying("resigned");
    }
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM ratings WHERE games = 12").await, 2);
}

#[tokio::test]
async fn an_erased_id_is_not_written_back() {
    let (discord, _other) = FakeDiscord::with_two_processes().await;
    for round in 0..6 {
        let leaver = Person::number(777_000_111_222_000 + round);
        let finished = rated_game(&discord, round, leaver, BEN).await;
        discord.slash(BEN, "resign", json!({"game": finished})).await;
        let voided = rated_game(&discord, round, CAT, BEN).await;
        discord.slash(BEN, "resign", json!({"game": voided})).await;
        let live = rated_game(&discord, round, ANN, leaver).await;
        let question = discord.slash(leaver, "privacy delete", json!({})).await;
        let others = by_other_process(&discord, || {
            [
                discord.send_slash(MODERATOR, "admin void", json!({"game": voided})),
                discord.send_slash(ANN, "resign", json!({"game": live})),
            ]
        });
        discord.tap(leaver, &question, "Delete").await.whispering("is deleted");
        for other in others {
            assert!(!discord.answer(other).await.says("went wrong"));
        }
        discord
            .database
            .until("NOT EXISTS (SELECT 1 FROM servers WHERE rerate_at IS NOT NULL)")
            .await;
        assert_eq!(tables_with(&discord.database, &leaver.id.to_string()).await, [""; 0]);
    }
}
