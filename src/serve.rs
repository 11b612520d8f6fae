//! Puts the application and its front ends together. Each front end starts, fails and tries again by itself.

use std::{pin::pin, sync::Arc};

use futures_util::future::OptionFuture;
use tokio::runtime::Handle;

use crate::{
    app::{App, AppOptions, ChanceSource, Clock, FrontEnd, FrontEndHealth},
    config::Config,
    discord::{Connection, Discord, had_fatal_close},
    web::{Site, SiteFrontEnd},
};

/// Runs the application and its front ends until `stop` completes. With no browser table, it also returns when
/// the bot can't go on.
///
/// The `gateway` runtime reads Discord's events and sends each interaction's first answer. On threads of its own, it
/// keeps Discord's deadline however far behind the rest is.
pub async fn serve(
    config: &Config,
    clock: Clock,
    gateway: &Handle,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let mut stop = pin!(stop);
    let (app, bot) = tokio::select! {
        started = start(config, clock, gateway) => started?,
        () = &mut stop => return Ok(()),
    };

    let outcome = match bot {
        Some(bot) => bot.run(config, stop).await,
        None => {
            stop.await;
            Ok(())
        }
    };

    // A shard that Discord has closed for good runs in a busy loop. That can stall every timer, so a clean stop
    // might never end.
    if outcome.is_ok() || !had_fatal_close() {
        tracing::info!("stopping");
        app.stop().await;
    }
    outcome
}

/// Starts the application and the browser table, and prepares the bot. It never waits for Discord.
async fn start(config: &Config, clock: Clock, gateway: &Handle) -> anyhow::Result<(App, Option<Connection>)> {
    let site = OptionFuture::from(config.web.as_ref().map(Site::bind)).await.transpose()?;
    let discord = config.token().map(|_| Discord::new(config, gateway)).transpose()?;

    let options = AppOptions {
        database: config.database.clone(),
        pace: config.pace,
        clock,
        chance: chance_source(config),
        identity_provider: discord.as_ref().and_then(Discord::identity_provider),
    };
    let app = App::start(options).await?;

    let bot = discord.map(|discord| discord.attach(app.clone(), site.as_ref().map(Site::links)));
    let bot_front_end = bot.as_ref().map(Connection::front_end);

    let mut front_ends: Vec<Arc<dyn FrontEnd>> = Vec::new();
    if let Some(front_end) = bot_front_end.clone() {
        front_ends.push(front_end);
    }
    if site.is_some() {
        front_ends.push(Arc::new(SiteFrontEnd));
    }
    app.resume(front_ends);

    app.heartbeat.note_site(site.as_ref().map(Site::address).transpose()?).await?;
    if let Some(site) = site {
        site.serve(app.clone())?;
    }
    if let Some(address) = config.metrics {
        let bot_health = bot_front_end.map(|front_end| front_end as Arc<dyn FrontEndHealth>);
        app.monitor.serve(address, bot_health).await?;
    }
    Ok((app, bot))
}

fn chance_source(config: &Config) -> ChanceSource {
    let Some(path) = config.chance_file.clone() else { return ChanceSource::system() };
    tracing::warn!("BONDI_CHANCE_FILE is for tests only: whoever can read that file knows every hand");
    ChanceSource::scripted(path)
}
