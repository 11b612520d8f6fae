//! Watches the gateway's connections, and does for them what serenity leaves undone.

use std::{sync::Arc, time::Duration};

use serenity::all::{Client, ConnectionStage, ShardId, ShardManager};
use tokio::sync::Mutex;

use crate::discord::bot::Bot;

const LOOK_EVERY: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub struct Shards {
    pub manager: Arc<ShardManager>,
    pub total: u32,
    /// Serenity makes every connection to this, whether to log in or to resume.
    address: Arc<Mutex<String>>,
}

impl Shards {
    pub fn of(client: &Client, total: u32) -> Shards {
        Shards { manager: client.shard_manager.clone(), total, address: client.ws_url.clone() }
    }

    pub async fn connected(&self) -> usize {
        self.manager.runners.lock().await.values().filter(|shard| shard.stage == ConnectionStage::Connected).count()
    }

    /// Stops players' clocks while a shard is down. Shards share an address, so only a lone one can have its own.
    pub async fn watch(self, bot: Arc<Bot>) {
        let (login_address, mut outage) = (self.address.lock().await.clone(), None);
        loop {
            if self.connected().await < self.total as usize {
                outage.get_or_insert_with(|| bot.app.begin_delay());
            } else {
                outage = None;
            }
            let has_session = self.total == 1 && !self.manager.runners.lock().await.is_empty();
            let resume_at = bot.resume_at.lock().await.clone().filter(|_| has_session);
            *self.address.lock().await = resume_at.unwrap_or_else(|| login_address.clone());
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    /// For a shard that spins on a closed connection. Asked to shut down it would spin for ever, but a write that
    /// fails ends it.
    pub async fn revive(&self, shard: ShardId) {
        tracing::warn!(%shard, "Discord closed the connection as not logged in (4003), so the bot logs in again");
        self.manager.runners.lock().await.remove(&shard).inspect(|runner| runner.runner_tx.set_activity(None));
        self.manager.restart(shard).await;
    }
}
