//! Puts the application and its front ends together.

use crate::{
    app::{App, AppOptions, ChanceSource, Clock},
    config::Config,
    discord::Connection,
};

/// Runs the bot until `stop` completes, or until Discord shuts it out.
pub async fn serve(config: &Config, clock: Clock, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    let chance = config.chance_file.clone().map_or_else(ChanceSource::system, |path| {
        tracing::warn!("BONDI_CHANCE_FILE is for tests only: whoever can read that file knows every hand");
        ChanceSource::scripted(path)
    });
    let options = AppOptions { database: config.database.clone(), pace: config.pace, clock, chance };
    let start = async { anyhow::Ok((Connection::log_in(config).await?, App::start(options).await?)) };
    tokio::pin!(stop);
    let (discord, app) = tokio::select! {
        started = start => started?,
        () = &mut stop => return Ok(()),
    };
    let bot = discord.attach(app.clone());
    app.resume(bot.on_table_loaded()).await?;
    bot.serve(config, stop, app.stop()).await
}
