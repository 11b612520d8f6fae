//! Asks Discord who a browser is, and whether they are in an instance of the Activity.

use std::sync::OnceLock;

use reqwest::{Method, Url};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serenity::all::{ChannelId, GuildId, UserId};

use super::{
    ids::{credentials, outside_id, snowflake},
    outbound::{Bucket, Call, Failure, Reply, Rest},
};
use crate::{
    app::{ActivityPresence, IdentityProvider, SignInError, Verification, VerifiedAccount},
    config::Config,
    people::ExternalId,
};

/// Discord as an identity provider. It has no `Debug`, so the client secret can't reach a log.
pub struct DiscordAccounts {
    rest: Rest,
    origin: String,
    /// The application's id, which is known after the bot's first login.
    application: OnceLock<u64>,
    secret: String,
}

#[derive(Deserialize)]
struct Token {
    access_token: String,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
    username: String,
    global_name: Option<String>,
}

#[derive(Deserialize)]
struct Member {
    user: User,
    nick: Option<String>,
}

/// A running instance of the Activity.
#[derive(Deserialize)]
struct Instance {
    location: Location,
    users: Vec<UserId>,
}

#[derive(Deserialize)]
struct Location {
    channel_id: ChannelId,
    guild_id: Option<GuildId>,
}

impl User {
    fn name(self) -> String {
        self.global_name.unwrap_or(self.username)
    }
}

fn log_unreachable(failure: impl std::fmt::Display) -> SignInError {
    tracing::warn!(%failure, "could not ask Discord who a browser is");
    SignInError::AccountsUnreachable
}

fn read<T: DeserializeOwned>(reply: &Reply) -> Result<T, SignInError> {
    serde_json::from_value(reply.json()).map_err(|_| log_unreachable("its answer can't be read"))
}

impl DiscordAccounts {
    pub fn new(config: &Config, rest: Rest) -> Option<DiscordAccounts> {
        Some(DiscordAccounts {
            rest,
            origin: config.api_url.clone(),
            application: OnceLock::new(),
            secret: config.client_secret()?.into(),
        })
    }

    pub fn set_application(&self, id: u64) {
        self.application.get_or_init(|| id);
    }

    fn application(&self) -> Result<u64, SignInError> {
        self.application.get().copied().ok_or_else(|| log_unreachable("the bot has not logged in yet"))
    }

    async fn exchange_grant(&self, grant: &str, redirect_uri: Option<&str>) -> Result<Token, SignInError> {
        let mut form = vec![
            ("client_id", self.application()?.to_string()),
            ("client_secret", self.secret.clone()),
            ("grant_type", "authorization_code".into()),
            ("code", grant.into()),
        ];
        form.extend(redirect_uri.map(|redirect_uri| ("redirect_uri", redirect_uri.into())));

        match self.rest.send(Call::exchange_grant(form)).await {
            Ok(reply) => read(&reply),
            Err(Failure::Refused { status: 400, .. }) => Err(SignInError::LoginFailed),
            Err(Failure::Refused { status: 401, .. }) => {
                Err(log_unreachable("it does not accept DISCORD_CLIENT_SECRET"))
            }
            Err(failure) => Err(log_unreachable(failure)),
        }
    }

    /// Discord sometimes refuses a token that it has only just issued. The secret is good then, and a new login works.
    async fn token_owner(&self, token: &str) -> Result<User, SignInError> {
        match self.rest.send(Call::token_owner(token)).await {
            Ok(reply) => read(&reply),
            Err(Failure::Refused { status: 401, .. }) => {
                tracing::warn!("Discord refused an access token that it had just issued, so a login failed");
                Err(SignInError::LoginFailed)
            }
            Err(failure) => Err(log_unreachable(failure)),
        }
    }

    /// `None` if Discord does not let the bot see it.
    async fn get_as_bot<T: DeserializeOwned>(&self, path: String, bucket: Bucket) -> Result<Option<T>, SignInError> {
        match self.rest.send(Call::new(Method::GET, path, bucket)).await {
            Ok(reply) => read(&reply).map(Some),
            Err(Failure::Refused { .. }) => Ok(None),
            Err(failure) => Err(log_unreachable(failure)),
        }
    }

    async fn account_name(&self, user: UserId) -> Result<String, SignInError> {
        let found: Option<User> = self.get_as_bot(format!("users/{user}"), Bucket::Route(0, "users".into())).await?;
        found.map(User::name).ok_or(SignInError::NotInActivity)
    }

    /// The user's name where the Activity runs. `None` if the bot is not there, because only a user has installed it.
    async fn name_at(&self, location: &Location, user: UserId) -> Result<Option<String>, SignInError> {
        let Some(server) = location.guild_id else {
            let path = format!("channels/{}", location.channel_id);
            let channel: Option<IgnoredAny> = self.get_as_bot(path, Bucket::Route(0, "channels".into())).await?;
            return if channel.is_some() { self.account_name(user).await.map(Some) } else { Ok(None) };
        };

        let path = format!("guilds/{server}/members/{user}");
        let member: Option<Member> = self.get_as_bot(path, Bucket::Route(server.get(), "members".into())).await?;
        Ok(member.map(|Member { user, nick }| nick.unwrap_or(user.name())))
    }
}

impl IdentityProvider for DiscordAccounts {
    fn client_id(&self) -> Option<String> {
        self.application.get().map(u64::to_string)
    }

    fn login_page(&self, redirect_uri: &str, state: &str) -> Result<String, SignInError> {
        let id = self.application()?.to_string();
        let query = [
            ("response_type", "code"),
            ("client_id", &id),
            ("scope", "identify"),
            ("redirect_uri", redirect_uri),
            ("state", state),
        ];
        let page = Url::parse_with_params(&format!("{}/oauth2/authorize", self.origin), query);
        Ok(page.expect("the origin was checked").into())
    }

    fn account<'a>(&'a self, grant: &'a str, redirect_uri: Option<&'a str>) -> Verification<'a, VerifiedAccount> {
        Box::pin(async move {
            let Token { access_token: token } = self.exchange_grant(grant, redirect_uri).await?;
            let user = self.token_owner(&token).await?;
            Ok(VerifiedAccount { identity: outside_id(user.id), name: user.name(), token })
        })
    }

    fn presence<'a>(&'a self, identity: &'a ExternalId, instance: &'a str) -> Verification<'a, ActivityPresence> {
        Box::pin(async move {
            // `instance` comes from the browser, and becomes part of a path that is requested with the bot's token.
            let is_an_id = !instance.is_empty() && instance.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
            let user: UserId = snowflake(identity).filter(|_| is_an_id).ok_or(SignInError::NotInActivity)?;

            let application = self.application()?;
            let path = format!("applications/{application}/activity-instances/{instance}");
            let found = self.get_as_bot(path, Bucket::Route(application, "instances".into())).await?;
            let Instance { location, users } = found.ok_or(SignInError::NotInActivity)?;
            if !users.contains(&user) {
                return Err(SignInError::NotInActivity);
            }

            let name_there = self.name_at(&location, user).await?;
            let has_bot = name_there.is_some();
            let name = match name_there {
                Some(name) => name,
                None => self.account_name(user).await?,
            };
            Ok(ActivityPresence {
                credentials: credentials(user, &name, location.guild_id, location.channel_id),
                has_bot,
            })
        })
    }
}
