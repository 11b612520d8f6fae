//! Asks Discord who a browser is, and whether they are in an instance of the Activity.

use std::sync::OnceLock;

use reqwest::{Method, RequestBuilder, StatusCode, Url};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::all::{ChannelId, GuildId, UserId};

use super::{
    ids::{credentials, outside_id, snowflake},
    outbound::{Bucket, Call, Failure, Rest},
};
use crate::{
    app::{Credentials, IdentityProvider, SignInError, Verification, VerifiedAccount},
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

    fn oauth_request(&self, method: Method, path: &str) -> RequestBuilder {
        self.rest.client().request(method, format!("{}/api/v10/{path}", self.origin))
    }

    /// Sends the request without retries, since an OAuth grant works only once.
    async fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, SignInError> {
        self.rest.check(&Bucket::Address).map_err(log_unreachable)?;

        let read = async { request.send().await?.error_for_status()?.json().await };
        read.await.map_err(|error| match error.status() {
            Some(StatusCode::BAD_REQUEST) => SignInError::LoginFailed,
            Some(StatusCode::UNAUTHORIZED) => log_unreachable("it does not accept DISCORD_CLIENT_SECRET"),
            _ => log_unreachable(error.without_url()),
        })
    }

    async fn get_as_bot<T: DeserializeOwned>(&self, path: String, bucket: Bucket) -> Result<T, SignInError> {
        match self.rest.send(Call::new(Method::GET, path, bucket)).await {
            Ok(reply) => serde_json::from_value(reply.json()).map_err(|_| log_unreachable("its answer can't be read")),
            Err(Failure::Refused { .. }) => Err(SignInError::NotInActivity),
            Err(failure) => Err(log_unreachable(failure)),
        }
    }

    /// The user's nickname in the server, or else their account's name.
    async fn name_in(&self, server: Option<GuildId>, user: UserId) -> Result<String, SignInError> {
        let Some(server) = server else {
            return self.get_as_bot(format!("users/{user}"), Bucket::Route(0, "users".into())).await.map(User::name);
        };

        let path = format!("guilds/{server}/members/{user}");
        let bucket = Bucket::Route(server.get(), "members".into());
        let Member { user, nick } = self.get_as_bot(path, bucket).await?;
        Ok(nick.unwrap_or(user.name()))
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
            let id = self.application()?.to_string();
            let mut form = vec![
                ("client_id", &*id),
                ("client_secret", &self.secret),
                ("grant_type", "authorization_code"),
                ("code", grant),
            ];
            form.extend(redirect_uri.map(|redirect_uri| ("redirect_uri", redirect_uri)));
            let token_request = self.oauth_request(Method::POST, "oauth2/token").form(&form);
            let Token { access_token: token } = self.send(token_request).await?;

            let user_request = self.oauth_request(Method::GET, "users/@me").bearer_auth(&token);
            let user: User = self.send(user_request).await?;
            Ok(VerifiedAccount { identity: outside_id(user.id), name: user.name(), token })
        })
    }

    fn presence<'a>(&'a self, identity: &'a ExternalId, instance: &'a str) -> Verification<'a, Credentials> {
        Box::pin(async move {
            // `instance` comes from the browser, and becomes part of a path that is requested with the bot's token.
            let is_an_id = !instance.is_empty() && instance.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
            let user: UserId = snowflake(identity).filter(|_| is_an_id).ok_or(SignInError::NotInActivity)?;

            let application = self.application()?;
            let path = format!("applications/{application}/activity-instances/{instance}");
            let Instance { location, users } =
                self.get_as_bot(path, Bucket::Route(application, "instances".into())).await?;
            if !users.contains(&user) {
                return Err(SignInError::NotInActivity);
            }

            let name = self.name_in(location.guild_id, user).await?;
            Ok(credentials(user, &name, location.guild_id, location.channel_id))
        })
    }
}
