//! Stores, every few seconds, what the next start needs and what `bondi status` reads.

use std::{
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use prometheus_client::metrics::gauge::Gauge;

use super::problem_log::store_problems;
use crate::{
    app::{
        dependencies::Dependencies,
        error::Result,
        identity::{People, PersonalData},
        runtime::Clock,
        tables::LiveTables,
        tournaments::LiveTournaments,
    },
    store::Store,
};

const BEAT_EVERY: Duration = Duration::from_secs(5);

pub struct Heartbeat {
    store: Store,
    people: Arc<People>,
    tables: Arc<LiveTables>,
    tournaments: Arc<LiveTournaments>,
    personal_data: Arc<PersonalData>,
    clock: Clock,
    database_writable: Gauge,
    servers: AtomicU32,
}

impl Heartbeat {
    pub(in crate::app) fn new(
        shared: &Dependencies,
        tables: &Arc<LiveTables>,
        tournaments: &Arc<LiveTournaments>,
        personal_data: &Arc<PersonalData>,
    ) -> Heartbeat {
        Heartbeat {
            store: shared.store.clone(),
            people: shared.people.clone(),
            tables: tables.clone(),
            tournaments: tournaments.clone(),
            personal_data: personal_data.clone(),
            clock: shared.clock.clone(),
            database_writable: shared.metrics.database_writable.clone(),
            servers: AtomicU32::new(0),
        }
    }

    /// How many servers the bot is in, for `bondi status`.
    pub fn note_servers(&self, count: usize) {
        self.servers.store(count as u32, Relaxed);
    }

    /// Where this process listens for browsers, for `bondi doctor`.
    pub async fn note_site(&self, address: Option<SocketAddr>) -> Result<()> {
        Ok(self.store.record_site_address(address).await?)
    }

    /// The first beat is due a fixed time after this call, however late the future is first polled.
    pub(in crate::app) fn keep_beating(self: Arc<Self>) -> impl Future<Output = ()> {
        let mut next = self.clock.now() + BEAT_EVERY;
        async move {
            loop {
                self.clock.sleep_until(Some(next)).await;
                next = self.clock.now() + BEAT_EVERY;
                self.beat().await;
                self.people.drop_idle_rate_limits();
            }
        }
    }

    pub(in crate::app) async fn beat(&self) {
        let stored = self.store_all().await;
        if let Err(error) = &stored {
            tracing::warn!(%error, "could not write to the database");
        }
        self.database_writable.set(stored.is_ok().into());
    }

    /// Time lost up to this beat is stored here. After a crash, all the time since then counts as downtime.
    async fn store_all(&self) -> Result<()> {
        self.store.heartbeat(self.clock.now(), self.servers.load(Relaxed)).await?;
        store_problems(&self.store).await?;
        self.personal_data.wipe_if_owed().await?;
        self.tables.save_progress().await?;
        self.tournaments.give_back_lost_time().await
    }
}
