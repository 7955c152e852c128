//! Button ids. Each holds all that is needed to answer it, so it works in any process at any time.

mod answers;
mod parts;

pub use answers::Choice;
pub use parts::{
    DrillTap, Packed, PendingCommand, Preference, Purpose, ReviewButton, StudyStep,
    TournamentButton, TranscriptFormat, VoteButton,
};
use serde::{Deserialize, Serialize};
use serenity::all::{
    ActionRowComponent, ButtonKind, ComponentInteractionData, ComponentInteractionDataKind, Message,
};

use super::{level_choice::LevelChoice, shortcut::Shortcut, variation::Variation};
use crate::{
    club::{
        AnalysisId, ChallengeId, GameId, OfferId, Revision, SearchId, StudyId, TournamentId,
        UploadId, UserId,
        game::{Help, OfferKind},
        player::Language,
        puzzle::{Day, Series},
        rating::Ranking,
    },
    guide::puzzle::{Difficulty, PuzzleTheme},
    reversi::{Color, Square},
};

/// Every id begins with this. Ids outlive releases, so one that is on a lasting message is never
/// renamed or reshaped. Any other id goes into `RETIRED` when nothing makes it any more.
const VERSION: &str = "1";

/// The ids that only earlier releases made. Each entry is how such an id begins, and the command
/// that now brings a fresh screen.
const RETIRED: [(&str, &str); 5] = [
    (r#"{"open":"play_beginner""#, "play"),
    (r#""first_game""#, "play"),
    (r#"{"leaderboard":"#, "leaderboard"),
    (r#"{"puzzle":"#, "puzzle"),
    (r#"{"solve":[{"practice":"#, "puzzle"),
];

/// What a button or a menu's option does. Discord allows an id 100 characters, and no two ids on
/// one message may be the same.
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
    /// Picks one game of an uploaded file.
    Pick(Purpose, UploadId, usize),
    /// Turns a review to one of its moves or, with none, to its details.
    Reviewed(AnalysisId, Option<usize>),
    PlayOn(AnalysisId, usize),
    /// Opens an exercise, or answers it with a square. The number after the last exercise opens the
    /// closing screen.
    Lesson(usize, Option<Square>),
    /// Shows a position of a puzzle, or plays a move in it.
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
    /// The id of a disabled button, or of a menu, whose options have ids of their own. The number
    /// keeps the ids on one message apart.
    Inert(u8),
    Open(Shortcut),
    /// Offers a draw from a player's own board, which then shows the offer.
    Draw(GameId, Revision),
    /// Answers the offer that a board shows: its kind, who made it, and whether it is accepted.
    Reply(GameId, Revision, OfferKind, Color, bool),
    Refresh(GameId),
    /// Starts a search. It holds the clock, whether the game is rated, and whether the tap also
    /// asks for DMs.
    Find(String, bool, bool),
    CancelSearch(SearchId),
    RefreshSearch(SearchId),
    NoRematch(GameId),
    /// Sets whether the opponent of this game is never to be met again.
    Avoid(GameId, bool),
    Dms(bool),
    /// Starts a rematch against the bot at another level.
    RematchAt(GameId, LevelChoice),
    Deeper(AnalysisId),
    /// Shows a move of a review, with the line that follows the move played.
    PlayedLine(AnalysisId, usize),
    /// Turns an analysis board to a variation. The number keeps the ids on one message apart. This
    /// id and the next five have short names, to leave room for a whole game.
    #[serde(rename = "x")]
    Explore(Variation, u8),
    #[serde(rename = "xo")]
    OpenExplore(Variation),
    #[serde(rename = "xl")]
    AskLevel(Variation),
    #[serde(rename = "xp")]
    PlayFrom(Variation, LevelChoice),
    /// Turns an analysis board back to the game that it was opened on. The board's other buttons have
    /// no room for that game, so this one keeps it even while it is disabled.
    #[serde(rename = "xg")]
    BackToGame(Variation),
    #[serde(rename = "xd")]
    ExploreDeeper(Variation),
    ThemedPuzzle(Difficulty, PuzzleTheme),
    /// Opens one of the second set of lessons, or answers it with a square.
    ClubLesson(usize, Option<Square>),
    Tournament(TournamentId, TournamentButton),
    /// Turns to a page of a leaderboard.
    Ranking(Ranking, usize),
    SolveDaily,
    Share(Day),
    StopPuzzles,
    Vote(GameId, VoteButton),
    /// Sets the caller's language. With none, they get the language of their client.
    Speak(Option<Language>),
    Review(AnalysisId, ReviewButton),
    /// Turns a hint to its values. It names the game, if a tap on a move is to play it there.
    HintDetails(Packed, Option<(GameId, Revision)>),
    /// Takes help in a game that will then no longer count.
    TakeHelp(GameId, Help),
    RematchWithCoach(GameId),
    RematchWithCorner(GameId),
    PlayAt(LevelChoice),
    ShareWin(GameId),
    BeatThis(GameId),
    /// Challenges this person or, with none, anyone.
    ChallengeFriend(Option<UserId>),
    ShowAnswer(Series),
    /// Posts an analysis board in the channel.
    #[serde(rename = "xs")]
    Post(Variation),
    Study(StudyId, Revision, StudyStep),
    /// Begins a drill of this line in a new message, for a colour or else for the side whose opening it is.
    Train(Variation, Option<Color>),
    /// Begins another drill in the place of one that has ended.
    TrainAgain(Variation, Color),
    /// Plays a move in a drill. The line's first moves, those that it shows, are the opening that is
    /// being drilled.
    #[serde(rename = "t")]
    Drill(Variation, Square, DrillTap),
    /// What a retired id is read as, with the name of its command. No message has it.
    #[serde(skip)]
    Retired(String),
}

impl ButtonId {
    /// The id as it is sent to Discord.
    pub fn write(&self) -> String {
        VERSION.to_owned() + &serde_json::to_string(self).expect("an id is plain data")
    }

    /// The button or option that was tapped. An id that no release has made is read as inert.
    pub fn tapped(data: &ComponentInteractionData) -> ButtonId {
        let id = match &data.kind {
            ComponentInteractionDataKind::StringSelect { values } => values.first(),
            // The only menu of people is the one that asks whom to challenge.
            ComponentInteractionDataKind::UserSelect { values } if let [picked] = values[..] => {
                return ButtonId::ChallengeFriend(Some(UserId(picked.into())));
            }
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

    /// Reads an id that `write` made.
    pub fn read(id: &str) -> Option<ButtonId> {
        serde_json::from_str(id.strip_prefix(VERSION)?).ok()
    }

    /// The ids of a message's buttons, and of its menus' options.
    pub fn all_on(message: &Message) -> impl Iterator<Item = ButtonId> {
        let mut ids = Vec::new();
        for component in message.components.iter().flat_map(|row| &row.components) {
            if let ActionRowComponent::Button(button) = component
                && let ButtonKind::NonLink { custom_id, .. } = &button.data
            {
                ids.push(custom_id);
            } else if let ActionRowComponent::SelectMenu(menu) = component {
                ids.extend(menu.options.iter().map(|option| &option.value));
            }
        }
        ids.into_iter().filter_map(|id| ButtonId::read(id))
    }
}
