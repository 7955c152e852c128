use std::{collections::HashSet, fmt};

use axum::body::Bytes;
use serde_json::{Value, json};

use super::{OUTFLANK, Person};

/// A message as it stood when it was looked at.
#[derive(Clone, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub private: bool,
    pub thinking: bool,
    pub edited_at: Option<serenity::all::Timestamp>,
    pub nonce: Option<String>,
    /// Who was notified. Edits notify nobody.
    pub pinged: Vec<u64>,
    pub body: Value,
    pub file: Option<Bytes>,
    pub more_files: Vec<Bytes>,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn string(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

impl Message {
    /// All its words, with those of its embeds.
    pub fn text(&self) -> String {
        let embeds = list(&self.body["embeds"])
            .iter()
            .flat_map(|embed| [&embed["title"], &embed["description"]]);
        [&self.body["content"]].into_iter().chain(embeds).map(string).collect::<Vec<_>>().join("\n")
    }

    pub fn says(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    /// Asserts that it says `text`.
    #[track_caller]
    pub fn saying(self, text: &str) -> Message {
        assert!(self.says(text), "expected {text:?} in {self:?}");
        self
    }

    /// Asserts that it is private and says `text`.
    #[track_caller]
    pub fn whispering(self, text: &str) -> Message {
        assert!(self.private, "expected {self:?} to be private");
        self.saying(text)
    }

    pub fn alt_text(&self) -> &str {
        string(&self.body["attachments"][0]["description"])
    }

    pub fn game_number(&self) -> String {
        self.text().split('#').nth(1).unwrap().chars().take_while(char::is_ascii_digit).collect()
    }

    pub fn to_move(&self) -> Option<Person> {
        let text = self.text();
        let (id, _) = text.split_once("**Your move**, <@")?.1.split_once('>')?;
        Some(Person::number(id.parse().unwrap()).at(self.channel))
    }

    fn components(&self) -> impl Iterator<Item = &Value> {
        list(&self.body["components"]).iter().flat_map(|row| list(&row["components"]))
    }

    /// Each label that can be tapped or picked, with the data that Discord would send.
    fn controls(&self) -> impl Iterator<Item = (&str, Value)> {
        self.components().filter(|component| component["disabled"] != true).flat_map(|component| {
            let id = &component["custom_id"];
            let button = component["label"].as_str().map(|label| (label, json!({"component_type": 2, "custom_id": id})));
            let option = move |option: &Value| json!({"component_type": 3, "custom_id": id, "values": [option["value"]]});
            list(&component["options"]).iter().map(move |entry| (string(&entry["label"]), option(entry))).chain(button)
        })
    }

    pub fn labels(&self) -> Vec<&str> {
        self.controls().map(|(label, _)| label).collect()
    }

    pub fn move_buttons(&self) -> Vec<&str> {
        self.labels()
            .into_iter()
            .filter(|label| label.len() == 2 && label.parse::<outflank::reversi::Square>().is_ok())
            .collect()
    }

    /// The control whose label is, or else begins with, `label`.
    pub fn control(&self, label: &str) -> Value {
        let found = self
            .controls()
            .filter(|(own, _)| own.starts_with(label))
            .min_by_key(|(own, _)| own.len());
        found.unwrap_or_else(|| panic!("no {label:?} to tap in {self:?}")).1
    }

    /// Whom it would notify if it were new.
    pub(super) fn mentions(&self) -> Vec<u64> {
        let allowed = list(&self.body["allowed_mentions"]["users"])
            .iter()
            .map(|id| string(id).parse().unwrap());
        allowed.filter(|id| self.says(&format!("<@{id}>"))).collect()
    }

    /// The first of Discord's limits that it breaks.
    pub(super) fn flaw(&self) -> Option<&'static str> {
        let rows = list(&self.body["components"]);
        let ids: Vec<_> =
            self.components().filter_map(|component| component["custom_id"].as_str()).collect();
        let notified = list(&self.body["allowed_mentions"]["users"]);
        let checks = [
            (
                (1..notified.len()).all(|at| !notified[..at].contains(&notified[at])),
                "it lists someone twice",
            ),
            (self.body["allowed_mentions"]["parse"] == json!([]), "it lets any mention notify"),
            (string(&self.body["content"]).encode_utf16().count() <= 2000, "its text is too long"),
            (
                list(&self.body["embeds"])
                    .iter()
                    .all(|embed| string(&embed["description"]).chars().count() <= 4096),
                "an embed is too long",
            ),
            (
                rows.len() <= 5
                    && rows.iter().all(|row| (1..=5).contains(&list(&row["components"]).len())),
                "its rows do not fit",
            ),
            (
                self.components().all(|component| list(&component["options"]).len() <= 25),
                "a menu is too long",
            ),
            (
                ids.iter().all(|id| id.len() <= 100)
                    && ids.iter().collect::<HashSet<_>>().len() == ids.len(),
                "an id is too long or repeated",
            ),
            (
                list(&self.body["attachments"]).len()
                    == usize::from(self.file.is_some()) + self.more_files.len(),
                "its attachments do not match its files",
            ),
        ];
        checks.into_iter().find(|(holds, _)| !holds).map(|(_, flaw)| flaw)
    }

    pub(super) fn wire(&self) -> Value {
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": OUTFLANK.user(), "type": 0,
            "content": string(&self.body["content"]), "components": list(&self.body["components"]), "flags": if self.private { 64 } else { 0 },
            "timestamp": "2026-01-01T00:00:00Z", "edited_timestamp": self.edited_at, "tts": false, "mention_everyone": false, "pinned": false,
            "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
        })
    }
}

/// Everything that a player would see, for failures and snapshots.
impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = regex_lite::Regex::new(r"<t:\d+")
            .unwrap()
            .replace_all(&self.text(), "<t:time")
            .into_owned();
        writeln!(f, "{}{text}", if self.private { "(private) " } else { "" })?;
        for file in list(&self.body["attachments"]) {
            writeln!(f, "{}: {}", string(&file["filename"]), string(&file["description"]))?;
        }
        for row in list(&self.body["components"]) {
            let label = |entry: &Value| {
                format!(
                    "[{}{}]",
                    string(&entry["label"]),
                    if entry["disabled"] == true { ", disabled" } else { "" }
                )
            };
            let labels = list(&row["components"]).iter().map(|component| {
                match component["placeholder"].as_str() {
                    Some(prompt) => format!(
                        "{prompt}: {}",
                        list(&component["options"]).iter().map(label).collect::<String>()
                    ),
                    None => label(component),
                }
            });
            writeln!(f, "{}", labels.collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}
