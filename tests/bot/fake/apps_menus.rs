//! Using a command from a person's or a message's Apps menu.

use serde_json::json;

use super::{FakeDiscord, Message, Person, commands::upload, world::COMMAND};

// These are the types of command that appear in an Apps menu.
const ON_PERSON: u8 = 2;
const ON_MESSAGE: u8 = 3;

impl FakeDiscord {
    /// Uses a command on a person.
    pub async fn app_on_person(&self, who: Person, name: &str, target: Person) -> Message {
        let id = target.id.to_string();
        let resolved = json!({"users": {&id: target.user()}, "members": {&id: target.member()}});
        let data = json!({"id": "1", "name": name, "type": ON_PERSON, "target_id": id, "resolved": resolved});
        self.answer(self.hub.change(|world| world.interact(who, COMMAND, data, None))).await
    }

    /// Uses a command on one of the bot's own messages.
    pub async fn app_on(&self, who: Person, name: &str, target: &Message) -> Message {
        let id = target.id.to_string();
        let resolved = json!({"messages": {&id: target.wire()}});
        let data = json!({"id": "1", "name": name, "type": ON_MESSAGE, "target_id": id, "resolved": resolved});
        self.answer(self.hub.change(|world| world.interact(who, COMMAND, data, None))).await
    }

    /// Uses a command on a message that `author` wrote, which may have a file attached.
    pub async fn app_on_message(
        &self,
        who: Person,
        name: &str,
        author: Person,
        text: &str,
        file: Option<&str>,
    ) -> Message {
        let pending = self.hub.change(|world| {
            let id = world.new_id();
            let body = json!({"content": text});
            let mut message =
                Message { id, channel: who.channel, body, ..Message::default() }.wire();
            message["author"] = author.user();
            message["attachments"] = file.iter().map(|text| upload(world, text)).collect();
            let id = id.to_string();
            let resolved = json!({"messages": {&id: message}});
            let data =
                json!({"id": "1", "name": name, "type": ON_MESSAGE, "target_id": id, "resolved": resolved});
            world.interact(who, COMMAND, data, None)
        });
        self.answer(pending).await
    }
}
