//! The bot's life, from logging in until it is stopped or shut out.

use std::{sync::Arc, time::Duration};

use anyhow::anyhow;
use futures_util::future::join_all;
use serenity::all::GatewayError;

use super::{
    accounts::DiscordAccounts,
    bot::Bot,
    commands,
    delivery::{Deliveries, keep_announcing},
    emojis::Emojis,
    gateway::{self, Shards},
    health::DiscordHealth,
    layout::table::WaysIn,
    login::{Login, wrong_token},
    outbound::{Failure, Rest},
    registering,
    repeats::Repeats,
};
use crate::{
    app::{AccountKeeper, App, Links, TableHandle, TournamentHandle},
    config::Config,
};

const STOP_PATIENCE: Duration = Duration::from_secs(2);

/// A token that Discord accepts.
pub struct Connection {
    rest: Rest,
    login: Login,
    accounts: Option<Arc<DiscordAccounts>>,
}

/// The bot, on an application.
pub struct ConnectedBot {
    bot: Arc<Bot>,
    login: Login,
}

impl Connection {
    /// It can take long, so it comes before the application starts and players' clocks run.
    pub async fn log_in(config: &Config) -> anyhow::Result<Connection> {
        let rest = Rest::new(config)?;
        let login = loop {
            match Login::fetch(&rest).await {
                // A restart would only ask again sooner.
                Err(error) => match error.downcast_ref() {
                    Some(&Failure::Limited(wait)) => tokio::time::sleep(wait).await,
                    _ => return Err(error),
                },
                Ok(login) => break login,
            }
        };
        login.check_delivery().unwrap_or_else(|problem| tracing::error!("{problem}"));
        if !login.back_off.is_zero() {
            tracing::warn!(wait = ?login.back_off, "few of today's logins are left, so this one waits");
            tokio::time::sleep(login.back_off).await;
        }
        let accounts = DiscordAccounts::new(config, rest.clone(), login.application).map(Arc::new);
        Ok(Connection { rest, login, accounts })
    }

    /// `None` without the client secret.
    pub fn account_keeper(&self) -> Option<Arc<dyn AccountKeeper>> {
        Some(self.accounts.clone()?)
    }

    pub fn attach(self, app: App, links: Option<Links>) -> ConnectedBot {
        let (Connection { rest, login, accounts }, emojis) = (self, Emojis::default());
        tracing::info!("invite the bot to a server: {}", login.invite_link());
        let (application, repeats) = (login.application, Repeats::default());
        app.in_background(emojis.clone().keep_uploaded(app.clone(), rest.clone(), application));
        app.in_background(registering::keep_trying(app.clone(), rest.clone(), application, commands::registration()));
        app.in_background(keep_announcing(app.clone(), rest.clone()));
        let (drafts, servers, resume_at) = Default::default();
        let ways_in = WaysIn { browser: links.is_some(), activity: accounts.is_some() };
        let deliveries = Deliveries::new(app.clone(), rest.clone(), emojis.clone(), ways_in);
        ConnectedBot {
            bot: Arc::new(Bot {
                app,
                application,
                links,
                has_activity: ways_in.activity,
                rest,
                emojis,
                deliveries,
                drafts,
                repeats,
                servers,
                resume_at,
            }),
            login,
        }
    }
}

impl ConnectedBot {
    /// For the application to call with each table that enters memory.
    pub fn on_table_loaded(&self) -> impl Fn(&TableHandle) + use<> {
        let deliveries = self.bot.deliveries.clone();
        move |table| deliveries.start(table)
    }

    /// The same for each tournament in a channel.
    pub fn on_tournament(&self) -> impl Fn(&TournamentHandle) + use<> {
        let deliveries = self.bot.deliveries.clone();
        move |tournament| deliveries.start_tournament(tournament)
    }

    /// Takes interactions until `stop` completes or the connection is lost for good, and then runs `shut_down`.
    pub async fn serve(
        self,
        config: &Config,
        stop: impl Future<Output = ()>,
        shut_down: impl Future<Output = ()>,
    ) -> anyhow::Result<()> {
        let ConnectedBot { bot, login } = self;
        let mut client = gateway::client(config, bot.clone(), &login.gateway_url).await?;
        let shards = Shards::of(&client, login.shards);
        bot.app.in_background(shards.clone().watch(bot.clone()));
        if let Some(address) = config.metrics {
            let health =
                DiscordHealth { shards: shards.clone(), connected: Default::default(), rest: bot.rest.clone() };
            bot.app.serve_monitor(address, health).await?;
        }
        // Not a task of its own, which a spinning shard could starve.
        let revive_stranded = async {
            loop {
                join_all(gateway::stranded().await.into_iter().map(|shard| shards.revive(shard))).await;
            }
        };
        let outcome = tokio::select! {
            ended = client.start_shards(shards.total) => Err(match ended {
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => wrong_token(),
                Err(error) => anyhow!(error).context("lost the connection to Discord"),
                Ok(()) => anyhow!("Discord closed the connection"),
            }),
            // A dismissed shard spins, which can stall every timer, so a clean stop might never end.
            reason = gateway::dismissed() => return Err(reason),
            () = revive_stranded => Ok(()),
            () = stop => Ok(()),
        };
        tracing::info!("stopping");
        let _ = tokio::time::timeout(STOP_PATIENCE, shards.manager.shutdown_all()).await;
        shut_down.await;
        outcome
    }
}
