//! The questions that `/faq` answers. Their words are in `faq.ftl`.

use crate::discord::message::Shortcut;
use Topic::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Rules,
    Strategy,
    Playing,
    Anywhere,
    Competing,
    Learning,
    Settings,
}

impl Topic {
    pub const ALL: [Topic; 7] = [Rules, Strategy, Playing, Anywhere, Competing, Learning, Settings];

    pub fn key(self) -> &'static str {
        match self {
            Rules => "rules",
            Strategy => "strategy",
            Playing => "playing",
            Anywhere => "anywhere",
            Competing => "competing",
            Learning => "learning",
            Settings => "settings",
        }
    }
}

pub struct FaqEntry {
    /// The entry's name in the catalogue and in button ids, which must never change.
    pub key: &'static str,
    pub topic: Topic,
    /// The guide's page whose diagram illustrates the answer.
    pub page: Option<&'static str>,
    /// The command that does what the answer describes.
    pub shortcut: Option<Shortcut>,
}

const fn entry(topic: Topic, key: &'static str) -> FaqEntry {
    FaqEntry { key, topic, page: None, shortcut: None }
}

impl FaqEntry {
    const fn shown_by(self, page: &'static str) -> FaqEntry {
        FaqEntry { page: Some(page), ..self }
    }

    const fn done_by(self, shortcut: Shortcut) -> FaqEntry {
        FaqEntry { shortcut: Some(shortcut), ..self }
    }
}

pub static ENTRIES: &[FaqEntry] = &[
    entry(Rules, "rules").shown_by("rules").done_by(Shortcut::Learn),
    entry(Rules, "first").shown_by("rules"),
    entry(Rules, "legal").shown_by("outflanking"),
    entry(Rules, "flipping").shown_by("outflanking"),
    entry(Rules, "chains").shown_by("chains"),
    entry(Rules, "pass").shown_by("passing"),
    entry(Rules, "win").shown_by("scoring"),
    entry(Rules, "empties").shown_by("scoring"),
    entry(Rules, "draw"),
    entry(Rules, "squares").shown_by("rules"),
    entry(Rules, "variants"),
    entry(Rules, "othello"),
    entry(Rules, "history"),
    entry(Rules, "champions"),
    entry(Rules, "solved"),
    entry(Strategy, "tips").shown_by("corners").done_by(Shortcut::Strategy),
    entry(Strategy, "corners").shown_by("corners"),
    entry(Strategy, "x-squares").shown_by("x-squares"),
    entry(Strategy, "edges").shown_by("corners"),
    entry(Strategy, "stable").shown_by("corners"),
    entry(Strategy, "mobility").shown_by("mobility"),
    entry(Strategy, "many-discs").shown_by("disc-count"),
    entry(Strategy, "quiet-moves").shown_by("quiet-moves"),
    entry(Strategy, "frontier").shown_by("frontier"),
    entry(Strategy, "tempo").shown_by("tempo"),
    entry(Strategy, "parity").shown_by("parity"),
    entry(Strategy, "wedge"),
    entry(Strategy, "stoner"),
    entry(Strategy, "openings"),
    entry(Playing, "play").done_by(Shortcut::Play),
    entry(Playing, "levels").done_by(Shortcut::ChooseLevel),
    entry(Playing, "auto").done_by(Shortcut::Play),
    entry(Playing, "opponents").done_by(Shortcut::Stats),
    entry(Playing, "short"),
    entry(Playing, "beat-this"),
    entry(Playing, "master"),
    entry(Playing, "book"),
    entry(Playing, "vote"),
    entry(Playing, "friend").done_by(Shortcut::Challenge),
    entry(Playing, "challenges").done_by(Shortcut::Games),
    entry(Playing, "move"),
    entry(Playing, "marks").shown_by("outflanking"),
    entry(Playing, "color"),
    entry(Playing, "undo"),
    entry(Playing, "resign"),
    entry(Playing, "rematch"),
    entry(Playing, "board").done_by(Shortcut::Board),
    entry(Playing, "games").done_by(Shortcut::Games),
    entry(Playing, "game-number").done_by(Shortcut::Games),
    entry(Playing, "private").done_by(Shortcut::PlayPrivately),
    entry(Playing, "spectate").done_by(Shortcut::Board),
    entry(Playing, "broken").done_by(Shortcut::Board),
    entry(Playing, "limits"),
    entry(Playing, "start"),
    entry(Playing, "handicap"),
    entry(Anywhere, "anywhere"),
    entry(Anywhere, "hidden"),
    entry(Anywhere, "find").done_by(Shortcut::Find),
    entry(Anywhere, "strangers"),
    entry(Anywhere, "elsewhere").done_by(Shortcut::Games),
    entry(Anywhere, "dms").done_by(Shortcut::Preferences),
    entry(Anywhere, "refresh"),
    entry(Anywhere, "apps"),
    entry(Competing, "clock"),
    entry(Competing, "live-clock"),
    entry(Competing, "slow-clock"),
    entry(Competing, "flag"),
    entry(Competing, "rating").done_by(Shortcut::Stats),
    entry(Competing, "rated"),
    entry(Competing, "provisional"),
    entry(Competing, "leaderboard").done_by(Shortcut::Leaderboard),
    entry(Competing, "month").done_by(Shortcut::Leaderboard),
    entry(Competing, "stats").done_by(Shortcut::Stats),
    entry(Competing, "tournament"),
    entry(Competing, "entering"),
    entry(Competing, "claim"),
    entry(Competing, "formats"),
    entry(Competing, "tie-breaks"),
    entry(Competing, "unplaced"),
    entry(Competing, "schedule"),
    entry(Competing, "league"),
    entry(Competing, "series"),
    entry(Competing, "check-in"),
    entry(Competing, "rulings"),
    entry(Competing, "second-organiser"),
    entry(Competing, "past-tournaments"),
    entry(Competing, "fair-play"),
    entry(Learning, "learn").done_by(Shortcut::Learn),
    entry(Learning, "hint").done_by(Shortcut::Hint),
    entry(Learning, "coach"),
    entry(Learning, "values"),
    entry(Learning, "review").done_by(Shortcut::Review),
    entry(Learning, "accuracy"),
    entry(Learning, "hidden-moves"),
    entry(Learning, "deeper").done_by(Shortcut::Review),
    entry(Learning, "explore").done_by(Shortcut::Explore),
    entry(Learning, "study").done_by(Shortcut::Explore),
    entry(Learning, "archive").done_by(Shortcut::Explore),
    entry(Learning, "train").done_by(Shortcut::Train),
    entry(Learning, "insights").done_by(Shortcut::Insights),
    entry(Learning, "position"),
    entry(Learning, "replay").done_by(Shortcut::Replay),
    entry(Learning, "transcript"),
    entry(Learning, "import"),
    entry(Learning, "unreadable"),
    entry(Learning, "puzzle").done_by(Shortcut::Puzzle),
    entry(Learning, "puzzle-answer").done_by(Shortcut::Puzzle),
    entry(Learning, "puzzle-post"),
    entry(Learning, "share").done_by(Shortcut::Puzzle),
    entry(Learning, "mistakes").done_by(Shortcut::Mistakes),
    entry(Learning, "puzzle-rating").done_by(Shortcut::Stats),
    entry(Learning, "streak").done_by(Shortcut::Puzzle),
    entry(Settings, "help").done_by(Shortcut::Commands),
    entry(Settings, "reminders").done_by(Shortcut::Preferences),
    entry(Settings, "refuse").done_by(Shortcut::Preferences),
    entry(Settings, "contrast").done_by(Shortcut::Preferences),
    entry(Settings, "text-board").done_by(Shortcut::Preferences),
    entry(Settings, "preferences").done_by(Shortcut::Preferences),
    entry(Settings, "language").done_by(Shortcut::Preferences),
    entry(Settings, "privacy").done_by(Shortcut::Export),
    entry(Settings, "delete").done_by(Shortcut::Delete),
    entry(Settings, "restored").done_by(Shortcut::Games),
    entry(Settings, "cost"),
    entry(Settings, "source"),
    entry(Settings, "invite"),
    entry(Settings, "channel"),
    entry(Settings, "quiet"),
    entry(Settings, "permissions"),
    entry(Settings, "server-settings"),
    entry(Settings, "moderators"),
];
