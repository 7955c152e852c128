//! Many games at once under a seeded mix of faults, compared with the rules alone.

use std::collections::BTreeSet;

use fastrand::Rng;
use outflank::reversi::{Color, Game};
use serde_json::json;

use crate::{fake::*, matchmaking::strangers::pair};

const GAMES: u64 = 12;
/// Between strangers, whose boards are in different processes.
const FOUND_GAMES: u64 = 4;
const ROUNDS: usize = 14;
/// The players' ids count from here, so that none turns up in the log by chance.
const PLAYERS: u64 = 777_000_111_220_000;

/// What a game should be: every move that was tapped, once.
struct Model {
    number: String,
    /// Each where their board is.
    players: [Person; 2],
    game: Game,
}

impl Model {
    fn of(board: &Message) -> Model {
        let text = board.text();
        let mut ids =
            text.split("<@").skip(1).map(|rest| rest.split('>').next().unwrap().parse().unwrap());
        let players = [(); 2].map(|()| Person::number(ids.next().unwrap()).at(board.channel));
        Model { number: board.game_number(), players, game: Game::default() }
    }

    /// The board of whoever is to move, if both players see the model's position.
    fn board(&self, world: &World) -> Option<Message> {
        let [dark, light] = self.players.map(|player| self.board_in(world, player.channel));
        if self.game.position().turn() == Some(Color::Light) {
            dark.and(light)
        } else {
            light.and(dark)
        }
    }

    fn board_in(&self, world: &World, channel: u64) -> Option<Message> {
        let heading = format!("**Game #{}**", self.number);
        let board = world.messages.values().rev().find(|message| {
            message.channel == channel && message.says(&heading) && message.file.is_some()
        })?;
        let position = self.game.position();
        let discs = |color| {
            position.discs(color).map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
        };
        Color::BOTH
            .iter()
            .all(|&color| board.alt_text().contains(&format!(": {}.", discs(color))))
            .then(|| board.clone())
    }

    fn mover(&self) -> Option<Person> {
        Some(self.players[self.game.position().turn()? as usize])
    }
}

fn mischief(mut rng: Rng) -> Box<dyn FnMut() -> Option<Fault> + Send> {
    let faults = [
        Fault::Status(500),
        Fault::Status(502),
        Fault::RateLimit(0.1),
        Fault::Drop { applied: false },
        Fault::Drop { applied: true },
    ];
    Box::new(move || faults.get(rng.usize(..25)).copied())
}

/// Sends one move of a game, with one of the things that go wrong around moves.
fn send_move(
    discord: &FakeDiscord,
    rng: &mut Rng,
    who: Person,
    model: &Model,
    board: &Message,
    square: &str,
) {
    let typed = || discord.send_slash(who, "move", json!({"square": square, "game": model.number}));
    match rng.usize(..8) {
        0 => drop(typed()),
        1 => {
            discord.hub.change(|world| world.messages.remove(&board.id));
            typed();
        }
        2 => {
            let tap = discord.send_tap(who, board, square);
            discord.hub.change(|world| world.redeliver(tap));
        }
        3 => drop([who, who, CAT].map(|who| discord.send_tap(who, board, square))),
        _ => drop(discord.send_tap(who, board, square)),
    }
}

/// Starts both processes. Returns the second, which runs the shard of the away server.
async fn start(discord: &mut FakeDiscord) -> Bot {
    discord.start_bot().await;
    let other = discord.launch(&[("SHARDS", "1/2")]);
    discord.until_connected(2).await;
    other
}

/// Kills both processes, and returns all that they logged.
async fn kill(discord: &mut FakeDiscord, other: Bot) -> String {
    let first = discord.bot.take().unwrap();
    let (first, other) = tokio::join!(first.kill(), other.kill());
    first + &other
}

/// Fails if the log has a token, or the id or name of anyone who used the bot.
fn assert_tells_of_nobody(log: &str, world: &World) {
    let mut secrets = BTreeSet::from([TOKEN.to_owned()]);
    for Interaction { payload, .. } in world.interactions.values() {
        let user = payload.get("member").map_or(&payload["user"], |member| &member["user"]);
        let own = [&user["id"], &user["username"], &payload["token"]];
        secrets.extend(own.map(|secret| secret.as_str().unwrap().to_owned()));
    }
    for line in log.lines() {
        // Some ids are short, so only a whole word counts.
        let is_whole_word = |(at, secret): (usize, &str)| {
            !line[..at].ends_with(char::is_alphanumeric)
                && !line[at + secret.len()..].starts_with(char::is_alphanumeric)
        };
        let found = secrets.iter().find(|secret| line.match_indices(*secret).any(is_whole_word));
        assert_eq!(found, None, "in {line}");
    }
}

#[tokio::test]
async fn no_move_is_lost_or_doubled_and_the_log_tells_of_nobody() {
    play_through_chaos(1971).await;
}

#[tokio::test]
async fn no_move_is_lost_or_doubled_and_the_log_tells_of_nobody_with_a_second_seed() {
    play_through_chaos(1883).await;
}

#[tokio::test]
async fn no_move_is_lost_or_doubled_and_the_log_tells_of_nobody_with_a_third_seed() {
    play_through_chaos(2026).await;
}

/// The seed picks the moves and the faults. Which request meets which fault also depends on timing.
async fn play_through_chaos(seed: u64) {
    println!("the seed is {seed}");
    let mut rng = Rng::with_seed(seed);
    let mut discord = FakeDiscord::listening(Database::new().await).await;
    discord.settings.extend([("SHARDS", "0/2".into()), ("RUST_LOG", "trace".into())]);
    let mut other = start(&mut discord).await;
    let mut log = String::new();
    let mut models = Vec::new();
    for game in 0..GAMES {
        let players =
            [1000, 2000].map(|id| Person::number(PLAYERS + id + game).at(GENERAL + game % 3));
        let terms = json!({"rated": true, "clock": if game % 2 == 0 { "60+1" } else { "1d" }});
        let board = discord.start_game_with(players[0], players[1], terms).await;
        models.push(Model::of(&board));
    }
    let sheet = crate::tournament::tournaments::sign_up(
        &discord,
        json!({"format": "Round robin", "rated": true}),
        4,
    )
    .await;
    discord.tap(ANN, &sheet, "Start").await;
    models.extend(
        crate::tournament::tournaments::boards(&discord, 1, 2 + GAMES as usize)
            .await
            .iter()
            .filter(|board| board.says("tournament"))
            .map(Model::of),
    );
    for game in 0..FOUND_GAMES {
        let here = Person::number(PLAYERS + 3000 + game).at(GENERAL + 10 + game);
        let there = Person::number(PLAYERS + 4000 + game).at(ELSEWHERE + game);
        let [(dark, board), (light, _)] = pair(
            &discord,
            here,
            there,
            json!({"rated": true, "clock": if game % 2 == 0 { "60+1" } else { "1d" }}),
        )
        .await
        .0;
        models.push(Model {
            number: board.game_number(),
            players: [dark, light],
            game: Game::default(),
        });
    }

    discord.hub.change(|world| world.mischief = Some(mischief(rng.fork())));
    for round in 0..ROUNDS {
        let mut sent = Vec::new();
        let crashes = round % 5 == 2;
        for (index, model) in models.iter_mut().enumerate() {
            let board = discord.until("the true board", |world| model.board(world)).await;
            let (Some(who), Some(square)) = (
                model.mover(),
                rng.choice(model.game.position().legal_moves().collect::<Vec<_>>()),
            ) else {
                continue;
            };
            send_move(&discord, &mut rng, who, model, &board, &square.to_string());
            model.game.play(square).unwrap();
            sent.push((who, index, square));
        }
        if crashes {
            // The crash comes with the first move shown and others in flight. Only a player who has not
            // seen their move on the board types it again.
            discord.until("a move to show", |world| models[sent[0].1].board(world)).await;
            log += &kill(&mut discord, other).await;
            discord.hub.read(|world| {
                sent.retain(|&(who, index, _)| models[index].board_in(world, who.channel).is_none())
            });
            other = start(&mut discord).await;
            for (who, index, square) in sent {
                discord.send_slash(
                    who,
                    "move",
                    json!({"square": square.to_string(), "game": models[index].number}),
                );
            }
        } else if round % 5 == 4 {
            discord.hub.change(World::expire_tokens);
        }
    }

    discord.hub.change(|world| world.mischief = None);
    for model in &models {
        discord.until("the true board", |world| model.board(world)).await;
        discord
            .slash(model.players[0], "transcript", json!({"game": model.number}))
            .await
            .saying(&format!("`{}`", model.game.transcript()));
    }
    discord.database.until_all_is_shown().await;
    let live = models.iter().filter(|model| model.mover().is_some()).count();
    let boards = discord.messages(|message| !message.move_buttons().is_empty());
    let listed: Vec<_> = boards
        .iter()
        .map(|board| (board.game_number(), board.id, board.nonce.clone(), board.text()))
        .collect();
    assert_eq!(boards.len(), live, "each game has one live board: {listed:#?}");

    // Every flag falls at once, with more faults and a crash on the way.
    discord.hub.change(|world| world.mischief = Some(mischief(rng.fork())));
    crate::game::clocks::age(&discord, 4 * 24 * 60, "id").await;
    discord.find_text("out of time").await;
    log += &kill(&mut discord, other).await;
    let other = start(&mut discord).await;
    discord.database.until("(SELECT COUNT(DISTINCT round) FROM pairings) = 2 AND NOT EXISTS (SELECT 1 FROM games WHERE moves <> '' AND ending IS NULL)").await;
    discord.hub.change(|world| world.mischief = None);
    discord.database.until_all_is_shown().await;
    assert_eq!(discord.messages(|message| message.says("Round 2 of 3")).len(), 1);
    for model in &models {
        let winner = model
            .game
            .position()
            .turn()
            .map_or_else(|| model.game.position().score().unwrap().winner().unwrap(), |late| !late);
        let winner = model.players[winner as usize];
        discord
            .find(|board| {
                board.says(&format!("**Game #{}**", model.number))
                    && board.file.is_some()
                    && [format!("<@{}>", winner.id), winner.name()]
                        .iter()
                        .any(|name| board.says(&format!("{name} **wins")))
            })
            .await;
        discord.slash(winner, "stats", json!({})).await.saying(
            match model.players.map(|player| player.channel) {
                [dark, light] if dark == light => "**1662** (provisional), from 1 rated game",
                _ => "across servers: **1662?**, from 1 rated game",
            },
        );
    }

    // A reminder is for one person, and a refusal of it is logged with its job.
    discord.start_game(Person::number(PLAYERS).at(OFF_TOPIC), BEN).await;
    discord.keep_failing(format!("POST /channels/{OFF_TOPIC}"), Fault::Refuse(50013));
    crate::game::clocks::age(&discord, 2 * 24 * 60, "(SELECT MAX(id) FROM games)").await;
    discord.bot().logged("cannot show this").await;

    log += &kill(&mut discord, other).await;
    discord.hub.read(|world| assert_tells_of_nobody(&log, world));
}
