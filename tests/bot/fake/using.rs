//! Using the bot as people do, with commands and taps.

use serde_json::{Value, json};

use super::{
    FakeDiscord, Message, Pending, Person,
    commands::command_data,
    world::{AUTOCOMPLETE, COMMAND, COMPONENT},
};

impl FakeDiscord {
    /// Sends a slash command, without waiting for its answer.
    pub fn send_slash(&self, who: Person, command: &str, options: Value) -> Pending {
        self.hub.change(|world| {
            let data = command_data(world, command, &options);
            world.interact(who, COMMAND, data, None)
        })
    }

    /// Sends a slash command and waits for its answer.
    pub async fn slash(&self, who: Person, command: &str, options: Value) -> Message {
        self.answer(self.send_slash(who, command, options)).await
    }

    /// The labels that the bot suggests for the one option given.
    pub async fn suggestions(&self, who: Person, command: &str, option: Value) -> Vec<String> {
        let pending = self.hub.change(|world| {
            let mut data = command_data(world, command, &option);
            let first = &mut data["options"][0];
            let focused = if command.contains(' ') { &mut first["options"][0] } else { first };
            focused["focused"] = true.into();
            world.interact(who, AUTOCOMPLETE, data, None)
        });
        let choices =
            self.until("suggestions", |world| world.interactions[&pending].choices.clone()).await;
        choices.iter().map(|choice| choice["name"].as_str().unwrap().to_owned()).collect()
    }

    /// Presses a button or picks an option as `message` showed it, even if it has changed since.
    pub fn send_tap(&self, who: Person, message: &Message, label: &str) -> Pending {
        self.send_component(who, message, message.control(label))
    }

    /// Sends a tap with any `data`, even for a button that `message` does not have.
    pub fn send_component(&self, who: Person, message: &Message, data: Value) -> Pending {
        self.hub
            .change(|world| world.interact(who.at(message.channel), COMPONENT, data, Some(message)))
    }

    /// Presses a button or picks an option, and waits for the answer.
    pub async fn tap(&self, who: Person, message: &Message, label: &str) -> Message {
        self.answer(self.send_tap(who, message, label)).await
    }

    /// Picks someone from the menu of people in the first row of `message`, and waits for the answer.
    pub async fn pick_person(&self, who: Person, message: &Message, picked: Person) -> Message {
        let menu = &message.body["components"][0]["components"][0];
        let id = picked.id.to_string();
        let data = json!({
            "component_type": menu["type"], "custom_id": menu["custom_id"], "values": [id],
            "resolved": {"users": {id.as_str(): picked.user()}, "members": {id.as_str(): picked.member()}},
        });
        self.answer(self.send_component(who, message, data)).await
    }

    pub async fn start_game(&self, dark: Person, light: Person) -> Message {
        self.start_game_with(dark, light, json!({})).await
    }

    /// Has `dark` challenge `light`, who accepts. Returns the board.
    pub async fn start_game_with(
        &self,
        dark: Person,
        light: Person,
        mut options: Value,
    ) -> Message {
        options["opponent"] = light.id.into();
        options["color"] = "Dark".into();
        let challenge = self.slash(dark, "challenge", options).await;
        self.tap(light, &challenge, "Accept").await
    }

    /// Has whoever is to move tap each move of `transcript`.
    pub async fn tap_out(&self, board: &Message, transcript: &str) -> Message {
        let mut board = board.clone();
        for at in (0..transcript.len()).step_by(2) {
            let mover = board.to_move().expect("someone is to move");
            board = self.tap(mover, &board, &transcript[at..at + 2]).await;
        }
        board
    }

    /// Has someone say something in a channel, which pushes the bot's messages up.
    pub fn chat(&self, channel: u64) {
        self.hub.change(|world| {
            let id = world.new_id();
            world.last_messages.insert(channel, id);
        });
    }
}
