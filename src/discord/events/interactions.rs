//! Taking in one command or tap, and handing it to its feature.

use std::{sync::Arc, time::Instant};

use serde_json::json;
use serenity::all::{self as discord, Context, FullEvent, InteractionType, MessageFlags};
use tracing::field::Empty;

use super::{Events, Shared};
use crate::{
    club::{InteractionId, Outcome, messages::InteractionToken, player::store::languages},
    db::Timestamp,
    discord::{
        buttons,
        gateway::Answerable,
        interaction::{Arrival, Interaction, Placement},
        message::{ButtonId, Message},
        rest::{Request, time},
    },
    text::{Language, text},
};

impl Events {
    /// Gives an interaction its place among those that came before it, and starts the task that
    /// answers it.
    pub(super) fn take_in(&self, context: Context, received: Box<discord::Interaction>) {
        let shared = self.0.clone();
        let app = &self.0.app;
        let (arrival, name) = match &*received {
            discord::Interaction::Command(command)
            | discord::Interaction::Autocomplete(command) => {
                (Arrival::of_command(command), &command.data.name)
            }
            discord::Interaction::Component(tap) => (Arrival::of_tap(tap), &tap.data.custom_id),
            _ => return,
        };
        // Two copies of one interaction would race to give its only first answer.
        if shared.seen.lock().insert(arrival.id, ()).is_some() {
            return;
        }
        let name = name_for_log(name);
        let _span = tracing::error_span!("interaction", %name, game = Empty).entered();
        app.rest.timekeeper.saw_interaction(arrival.id);
        app.db.witness(time::made_at(arrival.id.0));
        let arrived = Instant::now();
        let now = Timestamp::of(arrived);
        let interaction = Interaction::new(app.clone(), &arrival, now);
        let Some(admitted) = app.backlog.admit(interaction.caller.user) else {
            if received.kind() != InteractionType::Autocomplete {
                self.spawn(async move { interaction.turn_away().await });
            }
            return;
        };
        let button = received.as_message_component().map(|tap| ButtonId::tapped(&tap.data));
        let is_choice = button.as_ref().and_then(ButtonId::choice).is_some();
        // In this order, so that no flag falls on the evidence of a tap that it has not waited for.
        let registered = app.under_way.register(&interaction.caller, is_choice);
        let time_on_its_way = now.since(arrival.made_at(now));
        app.liveness
            .note(context.shard_id.0, arrived.checked_sub(time_on_its_way).unwrap_or(arrived));

        self.spawn(async move {
            let _places = (admitted, registered);
            match received.as_message_component().zip(button) {
                Some((tap, button)) => attend_tap(interaction, button, tap).await,
                None => Box::pin(shared.attend_command(interaction, context, &received)).await,
            }
        });
    }
}

impl Shared {
    async fn attend_command(
        &self,
        mut interaction: Interaction,
        context: Context,
        received: &discord::Interaction,
    ) {
        let has_new_language = interaction.learn_languages().await;
        let interaction = Arc::new(interaction);
        let _invoked = self.invocations.begin(received.id(), interaction.clone());
        let event = FullEvent::InteractionCreate { interaction: received.clone() };
        if received.kind() == InteractionType::Autocomplete {
            // poise sends suggestions through serenity, which knows nothing of a ban.
            if !self.app.rest.is_banned() {
                self.through_poise(context, event).await;
            }
            return;
        }
        self.app.metrics.count_interaction("command");
        let work = async {
            take_note(&interaction, has_new_language, received.app_permissions()).await?;
            self.through_poise(context, event).await;
            Ok(())
        };
        interaction.attend(Placement::NewMessage, Box::pin(work)).await;
    }

    /// Answers an interaction that cannot be read.
    pub(super) async fn apologise(&self, Answerable { id, token, kind }: Answerable) {
        if kind == InteractionType::Autocomplete {
            return;
        }
        let line = Message::private(text!(Language::default(), "trouble-unreadable-interaction"));
        let token = InteractionToken { secret: token, issued_at: Timestamp::now() };
        let body = json!({"type": 4, "data": line.body()});
        let answer = Request::first_answer(InteractionId(id.into()), &token, body);
        if let Err(error) = self.app.rest.send(answer).await {
            tracing::warn!(%error, "a reply may not have got through");
        }
    }
}

async fn attend_tap(
    mut interaction: Interaction,
    button: ButtonId,
    tap: &discord::ComponentInteraction,
) {
    interaction.app.metrics.count_interaction("tap");
    // Most taps are moves, whose answer is a board with a language of its own.
    let is_move = matches!(button, ButtonId::Move(..));
    let has_new_language = !is_move && interaction.learn_languages().await;
    interaction.tapped_private =
        tap.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    if interaction.tapped_private {
        interaction.responder.expect_private();
    }
    let placement =
        if button.makes_new_message() { Placement::NewMessage } else { Placement::InPlace };
    let work = async {
        // A tap that is refused before it has a transaction holds up no later choice either.
        let _decided = interaction.caller.receipt.ended.clone().drop_guard();
        if let Some(choice) = button.choice() {
            interaction.app.under_way.wait_for_earlier_choices(&interaction.caller, choice).await;
        }
        take_note(&interaction, has_new_language, tap.app_permissions).await?;
        buttons::tap(&interaction, button, tap).await
    };
    interaction.attend(placement, Box::pin(work)).await;
}

/// Stores what an interaction reveals: its caller's language, and the bot's permissions in its channel.
async fn take_note(
    interaction: &Interaction,
    has_new_language: bool,
    granted: Option<discord::Permissions>,
) -> Outcome<()> {
    let Interaction { app, caller, .. } = interaction;
    if has_new_language {
        languages::note_caller(&app.db, caller).await?;
    }
    Ok(app.permissions.observe(caller.place, granted, caller.now).await?)
}

/// A command's name, or the first word of a button's id. The rest of an id can name a person.
fn name_for_log(name: &str) -> &str {
    name.split('"').nth(1).unwrap_or(name)
}
