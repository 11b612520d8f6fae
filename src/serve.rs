//! Puts the application and its front ends together.

use futures_util::future::OptionFuture;

use crate::{
    app::{App, AppOptions, ChanceSource, Clock},
    config::Config,
    discord::{self, Connection},
    web::Site,
};

/// Runs them until `stop` completes, or until Discord shuts the bot out.
pub async fn serve(config: &Config, clock: Clock, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    let chance = config.chance_file.clone().map_or_else(ChanceSource::system, |path| {
        tracing::warn!("BONDI_CHANCE_FILE is for tests only: whoever can read that file knows every hand");
        ChanceSource::scripted(path)
    });
    let options = AppOptions { database: config.database.clone(), pace: config.pace, clock, chance };
    let start = async {
        let site = OptionFuture::from(config.web.as_ref().map(Site::bind)).await.transpose()?;
        let discord = OptionFuture::from(config.token().map(|_| Connection::log_in(config))).await.transpose()?;
        anyhow::Ok((site, discord, App::start(options).await?))
    };
    tokio::pin!(stop);
    let (site, discord, app) = tokio::select! {
        started = start => started?,
        () = &mut stop => return Ok(()),
    };
    let keeper = discord.as_ref().and_then(Connection::account_keeper);
    let bot = discord.map(|discord| discord.attach(app.clone(), site.as_ref().map(Site::links)));
    match &bot {
        Some(bot) => app.resume(bot.on_table_loaded()).await?,
        // Those who play on Discord must not lose for the want of a token.
        None => {
            app.resume(|table| {
                if discord::is_a_channel(table.place()) {
                    table.hold_timers()
                }
            })
            .await?
        }
    }
    let (show, has_site) = (bot.as_ref().map(discord::ConnectedBot::on_tournament), site.is_some());
    app.resume_tournaments(move |tournament| match &show {
        _ if !discord::is_a_channel(tournament.place()) => has_site,
        Some(show) => {
            show(tournament);
            true
        }
        None => false,
    })
    .await?;
    if let Some(site) = site {
        site.serve(app.clone(), keeper);
    }
    if let Some(bot) = bot {
        return bot.serve(config, stop, app.stop()).await;
    }
    if let Some(address) = config.metrics {
        app.serve_monitor(address, ()).await?;
    }
    stop.await;
    tracing::info!("stopping");
    app.stop().await;
    Ok(())
}
