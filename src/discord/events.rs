//! Events from Discord, and where each goes.

use std::sync::Arc;

use hashlink::LruCache;
use parking_lot::Mutex;
use serenity::all::{
    self as discord, Context, FullEvent, InteractionType, MessageFlags, Permissions, Ready,
    ShardManager,
};
use tracing::{Instrument, field::Empty};

use super::{
    app::App,
    features,
    gateway::{Handler, Server},
    interaction::{Arrival, Interaction, Placement},
    membership,
    message::{ButtonId, Message},
    rest::Request,
};
use crate::{
    club::{
        ChannelId, Failure, GuildId, InteractionId, Outcome, Shard, Token, UserId, languages,
        outbox,
        server::NEW_FOR,
        upkeep::departures::{Greeting, PresentServer},
    },
    db::Timestamp,
    text::{Language, text},
};

/// How many interaction ids are kept to spot one that is delivered again.
const REMEMBERED: usize = 8192;

pub struct Events {
    app: Arc<App>,
    commands: poise::FrameworkOptions<Interaction, Failure>,
    seen: Mutex<LruCache<InteractionId, ()>>,
}

#[serenity::async_trait]
impl Handler for Events {
    async fn interaction(
        &self,
        context: Context,
        manager: &Arc<ShardManager>,
        interaction: discord::Interaction,
        last_message: Option<discord::MessageId>,
    ) {
        let _under_way = self.app.tasks.token();
        let span = tracing::error_span!("interaction", name = Empty, game = Empty);
        self.attend(&context, manager, interaction, last_message).instrument(span).await;
    }

    async fn event(&self, event: FullEvent) {
        let _under_way = self.app.tasks.token();
        if let Err(error) = self.change(&event).await {
            tracing::error!(event = event.snake_case_name(), "{error:#}");
        }
    }

    async fn server(&self, server: Server) {
        let _under_way = self.app.tasks.token();
        let present = self.summarise(server);
        membership::described(&self.app, present).await;
    }

    async fn unreadable(&self, id: discord::InteractionId, secret: String, kind: InteractionType) {
        if kind != InteractionType::Autocomplete {
            let line =
                Message::private(text!(Language::default(), "trouble-unreadable-interaction"));
            let (token, body) = (
                Token { secret, issued_at: Timestamp::now() },
                serde_json::json!({"type": 4, "data": line.body()}),
            );
            drop(
                self.app
                    .rest
                    .send(Request::first_answer(InteractionId(id.into()), &token, body))
                    .await,
            );
        }
    }
}

impl Events {
    pub fn new(app: Arc<App>) -> Events {
        Events { app, commands: features::options(), seen: Mutex::new(LruCache::new(REMEMBERED)) }
    }

    async fn attend(
        &self,
        context: &Context,
        manager: &Arc<ShardManager>,
        received: discord::Interaction,
        last_message: Option<discord::MessageId>,
    ) {
        let app = &self.app;
        app.rest.timekeeper.saw_interaction(InteractionId(received.id().into()));
        let now = Timestamp::now();
        let (arrival, name) = match &received {
            discord::Interaction::Command(it) | discord::Interaction::Autocomplete(it) => {
                (Arrival::of_command(it, last_message), &it.data.name)
            }
            discord::Interaction::Component(it) => {
                (Arrival::of_tap(it, last_message), &it.data.custom_id)
            }
            _ => return,
        };
        // Two copies of one interaction would race to give its only first answer.
        if self.seen.lock().insert(arrival.id, ()).is_some() {
            return;
        }
        tracing::Span::current().record("name", tracing::field::display(name_for_log(name)));
        let made_at = received.id().created_at().unix_timestamp_nanos() / 1_000_000;
        app.db.witness(Timestamp(made_at as i64));
        let mut interaction = Interaction::new(app.clone(), &arrival, now);
        let caller = &interaction.caller;
        let Some(_admitted) = app.backlog.admit(caller.user) else {
            if received.kind() != InteractionType::Autocomplete {
                Box::pin(interaction.turn_away()).await;
            }
            return;
        };
        // In this order, so that no flag falls on the evidence of a tap that it has not waited for.
        let _registered = app.under_way.register(arrival.id, caller.user, caller.token.clone());
        app.liveness.note(context.shard_id.0, arrival.made_at(now));

        let button = received.as_message_component().map(|tap| ButtonId::tapped(&tap.data));
        // Most taps are moves, whose answer is a board with a language of its own.
        let has_news =
            !matches!(button, Some(ButtonId::Move(..))) && interaction.learn_languages().await;
        let flags = received.as_message_component().and_then(|tap| tap.message.flags);
        interaction.tapped_private = flags.is_some_and(|it| it.contains(MessageFlags::EPHEMERAL));
        let observe = async {
            if has_news {
                languages::note_caller(&app.db, &interaction.caller).await?;
            }
            app.permissions.observe(interaction.caller.place, received.app_permissions(), now).await
        };
        match (&received, button) {
            (discord::Interaction::Component(tap), Some(button)) => {
                app.metrics.count_interaction("tap");
                if interaction.tapped_private {
                    interaction.responder.expect_private();
                }
                let placement = if button.makes_new_message() {
                    Placement::NewMessage
                } else {
                    Placement::InPlace
                };
                let work = async {
                    observe.await?;
                    features::tap(&interaction, button, &tap.message).await
                };
                interaction.attend(placement, Box::pin(work)).await;
            }
            (discord::Interaction::Command(_), _) => {
                app.metrics.count_interaction("command");
                let work = async {
                    observe.await?;
                    self.through_poise(context, manager, &interaction, received.clone()).await;
                    Ok(())
                };
                interaction.attend(Placement::NewMessage, Box::pin(work)).await;
            }
            _ => {
                Box::pin(self.through_poise(context, manager, &interaction, received.clone())).await
            }
        }
    }

    /// Commands find their `Interaction` as poise's user data.
    async fn through_poise(
        &self,
        context: &Context,
        shard_manager: &Arc<ShardManager>,
        user_data: &Interaction,
        interaction: discord::Interaction,
    ) {
        let bot_id = self.app.application.get().into();
        let framework = poise::FrameworkContext {
            serenity_context: context,
            bot_id,
            options: &self.commands,
            user_data,
            shard_manager,
        };
        poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await;
    }

    async fn change(&self, event: &FullEvent) -> Outcome<()> {
        let (db, now) = (&self.app.db, Timestamp::now());
        let (guild, channel) = (
            |id: discord::GuildId| GuildId(id.into()),
            |id: discord::ChannelId| ChannelId(id.into()),
        );
        match event {
            FullEvent::Ready { data_about_bot } => self.ready(data_about_bot).await,
            FullEvent::ChannelDelete { channel: gone, .. } => {
                membership::channel_deleted(&self.app, guild(gone.guild_id), channel(gone.id))
                    .await;
            }
            FullEvent::ThreadDelete { thread: gone, .. } => {
                membership::channel_deleted(&self.app, guild(gone.guild_id), channel(gone.id))
                    .await;
            }

            // An unavailable server is in an outage, and will be back.
            FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
                membership::removed(&self.app, guild(incomplete.id)).await;
            }
            FullEvent::ChannelUpdate { new, .. } => {
                // What one overwrite denies to everyone, another may allow to a role of the bot's.
                let overwrites = || new.permission_overwrites.iter();
                let denied: Permissions = overwrites().map(|overwrite| overwrite.deny).collect();
                let allowed: Permissions = overwrites().map(|overwrite| overwrite.allow).collect();
                self.app.permissions.reconsider(channel(new.id), denied - allowed, now).await?;
            }
            FullEvent::GuildRoleUpdate { new: role, .. } => {
                let server = guild(role.guild_id);
                self.app.permissions.reconsider_server(server, role.permissions, now).await?;
            }
            // With no privileged intent this comes only for the bot, as when it is given a role.
            FullEvent::GuildMemberUpdate { event, .. } => {
                let server = guild(event.guild_id);
                self.app.permissions.reconsider_server(server, Permissions::all(), now).await?;
            }
            FullEvent::ThreadUpdate { new, .. } => {
                outbox::unblock(db, channel(new.id), now).await?
            }
            _ => {}
        }
        Ok(())
    }

    /// Keeps the little that is stored of a server, since thousands may have to wait their turn.
    fn summarise(&self, server: Server) -> PresentServer {
        let lately_joined = server.joined_at().filter(|&at| Timestamp::now().since(at) < NEW_FOR);
        let greeting = lately_joined.and_then(|joined_at| {
            let channel = server.channel_for_greetings(self.app.application.get().into())?;
            Some(Greeting { channel, joined_at })
        });
        PresentServer { id: server.id, locale: Language::of_locale(server.locale()), greeting }
    }

    async fn ready(&self, ready: &Ready) {
        let (number, total) = ready.shard.map_or((0, 1), |info| (info.id.0, info.total));
        tracing::info!(
            shard = number,
            servers = ready.guilds.len(),
            "connected as {}",
            ready.user.name
        );
        let present = ready.guilds.iter().map(|guild| GuildId(guild.id.into())).collect();
        let bot = UserId(ready.user.id.into());
        membership::listed(&self.app, bot, Shard { number, total }, &present).await;
    }
}

/// A command's name, or the first word of a button's id. The rest of an id can name a person.
fn name_for_log(name: &str) -> &str {
    name.split('"').nth(1).unwrap_or(name)
}
