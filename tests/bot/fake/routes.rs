//! What each route of Discord's API does, for the routes that the bot uses.

use serde_json::{Value, json};

use super::{
    Message, OUTFLANK, Person, WITHOUT_BOT, World, codes, guild_of, is_without_bot,
    message::PRIVATE_FLAG,
    parent_of,
    rest::{Call, Reply},
};

// https://discord.com/developers/docs/topics/permissions#permissions-bitwise-permission-flags
pub const VIEW_CHANNEL: u64 = 1 << 10;
pub const SEND_MESSAGES: u64 = 1 << 11;
pub const ATTACH_FILES: u64 = 1 << 15;
pub const READ_HISTORY: u64 = 1 << 16;
pub const CREATE_THREADS: u64 = 1 << 35;

/// The id of the role that the bot has in every server.
const BOTS_ROLE: &str = "77";
const LOGINS_A_DAY: usize = 1000;
/// The type of the command that launches an Activity.
const ENTRY_POINT: u64 = 4;

impl World {
    /// Does what a request asks.
    pub(super) fn handle(&mut self, call: &Call) -> Reply {
        let number = |text: &str| text.trim_start_matches("secret-").parse::<u64>().unwrap();
        let route: Vec<&str> = call.path.split('/').skip(1).collect();
        match (call.method.as_str(), &route[..]) {
            // An interaction's token is all that these first three routes need.
            ("POST", ["interactions", id, _, "callback"]) => self.first_answer(number(id), call),
            (_, ["webhooks", _, token, "messages", id]) if *id != "@original" => {
                self.change_follow_up(number(token), number(id), call)
            }
            (_, ["webhooks", _, token, ..]) => self.by_token(number(token), call),
            _ if !call.authorized => Err(codes::UNAUTHORIZED),
            (_, ["channels", channel, ..]) if is_without_bot(number(channel)) => {
                self.violations.push(format!("{} is a route to where the bot is not", call.path));
                Err(codes::MISSING_ACCESS)
            }
            ("POST", ["users", "@me", "channels"]) => {
                let person = Person::number(number(call.body["recipient_id"].as_str().unwrap()));
                Ok(json!({"id": person.in_dm().channel.to_string()}))
            }
            ("POST", ["channels", channel, "messages"])
                if self.closed_dms.contains(&number(channel)) =>
            {
                Err(codes::CANNOT_MESSAGE_USER)
            }
            ("GET", ["gateway", ..]) => Ok(self.describe_gateway()),
            ("GET", ["users", "@me"]) => Ok(OUTFLANK.user()),
            ("GET", ["channels", channel]) => self.describe_channel(number(channel), call),
            ("GET", ["channels", channel, "messages"]) => self.list_messages(number(channel), call),
            ("GET", ["guilds", _, "members", _]) => Ok(json!({"roles": [BOTS_ROLE]})),
            ("GET", ["guilds", guild, "roles"]) => Ok(json!([
                {"id": guild, "permissions": VIEW_CHANNEL.to_string()},
                {"id": BOTS_ROLE, "permissions": (SEND_MESSAGES | ATTACH_FILES | CREATE_THREADS).to_string()},
            ])),
            ("GET", ["applications", "@me"]) => Ok(self.describe_application()),
            ("GET", ["applications", _, "commands"]) => {
                Ok(self.commands.as_array().cloned().unwrap_or_default().into())
            }
            ("PATCH", ["channels", thread]) if call.body["archived"] == true => {
                self.archived_threads.insert(number(thread));
                Ok(json!({"id": thread}))
            }
            ("PUT", ["applications", _, "commands"]) => self.register_commands(&call.body),
            ("POST", ["channels", channel, "messages"]) => self.post(number(channel), call),
            ("PATCH", ["channels", channel, "messages", id]) => {
                self.check_access(number(channel), 0, call)?;
                self.edit(number(id), &call.body, call)
            }
            ("DELETE", ["channels", channel, "messages", id]) => {
                self.check_access(number(channel), 0, call)?;
                self.delete(number(id))
            }
            ("POST", ["channels", channel, "messages", id, "threads"]) => {
                self.start_thread(number(channel), number(id), call)
            }
            _ => {
                self.violations.push(format!("no route {} {}", call.method, call.path));
                Err(codes::NO_SUCH_ROUTE)
            }
        }
    }

    fn describe_gateway(&self) -> Value {
        let logins = json!({"remaining": LOGINS_A_DAY - self.gateway.logins, "reset_after": 0});
        json!({"url": self.url.replace("http", "ws"), "shards": 1, "session_start_limit": logins})
    }

    fn describe_channel(&self, channel: u64, call: &Call) -> Reply {
        self.check_access(channel, 0, call)?;
        let denied = self.denied_in(channel).to_string();
        Ok(json!({
            "id": channel.to_string(),
            "type": 0,
            "last_message_id": self.last_messages.get(&channel).map(u64::to_string),
            "guild_id": guild_of(channel).map(|id| id.to_string()),
            "permission_overwrites": [{"id": BOTS_ROLE, "type": 0, "allow": "0", "deny": denied}],
        }))
    }

    /// Lists the first public messages after an id, newest first.
    fn list_messages(&self, channel: u64, call: &Call) -> Reply {
        self.check_access(channel, 0, call)?;
        if self.denied_in(channel) & READ_HISTORY != 0 {
            return Ok(json!([]));
        }
        let parameter = |name| {
            let value = call.query.split('&').find_map(|pair| pair.strip_prefix(name));
            value.unwrap().parse::<u64>().unwrap()
        };
        let later = self.messages.range(parameter("after=") + 1..).map(|(_, message)| message);
        let listed = later.filter(|message| message.channel == channel && !message.private);
        let first: Vec<&Message> = listed.take(parameter("limit=") as usize).collect();
        Ok(first.into_iter().rev().map(Message::wire).collect())
    }

    fn describe_application(&self) -> Value {
        // Type 0 is an install on a server, and type 1 is an install on a person's account.
        let installs =
            if self.refuses_user_installs { json!({"0": {}}) } else { json!({"0": {}, "1": {}}) };
        json!({
            "id": OUTFLANK.id.to_string(),
            "privacy_policy_url": self.privacy_policy_url,
            "interactions_endpoint_url": self.interactions_endpoint_url,
            "integration_types_config": installs,
        })
    }

    fn register_commands(&mut self, commands: &Value) -> Reply {
        let has_entry_point = |commands: &Value| {
            commands.as_array().into_iter().flatten().any(|command| command["type"] == ENTRY_POINT)
        };
        if has_entry_point(&self.commands) && !has_entry_point(commands) {
            return Err(codes::CANNOT_REMOVE_ENTRY_POINT);
        }
        self.commands = commands.clone();
        // Discord lists an Apps menu with an empty description.
        for command in self.commands.as_array_mut().unwrap() {
            command["description"] = command["description"].as_str().unwrap_or_default().into();
        }
        Ok(json!([]))
    }

    /// A thread has the id of the message that it starts from.
    fn start_thread(&mut self, channel: u64, message: u64, call: &Call) -> Reply {
        self.check_access(channel, CREATE_THREADS, call)?;
        let name = call.body["name"].as_str().unwrap().to_owned();
        if self.threads.insert(message, name).is_some() {
            return Err(codes::THREAD_ALREADY_CREATED);
        }
        Ok(json!({"id": message.to_string()}))
    }

    /// Checks that the channel exists, that the bot can see it, and that it has the `needed`
    /// permissions there. A request with a file also needs Attach Files.
    fn check_access(&self, channel: u64, mut needed: u64, call: &Call) -> Result<(), u32> {
        if call.file.is_some() {
            needed |= ATTACH_FILES;
        }
        let is_deleted = |channel| self.deleted_channels.contains(&channel);
        let denied = self.denied_in(channel);
        if is_deleted(channel) || parent_of(channel).is_some_and(is_deleted) {
            Err(codes::UNKNOWN_CHANNEL)
        } else if denied & VIEW_CHANNEL != 0 {
            Err(codes::MISSING_ACCESS)
        } else if denied & needed != 0 {
            Err(codes::MISSING_PERMISSIONS)
        } else {
            Ok(())
        }
    }

    /// A post that repeats an enforced nonce gets the earlier message back, and makes no new one.
    fn post(&mut self, channel: u64, call: &Call) -> Reply {
        self.check_access(channel, SEND_MESSAGES, call)?;
        if call.body["enforce_nonce"] == true
            && let Some(nonce) = call.body["nonce"].as_str()
            && let Some(earlier) =
                self.messages.values().find(|message| message.nonce.as_deref() == Some(nonce))
        {
            return Ok(earlier.wire());
        }
        let id = self.create(channel, &call.body, call);
        Ok(self.messages[&id].wire())
    }

    /// Makes a message and returns its id. If `body` has no content, the message shows "thinking".
    pub(super) fn create(&mut self, channel: u64, body: &Value, call: &Call) -> u64 {
        let id = self.new_id();
        let private =
            body["flags"] == PRIVATE_FLAG || (self.forces_privacy && channel == WITHOUT_BOT);
        let nonce = body["nonce"].as_str().map(str::to_owned);
        let message = Message { id, channel, private, nonce, thinking: true, ..Message::default() };
        self.messages.insert(id, message);
        if !private {
            self.last_messages.insert(channel, id);
        }
        if body["content"].is_string() {
            self.edit(id, body, call).unwrap();
            self.messages.entry(id).and_modify(|message| message.pinged = message.mentions());
        }
        id
    }

    pub(super) fn edit(&mut self, id: u64, body: &Value, call: &Call) -> Reply {
        let edited_at = serenity::all::MessageId::new(self.new_id()).created_at();
        let message = self.messages.get_mut(&id).ok_or(codes::UNKNOWN_MESSAGE)?;
        message.body = body.clone();
        message.file = call.file.clone();
        message.more_files = call.more_files.clone();
        message.thinking = false;
        message.edited_at = Some(edited_at);
        if let Some(flaw) = message.flaw() {
            self.violations.push(format!("{flaw}: {message:?}"));
        }
        Ok(message.wire())
    }

    pub(super) fn delete(&mut self, id: u64) -> Reply {
        let message = self.messages.remove(&id).ok_or(codes::UNKNOWN_MESSAGE)?;
        self.deleted.insert(id, message);
        Ok(Value::Null)
    }
}
