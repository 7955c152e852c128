//! Reading an interaction that has something new or odd in a part that the bot never uses.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{Interaction, InteractionId, InteractionType};

/// What Discord allows any upload.
const LEAST_UPLOAD_LIMIT: u32 = 8 << 20;

pub enum Repaired {
    Whole(Box<Interaction>),
    /// It still cannot be read, but someone is waiting on it.
    OnlyAnswerable(Answerable),
    Lost,
}

/// All that it takes to answer an interaction.
#[derive(Deserialize)]
pub struct Answerable {
    pub id: InteractionId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
}

/// Reads an interaction that serenity could not, stripping more of it after each failure.
pub fn read_interaction(mut data: Value) -> Repaired {
    if data.is_object() {
        for strip in [strip_extras, strip_details] {
            strip(&mut data);
            if let Ok(interaction) = Interaction::deserialize(&data) {
                return Repaired::Whole(Box::new(interaction));
            }
        }
    }
    // The parser's message stays out of the log, since it quotes the value that it did not expect.
    let answerable = Answerable::deserialize(&data).ok();
    let kind = answerable.as_ref().map(|answerable| answerable.kind);
    tracing::error!(?kind, "cannot read an interaction");
    answerable.map_or(Repaired::Lost, Repaired::OnlyAnswerable)
}

fn strip_extras(interaction: &mut Value) {
    interaction["entitlements"] = json!([]);
    if u32::deserialize(&interaction["attachment_size_limit"]).is_err() {
        interaction["attachment_size_limit"] = LEAST_UPLOAD_LIMIT.into();
    }
}

fn strip_details(interaction: &mut Value) {
    interaction.get_mut("message").into_iter().for_each(message);
    interaction.get_mut("member").into_iter().for_each(member);
    interaction.get_mut("user").into_iter().for_each(user);
    interaction.get_mut("channel").into_iter().for_each(channel);
    resolved(interaction, "messages").for_each(message);
    resolved(interaction, "members").for_each(member);
    resolved(interaction, "users").for_each(user);
    resolved(interaction, "channels").for_each(channel);
    resolved(interaction, "attachments").for_each(attachment);
}

/// The things of one kind that a command's options name.
fn resolved<'a>(interaction: &'a mut Value, kind: &str) -> impl Iterator<Item = &'a mut Value> {
    let by_id = interaction.pointer_mut(&format!("/data/resolved/{kind}"));
    by_id.and_then(Value::as_object_mut).into_iter().flat_map(|by_id| by_id.values_mut())
}

fn message(message: &mut Value) {
    let used = [
        "id",
        "channel_id",
        "author",
        "content",
        "timestamp",
        "type",
        "flags",
        "attachments",
        "webhook_id",
        "application_id",
    ];
    let blanks = json!({
        "tts": false, "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [], "embeds": [],
    });
    keep(message, &used, blanks);
    message.get_mut("author").into_iter().for_each(user);
    let attachments = message.get_mut("attachments").and_then(Value::as_array_mut);
    attachments.into_iter().flatten().for_each(attachment);
}

fn member(member: &mut Value) {
    let blanks = json!({"roles": [], "deaf": false, "mute": false, "flags": 0});
    keep(member, &["user", "nick", "permissions", "roles"], blanks);
    member.get_mut("user").into_iter().for_each(user);
}

fn user(user: &mut Value) {
    keep(user, &["id", "username", "global_name", "bot"], json!({}));
}

fn channel(channel: &mut Value) {
    keep(
        channel,
        &["id", "type", "name", "parent_id", "thread_metadata", "permissions"],
        json!({}),
    );
}

fn attachment(attachment: &mut Value) {
    keep(attachment, &["id", "filename", "size", "url", "proxy_url", "content_type"], json!({}));
}

/// Leaves only the `used` fields, and adds `blanks` for the others that serenity insists on.
fn keep(part: &mut Value, used: &[&str], blanks: Value) {
    if let (Value::Object(fields), Value::Object(blanks)) = (part, blanks) {
        fields.retain(|name, _| used.contains(&name.as_str()));
        for (name, blank) in blanks {
            fields.entry(name).or_insert(blank);
        }
    }
}
