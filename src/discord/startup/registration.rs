//! Registering the commands. That is done only when they have changed, and a failure does not stop the bot.
//! <https://discord.com/developers/docs/interactions/application-commands#bulk-overwrite-global-application-commands>

use std::{sync::Arc, time::Duration};

use serde_json::{Map, Value};

use crate::discord::{
    app::App,
    rest::{Request, SendError},
};

const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(2 * 60);
/// A refusal, such as for too many new commands in a day, is no outage and will not pass soon.
const PAUSE_AFTER_REFUSAL: Duration = Duration::from_secs(60 * 60);
/// The type of the command that Discord adds when an application's owner switches Activities on:
/// <https://discord.com/developers/docs/interactions/application-commands#entry-point-commands>
const ENTRY_POINT: u8 = 4;

/// What we set of a command, an option or a choice. Discord adds ids and versions of its own.
const FIELDS: [&str; 18] = [
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "type",
    "options",
    "choices",
    "value",
    "required",
    "autocomplete",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
    "channel_types",
    "default_member_permissions",
    "contexts",
    "integration_types",
];

/// Tries once, and if that fails goes on trying in the background. Any earlier commands still work.
pub async fn register(app: &Arc<App>, commands: Value) {
    let Err(mut error) = bring_up_to_date(app, &commands).await else { return };
    let app = app.clone();
    tokio::spawn(async move {
        let mut pause = FIRST_PAUSE;
        loop {
            let wait = if let SendError::Unavailable { wait, .. } = error {
                pause.max(wait)
            } else {
                PAUSE_AFTER_REFUSAL
            };
            tracing::warn!(%error, "cannot register the commands; any earlier ones still work, and the next try is in {} s", wait.as_secs());
            tokio::time::sleep(wait).await;
            match bring_up_to_date(&app, &commands).await {
                Ok(()) => return,
                Err(again) => {
                    error = again;
                    pause = (pause * 2).min(LONGEST_PAUSE);
                }
            }
        }
    });
}

async fn bring_up_to_date(app: &App, commands: &Value) -> Result<(), SendError> {
    let listed = app.rest.send(Request::list_commands(app.application)).await?;
    let registered: Vec<Value> = listed.parse().unwrap_or_default();
    // Discord refuses a list that leaves out its entry point.
    let entry_points = registered.iter().filter(|command| command["type"] == ENTRY_POINT);
    let ours = commands.as_array().into_iter().flatten();
    let wanted: Value = ours.chain(entry_points).cloned().collect();
    if essentials(&registered.into()) != essentials(&wanted) {
        app.rest.send(Request::register_commands(app.application, wanted)).await?;
        tracing::info!("registered the commands");
    }
    Ok(())
}

/// A list of commands in one order, without what Discord adds or leaves out by default.
fn essentials(commands: &Value) -> Vec<Value> {
    let mut commands: Vec<Value> =
        commands.as_array().into_iter().flatten().map(without_defaults).collect();
    commands.sort_by_key(|command| command["name"].to_string());
    commands
}

fn without_defaults(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_defaults).collect(),
        Value::Number(number) => number.as_f64().into(),
        Value::Object(fields) if fields.contains_key("name") => {
            let is_default = |name: &str, value: &Value| match value {
                Value::Null | Value::Bool(false) => true,
                // An Apps menu has no description, and Discord lists it with an empty one.
                Value::String(text) => text.is_empty(),
                Value::Array(items) => items.is_empty(),
                Value::Object(items) => items.is_empty(),
                _ => name == "type" && value == 1,
            };
            let set = fields.iter().filter(|(name, value)| {
                FIELDS.contains(&name.as_str()) && !is_default(name, value)
            });
            set.map(|(name, value)| (name.clone(), without_defaults(value)))
                .collect::<Map<_, _>>()
                .into()
        }
        other => other.clone(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn commands_differ_only_in_what_we_set() {
        let ours = json!([
            {"name": "play", "name_localizations": {}, "options": [{"name": "pick", "type": 4, "required": false, "min_value": 1.0}]},
            {"name": "help", "options": []},
            {"name": "Challenge", "type": 2},
        ]);
        let mut theirs = json!([
            {"id": "7", "name": "help", "type": 1, "nsfw": false, "default_member_permissions": null},
            {"id": "8", "name": "play", "type": 1, "options": [{"name": "pick", "type": 4, "min_value": 1}]},
            {"id": "9", "name": "Challenge", "type": 2, "description": ""},
        ]);
        assert_eq!(essentials(&ours), essentials(&theirs));
        theirs[1]["options"][0]["required"] = true.into();
        assert_ne!(essentials(&ours), essentials(&theirs));
    }
}
