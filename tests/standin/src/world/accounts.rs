//! OAuth2 grants and access tokens, and who is in the Activity.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{ChannelKind, World};
use crate::error::{ApiResult, ErrorCode, require};
use crate::ids::{APPLICATION, ChannelId, GuildId, UserId};
use crate::permissions::USE_EMBEDDED_ACTIVITIES;

pub const CLIENT_SECRET: &str = "standin-client-secret";

#[derive(Default)]
pub(crate) struct Accounts {
    /// The grants that have not been exchanged yet, by authorization code.
    grants: HashMap<String, Grant>,
    /// The owner of each access token.
    tokens: HashMap<String, UserId>,
    /// The users in each channel's instance of the Activity.
    instances: HashMap<ChannelId, Vec<UserId>>,
}

/// A user's consent to a login.
struct Grant {
    user: UserId,
    redirect_uri: Option<String>,
}

pub(crate) fn instance_id(channel: ChannelId) -> String {
    format!("i-1-gc-{channel}")
}

impl World {
    /// Records the user's consent, and returns the authorization code.
    pub fn grant(&mut self, user: UserId, redirect_uri: Option<&str>) -> String {
        let code = format!("grant-{}", self.clock.next_id());
        self.accounts.grants.insert(code.clone(), Grant { user, redirect_uri: redirect_uri.map(String::from) });
        code
    }

    pub fn exchange_grant(&mut self, form: &Value) -> ApiResult<Value> {
        require(form["grant_type"] == "authorization_code", "the grant_type is not authorization_code")?;
        if form["client_id"].as_str() != Some(&APPLICATION.to_string()) || form["client_secret"] != CLIENT_SECRET {
            return Err(ErrorCode::UNAUTHORIZED.excused());
        }

        let grant = self.accounts.grants.remove(form["code"].as_str().unwrap_or_default());
        let grant = grant.filter(|grant| grant.redirect_uri.as_deref() == form["redirect_uri"].as_str());
        let grant = grant.ok_or(ErrorCode::INVALID_GRANT.excused())?;

        let token = format!("access-{}", self.clock.next_id());
        self.accounts.tokens.insert(token.clone(), grant.user);
        Ok(json!({"access_token": token, "token_type": "Bearer", "expires_in": 604_800, "scope": "identify"}))
    }

    /// The user who owns an access token.
    pub fn token_owner(&self, token: &str) -> ApiResult<Value> {
        self.accounts.tokens.get(token).map(|&user| self.user_json(user)).ok_or(ErrorCode::UNAUTHORIZED.excused())
    }

    /// The interaction tells the bot both the kind of channel and the user's permissions, so a refusal is its fault.
    pub fn join_activity(&mut self, user: UserId, channel: ChannelId) -> ApiResult {
        let location = self.channel(channel);
        if matches!(location.kind, ChannelKind::Thread { .. }) {
            return Err(ErrorCode::CHANNEL_TYPE.violation("no Activity opens in a thread"));
        }
        if location.guild().is_some_and(|guild| self.user_permissions(guild, user) & USE_EMBEDDED_ACTIVITIES == 0) {
            return Err(ErrorCode::MISSING_PERMISSIONS.violation("the user lacks Use Activities"));
        }

        self.accounts.instances.entry(channel).or_default().push(user);
        Ok(())
    }

    pub fn instance(&self, id: &str) -> ApiResult<Value> {
        let found = self.accounts.instances.iter().find(|&(&channel, _)| instance_id(channel) == id);
        let (&channel, users) = found.ok_or(ErrorCode::NOT_FOUND.excused())?;

        let guild = self.channel(channel).guild();
        let kind = if guild.is_some() { "gc" } else { "pc" };
        let location =
            json!({"id": format!("{kind}-{channel}"), "kind": kind, "channel_id": channel, "guild_id": guild});
        Ok(json!({
            "application_id": APPLICATION.to_string(),
            "instance_id": id,
            "launch_id": "1",
            "location": location,
            "users": users,
        }))
    }

    /// Returns the user, or their member object if a server is named.
    pub fn user_or_member(&self, guild: Option<GuildId>, user: UserId) -> ApiResult<Value> {
        if !self.users.contains_key(&user) {
            return Err(ErrorCode::NOT_FOUND.excused());
        }

        let Some(guild) = guild else { return Ok(self.user_json(user)) };
        if self.guilds_without_bot.contains(&guild) {
            return Err(ErrorCode::MISSING_ACCESS.excused());
        }

        let mut member = self.member_json(guild, user);
        member["user"] = self.user_json(user);
        Ok(member)
    }
}
