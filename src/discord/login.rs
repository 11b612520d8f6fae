//! The REST calls that are made before connecting to the gateway.

use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use reqwest::Method;
use serde_json::Value;

use super::{
    outbound::{Bucket, Call, Failure, Rest},
    permissions,
};
use crate::config::{Config, HOW_TO_GET_A_TOKEN};

/// The key of User Install among an application's integration types.
const USER_INSTALL: &str = "1";

/// A refusal that logging in again is unlikely to fix.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NeedsTheOperator(pub String);

pub struct Login {
    pub application: u64,
    pub gateway_url: String,
    pub shards: u32,
    /// How long to wait before logging in.
    pub back_off: Duration,
    /// Whether User Install is switched on in the developer portal.
    pub allows_user_install: bool,
    has_endpoint_url: bool,
}

impl Login {
    /// Checks the token, and asks where the gateway is.
    pub async fn fetch(rest: &Rest) -> anyhow::Result<Login> {
        let get = |path: &str| send(rest, Call::new(Method::GET, path.into(), Bucket::Route(0, path.into())));
        let gateway = get("gateway/bot").await?;
        let application = get("applications/@me").await?;

        let read = || {
            Some(Login {
                application: application["id"].as_str()?.parse().ok()?,
                gateway_url: gateway["url"].as_str()?.to_owned(),
                shards: gateway["shards"].as_u64()?.try_into().ok().filter(|&shards| shards > 0)?,
                has_endpoint_url: application["interactions_endpoint_url"].as_str().is_some_and(|url| !url.is_empty()),
                allows_user_install: application["integration_types_config"].get(USER_INSTALL).is_some(),
                back_off: back_off(&gateway["session_start_limit"]),
            })
        };
        read().context("the answers are not Discord's. Check DISCORD_API_URL")
    }

    /// Fails if Discord would not deliver interactions through the gateway.
    pub fn check_delivery(&self) -> anyhow::Result<()> {
        ensure!(
            !self.has_endpoint_url,
            "the application has an Interactions Endpoint URL, so Discord sends every command and press there and none \
             to this bot. Clear it on the General Information page of the developer portal"
        );
        Ok(())
    }

    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.application,
            permissions::all().bits()
        )
    }
}

/// What `bondi doctor` can learn from Discord, by subject.
pub async fn diagnose(config: &Config) -> Vec<(&'static str, anyhow::Result<String>)> {
    let fetch_login = async { Login::fetch(&Rest::new(config)?).await };
    match fetch_login.await {
        Err(problem) => vec![("token", Err(problem))],
        Ok(login) => vec![
            ("token", Ok(format!("Discord accepts it. Invite the bot with {}", login.invite_link()))),
            ("presses", login.check_delivery().map(|()| "they come through the gateway".into())),
        ],
    }
}

pub fn wrong_token() -> anyhow::Error {
    NeedsTheOperator(format!("Discord does not accept DISCORD_TOKEN. {HOW_TO_GET_A_TOKEN}")).into()
}

/// Discord resets the token of a bot that uses up its 1,000 logins in a day. Once a restart loop has eaten most of
/// them, the rest are spread over what is left of that day.
fn back_off(limit: &Value) -> Duration {
    const FEW: u64 = 200;
    match (limit["remaining"].as_u64(), limit["reset_after"].as_u64()) {
        (Some(remaining), Some(ms)) if remaining < FEW => Duration::from_millis(ms / remaining.max(1)),
        _ => Duration::ZERO,
    }
}

async fn send(rest: &Rest, call: Call) -> anyhow::Result<Value> {
    rest.send(call).await.map(|reply| reply.json()).map_err(|failure| match failure {
        Failure::Unauthorised => wrong_token(),
        limited @ Failure::Limited(_) => limited.into(),
        other => anyhow!("{other}. Check the network, and DISCORD_API_URL if it is set"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_logins_of_a_day_are_spread_over_it() {
        let wait = |remaining| back_off(&serde_json::json!({ "remaining": remaining, "reset_after": 3_600_000 }));
        let seconds = [999, 200, 100, 0].map(|remaining| wait(remaining).as_secs());
        assert_eq!(seconds, [0, 0, 36, 3600]);
    }
}
