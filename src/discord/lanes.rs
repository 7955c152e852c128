use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use tokio::sync::OwnedMutexGuard;

use crate::model::Subject;

type Turnstile = Arc<tokio::sync::Mutex<()>>;

/// Lets one send a subject be in flight, so that a slow one cannot overwrite a newer one.
#[derive(Default)]
pub struct Lanes(Mutex<HashMap<Subject, Turnstile>>);

pub struct Lane<'a> {
    lanes: &'a Lanes,
    subject: Subject,
    turn: OwnedMutexGuard<()>,
}

impl Lanes {
    pub async fn enter(&self, subject: Subject) -> Lane<'_> {
        let turnstile = self
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(subject)
            .or_default()
            .clone();
        Lane { lanes: self, subject, turn: turnstile.lock_owned().await }
    }
}

impl Drop for Lane<'_> {
    fn drop(&mut self) {
        let mut lanes = self.lanes.0.lock().unwrap_or_else(PoisonError::into_inner);
        // Only the map and this lane hold it, so nobody is waiting.
        if Arc::strong_count(OwnedMutexGuard::mutex(&self.turn)) == 2 {
            lanes.remove(&self.subject);
        }
    }
}
