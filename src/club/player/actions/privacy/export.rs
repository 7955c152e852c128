//! Gathering all that is stored about someone, as JSON. The keys and values are data, and are never
//! translated.

use std::collections::HashMap;

use anyhow::Result;
use serde_json::{Value, json};

use super::packing::{ExportFile, Part};
use crate::{
    club::{
        GameId, Place, UserId, challenge, coach,
        game::{self, Player, StoredGame, Strength},
        insights, ladder, matchmaking,
        messages::{self, TrackedMessage},
        player::{self, store::languages},
        puzzle,
        rating::{self, RatingChange},
        study, tournament, training, vote,
    },
    db::{Database, Reader, Timestamp},
    reversi::{Color, notation},
};

/// How many games are read at a time.
const PAGE: usize = 200;

/// Exports a person's data as one plain file, if that fits. Otherwise the file is compressed, and
/// if need be split into files that each have some of the games and all of the rest.
pub async fn export(db: &Database, user: UserId) -> Result<Vec<ExportFile>> {
    let all_but_games = all_but_games(&mut db.read().await?, user).await?;
    let numbers = game::store::numbers_of(&mut db.read().await?, user).await?;
    let mut parts = vec![Part::begin(&all_but_games)?];
    for page in numbers.chunks(PAGE) {
        if parts[parts.len() - 1].is_full() {
            parts.push(Part::begin(&all_but_games)?);
        }
        let last = parts.len() - 1;
        for game in games(&mut db.read().await?, user, page).await? {
            parts[last].add(&game)?;
        }
    }
    let is_split = parts.len() > 1;
    (1..).zip(parts).map(|(number, part)| part.finish(is_split.then_some(number))).collect()
}

async fn all_but_games(db: &mut Reader, user: UserId) -> Result<Value> {
    let ratings = rating::ratings_of(db, user).await?.into_iter();
    let ratings =
        ratings.map(|(guild, rating)| json!({"server": guild.to_string(), "rating": rating}));
    let challenges = challenge::store::naming(db, user).await?.into_iter().map(|challenge| {
        json!({
            "role": if challenge.challenger == user { "sent" } else { "received" },
            "place": place(challenge.place),
            "terms": challenge.terms,
            "status": challenge.status,
            "created_at": challenge.created_at,
        })
    });
    let notices: Value = messages::naming(db, user).await?.iter().map(notice).collect();
    let declines = challenge::store::declines::naming(db, user).await?.into_iter().map(|decline| {
        json!({
            "challenger": decline.challenger_id.to_string(),
            "opponent": decline.opponent_id.to_string(),
            "until": decline.expire_at,
        })
    });
    let searches = matchmaking::store::of_player(db, user).await?.into_iter().map(|search| {
        json!({
            "place": place(search.place),
            "wish": search.wish,
            "rematch_of": search.rematch_of,
            "status": search.status,
            "game": search.game,
            "created_at": search.created_at,
        })
    });
    let puzzles = puzzle::store::attempts::of_player(db, user).await?.into_iter().map(|attempt| {
        json!({
            "board": attempt.position.to_string(),
            "kind": attempt.kind,
            "wrong_tries": attempt.wrong_tries,
            "last_wrong": attempt.last_wrong,
            "reached": attempt.reached.iter().map(ToString::to_string).collect::<Value>(),
            "created_at": attempt.created_at,
            "solved_at": attempt.solved_at,
            "given_up_at": attempt.given_up_at,
            "shared_in": attempt.shared_in.map(|channel| channel.to_string()),
        })
    });
    let solves = puzzle::store::solves::of_player(db, user).await?.into_iter().map(|solve| {
        json!({
            "server": solve.guild_id.to_string(),
            "day": solve.day,
            "tries": solve.tries,
            "solved_at": solve.solved_at,
        })
    });
    let own_boards: Value =
        messages::own_boards(db, user).await?.iter().map(post_of_game).collect();
    let shared_wins: Value =
        messages::shared_wins(db, user).await?.iter().map(post_of_game).collect();
    let titles = tournament::store::series::titles_of(db, user, None).await?.into_iter();
    let titles = titles.map(|title| json!({"series": title.name, "year": title.season.year(), "quarter": title.season.quarter()}));
    let reviews = coach::store::places_awaited_by(db, user).await?.into_iter().map(place);
    Ok(json!({
        "id": user.to_string(),
        "global_rating": rating::rating(db, None, user, Timestamp(0)).await?,
        "own_boards": own_boards,
        "shared_wins": shared_wins,
        "searches": searches.collect::<Value>(),
        "never_paired_with": matchmaking::store::avoided::names(db, user).await?,
        "dm_channel": player::dm_channel(db, user).await?.map(|channel| channel.to_string()),
        "ratings": ratings.collect::<Value>(),
        "challenges": challenges.collect::<Value>(),
        "declines": declines.collect::<Value>(),
        "notices": notices,
        "name": player::name(db, user).await?,
        "client_language": languages::client_of(db, user).await?,
        "preferences": player::preferences(db, user).await?,
        "puzzle_streak": player::streak(db, user).await?,
        "puzzle_rating": rating::puzzle_rating(db, user).await?,
        "puzzles": puzzles.collect::<Value>(),
        "puzzle_solves": solves.collect::<Value>(),
        "votes": vote::store::poll::votes_of(db, user).await?,
        "vote_games_started": vote::store::poll::started_by(db, user).await?,
        "mistakes": puzzle::store::mistakes::of_player(db, user).await?,
        "training": {
            "positions": training::store::cards_of(db, user).await?,
            "games_read_until": training::store::games_read_until(db, user).await?,
        },
        "insights": {"games_to_grade": insights::store::of_player(db, user).await?},
        "posted_boards": study::store::last_moved_by(db, user).await?,
        "ladder": ladder::place_of(db, user).await?,
        "tournaments": tournaments(db, user).await?,
        "season_titles": titles.collect::<Value>(),
        "reviews": coach::store::perspectives::of_player(db, user).await?,
        "reviews_under_way": reviews.collect::<Value>(),
    }))
}

async fn tournaments(db: &mut Reader, user: UserId) -> Result<Vec<Value>> {
    let mut all = Vec::new();
    for id in tournament::store::listing::naming(db, user).await? {
        let Some(tournament) = tournament::store::get(db, id).await? else { continue };
        let seat = tournament.seat_of(user);
        let rulings = tournament::store::rulings::naming(db, id, user).await?;
        let rulings = rulings.into_iter().map(|ruling| {
            json!({
                "made": ruling.by == Some(user),
                "as_moderator": ruling.by_moderator,
                "about_you": ruling.player == Some(user),
                "decision": ruling.decision,
                "game": ruling.game,
                "forfeit": ruling.forfeit,
                "ratings": ruling.ratings,
            })
        });
        all.push(json!({
            "name": tournament.name(),
            "rulings": rulings.collect::<Value>(),
            "presence": seat.map(|seat| tournament.entrant(seat).presence),
            "place": place(tournament.place()),
            "plan": tournament.plan(),
            "stage": tournament.stage(),
            "organised": tournament.is_organised_by(user),
            "attendance": seat.map(|seat| attendance(tournament.entrant(seat))),
            "seat": seat,
            "rounds": tournament.rounds(),
        }));
    }
    Ok(all)
}

fn attendance(entrant: &tournament::Entrant) -> Value {
    json!({
        "joined_at": entrant.joined_at,
        "owes_check_in": entrant.owes_check_in,
        "ready_until": entrant.ready_until,
        "times_ready": entrant.times_ready,
    })
}

async fn games(db: &mut Reader, user: UserId, page: &[GameId]) -> Result<Vec<Value>> {
    let changes = rating::changes_of(db, page).await?;
    let games = game::store::several(db, page).await?;
    let found = games.iter().filter(|game| game.state.terms().is_between_strangers);
    let strangers = player::names(db, found.flat_map(|game| game.state.people()).collect()).await?;
    Ok(games
        .iter()
        .map(|stored| game(stored, user, changes.get(&stored.state.id()), &strangers))
        .collect())
}

/// Describes one game from the side of `user`. An opponent who was a stranger appears by name only,
/// and never by id.
fn game(
    stored: &StoredGame,
    user: UserId,
    change: Option<&RatingChange>,
    strangers: &HashMap<UserId, String>,
) -> Value {
    let game = &stored.state;
    let color = game.color_of(user).unwrap_or(Color::Dark);
    let opponent = match game.players()[!color] {
        Player::Person(other) if game.terms().is_between_strangers => {
            strangers.get(&other).cloned().unwrap_or_default()
        }
        Player::Person(other) => other.to_string(),
        Player::Bot(Strength::Named(level)) => format!("Outflank ({level})"),
        Player::Bot(Strength::Auto(rung)) => format!("Outflank (Auto, rung {rung})"),
        Player::Bot(Strength::Fixed(rung)) => format!("Outflank (rung {rung})"),
        Player::Anonymous | Player::Channel => "Anonymous".to_owned(),
    };
    let rating =
        change.map(|change| json!({"before": change.before[color], "after": change.after[color]}));
    json!({
        "number": game.id(),
        "place": stored.place_of(user).map(place),
        "color": color,
        "opponent": opponent,
        "terms": game.terms_for(color),
        "transcript": stored.damaged_moves.clone().unwrap_or_else(|| notation::write(game.game())),
        "dealt": game.dealt(),
        "helped": game.is_helped(),
        "ending": game.ending(),
        "winner": game.winner(),
        "rating": rating,
        "created_at": game.created_at(),
        "ended_at": game.ended_at(),
    })
}

fn post_of_game(message: &TrackedMessage) -> Value {
    json!({"game": message.subject.game(), "place": place(message.place)})
}

fn notice(message: &TrackedMessage) -> Value {
    json!({
        "kind": message.subject.kind(),
        "game": message.subject.game(),
        "place": place(message.place),
        "shown": message.delivery.message.is_some(),
    })
}

/// Describes a place. Its ids are strings, since many JSON readers would round such large numbers.
fn place(place: Place) -> Value {
    json!({
        "server": place.guild.map(|guild| guild.to_string()),
        "channel": place.channel.to_string(),
    })
}
