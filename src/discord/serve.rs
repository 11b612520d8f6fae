//! The bot's life, from logging in to a clean stop.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, anyhow};
use serenity::all::GatewayError;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::{
    bot::Bot,
    emojis,
    flood::Flood,
    gateway,
    login::{Login, wrong_token},
    monitor::{Metrics, Monitor},
    outbound::Rest,
};
use crate::{
    config::Config,
    store::Store,
    table::{ChanceSource, Clock, Tables},
};

/// For each step of stopping. Together they stay under Docker's 10 s.
const STOP_PATIENCE: Duration = Duration::from_secs(2);

/// Runs the bot until `stop` completes, or until Discord shuts it out.
pub async fn serve(config: &Config, clock: Clock, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    tokio::pin!(stop);
    let (bot, login) = tokio::select! {
        started = start(config, clock) => started?,
        () = &mut stop => return Ok(()),
    };
    let agenda = bot.store.agenda().await?;
    tokio::spawn(bot.stopping.clone().run_until_cancelled_owned(bot.clone().resume(agenda)));
    tokio::spawn(bot.stopping.clone().run_until_cancelled_owned(emojis::keep_uploaded(bot.clone())));
    let mut client = gateway::client(config, bot.clone(), &login.gateway_url).await?;
    let shards = client.shard_manager.clone();
    if let Some(address) = config.metrics {
        Monitor { bot: bot.clone(), manager: shards.clone(), shards: login.shards }.start(address).await?;
    }
    let outcome = tokio::select! {
        ended = client.start_shards(login.shards) => Err(match ended {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => wrong_token(),
            Err(error) => anyhow!(error).context("lost the connection to Discord"),
            Ok(()) => anyhow!("Discord closed the connection"),
        }),
        // A dismissed shard spins, which can stall every timer, so a clean stop might never end.
        reason = gateway::dismissed() => return Err(reason),
        () = bot.keep_house() => Ok(()),
        () = stop => Ok(()),
    };

    // Every acknowledged move is already stored. This only lets answers and posts on their way arrive.
    tracing::info!("stopping");
    let _ = timeout(STOP_PATIENCE, shards.shutdown_all()).await;
    bot.requests.close();
    let _ = timeout(STOP_PATIENCE, bot.requests.wait()).await;
    bot.stopping.cancel();
    bot.writers.close();
    let _ = timeout(STOP_PATIENCE, bot.writers.wait()).await;
    let close = async {
        bot.heartbeat().await;
        bot.store.close().await;
    };
    let _ = timeout(STOP_PATIENCE, close).await;
    outcome
}

async fn start(config: &Config, clock: Clock) -> anyhow::Result<(Arc<Bot>, Login)> {
    let metrics = Metrics::default();
    let rest = Rest::new(config, metrics.clone())?;
    let login = Login::fetch(&rest).await?;
    if !login.back_off.is_zero() {
        tracing::warn!(wait = ?login.back_off, "few of today's logins are left, so this one waits");
        tokio::time::sleep(login.back_off).await;
    }
    let database = || format!("can't use the database {}", config.database_url);
    let store = Store::open(&config.database_url).await.with_context(database)?;
    login.register_commands(&rest).await?;
    let stopping = CancellationToken::new();
    let chance = config.chance_file.clone().map_or_else(ChanceSource::system, |path| {
        tracing::warn!("BONDI_CHANCE_FILE is for tests only: whoever can read that file knows every hand");
        ChanceSource::scripted(path)
    });
    let tables = Tables::start(store.clone(), clock.clone(), chance, config.pace, stopping.clone())
        .await
        .with_context(database)?;
    tracing::info!("invite the bot to a server: {}", login.invite_link());
    metrics.database_writable.set(1);
    let (desks, repeats, emojis, requests, writers) = Default::default();
    let flood = Flood::new(&clock);
    let bot = Bot {
        application: login.application,
        store,
        tables,
        desks,
        rest,
        clock,
        repeats,
        emojis,
        flood,
        metrics,
        requests,
        writers,
        stopping,
    };
    Ok((Arc::new(bot), login))
}
