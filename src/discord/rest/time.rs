//! Keeping this process's time in step with Discord's, whatever the host's clock says.
//!
//! A tap counts from the time in its id, so a game's clock is fair only if the bot and Discord agree
//! on the time. Every id holds the time at which Discord made it:
//! <https://discord.com/developers/docs/reference#snowflakes>

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use crate::{
    club::{InteractionId, MessageId, messages::InteractionToken},
    db::Timestamp,
};

/// The time in an id counts from here.
const DISCORD_EPOCH: Timestamp = Timestamp(1_420_070_400_000);
/// Discord's ids come from many machines, whose clocks may differ by this much.
const ID_PRECISION: Duration = Duration::from_millis(250);
/// A `Date` header has whole seconds, and a server may reuse one for another second.
const DATE_PRECISION: Duration = Duration::from_secs(2);
/// A host is told of a correction that is larger than this.
const WORTH_LOGGING: Duration = Duration::from_secs(5);

/// When Discord made an id.
pub fn made_at(id: i64) -> Timestamp {
    Timestamp(DISCORD_EPOCH.0 + (id >> 22))
}

/// From the sending of a request to the arrival of its answer.
pub type RoundTrip = Range<Instant>;

/// Corrects [`Timestamp::now`] by what Discord sends.
#[derive(Default)]
pub struct Timekeeper {
    /// Whether the `Date` header disagreed with the latest id beside it. A proxy on the host may
    /// write that header from the host's own clock. The lock also makes corrections take turns.
    distrusts_dates: Mutex<bool>,
}

impl Timekeeper {
    /// An interaction may have been long on its way, so it shows only that our time is behind.
    pub fn saw_interaction(&self, id: InteractionId) {
        let _turn = self.distrusts_dates.lock();
        correct_by(made_at(id.0).0.saturating_sub(Timestamp::now().0).max(0));
    }

    pub fn saw_date(&self, date: Timestamp, trip: &RoundTrip) {
        let distrusts_dates = self.distrusts_dates.lock();
        if !*distrusts_dates {
            Reading { earliest: date, precision: DATE_PRECISION }.apply(trip);
        }
    }

    /// Discord has taken the first answer to an interaction, which it does only for three seconds
    /// after making that interaction's id. A message that the answer made gives the exact time.
    pub fn saw_first_answer(
        &self,
        interaction: InteractionId,
        new_message: Option<MessageId>,
        date: Option<Timestamp>,
        trip: &RoundTrip,
    ) {
        let reading = match new_message {
            Some(message) => Reading { earliest: made_at(message.0), precision: ID_PRECISION },
            None => Reading {
                earliest: made_at(interaction.0),
                precision: InteractionToken::ANSWER_WINDOW,
            },
        };
        let mut distrusts_dates = self.distrusts_dates.lock();
        if let Some(date) = date {
            *distrusts_dates = !reading.agrees_with_date(date, trip.end - trip.start);
        }
        reading.apply(trip);
    }
}

/// At some moment of a round trip, Discord's time was `earliest`, or up to `precision` later.
struct Reading {
    earliest: Timestamp,
    precision: Duration,
}

impl Reading {
    fn apply(&self, trip: &RoundTrip) {
        correct_by(self.correction(Timestamp::of(trip.start), Timestamp::of(trip.end)));
    }

    /// By how many milliseconds our time has to move, if it said `sent` and `answered` at the ends
    /// of the round trip.
    fn correction(&self, sent: Timestamp, answered: Timestamp) -> i64 {
        let ahead_by = sent.since(self.earliest + self.precision);
        if answered < self.earliest || ahead_by > self.precision {
            // Our time was no guide. The earliest that fits is safest, since any tap can raise it.
            self.earliest.0 - answered.0
        } else {
            -(ahead_by.as_millis() as i64)
        }
    }

    fn agrees_with_date(&self, date: Timestamp, trip: Duration) -> bool {
        let earliest_date = self.earliest - DATE_PRECISION - trip;
        let latest_date = self.earliest + self.precision + trip;
        (earliest_date..=latest_date).contains(&date)
    }
}

fn correct_by(milliseconds: i64) {
    Timestamp::correct_by(milliseconds);
    if Duration::from_millis(milliseconds.unsigned_abs()) > WORTH_LOGGING {
        let direction = if milliseconds < 0 { "ahead of" } else { "behind" };
        let seconds = milliseconds.unsigned_abs() / 1000;
        tracing::warn!("our time was {seconds} s {direction} Discord's, and now follows Discord's");
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::testing::seeded;

    const NOON: Timestamp = Timestamp(1_800_000_000_000);

    #[test]
    fn a_date_from_a_wrong_clock_disagrees_with_an_id() {
        let reading = Reading { earliest: NOON, precision: ID_PRECISION };
        let agrees = |milliseconds: i64| {
            reading.agrees_with_date(Timestamp(NOON.0 + milliseconds), Duration::from_millis(100))
        };
        assert_eq!([-15_000, -999, 0, 15_000].map(agrees), [false, true, true, false]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn one_reading_brings_any_clock_near_and_leaves_a_right_one_alone(
            error in prop_oneof![Just(0), -5000..5000i64, -10_000_000..10_000_000i64],
            way_there in 0..2000i64,
            way_back in 0..2000i64,
            rounded_off in 0..1000i64,
        ) {
            let reading = Reading { earliest: Timestamp(NOON.0 - rounded_off), precision: DATE_PRECISION };
            let sent = Timestamp(NOON.0 - way_there + error);
            let answered = Timestamp(NOON.0 + way_back + error);
            let correction = reading.correction(sent, answered);
            prop_assert!((error + correction).abs() <= 2000 + way_there + way_back);
            prop_assert!(error != 0 || correction == 0);
        }
    }
}
