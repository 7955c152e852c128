//! What earlier releases left behind must still work: their databases, and their buttons.
//!
//! Each folder under `tests/fixtures` was written by `write_this_releases_fixture`, once.

use std::{collections::HashSet, fs};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    DARK_PASSES, WIPE_OUT, cli::hosting::outflank, coach::reviews::ready, fake::*,
    game::clocks::age, puzzle::daily_posts::solve_after, rating::ratings::beat,
};

/// A message that had buttons, and who would tap them.
#[derive(Serialize, Deserialize)]
struct Kept {
    user: u64,
    channel: u64,
    id: u64,
    body: Value,
}

impl Kept {
    fn message(&self) -> Message {
        Message {
            id: self.id,
            channel: self.channel,
            body: self.body.clone(),
            ..Message::default()
        }
    }
}

fn kept_by(release: &str) -> Vec<Kept> {
    let file = fs::read(fixtures().join(release).join("buttons.json")).unwrap();
    serde_json::from_slice(&file).unwrap()
}

async fn open(release: &str) -> (FakeDiscord, Vec<Kept>) {
    let mut discord = FakeDiscord::listening(Database::left_by(release).await).await;
    let kept = kept_by(release);
    // What its buttons refer to must not expire as the fixture ages.
    let never = 9_000_000_000_000_i64;
    discord.database.run(&format!("UPDATE uploads SET created_at = {never}")).await;
    if discord.database.tables().await.iter().any(|table| table == "searches") {
        discord
            .database
            .run(&format!("UPDATE searches SET expire_at = {never}, due_at = {never}"))
            .await;
        discord
            .database
            .run(&format!("UPDATE polls SET closes_at = {never}, due_at = {never}"))
            .await;
    }
    discord
        .hub
        .change(|world| world.messages.extend(kept.iter().map(|kept| (kept.id, kept.message()))));
    discord.start_bot().await;
    (discord, kept)
}

#[tokio::test]
async fn the_first_releases_database_opens_whole_and_its_games_go_on() {
    let (discord, kept) = open("0.1.0").await;
    let games = discord.slash(ANN, "games", json!({})).await;
    for line in [
        "won 64-0",
        "won by resignation",
        "lost on time",
        "drew",
        "no result",
        "Anonymous",
        "Unicorn (Master)",
    ] {
        assert!(games.says(line), "{line} in {games:?}");
    }
    discord.slash(ANN, "stats", json!({})).await.saying("**1662**");
    discord
        .slash(ANN.at(OFF_TOPIC), "tournament standings", json!({}))
        .await
        .saying("round 1 of 3");
    // Its grades are the first engine's, so they are worked out again.
    let review = discord.slash(CAT, "review", json!({"game": "1"})).await.saying("Reviewing");
    discord.until_it_says(&review, "Accuracy:").await;
    discord.slash(CAT, "preferences", json!({})).await.saying("High contrast: on");

    let showing =
        |text: &str| kept.iter().map(Kept::message).find(|message| message.says(text)).unwrap();
    discord
        .tap(BEN, &showing("Dark has no move and passes"), "c5")
        .await
        .saying("(pass) **c5**")
        .saying("⏱️");
    discord.tap(BEN, &showing("Anyone can accept"), "Accept").await.saying("balanced start");
    let against_bot = discord.tap(ANN, &showing("handicap"), "f5").await;
    discord.until_it_says(&against_bot, "Last moves: f5 **").await;
}

#[tokio::test]
async fn the_first_releases_tournament_goes_on_under_todays_rules() {
    let (discord, _) = open("0.1.0").await;
    for round in 1..=3 {
        let live = format!("FROM pairings WHERE round = {} AND verdict = 'pending'", round - 1);
        discord.database.until(&format!("EXISTS (SELECT 1 {live})")).await;
        if round == 2 {
            let message = discord.find_text("Round 2 of 3").await;
            let sits_out =
                discord.tap(CAT, &message, "Sit out").await.whispering("You sit out round 3");
            discord.tap(CAT, &sits_out, "Play after all").await.whispering("You");
        }
        let game = discord.database.number(&format!("SELECT game_id {live}")).await;
        let ruling = json!({"game": game.to_string(), "result": "Dark"});
        discord
            .slash(MODERATOR.at(OFF_TOPIC), "tournament result", ruling)
            .await
            .saying("has ruled");
    }
    discord.find_text("The tournament is over").await.saying("1-0-1");
}

#[tokio::test]
async fn the_second_releases_forfeits_and_removals_are_known_for_what_they_were() {
    let mut discord = FakeDiscord::listening(Database::left_by("0.2.0").await).await;
    let as_it_stored_them = "
        INSERT INTO pairings (tournament_id, round, board, dark_seat, light_seat, verdict, dark_discs)
        VALUES (1, 1, 0, 0, 1, 'scored', 0), (1, 1, 1, 1, 2, 'scored', 64), (1, 1, 2, 2, 0, 'struck', NULL);
        UPDATE entrants SET presence = 'withdrawn' WHERE user_id IN (102, 103);
        INSERT INTO rulings (tournament_id, number, by_moderator, decision, player_id)
        VALUES (1, 0, 0, 'removed', 102), (1, 1, 0, 'removed', 103), (1, 2, 0, 'readmitted', 102)";
    discord.database.run(as_it_stored_them).await;
    discord.start_bot().await;
    assert_eq!(
        discord.database.texts("SELECT verdict FROM pairings WHERE round = 1 ORDER BY board").await,
        ["dark_forfeited", "light_forfeited", "both_forfeited"]
    );
    assert_eq!(
        discord.database.texts("SELECT presence FROM entrants ORDER BY user_id").await,
        ["withdrawn", "removed", "in"]
    );
}

#[tokio::test]
async fn the_first_releases_export_is_still_given() {
    let (discord, _) = open("0.1.0").await;
    let mut exports = Vec::new();
    for who in [ANN, CAT] {
        let export = discord.slash(who, "privacy export", json!({})).await.file.unwrap();
        exports.push(serde_json::from_slice::<Value>(&export).unwrap());
    }
    // The two databases can differ in a rating's last digit.
    let digits = regex_lite::Regex::new(r"(\.\d{6})\d+").unwrap();
    insta::assert_snapshot!(digits.replace_all(&format!("{:#}", json!(exports)), "$1"));
}

/// What some buttons of an old message do.
struct Does {
    /// How the buttons' ids begin, without the version, quotes or braces. A `;` marks an id's end.
    id: &'static str,
    /// What a tap changes, if it is something that other buttons need as it was.
    changes: Option<&'static str>,
    /// What the answer says. `{}` stands for the button's label.
    says: &'static str,
    /// Who has to tap, if it is neither the player to move nor the person who was shown the
    /// message.
    by: Option<Person>,
}

impl Does {
    const fn by(self, person: Person) -> Does {
        Does { by: Some(person), ..self }
    }
}

const fn shows(id: &'static str, says: &'static str) -> Does {
    Does { id, changes: None, says, by: None }
}

const fn changes(what: &'static str, id: &'static str, says: &'static str) -> Does {
    Does { id, changes: Some(what), says, by: None }
}

/// The first entry that fits an id is the one that counts.
const OLD_BUTTONS: &[Does] = &[
    shows("rematch:1", "wants a **rematch** of game #1"),
    shows("read:[review,1]", "Your best move"),
    shows("read:[replay,1]", "**wins 64-0** as Dark"),
    shows("reviewed:[1,null]", "Review"),
    shows("reviewed:[1,3]", "Move 3"),
    shows("reviewed:[1,4]", "Move 4"),
    shows("reviewed:[1,5]", "Move 5"),
    shows("reviewed:[1,7]", "Move 7"),
    shows("reviewed:[1,8]", "Move 8"),
    shows("reviewed:[1,9]", "Move 9"),
    shows("reviewed:[1,0]", "played **e6**"),
    shows("played_line:[1,8]", "Move 8"),
    shows("deeper:1", "Looking deeper"),
    changes("game 8", "play_on:[1,8]", "Game #"),
    shows("xo:", "**Explore** · Move 8"),
    shows("x:[B", "**Explore** · Move 2"),
    shows("x:", "**Explore** · Move 5"),
    shows("xl:", "level"),
    shows("forget", "Your data is deleted"),
    shows("keep_data", "Nothing was deleted"),
    changes("game 7", "move:[7,", "**{}**"),
    changes("game 7", "offer:[7,9,undo]", "asks to **undo**"),
    changes("game 7", "offer:[7,9,draw]", "draw"),
    shows("ask_resign:[7,", "Resign game #7?"),
    changes("game 7", "answer:[2,true]", "accepted"),
    changes("game 7", "answer:[2,false]", "declined"),
    changes("game 7", "resign:7", "You resigned game #7"),
    shows("keep_playing", "play on"),
    changes("game 8", "move:[8,", "Last moves: **{}**"),
    shows("hint:[8,", "💡 Play"),
    shows("ask_resign:[8,", "Resign game #8?"),
    changes("tournament", "move:[9,", "Last moves: **{}**"),
    changes("tournament", "offer:[9,2,draw]", "offers a **draw**"),
    shows("ask_resign:[9,", "Resign game #9?"),
    changes("game 7", "run:[board,7,", "Game #7"),
    changes("game 8", "run:[board,8,", "Game #8"),
    changes("tournament", "run:[board,9,", "Game #9"),
    changes("vote", "run:[board,10,", "Game #10"),
    changes("game 7", "run:[offer:undo,7,", "asks to **undo**"),
    shows("run:[offer:undo,8,", "no move to take back"),
    changes("game 7", "run:[resign,7,", "resigned"),
    changes("game 8", "run:[resign,8,", "it has no result"),
    shows("run:[hint,7,", "would help you in game #7"),
    shows("run:[hint,8,", "💡 Play"),
    shows("run:[read:transcript:moves,7,", "f5f6d3g5h5h4g7h6"),
    shows("run:[read:transcript:moves,8,", "Game #8"),
    shows("run:[read:replay,7,", "Game #7"),
    shows("run:[read:replay,8,", "Game #8"),
    shows("pick:[transcript:moves,1,0]", "e6f6c4c5c6d6g6g7h8"),
    shows("pick:[transcript:moves,1,1]", "f5f6d3g5h5h4g7h6"),
    changes("challenge 8", "accept:8", "balanced start"),
    changes("challenge 8", "withdraw:8", "withdrew").by(CAT),
    changes("challenge 9", "accept:9", "rated"),
    changes("challenge 9", "decline:9", "declined"),
    changes("challenge 9", "withdraw:9", "withdrew").by(BEN),
    shows("lesson:[0,null]", "1 of 8"),
    shows("lesson:[1,null]", "2 of 8"),
    shows("lesson:[0,", "{}"),
    shows("solve:[daily:", "**{}**"),
    shows("solve_daily", "Daily puzzle"),
    shows("share:", "🟥🟩"),
    shows("puzzle:medium", "out of date. `/puzzle`"),
    shows("page:corners", "Corners"),
    shows("page:rules", "The rules"),
    shows("page:", "## {}"),
    shows("faq:;", "Ask me anything"),
    shows("faq:empties;", "Empty squares go to the winner"),
    shows("faq:win;", "Whoever has more discs wins"),
    shows("faq:topic-", "{}"),
    shows("faq:", "{}"),
    shows("open:play", "Your move"),
    shows("open:challenge", "Whom would you like to challenge?"),
    shows("open:puzzle", "Daily puzzle"),
    shows("open:learn", "1 of 8"),
    changes("search", "open:find", "Game #").by(LOUD),
    shows("open:commands", "/tournament"),
    shows("open:more_lessons", "1 of"),
    changes("preferences", "prefer:[high_contrast,", "High contrast: on"),
    changes("preferences", "prefer:[text_board,", "Text board: on"),
    changes("preferences", "prefer:[reminders,", "Reminders: off"),
    changes("preferences", "prefer:[challenges,", "Challenges: off"),
    changes("preferences", "prefer:[dms,", "DMs: on"),
    changes("preferences", "speak:null", "Language: the same as your Discord"),
    changes("preferences", "speak:", "{}"),
    shows("join:1", "already"),
    shows("leave:1", "has started"),
    shows("start:1", "has started"),
    shows("standings:1", "round 1 of 3"),
    changes("tournament", "tournament:[1,sit_out]", "You sit out round 2"),
    changes("tournament", "tournament:[1,hold]", "is holding the next round"),
    shows("tournament:[1,crosstable:0]", "Round by round"),
    shows("tournament:[1,export]", "Here is the crosstable"),
    changes("puzzle post", "stop_puzzles", "settings"),
    changes("vote", "vote:[10,for:", "{}"),
    shows("vote:[10,ask_end]", "End game #10"),
    shows("ranking:[puzzles,", "Ben"),
    shows("ranking:[month,", "month"),
    changes("search", "cancel_search:1", "stopped looking"),
    shows("refresh_search:1", "looking for an opponent"),
];

/// A button that a release left, and what it has to do.
struct OldButton {
    user: Person,
    message: Message,
    label: String,
    does: &'static Does,
}

fn old_buttons(release: &str) -> Vec<OldButton> {
    let mut all = Vec::new();
    for kept in kept_by(release) {
        let message = kept.message();
        for label in message.labels() {
            let control = message.control(label);
            let id = control["values"][0].as_str().or(control["custom_id"].as_str());
            // A link has no id, and never reaches the bot.
            let Some(id) = id else { continue };
            let plain = id[1..].replace(['"', '{', '}'], "") + ";";
            let does = OLD_BUTTONS.iter().find(|does| plain.starts_with(does.id));
            let does = does.unwrap_or_else(|| panic!("no entry says what {plain} does"));
            all.push(OldButton {
                user: does.by.or(message.to_move()).unwrap_or(Person::number(kept.user)),
                message: message.clone(),
                label: label.to_owned(),
                does,
            });
        }
    }
    all
}

/// Each button finds what it is about as the release left it. So those that change nothing go first,
/// and two that change the same thing are tapped on different copies of the database.
/// Returns a line for each that did something else.
async fn try_buttons_of(release: &str) -> Vec<String> {
    let mut waiting = old_buttons(release);
    waiting.sort_by_key(|button| button.does.changes.is_some());
    let mut wrong = Vec::new();
    while !waiting.is_empty() {
        let (discord, _) = open(release).await;
        // A tap on a review with an older engine's grades shows their progress until they are redone.
        if waiting.iter().any(|button| button.does.id.contains("review")) {
            let review = discord.slash(CAT, "review", json!({"game": "1"})).await;
            discord.until_it_says(&review, "Accuracy:").await;
        }
        let mut changed = HashSet::new();
        let is_free =
            |button: &mut OldButton| button.does.changes.is_none_or(|what| changed.insert(what));
        for button in waiting.extract_if(.., is_free).collect::<Vec<_>>() {
            let answer = discord.tap(button.user, &button.message, &button.label).await;
            let wanted = button.does.says.replace("{}", &button.label);
            if !answer.says(&wanted) {
                wrong.push(format!(
                    "{release}: {} ({}): {:?}",
                    button.label,
                    button.does.id,
                    answer.text()
                ));
            }
        }
    }
    wrong
}

#[tokio::test]
async fn every_button_of_every_release_does_what_it_did() {
    let mut wrong = Vec::new();
    for release in fs::read_dir(fixtures()).unwrap() {
        wrong.extend(try_buttons_of(release.unwrap().file_name().to_str().unwrap()).await);
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[tokio::test]
async fn a_retired_button_names_its_command() {
    let discord = FakeDiscord::with_bot().await;
    let screen = discord.slash(ANN, "help", json!({})).await;
    let retired = [
        (r#"1"first_game""#, "`/play`"),
        (r#"1{"leaderboard":1}"#, "`/leaderboard`"),
        (r#"1{"puzzle":"hard"}"#, "`/puzzle`"),
        (
            r#"1{"solve":[{"practice":"easy"},["dark","00000008100000000000001008000000"],"f5"]}"#,
            "`/puzzle`",
        ),
    ];
    for (id, command) in retired {
        let tap =
            discord.send_component(ANN, &screen, json!({"component_type": 2, "custom_id": id}));
        discord.answer(tap).await.whispering("out of date").saying(command);
    }
}

#[tokio::test]
#[ignore = "run it once for each release; it writes into the source tree"]
async fn write_this_releases_fixture() {
    let mut discord = FakeDiscord::listening(Database::sqlite()).await;
    discord.start_bot().await;
    let mut kept = Vec::new();
    let mut keep = |who: Person, message: Message| {
        let body =
            json!({"content": message.body["content"], "components": message.body["components"]});
        kept.push(Kept { user: who.id, channel: message.channel, id: message.id, body });
        message
    };
    let opened =
        async |light: Person| discord.tap_out(&discord.start_game(ANN, light).await, "f5d6").await;

    let end = keep(ANN, discord.tap_out(&discord.start_game(ANN, BEN).await, WIPE_OUT).await);
    let lesson = keep(BEN, ready(&discord, &discord.tap(BEN, &end, "Review").await).await);
    let review = keep(ANN, discord.tap(BEN, &lesson, "Details").await);
    keep(ANN, discord.tap(ANN, &review, "1.").await);
    beat(&discord, ANN, BEN).await;
    let flagged = opened(BEN).await;
    age(&discord, 4 * 24 * 60, &flagged.game_number()).await;
    discord.until_it_says(&flagged, "out of time").await;
    opened(BEN).await;
    discord.tap(BEN, &discord.slash(ANN, "draw", json!({})).await, "Accept").await;
    discord.slash(MODERATOR, "admin abort", json!({"game": opened(BEN).await.game_number()})).await;
    opened(LOUD).await;
    let confirmation = discord.slash(LOUD, "privacy delete", json!({})).await;
    discord.tap(LOUD, &keep(LOUD, confirmation), "Delete").await;

    let live = keep(
        BEN,
        discord
            .tap_out(
                &discord.start_game_with(ANN, BEN, json!({"clock": "60+30"})).await,
                DARK_PASSES,
            )
            .await,
    );
    keep(BEN, discord.tap(ANN, &live, "Draw").await);
    keep(BEN, discord.tap(BEN, &live, "Resign").await);
    keep(
        ANN,
        discord
            .slash(ANN, "play", json!({"level": "Master", "start": "Handicap: I get 4 corners"}))
            .await,
    );
    keep(BEN, discord.slash(CAT, "challenge", json!({"start": "Balanced"})).await);
    keep(CAT, discord.slash(BEN, "challenge", json!({"opponent": CAT.id, "rated": true})).await);
    for command in [
        "board",
        "undo",
        "resign",
        "hint",
        "transcript",
        "replay",
        "learn",
        "puzzle",
        "rules",
        "faq",
        "help",
        "preferences",
    ] {
        keep(ANN, discord.slash(ANN, command, json!({})).await);
    }
    keep(
        CAT,
        discord
            .slash(CAT, "transcript", json!({"file": format!("{WIPE_OUT}\n{DARK_PASSES}")}))
            .await,
    );
    discord.tap(CAT, &discord.slash(CAT, "preferences", json!({})).await, "High contrast").await;

    let sheet = keep(
        BEN,
        discord
            .slash(BEN.at(OFF_TOPIC), "tournament create", json!({"format": "Round robin"}))
            .await,
    );
    for who in [BEN, CAT, MODERATOR] {
        discord.tap(who, &sheet, "Join").await;
    }
    keep(BEN, discord.tap(BEN, &sheet, "Start").await);
    keep(
        CAT,
        discord.find(|message| message.says("tournament ·") && message.to_move().is_some()).await,
    );
    let settings = json!({"puzzles": GENERAL, "language": "English"});
    keep(MODERATOR, discord.slash(MODERATOR, "admin settings", settings).await);
    let post = keep(BEN, discord.find_text("Tap **Solve**").await);
    keep(BEN, solve_after(&discord, BEN, &discord.tap(BEN, &post, "Solve").await, 1).await);
    let vote = keep(BEN, discord.slash(BEN, "play", json!({"vote": "1d"})).await);
    discord.tap(CAT, &vote, "f5").await;
    for command in ["leaderboard", "explore", "find"] {
        keep(MODERATOR, discord.slash(MODERATOR, command, json!({})).await);
    }
    keep(BEN, discord.slash(BEN.at(OFF_TOPIC), "tournament standings", json!({})).await);
    discord.database.until_all_is_shown().await;

    let folder = fixtures().join(env!("CARGO_PKG_VERSION"));
    fs::create_dir_all(&folder).unwrap();
    outflank(&discord.database, &["backup", folder.join("outflank.sqlite").to_str().unwrap()])
        .unwrap();
    let lines: Vec<_> = kept.iter().map(|kept| json!(kept).to_string()).collect();
    fs::write(folder.join("buttons.json"), format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
}
