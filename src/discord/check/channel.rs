//! What the bot may do in one channel, and whether it really can keep a board there.

use serde::Deserialize;
use serenity::all::{
    self as discord, PermissionOverwrite, PermissionOverwriteType, Permissions, RoleId,
};

use super::{advice, ask};
use crate::{
    club::{ChannelId, GuildId, UserId},
    discord::{
        message::{Look, Message},
        rest::{ApiFault, Request, Rest, SendError},
        startup::findings::Finding,
    },
    render::Scene,
    reversi::Position,
    text::{Language, text},
};

/// Each permission that the invite link asks for, and what is lost without it.
const PERMISSIONS: [(Permissions, &str, &str); 5] = [
    (Permissions::VIEW_CHANNEL, "View Channel", "boards stop changing 15 minutes after a tap"),
    (Permissions::SEND_MESSAGES, "Send Messages", "the bot cannot post boards or reminders"),
    (
        Permissions::SEND_MESSAGES_IN_THREADS,
        "Send Messages in Threads",
        "the bot cannot post in threads",
    ),
    (
        Permissions::ATTACH_FILES,
        "Attach Files",
        "boards that change by themselves are drawn in text",
    ),
    (
        Permissions::CREATE_PUBLIC_THREADS,
        "Create Public Threads",
        "games get no threads of their own",
    ),
];
const WHERE_TO_GRANT: &str =
    "grant it to the bot's role, under Permissions in the channel's settings";

#[derive(Deserialize)]
struct Channel {
    guild_id: Option<discord::GuildId>,
    parent_id: Option<discord::ChannelId>,
    thread_metadata: Option<serde::de::IgnoredAny>,
    #[serde(default)]
    permission_overwrites: Vec<PermissionOverwrite>,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<RoleId>,
}

#[derive(Deserialize)]
struct Role {
    id: RoleId,
    permissions: Permissions,
}

pub async fn check(
    rest: &Rest,
    bot: discord::UserId,
    id: ChannelId,
    report: &mut impl FnMut(Finding),
) {
    let channel = match read_channel(rest, id).await {
        Ok(channel) => channel,
        Err(failure) => return report(failure),
    };
    let to_post = match channel.thread_metadata {
        Some(_) => Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES_IN_THREADS,
        None => Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES,
    };
    let granted = match permissions_in(rest, bot, channel).await {
        Ok(granted) => granted,
        Err(advice) => return report(Finding::failure("Channel", advice)),
    };
    for (permission, name, loss) in PERMISSIONS {
        let advice = format!("it is missing, so {loss}; {WHERE_TO_GRANT}");
        report(if granted.contains(permission) {
            Finding::fine(name, "nothing was found that denies it")
        } else if to_post.contains(permission) {
            Finding::failure(name, advice)
        } else {
            Finding::warning(name, advice)
        });
    }
    if granted.contains(to_post) {
        try_a_board(rest, id, granted.attach_files(), report).await;
    }
}

async fn read_channel(rest: &Rest, id: ChannelId) -> Result<Channel, Finding> {
    let reply = rest.send(Request::channel(id)).await.map_err(|error| match error.cause() {
        Some(ApiFault::UnknownChannel) => Finding::failure(
            "Channel",
            "there is none with that id; switch Developer Mode on in Discord, and choose Copy Channel ID on the channel",
        ),
        Some(ApiFault::NoAccess) => Finding::failure(
            "View Channel",
            format!("the bot cannot see that channel; invite it to the server or, if it is there, {WHERE_TO_GRANT}"),
        ),
        _ => Finding::failure("Channel", advice(rest, &error)),
    })?;
    reply.parse().map_err(|error| Finding::failure("Channel", error.to_string()))
}

async fn permissions_in(
    rest: &Rest,
    bot: discord::UserId,
    mut channel: Channel,
) -> Result<Permissions, String> {
    let guild = channel.guild_id.ok_or("it is not in a server; choose a server's text channel")?;
    // A thread has the permissions of its channel.
    if let Some(parent) = channel.parent_id.filter(|_| channel.thread_metadata.is_some()) {
        channel = ask(rest, Request::channel(ChannelId(parent.into()))).await?;
    }
    let server = GuildId(guild.into());
    let member: Member = ask(rest, Request::member(server, UserId(bot.into()))).await?;
    let everyone = guild.everyone_role();
    // The invite link gives the bot a role. With none, what counts is the trial of a board.
    let mut from_roles = Permissions::all() - Permissions::ADMINISTRATOR;
    if !member.roles.is_empty() {
        let roles: Vec<Role> = ask(rest, Request::roles(server)).await?;
        let own =
            roles.iter().filter(|role| role.id == everyone || member.roles.contains(&role.id));
        from_roles = own.map(|role| role.permissions).collect();
    }
    let steps = [
        vec![PermissionOverwriteType::Role(everyone)],
        member.roles.into_iter().map(PermissionOverwriteType::Role).collect(),
        vec![PermissionOverwriteType::Member(bot)],
    ];
    Ok(overwritten(from_roles, &channel.permission_overwrites, &steps))
}

/// Applies a channel's overwrites in Discord's order:
/// <https://discord.com/developers/docs/topics/permissions#permission-overwrites>
fn overwritten(
    from_roles: Permissions,
    overwrites: &[PermissionOverwrite],
    steps: &[Vec<PermissionOverwriteType>],
) -> Permissions {
    if from_roles.administrator() {
        return Permissions::all();
    }
    steps.iter().fold(from_roles, |granted, step| {
        let own = || overwrites.iter().filter(|overwrite| step.contains(&overwrite.kind));
        let denied: Permissions = own().map(|overwrite| overwrite.deny).collect();
        let allowed: Permissions = own().map(|overwrite| overwrite.allow).collect();
        (granted - denied) | allowed
    })
}

async fn try_a_board(
    rest: &Rest,
    channel: ChannelId,
    may_attach: bool,
    report: &mut impl FnMut(Finding),
) {
    let board = |name, scene| {
        let message = trial_board(Look::new(Language::default(), Default::default()), name, &scene);
        message.without_file().filter(|_| !may_attach).unwrap_or(message)
    };
    let finding = |subject, outcome: Result<(), SendError>, what_to_do: &str| match outcome {
        Ok(()) => Finding::fine(subject, "it works"),
        Err(error @ SendError::Unavailable { .. }) => {
            Finding::failure(subject, advice(rest, &error))
        }
        Err(error) => Finding::failure(subject, format!("{error}; {what_to_do}")),
    };
    let causes = "check the bot's permissions, AutoMod's rules, and that the channel takes text";

    let nonce = format!("check.{:x}", fastrand::u64(..));
    let first = board("check-1", Scene::new(Position::START));
    let posted = rest.send_message(&first, |board| Request::post(channel, &nonce, board)).await;
    let id = match posted.and_then(|reply| reply.message()) {
        Ok(sent) if sent.content.len() > first.text.len() => {
            let advice = "Discord refused its picture, so it was drawn in text; check Attach Files";
            report(Finding::warning("Pictures", advice));
            sent.id()
        }
        Ok(sent) => sent.id(),
        Err(error) => return report(finding("Posting a board", Err(error), causes)),
    };
    report(finding("Posting a board", Ok(()), causes));

    let second = board("check-2", Scene::new(Position::START).with_legal_moves());
    let edited = rest.send_message(&second, |board| Request::edit(channel, id, board)).await;
    report(finding("Editing a board", edited.map(drop), causes));

    let deleted = rest.send(Request::delete(channel, id)).await;
    report(finding("Deleting a board", deleted.map(drop), "delete the trial board by hand"));
}

pub fn trial_board(look: Look, name: &str, scene: &Scene) -> Message {
    look.show(Message::public(text!(look.language, "check-board")), name, scene)
}
