//! What the bot may not do in each channel, as the latest interaction there reported it. Discord's
//! permissions are described at <https://discord.com/developers/docs/topics/permissions>.

use std::{collections::HashMap, time::Duration};

use anyhow::Result;
use parking_lot::Mutex;
use serenity::all::Permissions;

use crate::{
    club::{
        ChannelId, GuildId, Place, messages,
        server::store::restrictions::{self, Restriction},
    },
    db::{Database, Timestamp},
};

/// A restriction that is seen to hold still is stored again once it is this old.
const RENEW_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// The permissions that the invite link asks for.
pub(super) const INVITED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS);

/// The permissions that a new message needs in `place`.
fn to_post_in(place: Place) -> Permissions {
    let send = if place.parent.is_some() {
        Permissions::SEND_MESSAGES_IN_THREADS
    } else {
        Permissions::SEND_MESSAGES
    };
    send | Permissions::VIEW_CHANNEL
}

/// Keeps a copy of the stored restrictions in memory, so that a tap can check them without a query.
pub struct ChannelPermissions {
    db: Database,
    known: Mutex<HashMap<ChannelId, Restriction>>,
}

impl ChannelPermissions {
    pub async fn load(db: &Database) -> Result<ChannelPermissions> {
        let known = restrictions::all(db)
            .await?
            .into_iter()
            .map(|restriction| (restriction.channel, restriction));
        Ok(ChannelPermissions { db: db.clone(), known: Mutex::new(known.collect()) })
    }

    /// Which of the permissions in `INVITED` the bot is known to lack in a channel.
    pub fn missing(&self, channel: ChannelId) -> Permissions {
        let bits = self.known.lock().get(&channel).map_or(0, |restriction| restriction.missing);
        Permissions::from_bits_truncate(bits as u64)
    }

    /// Whether the bot can post in `place` without an interaction's token, as far as it knows.
    pub fn may_post(&self, place: Place) -> bool {
        !place.tokens_only && !self.missing(place.channel).intersects(to_post_in(place))
    }

    /// Takes note of the permissions that an interaction came with.
    pub async fn observe(
        &self,
        place: Place,
        granted: Option<Permissions>,
        now: Timestamp,
    ) -> Result<()> {
        let missing = match granted {
            Some(granted) if place.server().is_some() && !granted.administrator() => {
                INVITED - granted
            }
            _ => Permissions::empty(),
        };
        if missing == self.missing(place.channel) {
            return self.renew(place.channel, now).await;
        }
        if missing.is_empty() {
            self.lift(place.channel).await?;
        } else {
            let restriction = Restriction {
                guild: place.guild,
                channel: place.channel,
                missing: missing.bits() as i64,
                named: false,
                noted_at: now,
            };
            self.known.lock().insert(place.channel, restriction);
            restrictions::save(&self.db, restriction).await?;
        }
        messages::unblock(&self.db, place.channel, now).await
    }

    /// Forgets a restriction that a channel's new settings no longer seem to impose, and tries
    /// again what Discord refused there.
    pub async fn reconsider(
        &self,
        channel: ChannelId,
        still_denied: Permissions,
        now: Timestamp,
    ) -> Result<()> {
        let missing = self.missing(channel);
        if !missing.is_empty() && !missing.intersects(still_denied) {
            self.lift(channel).await?;
        }
        messages::unblock(&self.db, channel, now).await
    }

    /// Forgets the restrictions in a server that a role may have lifted, and tries again what
    /// Discord refused in those channels. `granted` is what the role allows.
    pub async fn reconsider_server(
        &self,
        guild: GuildId,
        granted: Permissions,
        now: Timestamp,
    ) -> Result<()> {
        let may_be_lifted = |restriction: &&Restriction| {
            let missing = Permissions::from_bits_truncate(restriction.missing as u64);
            restriction.guild == Some(guild)
                && (granted.administrator() || granted.intersects(missing))
        };
        let channels: Vec<ChannelId> =
            self.known.lock().values().filter(may_be_lifted).map(|known| known.channel).collect();
        for channel in channels {
            self.lift(channel).await?;
        }
        // Discord may also have refused something where no interaction has shown what is missing.
        if granted.administrator() || granted.intersects(INVITED) {
            for channel in messages::blocked_channels(&self.db, guild).await? {
                messages::unblock(&self.db, channel, now).await?;
            }
        }
        Ok(())
    }

    /// Returns the permissions that boards need and the bot lacks in `place`, unless people there
    /// have already been told of them. It records that they now have been.
    pub async fn take_unnamed(&self, place: Place) -> Result<Option<Permissions>> {
        let missing = self.missing(place.channel) & (Permissions::ATTACH_FILES | to_post_in(place));
        if missing.is_empty() {
            return Ok(None);
        }
        let restriction = match self.known.lock().get_mut(&place.channel) {
            Some(known) if !known.named => {
                known.named = true;
                *known
            }
            _ => return Ok(None),
        };
        restrictions::save(&self.db, restriction).await?;
        Ok(Some(missing))
    }

    /// Keeps a restriction that still holds from being swept away as an old one.
    async fn renew(&self, channel: ChannelId, now: Timestamp) -> Result<()> {
        let restriction = match self.known.lock().get_mut(&channel) {
            Some(known) if now.since(known.noted_at) > RENEW_AFTER => {
                known.noted_at = now;
                *known
            }
            _ => return Ok(()),
        };
        restrictions::save(&self.db, restriction).await
    }

    async fn lift(&self, channel: ChannelId) -> Result<()> {
        self.known.lock().remove(&channel);
        restrictions::lift(&self.db, channel).await
    }
}
