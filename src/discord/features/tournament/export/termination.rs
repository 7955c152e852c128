//! How a pairing came by the result that counts.

use crate::{
    club::{
        game::{Closure, Ending, Match},
        tournament::PairingResult,
    },
    reversi::Color,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    PlayedOut,
    Resignation,
    Time,
    Agreement,
    Forfeit,
    DoubleForfeit,
    Ruling,
    Replayed,
    Aborted,
    Voided,
    Cancelled,
    /// The game stopped with no result, for any other reason.
    Abandoned,
}

impl Termination {
    /// Returns `None` until the pairing has a result.
    pub fn of(verdict: PairingResult, game: Option<&Match>) -> Option<Termination> {
        let as_played = game.and_then(Match::ending).map(Termination::from);
        Some(match verdict {
            PairingResult::Pending => return None,
            // A knock-out's bracket keeps the result of a game that is voided.
            _ if as_played == Some(Termination::Voided) => Termination::Voided,
            PairingResult::Replayed => Termination::Replayed,
            PairingResult::Forfeited(_) => Termination::Forfeit,
            PairingResult::BothForfeited => Termination::DoubleForfeit,
            PairingResult::Struck => as_played.unwrap_or(Termination::Abandoned),
            PairingResult::Discs(dark_discs) => {
                // An organiser's ruling leaves a finished game as it was played.
                let has_winner =
                    |game: &Match| game.has_result() && game.winner() == verdict.winner();
                let has_score = |game: &Match| {
                    game.game()
                        .position()
                        .score()
                        .is_none_or(|score| score.of(Color::Dark) == dark_discs)
                };
                let stands = game.is_some_and(|game| has_winner(game) && has_score(game));
                match as_played {
                    Some(termination) if stands => termination,
                    _ => Termination::Ruling,
                }
            }
        })
    }

    /// The value of PGN's `Termination` tag. The standard's own word is used where it has one.
    pub fn name(self) -> &'static str {
        match self {
            Termination::PlayedOut => "normal",
            Termination::Resignation => "resignation",
            Termination::Time => "time forfeit",
            Termination::Agreement => "agreement",
            Termination::Forfeit => "forfeit",
            Termination::DoubleForfeit => "double forfeit",
            Termination::Ruling => "adjudication",
            Termination::Replayed => "replayed",
            Termination::Aborted => "aborted",
            Termination::Voided => "voided",
            Termination::Cancelled => "cancelled",
            Termination::Abandoned => "abandoned",
        }
    }

    /// What follows a result in the crosstable. A game that was played out has its score alone.
    pub fn after_result(self) -> String {
        match self {
            Termination::PlayedOut => String::new(),
            Termination::Time => " on time".to_owned(),
            Termination::Ruling => " by ruling".to_owned(),
            Termination::Resignation
            | Termination::Agreement
            | Termination::Forfeit
            | Termination::DoubleForfeit => format!(" by {}", self.name()),
            Termination::Replayed
            | Termination::Aborted
            | Termination::Voided
            | Termination::Cancelled
            | Termination::Abandoned => format!(" ({})", self.name()),
        }
    }
}

impl From<Ending> for Termination {
    fn from(ending: Ending) -> Termination {
        match ending {
            Ending::PlayedOut => Termination::PlayedOut,
            Ending::Resigned(_) => Termination::Resignation,
            Ending::TimedOut(_) => Termination::Time,
            Ending::AgreedDraw => Termination::Agreement,
            Ending::Ruled(_) => Termination::Ruling,
            Ending::Closed(Closure::Forfeited(_)) => Termination::Forfeit,
            Ending::Closed(Closure::BothForfeited | Closure::RuledDoubleForfeit) => {
                Termination::DoubleForfeit
            }
            Ending::Closed(Closure::SetAside) => Termination::Replayed,
            Ending::Closed(Closure::Aborted) => Termination::Aborted,
            Ending::Closed(Closure::Voided) => Termination::Voided,
            Ending::Closed(Closure::Cancelled) => Termination::Cancelled,
            Ending::Closed(
                Closure::Unplayed
                | Closure::PlaceGone
                | Closure::Idle
                | Closure::Damaged
                | Closure::Unseen(_),
            ) => Termination::Abandoned,
        }
    }
}
