//! The tables that are stored but not in memory, and when each must be loaded again.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use dashmap::DashMap;
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::{
    app::runtime::{Clock, Outages},
    game::Time,
    store::{LostTimeRow, UnloadedTable},
    table::TableId,
};

pub(super) struct UnloadedTables {
    tables: DashMap<TableId, Entry>,
    /// When to load which table, soonest first.
    agenda: Mutex<BTreeSet<(Time, TableId)>>,
    agenda_changed: Notify,
    outages: Arc<Outages>,
    clock: Clock,
}

pub(super) struct Entry {
    pub table: UnloadedTable,
    /// What the table's community had lost to outages when the table left memory, which `table.lost` allows for.
    pub outages_before: Duration,
}

impl UnloadedTables {
    /// Starts with the tables from before a restart.
    pub fn new(stored: Vec<UnloadedTable>, outages: Arc<Outages>, clock: Clock) -> UnloadedTables {
        let agenda = stored.iter().map(|table| (table.due, table.table)).collect();
        let entries = stored.into_iter().map(|table| (table.table, Entry { table, outages_before: Duration::ZERO }));
        UnloadedTables {
            tables: entries.collect(),
            agenda: Mutex::new(agenda),
            agenda_changed: Notify::new(),
            outages,
            clock,
        }
    }

    /// For a table that is leaving memory now.
    pub fn insert(&self, table: UnloadedTable) {
        let id = table.table;
        let due = table.due;
        self.tables.insert(id, Entry { outages_before: self.outages.lost_in(&table.community), table });
        self.load_at(due, id);
    }

    pub fn remove(&self, id: TableId) -> Option<Entry> {
        let (_, entry) = self.tables.remove(&id)?;
        self.agenda.lock().remove(&(entry.table.due, id));
        Some(entry)
    }

    pub fn load_at(&self, time: Time, id: TableId) {
        self.agenda.lock().insert((time, id));
        self.agenda_changed.notify_one();
    }

    /// Waits until a table is due, and takes it off the agenda.
    pub async fn next_due(&self) -> TableId {
        loop {
            let first = self.agenda.lock().first().copied();
            if let Some((time, id)) = first.filter(|&(time, _)| time <= self.clock.now()) {
                self.agenda.lock().remove(&(time, id));
                return id;
            }

            tokio::select! {
                () = self.agenda_changed.notified() => {}
                () = self.clock.sleep_until(first.map(|(time, _)| time)) => {}
            }
        }
    }

    /// What each table has lost of its wait so far.
    pub fn lost_time(&self) -> impl Iterator<Item = LostTimeRow> {
        self.tables.iter().map(|entry| {
            let UnloadedTable { table, version, lost, ref community, .. } = entry.table;
            let lost_since = self.outages.lost_in(community).saturating_sub(entry.outages_before);
            LostTimeRow { table, version, lost_ms: (lost + lost_since).as_millis() as u64 }
        })
    }
}
