//! poise's user data, in which a command finds the `Interaction` that invoked it.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use serenity::all::InteractionId;

use crate::{club::Failure, discord::interaction::Interaction};

pub type Context<'a> = poise::ApplicationContext<'a, Arc<Invocations>, Failure>;

/// The commands that poise is running now.
#[derive(Default)]
pub struct Invocations(Mutex<HashMap<InteractionId, Arc<Interaction>>>);

/// A command can find its `Interaction` until this guard is dropped.
pub struct Invoked<'a> {
    invocations: &'a Invocations,
    id: InteractionId,
}

impl Invocations {
    pub fn begin(&self, id: InteractionId, interaction: Arc<Interaction>) -> Invoked<'_> {
        self.0.lock().insert(id, interaction);
        Invoked { invocations: self, id }
    }

    pub fn get(&self, id: InteractionId) -> Arc<Interaction> {
        self.0.lock().get(&id).cloned().expect("a command reaches poise only after `begin`")
    }
}

impl Drop for Invoked<'_> {
    fn drop(&mut self) {
        self.invocations.0.lock().remove(&self.id);
    }
}

/// Who invoked a command, where and when, and the means to answer them.
pub fn interaction_of(ctx: Context<'_>) -> Arc<Interaction> {
    ctx.data().get(ctx.interaction.id)
}
