//! Ids for new tables and tournaments.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Clock;
use crate::table::{IDS_PER_MILLISECOND, TableId, TournamentId};

/// Numbers new tables and tournaments. They share one series, because Discord's nonces are made from both.
pub(in crate::app) struct Ids {
    newest: AtomicU64,
    clock: Clock,
}

impl Ids {
    pub const fn after(newest: u64, clock: Clock) -> Ids {
        Ids { newest: AtomicU64::new(newest), clock }
    }

    pub fn new_table(&self) -> TableId {
        TableId(self.next())
    }

    pub fn new_tournament(&self) -> TournamentId {
        TournamentId(self.next())
    }

    fn next(&self) -> u64 {
        let from_the_time = self.clock.now().0.cast_unsigned() * IDS_PER_MILLISECOND;
        self.newest.fetch_max(from_the_time, Relaxed);
        self.newest.fetch_add(1, Relaxed) + 1
    }
}
