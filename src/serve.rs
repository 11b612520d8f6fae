//! Puts the application and its front ends together. Each front end starts, fails and tries again by itself.

use std::{pin::pin, sync::Arc};

use futures_util::future::OptionFuture;

use crate::{
    app::{App, AppOptions, ChanceSource, Clock, FrontEnd, FrontEndHealth},
    config::Config,
    discord::{Connection, Discord, was_dismissed},
    web::{Site, SiteFrontEnd},
};

/// Runs them until `stop` completes. With no browser table, it also ends when the bot can't go on.
pub async fn serve(config: &Config, clock: Clock, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    let mut stop = pin!(stop);
    let (app, bot) = tokio::select! {
        started = start(config, clock) => started?,
        () = &mut stop => return Ok(()),
    };

    let outcome = match bot {
        Some(bot) => bot.run(config, stop).await,
        None => {
            stop.await;
            Ok(())
        }
    };
    // A dismissed shard spins, which can stall every timer, so a clean stop might never end.
    if outcome.is_ok() || !was_dismissed() {
        tracing::info!("stopping");
        app.stop().await;
    }
    outcome
}

/// Nothing here waits for Discord.
async fn start(config: &Config, clock: Clock) -> anyhow::Result<(App, Option<Connection>)> {
    let site = OptionFuture::from(config.web.as_ref().map(Site::bind)).await.transpose()?;
    let discord = config.token().map(|_| Discord::new(config)).transpose()?;

    let options = AppOptions {
        database: config.database.clone(),
        pace: config.pace,
        clock,
        chance: chance_source(config),
        identity_provider: discord.as_ref().and_then(Discord::identity_provider),
    };
    let app = App::start(options).await?;
    let bot = discord.map(|discord| discord.attach(app.clone(), site.as_ref().map(Site::links)));
    let bots_front_end = bot.as_ref().map(Connection::front_end);

    let mut front_ends: Vec<Arc<dyn FrontEnd>> = Vec::new();
    front_ends.extend(bots_front_end.clone().map(|front_end| front_end as Arc<dyn FrontEnd>));
    front_ends.extend(site.as_ref().map(|_| Arc::new(SiteFrontEnd) as Arc<dyn FrontEnd>));
    app.resume(front_ends).await?;

    if let Some(site) = site {
        site.serve(app.clone());
    }
    if let Some(address) = config.metrics {
        app.monitor.serve(address, bots_front_end.map(|front_end| front_end as Arc<dyn FrontEndHealth>)).await?;
    }
    Ok((app, bot))
}

fn chance_source(config: &Config) -> ChanceSource {
    let Some(path) = config.chance_file.clone() else { return ChanceSource::system() };
    tracing::warn!("BONDI_CHANCE_FILE is for tests only: whoever can read that file knows every hand");
    ChanceSource::scripted(path)
}
