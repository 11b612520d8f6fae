//! The bot's life cycle: logging in, handling interactions, and logging in again after a failure.

use std::{pin::Pin, sync::Arc, time::Duration};

use anyhow::anyhow;
use backon::{BackoffBuilder, ExponentialBuilder};
use futures_util::future::join_all;
use serenity::all::GatewayError;
use tokio::{
    runtime::Handle,
    time::{sleep, timeout},
};

use super::{
    accounts::DiscordAccounts,
    admission::AdmissionQueue,
    bot::Bot,
    commands,
    delivery::{Deliveries, keep_announcing},
    emojis::Emojis,
    front_end::DiscordFrontEnd,
    gateway::{self, GatewayOutages, Shards},
    layout::table::WebFrontEnds,
    login::{Login, NeedsTheOperator, wrong_token},
    outbound::{Failure, FirstAnswers, Rest},
    registration,
};
use crate::{
    app::{App, IdentityProvider, Links},
    config::Config,
};

const INTERACTIONS_PER_PASS: usize = 16;
const STOP_TIMEOUT: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_secs(60);
/// The wait after a refusal that a retry is unlikely to fix, such as a wrong token.
const SLOW_RETRY: Duration = Duration::from_mins(15);

/// The bot before the application has started. It has made no call yet.
pub struct Discord {
    rest: Rest,
    first_answers: FirstAnswers,
    accounts: Option<Arc<DiscordAccounts>>,
}

/// The bot once it is attached to the application, whether or not it is logged in.
pub struct Connection {
    app: App,
    links: Option<Links>,
    rest: Rest,
    first_answers: FirstAnswers,
    accounts: Option<Arc<DiscordAccounts>>,
    emojis: Emojis,
    interactions: AdmissionQueue,
    deliveries: Deliveries,
    outages: Arc<GatewayOutages>,
    /// Made at the first login, which gives the application's id.
    bot: Option<Arc<Bot>>,
    /// The shards of the current session.
    shards: Option<Shards>,
}

impl Discord {
    pub fn new(config: &Config, gateway_runtime: &Handle) -> anyhow::Result<Discord> {
        let rest = Rest::new(config)?;
        let accounts = DiscordAccounts::new(config, rest.clone()).map(Arc::new);
        let first_answers = FirstAnswers::new(&rest, gateway_runtime.clone())?;
        Ok(Discord { rest, first_answers, accounts })
    }

    /// `None` without the client secret.
    pub fn identity_provider(&self) -> Option<Arc<dyn IdentityProvider>> {
        Some(self.accounts.clone()?)
    }

    /// `links` are those of the browser table, if it is served.
    pub fn attach(self, app: App, links: Option<Links>) -> Connection {
        let emojis = Emojis::default();
        let web_front_ends = WebFrontEnds { has_browser: links.is_some(), has_activity: self.accounts.is_some() };
        Connection {
            interactions: AdmissionQueue::new(INTERACTIONS_PER_PASS),
            deliveries: Deliveries::new(app.clone(), self.rest.clone(), emojis.clone(), web_front_ends),
            outages: Arc::new(GatewayOutages::new(app.clock.clone())),
            app,
            links,
            rest: self.rest,
            first_answers: self.first_answers,
            accounts: self.accounts,
            emojis,
            bot: None,
            shards: None,
        }
    }
}

impl Connection {
    pub fn front_end(&self) -> Arc<DiscordFrontEnd> {
        let Connection { deliveries, outages, rest, interactions, .. } = self;
        Arc::new(DiscordFrontEnd::new(deliveries.clone(), outages.clone(), rest.clone(), interactions.clone()))
    }

    /// Handles interactions until `stop` completes. If the browser table is served too, every failure is retried.
    /// Otherwise the failure is returned, so that whatever runs the process can report it.
    pub async fn run(mut self, config: &Config, stop: Pin<&mut impl Future<Output = ()>>) -> anyhow::Result<()> {
        tokio::select! {
            failure = self.stay_connected(config) => return Err(failure),
            () = stop => {}
        }

        if let Some(shards) = &self.shards {
            let _ = timeout(STOP_TIMEOUT, shards.shut_down()).await;
        }
        Ok(())
    }

    async fn stay_connected(&mut self, config: &Config) -> anyhow::Error {
        let mut retry_delays = ExponentialBuilder::new().with_max_delay(LONGEST_RETRY).without_max_times().build();
        loop {
            let failure = self.one_session(config).await;
            self.rest.set_logged_in(false);
            self.outages.note_failure(format!("{failure:#}"));

            let wait = match failure.downcast_ref() {
                // Restarting the process would only break the rate limit again.
                Some(&Failure::Limited(wait)) => wait,
                _ if self.links.is_none() => return failure,
                _ if failure.is::<NeedsTheOperator>() => SLOW_RETRY,
                _ => retry_delays.next().unwrap_or(LONGEST_RETRY),
            };
            tracing::error!(?wait, "the bot is not connected, and tries again after a wait: {failure:#}");

            if let Some(shards) = self.shards.take() {
                shards.end_after_failure().await;
            }
            sleep(wait).await;
        }
    }

    /// Returns why the login failed, or the session ended.
    async fn one_session(&mut self, config: &Config) -> anyhow::Error {
        let login = match self.log_in().await {
            Ok(login) => login,
            Err(failure) => return failure,
        };
        let bot = self.bot_for(&login);
        let runtime = self.first_answers.runtime();
        let mut client = match gateway::client(config, bot.clone(), &login.gateway_url, runtime).await {
            Ok(client) => client,
            Err(failure) => return failure,
        };

        gateway::forget_fatal_close();
        self.outages.begin_session(login.shards);
        let shards = &*self.shards.insert(Shards::of(&client, login.shards));
        // Neither of these two futures is spawned as a task, since a spinning shard could starve it.
        let revive_stranded = async {
            loop {
                let stranded_shards = gateway::stranded_shards().await;
                join_all(stranded_shards.into_iter().map(|shard| shards.revive(shard))).await;
            }
        };
        let upkeep = async { tokio::join!(shards.watch(&bot), revive_stranded) };

        tokio::select! {
            ended = client.start_shards(login.shards) => why_it_ended(ended),
            reason = gateway::wait_for_fatal_close() => reason,
            _ = upkeep => anyhow!("the gateway is no longer watched"),
        }
    }

    async fn log_in(&self) -> anyhow::Result<Login> {
        let login = Login::fetch(&self.rest).await?;
        self.rest.set_logged_in(true);

        if let Err(problem) = login.check_delivery() {
            tracing::error!("{problem}");
        }
        if !login.back_off.is_zero() {
            tracing::warn!(wait = ?login.back_off, "few of today's logins are left, so this one waits");
            sleep(login.back_off).await;
        }
        Ok(login)
    }

    /// The first login also starts the work that goes on for as long as the process does.
    fn bot_for(&mut self, login: &Login) -> Arc<Bot> {
        if let Some(bot) = &self.bot {
            return bot.clone();
        }

        tracing::info!("invite the bot to a server: {}", login.invite_link());
        let Connection { app, rest, emojis, .. } = &*self;
        let application = login.application;

        if let Some(accounts) = &self.accounts {
            accounts.set_application(application);
        }
        app.tasks.in_background(emojis.clone().keep_uploaded(app.clone(), rest.clone(), application));
        // A user's install brings the commands to chats where the bot can only answer with a link to the site.
        let serves_users = login.allows_user_install && self.links.is_some();
        let installers =
            if serves_users { commands::Installers::ServersAndUsers } else { commands::Installers::Servers };
        let commands = commands::registration(installers);
        app.tasks.in_background(registration::keep_registered(app.clone(), rest.clone(), application, commands));
        app.tasks.in_background(keep_announcing(app.clone(), rest.clone()));

        let bot = Bot {
            app: app.clone(),
            application,
            links: self.links.clone(),
            has_activity: self.accounts.is_some(),
            rest: rest.clone(),
            first_answers: self.first_answers.clone(),
            interactions: self.interactions.clone(),
            emojis: emojis.clone(),
            deliveries: self.deliveries.clone(),
            outages: self.outages.clone(),
            drafts: Default::default(),
            seen_interactions: Default::default(),
            resume_url: Default::default(),
        };
        self.bot.insert(Arc::new(bot)).clone()
    }
}

fn why_it_ended(ended: serenity::Result<()>) -> anyhow::Error {
    match ended {
        Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => wrong_token(),
        Err(serenity::Error::Gateway(refusal)) => {
            NeedsTheOperator(format!("Discord refused the bot: {refusal}")).into()
        }
        Err(error) => anyhow!(error).context("lost the connection to Discord"),
        Ok(()) => anyhow!("Discord closed the connection"),
    }
}
