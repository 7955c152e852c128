use serde_json::{Value, json};

use crate::{
    club::Dossier,
    discord::{
        action::Action,
        message::{Button, File, Message},
    },
    model::{Place, Player, Table},
    reversi::{Color, notation},
};

pub fn export(dossier: &Dossier) -> Message {
    let user = dossier.user;
    let challenges = dossier.challenges.iter().map(|challenge| {
        let role = if challenge.challenger == user { "sent" } else { "received" };
        json!({"role": role, "place": place(challenge.place), "terms": challenge.terms, "status": challenge.status, "created_at": challenge.created_at})
    });
    let tournaments = dossier.tournaments.iter().map(|tournament| {
        let seat = tournament.seat_of(user);
        json!({
            "place": place(tournament.place), "plan": tournament.plan, "stage": tournament.stage, "organised": tournament.organiser == Some(user),
            "seat": seat, "withdrawn": seat.map(|seat| tournament.entrants[seat.0].withdrawn), "rounds": tournament.rounds,
        })
    });
    let everything = json!({
        "id": user.to_string(),
        "name": dossier.name,
        "preferences": dossier.preferences,
        "puzzle_streak": dossier.streak,
        "ratings": dossier.ratings.iter().map(|(guild, rating)| json!({"server": guild.to_string(), "rating": rating})).collect::<Value>(),
        "games": dossier.games.iter().map(|table| game(table, table.color_of(user).unwrap_or(Color::Dark))).collect::<Value>(),
        "challenges": challenges.collect::<Value>(),
        "tournaments": tournaments.collect::<Value>(),
        "unsent_notices": dossier.notices,
        "reviews_under_way": dossier.reviews.iter().copied().map(place).collect::<Value>(),
    });
    let file = File {
        name: "outflank.json".into(),
        bytes: format!("{everything:#}").into_bytes(),
        alt_text: "Your data, as JSON.".into(),
    };
    Message::private(
        "Here is everything that Outflank stores about you. Times are milliseconds since 1970.",
    )
    .with_file(file)
}

/// Ids are strings, since many JSON readers would round them.
fn place(place: Place) -> Value {
    json!({"server": place.guild.map(|guild| guild.to_string()), "channel": place.channel.to_string()})
}

fn game(table: &Table, color: Color) -> Value {
    let opponent = match table.players[!color] {
        Player::Person(user) => user.to_string(),
        other => super::words::player(other),
    };
    json!({
        "number": table.id, "place": place(table.place), "color": color, "opponent": opponent, "terms": table.terms_for(color),
        "transcript": notation::write(&table.game), "helped": table.helped, "ending": table.ending, "winner": table.winner(),
        "rating": table.ratings.map(|change| json!({"before": change.before[color], "after": change.after[color]})),
        "created_at": table.created_at, "ended_at": table.ended_at,
    })
}

pub fn confirm_delete() -> Message {
    Message::private(
        "**Delete all your data?** You resign your live games, leave your tournaments, and lose your ratings, streak and preferences in \
         every server. Your opponents keep their games, against an anonymous player. This can't be undone.",
    )
    .buttons([Button::new("Delete", Action::Forget).danger(), Button::new("Cancel", Action::KeepData)])
}

pub fn deleted() -> Message {
    Message::private("Your data is deleted. If you play again, you start afresh.")
}

pub fn kept_data() -> Message {
    Message::private("Nothing was deleted.")
}
