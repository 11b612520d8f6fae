//! Watches the gateway's connections, and does for them what serenity leaves undone.

use std::{collections::HashMap, sync::Arc, time::Duration};

use serenity::all::{Client, ConnectionStage, ShardId, ShardManager};
use tokio::{sync::Mutex, time::sleep};
use tokio_tungstenite::tungstenite::Message;

use crate::discord::bot::Bot;

const POLL_EVERY: Duration = Duration::from_millis(250);
/// Discord answers a heartbeat at any time. Serenity keeps the sequence number to itself.
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;
/// Long enough for a shard that serenity is restarting to be back among its runners.
const RESTART_TIMEOUT: Duration = Duration::from_secs(15);

pub struct Shards {
    manager: Arc<ShardManager>,
    total: u32,
    /// The URL to which serenity makes every connection, whether to log in or to resume.
    address: Arc<Mutex<String>>,
}

impl Shards {
    pub fn of(client: &Client, total: u32) -> Shards {
        Shards { manager: client.shard_manager.clone(), total, address: client.ws_url.clone() }
    }

    /// Tells the bot's outages what each shard is doing, and sends their probes. It never returns.
    pub async fn watch(&self, bot: &Bot) {
        let login_address = self.address.lock().await.clone();
        let mut latencies = HashMap::new();

        loop {
            let runners = self.manager.runners.lock().await;
            for shard in (0..self.total).map(ShardId) {
                let connected = runners.get(&shard).filter(|runner| runner.stage == ConnectionStage::Connected);
                let Some(runner) = connected else {
                    bot.outages.note_disconnected(shard);
                    latencies.remove(&shard);
                    continue;
                };
                // A change of latency is the only sign that serenity gives of an answered heartbeat.
                if latencies.insert(shard, runner.latency) != Some(runner.latency) {
                    bot.outages.note_heard(shard);
                }
                if bot.outages.take_probe_request(shard) {
                    runner.runner_tx.websocket_message(Message::text(HEARTBEAT));
                }
            }
            // All shards share `address`, so only a lone shard can use its own resume URL.
            let has_session = self.total == 1 && !runners.is_empty();
            drop(runners);

            let resume_url = bot.resume_url.lock().await.clone().filter(|_| has_session);
            *self.address.lock().await = resume_url.unwrap_or_else(|| login_address.clone());
            sleep(POLL_EVERY).await;
        }
    }

    /// Restarts a shard that spins on a closed connection. A request to shut down would leave it spinning, but a failed
    /// write ends it, so it is made to send its activity.
    pub async fn revive(&self, shard: ShardId) {
        tracing::warn!(%shard, "Discord closed the connection as not logged in (4003), so the bot logs in again");

        let mut runners = self.manager.runners.lock().await;
        if let Some(runner) = runners.remove(&shard) {
            runner.runner_tx.set_activity(None);
        }
        drop(runners);

        self.manager.restart(shard).await;
    }

    pub async fn shut_down(&self) {
        self.manager.shutdown_all().await;
    }

    /// Ends every shard of a session that Discord has closed, so that none spins or logs in again by itself.
    pub async fn end_after_failure(&self) {
        // With no runner, serenity's shutdown does nothing, and a queued restart would go ahead.
        let has_a_runner = async {
            while self.manager.runners.lock().await.is_empty() {
                sleep(POLL_EVERY).await;
            }
        };
        let _ = tokio::time::timeout(RESTART_TIMEOUT, has_a_runner).await;

        for runner in self.manager.runners.lock().await.values() {
            runner.runner_tx.set_activity(None);
        }
        self.shut_down().await;
    }
}
