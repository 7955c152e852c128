//! Every button that an earlier release left on a message must still do what it did.

use std::{collections::HashSet, fs};

use serde_json::json;

use super::releases::{kept_by, open};
use crate::fake::*;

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
    shows("xo:Aw", "**Explore** · Move 1"),
    shows("xo:C", "**Explore** · Move 3"),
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
    shows("review:[1,retry:[8,null]]", "ove 8"),
    shows("review:[1,lessons]", "Your best move"),
    shows("xs:", "**Study together**"),
    shows("xd:", "**Explore** · Move 1"),
    changes("daily puzzle", "show_answer:daily:", "Daily puzzle"),
    changes("preferences", "prefer:[details_first,", "Details first: on"),
    shows("themed_puzzle:[medium,ending]", "to play"),
    shows("beat_this:11", "Chick"),
    changes("study", "study:[1,0,play:", "Move 4"),
    changes("study", "study:[1,0,back]", "Move 2"),
    shows("tournament:[2,ready]", "You are ready"),
    shows("standings:2", "0 of 1"),
    shows("tournament:[2,ask_deadline]", "deadline"),
    shows("join:3", "already"),
    changes("club night", "leave:3", "**0 players**"),
    shows("start:3", "at least 2 players"),
    changes("club night", "tournament:[3,hold]", "has put off the start"),
    shows("tournament:[3,season]", "No event of this season"),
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
