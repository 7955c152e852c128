//! The routes by which the bot answers an interaction, and later uses that interaction's token.
//!
//! <https://discord.com/developers/docs/interactions/receiving-and-responding>

use std::time::Duration;

use serde_json::{Value, json};

use super::{
    Interaction, Pending, World, codes, is_without_bot,
    rest::{Call, Reply},
};

// These are the types of first answer that make or change a message, now or later.
const NEW_MESSAGE: u64 = 4;
const THINKING: u64 = 5;
const DEFERRED_UPDATE: u64 = 6;
const UPDATE_MESSAGE: u64 = 7;

/// Discord forgets an interaction that has had no answer in this time.
const FIRST_ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// Discord allows an interaction this many follow-ups where the bot is not installed.
const MOST_FOLLOW_UPS: usize = 5;

impl World {
    pub(super) fn first_answer(&mut self, id: Pending, call: &Call) -> Reply {
        let interaction = self.interactions.get(&id).ok_or(codes::UNKNOWN_INTERACTION)?;
        let Interaction { channel, tapped, .. } = *interaction;
        let taken = interaction.sent.elapsed();
        if interaction.answered.is_some() {
            return Err(codes::ALREADY_ACKNOWLEDGED);
        }
        if taken > FIRST_ANSWER_WITHIN {
            return Err(codes::UNKNOWN_INTERACTION);
        }

        let kind = call.body["type"].as_u64().unwrap();
        let data = &call.body["data"];
        let original = match kind {
            NEW_MESSAGE | THINKING => Some(self.create_for(id, channel, data, call)),
            UPDATE_MESSAGE => {
                self.edit(tapped.unwrap(), data, call)?;
                tapped
            }
            _ => tapped,
        };

        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.answered = Some((kind, taken));
        interaction.original = original;
        interaction.result = if kind == DEFERRED_UPDATE { None } else { original };
        interaction.choices = data["choices"].as_array().cloned();
        match (kind, original) {
            (NEW_MESSAGE, Some(message)) => {
                Ok(json!({"resource": {"message": self.messages[&message].wire()}}))
            }
            _ => Ok(Value::Null),
        }
    }

    fn create_for(&mut self, id: Pending, channel: u64, body: &Value, call: &Call) -> u64 {
        let made = self.create(channel, body, call);
        self.messages.entry(made).and_modify(|message| message.interaction = Some(id));
        made
    }

    /// Edits or deletes an interaction's original message, or sends a follow-up to it.
    pub(super) fn by_token(&mut self, id: Pending, call: &Call) -> Reply {
        let interaction = self.with_valid_token(id)?;
        let channel = interaction.channel;
        let original = interaction.original.ok_or(codes::UNKNOWN_WEBHOOK)?;
        let (result, reply) = match call.method.as_str() {
            "PATCH" => (original, self.edit(original, &call.body, call)?),
            "POST" => {
                let sent = self.follow_up(id, channel, call);
                (sent, self.messages[&sent].wire())
            }
            _ => {
                // If the bot deletes its "thinking", the answer is still to come.
                if self.messages.get(&original).is_some_and(|message| message.thinking) {
                    self.interactions.get_mut(&id).unwrap().result = None;
                }
                return self.delete(original);
            }
        };
        self.interactions.get_mut(&id).unwrap().result.get_or_insert(result);
        Ok(reply)
    }

    fn follow_up(&mut self, id: Pending, channel: u64, call: &Call) -> u64 {
        let sent = self.create_for(id, channel, &call.body, call);
        let follow_ups = &mut self.interactions.get_mut(&id).unwrap().follow_ups;
        follow_ups.push(sent);
        if follow_ups.len() > MOST_FOLLOW_UPS && is_without_bot(channel) {
            self.violations.push("a sixth follow-up".into());
        }
        sent
    }

    /// Edits or deletes a follow-up, which only the token that sent it can do.
    pub(super) fn change_follow_up(&mut self, id: Pending, message: u64, call: &Call) -> Reply {
        if !self.with_valid_token(id)?.follow_ups.contains(&message) {
            return Err(codes::UNKNOWN_MESSAGE);
        }
        match call.method.as_str() {
            "PATCH" => self.edit(message, &call.body, call),
            _ => self.delete(message),
        }
    }

    fn with_valid_token(&self, id: Pending) -> Result<&Interaction, u32> {
        match self.interactions.get(&id) {
            Some(interaction) if !interaction.expired => Ok(interaction),
            _ => Err(codes::INVALID_WEBHOOK_TOKEN),
        }
    }
}
