//! The people who use the bot in tests, and the servers and channels where they use it.

use serde_json::{Value, json};

/// The usual server. The ids just above a server's own id are those of its channels.
pub const HOME: u64 = 2 << 22;
/// With two shards, this server is on the other one from `HOME`.
pub const AWAY: u64 = 3 << 22;
pub const GENERAL: u64 = HOME + 1;
pub const OFF_TOPIC: u64 = HOME + 2;
/// A channel whose id is at least this far above its server's is a thread in its first channel.
pub const FIRST_THREAD: u64 = 1 << 21;
pub const THREAD: u64 = HOME + FIRST_THREAD;
pub const ELSEWHERE: u64 = AWAY + 1;
pub const DM: u64 = 7;
/// A group DM, which the bot reaches only through someone's own install.
pub const GROUP: u64 = 8;
/// A channel of a server that has not added the bot, which it reaches in the same way.
pub const WITHOUT_BOT: u64 = (9 << 22) + 1;

/// Someone who uses the bot, and the channel from which they do so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: u64,
    pub channel: u64,
}

pub const ANN: Person = Person::number(101);
pub const BEN: Person = Person::number(102);
pub const CAT: Person = Person::number(103);
pub const MODERATOR: Person = Person::number(104);
/// This person's name is `@everyone`.
pub const LOUD: Person = Person::number(105);
/// This person's name has a right-to-left override and a control character in it.
pub const TRICKSTER: Person = Person::number(106);
pub const OUTFLANK: Person = Person::number(900);
pub const OTHER_BOT: Person = Person::number(901);

impl Person {
    pub const fn number(id: u64) -> Person {
        Person { id, channel: GENERAL }
    }

    pub const fn at(self, channel: u64) -> Person {
        Person { channel, ..self }
    }

    /// The same person, in their own conversation with the bot.
    pub fn in_dm(self) -> Person {
        self.at(100 + self.id % 4_000_000)
    }

    pub fn name(self) -> String {
        let names = [
            (ANN, "Ann"),
            (BEN, "Ben"),
            (CAT, "Cat"),
            (LOUD, "@everyone"),
            (TRICKSTER, "Tr\u{202e}ic\u{7}k"),
        ];
        let known = names.iter().find(|(known, _)| known.id == self.id);
        known.map_or(format!("Player {}", self.id % 10_000), |(_, name)| name.to_string())
    }

    pub(super) fn user(self) -> Value {
        let is_bot = [OUTFLANK.id, OTHER_BOT.id].contains(&self.id);
        json!({"id": self.id.to_string(), "username": self.name(), "discriminator": "0", "bot": is_bot})
    }

    /// The person as a member of a server. Only the moderator has Manage Server, whose value is 32.
    pub fn member(self) -> Value {
        let permissions = if self.id == MODERATOR.id { "32" } else { "0" };
        json!({"user": self.user(), "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": permissions})
    }
}

/// The server that a channel is in, if any.
pub fn guild_of(channel: u64) -> Option<u64> {
    if channel < HOME {
        return None;
    }
    // A thread that the bot starts has its message's id, which is far above the ids of other
    // channels. Every such thread is taken to be in `GENERAL`.
    let is_bots_thread = channel >> 32 > 0;
    Some(if is_bots_thread { HOME } else { channel >> 22 << 22 })
}

pub(super) fn is_without_bot(channel: u64) -> bool {
    [GROUP, WITHOUT_BOT].contains(&channel)
}

/// The channel that a thread is in, or `None` if this is no thread.
pub fn parent_of(channel: u64) -> Option<u64> {
    guild_of(channel).filter(|guild| channel - guild >= FIRST_THREAD).map(|guild| guild + 1)
}
