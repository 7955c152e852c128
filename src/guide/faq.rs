//! Common questions, and finding one from someone's own words.

use rust_stemmers::{Algorithm, Stemmer};

#[derive(Debug)]
pub struct Entry {
    /// Names the entry in button ids, so it never changes.
    pub key: &'static str,
    pub question: &'static str,
    pub answer: &'static str,
    /// The guide page whose diagram shows it.
    pub page: Option<&'static str>,
    /// Each cue is words that must all appear, with `/` between alternatives. Longer cues count for more.
    cues: &'static [&'static str],
}

pub static ENTRIES: [Entry; 19] = [
    Entry {
        key: "first",
        question: "Who moves first?",
        answer: "Dark, always. You can pick your colour in `/play` and `/challenge`, and a rematch swaps the colours.",
        page: Some("rules"),
        cues: &[
            "first",
            "who/which/whose/dark/light/black/white start/begin/open/first",
            "colour/color/side start/begin/first",
            "black/dark white/light",
        ],
    },
    Entry {
        key: "pass",
        question: "What if I have no move?",
        answer: "You pass, and your opponent moves again. The bot plays the pass for you and says so on the board. You can't pass \
            while you have a move, and when neither side has one, the game ends.",
        page: Some("passing"),
        cues: &[
            "pass/skip/stuck/blocked/nowhere",
            "no/not/cant/cannot/unable/without/out/nowhere move/play/go/place/put",
            "twice/again move/play/go/went/turn",
            "skip/miss/lose/lost turn",
        ],
    },
    Entry {
        key: "empties",
        question: "Do empty squares count?",
        answer: "Yes: they go to the winner, so a score always adds up to 64. A game that ends with 40 discs to 20 is scored 44-20. \
            In a draw they are shared.",
        page: Some("scoring"),
        cues: &[
            "empty/blank/unfilled/vacant/leftover/score/64",
            "empty/blank/unfilled/vacant/leftover/unused/remaining/left square/space/cell/spot/count",
            "board full/filled",
        ],
    },
    Entry {
        key: "many-discs",
        question: "Is it bad to have many discs early?",
        answer: "Usually, yes. Early discs are easy to flip back, and each one on the outside gives your opponent more moves and \
            you fewer. Keep a small group in the middle, but not so small that it can be wiped out.",
        page: Some("mobility"),
        cues: &[
            "early/greedy/ahead",
            "many/more/most/lot/few/fewer/less/lead disc/disk/piece/stone/counter/tile/flip",
            "bad/good/better/should many/more/most/lot/few/fewer/less disc/disk/piece/stone/counter/tile/flip",
        ],
    },
    Entry {
        key: "master",
        question: "How strong is Master?",
        answer: "Very. In our matches it took over 80% of the points from the classic engine Zebra looking eight moves ahead, and \
            over 95% from GRhino's level 4. It thinks for three seconds at most, and plays the last 22 squares perfectly unless a \
            slow machine runs it out of time; the last 12, always. For a gentler game, pick a lower `level` in `/play`.",
        page: None,
        cues: &[
            "master/engine/ai/level/difficulty/hardest/strongest/unbeatable",
            "strong/good/hard/smart/beat/tough/perfect/cheat bot/computer/ai/engine/master/level/you",
        ],
    },
    Entry {
        key: "draw",
        question: "Can a game be drawn?",
        answer: "Yes. If both sides end with the same number of discs, it is a draw, scored 32-32. Two people can also agree to one \
            with `/draw`.",
        page: None,
        cues: &[
            "draw/drawn/tie/tied/stalemate/32",
            "draw/drawn/tie/tied game/score/end/possible",
            "same/equal number/score/amount/count/disc/piece",
        ],
    },
    Entry {
        key: "chains",
        question: "Do flips chain?",
        answer: "No. Only the disc you place outflanks. Discs that it flips set off no further flips, even when they end up \
            enclosing others, whatever some rule sheets suggest.",
        page: Some("chains"),
        cues: &[
            "chain/cascade/combo/domino/reaction/ripple/recursive",
            "flip/turned/captured trigger/cause/further/other/chain/cascade/again/turn",
            "flipped flip/capture/outflank more/other/further/too/also/again",
            "why not/didnt/doesnt/wasnt flip",
        ],
    },
    Entry {
        key: "othello",
        question: "Is Reversi the same as Othello?",
        answer: "Nearly. Reversi appeared in England in the 1880s. In 1971 Goro Hasegawa set out the modern rules in Japan, with \
            the fixed start, under the name Othello. Those are the rules played here. Othello is a trademark, so we say Reversi.",
        page: None,
        cues: &[
            "othello/invent/inventor/history/origin/trademark/hasegawa",
            "othello reversi/same/difference",
            "name/called/old/from/created/made reversi/game",
            "who/when invent/created/made",
        ],
    },
    Entry {
        key: "undo",
        question: "Can I take back a move?",
        answer: "Tap **Undo** or use `/undo`. It takes back your last move and any replies. The bot always agrees; a person is asked.",
        page: None,
        cues: &[
            "undo/takeback/misclick/mistap",
            "take back",
            "wrong/accident/undo move/square/button/tap",
        ],
    },
    Entry {
        key: "board",
        question: "Where did my board go?",
        answer: "Games are saved after every move, so yours is safe. `/board` brings it to the bottom of its channel, and `/games` \
            lists all of yours.",
        page: None,
        cues: &[
            "resume/restart/disappeared/vanished/offline",
            "where/find/lost/gone/deleted/missing board/game my",
        ],
    },
    Entry {
        key: "win",
        question: "How do I win?",
        answer: "Have more discs than your opponent when the game ends, which is when neither of you can move. `/strategy` \
            shows how to get there.",
        page: Some("scoring"),
        cues: &["win/goal/aim/objective", "when/how end/over/finish game"],
    },
    Entry {
        key: "legal",
        question: "Where can I move?",
        answer: "Wherever your disc traps a straight line of your opponent's against another of yours: across, up and down, \
            or diagonally. Those squares are labelled on the board.",
        page: Some("outflanking"),
        cues: &[
            "diagonal/diagonally/anywhere/legal/allowed/outflank",
            "where can move/play/place/put",
        ],
    },
    Entry {
        key: "corners",
        question: "Why are corners good?",
        answer: "A disc in a corner can never be flipped, and it makes the discs beside it along the edge safe too.",
        page: Some("corners"),
        cues: &["corner", "corner good/important/matter"],
    },
    Entry {
        key: "marks",
        question: "What do the marks on the board mean?",
        answer: "A gold ring is the last move, and diamonds are the discs that it flipped. A labelled circle is a legal \
            move: tap the button with that label.",
        page: Some("outflanking"),
        cues: &["dot/diamond/ring/circle/symbol/label/mark/gold/yellow"],
    },
    Entry {
        key: "friend",
        question: "How do I play a friend?",
        answer: "Use `/challenge` in a server that you share, and name them as `opponent`. Leave that out, and anyone can accept.",
        page: None,
        cues: &["friend/invite/challenge/multiplayer"],
    },
    Entry {
        key: "resign",
        question: "How do I quit a game?",
        answer: "Tap **Resign** or use `/resign`. If you only want a break, your game will wait, within its clock.",
        page: None,
        cues: &["quit/resign/surrender/forfeit/abandon", "give up"],
    },
    Entry {
        key: "clock",
        question: "Is there a time limit?",
        answer: "Between people, yes: three days a move, unless the challenge or the server sets another `clock`, such as \
            `5+3`. Against the bot there is none, but a game left for 30 days is closed.",
        page: None,
        cues: &["clock/timer/timeout/deadline", "time limit/run/much"],
    },
    Entry {
        key: "rating",
        question: "How do ratings work?",
        answer: "Each server has its own Glicko-2 ratings, from 1500. Only a `/challenge` or a tournament with `rated` set \
            changes them. See `/stats` and `/leaderboard`.",
        page: None,
        cues: &["rating/rated/elo/leaderboard/provisional/ranking"],
    },
    Entry {
        key: "privacy",
        question: "What do you store about me?",
        answer: "Your Discord id and name, your games, ratings and settings. `/privacy export` shows it all, and \
            `/privacy delete` removes it.",
        page: None,
        cues: &["privacy/data/store/gdpr"],
    },
];

/// The entries that `question` could be asking, best first.
pub fn search(question: &str) -> Vec<&'static Entry> {
    let stemmer = Stemmer::create(Algorithm::English);
    let plain = question.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<_> = plain
        .split(|mark: char| !mark.is_alphanumeric())
        .take(100)
        .map(|word| (word, stemmer.stem(word)))
        .collect();
    let has = |wanted: &str| {
        let stem = stemmer.stem(wanted);
        // Long words may be one slip of the thumb away.
        words.iter().any(|(word, root)| {
            *root == stem
                || (wanted.len() > 5
                    && word.len() > 4
                    && word[..].starts_with(&wanted[..1])
                    && strsim::osa_distance(word, wanted) == 1)
        })
    };
    let weight = |cue: &&str| {
        cue.split(' ').try_fold(0, |weight, slot| slot.split('/').any(has).then_some(weight + 1))
    };
    let score = |entry: &Entry| {
        if entry.key == plain.trim() {
            usize::MAX
        } else {
            entry.cues.iter().filter_map(weight).sum()
        }
    };
    let mut found: Vec<_> =
        ENTRIES.iter().map(|entry| (score(entry), entry)).filter(|&(score, _)| score > 0).collect();
    found.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
    found.into_iter().map(|(_, entry)| entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(question: &str) -> Option<&'static str> {
        search(question).first().map(|entry| entry.key)
    }

    #[test]
    fn each_question_finds_itself_and_its_diagram() {
        for entry in &ENTRIES {
            assert_eq!(best(entry.question), Some(entry.key));
            assert!(entry.page.is_none_or(|key| crate::guide::Page::find(key).is_some()));
        }
    }

    #[test]
    fn a_question_in_other_words_finds_its_answer() {
        let cases = [
            ("does black or white START?", "first"),
            ("who begins", "first"),
            ("I can’t go anywhere", "pass"),
            ("why was my turn skipped", "pass"),
            ("why did the bot move twice", "pass"),
            ("who gets the leftover spaces", "empties"),
            ("how is the score worked out", "empties"),
            ("should I grab lots of pieces at the start", "many-discs"),
            ("should I flip as many as possible", "many-discs"),
            ("can anyone beat the computer", "master"),
            ("how good is the bot", "master"),
            ("what happens in a tie", "draw"),
            ("we both have the same number of discs", "draw"),
            ("do flipped discs flip other discs", "chains"),
            ("is there a chain reaction", "chains"),
            ("is this othelo", "othello"),
            ("who invented this game", "othello"),
            ("when does the game end", "win"),
            ("can i flip diagonally", "legal"),
            ("what do the dots mean", "marks"),
            ("how do I play with my friend", "friend"),
            ("whats the time limit", "clock"),
            ("am i black or white", "first"),
            ("I tapped the wrong square", "undo"),
        ];
        for (question, key) in cases {
            assert_eq!(best(question), Some(key), "{question}");
        }
    }

    #[test]
    fn an_unrelated_question_finds_nothing() {
        for question in ["what is the weather like", "how do I bake bread?", "", "???"] {
            assert_eq!(best(question), None, "{question}");
        }
    }
}
