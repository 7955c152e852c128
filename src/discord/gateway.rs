//! Events from Discord, and where each goes.

use std::{
    collections::{HashSet, VecDeque},
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use anyhow::Result;
use serenity::all::{
    ConnectionStage, Context, FullEvent, Interaction, Permissions, Ready, ShardManager,
};
use tracing::{Instrument, field::Empty};

use super::{
    App, commands,
    courier::Manner,
    taps,
    visit::{Arrival, Visit},
};
use crate::model::{ChannelId, GuildId, MessageId, RequestId, Shards, Timestamp, UserId};

/// How many interaction ids are kept to spot one that is delivered again.
const REMEMBERED: usize = 8192;

#[derive(Default)]
pub struct Status(OnceLock<Arc<ShardManager>>);

impl Status {
    pub async fn connected_shards(&self) -> usize {
        let Some(manager) = self.0.get() else { return 0 };
        manager
            .runners
            .lock()
            .await
            .values()
            .filter(|runner| runner.stage == ConnectionStage::Connected)
            .count()
    }
}

impl App {
    pub(super) async fn is_connected(&self) -> bool {
        self.gateway.connected_shards().await == self.shards.count()
    }
}

pub struct Dispatcher {
    app: Arc<App>,
    options: poise::FrameworkOptions<Visit, crate::club::Failure>,
    seen: Mutex<(HashSet<RequestId>, VecDeque<RequestId>)>,
}

#[serenity::async_trait]
impl serenity::framework::Framework for Dispatcher {
    async fn init(&mut self, client: &serenity::Client) {
        self.app.gateway.0.get_or_init(|| client.shard_manager.clone());
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        let _under_way = self.app.tasks.token();
        if let FullEvent::InteractionCreate { interaction } = event {
            let span = tracing::error_span!("interaction", name = Empty, game = Empty);
            self.interaction(&context, interaction).instrument(span).await;
        } else if let Err(error) = self.change(&event).await {
            tracing::error!(event = event.snake_case_name(), "{error:#}");
        }
    }
}

/// Commands and taps have the same fields, but no common type.
macro_rules! arrival {
    ($it:expr, $member:expr, $tapped:expr) => {
        Arrival {
            id: RequestId($it.id.into()),
            token: &$it.token,
            user: &$it.user,
            member: $member,
            guild: $it.guild_id,
            channel: ChannelId($it.channel_id.into()),
            channel_details: $it.channel.as_ref(),
            tapped: $tapped,
        }
    };
}

impl Dispatcher {
    pub fn new(app: Arc<App>) -> Dispatcher {
        Dispatcher { app, options: commands::options(), seen: Mutex::default() }
    }

    /// Two copies of one interaction would race to give its only first answer.
    fn is_new(&self, id: RequestId) -> bool {
        let (ids, order) = &mut *self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if !ids.insert(id) {
            return false;
        }
        order.push_back(id);
        if order.len() > REMEMBERED
            && let Some(oldest) = order.pop_front()
        {
            ids.remove(&oldest);
        }
        true
    }

    async fn interaction(&self, context: &Context, interaction: Interaction) {
        let (arrival, name) = match &interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => {
                (arrival!(it, it.member.as_deref(), None), &it.data.name)
            }
            Interaction::Component(it) => (
                arrival!(it, it.member.as_ref(), Some(MessageId(it.message.id.into()))),
                &it.data.custom_id,
            ),
            _ => return,
        };
        if !self.is_new(arrival.id) {
            return;
        }
        tracing::Span::current().record("name", tracing::field::display(name));
        let visit = Visit::new(self.app.clone(), &arrival);
        let observe = self.app.access.observe(
            &self.app.club,
            visit.caller.place,
            interaction.app_permissions(),
        );
        match &interaction {
            Interaction::Component(tap) => {
                self.app.metrics.count_interaction("tap");
                let action = taps::action(&tap.data);
                let manner = if action.as_ref().is_some_and(|action| action.makes_new_message()) {
                    Manner::NewMessage
                } else {
                    Manner::InPlace
                };
                let work = async {
                    observe.await?;
                    taps::route(&visit, action).await
                };
                visit.attend(manner, Box::pin(work)).await;
            }
            Interaction::Command(_) => {
                self.app.metrics.count_interaction("command");
                let work = async {
                    observe.await?;
                    self.through_poise(context, &visit, interaction.clone()).await;
                    Ok(())
                };
                visit.attend(Manner::NewMessage, Box::pin(work)).await;
            }
            _ => self.through_poise(context, &visit, interaction.clone()).await,
        }
    }

    /// Commands find their `Visit` as poise's user data.
    async fn through_poise(&self, context: &Context, visit: &Visit, interaction: Interaction) {
        let Some(shard_manager) = self.app.gateway.0.get() else { return };
        let bot_id = self.app.application.get().into();
        let framework = poise::FrameworkContext {
            serenity_context: context,
            bot_id,
            options: &self.options,
            user_data: visit,
            shard_manager,
        };
        Box::pin(poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }))
            .await;
    }

    async fn change(&self, event: &FullEvent) -> Result<()> {
        let App { club, access, .. } = &*self.app;
        let gone = |guild: serenity::all::GuildId, channel: Option<serenity::all::ChannelId>| {
            club.place_gone(
                Some(GuildId(guild.into())),
                channel.map(|id| ChannelId(id.into())),
                Timestamp::now(),
            )
        };
        match event {
            FullEvent::Ready { data_about_bot } => self.ready(data_about_bot).await,
            FullEvent::ChannelDelete { channel, .. } => {
                gone(channel.guild_id, Some(channel.id)).await
            }
            FullEvent::ThreadDelete { thread, .. } => gone(thread.guild_id, Some(thread.id)).await,
            // An unavailable server is in an outage, and will be back.
            FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
                gone(incomplete.id, None).await
            }
            FullEvent::ChannelUpdate { new, .. } => {
                let denied: Permissions =
                    new.permission_overwrites.iter().map(|overwrite| overwrite.deny).collect();
                access.reconsider(club, ChannelId(new.id.into()), denied).await
            }
            FullEvent::ThreadUpdate { new, .. } => {
                club.retry_refused(ChannelId(new.id.into()), Timestamp::now()).await
            }
            _ => Ok(()),
        }
    }

    async fn ready(&self, ready: &Ready) -> Result<()> {
        let (shard, total) = ready.shard.map_or((0, 1), |info| (info.id.0, info.total));
        tracing::info!(shard, servers = ready.guilds.len(), "connected as {}", ready.user.name);
        let present: Vec<_> = ready.guilds.iter().map(|guild| GuildId(guild.id.into())).collect();
        let shard = Shards { first: shard, last: shard, total };
        self.app
            .club
            .close_departed(UserId(ready.user.id.into()), shard, &present, Timestamp::now())
            .await
    }
}
