//! A message that the bot has sent: what it says, what can be tapped, and whether Discord allows it.

use std::fmt;

use axum::body::Bytes;
use serde_json::{Value, json};

use super::{OUTFLANK, Person};

/// The flag of a message that only one person sees, which Discord calls ephemeral.
pub(super) const PRIVATE_FLAG: u64 = 1 << 6;

// These are the types of component that the bot uses.
const BUTTON: u8 = 2;
const MENU: u8 = 3;

/// A message as it stood when it was looked at.
#[derive(Clone, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub private: bool,
    /// Whether the message is still Discord's placeholder for an answer that is to come.
    pub thinking: bool,
    pub edited_at: Option<serenity::all::Timestamp>,
    pub nonce: Option<String>,
    /// The interaction that the message answers or follows up.
    pub interaction: Option<u64>,
    /// Who was notified. Edits notify nobody.
    pub pinged: Vec<u64>,
    /// The JSON with which the bot last sent or edited the message.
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

fn has_repeats<T: PartialEq>(items: &[T]) -> bool {
    (1..items.len()).any(|at| items[..at].contains(&items[at]))
}

impl Message {
    /// The words of the message and of its embeds.
    pub fn text(&self) -> String {
        let embeds = list(&self.body["embeds"])
            .iter()
            .flat_map(|embed| [&embed["title"], &embed["description"]]);
        [&self.body["content"]].into_iter().chain(embeds).map(string).collect::<Vec<_>>().join("\n")
    }

    pub fn says(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    /// Asserts that the message says `text`.
    #[track_caller]
    pub fn saying(self, text: &str) -> Message {
        assert!(self.says(text), "expected {text:?} in {self:?}");
        self
    }

    /// Asserts that the message is private and says `text`.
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

    /// The player whom a board tells to move, placed in the board's channel.
    pub fn to_move(&self) -> Option<Person> {
        let text = self.text();
        let (id, _) = text.split_once("**Your move**, <@")?.1.split_once('>')?;
        Some(Person::number(id.parse().unwrap()).at(self.channel))
    }

    fn components(&self) -> impl Iterator<Item = &Value> {
        list(&self.body["components"]).iter().flat_map(|row| list(&row["components"]))
    }

    /// Each label that can be tapped or picked, with the data that Discord would send for it.
    fn controls(&self) -> Vec<(&str, Value)> {
        let mut controls = Vec::new();
        for component in self.components().filter(|component| component["disabled"] != true) {
            let id = &component["custom_id"];
            for option in list(&component["options"]) {
                let data =
                    json!({"component_type": MENU, "custom_id": id, "values": [option["value"]]});
                controls.push((string(&option["label"]), data));
            }
            if let Some(label) = component["label"].as_str() {
                controls.push((label, json!({"component_type": BUTTON, "custom_id": id})));
            }
        }
        controls
    }

    pub fn has_emoji_on(&self, label: &str) -> bool {
        let button = self.components().find(|button| string(&button["label"]).starts_with(label));
        button.expect("there is such a button")["emoji"].is_object()
    }

    pub fn labels(&self) -> Vec<&str> {
        self.controls().into_iter().map(|(label, _)| label).collect()
    }

    pub fn move_buttons(&self) -> Vec<&str> {
        self.labels()
            .into_iter()
            .filter(|label| label.len() == 2 && label.parse::<outflank::reversi::Square>().is_ok())
            .collect()
    }

    /// The data of the control with the shortest label that begins with `label`.
    pub fn control(&self, label: &str) -> Value {
        let found = self
            .controls()
            .into_iter()
            .filter(|(own, _)| own.starts_with(label))
            .min_by_key(|(own, _)| own.len());
        found.unwrap_or_else(|| panic!("no {label:?} to tap in {self:?}")).1
    }

    /// The people whom the message would notify if it were new.
    pub(super) fn mentions(&self) -> Vec<u64> {
        let allowed = list(&self.body["allowed_mentions"]["users"])
            .iter()
            .map(|id| string(id).parse().unwrap());
        allowed.filter(|id| self.says(&format!("<@{id}>"))).collect()
    }

    /// Names the first of Discord's limits that the message breaks.
    /// <https://discord.com/developers/docs/resources/message#create-message>
    pub(super) fn flaw(&self) -> Option<&'static str> {
        let mentions = &self.body["allowed_mentions"];
        let rows = list(&self.body["components"]);
        let ids: Vec<_> =
            self.components().filter_map(|component| component["custom_id"].as_str()).collect();
        let files = usize::from(self.file.is_some()) + self.more_files.len();
        let is_long_embed = |embed: &Value| string(&embed["description"]).chars().count() > 4096;
        let row_fits = |row: &Value| (1..=5).contains(&list(&row["components"]).len());

        if has_repeats(list(&mentions["users"])) {
            Some("it lists someone twice")
        } else if mentions["parse"] != json!([]) {
            Some("it lets any mention notify")
        } else if string(&self.body["content"]).encode_utf16().count() > 2000 {
            Some("its text is too long")
        } else if list(&self.body["embeds"]).iter().any(is_long_embed) {
            Some("an embed is too long")
        } else if rows.len() > 5 || !rows.iter().all(row_fits) {
            Some("its rows do not fit")
        } else if self.components().any(|component| list(&component["options"]).len() > 25) {
            Some("a menu is too long")
        } else if ids.iter().any(|id| id.len() > 100) || has_repeats(&ids) {
            Some("an id is too long or repeated")
        } else if list(&self.body["attachments"]).len() != files {
            Some("its attachments do not match its files")
        } else {
            None
        }
    }

    /// The message as Discord describes it to the bot.
    pub(super) fn wire(&self) -> Value {
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": OUTFLANK.user(), "type": 0,
            "content": string(&self.body["content"]), "components": list(&self.body["components"]), "flags": if self.private { PRIVATE_FLAG } else { 0 },
            "timestamp": "2026-01-01T00:00:00Z", "edited_timestamp": self.edited_at, "tts": false, "mention_everyone": false, "pinned": false,
            "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
            "interaction_metadata": self.interaction.map(|id| json!({"id": id.to_string(), "type": 2, "user": OUTFLANK.user(), "authorizing_integration_owners": {}})),
        })
    }
}

/// Shows everything that a player would see, for failures and snapshots.
impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Timestamps differ from run to run, so they are left out.
        let text = regex_lite::Regex::new(r"<t:\d+")
            .unwrap()
            .replace_all(&self.text(), "<t:time")
            .into_owned();
        writeln!(f, "{}{text}", if self.private { "(private) " } else { "" })?;
        for file in list(&self.body["attachments"]) {
            writeln!(f, "{}: {}", string(&file["filename"]), string(&file["description"]))?;
        }
        for row in list(&self.body["components"]) {
            let components: Vec<_> =
                list(&row["components"]).iter().map(describe_component).collect();
            writeln!(f, "{}", components.join(" "))?;
        }
        Ok(())
    }
}

/// Writes a button as its label, and a menu as its prompt followed by the labels of its options.
fn describe_component(component: &Value) -> String {
    match component["placeholder"].as_str() {
        Some(prompt) => {
            let options: String = list(&component["options"]).iter().map(describe_label).collect();
            format!("{prompt}: {options}")
        }
        None => describe_label(component),
    }
}

fn describe_label(control: &Value) -> String {
    let state = if control["disabled"] == true { ", disabled" } else { "" };
    format!("[{}{state}]", string(&control["label"]))
}
