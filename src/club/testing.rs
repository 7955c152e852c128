//! A club on a scratch database, with time in the test's hands.

use std::{ops::Deref, time::Duration};

use tempfile::TempDir;

use super::{Caller, Club, Target};
use crate::{
    model::{ChannelId, GameId, GuildId, Place, Shards, Table, Terms, Timestamp, Token, UserId},
    reversi::{Color, testing::square},
    store::Store,
};

pub const ANN: UserId = UserId(1);
pub const BEN: UserId = UserId(2);
pub const START: Timestamp = Timestamp(1_800_000_000_000);

pub struct TestClub {
    club: Club,
    _folder: TempDir,
}

impl Deref for TestClub {
    type Target = Club;

    fn deref(&self) -> &Club {
        &self.club
    }
}

pub fn caller(user: UserId, now: Timestamp) -> Caller {
    Caller {
        user,
        name: user.to_string(),
        is_moderator: false,
        place: Place { guild: Some(GuildId(1 << 22)), channel: ChannelId(5), parent: None },
        now,
        luck: 0,
        token: Token { secret: String::new(), issued_at: now },
        command: None,
        message: None,
        saved: Default::default(),
    }
}

impl TestClub {
    pub async fn new() -> TestClub {
        let folder = TempDir::new().unwrap();
        let store =
            Store::open(&format!("sqlite://{}/test.db", folder.path().display())).await.unwrap();
        TestClub { club: Club::new(store, Shards::all(1)), _folder: folder }
    }

    /// Ann, as Dark, plays Ben. Each move comes so many seconds after `START`.
    pub async fn game(&self, clock: &str, moves: &[(UserId, u64, &str)]) {
        let terms =
            Terms { color: Some(Color::Dark), clock: clock.parse().ok(), ..Terms::default() };
        let challenge = self.challenge(&caller(ANN, START), Some(BEN), terms).await.unwrap();
        self.accept_challenge(&caller(BEN, START), challenge).await.unwrap();
        for &(user, seconds, name) in moves {
            self.place(
                &caller(user, START + Duration::from_secs(seconds)),
                Target::Named(None),
                Some(square(name)),
            )
            .await
            .unwrap();
        }
    }

    pub async fn table(&self) -> Table {
        self.store.read().await.unwrap().game(GameId(1)).await.unwrap().unwrap()
    }
}
