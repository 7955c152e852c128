//! A message as views make it, and as Discord takes it.
//!
//! The limits here are Discord's. See <https://discord.com/developers/docs/resources/message> and
//! <https://discord.com/developers/docs/components/reference>.

use itertools::Itertools;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};

use super::{button_id::ButtonId, shortcut::Shortcut, variation::Variation};
use crate::{
    club::UserId,
    text::{Language, text},
};

pub const MOST_ROWS: usize = 5;
pub const BUTTONS_A_ROW: usize = 5;
/// The emoji of a button on a private screen that posts in public.
const LOUDSPEAKER: char = '📢';
pub const OPTIONS_A_MENU: usize = 25;
/// The longest text that a message may have, in UTF-16 units.
pub const LONGEST_TEXT: usize = 2000;
const LONGEST_BUTTON_LABEL: usize = 80;
const LONGEST_OPTION_LABEL: usize = 100;
const LONGEST_ALT_TEXT: usize = 1024;
/// The green stripe at the side of a panel.
const PANEL_COLOUR: u32 = 0x23905d;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: String,
    /// Titled boxes, for lists too long for `text`.
    pub panels: Vec<(String, String)>,
    pub files: Vec<File>,
    pub rows: Vec<ControlRow>,
    /// The only people whom it may notify.
    pub ping: Vec<UserId>,
    /// Whether only the person who is being answered sees it.
    pub private: bool,
    /// Whether it arrives with no notification, even in a DM.
    pub silent: bool,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt_text: String,
    /// What to add to the message's text where files are refused. With none, the message is of no
    /// use without the file.
    pub in_text: Option<String>,
}

#[derive(Clone, Debug)]
pub enum ControlRow {
    Buttons(Vec<Button>),
    Menu {
        prompt: String,
        options: Vec<Button>,
    },
    /// Discord's own menu of the people in the channel, with this prompt.
    People(String),
    /// Buttons that open a page. Each is a label and an address.
    Links(Vec<(String, String)>),
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub id: Option<ButtonId>,
    pub is_enabled: bool,
    pub style: ButtonStyle,
    /// Whether it has the emoji which says that it posts in public.
    pub is_flagged: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, id: ButtonId) -> Button {
        Button { id: Some(id), is_enabled: true, ..Button::disabled(label) }
    }

    /// A button that runs a command, with that command's usual label.
    pub fn running(language: Language, shortcut: Shortcut) -> Button {
        Button::new(text!(language, shortcut.label()), ButtonId::Open(shortcut))
    }

    /// A button that posts an analysis board in the channel.
    pub fn post(language: Language, variation: Variation) -> Button {
        Button::new(text!(language, "button-post"), ButtonId::Post(variation))
    }

    pub fn disabled(label: impl Into<String>) -> Button {
        Button {
            label: label.into(),
            id: None,
            is_enabled: false,
            style: ButtonStyle::Secondary,
            is_flagged: false,
        }
    }

    /// A button that is disabled loses its id, which may be the same as another button's.
    pub fn enabled_if(self, enabled: bool) -> Button {
        if enabled { self } else { Button { id: None, is_enabled: false, ..self } }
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

    pub fn menu_of_people(mut self, prompt: String) -> Message {
        self.rows.push(ControlRow::People(prompt));
        self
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

    /// The message as it is shown where files are refused. It is `None` if the message has no file,
    /// or cannot do without it.
    pub fn without_file(&self) -> Option<Message> {
        let text = format!("{}{}", self.text, self.files.first()?.in_text.as_ref()?);
        Some(Message { text, files: Vec::new(), ..self.clone() })
    }

    /// Lets the message notify these people. Each is listed once, since Discord refuses a list that
    /// has someone twice. See
    /// <https://discord.com/developers/docs/resources/message#allowed-mentions-object>.
    pub fn pinging(self, users: impl IntoIterator<Item = UserId>) -> Message {
        Message { ping: users.into_iter().unique().collect(), ..self }
    }

    /// The body of an edit. Every field is given, since an edit keeps whatever is left out. See
    /// <https://discord.com/developers/docs/resources/message#edit-message>.
    pub fn edit_body(&self) -> Value {
        let mut ids = Ids::default();
        let rows: Vec<_> = self.rows.iter().map(|row| row.component(&mut ids)).collect();
        let panels = self.panels.iter().map(|(title, text)| {
            CreateEmbed::new().title(title).description(text).colour(PANEL_COLOUR)
        });
        let files = self.files.iter().enumerate().map(|(id, file)| {
            let description = clip(&file.alt_text, LONGEST_ALT_TEXT);
            json!({"id": id, "filename": file.name, "description": description})
        });
        let pinged = self.ping.iter().map(|user| user.0 as u64);
        json!({
            "content": self.text,
            "embeds": panels.collect::<Vec<_>>(),
            "components": rows,
            "attachments": files.collect::<Vec<_>>(),
            "allowed_mentions": CreateAllowedMentions::new().users(pinged),
        })
    }

    /// The body of a new message.
    pub fn body(&self) -> Value {
        let mut body = self.edit_body();
        if self.private {
            body["flags"] = json!(MessageFlags::EPHEMERAL);
        } else if self.silent {
            body["flags"] = json!(MessageFlags::SUPPRESS_NOTIFICATIONS);
        }
        body
    }
}

impl ControlRow {
    /// The row as Discord takes it.
    fn component(&self, ids: &mut Ids) -> CreateActionRow {
        match self {
            ControlRow::Buttons(buttons) => {
                let buttons = buttons.iter().map(|button| {
                    let plain = CreateButton::new(ids.write(button.id.as_ref()))
                        .label(clip(&button.label, LONGEST_BUTTON_LABEL))
                        .style(button.style)
                        .disabled(!button.is_enabled);
                    if button.is_flagged { plain.emoji(LOUDSPEAKER) } else { plain }
                });
                CreateActionRow::Buttons(buttons.collect())
            }
            ControlRow::People(prompt) => {
                let kind = CreateSelectMenuKind::User { default_users: None };
                CreateActionRow::SelectMenu(
                    CreateSelectMenu::new(ids.write(None), kind).placeholder(prompt),
                )
            }
            ControlRow::Links(links) => {
                let links =
                    links.iter().map(|(label, url)| CreateButton::new_link(url).label(label));
                CreateActionRow::Buttons(links.collect())
            }
            ControlRow::Menu { prompt, options } => {
                let options = options.iter().map(|option| {
                    let label = clip(&option.label, LONGEST_OPTION_LABEL);
                    let plain = CreateSelectMenuOption::new(label, ids.write(option.id.as_ref()));
                    if option.is_flagged { plain.emoji(LOUDSPEAKER) } else { plain }
                });
                let kind = CreateSelectMenuKind::String { options: options.collect() };
                let menu = CreateSelectMenu::new(ids.write(None), kind).placeholder(prompt);
                CreateActionRow::SelectMenu(menu)
            }
        }
    }
}

/// Writes the ids of one message's controls. Discord wants a different id for each, even for a
/// control that does nothing.
#[derive(Default)]
struct Ids {
    next_inert: u8,
}

impl Ids {
    fn write(&mut self, own: Option<&ButtonId>) -> String {
        if let Some(id) = own {
            return id.write();
        }
        let inert = ButtonId::Inert(self.next_inert);
        self.next_inert += 1;
        inert.write()
    }
}

/// Splits buttons into as few rows of at most `most` as will hold them, as evenly as it can.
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

/// Shortens text to at most `limit` UTF-16 units, which is how Discord counts. Text that is cut
/// ends with an ellipsis.
pub fn clip(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    // The ellipsis takes one unit.
    let mut used = 1;
    let fits = |mark: &char| {
        used += mark.len_utf16();
        used <= limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
