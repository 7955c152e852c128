//! People and games on a scratch database, for unit tests that choose the time of each action.

use std::time::Duration;

use crate::{
    club::{
        Caller, ChannelId, GameId, GuildId, InteractionId, Place, UserId, challenge,
        game::{self, Match, Target, Terms, store},
        messages::{InteractionToken, Subject},
    },
    db::{Database, Timestamp},
    reversi::{Color, testing::square},
};

pub const ANN: UserId = UserId(1);
pub const BEN: UserId = UserId(2);
pub const GUILD: GuildId = GuildId(1 << 22);
pub const START: Timestamp = Timestamp(1_800_000_000_000);
pub const MINUTE: u64 = 60;
pub const DAY: u64 = 24 * 60 * MINUTE;

pub fn at(seconds: u64) -> Timestamp {
    START + Duration::from_secs(seconds)
}

pub fn caller(user: UserId, now: Timestamp) -> Caller {
    Caller {
        user,
        name: user.to_string(),
        is_moderator: true,
        place: Place::new(Some(GUILD), ChannelId(5)),
        client_language: Default::default(),
        server_locale: None,
        acted_at: now,
        now,
        ends_downtime: None,
        luck: 0,
        token: InteractionToken { secret: String::new(), issued_at: now },
        interaction: InteractionId(0),
        is_command: false,
        message: None,
        receipt: Default::default(),
        posting: Default::default(),
    }
}

pub fn under(clock: &str) -> Terms {
    Terms { color: Some(Color::Dark), clock: clock.parse().ok(), ..Terms::default() }
}

/// Dark challenges Light, and they play `moves`, all at `now`.
pub async fn play(
    db: &Database,
    [dark, light]: [UserId; 2],
    terms: Terms,
    moves: &[&str],
    now: Timestamp,
) -> GameId {
    let asked = challenge::issue(db, &caller(dark, now), Some(light), terms).await.unwrap();
    let Subject::Challenge(id) = asked.subject else { panic!("a challenge is its own answer") };
    let game = challenge::accept(db, &caller(light, now), id, false)
        .await
        .unwrap()
        .subject
        .game()
        .unwrap();
    for (user, name) in [dark, light].into_iter().cycle().zip(moves) {
        game::place(
            db,
            &caller(user, now),
            Target::Named(Some(game)),
            Some(square(name)),
            game::Vetting::Passed,
        )
        .await
        .unwrap();
    }
    game
}

pub async fn stored(db: &Database, game: GameId) -> Match {
    store::get(&mut db.read().await.unwrap(), game).await.unwrap().unwrap().state
}
