//! Making, answering and limiting challenges.

use serde_json::json;

use crate::fake::*;

#[tokio::test]
async fn a_challenge_notifies_its_opponent_and_only_they_can_accept() {
    let discord = FakeDiscord::with_bot().await;
    let challenge =
        discord.slash(ANN, "challenge", json!({"opponent": BEN.id, "color": "Light"})).await;
    assert_eq!(challenge.pinged, [BEN.id]);
    discord.tap(ANN, &challenge, "Accept").await.whispering("your own challenge");
    discord.tap(CAT, &challenge, "Accept").await.whispering("not yours");
    discord.tap(CAT, &challenge, "Decline").await.whispering("not yours");
    assert_eq!(discord.tap(BEN, &challenge, "Accept").await.to_move(), Some(BEN));
    discord.tap(BEN, &challenge, "Accept").await.whispering("already been accepted");
}

#[tokio::test]
async fn an_open_challenge_goes_to_whoever_is_first() {
    let discord = FakeDiscord::with_bot().await;
    let challenge = discord.slash(ANN, "challenge", json!({})).await;
    assert!(challenge.pinged.is_empty());
    let taps = [BEN, CAT].map(|who| discord.send_tap(who, &challenge, "Accept"));
    assert_ne!(discord.answer(taps[0]).await.private, discord.answer(taps[1]).await.private);
    assert_eq!(discord.database.number("SELECT COUNT(*) FROM games").await, 1);
}

#[tokio::test]
async fn a_challenge_can_be_declined_withdrawn_replaced_or_left_to_expire() {
    let discord = FakeDiscord::with_bot().await;
    let challenge = || discord.slash(ANN, "challenge", json!({"opponent": BEN.id}));
    discord.tap(BEN, &challenge().await, "Decline").await.saying("declined");
    discord.tap(ANN, &challenge().await, "Withdraw").await.saying("withdrew");
    let replaced = challenge().await;
    let last = challenge().await;
    discord.until_deleted(&replaced).await;

    discord
        .database
        .run("UPDATE challenges SET expire_at = expire_at - 86400000 WHERE status = 'open'")
        .await;
    assert!(discord.until_it_says(&last, "expired").await.labels().is_empty());
    discord.tap(BEN, &last, "Accept").await.whispering("expired");
}

#[tokio::test]
async fn a_challenger_who_waited_is_told_of_the_game() {
    let discord = FakeDiscord::with_bot().await;
    let challenge = discord.slash(ANN, "challenge", json!({})).await;
    discord.database.run("UPDATE challenges SET created_at = created_at - 600000").await;
    discord.tap(BEN, &challenge, "Accept").await;
    assert_eq!(discord.find_text("was accepted").await.pinged, [ANN.id]);
}

#[tokio::test]
async fn a_buried_challenge_gets_a_new_board_and_a_ping_that_goes_once_the_challenger_moves() {
    let discord = FakeDiscord::with_bot().await;
    let challenge = discord.slash(ANN, "challenge", json!({"color": "Dark", "clock": "3+0"})).await;
    discord.chat(GENERAL);
    let board = discord.tap(BEN, &challenge, "Accept").await;
    discord.until_deleted(&challenge).await;
    let ping = discord.find_text("was accepted").await.saying(&format!("/{GENERAL}/{}", board.id));
    assert_eq!(ping.pinged, [ANN.id]);

    crate::game::clocks::age(&discord, 1, "1").await;
    let board = discord.tap(ANN, &board, "f5").await;
    assert_eq!(board.text().matches("⏱️ 3:00").count(), 2, "a first move costs nothing");
    discord.until_deleted(&ping).await;
}

#[tokio::test]
async fn two_people_who_ask_for_the_same_game_get_it() {
    let discord = FakeDiscord::with_bot().await;
    let first =
        discord.slash(ANN, "challenge", json!({"opponent": BEN.id, "color": "Light"})).await;
    discord.slash(CAT, "challenge", json!({})).await.saying("Anyone can accept");
    discord
        .slash(BEN, "challenge", json!({"opponent": ANN.id, "color": "Light"}))
        .await
        .saying("challenges you");
    discord
        .slash(BEN.at(OFF_TOPIC), "challenge", json!({"opponent": ANN.id}))
        .await
        .saying("challenges you");
    assert_eq!(
        discord.slash(BEN, "challenge", json!({"opponent": ANN.id})).await.to_move(),
        Some(BEN)
    );
    discord.until_deleted(&first).await;

    discord.slash(ANN, "challenge", json!({"clock": "blitz"})).await.saying("Anyone can accept");
    discord
        .slash(BEN, "challenge", json!({"clock": "5+3"}))
        .await
        .saying("Game #2")
        .saying(&format!("<@{}>", ANN.id));
}

#[tokio::test]
async fn after_a_decline_that_challenger_cannot_ping_for_a_day() {
    let discord = FakeDiscord::with_bot().await;
    let challenge = |who| discord.slash(who, "challenge", json!({"opponent": BEN.id}));
    discord.tap(BEN, &challenge(ANN).await, "Decline").await;
    assert!(challenge(ANN.at(ELSEWHERE)).await.saying("challenges you").pinged.is_empty());
    assert_eq!(challenge(CAT).await.pinged, [BEN.id]);
    discord.database.run("UPDATE declines SET expire_at = expire_at - 86400000").await;
    assert_eq!(challenge(ANN).await.pinged, [BEN.id]);
}

#[tokio::test]
async fn a_person_can_refuse_all_challenges() {
    let discord = FakeDiscord::with_bot().await;
    discord
        .tap(BEN, &discord.slash(BEN, "preferences", json!({})).await, "Challenges")
        .await
        .saying("Challenges: off");
    assert!(discord.slash(ANN, "challenge", json!({"opponent": BEN.id})).await.private);
    discord.start_game(BEN, ANN).await;
    assert_eq!(discord.pings(), [ANN.id]);
}

#[tokio::test]
async fn the_list_of_games_has_challenges_to_and_from_you_and_open_ones_here() {
    let discord = FakeDiscord::with_bot().await;
    let received = discord.slash(BEN.at(ELSEWHERE), "challenge", json!({"opponent": ANN.id})).await;
    discord.slash(ANN, "challenge", json!({"opponent": CAT.id})).await;
    discord.slash(CAT, "challenge", json!({"clock": "blitz"})).await;
    discord.slash(LOUD.at(OFF_TOPIC), "challenge", json!({})).await;
    discord.database.until_all_is_shown().await;
    let list = discord.slash(ANN, "games", json!({})).await;
    let list = list
        .whispering("Ben [challenges you]")
        .saying(&received.id.to_string())
        .saying("You [challenged]")
        .saying("Cat [challenges anyone]");
    assert!(!list.says("everyone"));
}

#[tokio::test]
async fn only_people_and_this_bot_can_be_challenged() {
    let discord = FakeDiscord::with_bot().await;
    let challenge = |who: Person, opponent: Person| {
        discord.slash(who, "challenge", json!({"opponent": opponent.id}))
    };
    challenge(ANN, ANN).await.whispering("yourself");
    challenge(ANN, OTHER_BOT).await.whispering("Other bots");
    challenge(ANN.at(DM), BEN).await.whispering("Nobody else can see");
    challenge(ANN, OUTFLANK).await.saying("🐣 Chick");
}

#[tokio::test]
async fn nobody_can_be_flooded_with_challenges() {
    let discord = FakeDiscord::with_bot().await;
    let challenge = |opponent: u64| discord.slash(ANN, "challenge", json!({"opponent": opponent}));
    for _ in 0..5 {
        assert_eq!(challenge(BEN.id).await.pinged, [BEN.id]);
    }
    challenge(BEN.id).await.whispering("too many times");
    // One channel takes only five of a person's challenges in a minute.
    for other in 0..15 {
        let elsewhere = ANN.at(OFF_TOPIC + other / 5);
        assert!(
            !discord.slash(elsewhere, "challenge", json!({"opponent": 200 + other})).await.private
        );
    }
    challenge(CAT.id).await.whispering("too many challenges");
}

#[tokio::test]
async fn a_player_has_at_most_twenty_live_games() {
    let discord = FakeDiscord::with_bot().await;
    let early = discord.slash(BEN, "challenge", json!({"opponent": ANN.id})).await;
    for _ in 0..20 {
        discord.slash(ANN, "play", json!({})).await.saying("Your move");
    }
    discord.slash(ANN, "play", json!({})).await.whispering("20 unfinished games");
    discord.tap(ANN, &early, "Accept").await.whispering("20 unfinished games");
    discord.slash(ANN, "games", json!({})).await.saying("20 unfinished games");
    discord.slash(ANN, "resign", json!({"game": "7"})).await;
    discord.tap(ANN, &early, "Accept").await.saying("Game #21");
}

#[tokio::test]
async fn an_open_challenge_does_not_meet_someone_just_declined() {
    let discord = FakeDiscord::with_bot().await;
    let first = discord.slash(ANN, "challenge", json!({"opponent": BEN.id})).await;
    discord.tap(BEN, &first, "Decline").await;
    discord.slash(ANN, "challenge", json!({"opponent": BEN.id})).await;
    discord.slash(BEN, "challenge", json!({})).await.saying("Anyone can accept");
}

#[tokio::test]
async fn a_rematch_that_meets_an_open_challenge_is_still_part_of_the_series() {
    let discord = FakeDiscord::with_bot().await;
    let end = discord.tap_out(&discord.start_game(ANN, BEN).await, crate::WIPE_OUT).await;
    discord.slash(BEN, "challenge", json!({})).await;
    discord.tap(ANN, &end, "Rematch").await.saying("leads 1-0");
}
