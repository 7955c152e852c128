//! What happens to a game in which nobody moves.

use std::time::Duration;

use super::{Clock, Table, Timestamp};

/// A player who takes longer than this has probably looked away.
const REMIND_AFTER: Duration = Duration::from_secs(15 * 60);
/// The warning comes with this share of the time left: four hours of a day.
const WARNING_SHARE: u32 = 6;
const IDLE_AGAINST_BOT: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Alarm {
    Reminder,
    Warning,
    /// The player to move loses on time or, against the bot, the game is closed.
    Flag,
}

impl Table {
    /// When the player to move runs out of time.
    pub fn deadline(&self) -> Option<Timestamp> {
        // There is no board to play on until the thread is settled.
        let color = self.turn().filter(|_| !self.awaits_thread)?;
        let left =
            self.time_left.map(|left| left[color]).or(self.terms.clock.map(Clock::allowance));
        Some(self.moved_at + left.unwrap_or(IDLE_AGAINST_BOT))
    }

    /// The alarms that have not gone off yet in this turn, soonest first.
    pub fn alarms(&self) -> impl Iterator<Item = (Timestamp, Alarm)> {
        let deadline = self.deadline();
        let nudges = deadline.zip(self.terms.clock.filter(|clock| !clock.is_live())).map(
            |(deadline, clock)| {
                [
                    (self.moved_at + REMIND_AFTER, Alarm::Reminder),
                    (deadline - clock.allowance() / WARNING_SHARE, Alarm::Warning),
                ]
            },
        );
        let all =
            nudges.into_iter().flatten().chain(deadline.map(|deadline| (deadline, Alarm::Flag)));
        all.filter(|&(_, alarm)| Some(alarm) > self.last_alarm)
    }
}
