//! `/find`, and games between two places.

use serde_json::{Value, json};

use crate::{WIPE_OUT, fake::*, game::clocks::age, player::own_data::tables_with};

/// Their ids are long enough not to turn up by chance.
const HERE: Person = Person::number(555_000_111_001);
const THERE: Person = Person::number(555_000_111_002).at(ELSEWHERE);

/// Two players, Dark first, each with their own board.
pub struct Pair(pub [(Person, Message); 2]);

pub async fn pair(discord: &FakeDiscord, first: Person, second: Person, options: Value) -> Pair {
    let search =
        discord.slash(first, "find", options.clone()).await.saying("looking for an opponent");
    let seconds = discord.slash(second, "find", options).await.saying("Game #");
    let mut sides = [(first, discord.until_it_says(&search, "Game #").await), (second, seconds)];
    sides.sort_by_key(|(_, board)| board.to_move().is_none());
    Pair(sides)
}

impl Pair {
    /// Plays from the start, with no passes.
    pub async fn play(&self, discord: &FakeDiscord, transcript: &str) {
        for ((who, board), square) in self.0.iter().cycle().zip(transcript.as_bytes().chunks(2)) {
            let board = discord.until_it_says(board, "Your move").await;
            discord.tap(*who, &board, str::from_utf8(square).unwrap()).await;
        }
        discord.database.until_all_is_shown().await;
    }

    pub async fn tap(&self, discord: &FakeDiscord, side: usize, label: &str) -> Message {
        let (who, board) = &self.0[side];
        discord.tap(*who, &discord.current(board), label).await
    }
}

/// Nothing that was ever shown to one has the other's id, server or channel.
fn assert_kept_apart(discord: &FakeDiscord) {
    let shown: Vec<Message> = discord
        .hub
        .read(|world| world.messages.values().chain(world.deleted.values()).cloned().collect());
    for (reader, other) in [(HERE, THERE), (THERE, HERE)] {
        for message in shown.iter().filter(|message| message.channel == reader.channel) {
            let file =
                message.file.as_ref().map(|file| String::from_utf8_lossy(file)).unwrap_or_default();
            let all = format!("{}{file}", message.body);
            for secret in [other.id, other.channel, guild_of(other.channel).unwrap()] {
                assert!(!all.contains(&secret.to_string()), "{secret} is in {message:?}");
            }
        }
    }
}

#[tokio::test]
async fn strangers_play_a_rated_game_and_learn_only_a_name_and_a_rating() {
    let discord = FakeDiscord::with_bot().await;
    let both = pair(&discord, HERE, THERE, json!({"rated": true, "clock": "1d"})).await;
    let [(dark, board), (light, _)] = &both.0;
    board.clone().saying(&format!("{} · 1500?", light.name()));
    discord
        .slash(*light, "move", json!({"square": "f5"}))
        .await
        .whispering("your opponent is to move");
    both.play(&discord, WIPE_OUT).await;
    assert_eq!(discord.find_text("is over").await.pinged, [light.id]);
    let stats = discord.slash(*dark, "stats", json!({})).await.saying("across servers: **1662?**");
    assert!(!stats.says("Rating: "));
    discord.slash(*dark, "leaderboard", json!({})).await.saying("Nobody here");
    for (side, who) in [*dark, *light].into_iter().enumerate() {
        for command in ["games", "transcript", "replay", "privacy export"] {
            discord.slash(who, command, json!({})).await;
        }
        both.tap(&discord, side, "Review").await;
    }
    discord.slash(CAT, "games", json!({"player": HERE.id})).await.saying("has no games");
    assert_kept_apart(&discord);
}

#[tokio::test]
async fn undos_draws_and_rematches_cross_between_the_two_places() {
    let discord = FakeDiscord::with_bot().await;
    let both = pair(&discord, HERE, THERE, json!({})).await;
    let [(dark, darks), (light, lights)] = &both.0;
    both.play(&discord, "f5d6c3").await;
    both.tap(&discord, 0, "Undo").await.saying("asks for an **undo**");
    let offer = discord.find_text("asks to **undo** c3").await;
    assert_eq!((offer.channel, &offer.pinged[..]), (light.channel, &[light.id][..]));
    discord.tap(*light, &offer, "Accept").await;
    discord.until_it_says(darks, "accepted the undo").await.saying("**d6**");

    both.tap(&discord, 0, "Draw").await;
    discord.until_it_says(lights, "offers a **draw**").await;
    both.tap(&discord, 1, "Accept").await.saying("A draw by agreement");
    discord.until_it_says(darks, "A draw by agreement").await;

    let waiting = both.tap(&discord, 0, "Rematch").await.saying("has asked for a **rematch**");
    let asked = discord.find_text("wants a **rematch**").await;
    let board = discord.tap(*light, &asked, "Accept").await.saying("Series: level");
    assert_eq!(board.to_move(), Some(*light));
    assert_eq!(discord.until_it_says(&waiting, "Game #2").await.channel, dark.channel);
    discord.until_deleted(&asked).await;
    assert_kept_apart(&discord);
}

#[tokio::test]
async fn a_declined_rematch_says_so_and_those_who_want_no_more_are_not_paired() {
    let discord = FakeDiscord::with_bot().await;
    let both = pair(&discord, HERE, THERE, json!({})).await;
    both.play(&discord, WIPE_OUT).await;
    let waiting = both.tap(&discord, 0, "Rematch").await;
    discord.tap(both.0[1].0, &discord.find_text("wants a **rematch**").await, "Decline").await;
    discord.until_it_says(&waiting, "no rematch").await;

    let done = both.tap(&discord, 1, "Never pair us again").await.whispering("won't be paired");
    both.tap(&discord, 1, "Rematch").await.whispering("You asked never");
    both.tap(&discord, 0, "Rematch").await.saying("has asked for");
    assert!(
        !discord.settled(both.0[1].0.channel).await.iter().any(|message| message.says("wants a"))
    );
    for who in [HERE, THERE] {
        discord.slash(who, "find", json!({})).await.saying("looking for an opponent");
    }
    discord.tap(both.0[1].0, &done, "Allow it again").await;
    discord.slash(HERE, "find", json!({})).await.saying("Game #2");
}

#[tokio::test]
async fn a_search_counts_who_waits_survives_a_restart_and_can_be_cancelled_or_run_out() {
    let mut discord = FakeDiscord::with_bot().await;
    let slow = discord
        .slash(BEN.at(ELSEWHERE), "find", json!({"clock": "1d", "rated": true}))
        .await
        .saying("Nobody else");
    let live = discord.slash(ANN, "find", json!({"clock": "blitz"})).await.saying("1 for 1d rated");
    assert_eq!(live.labels(), ["Play 1d rated", "Cancel", "Refresh", "Play the bot"]);
    discord.tap(CAT, &live, "Cancel").await.whispering("someone else's");
    discord.tap(ANN, &live, "Cancel").await.saying("stopped looking");

    let live = discord.slash(CAT, "find", json!({"clock": "5+3"})).await.saying("looking");
    discord.database.until_all_is_shown().await;
    discord.bot = None;
    discord.hub.change(World::expire_tokens);
    discord.database.run("UPDATE searches SET created_at = created_at - 600000, expire_at = expire_at - 600000, due_at = due_at - 600000").await;
    discord.start_bot().await;
    discord.until_it_says(&live, "Nobody was found").await;
    discord.slash(ANN, "find", json!({"clock": "24h", "rated": true})).await.saying("Game #1");
    discord.until_it_says(&slow, "Game #1").await;
    assert_eq!(discord.find_text("you have an opponent").await.pinged, [BEN.id]);
}

#[tokio::test]
async fn a_slow_search_where_only_tokens_reach_needs_dms_and_is_found_by_one() {
    let discord = FakeDiscord::with_bot().await;
    let ann = ANN.at(GROUP);
    let refusal = discord.slash(ann, "find", json!({"clock": "1d"})).await.whispering("by DM");
    let search = discord.tap(ann, &refusal, "Tell me by DM").await.saying("looking");
    discord.database.until_all_is_shown().await;
    discord.hub.change(World::expire_tokens);
    discord.database.run("UPDATE searches SET created_at = created_at - 60000").await;
    discord.slash(BEN, "find", json!({"clock": "1d"})).await.saying("Game #1");
    discord.find(|message| message.channel == ANN.in_dm().channel && message.says("#1")).await;
    discord.tap(ann, &search, "Refresh").await.saying("Game #1");
}

#[tokio::test]
async fn deleting_your_data_ends_your_search_and_leaves_no_trace_of_you() {
    let discord = FakeDiscord::with_bot().await;
    let both = pair(&discord, HERE, THERE, json!({"rated": true})).await;
    both.play(&discord, WIPE_OUT).await;
    for side in 0..2 {
        both.tap(&discord, side, "Never pair us again").await;
    }
    discord.tap(THERE, &discord.slash(THERE, "preferences", json!({})).await, "DMs").await;
    let search = discord.slash(THERE, "find", json!({})).await;
    let export = discord.slash(THERE, "privacy export", json!({})).await;
    let data: Value = serde_json::from_slice(&export.file.unwrap()).unwrap();
    assert_eq!(
        json!([
            data["never_paired_with"],
            data["searches"][0]["status"],
            data["global_rating"]["games"],
            data["dm_channel"]
        ]),
        json!([[HERE.name()], "open", 1, THERE.in_dm().channel.to_string()])
    );

    discord.tap(THERE, &discord.slash(THERE, "privacy delete", json!({})).await, "Delete").await;
    discord.until_deleted(&search).await;
    discord.database.until_all_is_shown().await;
    for trace in [THERE.id, THERE.channel] {
        assert_eq!(tables_with(&discord.database, &trace.to_string()).await, [""; 0]);
    }
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM seats").await, 1);
    discord.slash(CAT, "find", json!({})).await.saying("Nobody else");
    discord.slash(HERE, "games", json!({})).await.saying("against Anonymous");
}

#[tokio::test]
async fn however_searches_race_in_two_processes_each_person_gets_one_game() {
    let (discord, _other) = FakeDiscord::with_two_processes().await;
    let people =
        (0..20).map(|id| Person::number(3000 + id).at([GENERAL, ELSEWHERE][id as usize % 2] + id));
    let sent: Vec<_> = people
        .flat_map(|who| [who, who.in_dm()])
        .map(|who| discord.send_slash(who, "find", json!({})))
        .collect();
    for pending in sent {
        discord.answer(pending).await;
    }
    let count = async |sql| discord.database.number(sql).await;
    assert_eq!(count("SELECT COUNT(*) FROM games").await, 10);
    assert_eq!(count("SELECT COUNT(DISTINCT user_id) FROM seats").await, 20);
    assert_eq!(count("SELECT MAX(waiting) FROM pools").await, 0);
}

#[tokio::test]
async fn between_two_processes_a_tap_costs_two_requests_and_a_flag_falls_once() {
    let (discord, _other) = FakeDiscord::with_two_processes().await;
    let both = pair(&discord, HERE, THERE, json!({"rated": true})).await;
    discord.database.until_all_is_shown().await;
    discord.hub.change(|world| world.requests.clear());
    both.play(&discord, "f5d6c3").await;
    let mut requests = discord.hub.read(|world| world.requests.clone());
    // A live clock has the API probed by the second, however many taps there are.
    requests.remove("GET /users");
    assert_eq!(requests.values().sum::<usize>(), 6);

    age(&discord, 60, "1").await;
    for (who, board) in &both.0 {
        discord.until_it_says(board, "Light ran out of time").await;
        discord.find(|notice| notice.says("is over") && notice.pinged == [who.id]).await;
        assert_eq!(discord.settled(who.channel).await.len(), 2);
    }
    assert_eq!(
        discord.database.number("SELECT COUNT(*) FROM global_ratings WHERE games = 1").await,
        2
    );
}

#[tokio::test]
async fn an_engine_move_is_made_once_for_a_board_in_another_process() {
    let (discord, _other) = FakeDiscord::with_two_processes().await;
    let home = discord.slash(THERE, "play", json!({})).await;
    let own = discord.slash(THERE.in_dm(), "board", json!({"game": "1"})).await;
    discord.tap(THERE, &own, "f5").await;
    for board in [home, own] {
        discord.until_it_says(&board, "Last moves: f5 **").await;
    }
    assert_eq!(discord.database.number("SELECT CAST(LENGTH(moves) AS BIGINT) FROM games").await, 4);
}

#[tokio::test]
async fn a_board_that_is_shown_again_gives_no_time_back() {
    let discord = FakeDiscord::with_bot().await;
    discord.hub.change(|world| world.forces_privacy = true);
    let both = pair(&discord, HERE.at(WITHOUT_BOT), THERE.at(WITHOUT_BOT), json!({})).await;
    both.play(&discord, "f5d6").await;
    age(&discord, 4, "1").await;
    let brought = both.tap(&discord, 0, "Move board down").await;
    discord.database.until_all_is_shown().await;
    let moved = discord.tap(both.0[0].0, &brought, "c3").await;
    assert!(moved.says("⏱️ 6:0") || moved.says("⏱️ 5:"), "{moved:?}");
}

#[tokio::test]
async fn a_game_outlives_one_players_server_which_is_not_tried_again() {
    let discord = FakeDiscord::with_bot().await;
    let both = pair(&discord, HERE, THERE, json!({})).await;
    both.play(&discord, "f5d6").await;
    discord.hub.change(World::expire_tokens);
    discord.database.run("UPDATE messages SET token = NULL").await;
    discord.event("GUILD_DELETE", AWAY, json!({"id": AWAY.to_string()}));
    discord.database.until("EXISTS (SELECT 1 FROM seats WHERE tokens_only = 1)").await;
    discord.slash(THERE.in_dm(), "board", json!({})).await.saying("Last moves: f5 **d6**");
    discord.slash(HERE, "resign", json!({})).await.saying("resigned");
    let left = discord.settled(THERE.channel).await;
    assert!(left.len() == 1 && !left[0].says("resigned"), "{left:?}");
}

#[tokio::test]
async fn a_slow_search_that_could_no_longer_be_told_is_not_paired() {
    let discord = FakeDiscord::with_bot().await;
    let refusal = discord.slash(ANN.at(GROUP), "find", json!({"clock": "1d"})).await;
    discord.tap(ANN, &refusal, "Tell me by DM").await;
    discord.tap(ANN, &discord.find_text("I'll send you").await, "Stop DMs").await;
    discord.slash(BEN, "find", json!({"clock": "1d"})).await.saying("Nobody else");
}
