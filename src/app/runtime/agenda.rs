//! When to load each of the tables or tournaments that are out of memory.

use std::{
    collections::{BTreeSet, HashMap},
    hash::Hash,
};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::Clock;
use crate::game::Time;

pub(in crate::app) struct Agenda<Id> {
    entries: Mutex<Entries<Id>>,
    changed: Notify,
    clock: Clock,
}

/// The same entries, in two orders.
struct Entries<Id> {
    by_id: HashMap<Id, Time>,
    by_time: BTreeSet<(Time, Id)>,
}

impl<Id: Copy + Ord + Hash> Entries<Id> {
    fn remove(&mut self, id: Id) {
        if let Some(time) = self.by_id.remove(&id) {
            self.by_time.remove(&(time, id));
        }
    }
}

impl<Id: Copy + Ord + Hash> Agenda<Id> {
    pub fn new(clock: Clock) -> Agenda<Id> {
        let entries = Entries { by_id: HashMap::new(), by_time: BTreeSet::new() };
        Agenda { entries: Mutex::new(entries), changed: Notify::new(), clock }
    }

    pub const fn clock(&self) -> &Clock {
        &self.clock
    }

    /// Replaces any time that the id had.
    pub fn insert(&self, id: Id, time: Time) {
        let mut entries = self.entries.lock();
        entries.remove(id);
        entries.by_id.insert(id, time);
        entries.by_time.insert((time, id));
        self.changed.notify_one();
    }

    pub fn remove(&self, id: Id) {
        self.entries.lock().remove(id);
    }

    /// Waits until an id is due, and takes it off the agenda.
    pub async fn next_due(&self) -> Id {
        loop {
            let first = self.entries.lock().by_time.first().copied();
            if let Some((_, id)) = first.filter(|&(time, _)| time <= self.clock.now()) {
                self.remove(id);
                return id;
            }

            tokio::select! {
                () = self.changed.notified() => {}
                () = self.clock.sleep_until(first.map(|(time, _)| time)) => {}
            }
        }
    }
}
