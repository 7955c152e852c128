//! Fills in a slash command, as Discord's client would.
//!
//! <https://discord.com/developers/docs/interactions/application-commands>

use serde_json::{Value, json};

use super::{Person, World};

// These are the types of option that need more than a plain value.
const SUBCOMMAND: u64 = 1;
const USER: u64 = 6;
const CHANNEL: u64 = 7;
const ATTACHMENT: u64 = 11;

/// Fills in a command that the bot has registered, such as `play` or `admin void`. In `options`, a
/// choice is given by its name, a person or a channel by its id, and a file by its text.
pub(super) fn command_data(world: &mut World, command: &str, options: &Value) -> Value {
    let (name, subcommand) = match command.split_once(' ') {
        Some((name, subcommand)) => (name, Some(subcommand)),
        None => (command, None),
    };
    let mut definition = named(&world.commands, name);
    if let Some(subcommand) = subcommand {
        definition = named(&definition["options"], subcommand);
    }

    let mut filled = Vec::new();
    let mut resolved = json!({});
    for (name, given) in options.as_object().unwrap() {
        let option = named(&definition["options"], name);
        let value = option_value(world, &option, given, &mut resolved);
        filled.push(json!({"name": name, "type": option["type"], "value": value}));
    }
    let options = match subcommand {
        Some(name) => json!([{"name": name, "type": SUBCOMMAND, "options": filled}]),
        None => json!(filled),
    };
    json!({"id": "1", "name": name, "type": 1, "options": options, "resolved": resolved})
}

/// Returns the value that Discord sends for an option. If that is an id, what it stands for is
/// added to `resolved`.
fn option_value(world: &mut World, option: &Value, given: &Value, resolved: &mut Value) -> Value {
    let has_choices = option["choices"].as_array().is_some_and(|choices| !choices.is_empty());
    match option["type"].as_u64() {
        Some(USER) => {
            let person = Person::number(given.as_u64().unwrap());
            let id = given.to_string();
            resolved["users"][&id] = person.user();
            resolved["members"][&id] = person.member();
            id.into()
        }
        Some(CHANNEL) => {
            let id = given.to_string();
            resolved["channels"][&id] = json!({"id": id, "type": 0});
            id.into()
        }
        Some(ATTACHMENT) => {
            let file = upload(world, given.as_str().unwrap());
            let id = file["id"].to_string();
            resolved["attachments"][&id] = file;
            id.into()
        }
        _ if has_choices => named(&option["choices"], given.as_str().unwrap())["value"].clone(),
        _ => given.clone(),
    }
}

/// Finds a registered command, option or choice by its name.
fn named(list: &Value, name: &str) -> Value {
    let found = list.as_array().unwrap().iter().find(|entry| entry["name"] == name);
    found.unwrap_or_else(|| panic!("{name} is not registered")).clone()
}

/// Keeps a file for the bot to download, and describes it as an attachment.
pub(super) fn upload(world: &mut World, text: &str) -> Value {
    let id = world.new_id();
    let url = format!("{}/files/{id}", world.url);
    world.uploads.insert(id, text.to_owned());
    json!({"id": id, "filename": "game.txt", "size": text.len(), "url": url, "proxy_url": url})
}
