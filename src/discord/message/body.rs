//! A message as views make it, and as Discord takes it.

use itertools::Itertools;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};

use super::{button_id::ButtonId, shortcut::Shortcut};
use crate::{
    club::UserId,
    text::{Language, text},
};

const MOST_ROWS: usize = 5;
const BUTTONS_A_ROW: usize = 5;
pub const OPTIONS_A_MENU: usize = 25;
/// In UTF-16 units.
pub const LONGEST_TEXT: usize = 2000;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: String,
    /// Titled boxes, for lists too long for `text`.
    pub panels: Vec<(String, String)>,
    pub files: Vec<File>,
    pub rows: Vec<ControlRow>,
    /// The only people whom it may notify.
    pub ping: Vec<UserId>,
    pub private: bool,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt_text: String,
    /// What to add to the text where files are refused. With none, the message is no use without it.
    pub in_text: Option<String>,
}

#[derive(Clone, Debug)]
pub enum ControlRow {
    Buttons(Vec<Button>),
    Menu {
        prompt: String,
        options: Vec<Button>,
    },
    /// Each is a label and an address.
    Links(Vec<(String, String)>),
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    /// `None` disables it.
    pub id: Option<ButtonId>,
    pub style: ButtonStyle,
}

impl Button {
    pub fn new(label: impl Into<String>, id: ButtonId) -> Button {
        Button { label: label.into(), id: Some(id), style: ButtonStyle::Secondary }
    }

    pub fn running(language: Language, shortcut: Shortcut) -> Button {
        Button::new(text!(language, shortcut.label()), ButtonId::Open(shortcut))
    }

    pub fn disabled(label: impl Into<String>) -> Button {
        Button { label: label.into(), id: None, style: ButtonStyle::Secondary }
    }

    pub fn enabled_if(self, enabled: bool) -> Button {
        Button { id: self.id.filter(|_| enabled), ..self }
    }

    pub fn primary(self) -> Button {
        Button { style: ButtonStyle::Primary, ..self }
    }

    pub fn success(self) -> Button {
        Button { style: ButtonStyle::Success, ..self }
    }

    pub fn danger(self) -> Button {
        Button { style: ButtonStyle::Danger, ..self }
    }
}

impl Message {
    pub fn public(text: impl Into<String>) -> Message {
        Message { text: text.into(), ..Message::default() }
    }

    pub fn private(text: impl Into<String>) -> Message {
        Message { private: true, ..Message::public(text) }
    }

    /// Adds buttons in as few rows as fit, spread evenly.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Message {
        self.rows.extend(spread(buttons, BUTTONS_A_ROW).map(ControlRow::Buttons));
        self
    }

    /// Like `buttons`, but leaves out the last of them if there is no room.
    pub fn buttons_that_fit(self, buttons: impl IntoIterator<Item = Button>) -> Message {
        let room = MOST_ROWS.saturating_sub(self.rows.len()) * BUTTONS_A_ROW;
        self.buttons(buttons.into_iter().take(room))
    }

    pub fn links(mut self, links: impl IntoIterator<Item = (String, String)>) -> Message {
        let links: Vec<_> = links.into_iter().collect();
        if !links.is_empty() {
            self.rows.push(ControlRow::Links(links));
        }
        self
    }

    /// Adds options in as few menus as fit, each with a prompt made from its options.
    pub fn menus(
        mut self,
        options: impl IntoIterator<Item = Button>,
        prompt: impl Fn(&[Button]) -> String,
    ) -> Message {
        self.rows.extend(
            spread(options, OPTIONS_A_MENU)
                .map(|options| ControlRow::Menu { prompt: prompt(&options), options }),
        );
        self
    }

    pub fn with_file(mut self, file: File) -> Message {
        self.files.push(file);
        self
    }

    /// The same for a place where files are refused, if it has a file and can do without.
    pub fn without_file(&self) -> Option<Message> {
        let text = format!("{}{}", self.text, self.files.first()?.in_text.as_ref()?);
        Some(Message { text, files: Vec::new(), ..self.clone() })
    }

    /// Discord refuses a list that has someone twice.
    pub fn pinging(self, users: impl IntoIterator<Item = UserId>) -> Message {
        Message { ping: users.into_iter().unique().collect(), ..self }
    }

    /// The body of an edit. Every field is given, since an edit keeps whatever is left out.
    pub fn edit_body(&self) -> Value {
        let mut inert = (0..).map(ButtonId::Inert);
        let mut id = |own: Option<&ButtonId>| {
            own.cloned().or_else(|| inert.next()).map(|id| id.write()).unwrap_or_default()
        };
        let mut rows = Vec::new();
        for row in &self.rows {
            rows.push(match row {
                ControlRow::Buttons(buttons) => {
                    let button = |button: &Button| {
                        CreateButton::new(id(button.id.as_ref()))
                            .label(clip(&button.label, 80))
                            .style(button.style)
                            .disabled(button.id.is_none())
                    };
                    CreateActionRow::Buttons(buttons.iter().map(button).collect())
                }
                ControlRow::Links(links) => CreateActionRow::Buttons(
                    links
                        .iter()
                        .map(|(label, url)| CreateButton::new_link(url).label(label))
                        .collect(),
                ),
                ControlRow::Menu { prompt, options } => {
                    let option = |option: &Button| {
                        CreateSelectMenuOption::new(
                            clip(&option.label, 100),
                            id(option.id.as_ref()),
                        )
                    };
                    let kind = CreateSelectMenuKind::String {
                        options: options.iter().map(option).collect(),
                    };
                    CreateActionRow::SelectMenu(
                        CreateSelectMenu::new(id(None), kind).placeholder(prompt),
                    )
                }
            });
        }
        let panels = self.panels.iter().map(|(title, text)| {
            CreateEmbed::new().title(title).description(text).colour(0x23905d)
        });
        let files = self.files.iter().enumerate().map(|(id, file)| json!({"id": id, "filename": file.name, "description": clip(&file.alt_text, 1024)}));
        json!({
            "content": self.text,
            "embeds": panels.collect::<Vec<_>>(),
            "components": rows,
            "attachments": files.collect::<Vec<_>>(),
            "allowed_mentions": CreateAllowedMentions::new().users(self.ping.iter().map(|user| user.0 as u64)),
        })
    }

    /// The body of a new message.
    pub fn body(&self) -> Value {
        let mut body = self.edit_body();
        if self.private {
            body["flags"] = json!(MessageFlags::EPHEMERAL);
        }
        body
    }
}

fn spread(
    buttons: impl IntoIterator<Item = Button>,
    most: usize,
) -> impl Iterator<Item = Vec<Button>> {
    let mut buttons = buttons.into_iter().collect::<Vec<_>>().into_iter();
    (1..=buttons.len().div_ceil(most)).rev().map(move |rows_left| {
        let share = buttons.len().div_ceil(rows_left);
        buttons.by_ref().take(share).collect()
    })
}

/// At most `limit` UTF-16 units, which is how Discord counts.
pub fn clip(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |mark: &char| {
        used += mark.len_utf16();
        used <= limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
