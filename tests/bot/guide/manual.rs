//! The manual lists the commands that the bot registers.

use serde_json::Value;

use crate::fake::*;

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A command as the manual's table writes it: `/move square [game]`.
fn usage(name: &str, command: &Value) -> Vec<String> {
    if command["type"].as_u64().is_some_and(|kind| kind > 1) {
        return vec![name.to_owned()];
    }
    let options = list(&command["options"]);
    let own_name = |option: &Value| option["name"].as_str().unwrap().to_owned();
    if options.iter().any(|option| option["type"] == 1) {
        return options
            .iter()
            .flat_map(|subcommand| usage(&format!("{name} {}", own_name(subcommand)), subcommand))
            .collect();
    }
    let option = |option: &Value| {
        if option["required"] == true {
            format!(" {}", own_name(option))
        } else {
            format!(" [{}]", own_name(option))
        }
    };
    vec![format!("/{name}{}", options.iter().map(option).collect::<String>())]
}

#[tokio::test]
async fn the_commands_page_lists_exactly_what_is_registered() {
    let commands = FakeDiscord::with_bot().await.hub.read(|world| world.commands.clone());
    let mut registered: Vec<_> = list(&commands)
        .iter()
        .flat_map(|command| usage(command["name"].as_str().unwrap(), command))
        .collect();
    let rows = include_str!("../../../docs/commands.md")
        .lines()
        .filter(|line| line.starts_with("| `/") || line.starts_with("| Apps, `"));
    let mut documented: Vec<_> = rows.map(|row| row.split('`').nth(1).unwrap()).collect();
    registered.sort();
    documented.sort();
    assert_eq!(documented, registered);
}
