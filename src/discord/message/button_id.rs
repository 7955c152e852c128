//! Button ids. Each holds all that is needed to answer it, so it works in any process at any time.

use serde::{Deserialize, Serialize};
use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind};

use super::{level_choice::LevelChoice, shortcut::Shortcut, variation::Variation};
use crate::{
    club::{
        AnalysisId, ChallengeId, GameId, OfferId, Revision, SearchId, TournamentId, UploadId,
        game::OfferKind,
        player::Language,
        puzzle::{Day, Series},
        rating::Ranking,
    },
    guide::puzzle::{Difficulty, PuzzleTheme},
    reversi::{Color, Position, Square, Squares},
};

/// Ids outlive releases. One that is on a lasting message is never renamed or reshaped, and any other
/// goes into `RETIRED` when nothing makes it any more.
const VERSION: &str = "1";

/// How each id that only earlier releases made begins, with the command that brings a fresh screen.
const RETIRED: [(&str, &str); 4] = [
    (r#""first_game""#, "play"),
    (r#"{"leaderboard":"#, "leaderboard"),
    (r#"{"puzzle":"#, "puzzle"),
    (r#"{"solve":[{"practice":"#, "puzzle"),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ButtonId {
    Move(GameId, Revision, Square),
    Undo(GameId, Revision),
    Offer(GameId, Revision, OfferKind),
    AskResign(GameId, Revision),
    Resign(GameId),
    KeepPlaying,
    Rematch(GameId),
    Accept(ChallengeId),
    Decline(ChallengeId),
    Withdraw(ChallengeId),
    Answer(OfferId, bool),
    /// Runs a command on the game that was picked for it.
    Run(PendingCommand, GameId, Revision),
    Hint(GameId, Revision),
    Read(Purpose, GameId),
    /// One game of a file.
    Pick(Purpose, UploadId, usize),
    /// A move of a review, or its summary.
    Reviewed(AnalysisId, Option<usize>),
    PlayOn(AnalysisId, usize),
    /// An exercise, or an answer to it. The one after the last is the end.
    Lesson(usize, Option<Square>),
    /// A position of a puzzle, or a move in it.
    Solve(Series, Packed, Option<Square>),
    Join(TournamentId),
    Leave(TournamentId),
    Start(TournamentId),
    Standings(TournamentId),
    StandingsPage(TournamentId, usize),
    Prefer(Preference, bool),
    Forget,
    KeepData,
    Page(String),
    Faq(String),
    /// A menu, whose options have ids of their own, or a disabled button. The number keeps ids apart.
    Inert(u8),
    Open(Shortcut),
    /// Offers a draw from a player's own board, which then shows the offer.
    Draw(GameId, Revision),
    /// Answers the offer that a board shows: its kind, who made it, and whether it is accepted.
    Reply(GameId, Revision, OfferKind, Color, bool),
    Refresh(GameId),
    /// A search's clock, whether it is rated, and whether the tap also asks for DMs.
    Find(String, bool, bool),
    CancelSearch(SearchId),
    RefreshSearch(SearchId),
    NoRematch(GameId),
    /// Whether the opponent of this game is never to be met again.
    Avoid(GameId, bool),
    Dms(bool),
    /// A rematch against the bot at another level.
    RematchAt(GameId, LevelChoice),
    Deeper(AnalysisId),
    /// A move of a review, with the line that follows the move played.
    PlayedLine(AnalysisId, usize),
    /// Turns an analysis board. The number keeps ids apart. These names are short to leave room for a game.
    #[serde(rename = "x")]
    Explore(Variation, u8),
    #[serde(rename = "xo")]
    OpenExplore(Variation),
    #[serde(rename = "xl")]
    AskLevel(Variation),
    #[serde(rename = "xp")]
    PlayFrom(Variation, LevelChoice),
    ThemedPuzzle(Difficulty, PuzzleTheme),
    /// One of the second set of lessons, or an answer to it.
    ClubLesson(usize, Option<Square>),
    Tournament(TournamentId, TournamentButton),
    /// A page of a leaderboard.
    Ranking(Ranking, usize),
    SolveDaily,
    Share(Day),
    StopPuzzles,
    Vote(GameId, VoteButton),
    /// With none, the language of the caller's client.
    Speak(Option<Language>),
    /// What a retired id is read as, with the name of its command. No message has it.
    #[serde(skip)]
    Retired(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VoteButton {
    /// A move, with how many have been played before it.
    For(usize, Square),
    AskEnd,
    End,
    Again(LevelChoice),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentButton {
    Hold,
    Resume,
    /// Undoes the removal that has this number among the rulings.
    Readmit(usize),
    ComeBack,
    SitOut,
    PlayAfterAll,
    /// A page of it, or of the bracket.
    Crosstable(usize),
    Export,
    Watch(GameId),
    Claim(GameId),
}

impl TournamentButton {
    pub fn answers_privately(self) -> bool {
        use TournamentButton::{Claim, ComeBack, Export, PlayAfterAll, SitOut, Watch};
        matches!(self, ComeBack | SitOut | PlayAfterAll | Export | Watch(_) | Claim(_))
    }
}

/// A command that was given no game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PendingCommand {
    Move(Option<Square>),
    Board,
    Resign,
    Offer(OfferKind),
    Hint,
    Read(Purpose),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preference {
    HighContrast,
    TextBoard,
    Reminders,
    Challenges,
    Dms,
}

/// What a game is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Transcript(TranscriptFormat),
    Replay,
    Review,
    Explore,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, poise::ChoiceParameter)]
#[serde(rename_all = "snake_case")]
pub enum TranscriptFormat {
    #[name = "format-moves"]
    Moves,
    #[name = "format-board"]
    Board,
    #[name = "format-ggf"]
    Ggf,
    #[name = "format-pgn"]
    Pgn,
}

/// A position in few enough characters for an id: the side to move, and each colour's squares in hex.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "(Color, String)", try_from = "(Color, String)")]
pub struct Packed(pub Position);

impl From<Packed> for (Color, String) {
    fn from(Packed(position): Packed) -> (Color, String) {
        let [dark, light] = Color::BOTH.map(|color| position.discs(color).0);
        (position.turn().unwrap_or(Color::Dark), format!("{dark:016x}{light:016x}"))
    }
}

impl TryFrom<(Color, String)> for Packed {
    type Error = &'static str;

    fn try_from((next, hex): (Color, String)) -> Result<Packed, &'static str> {
        let both = u128::from_str_radix(&hex, 16).map_err(|_| "not hex")?;
        Position::new(Squares((both >> 64) as u64), Squares(both as u64), next)
            .map(Packed)
            .ok_or("two discs on one square")
    }
}

impl ButtonId {
    pub fn write(&self) -> String {
        VERSION.to_owned() + &serde_json::to_string(self).expect("an id is plain data")
    }

    /// The button or option that was tapped. One that no release has made is inert.
    pub fn tapped(data: &ComponentInteractionData) -> ButtonId {
        let id = match &data.kind {
            ComponentInteractionDataKind::StringSelect { values } => values.first(),
            _ => Some(&data.custom_id),
        };
        let known = id.and_then(|id| ButtonId::read(id).or_else(|| ButtonId::retired(id)));
        known.unwrap_or(ButtonId::Inert(0))
    }

    fn retired(id: &str) -> Option<ButtonId> {
        let json = id.strip_prefix(VERSION)?;
        let (_, command) = RETIRED.iter().find(|(start, _)| json.starts_with(start))?;
        Some(ButtonId::Retired((*command).to_owned()))
    }

    pub fn read(id: &str) -> Option<ButtonId> {
        serde_json::from_str(id.strip_prefix(VERSION)?).ok()
    }

    /// Whether it is answered with a new message, rather than by changing the one that was tapped.
    pub fn makes_new_message(&self) -> bool {
        if let ButtonId::Tournament(_, button) = self {
            return !matches!(button, TournamentButton::Crosstable(_));
        }
        matches!(
            self,
            ButtonId::Offer(..)
                | ButtonId::Rematch(_)
                | ButtonId::RematchAt(..)
                | ButtonId::Run(..)
                | ButtonId::Hint(..)
                | ButtonId::Read(..)
                | ButtonId::Pick(..)
                | ButtonId::PlayOn(..)
                | ButtonId::Standings(_)
                | ButtonId::Open(_)
                | ButtonId::Find(..)
                | ButtonId::Dms(_)
                | ButtonId::Deeper(_)
                | ButtonId::OpenExplore(_)
                | ButtonId::AskLevel(_)
                | ButtonId::PlayFrom(..)
                | ButtonId::ThemedPuzzle(..)
                | ButtonId::SolveDaily
                | ButtonId::Share(_)
                | ButtonId::Vote(_, VoteButton::AskEnd | VoteButton::Again(_))
        )
    }
}
