//! Nobody loses on a turn that they were never shown.

use serde_json::json;

use crate::{
    fake::*,
    game::clocks::age,
    matchmaking::strangers::{Pair, pair},
};

/// Dark moves after Light's token has expired, so Light's board still says that it is waiting.
async fn with_light_left_waiting(discord: &FakeDiscord) -> Pair {
    let terms = json!({"clock": "rapid", "rated": true});
    let both = pair(discord, ANN.at(GROUP), BEN.at(WITHOUT_BOT), terms).await;
    both.play(discord, "f5d6").await;
    discord.hub.change(World::expire_tokens);
    both.tap(discord, 0, "c3").await;
    discord.database.until_all_is_shown().await;
    discord.current(&both.0[1].1).saying("Waiting for").saying("tap **Refresh**");
    both
}

#[tokio::test]
async fn a_turn_that_was_never_shown_ends_the_game_with_no_result() {
    let discord = FakeDiscord::with_bot().await;
    let both = with_light_left_waiting(&discord).await;
    age(&discord, 16, "1").await;
    discord.until_it_says(&both.0[0].1, "no way to show Light").await.saying("No result");
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM global_ratings").await, 0);
    both.tap(&discord, 1, "Refresh").await.saying("No result");
}

#[tokio::test]
async fn a_turn_begins_when_it_is_first_shown_on_any_board_and_can_then_be_lost() {
    for is_refreshed in [true, false] {
        let discord = FakeDiscord::with_bot().await;
        let both = with_light_left_waiting(&discord).await;
        age(&discord, 10, "1").await;
        let shown = if is_refreshed {
            both.tap(&discord, 1, "Refresh").await
        } else {
            discord.slash(both.0[1].0.in_dm(), "board", json!({"game": "1"})).await
        };
        shown.saying("Your move");
        discord.database.until_all_is_shown().await;
        let began = discord.database.number("SELECT moved_at FROM games").await;
        assert!(discord.hub.read(World::now) - began < 5 * 60_000);
        age(&discord, 16, "1").await;
        discord.until_it_says(&both.0[0].1, "Light ran out of time").await;
    }
}

#[tokio::test]
async fn a_slow_game_in_a_group_is_not_lost_to_a_move_that_was_made_elsewhere() {
    let discord = FakeDiscord::with_bot().await;
    let board = discord.start_game(ANN.at(GROUP), BEN.at(GROUP)).await;
    let board = discord.tap_out(&board, "f5d6").await;
    discord.database.until_all_is_shown().await;
    discord.hub.change(World::expire_tokens);
    let own = discord.slash(ANN.in_dm(), "move", json!({"square": "c3", "game": "1"})).await;
    discord.database.until_all_is_shown().await;
    assert_eq!(discord.current(&board).to_move().map(|who| who.id), Some(ANN.id));
    age(&discord, 4 * 24 * 60, "1").await;
    discord.until_it_says(&own, "no way to show Light").await;
}

#[tokio::test]
async fn removing_the_bot_is_no_way_out_of_a_rated_loss() {
    for (rated, result) in [(true, "ran out of time"), (false, "No result")] {
        let discord = FakeDiscord::with_bot().await;
        let both = pair(&discord, ANN, BEN.at(ELSEWHERE), json!({"rated": rated})).await;
        both.play(&discord, "f5d6").await;
        let server = guild_of(both.0[1].0.channel).unwrap();
        discord.event("GUILD_DELETE", server, json!({"id": server.to_string()}));
        discord.database.until("EXISTS (SELECT 1 FROM seats WHERE tokens_only = 1)").await;
        discord.hub.change(World::expire_tokens);
        both.tap(&discord, 0, "c3").await;
        discord.database.until_all_is_shown().await;
        age(&discord, 11, "1").await;
        discord.until_it_says(&both.0[0].1, result).await;
    }
}

#[tokio::test]
async fn a_turn_whose_board_was_lost_to_a_crash_begins_when_it_shows_and_is_then_reminded() {
    // The bot cannot tell whether an edit that was never confirmed has landed.
    for applied in [false, true] {
        let mut discord = FakeDiscord::with_bot().await;
        let board = discord.start_game(ANN, BEN).await;
        discord.database.until_all_is_shown().await;
        discord.fail("callback", Fault::Hang { applied }, 1);
        discord.send_tap(ANN, &board, "f5");
        discord.until_faults_are_hit().await;
        discord.bot = None;
        age(&discord, 10, "1").await;
        let restarted_at = discord.hub.read(World::now);
        discord.start_bot().await;

        discord.database.until_all_is_shown().await;
        assert_eq!(discord.current(&board).to_move(), Some(BEN));
        let began = discord.database.number("SELECT moved_at FROM games").await;
        assert!(began >= restarted_at, "the turn began {} ms too early", restarted_at - began);
        age(&discord, 20, "1").await;
        discord.find(|message| message.pinged == [BEN.id] && message.says("your move")).await;
    }
}
