//! What the bot may not do in each channel, as the latest interaction there reported it.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use anyhow::Result;
use serenity::all::Permissions;

use crate::{
    club::Club,
    model::{ChannelId, Place, Restriction, Timestamp},
};

/// What the invite link asks for.
pub const INVITED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS);

/// The permission that a new message needs in `place`.
fn to_post_in(place: Place) -> Permissions {
    if place.parent.is_some() {
        Permissions::SEND_MESSAGES_IN_THREADS
    } else {
        Permissions::SEND_MESSAGES
    }
}

/// A copy of the stored restrictions, so that checking costs a tap nothing.
pub struct Access(Mutex<HashMap<ChannelId, Restriction>>);

impl Access {
    pub async fn load(club: &Club) -> Result<Access> {
        Ok(Access(Mutex::new(club.restrictions().await?.into_iter().collect())))
    }

    fn known(&self) -> MutexGuard<'_, HashMap<ChannelId, Restriction>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn missing(&self, channel: ChannelId) -> Permissions {
        self.known().get(&channel).map_or(Permissions::empty(), |restriction| {
            Permissions::from_bits_truncate(restriction.missing as u64)
        })
    }

    pub fn may_post(&self, place: Place) -> bool {
        !self.missing(place.channel).intersects(Permissions::VIEW_CHANNEL | to_post_in(place))
    }

    /// Takes note of the permissions that an interaction came with.
    pub async fn observe(
        &self,
        club: &Club,
        place: Place,
        granted: Option<Permissions>,
    ) -> Result<()> {
        let granted = granted.filter(|granted| place.guild.is_some() && !granted.administrator());
        let missing = granted.map_or(Permissions::empty(), |granted| INVITED - granted);
        if missing == self.missing(place.channel) {
            return Ok(());
        }
        self.set(
            club,
            place.channel,
            (!missing.is_empty())
                .then(|| Restriction { missing: missing.bits() as i64, named: false }),
        )
        .await
    }

    /// Forgets a restriction that a channel's new settings no longer seem to impose.
    pub async fn reconsider(
        &self,
        club: &Club,
        channel: ChannelId,
        still_denied: Permissions,
    ) -> Result<()> {
        let missing = self.missing(channel);
        if !missing.is_empty() && !missing.intersects(still_denied) {
            self.set(club, channel, None).await
        } else {
            club.retry_refused(channel, Timestamp::now()).await
        }
    }

    /// The missing permissions that boards need, the first time that they are asked for.
    pub async fn take_unnamed(&self, club: &Club, place: Place) -> Result<Option<Permissions>> {
        let missing = self.missing(place.channel)
            & (Permissions::VIEW_CHANNEL | Permissions::ATTACH_FILES | to_post_in(place));
        if missing.is_empty() {
            return Ok(None);
        }
        let unnamed = self
            .known()
            .get_mut(&place.channel)
            .and_then(|known| (!std::mem::replace(&mut known.named, true)).then_some(*known));
        if unnamed.is_some() {
            club.set_restriction(place.channel, unnamed, Timestamp::now()).await?;
        }
        Ok(unnamed.map(|_| missing))
    }

    async fn set(
        &self,
        club: &Club,
        channel: ChannelId,
        restriction: Option<Restriction>,
    ) -> Result<()> {
        match restriction {
            Some(restriction) => self.known().insert(channel, restriction),
            None => self.known().remove(&channel),
        };
        club.set_restriction(channel, restriction, Timestamp::now()).await?;
        club.retry_refused(channel, Timestamp::now()).await
    }
}
