//! The tables that are stored but not in memory, and the time that each loses meanwhile.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;

use crate::{
    app::runtime::{Agenda, Clock, Outages},
    game::Time,
    store::{LostTimeRow, UnloadedTable},
    table::TableId,
};

pub(super) struct UnloadedTables {
    pub agenda: Agenda<TableId>,
    tables: DashMap<TableId, Entry>,
    outages: Arc<Outages>,
}

pub(super) struct Entry {
    pub table: UnloadedTable,
    /// For a table from before a restart, this is the start.
    pub unloaded_at: Time,
    /// What the table's community had lost to outages when the table left memory, which `table.lost` allows for.
    pub outages_before: Duration,
    /// Since when its timer has stood still because nobody is connected, if it did when the table left memory.
    pub standing_still_since: Option<Time>,
}

impl UnloadedTables {
    /// Starts with the tables from before a restart.
    pub fn new(stored: Vec<UnloadedTable>, outages: Arc<Outages>, clock: Clock) -> UnloadedTables {
        let unloaded_at = clock.now();
        let unloaded = UnloadedTables { agenda: Agenda::new(clock), tables: DashMap::new(), outages };
        for table in stored {
            unloaded.add(Entry { table, unloaded_at, outages_before: Duration::ZERO, standing_still_since: None });
        }
        unloaded
    }

    /// For a table that is leaving memory now.
    pub fn insert(&self, table: UnloadedTable, standing_still_since: Option<Time>) {
        let unloaded_at = self.agenda.clock().now();
        let outages_before = self.outages.lost_in(&table.community);
        self.add(Entry { table, unloaded_at, outages_before, standing_still_since });
    }

    pub fn contains(&self, id: TableId) -> bool {
        self.tables.contains_key(&id)
    }

    pub fn remove(&self, id: TableId) -> Option<Entry> {
        self.agenda.remove(id);
        self.tables.remove(&id).map(|(_, entry)| entry)
    }

    /// What each table has lost of its wait, for the next start.
    pub fn lost_time(&self) -> impl Iterator<Item = LostTimeRow> {
        self.tables.iter().map(|entry| {
            let UnloadedTable { table, version, lost, due, ref community } = entry.table;
            let in_outages = self.outages.lost_in(community).saturating_sub(entry.outages_before);

            // A standstill is counted to its latest end, so that its row is written once, and not at every heartbeat.
            // No more than the whole wait is ever given back.
            let unattended = entry.standing_still_since.map_or(Duration::ZERO, |_| entry.unloaded_at.until(due));
            LostTimeRow { table, version, lost_ms: (lost + in_outages + unattended).as_millis() as u64 }
        })
    }

    fn add(&self, entry: Entry) {
        let UnloadedTable { table, due, .. } = entry.table;
        self.tables.insert(table, entry);
        self.agenda.insert(table, due);
    }
}
